//! Counts the completions of a grid, exactly or by estimate.

use crate::model::{Control, Error, Grid, Puzzle, Rules};
use crate::solve::{Count, Counting, Estimate, count_solutions, estimate_solutions};

/// Counts the completions of a grid.
///
/// ```
/// use gridmend::{count, Control, Count, Counting, Grid, Rules};
/// let classes = Counting::new().up_to_symmetry(true);
/// assert_eq!(count(&Grid::empty(4)?, &Rules::new(), &classes, &Control::new())?, Count::Exact(880));
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`](crate::complete), and if the shard does not exist.
pub fn count(grid: &Grid, rules: &Rules, counting: &Counting, control: &Control) -> Result<Count, Error> {
    count_solutions(&Puzzle::new(grid, rules)?, counting, control)
}

/// Estimates the number of completions, aiming at a margin of 0.5% in bounded work. It is `None` if stopped too soon
/// for an interval.
///
/// ```
/// use gridmend::{estimate, Control, Counting, Grid, Rules};
/// let guess = estimate(&Grid::empty(4)?, &Rules::new(), &Counting::new(), &Control::new())?.expect("not stopped");
/// assert!((guess.value / 7040.0 - 1.0).abs() < 0.05);
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`](crate::complete); also for a shard, for more than 169 blanks, for classes of squares whose
/// numbers repeat, and if completions exist but are too rare for any sample to meet one.
pub fn estimate(grid: &Grid, rules: &Rules, counting: &Counting, control: &Control) -> Result<Option<Estimate>, Error> {
    estimate_solutions(&Puzzle::new(grid, rules)?, counting, control)
}
