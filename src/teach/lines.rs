//! Deductions from one line, and from the centre.

use super::board::{Board, Tally};
use super::ladder::Finding;
use super::step::{Argument, SumSource};
use crate::kernel::magic::puzzle::Line;
use crate::{Kind, Number};

/// A full line gives the sum, or contradicts it.
pub fn full_line(board: &Board) -> Option<Finding> {
    let mut full = board.tallies.iter().filter(|tally| tally.blanks.is_empty());
    if board.sum.is_none() {
        let tally = full.find(|tally| !matches!(tally.line, Line::Pair(_)))?;
        return Some(Finding::Sum(tally.known.clone(), SumSource::FullLine(tally.line)));
    }
    let wrong = full.find(|tally| board.needed(tally) != Some(Number::ZERO))?;
    Some(Finding::Cell(Argument::WrongLine(wrong.line).fails()))
}

/// A line that needs an unavailable number goes first, since nothing else then matters.
pub fn last_blank(board: &Board) -> Option<Finding> {
    let nearly_full = board.tallies.iter().filter(|tally| tally.blanks.len() == 1);
    let needs = nearly_full.filter_map(|tally: &Tally| Some((tally, board.needed(tally)?)));
    let (tally, number) = needs.min_by_key(|(_, number)| board.flaw(number).is_none())?;
    Some(Finding::Cell(Argument::LastBlank(tally.line).fills(tally.blanks[0], number)))
}

/// The centre of a 3×3 magic square, or of any associative square, is the mean of a line, and so of any two
/// opposite cells.
pub fn centre(board: &Board) -> Option<Finding> {
    let (order, cell) = (board.grid.order(), board.grid.cells.len() / 2);
    (order == 3 && board.rules.has_diagonals() || order % 2 == 1 && board.rules.demands(Kind::Associative))
        .then_some(())?;
    let (cells, length) = (&board.grid.cells, Number::whole(order));
    Some(match (&cells[cell], &board.sum) {
        (Some(centre), None) => Finding::Sum(centre * &length, SumSource::Centre),
        (Some(centre), Some(sum)) if centre * &length == *sum => return None,
        (Some(_), Some(_)) => Finding::Cell(Argument::Centre.fails()),
        (None, Some(sum)) => Finding::Cell(Argument::Centre.fills(cell, sum / &length)),
        (None, None) => {
            let ends = (0..cell).find_map(|end| Some([cells[end].clone()?, cells[2 * cell - end].clone()?]))?;
            let mean = (&ends[0] + &ends[1]) / &2.into();
            Finding::Cell(Argument::Halfway(ends).fills(cell, mean))
        }
    })
}
