//! Goes from one answer of a puzzle to the next.

use std::ops::ControlFlow;

use super::for_each_answer;
use crate::model::{Answer, Completion, Control, Error, Filling, Number, Outcome, Puzzle, Uniqueness};
use crate::solve::restore_blanks;

/// After so many completions, they start again.
const MOST_LISTED: usize = 100;

/// Finds an answer that is not the `known` one. Asked again and again, it keeps to new ones while they last.
pub fn next_answer(puzzle: &Puzzle, known: &Filling, control: &Control) -> Result<Uniqueness, Error> {
    let (next, was_stopped) = match puzzle.set() {
        Some(_) => next_completion(puzzle, known, control)?,
        None => (next_restoration(puzzle, known, control)?, false),
    };
    Ok(match next {
        Some(answer) => Uniqueness::Another(Completion::of(puzzle, answer)),
        None if was_stopped => Uniqueness::Unfinished,
        None => Uniqueness::Unique,
    })
}

/// Gives the completion that is listed after the known one, or else the first; and whether the listing was stopped.
fn next_completion(puzzle: &Puzzle, known: &Filling, control: &Control) -> Result<(Option<Answer>, bool), Error> {
    let (mut next, mut listed, mut last_was_known) = (None, 0, false);
    let end = for_each_answer(puzzle, &[], control, |answer| {
        let follows_the_known = last_was_known;
        last_was_known = answer.cells == *known;
        if follows_the_known || next.is_none() && !last_was_known {
            next = Some(answer);
        }
        listed += 1;
        if follows_the_known || listed == MOST_LISTED {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok((next, matches!(end, Outcome::Unfinished)))
}

/// Moves the first blank that can be moved.
fn next_restoration(puzzle: &Puzzle, known: &Filling, control: &Control) -> Result<Option<Answer>, Error> {
    let Some(Answer { freedom: Some(freedom), .. }) = restore_blanks(puzzle, control)?.solved() else {
        return Ok(None);
    };
    let Some(cell) = puzzle.cells.blanks().find(|cell| !freedom.forced.contains(cell)) else { return Ok(None) };
    let Some(value) = &known[cell] else { return Ok(None) };
    // A product may need a root of the factor, and 64 is both a square and a cube.
    let moves = if puzzle.figure.multiplies() { vec![2, 64, -1] } else { vec![1] };
    for step in moves {
        let mut cells = puzzle.cells.clone();
        cells.edit()[cell] = Some(puzzle.figure.operation.total([value, &Number::from(step)]));
        if let Some(answer) = restore_blanks(&puzzle.with_cells(cells), control)?.solved() {
            return Ok(Some(Answer { freedom: Some(freedom), ..answer }));
        }
    }
    Ok(None)
}
