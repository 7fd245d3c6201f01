//! Deductions from adding and subtracting lines, or from multiplying and dividing them.

use super::Inference;
use super::board::{Board, LineSoFar};
use crate::model::{Argument, Cause, Combination, ForcedSum, KnownSum, Number, Operation, Refutation, SumSource};
use crate::solve::{Linear, Roots, pattern};
use crate::verify::checked_reason;

/// How many forced cells are worked out in full, to choose the simplest.
const CANDIDATES: usize = 12;

/// Two lines with one total that cross at a blank, with just one more blank between them; or of which one is full, and
/// the other has one blank. This needs no sum.
pub fn comparison(board: &Board) -> Option<Inference> {
    let with_blanks = |count: usize| {
        board.lines.iter().filter(move |so_far| so_far.blanks.len() == count && so_far.total_cell.is_none())
    };
    let total = |so_far: &LineSoFar| &board.puzzle.figure[so_far.line].total;
    with_blanks(0).chain(with_blanks(1)).find_map(|first| {
        let suits = |second: &&LineSoFar| {
            total(second) == total(first) && first.blanks.iter().all(|blank| second.blanks.contains(blank))
        };
        let second = with_blanks(first.blanks.len() + 1).find(suits)?;
        let cell = *second.blanks.iter().find(|blank| !first.blanks.contains(blank))?;
        let number = board.operation().without(&first.known, &second.known);
        Some(Inference::Cell(Argument::Comparison([first.line, second.line]).fills(cell, number)))
    })
}

/// Any lines in which all blanks cancel, or all but one.
pub fn combination(board: &Board) -> Option<Inference> {
    match board.operation() {
        Operation::Add => of_sums(board),
        Operation::Multiply => of_products(board),
    }
}

/// Of equal efforts, a person starts with a cell that others are made of, and not with a total.
fn effort(board: &Board, lines: &Combination, cell: usize) -> (Number, bool) {
    (lines.effort(), board.lines.iter().any(|so_far| so_far.total_cell == Some(cell)))
}

/// Where a root does not come out, nothing is found, and the solver's reason ends the working.
fn of_products(board: &Board) -> Option<Inference> {
    let (puzzle, product, pattern) = (&board.puzzle, board.sum_value(), pattern(&board.puzzle));
    let roots = Roots::new(puzzle, &pattern);
    if product.is_none()
        && let Some(found) = roots.product()
    {
        return Some(Inference::Sum(found));
    }
    let forced = roots.blanks(product.is_some()).filter_map(|(cell, lines, times)| {
        Some((board.share(&lines.needed(puzzle, product), &times)?, cell, lines, times))
    });
    let (number, cell, lines, times) =
        forced.take(CANDIDATES).min_by_key(|(_, cell, lines, _)| effort(board, lines, *cell))?;
    Some(Inference::Cell(Argument::Combination { lines, times }.fills(cell, number)))
}

fn of_sums(board: &Board) -> Option<Inference> {
    let (puzzle, sum) = (&board.puzzle, board.sum_value());
    let linear = Linear::new(puzzle);
    let fails = |cause, sum: Option<KnownSum>| {
        let reason = checked_reason(Refutation { puzzle: puzzle.clone(), sum, cause });
        Some(Inference::Cell(Argument::Reason(reason.expect("a step's reason passes its re-check")).fails()))
    };
    match (linear.forced_sum(), sum) {
        (Err(cause), _) => return fails(cause, None),
        (Ok(Some(forced)), Some(known)) if forced.value != *known => {
            return fails(Cause::Sums(vec![forced]), board.sum.clone());
        }
        (Ok(Some(ForcedSum { lines, value })), None) => {
            return Some(Inference::Sum(KnownSum { value, source: SumSource::Combination(lines) }));
        }
        _ => {}
    }
    let random_difference = linear.random_difference(sum.is_some());
    let forced = puzzle.cells.blanks().filter(|&cell| random_difference[cell] == Some(Number::ZERO));
    let forced = forced.filter_map(|cell| linear.force(cell, sum)).take(CANDIDATES);
    let simplest = forced.min_by_key(|forced| effort(board, &forced.lines, forced.cell))?;
    let argument = Argument::Combination { lines: simplest.lines, times: simplest.times };
    Some(Inference::Cell(argument.fills(simplest.cell, simplest.value)))
}
