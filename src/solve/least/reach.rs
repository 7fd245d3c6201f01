//! How large a number can be in a solution with a given sum.

use std::cmp::Ordering;

use crate::model::{Number, Operation, Puzzle, Set};

/// A number stands in a line of the figure's cover and among all cells, each time with at least the smallest others.
pub struct Reach {
    operation: Operation,
    rest_of_a_line: Number,
    rest_of_the_cells: Number,
    /// The lines of the cover, and how often they hold each cell.
    lines: Number,
    times_covered: Number,
}

impl Reach {
    /// It is `None` if the figure has no cover, or if a larger factor may make a smaller product.
    pub fn of(puzzle: &Puzzle, set: &Set) -> Option<Reach> {
        let figure = &puzzle.figure;
        if figure.multiplies() && set.number(0) <= Number::ZERO {
            return None;
        }
        let (operation, cover) = (figure.operation, &figure.lines[figure.covers.first()?.clone()]);
        // A line that counts a cell twice does not hold so many different numbers.
        if cover.iter().any(|line| std::collections::BTreeSet::from_iter(line.cells()).len() < line.length()) {
            return None;
        }
        let smallest = |count: usize| operation.total(set.numbers().take(count));
        Some(Reach {
            operation,
            rest_of_a_line: cover.iter().map(|line| smallest(line.length() - 1)).min()?,
            rest_of_the_cells: smallest(puzzle.cells.len() - 1),
            lines: Number::whole(cover.len()),
            times_covered: Number::whole(figure.times_covered()?),
        })
    }

    /// Whether a solution with this `sum` may hold `number`.
    pub fn allows(&self, number: &Number, sum: &Number) -> bool {
        self.least_sum_with(number, sum).is_le()
    }

    /// Whether a solution that holds a number above `largest` may have less than this `sum`.
    pub fn leaves_room_above(&self, largest: &Number, sum: &Number) -> bool {
        self.least_sum_with(largest, sum).is_lt()
    }

    /// How the least sum of a solution that holds `number` compares with `sum`.
    fn least_sum_with(&self, number: &Number, sum: &Number) -> Ordering {
        let operation = self.operation;
        let of_all_cells = operation.repeated(&operation.total([number, &self.rest_of_the_cells]), &self.times_covered);
        let by_all_cells = of_all_cells.cmp(&operation.repeated(sum, &self.lines));
        by_all_cells.max(operation.total([number, &self.rest_of_a_line]).cmp(sum))
    }
}
