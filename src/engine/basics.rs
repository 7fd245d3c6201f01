//! The names from `core` that every search is written in, gathered for the code outside it.

pub use super::core::bits::Bits;
pub use super::core::budget;
pub use super::core::case::Case;
pub use super::core::meter::{Interrupted, Meter};
pub use super::core::pool::{Pool, gcd};
pub use super::core::puzzle::{BLANK, Equation, Equations, Puzzle, Square};
pub use super::core::random::Random;
pub use super::core::schedule::{Progress, Schedule, Strategy, Turn, core_schedule, first_solution, search};
pub use super::core::strategies::deducing::{MOST_DOMAIN_BITS, fits_exact_search, refined_root};
pub use super::core::sweep::tree::{MOST_CHILDREN, Tree};
pub use super::core::sweep::{FULL_BATCH, MOST_SWEPT_CELLS, Sweep, planning_steps};
pub use super::core::system::System;
pub use super::core::verdict::{Deduced, NoSolution, Stop, Visit, first_of};

// The contest entry has no use for these.
impl Puzzle {
    pub fn clues(&self) -> impl Iterator<Item = i64> + '_ {
        self.cells.iter().copied().filter(|&cell| cell != BLANK)
    }

    pub fn clue_count(&self) -> usize {
        self.clues().count()
    }
}
