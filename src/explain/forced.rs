//! Reasons from linear algebra: the clues force the sum or a cell to a value that it cannot have.

use std::collections::BTreeMap;

use super::effort;
use crate::complete::encoding::Encoded;
use crate::linear::Linear;
use crate::reason::{Cause, Flaw};
use crate::write::names::membership;
use crate::Number;

/// How many flaws are worked out in full, to choose the simplest.
const CANDIDATES: usize = 40;

pub fn find(encoded: &Encoded) -> Option<Cause> {
    let (grid, rules, order) = (encoded.grid, encoded.rules, encoded.grid.order());
    let linear = Linear::new(grid, &rules.solvable_lines(order));
    let sum = match (linear.forced_sum(), &encoded.sum) {
        (Err(cause), _) => return Some(cause),
        (Ok(Some(forced)), Some(sum)) if forced.value != *sum => return Some(Cause::Sums(vec![forced])),
        (Ok(_), sum) => sum.as_ref(),
    };
    // A sum that is only implied stays an unknown here, so that each combination stands by itself.
    let implied = linear.forced_sum().ok()?.filter(|_| sum.is_none());
    let fixed = sum.or(implied.as_ref().map(|forced| &forced.value));
    let (solution, wobble) = (linear.solution(fixed.unwrap_or(&Number::ZERO)), linear.wobble(fixed.is_some()));
    let force = |cell: usize| {
        let mut forced = linear.force(cell, fixed)?;
        if let Some(implied) = &implied {
            let lines = forced.lines.plus(&(-&forced.lines.sums(order) / &implied.lines.sums(order)), &implied.lines);
            (forced.times, forced.lines) = (forced.times / &lines.unit(), lines.in_lowest_terms());
        }
        Some(forced)
    };
    // Blanks that agree in both grids are equal in every solution.
    let mut alike: BTreeMap<(&Number, &Number), Vec<usize>> = BTreeMap::new();
    for cell in grid.blanks() {
        alike.entry((wobble.cells[cell].as_ref()?, solution.cells[cell].as_ref()?)).or_default().push(cell);
    }
    let mut clues: BTreeMap<&Number, Vec<usize>> = BTreeMap::new();
    let forced_values = |clue: &Number| alike.contains_key(&(&Number::ZERO, clue));
    grid.clues()
        .filter(|(_, clue)| forced_values(clue))
        .for_each(|(cell, clue)| clues.entry(clue).or_default().push(cell));
    let has_repeats = encoded.puzzle.pool.windows(2).any(|pair| pair[0] == pair[1]);
    let causes = alike.iter().filter_map(|(&(movement, value), cells)| {
        if !movement.is_zero() {
            let (&[first, second, ..], false) = (&cells[..], has_repeats) else { return None };
            let (lines, _) = linear.express(&[(first, 1), (second, -1)], sum.is_some())?;
            return lines.needed(grid, sum).is_zero().then_some(Cause::Equal { lines, cells: [first, second] });
        }
        let (copies, given) = (encoded.set.ranks(value).len(), clues.get(value).map_or(&[][..], Vec::as_slice));
        let left = copies - given.len();
        (cells.len() > left).then_some(())?;
        let mut forced: Vec<_> = cells.iter().take(left + 4).filter_map(|&cell| force(cell)).collect();
        forced.sort_by_cached_key(|cell| cell.lines.effort());
        forced.truncate(left + 1);
        let flaw = match given.first() {
            _ if left > 0 => Flaw::Shared,
            Some(&clue) => Flaw::Taken(clue),
            None => Flaw::Outside(membership(&encoded.set, rules.notation_for(grid))),
        };
        (forced.len() > left).then_some(Cause::Forced { cells: forced, flaw })
    });
    causes.take(CANDIDATES).min_by_key(effort)
}
