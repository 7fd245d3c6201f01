//! Restores a table with any numbers.

use super::{pose_to_restore, restore_tidily};
use crate::model::{Completion, Control, Error, Grid, Outcome, Restoration, Rules};

/// Fills the blanks with any numbers, or any whole numbers, so that all lines share one sum.
///
/// ```
/// use gridmend::{restore, Control, Rules};
/// let puzzle = "12 _ 27 / _ _ 6 / _ 18 _".parse()?;
/// let answer = restore(&puzzle, &Rules::new(), &Control::new())?.solved().expect("it has an answer");
/// assert_eq!(answer.grid(), &"12 24 27 / 36 21 6 / 15 18 30".parse()?);
/// assert!(answer.is_unique());
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the rules name a finite set of numbers or a bimagic square, which are for [`complete`](crate::complete), or a
/// square with many more lines than a magic one above order 20.
pub fn restore(grid: &Grid, rules: &Rules, control: &Control) -> Result<Outcome<Restoration>, Error> {
    let puzzle = pose_to_restore(grid, rules)?;
    Ok(restore_tidily(&puzzle, control)?.map(|mut answer| {
        let freedom = answer.freedom.take().expect("a restored answer says how free it is");
        Restoration { example: Completion::of(&puzzle, answer), freedom }
    }))
}
