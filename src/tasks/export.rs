//! States a puzzle in machine integers, for another solver.
//!
//! Nothing of the search goes into it, so that solver's verdict is a second opinion. Each number becomes a list of
//! digits. For sums that is one digit: the number on a scale that makes it whole. For products it is a digit for the
//! sign, and the exponent of each base.

use crate::model::{Basis, Combination, Error, Limit, Number, Puzzle, Supply, collect, limits, relations};
use crate::solve::pattern;

/// Some solvers have only 32 bits, so numbers are counted in steps from the least if totals could be larger than this.
const LARGEST_TOTAL: i64 = 1 << 30;

/// A puzzle as integer constraints. A [`Printer`](crate::Printer) writes it as a MiniZinc model.
#[derive(Clone, Debug)]
pub struct Export {
    pub(crate) puzzle: Puzzle,
    pub(crate) code: Code,
    /// The different numbers of the set, ascending. It is `None` if any numbers will do.
    pub(crate) choices: Option<Vec<Choice>>,
    /// Whether the common sum is a variable. If not, it has been cancelled, or its value put in.
    pub(crate) names_the_sum: bool,
    pub(crate) constraints: Vec<Constraint>,
}

/// How numbers become digits.
#[derive(Clone, Debug)]
pub enum Code {
    /// The digit k stands for the number `(origin + k · step) / denominator`.
    Scaled {
        origin: i64,
        step: i64,
        denominator: i64,
    },
    Exponents {
        bases: Vec<Number>,
    },
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub number: Number,
    pub digits: Vec<i64>,
    pub copies: usize,
}

/// `Σ factor · cell = sums · the common sum + total`, in each digit. The digits of signs need only agree modulo 2.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub about: About,
    pub terms: Vec<(usize, i64)>,
    pub sums: i64,
    /// It is `None` for a product of 0, which no cells can have.
    pub total: Option<Vec<i64>>,
}

#[derive(Clone, Debug)]
pub enum About {
    Clue,
    KnownSum,
    Lines(Combination),
}

pub fn export(puzzle: &Puzzle) -> Result<Export, Error> {
    let figure = &puzzle.figure;
    if puzzle.cells.len() > limits::EXPORTED_CELLS {
        return Err(Limit::ExportedCells.into());
    }
    let mut numbers = Vec::new();
    if puzzle.set().is_some() {
        numbers.extend(puzzle.usable_set()?.numbers().filter(|number| !(figure.multiplies() && number.is_zero())));
    }
    // The lines of products are told apart as their pattern of sums has them.
    let lines = if figure.multiplies() { pattern(puzzle).figure } else { figure.clone() };
    let known = puzzle.fixed_sum().map(|sum| sum.value);
    let names_the_sum = !figure.multiplies() && figure.whole_lines().next().is_some();
    let relations = relations(&lines, lines.linear_lines(), known.is_none() && !names_the_sum, |_| 0);

    let mut stated: Vec<Stated> = Vec::new();
    for (cell, clue) in puzzle.cells.clues() {
        stated.push(Stated {
            about: About::Clue,
            terms: vec![(cell, Number::ONE)],
            sums: Number::ZERO,
            total: clue.clone(),
        });
    }
    if let (Some(sum), true) = (&known, names_the_sum) {
        stated.push(Stated { about: About::KnownSum, terms: Vec::new(), sums: -Number::ONE, total: sum.clone() });
    }
    for relation in relations {
        let terms = collect(relation.cell_terms(figure).map(|(cell, factor)| (cell, Number::from(factor))));
        let (sums, total) = match names_the_sum {
            true => (relation.sums(figure), relation.constant(figure)),
            false => (Number::ZERO, relation.total(figure, known.as_ref())),
        };
        stated.push(Stated { about: About::Lines(relation), terms: terms.into_iter().collect(), sums, total });
    }

    let code = code_for(puzzle, &numbers, &stated)?;
    let mut choices = Vec::new();
    for copies in numbers.chunk_by(|a, b| a == b) {
        choices.push(Choice { number: copies[0].clone(), digits: code.digits(&copies[0])?, copies: copies.len() });
    }
    let constraints = stated.into_iter().map(|stated| stated.in_digits(&code, puzzle)).collect::<Result<_, _>>()?;
    let choices = puzzle.set().map(|_| choices);
    Ok(Export { puzzle: puzzle.clone(), code, choices, names_the_sum, constraints })
}

