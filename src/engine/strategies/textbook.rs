//! A strategy and a fast path for squares and cubes: takes one straight from a construction, if the grid is empty and
//! the numbers are evenly spaced.

use crate::engine::basics::{BLANK, Meter, Progress, Puzzle, Stop, Strategy, Turn, Visit};
use crate::engine::construct::{bordered, classical, cube, pandiagonal};

type Construction = fn(usize) -> Option<Vec<usize>>;

/// Each with its number of dimensions.
const CONSTRUCTIONS: [(Construction, u32); 4] = [(classical, 2), (pandiagonal, 2), (bordered, 2), (cube, 3)];

pub struct Textbook;

impl Strategy for Textbook {
    fn name(&self) -> &'static str {
        "textbook"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, _: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        if progress.round == 0
            && let Some(values) = textbook(progress.puzzle)
        {
            visit(&values)?;
        }
        Ok(Turn::Over)
    }
}

/// It is `None` if no construction meets the puzzle's equations.
pub fn textbook(puzzle: &Puzzle) -> Option<Vec<i64>> {
    let cells = puzzle.cells.len();
    let counts_up = (0..).zip(&puzzle.pool).take(cells).all(|(rank, &number)| number == rank);
    if !counts_up || puzzle.cells.iter().any(|&cell| cell != BLANK) {
        return None;
    }
    for (construct, dimensions) in CONSTRUCTIONS {
        let order = (1..=cells).find(|order| order.pow(dimensions) >= cells)?;
        let Some(numbers) = (order.pow(dimensions) == cells).then(|| construct(order)).flatten() else { continue };
        let values = Vec::from_iter(numbers.into_iter().map(|number| number as i64));
        if puzzle.equations.each().all(|equation| equation.holds(&values)) {
            return Some(values);
        }
    }
    None
}
