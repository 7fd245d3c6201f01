//! Completion: encodes a puzzle for the kernel, runs the searches, and checks or explains what they find.

pub(crate) mod dispatch;
pub(crate) mod encoding;
pub(crate) mod list;
mod textbook;

use dispatch::{any_solution, dispatch};
use encoding::Encoded;

use crate::explain::simplest_cause;
use crate::kernel::meter::Stop;
use crate::verify::verified_sum;
use crate::{Control, Error, Grid, Number, Outcome, Rules};

/// A completed square.
#[derive(Clone, Debug)]
pub struct Completion {
    grid: Grid,
    sum: Number,
}

impl Completion {
    pub(crate) fn verified(encoded: &Encoded, values: &[i64]) -> Completion {
        let grid = encoded.decode(values);
        Completion { sum: verified_sum(encoded.grid, &grid, encoded.rules, Some(&encoded.set)), grid }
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

/// Fills the blanks from a set of numbers, each used once, or says why that cannot be done.
///
/// ```
/// use gridmend::{complete, Control, Rules};
/// let puzzle = "2 _ _ / _ 5 1 / _ 3 _".parse()?;
/// let square = complete(&puzzle, &Rules::new(), &Control::new())?.solved().expect("it has a completion");
/// assert_eq!(square.grid().to_string(), "2 7 6\n9 5 1\n4 3 8\n");
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the set is not finite, has fewer numbers than the grid has cells, or is beyond a limit.
pub fn complete(grid: &Grid, rules: &Rules, control: &Control) -> Result<Outcome<Completion>, Error> {
    let encoded = match Encoded::new(grid, rules)? {
        Ok(encoded) => encoded,
        Err(reason) => return Ok(Outcome::Impossible(reason)),
    };
    Ok(control.metered(|meter| match any_solution(&encoded.puzzle, control.seed, meter) {
        Ok(Some(values)) => Outcome::Solved(Completion::verified(&encoded, &values)),
        Ok(None) => Outcome::Impossible(encoded.reason(simplest_cause(&encoded, meter))),
        Err(_) => Outcome::Unfinished,
    }))
}

/// Whether a completion is the only one.
#[derive(Clone, Debug)]
pub enum Uniqueness {
    /// There is no other.
    Unique,
    /// Here is another.
    Another(Completion),
    /// The [`Control`] stopped the search first.
    Unfinished,
}

/// Looks for a completion of `grid` other than `known`.
///
/// ```
/// use gridmend::{uniqueness, Control, Rules, Uniqueness};
/// let (puzzle, answer) = ("2 _ _ / _ _ _ / _ _ _".parse()?, "2 7 6 / 9 5 1 / 4 3 8".parse()?);
/// assert!(matches!(uniqueness(&puzzle, &answer, &Rules::new(), &Control::new())?, Uniqueness::Another(_)));
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`].
pub fn uniqueness(grid: &Grid, known: &Grid, rules: &Rules, control: &Control) -> Result<Uniqueness, Error> {
    let Ok(encoded) = Encoded::new(grid, rules)? else { return Ok(Uniqueness::Unique) };
    let mut other = None;
    let mut keep_if_new = |values: &[i64]| {
        other = Some(Completion::verified(&encoded, values)).filter(|found| found.grid != *known);
        other.as_ref().map_or(Ok(()), |_| Err(Stop::Satisfied))
    };
    let end = control.metered(|meter| dispatch(&encoded.puzzle, control.seed, meter, &mut keep_if_new));
    Ok(other.map_or(if end.is_ok() { Uniqueness::Unique } else { Uniqueness::Unfinished }, Uniqueness::Another))
}

/// Whether the grid has a completion, with no reason sought; `None` if stopped first.
pub(crate) fn is_completable(grid: &Grid, rules: &Rules, control: &Control) -> Result<Option<bool>, Error> {
    let Ok(encoded) = Encoded::new(grid, rules)? else { return Ok(Some(false)) };
    Ok(control.metered(|meter| any_solution(&encoded.puzzle, control.seed, meter)).ok().map(|found| found.is_some()))
}
