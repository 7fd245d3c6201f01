//! Which unused numbers a line admits in its blanks, as far as a person sees at a glance.

use super::board::Board;
use crate::kernel::magic::puzzle::Line;
use crate::Number;

/// Nobody looks through more unused numbers than this for pairs.
const MOST_UNUSED: usize = 1000;

#[derive(Clone, Debug)]
pub struct Limit {
    pub line: Line,
    pub blanks: Vec<usize>,
    pub needed: Number,
    pub admitted: Admitted,
}

#[derive(Clone, Debug)]
pub enum Admitted {
    /// Every way to fill two blanks, the smaller number first.
    Pairs(Vec<[Number; 2]>),
    /// With more blanks: what is left for one when the others get the largest, or the smallest, numbers. An end that
    /// keeps no number out is `None`.
    Between(Option<Number>, Option<Number>),
}

impl Limit {
    pub fn admits(&self, number: &Number) -> bool {
        match &self.admitted {
            Admitted::Pairs(pairs) => pairs.iter().flatten().any(|own| own == number),
            Admitted::Between(low, high) => {
                low.as_ref().is_none_or(|low| low <= number) && high.as_ref().is_none_or(|high| number <= high)
            }
        }
    }

    /// About how much there is to read.
    pub fn effort(&self) -> usize {
        match &self.admitted {
            Admitted::Pairs(pairs) => 1 + pairs.len(),
            Admitted::Between(..) => 4,
        }
    }
}

/// The limits of all lines with several blanks, and the different unused numbers.
pub struct Limits {
    pub lines: Vec<Limit>,
    pub numbers: Vec<Number>,
}

impl Limits {
    /// `None` without a sum or without a set of numbers.
    pub fn of(board: &Board) -> Option<Limits> {
        let unused = board.unused.as_ref().filter(|unused| unused.len() <= MOST_UNUSED)?;
        let mut lines = Vec::new();
        for tally in board.tallies.iter().filter(|tally| tally.blanks.len() > 1 && tally.blanks[0] != tally.blanks[1]) {
            let needed = board.needed(tally)?;
            let admitted = admitted(&needed, tally.blanks.len() - 1, unused);
            lines.push(Limit { line: tally.line, blanks: tally.blanks.clone(), needed, admitted });
        }
        lines.sort_by_key(Limit::effort);
        let mut numbers = unused.clone();
        numbers.dedup();
        Some(Limits { lines, numbers })
    }

    pub fn through(&self, cell: usize) -> Vec<&Limit> {
        self.lines.iter().filter(|limit| limit.blanks.contains(&cell)).collect()
    }

    /// The numbers that all of `limits` admit.
    pub fn options<'a>(&'a self, limits: &'a [&Limit]) -> impl Iterator<Item = &'a Number> {
        self.numbers.iter().filter(|number| limits.iter().all(|limit| limit.admits(number)))
    }

    /// As few of the lines through `cell` as leave it the same options.
    pub fn needed_for(&self, cell: usize) -> Vec<Limit> {
        let limits = self.through(cell);
        let options = self.options(&limits).count();
        fewest(limits, |limits| self.options(limits).count() == options)
    }
}

/// Drops every limit that the others make needless, the longest first.
pub fn fewest(mut limits: Vec<&Limit>, suffice: impl Fn(&[&Limit]) -> bool) -> Vec<Limit> {
    for at in (0..limits.len()).rev() {
        let dropped = limits.remove(at);
        if !suffice(&limits) {
            limits.insert(at, dropped);
        }
    }
    limits.into_iter().cloned().collect()
}

fn admitted(needed: &Number, others: usize, unused: &[Number]) -> Admitted {
    if others > 1 {
        let low = needed - &unused.iter().rev().take(others).sum();
        let high = needed - &unused.iter().take(others).sum();
        return Admitted::Between(
            Some(low).filter(|low| unused.first() < Some(low)),
            Some(high).filter(|high| unused.last() > Some(high)),
        );
    }
    let pair = |(at, smaller): (usize, &Number)| {
        let larger = needed - smaller;
        unused[at + 1..].binary_search(&larger).is_ok().then(|| [smaller.clone(), larger])
    };
    let mut pairs: Vec<_> = unused.iter().enumerate().filter_map(pair).collect();
    pairs.dedup();
    Admitted::Pairs(pairs)
}
