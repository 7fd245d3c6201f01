//! A strategy and a fast path for squares: takes one straight from a construction, if the grid is empty and the
//! numbers are evenly spaced.

use crate::engine::basics::{BLANK, Meter, Progress, Puzzle, Stop, Strategy, Turn, Visit};
use crate::engine::construct::{classical, pandiagonal};

pub struct Textbook {
    /// That of the square, until its turn is taken.
    order: Option<usize>,
}

impl Textbook {
    pub fn new(order: Option<usize>) -> Self {
        Textbook { order }
    }
}

impl Strategy for Textbook {
    fn take_turn(&mut self, progress: &Progress, _: u64, _: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        if let Some(values) = self.order.take().and_then(|order| textbook(progress.puzzle, order)) {
            visit(&values)?;
        }
        Ok(Turn::Over)
    }
}

/// It is `None` if no construction meets the puzzle's equations.
pub fn textbook(puzzle: &Puzzle, order: usize) -> Option<Vec<i64>> {
    let counts_up = (0..).zip(&puzzle.pool).take(puzzle.cells.len()).all(|(rank, &number)| number == rank);
    if !counts_up || puzzle.cells.iter().any(|&cell| cell != BLANK) {
        return None;
    }
    let squares = [classical, pandiagonal].into_iter().filter_map(|construct| construct(order));
    let mut squares = squares.map(|square| square.into_iter().map(|number| number as i64).collect::<Vec<i64>>());
    squares.find(|values| puzzle.equations.each().all(|equation| equation.holds(values)))
}
