//! The re-checker. Every answer, and every reason but "search", passes through here before it leaves the library.
//!
//! It imports only the model's data. It has a geometry of its own, adds up lines in its own way, and trusts no number
//! that a reason states. It is written to be plainly right, and is fast only where that costs no clarity.

mod agreement;
mod answer;
mod deal;
mod geometry;
mod ledger;
mod letters;
mod products;
mod reason;
mod subset;
mod table;
#[cfg(test)]
mod tests;
mod working;

// The checks are all made of these.
use geometry::{
    Line, centre_that_is_the_mean, counts_squared, line_of_square, linear_line, lines_of_square, sums_in_all,
};
use ledger::{Ledger, first_and_spacing, is_multiple};
use subset::can_add_up;

pub use agreement::Agreement;
pub use answer::{checked_answer, is_of_kind};
pub use letters::checked_in_letters;
pub use reason::checked_reason;
pub use table::{checked_break, checked_recovery};
pub use working::{check_algebra, check_step};

use crate::model::{Bug, Error};

/// Why a reason is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    False,
    /// The checker could not follow it, or ran out of patience. It may be true, but is not to be shown.
    Unchecked,
}

/// A failed check is a bug, and never a verdict.
#[doc(hidden)]
impl From<Rejection> for Error {
    fn from(_: Rejection) -> Error {
        Bug::WrongReason.into()
    }
}

fn require(claim: bool) -> Result<(), Rejection> {
    if claim { Ok(()) } else { Err(Rejection::False) }
}

/// How many more cases a search may try.
struct Patience(u64);

impl Patience {
    /// Several times what the search for a reason may take.
    const FULL: Patience = Patience(10_000_000);

    fn try_one(&mut self) -> Result<(), Rejection> {
        self.0 = self.0.checked_sub(1).ok_or(Rejection::Unchecked)?;
        Ok(())
    }
}
