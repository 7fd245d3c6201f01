//! Recovers an addition table.

use crate::model::{Outcome, Recovery, Table};
use crate::solve::recover_table;

/// Recovers the smallest table, read row by row, that `table` can have been before it was relabelled. This takes
/// linear time and is never [`Outcome::Unfinished`].
///
/// ```
/// let recovery = gridmend::unscramble(&"b c a / d a b / e b d".parse()?).solved().expect("an addition table");
/// assert_eq!(recovery.grid().to_string(), "4 2 3\n5 3 4\n6 4 5\n");
/// assert_eq!(recovery.relabelling().next(), Some((2, "c")));
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Panics
/// If the result fails its re-check, which is a bug in gridmend.
pub fn unscramble(table: &Table) -> Outcome<Recovery> {
    recover_table(table).expect("a result passes its re-check")
}
