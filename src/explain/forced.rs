//! Reasons from linear algebra: the clues force the sum or a cell to a value that it cannot have.

use std::collections::BTreeMap;

use super::effort;
use crate::model::{Cause, Flaw, ForcedCell, ForcedSum, Number};
use crate::solve::{Encoded, Linear};

/// How many flaws are worked out in full, to choose the simplest.
const CANDIDATES: usize = 40;
/// How many more cells are worked out than one flaw needs, for the same purpose.
const SPARE_CELLS: usize = 3;

pub fn find(encoded: &Encoded) -> Option<Cause> {
    let linear = Linear::new(&encoded.puzzle);
    let implied = match (linear.forced_sum(), encoded.sum_value()) {
        (Err(cause), _) => return Some(cause),
        (Ok(Some(forced)), Some(sum)) if forced.value != *sum => return Some(Cause::Sums(vec![forced])),
        (Ok(_), Some(_)) => None,
        (Ok(forced), None) => forced,
    };
    Forcing { encoded, linear, implied }.simplest()
}

struct Forcing<'a> {
    encoded: &'a Encoded,
    linear: Linear<'a>,
    /// A sum that only the clues force.
    implied: Option<ForcedSum>,
}

impl Forcing<'_> {
    fn fixed_sum(&self) -> Option<&Number> {
        self.encoded.sum_value().or(self.implied.as_ref().map(|forced| &forced.value))
    }

    fn simplest(&self) -> Option<Cause> {
        let (cells, sum) = (&self.encoded.puzzle.cells, self.fixed_sum());
        let (solution, random_difference) =
            (self.linear.solution(sum.unwrap_or(&Number::ZERO)), self.linear.random_difference(sum.is_some()));
        // Blanks that agree in both are equal in every solution.
        let mut alike: BTreeMap<(&Number, &Number), Vec<usize>> = BTreeMap::new();
        for cell in cells.blanks() {
            alike.entry((random_difference[cell].as_ref()?, solution[cell].as_ref()?)).or_default().push(cell);
        }
        let mut holders: BTreeMap<&Number, Vec<usize>> = BTreeMap::new();
        for (cell, clue) in cells.clues().filter(|&(_, clue)| alike.contains_key(&(&Number::ZERO, clue))) {
            holders.entry(clue).or_default().push(cell);
        }
        let has_repeats = self.encoded.integers.pool.windows(2).any(|pair| pair[0] == pair[1]);
        let causes = alike.iter().filter_map(|(&(movement, value), blanks)| match blanks[..] {
            _ if movement.is_zero() => self.overused(value, blanks, holders.get(value).map_or(&[], Vec::as_slice)),
            [first, second, ..] if !has_repeats => self.equal(first, second),
            _ => None,
        });
        causes.take(CANDIDATES).min_by_key(effort)
    }

    fn equal(&self, first: usize, second: usize) -> Option<Cause> {
        let sum = self.encoded.sum_value();
        let (lines, _) = self.linear.express(&[(first, 1), (second, -1)], sum.is_some())?;
        lines.needed(&self.encoded.puzzle, sum).is_zero().then_some(Cause::Equal { lines, cells: [first, second] })
    }

    /// The `blanks` are forced to `value`, which the clues in `holders` have too.
    fn overused(&self, value: &Number, blanks: &[usize], holders: &[usize]) -> Option<Cause> {
        let left = self.encoded.set.ranks(value).len() - holders.len();
        if blanks.len() <= left {
            return None;
        }
        let mut cells: Vec<_> =
            blanks.iter().take(left + 1 + SPARE_CELLS).filter_map(|&cell| self.force(cell)).collect();
        cells.sort_by_cached_key(|cell| cell.lines.effort());
        cells.truncate(left + 1);
        let flaw = match holders.first() {
            _ if left > 0 => Flaw::Shared,
            Some(&clue) => Flaw::Taken(clue),
            None => Flaw::Outside,
        };
        (cells.len() > left).then_some(Cause::Forced { cells, flaw })
    }

    /// An implied sum is cancelled out of the lines, so that they stand by themselves.
    fn force(&self, cell: usize) -> Option<ForcedCell> {
        let (mut forced, figure) = (self.linear.force(cell, self.fixed_sum())?, &self.encoded.puzzle.figure);
        if let Some(implied) = &self.implied {
            let lines = forced.lines.cancelling_the_sum(figure, &implied.lines);
            (forced.times, forced.lines) = (forced.times / lines.unit(), lines.in_lowest_terms());
        }
        Some(forced)
    }
}
