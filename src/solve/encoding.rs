//! From a puzzle to the engine's integers, and back.

use std::sync::Arc;

use super::causes::{misfit_in, Unused};
use super::equations::{LineEquations, OffTheScale, Scale};
use crate::engine::core::puzzle::{self as core, BLANK};
use crate::engine::core::strategies::deducing::fits_exact_search;
use crate::engine::strategies::textbook::textbook;
use crate::model::answer::Answer;
use crate::model::combination::Combination;
use crate::model::error::{Error, Limit};
use crate::model::figure::Figure;
use crate::model::limits;
use crate::model::number::Number;
use crate::model::numbers::Set;
use crate::model::puzzle::Puzzle;
use crate::model::reason::{Cause, KnownSum, Refutation, SumSource};
use crate::model::relations::relations;
use crate::verify::checked_answer;

pub struct Encoded<'a> {
    pub puzzle: &'a Puzzle,
    pub set: &'a Set,
    pub scale: Scale,
    /// Known from the rules, from the set, or from a full line.
    pub sum: Option<KnownSum>,
    pub equations: Arc<LineEquations>,
    pub integers: core::Puzzle,
}

/// Encoding already shows some puzzles to be impossible, by their clues or their set alone.
pub enum Encoding<'a> {
    Open(Encoded<'a>),
    Refuted(Refutation),
}

pub fn encode(puzzle: &Puzzle) -> Result<Encoding<'_>, Error> {
    let set = puzzle.usable_set()?;
    let refuted = |cause, sum| Ok(Encoding::Refuted(Refutation { puzzle: puzzle.clone(), sum, cause }));
    let (scale, mut pool) = scale_of(set)?;
    check_weighted_span(&puzzle.figure, pool[pool.len() - 1])?;
    let squares = squares_of_a_line(puzzle, &pool);
    let mut cells = vec![BLANK; puzzle.cells.len()];
    for (cell, clue) in puzzle.cells.clues() {
        let Some(rank) = set.ranks(clue).find(|&rank| pool[rank] != BLANK) else {
            return refuted(misfit_in(puzzle, set, cell, clue), puzzle.given_sum());
        };
        cells[cell] = std::mem::replace(&mut pool[rank], BLANK);
    }
    pool.retain(|&integer| integer != BLANK);
    let sum = puzzle.fixed_sum().or_else(|| puzzle.sum_of_a_full_line());
    let value = sum.as_ref().map(|sum| &sum.value);
    if let Some(forced) = puzzle.sum_of_the_set().filter(|forced| Some(forced) != value) {
        return refuted(Cause::SetTotal { total: set.total(), forced }, sum);
    }
    let equations = match LineEquations::new(puzzle, &scale, value, squares) {
        Ok(equations) => Arc::new(equations),
        Err(OffTheScale(lines)) => {
            return refuted(Unused { puzzle, scale: &scale, pool: &pool }.off_the_scale(lines, value), sum)
        }
    };
    let square = plain_square(puzzle, &equations).filter(|_| puzzle.exact_set().is_some());
    let integers = core::Puzzle { cells, pool, equations: equations.clone(), square };
    let encoded = Encoded { puzzle, set, scale, sum, equations, integers };
    // Past the reach of the exact search there are only the fast paths for squares.
    let has_fast_path = puzzle.figure.square().is_some_and(|square| {
        puzzle.figure.plain_square().is_some()
            || !fits_exact_search(&encoded.integers) && textbook(&encoded.integers, square.order).is_some()
    });
    if !has_fast_path {
        encoded.check_exact_reach()?;
    }
    Ok(Encoding::Open(encoded))
}

impl<'a> Encoding<'a> {
    pub fn open(self) -> Option<Encoded<'a>> {
        match self {
            Encoding::Open(encoded) => Some(encoded),
            Encoding::Refuted(_) => None,
        }
    }
}

