//! The search by whole lines, a fast path for squares whose numbers lie far apart. `docs/search.md` explains it.
//!
//! A **series** is a set of numbers that could be a line. A **structure** is a square with its order forgotten: series
//! for the rows, series for the columns that meet each row once, and two for the diagonals. The search finds the
//! structures, and only then lays each out in the ways that suit the clues and any further lines.
//!
//! ```text
//! ranked ─► series ─► catalogue ─► walk ─► endgame ─► diagonals ─► layouts
//!    │                    ▲
//!    └────── draws ───────┘   where the series are too many to list
//! ```
//!
//! `search` does this in turns for the scheduler, and `jobs` in independent parts for a count.

mod block;
mod catalogue;
mod diagonals;
mod draws;
mod endgame;
mod jobs;
mod layout_count;
mod layouts;
mod ranked;
mod remainders;
mod search;
mod series;
mod structure;
mod table;
mod walk;

#[cfg(test)]
mod tests;

pub use jobs::SetJobs;
pub use search::SetSearch;

use crate::engine::basics::{Puzzle, gcd};

/// Below this, the sweep is quick whatever the numbers are.
const LEAST_ORDER: usize = 4;
const LARGEST_ORDER: usize = 10;
/// From here on, even the series with the right sum are too many to pick the bimagic ones from.
const LEAST_ORDER_OF_TOO_MANY_SERIES: usize = 8;
/// Numbers lie far apart if they are on average so many of their spacings from each other.
const WIDE_GAP: i128 = 4;

/// A number is named by its rank, which is its place among the numbers that can be used, from 0.
type Rank = u8;
/// The ranks of a line, ascending. Those beyond the order of the square are 0.
type Series = [Rank; LARGEST_ORDER];

/// What a series can serve as. These index the arrays that have an entry for each.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DIAGONAL: usize = 2;

/// What the equations of a square say, which this search could not read off them.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub order: usize,
    pub has_diagonals: bool,
    /// Whether the rows, columns and any diagonals also share the sum of their squares.
    pub is_bimagic: bool,
    /// Whether the numbers are packed exponents. Few sets of those make a line, however close the least of them lie.
    pub multiplies: bool,
    /// How many other lines there are.
    pub further_lines: usize,
    /// What each row, column and diagonal comes to, if that is known.
    pub total: Option<i64>,
}

/// How well the search by whole lines suits a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It is likely to be the best method.
    Good,
    /// The sweep gets more out of the clues or the further lines, but may still stall.
    Fair,
    Poor,
}

impl Outline {
    pub fn fit(&self, puzzle: &Puzzle) -> Fit {
        let too_large = if self.is_bimagic { LEAST_ORDER_OF_TOO_MANY_SERIES } else { LARGEST_ORDER + 1 };
        if !(LEAST_ORDER..too_large).contains(&self.order) {
            return Fit::Poor;
        }
        let (cells, clues) = (puzzle.cells.len(), puzzle.clue_count());
        if 2 * clues > cells || !self.is_bimagic && !self.multiplies && !least_numbers_lie_far_apart(puzzle) {
            return Fit::Poor;
        }
        // Each clue spares the sweep a pass over the pool, and spares this search far less.
        let has_many_to_spare = puzzle.pool.len() + clues > cells + self.order;
        if clues <= if has_many_to_spare { 1 } else { self.order } && self.further_lines < self.order {
            Fit::Good
        } else {
            Fit::Fair
        }
    }

    /// With so few clues, it pays to ignore them in the walk, and to let one structure stand for its mirror images.
    fn ignores_clues(&self, clues: usize) -> bool {
        clues <= if self.has_diagonals { 1 } else { self.order - 2 }
    }

    fn line_count(&self) -> usize {
        2 * self.order + if self.has_diagonals { 2 } else { 0 }
    }
}

/// It looks at as many numbers as there are cells. The very least is left out, since it may be the odd one out, as 2 is
/// among the primes.
fn least_numbers_lie_far_apart(puzzle: &Puzzle) -> bool {
    let mut numbers = Vec::from_iter(puzzle.clues().chain(puzzle.pool.iter().copied().take(puzzle.cells.len())));
    numbers.sort_unstable();
    numbers.truncate(puzzle.cells.len());
    let gaps = numbers[1..].windows(2).map(|pair| i128::from(pair[1] - pair[0]));
    gaps.clone().sum::<i128>() >= WIDE_GAP * gaps.len() as i128 * gaps.fold(0, gcd).max(1)
}
