//! How an attempt at a puzzle ends.

use super::Reason;

/// Solved, proved impossible, or stopped before either was known.
#[derive(Clone, Debug)]
#[must_use]
pub enum Outcome<T> {
    /// The answer, which has passed an independent check.
    Solved(T),
    /// There is no answer, and this is why.
    Impossible(Reason),
    /// The [`Control`](crate::Control) stopped the work. Nothing is known about the puzzle.
    Unfinished,
}

impl<T> Outcome<T> {
    pub(crate) fn as_solved(&self) -> Option<&T> {
        match self {
            Outcome::Solved(answer) => Some(answer),
            _ => None,
        }
    }

    /// The answer, if there is one.
    pub fn solved(self) -> Option<T> {
        match self {
            Outcome::Solved(answer) => Some(answer),
            _ => None,
        }
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Outcome::Solved(answer) => Outcome::Solved(convert(answer)),
            Outcome::Impossible(reason) => Outcome::Impossible(reason),
            Outcome::Unfinished => Outcome::Unfinished,
        }
    }

    /// The reason, if the puzzle is impossible.
    pub fn reason(&self) -> Option<&Reason> {
        match self {
            Outcome::Impossible(reason) => Some(reason),
            _ => None,
        }
    }
}
