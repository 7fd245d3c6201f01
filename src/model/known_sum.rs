//! The common sum, and how it is known.

use super::{Combination, LineId, Number};

#[derive(Clone, Debug)]
pub struct KnownSum {
    pub value: Number,
    pub source: SumSource,
}

#[derive(Clone, Debug)]
pub enum SumSource {
    Given,
    /// No line has a share of it. It is taken as 0, so that every total that can be known is.
    Unused,
    /// Every number of the set is used.
    Set,
    FullLine(LineId),
    /// The middle cell of a square is the mean of a line.
    Centre,
    /// Every blank cancels in these lines.
    Combination(Combination),
}

impl KnownSum {
    /// The value, unless it only stands in.
    pub fn to_show(&self) -> Option<&Number> {
        (!matches!(self.source, SumSource::Unused)).then_some(&self.value)
    }
}
