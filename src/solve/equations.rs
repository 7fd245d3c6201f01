//! The relations of a figure as equations in the engine's integers. Each equation stands for a combination of lines, so
//! that what the engine finds about equations can be told in lines.

use std::sync::Arc;

use crate::engine::basics::{Equation, Equations};
use crate::model::{Combination, Figure, LineId, Number, Puzzle, relations};

/// The integer k stands for the number `origin + k · unit`.
#[derive(Clone)]
pub struct Scale {
    pub origin: Number,
    pub unit: Number,
}

impl Scale {
    pub fn number(&self, integer: i64) -> Number {
        &self.unit * Number::from(integer) + &self.origin
    }
}

/// These lines need a total that no integers make.
pub struct OffTheScale(pub Combination);

pub struct LineEquations {
    figure: Arc<Figure>,
    /// The lines that each linear equation comes from. Those equations come first.
    pub sources: Vec<Combination>,
    totals: Vec<i64>,
    squares: Option<Squares>,
}

/// What the lines of squares are held to. They are equally long and share their sum, so origin and unit drop out.
#[derive(Clone, Copy)]
enum Squares {
    Total(i128),
    /// The one with the fewest blanks, which keeps the equations short.
    Line(LineId),
}

impl LineEquations {
    /// `squares` is what the squares of the integers in a line of squares add up to, if that is known.
    pub fn new(
        puzzle: &Puzzle,
        scale: &Scale,
        sum: Option<&Number>,
        squares: Option<i128>,
    ) -> Result<Self, OffTheScale> {
        let (figure, blanks_on) = (&puzzle.figure, |line| puzzle.blanks_on(line).count());
        let sources = relations(figure, figure.linear_lines(), sum.is_none(), blanks_on);
        let total = |lines: &Combination| {
            let cells: Number = lines.terms().map(|(line, weight)| weight * Number::from(figure[line].weight())).sum();
            let total = (lines.total(figure, sum) - &scale.origin * cells) / &scale.unit;
            total.to_i64().ok_or_else(|| OffTheScale(lines.clone()))
        };
        let totals = sources.iter().map(total).collect::<Result<_, _>>()?;
        let shortest = || figure.lines_of_squares().min_by_key(|&line| blanks_on(line)).map(Squares::Line);
        Ok(LineEquations {
            figure: figure.clone(),
            sources,
            totals,
            squares: squares.map(Squares::Total).or_else(shortest),
        })
    }

    /// For a square, whose first equation is a single row just if the sum is known.
    pub fn total_of_a_row(&self) -> Option<i64> {
        (self.sources.first()?.size() == 1).then(|| self.totals[0])
    }

    fn of_squares(&self, line: LineId) -> Option<Equation> {
        let mut terms = Vec::from_iter(self.figure[line].terms());
        let total = match self.squares? {
            Squares::Total(total) => total,
            Squares::Line(reference) if reference == line => return None,
            Squares::Line(reference) => {
                terms.extend(self.figure[reference].cells().map(|cell| (cell, -1)));
                0
            }
        };
        Some(Equation { terms, total, squared: true })
    }
}

impl Equations for LineEquations {
    fn each(&self) -> Box<dyn Iterator<Item = Equation> + '_> {
        let linear = self.sources.iter().zip(&self.totals).map(|(lines, &total)| Equation {
            terms: lines.cell_terms(&self.figure).collect(),
            total: total.into(),
            squared: false,
        });
        Box::new(linear.chain(self.figure.lines_of_squares().filter_map(|line| self.of_squares(line))))
    }
}
