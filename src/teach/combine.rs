//! Deductions from adding and subtracting lines.

use super::board::{Board, Tally};
use super::ladder::Finding;
use super::step::{Argument, SumSource};
use crate::kernel::magic::puzzle::Line;
use crate::linear::Linear;
use crate::reason::Cause;
use crate::{Number, Reason};

/// How many forced cells are worked out in full, to choose the simplest.
const CANDIDATES: usize = 12;

/// Two lines that cross at a blank, with just one more blank between them. This needs no sum.
pub fn comparison(board: &Board) -> Option<Finding> {
    let with_blanks = |count: usize| {
        board.tallies.iter().filter(move |tally| tally.blanks.len() == count && !matches!(tally.line, Line::Pair(_)))
    };
    with_blanks(1).find_map(|first: &Tally| {
        let second = with_blanks(2).find(|second| second.blanks.contains(&first.blanks[0]))?;
        let cell = second.blanks[0] + second.blanks[1] - first.blanks[0];
        Some(Finding::Cell(Argument::Comparison([first.line, second.line]).fills(cell, &first.known - &second.known)))
    })
}

/// Any lines in which all blanks cancel, or all but one.
pub fn combination(board: &Board) -> Option<Finding> {
    let (grid, rules, sum) = (&board.grid, board.rules, board.sum.as_ref());
    let order = grid.order();
    let linear = Linear::new(grid, &rules.solvable_lines(order));
    let fails = |cause, sum: Option<&Number>| {
        Some(Finding::Cell(Argument::Reason(Reason::new(cause, grid, rules, sum.cloned())).fails()))
    };
    match (linear.forced_sum(), sum) {
        (Err(cause), _) => return fails(cause, None),
        (Ok(Some(forced)), Some(known)) if forced.value != *known => return fails(Cause::Sums(vec![forced]), sum),
        (Ok(Some(forced)), None) => return Some(Finding::Sum(forced.value, SumSource::Combination(forced.lines))),
        _ => {}
    }
    let wobble = linear.wobble(sum.is_some());
    let forced = grid.blanks().filter(|&cell| wobble.cells[cell] == Some(Number::ZERO));
    let simplest =
        forced.filter_map(|cell| linear.force(cell, sum)).take(CANDIDATES).min_by_key(|cell| cell.lines.effort())?;
    let argument = Argument::Combination { lines: simplest.lines, times: simplest.times };
    Some(Finding::Cell(argument.fills(simplest.cell, simplest.value)))
}