impl<'a> Encoded<'a> {
    /// The same puzzle, whose sum is unknown, with this `sum` and only the numbers of `pool`. `None` if its lines are
    /// then off the scale.
    pub fn supposing(&self, sum: Number, pool: Vec<i64>) -> Option<Encoded<'a>> {
        let equations = Arc::new(LineEquations::new(self.puzzle, &self.scale, Some(&sum), None).ok()?);
        let integers =
            core::Puzzle { cells: self.integers.cells.clone(), pool, equations: equations.clone(), square: None };
        let sum = Some(KnownSum { value: sum, source: SumSource::Given });
        Some(Encoded { scale: self.scale.clone(), sum, equations, integers, ..*self })
    }

    pub fn unused(&self) -> Unused<'_> {
        Unused { puzzle: self.puzzle, scale: &self.scale, pool: &self.integers.pool }
    }

    pub fn check_exact_reach(&self) -> Result<(), Error> {
        if fits_exact_search(&self.integers) {
            Ok(())
        } else {
            Err(Limit::ExactSearch.into())
        }
    }

    pub fn sum_value(&self) -> Option<&Number> {
        self.sum.as_ref().map(|sum| &sum.value)
    }

    pub fn refutation(&self, cause: Cause) -> Refutation {
        Refutation { puzzle: self.puzzle.clone(), sum: self.sum.clone(), cause }
    }

    /// Weights on the linear equations as weights on lines.
    pub fn combination(&self, weights: &[i64]) -> Combination {
        let weighted = self.equations.sources.iter().zip(weights).filter(|&(_, &weight)| weight != 0);
        weighted
            .flat_map(|(lines, &weight)| lines.terms().map(move |(line, own)| (line, own * Number::from(weight))))
            .collect()
    }

    pub fn number(&self, integer: i64) -> Number {
        self.scale.number(integer)
    }

    /// The checked answer that has `values` in the blanks.
    pub fn decode(&self, values: &[i64]) -> Result<Answer, Error> {
        checked_answer(self.puzzle, self.puzzle.cells.filled_with(values.iter().map(|&value| self.number(value))))
    }
}

/// The engine's description of a plain square whose sum is known.
pub fn plain_square(puzzle: &Puzzle, equations: &LineEquations) -> Option<core::Square> {
    let square = puzzle.figure.plain_square()?;
    let sum_is_known = equations.sources.first().is_some_and(|lines| lines.size() == 1);
    sum_is_known.then(|| core::Square {
        order: square.order,
        has_diagonals: square.has_diagonals(),
        total: equations.first_total(),
    })
}

/// The scale, and the set as integers from 0.
fn scale_of(set: &Set) -> Result<(Scale, Vec<i64>), Error> {
    let origin = set.number(0);
    let numbers = match set {
        Set::Range { step, size, .. } => {
            return Ok((Scale { origin, unit: step.clone() }, (0..*size as i64).collect()))
        }
        Set::List(numbers) => numbers,
    };
    let span = &numbers[numbers.len() - 1] - &origin;
    let mut unit = if span.is_zero() { Number::ONE } else { span.clone() };
    for number in numbers.iter() {
        unit = unit.common_unit(&(number - &origin));
        if (&span / &unit).to_i64().is_none_or(|units| units > limits::SPAN) {
            return Err(Limit::Span.into());
        }
    }
    let integer = |number: &Number| ((number - &origin) / &unit).to_i64().expect("the span is within its limit");
    let integers = numbers.iter().map(integer).collect();
    Ok((Scale { origin, unit }, integers))
}

/// A fast path for squares: if all `integers` are used, the rows share their squares equally. Where they cannot, the
/// search finds that the rows never agree.
fn squares_of_a_line(puzzle: &Puzzle, integers: &[i64]) -> Option<i128> {
    let rows = puzzle.figure.square()?.order as i128;
    if puzzle.exact_set().is_none() || puzzle.figure.lines_of_squares().len() == 0 {
        return None;
    }
    let all: i128 = integers.iter().map(|&integer| i128::from(integer) * i128::from(integer)).sum();
    (all % rows == 0).then_some(all / rows)
}

/// Lines that count cells many times must still add up within the engine's integers.
fn check_weighted_span(figure: &Figure, span: i64) -> Result<(), Error> {
    if !figure.has_written_lines() {
        return Ok(());
    }
    let weight = |lines: &Combination| lines.cell_terms(figure).map(|(_, factor)| factor.abs()).sum::<i64>();
    let all = [false, true].map(|cancels_sum| relations(figure, figure.linear_lines(), cancels_sum, |_| 0));
    // Another reference line can at most double a weight.
    let heaviest = 2 * all.iter().flatten().map(weight).max().unwrap_or(0);
    heaviest.checked_mul(span).map(drop).ok_or(Limit::WeightedSpan.into())
}
