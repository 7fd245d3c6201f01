//! The ways in which a piece of the search can end, each with a type of its own.
//!
//! Only [`NoSolution`] says anything about the puzzle. What cannot happen has no type: it is an assertion.

/// It is proved that the case has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSolution;

/// A number outgrew its integer, so that the work must be done in a slower way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

/// Why a search returned before it had seen every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Whoever receives the solutions has enough.
    Satisfied,
    /// The steps that the meter granted are spent.
    OverBudget,
    /// The caller asked to stop.
    Interrupted,
}

/// The end of metered reasoning. `?` passes a [`Stop`] on, and leaves the caller to deal with [`NoSolution`].
pub type Deduced<T> = Result<Result<T, NoSolution>, Stop>;

/// Receives a solution, as the values of the puzzle's blanks in reading order.
pub type Visit<'a> = &'a mut dyn FnMut(&[i64]) -> Result<(), Stop>;

/// The first solution that `search` visits. It must return `Ok` only when it has visited them all.
pub fn first_of(search: impl FnOnce(Visit) -> Result<(), Stop>) -> Deduced<Vec<i64>> {
    let mut found = Err(NoSolution);
    let end = search(&mut |values| {
        found = Ok(values.to_vec());
        Err(Stop::Satisfied)
    });
    match end {
        Ok(()) | Err(Stop::Satisfied) => Ok(found),
        Err(stop) => Err(stop),
    }
}
