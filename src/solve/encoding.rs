//! From a puzzle to the engine's integers, and back.

use std::sync::Arc;

use super::equations::{LineEquations, OffTheScale, Scale};
use super::products::causes::{of_the_set, simplest_cause_of_products};
use super::products::packing::{Packing, packed};
use super::symmetry::{Symmetry, is_least};
use super::{Unused, misfit_in};
use crate::engine::basics::{self as core, BLANK};
use crate::engine::{basics::fits_exact_search, sets::Outline, strategies::textbook::textbook};
use crate::model::{
    Answer, Cause, Combination, Error, Figure, KnownSum, Limit, Number, Puzzle, Refutation, Set, SumSource, limits,
    relations,
};
use crate::verify::checked_answer;

pub struct Encoded {
    /// This is always a puzzle of sums.
    pub puzzle: Puzzle,
    /// This is present if that puzzle stands for one of products. It may then have more cells, after those.
    pub packing: Option<Arc<Packing>>,
    pub set: Set,
    pub scale: Scale,
    /// The sum, if it is known from the rules, from the set, or from a full line.
    pub sum: Option<KnownSum>,
    pub equations: Arc<LineEquations>,
    pub integers: core::Puzzle,
}

/// Encoding already shows some puzzles to be impossible, by their clues or their set alone.
pub enum Encoding {
    Open(Encoded),
    Refuted(Refutation),
}

pub fn encode(puzzle: &Puzzle) -> Result<Encoding, Error> {
    let set = puzzle.usable_set()?;
    if !puzzle.figure.multiplies() {
        return of_sums(puzzle, set);
    }
    if let Some(cause) = of_the_set(puzzle, set) {
        return Ok(Encoding::Refuted(Refutation { puzzle: puzzle.clone(), sum: puzzle.given_sum(), cause }));
    }
    if let Some((sums, packing)) = packed(puzzle, set)?
        && let Some(encoded) = encode(&sums)?.open()
    {
        return Ok(Encoding::Open(Encoded { packing: Some(Arc::new(packing)), ..encoded }));
    }
    Ok(Encoding::Refuted(simplest_cause_of_products(puzzle, 1)))
}

fn of_sums(puzzle: &Puzzle, set: &Set) -> Result<Encoding, Error> {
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
    let sum = puzzle.evident_sum();
    let value = sum.as_ref().map(|sum| &sum.value);
    if let Some(forced) = puzzle.sum_of_the_set().filter(|forced| Some(forced) != value) {
        return refuted(Cause::SetTotal { total: set.total(), forced }, sum);
    }
    let equations = match LineEquations::new(puzzle, &scale, value, squares) {
        Ok(equations) => Arc::new(equations),
        Err(OffTheScale(lines)) => {
            return refuted(Unused { puzzle, scale: &scale, pool: &pool }.off_the_scale(lines, value), sum);
        }
    };
    let square = if puzzle.exact_set().is_some() { plain_square(puzzle, &equations) } else { None };
    let integers = core::Puzzle { cells, pool, equations: equations.clone(), square };
    let encoded = Encoded { puzzle: puzzle.clone(), packing: None, set: set.clone(), scale, sum, equations, integers };
    // Past the reach of the exact search there are only the fast paths for squares.
    let has_fast_path = puzzle.figure.plain_square().is_some()
        || !fits_exact_search(&encoded.integers) && textbook(&encoded.integers).is_some();
    if !has_fast_path {
        encoded.check_exact_reach()?;
    }
    Ok(Encoding::Open(encoded))
}

impl Encoding {
    pub fn open(self) -> Option<Encoded> {
        match self {
            Encoding::Open(encoded) => Some(encoded),
            Encoding::Refuted(_) => None,
        }
    }
}

impl Encoded {
    /// The same puzzle, whose sum is unknown, with this `sum` and only the numbers of `pool`. It is `None` if its lines
    /// are then off the scale.
    pub fn supposing(&self, sum: Number, pool: Vec<i64>) -> Option<Encoded> {
        let equations = Arc::new(LineEquations::new(&self.puzzle, &self.scale, Some(&sum), None).ok()?);
        let integers =
            core::Puzzle { cells: self.integers.cells.clone(), pool, equations: equations.clone(), square: None };
        let sum = Some(KnownSum { value: sum, source: SumSource::Given });
        let (puzzle, packing, set) = (self.puzzle.clone(), self.packing.clone(), self.set.clone());
        Some(Encoded { puzzle, packing, set, scale: self.scale.clone(), sum, equations, integers })
    }

    /// What its equations say; `None` unless the figure is a square.
    pub fn outline(&self) -> Option<Outline> {
        let (figure, square) = (&self.puzzle.figure, self.puzzle.figure.square()?);
        Some(Outline {
            order: square.order,
            has_diagonals: square.has_diagonals(),
            is_bimagic: figure.lines_of_squares().len() > 0,
            multiplies: self.packing.is_some(),
            further_lines: figure.linear_lines().len() - square.main_line_count(),
            total: self.equations.total_of_a_row(),
        })
    }

    pub fn unused(&self) -> Unused<'_> {
        Unused { puzzle: &self.puzzle, scale: &self.scale, pool: &self.integers.pool }
    }

    pub fn check_exact_reach(&self) -> Result<(), Error> {
        if fits_exact_search(&self.integers) { Ok(()) } else { Err(Limit::ExactSearch.into()) }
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
            .flat_map(|(lines, &weight)| lines.terms().map(move |(line, factor)| (line, factor * Number::from(weight))))
            .collect()
    }

    pub fn number(&self, integer: i64) -> Number {
        self.scale.number(integer)
    }

    /// The checked answer that has `values` in the blanks.
    pub fn decode(&self, values: &[i64]) -> Result<Answer, Error> {
        let posed = self.packing.as_ref().map_or(&self.puzzle, |packing| &packing.products);
        checked_answer(posed, posed.cells.filled_with(values.iter().map(|&value| self.as_posed(value))))
    }

    /// The user's own number. Those of products are in another order than their integers.
    pub fn as_posed(&self, integer: i64) -> Number {
        let number = self.number(integer);
        self.packing.as_ref().and_then(|packing| packing.number(&number).cloned()).unwrap_or(number)
    }

    /// Whether these values of the blanks are the smallest of their class, read row by row.
    pub fn is_smallest(&self, values: &[i64], symmetries: &[Symmetry]) -> bool {
        match self.packing {
            None => is_least(values, symmetries),
            Some(_) => is_least(&Vec::from_iter(values.iter().map(|&value| self.as_posed(value))), symmetries),
        }
    }
}

/// The engine's description of a plain square whose sum is known.
pub fn plain_square(puzzle: &Puzzle, equations: &LineEquations) -> Option<core::Square> {
    let square = puzzle.figure.plain_square()?;
    Some(core::Square {
        order: square.order,
        has_diagonals: square.has_diagonals(),
        total: equations.total_of_a_row()?,
    })
}

/// The scale, and the set as integers from 0.
fn scale_of(set: &Set) -> Result<(Scale, Vec<i64>), Error> {
    let origin = set.number(0);
    let numbers = match set {
        Set::Range { step, size, .. } => {
            return Ok((Scale { origin, unit: step.clone() }, (0..*size as i64).collect()));
        }
        Set::Repeating { numbers, copies } => {
            let (scale, integers) = scale_of(numbers)?;
            return Ok((
                scale,
                integers.into_iter().flat_map(|integer| std::iter::repeat_n(integer, *copies)).collect(),
            ));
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
