//! Fills blanks with any numbers so that all lines share one sum.

pub mod distinct;
mod guess;
mod letters;

use super::{Linear, products::restore::restore_products, solvable_lines};
use crate::model::{
    Answer, Cause, Combination, Control, Error, Filling, Flaw, ForcedSum, Freedom, KnownSum, Limit, Misuse, Number,
    Outcome, Puzzle, Refutation, SumSource, Supply, sum_relation,
};
use crate::verify::{checked_answer, checked_reason};

/// How many fractional cells are worked out in full, to choose the simplest.
const CANDIDATES: usize = 20;

/// Whether linear algebra can take the puzzle.
pub fn check_restorable(puzzle: &Puzzle) -> Result<(), Error> {
    if puzzle.figure.lines_of_squares().len() > 0 {
        return Err(Misuse::SquaresOfAnyNumbers.into());
    }
    if solvable_lines(puzzle).len() < puzzle.figure.lines.len() {
        return Err(Limit::DenseOrder.into());
    }
    puzzle.set().map_or(Ok(()), |_| Err(Misuse::SetToRestore.into()))
}

/// The answer says how free it is.
pub fn restore_blanks(puzzle: &Puzzle, control: &Control) -> Result<Outcome<Answer>, Error> {
    check_restorable(puzzle)?;
    if puzzle.figure.multiplies() {
        restore_products(puzzle, control)
    } else if puzzle.letters.has_expressions() {
        letters::with_letters(puzzle, control)
    } else {
        with_numbers(puzzle, control)
    }
}

/// Restores a puzzle of sums whose cells have no letters. Any letters get numbers too.
pub fn with_numbers(puzzle: &Puzzle, control: &Control) -> Result<Outcome<Answer>, Error> {
    let impossible =
        |cause, sum| Ok(Outcome::Impossible(checked_reason(Refutation { puzzle: puzzle.clone(), sum, cause })?));
    let integers = puzzle.supply == Supply::Integers;
    if integers && let Some(cause) = fractional_clue(puzzle) {
        return impossible(cause, None);
    }
    let (linear, has_a_whole_line) = (Linear::new(puzzle), puzzle.figure.whole_lines().next().is_some());
    let known = match (linear.forced_sum(), &puzzle.sum) {
        (Err(cause), _) => return impossible(cause, None),
        (Ok(Some(forced)), Some(given)) if forced.value != *given => {
            return impossible(Cause::Sums(vec![forced]), puzzle.given_sum());
        }
        (Ok(Some(forced)), None) if integers && has_a_whole_line && !forced.value.is_integer() => {
            return impossible(Cause::Sums(vec![forced]), None);
        }
        (Ok(Some(ForcedSum { lines, value })), None) => Some(KnownSum { value, source: SumSource::Combination(lines) }),
        (Ok(_), _) => puzzle.given_sum(),
    };
    let sum = known.as_ref().map(|sum| &sum.value);
    if control.has_stopped() {
        return Ok(Outcome::Unfinished);
    }
    let choices = linear.freedom() + usize::from(sum.is_none());
    let (cells, obstacle) = match sum {
        Some(sum) if choices == 0 => (linear.solution(sum), None),
        _ => tidy_example(puzzle, &linear, sum),
    };
    let random_difference = (choices > 0).then(|| linear.random_difference(sum.is_some()));
    let is_forced = |&cell: &usize| {
        random_difference.as_ref().is_none_or(|random_difference| random_difference[cell] == Some(Number::ZERO))
    };
    let forced = puzzle.cells.blanks().filter(is_forced);
    if control.has_stopped() {
        return Ok(Outcome::Unfinished);
    }
    let is_fraction = |&cell: &usize| cells[cell].as_ref().is_some_and(|number| !number.is_integer());
    if integers && puzzle.cells.blanks().any(|cell| is_fraction(&cell)) {
        let fractions = forced.filter(is_fraction).take(CANDIDATES).filter_map(|cell| linear.force(cell, sum));
        let cause = match fractions.min_by_key(|forced| forced.lines.effort()) {
            Some(cell) => Cause::Forced { cells: vec![cell], flaw: Flaw::Outside },
            None => indivisible(puzzle, obstacle, sum),
        };
        return impossible(cause, known);
    }
    let freedom = Freedom { choices, signs: 0, sum_is_forced: sum.is_some(), forced: forced.collect(), answers: None };
    Ok(Outcome::Solved(Answer { freedom: Some(freedom), ..checked_answer(puzzle, cells)? }))
}

pub fn fractional_clue(puzzle: &Puzzle) -> Option<Cause> {
    let (cell, value) = puzzle.cells.clues().find(|(_, clue)| !clue.is_integer())?;
    Some(Cause::Outside { cell, value: value.clone() })
}

/// A solution in whole numbers, or as fine as the clues are, if there is one; else any, and what stood in the way.
fn tidy_example(puzzle: &Puzzle, linear: &Linear, sum: Option<&Number>) -> (Filling, Option<Combination>) {
    let constants = puzzle.figure.lines.iter().map(|line| &line.total.constant);
    let givens = puzzle.cells.clues().map(|(_, clue)| clue).chain(sum).chain(constants);
    let unit = match puzzle.supply {
        Supply::Integers => Number::ONE,
        _ => givens.fold(Number::ONE, |unit, given| unit.common_unit(given)),
    };
    let (guess, aim) = guess::balanced(puzzle, sum, &unit);
    let attempt = |sum_may_move| {
        let mut trial = puzzle.with_cells(guess.clone());
        let obstacle = linear.correct(&mut trial, &mut aim.clone(), sum_may_move, &unit);
        (trial.cells, obstacle)
    };
    match attempt(false) {
        (_, Some(_)) if sum.is_none() => attempt(true),
        first => first,
    }
}

/// The reason when no single cell is forced to be a fraction. A line that needs a fraction shows it by itself.
fn indivisible(puzzle: &Puzzle, obstacle: Option<Combination>, sum: Option<&Number>) -> Cause {
    let figure = &puzzle.figure;
    let needs_a_fraction = |&line: &_| figure[line].total.value(sum).is_some_and(|total| !total.is_integer());
    let single = figure.linear_lines().find(needs_a_fraction).map(Combination::single);
    let lines = single.or(obstacle).expect("a solution that is not whole has an obstacle");
    let sum_relation = if sum.is_none() { sum_relation(figure) } else { None };
    let lines = match sum_relation {
        // A sum that need not be whole is cancelled.
        Some(sum_relation) if figure.whole_lines().next().is_none() => lines.cancelling_the_sum(figure, &sum_relation),
        // Whole weights only add whole numbers, so each weight matters only by its fractional part.
        None if lines.size() > 1 && figure.total_names.is_empty() => {
            lines.terms().map(|(line, weight)| (line, weight - weight.round())).collect()
        }
        _ => lines,
    };
    let modulus = Number::ONE / lines.unit().common_unit(&Number::ONE);
    let lines = lines.times(&modulus);
    Cause::Congruence { needed: lines.needed(puzzle, sum), reachable: Number::ZERO, lines, modulus }
}
