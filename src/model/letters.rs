//! The letters of a puzzle. To the solvers a cell with an expression is a blank with a line of its own, and each letter
//! is one more unknown total.

use std::collections::{BTreeMap, BTreeSet};

use super::{Error, Expression, Figure, Limit, Line, Number, Role, Total, check_factors, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    /// The expression of each cell that has one. Each has a letter, and its cell has no number.
    pub expressions: BTreeMap<usize, Expression>,
    /// Bare letters that only name a blank, each in one cell.
    pub labels: Vec<(usize, String)>,
    /// The common sum, if it is demanded as an expression with a letter.
    pub sum: Option<Expression>,
}

impl Letters {
    /// Those of the expressions.
    pub fn names(&self) -> BTreeSet<&str> {
        self.expressions.values().chain(&self.sum).flat_map(Expression::letters).collect()
    }

    pub fn has_expressions(&self) -> bool {
        !self.expressions.is_empty() || self.sum.is_some()
    }

    /// Products have no expressions but bare letters, whose lines say all that there is to say. Each letter then only
    /// names the first of its cells.
    pub fn into_labels(mut self) -> Letters {
        for (cell, expression) in std::mem::take(&mut self.expressions) {
            let name = expression.as_a_letter().expect("the letters of products are bare");
            if self.labels.iter().all(|(_, label)| label != name) {
                self.labels.push((cell, name.into()));
            }
        }
        self
    }

    /// Enters the letters as totals, so that equations can have them too.
    pub fn name_in(&self, figure: &mut Figure) -> Result<(), Error> {
        let new = self.names().into_iter().filter(|&name| !figure.total_names.iter().any(|known| known == name));
        let new = Vec::from_iter(new.map(String::from));
        figure.total_names.extend(new);
        match (figure.cell_count() > limits::FIGURE_CELLS, figure.total_names.len() > limits::OTHER_TOTALS) {
            (true, _) => Err(Limit::FigureCells.into()),
            (_, true) => Err(Limit::OtherTotals.into()),
            _ => Ok(()),
        }
    }

    /// Adds a line for each expression, after the other linear ones. The letters have been named in the figure.
    pub fn add_lines_to(&self, figure: &mut Figure) -> Result<(), Error> {
        let in_a_cell = |(&cell, content): (&usize, &Expression)| {
            Line::of_cells(Role::Holds(figure.place(cell), content.clone()), [cell], figure.total_of(content))
        };
        let as_the_sum = |sum_in_letters: &Expression| {
            Line::of_cells(
                Role::SumIs(sum_in_letters.clone()),
                [],
                Total { share: -Number::ONE, ..figure.total_of(sum_in_letters) },
            )
        };
        let lines = Vec::from_iter(self.expressions.iter().map(in_a_cell).chain(self.sum.iter().map(as_the_sum)));
        let end = figure.linear_lines().len();
        figure.lines.splice(end..end, lines);
        check_factors(figure)
    }
}

impl Figure {
    /// The index of a letter that has been named in the figure.
    pub(crate) fn total_named(&self, letter: &str) -> usize {
        self.total_names.iter().position(|name| name == letter).expect("the letter has been named")
    }

    pub(crate) fn total_of(&self, expression: &Expression) -> Total {
        let mut others =
            Vec::from_iter(expression.terms.iter().map(|(name, times)| (self.total_named(name), times.clone())));
        others.sort_unstable();
        Total { others, ..Total::constant(expression.constant.clone()) }
    }
}
