//! Deductions from which numbers are still unused.

use super::board::Board;
use super::ladder::Finding;
use super::limit::{fewest, Limit, Limits};
use super::step::Argument;

fn effort(limits: &[Limit]) -> usize {
    limits.iter().map(Limit::effort).sum()
}

/// A blank that the lines through it leave one number, or none.
pub fn only_number(board: &Board) -> Option<Finding> {
    let all = Limits::of(board)?;
    if let Some(stuck) = all.lines.iter().find(|&limit| all.options(&[limit]).next().is_none()) {
        return Some(Finding::Cell(Argument::NoFit(stuck.clone()).fails()));
    }
    let settled = board.grid.blanks().filter_map(|cell| {
        let limits = all.through(cell);
        let options: Vec<_> = all.options(&limits).take(2).collect();
        (options.len() < 2).then(|| (cell, options.first().copied().cloned(), all.needed_for(cell)))
    });
    let (cell, number, limits) = settled.min_by_key(|(_, number, limits)| (number.is_some(), effort(limits)))?;
    let argument = Argument::OnlyNumber { cell, limits };
    Some(Finding::Cell(argument.ends_in(number.map(|number| (cell, number)))))
}

/// A number with one place left, or none. This holds only if every number must be used.
pub fn only_place(board: &Board) -> Option<Finding> {
    let blanks: Vec<usize> = board.grid.blanks().collect();
    board.unused.as_ref().filter(|unused| unused.len() == blanks.len())?;
    let all = Limits::of(board)?;
    let places = |barring: &[&Limit]| -> Vec<usize> {
        blanks.iter().copied().filter(|cell| barring.iter().all(|limit| !limit.blanks.contains(cell))).take(2).collect()
    };
    let settled = all.numbers.iter().filter_map(|number| {
        let barring: Vec<&Limit> = all.lines.iter().filter(|limit| !limit.admits(number)).collect();
        let left = Some(places(&barring)).filter(|left| left.len() < 2)?;
        Some((number.clone(), left.first().copied(), fewest(barring, |limits| places(limits) == left)))
    });
    let (number, place, limits) = settled.min_by_key(|(_, place, limits)| (place.is_some(), limits.len()))?;
    let argument = Argument::OnlyPlace { number: number.clone(), limits };
    Some(Finding::Cell(argument.ends_in(place.map(|cell| (cell, number)))))
}
