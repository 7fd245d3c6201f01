//! What a solved puzzle comes to.

use super::figure::Cell;
use super::filling::Filling;
use super::grid::Grid;
use super::number::Number;
use super::puzzle::Puzzle;

/// The answer to a puzzle of any shape.
#[derive(Clone, Debug)]
pub struct Answer {
    /// With no blank left.
    pub cells: Filling,
    pub sum: Number,
    /// Known if any numbers may be used.
    pub freedom: Option<Freedom>,
}

/// How far the clues determine an answer.
#[derive(Clone, Debug)]
pub struct Freedom {
    pub choices: usize,
    pub sum_is_forced: bool,
    /// The blanks that are the same in every answer.
    pub forced: Vec<Cell>,
}

/// A completed square.
#[derive(Clone, Debug)]
pub struct Completion {
    grid: Grid,
    sum: Number,
}

impl Completion {
    pub(crate) fn of(puzzle: &Puzzle, answer: Answer) -> Completion {
        Completion { grid: puzzle.grid_of(&answer.cells), sum: answer.sum }
    }

    /// The square, with no blank left.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The common sum.
    pub fn sum(&self) -> &Number {
        &self.sum
    }
}

/// Whether a completion is the only one.
#[derive(Clone, Debug)]
pub enum Uniqueness {
    /// There is no other.
    Unique,
    /// Here is another.
    Another(Completion),
    /// The [`Control`](crate::Control) stopped the search first.
    Unfinished,
}

/// A restored table, and how far the clues determine it.
#[derive(Clone, Debug)]
pub struct Restoration {
    pub(crate) example: Completion,
    pub(crate) freedom: Freedom,
}

impl Restoration {
    /// The answer, or a tidy example if there are many.
    pub fn grid(&self) -> &Grid {
        self.example.grid()
    }

    /// The common sum of that grid.
    pub fn sum(&self) -> &Number {
        self.example.sum()
    }

    /// Whether every answer has this sum.
    pub fn sum_is_forced(&self) -> bool {
        self.freedom.sum_is_forced
    }

    /// Whether this is the only answer.
    pub fn is_unique(&self) -> bool {
        self.freedom.choices == 0
    }

    /// How many numbers can be chosen freely before the rest follow.
    pub fn free_choices(&self) -> usize {
        self.freedom.choices
    }

    /// The row and column of each blank that is the same in every answer.
    pub fn forced_cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.freedom.forced.iter().map(|cell| (cell.row, cell.column))
    }
}
