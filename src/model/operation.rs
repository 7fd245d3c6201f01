//! Whether the cells of a line are added or multiplied.
//!
//! The rest of the crate says "sum" and "total" for either, and leaves the arithmetic to this file.

use std::borrow::Borrow;

use super::{Kind, Number};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operation {
    #[default]
    Add,
    /// No cell may be 0.
    Multiply,
}

impl Operation {
    /// The squares of a product agree if it does, and an inner square would need a root of it.
    pub fn allows(self, kind: Kind) -> bool {
        self == Operation::Add || !matches!(kind, Kind::Bimagic | Kind::Bordered)
    }

    /// The total of no numbers.
    pub fn neutral(self) -> Number {
        self.total::<Number>([])
    }

    pub fn total<T: Borrow<Number>>(self, numbers: impl IntoIterator<Item = T>) -> Number {
        match self {
            Operation::Add => numbers.into_iter().sum(),
            Operation::Multiply => numbers.into_iter().product(),
        }
    }

    /// What makes `total` together with `part`.
    pub fn without(self, total: &Number, part: &Number) -> Number {
        match self {
            Operation::Add => total - part,
            Operation::Multiply => total / part,
        }
    }

    /// The total of `number` counted so many `times`. For a product that is a small whole number.
    pub fn repeated(self, number: &Number, times: &Number) -> Number {
        match self {
            Operation::Add => number * times,
            Operation::Multiply => number.power(times.to_i64().expect("a factor counts a whole number of times")),
        }
    }

    /// The number that makes `total` if counted so many `times`. Of two roots it is the positive one.
    pub fn share(self, total: &Number, times: &Number) -> Option<Number> {
        match self {
            Operation::Add => Some(total / times),
            Operation::Multiply => total.root(times.to_i64()?),
        }
    }
}
