//! How large a number can be in a solution with a given sum.

use std::{cmp::Ordering, collections::BTreeSet};

use crate::model::{Line, Number, Operation, Puzzle, Set};

/// A number stands in a line that makes the sum, and among all cells, each time with at least the smallest others.
pub struct Reach {
    operation: Operation,
    rest_of_a_line: Number,
    /// This is present if the figure has a cover, which ties the total of all cells to the sum.
    all_cells: Option<AllCells>,
}

struct AllCells {
    rest: Number,
    /// The lines of the cover, and how often they hold each cell.
    lines: Number,
    times_covered: Number,
}

impl Reach {
    /// It is `None` if some cell is in no line that makes the sum, or if a larger factor may make a smaller product.
    pub fn of(puzzle: &Puzzle, set: &Set) -> Option<Reach> {
        let (figure, operation) = (&puzzle.figure, puzzle.figure.operation);
        if figure.multiplies() && set.number(0) <= Number::ZERO {
            return None;
        }
        // A line that counts a cell twice does not hold so many different numbers.
        let has_no_cell_twice = |line: &&Line| BTreeSet::from_iter(line.cells()).len() == line.length();
        let lines = Vec::from_iter(figure.whole_lines().map(|line| &figure[line]).filter(has_no_cell_twice));
        if BTreeSet::from_iter(lines.iter().flat_map(|line| line.cells())).len() < puzzle.cells.len() {
            return None;
        }
        let smallest = |count: usize| operation.total(set.numbers().take(count));
        let lengths = BTreeSet::from_iter(lines.iter().map(|line| line.length()));
        let all_cells = figure.times_covered().map(|times| AllCells {
            rest: smallest(puzzle.cells.len() - 1),
            lines: Number::whole(figure.covers[0].len()),
            times_covered: Number::whole(times),
        });
        Some(Reach { operation, rest_of_a_line: lengths.iter().map(|length| smallest(length - 1)).min()?, all_cells })
    }

    /// Whether a solution with this `sum` may hold `number`.
    pub fn allows(&self, number: &Number, sum: &Number) -> bool {
        self.compare_the_least_sum_with(number, sum).is_le()
    }

    /// Whether a solution that holds a number above `largest` may have less than this `sum`.
    pub fn leaves_room_above(&self, largest: &Number, sum: &Number) -> bool {
        self.compare_the_least_sum_with(largest, sum).is_lt()
    }

    /// How the least sum of a solution that holds `number` compares with `sum`.
    fn compare_the_least_sum_with(&self, number: &Number, sum: &Number) -> Ordering {
        let operation = self.operation;
        let by_a_line = operation.total([number, &self.rest_of_a_line]).cmp(sum);
        let Some(AllCells { rest, lines, times_covered }) = &self.all_cells else { return by_a_line };
        let in_the_cover = operation.repeated(&operation.total([number, rest]), times_covered);
        by_a_line.max(in_the_cover.cmp(&operation.repeated(sum, lines)))
    }
}
