//! The lines of a figure as equations in the engine's integers.
//!
//! A line whose total is known is an equation by itself. Where the total is unknown, it is cancelled by taking away a
//! reference line. Either way each equation stands for a combination of lines, so that what the engine finds about
//! equations can be told in lines.

use std::sync::Arc;

use crate::engine::core::puzzle::{Equation, Equations};
use crate::model::combination::Combination;
use crate::model::figure::{Figure, LineId, Total};
use crate::model::number::Number;
use crate::model::puzzle::Puzzle;

/// The integer k stands for the number `origin + k · unit`.
#[derive(Clone)]
pub struct Scale {
    pub origin: Number,
    pub unit: Number,
}

/// Where an equation comes from.
#[derive(Clone, Copy)]
pub struct Source {
    pub line: LineId,
    pub reference: Option<LineId>,
}

/// These lines need a total that no integers make.
pub struct OffTheScale(pub Source);

pub struct LineEquations {
    figure: Arc<Figure>,
    /// The linear ones come first.
    pub sources: Vec<Source>,
    totals: Vec<i128>,
}

impl Source {
    /// The lines with their factors, which are the smallest that cancel an unknown total.
    fn terms(self, figure: &Figure) -> Vec<(LineId, Number)> {
        let Some(reference) = self.reference else { return vec![(self.line, Number::ONE)] };
        let ratio = match (&figure[self.line].total, &figure[reference].total) {
            (Total::Share(own), Total::Share(other)) => own / other,
            _ => Number::ONE,
        };
        vec![(self.line, ratio.denominator()), (reference, -ratio.numerator())]
    }

    pub fn combination(self, figure: &Figure) -> Combination {
        self.terms(figure).into_iter().collect()
    }
}

impl LineEquations {
    /// `squares` is what the squares of the integers in a line of squares add up to, if that is known.
    pub fn new(
        puzzle: &Puzzle,
        scale: &Scale,
        sum: Option<&Number>,
        squares: Option<i128>,
    ) -> Result<Self, OffTheScale> {
        let figure = &puzzle.figure;
        let sources = sources(puzzle, sum.is_some(), squares.is_some());
        let total = |&source: &Source| {
            // Lines of squares are equally long and share their sum, so origin and unit drop out of their differences.
            if figure[source.line].total == Total::Squares {
                return Ok(squares.unwrap_or(0));
            }
            let above_origin = |(line, factor): (LineId, Number)| {
                let total = puzzle.total(line, sum.unwrap_or(&Number::ZERO));
                (total - &scale.origin * Number::whole(figure[line].length())) * factor
            };
            let total = source.terms(figure).into_iter().map(above_origin).sum::<Number>() / &scale.unit;
            total.to_i64().map(i128::from).ok_or(OffTheScale(source))
        };
        let totals = sources.iter().map(total).collect::<Result<_, _>>()?;
        Ok(LineEquations { figure: figure.clone(), sources, totals })
    }

    /// The total of the first equation. If the sum is known, that is a whole line.
    pub fn first_total(&self) -> i128 {
        self.totals[0]
    }
}

/// The reference of a group is its line with the fewest blanks, which keeps the equations short.
fn sources(puzzle: &Puzzle, sum_is_known: bool, squares_are_known: bool) -> Vec<Source> {
    let (mut sources, mut first_reference) = (Vec::new(), None);
    for group in puzzle.figure.groups() {
        let is_linear = puzzle.figure[group[0]].total != Total::Squares;
        let is_known = if is_linear { sum_is_known } else { squares_are_known };
        let shortest = || group.iter().copied().min_by_key(|&line| puzzle.blanks_on(line).count());
        let reference = if is_known { None } else { shortest() };
        sources.extend(group.iter().filter(|&&line| Some(line) != reference).map(|&line| Source { line, reference }));
        // Groups with different shares still share the sum.
        match (reference.filter(|_| is_linear), first_reference) {
            (Some(line), Some(_)) => sources.push(Source { line, reference: first_reference }),
            (own, None) => first_reference = own,
            (None, Some(_)) => {}
        }
    }
    sources
}

impl Equations for LineEquations {
    fn each(&self) -> Box<dyn Iterator<Item = Equation> + '_> {
        Box::new(self.sources.iter().zip(&self.totals).map(|(source, &total)| {
            let mut terms = Vec::new();
            for (line, factor) in source.terms(&self.figure) {
                let factor = factor.to_i64().expect("shares are ratios of small numbers");
                terms.extend(self.figure[line].cells().map(|cell| (cell, factor)));
            }
            Equation { terms, total, squared: self.figure[source.line].total == Total::Squares }
        }))
    }
}