/// A constraint in the puzzle's own numbers.
struct Stated {
    about: About,
    terms: Vec<(usize, Number)>,
    sums: Number,
    total: Number,
}

impl Stated {
    fn in_digits(self, code: &Code, puzzle: &Puzzle) -> Result<Constraint, Error> {
        let (mut times, mut sums) = (Number::ONE, 0);
        let total = match code {
            &Code::Scaled { origin, step, denominator } => {
                // The variable for the sum is the total of the digits in the first whole line.
                let length = puzzle.figure.whole_lines().next().map_or(0, |line| puzzle.figure[line].length());
                let origins =
                    self.terms.iter().map(|term| &term.1).sum::<Number>() - &self.sums * Number::whole(length);
                let total =
                    (&self.total * Number::from(denominator) - origins * Number::from(origin)) / Number::from(step);
                times = Number::ONE / Number::ONE.common_unit(&total).common_unit(&self.sums);
                sums = small(&(&self.sums * &times))?;
                Some(vec![small(&(total * &times))?])
            }
            Code::Exponents { .. } if self.total.is_zero() => None,
            Code::Exponents { .. } => Some(code.digits(&self.total)?),
        };
        let terms = self.terms.iter().map(|(cell, factor)| Ok((*cell, small(&(factor * &times))?)));
        Ok(Constraint { terms: terms.collect::<Result<_, Error>>()?, about: self.about, sums, total })
    }
}

fn code_for(puzzle: &Puzzle, numbers: &[Number], stated: &[Stated]) -> Result<Code, Error> {
    if puzzle.figure.multiplies() {
        let totals = stated.iter().map(|stated| &stated.total).filter(|total| !total.is_zero());
        return Ok(Code::Exponents { bases: Basis::of(numbers.iter().chain(totals))?.bases().to_vec() });
    }
    let (Supply::Set(_), [least, .., most] | [least @ most]) = (&puzzle.supply, numbers) else {
        return Ok(Code::Scaled { origin: 0, step: 1, denominator: 1 });
    };
    let denominator = Number::ONE / numbers.iter().fold(Number::ONE, |unit, number| unit.common_unit(number));
    let (mut origin, mut step) = (Number::ZERO, Number::ONE);
    let power = if puzzle.figure.lines_of_squares().len() > 0 { 2 } else { 1 };
    let largest = Number::from(small(&(least.abs().max(most.abs()) * &denominator))?);
    if largest.power(power) * Number::whole(puzzle.cells.len()) > LARGEST_TOTAL.into() {
        origin = least * &denominator;
        if least < most {
            step = numbers.iter().fold(most - least, |step, number| step.common_unit(&(number - least))) * &denominator;
        }
    }
    Ok(Code::Scaled { origin: small(&origin)?, step: small(&step)?, denominator: small(&denominator)? })
}

impl Code {
    fn digits(&self, number: &Number) -> Result<Vec<i64>, Error> {
        Ok(match self {
            &Code::Scaled { origin, step, denominator } => {
                vec![small(&((number * Number::from(denominator) - Number::from(origin)) / Number::from(step)))?]
            }
            Code::Exponents { bases } => {
                let exponents = bases.iter().map(|base| number.exponent_of(base));
                [number.is_negative().into()].into_iter().chain(exponents).collect()
            }
        })
    }
}

fn small(number: &Number) -> Result<i64, Error> {
    number.to_i64().filter(|&integer| integer != i64::MIN).ok_or_else(|| Limit::ExportedNumbers.into())
}
