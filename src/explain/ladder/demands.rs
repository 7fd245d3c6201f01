//! Which unused numbers a line admits in its blanks, as far as a person sees at a glance.

use super::board::Board;
use crate::model::{Admitted, Demand, Number, Operation};

/// Nobody looks through more unused numbers than this for pairs.
const MOST_UNUSED: usize = 1000;

impl Demand {
    pub(super) fn admits(&self, number: &Number) -> bool {
        match &self.admitted {
            Admitted::Pairs(pairs) => pairs.iter().flatten().any(|in_a_pair| in_a_pair == number),
            Admitted::Divisors => (&self.needed / number).is_integer(),
            Admitted::Between(low, high) => {
                low.as_ref().is_none_or(|low| low <= number) && high.as_ref().is_none_or(|high| number <= high)
            }
        }
    }

    /// About how much there is to read.
    pub(super) fn effort(&self) -> usize {
        match &self.admitted {
            Admitted::Pairs(pairs) => 1 + pairs.len(),
            Admitted::Between(..) | Admitted::Divisors => 4,
        }
    }
}

/// The demands of all lines with several blanks, and the different unused numbers.
pub struct Demands {
    pub lines: Vec<Demand>,
    pub numbers: Vec<Number>,
}

impl Demands {
    /// `None` without a set of numbers, or if no total is known.
    pub fn of(board: &Board) -> Option<Demands> {
        let unused = board.unused.as_ref().filter(|unused| unused.len() <= MOST_UNUSED)?;
        let mut lines = Vec::new();
        for line in board.lines.iter().filter(|line| line.blanks.len() > 1 && line.blanks[0] != line.blanks[1]) {
            let Some(needed) = board.needed(line) else { continue };
            let admitted = match (line.blanks.len(), board.operation()) {
                (2, operation) => pairs(&needed, operation, unused),
                (blanks, Operation::Add) => between(&needed, blanks - 1, unused),
                (_, Operation::Multiply) if unused.iter().all(Number::is_integer) => Admitted::Divisors,
                (_, Operation::Multiply) => continue,
            };
            lines.push(Demand { line: line.line, blanks: line.blanks.clone(), needed, admitted });
        }
        lines.sort_by_key(Demand::effort);
        let mut numbers = unused.clone();
        numbers.dedup();
        (board.sum.is_some() || !lines.is_empty()).then_some(Demands { lines, numbers })
    }

    pub fn through(&self, cell: usize) -> Vec<&Demand> {
        self.lines.iter().filter(|demand| demand.blanks.contains(&cell)).collect()
    }

    /// The numbers that all of `demands` admit.
    pub fn options<'a>(&'a self, demands: &'a [&Demand]) -> impl Iterator<Item = &'a Number> {
        self.numbers.iter().filter(|number| demands.iter().all(|demand| demand.admits(number)))
    }

    /// As few of the lines through `cell` as leave it the same options.
    pub fn needed_for(&self, cell: usize) -> Vec<Demand> {
        let demands = self.through(cell);
        let options = self.options(&demands).count();
        fewest(demands, |demands| self.options(demands).count() == options)
    }
}

/// Drops every demand that the others make needless, the longest first.
pub fn fewest(mut demands: Vec<&Demand>, suffice: impl Fn(&[&Demand]) -> bool) -> Vec<Demand> {
    for at in (0..demands.len()).rev() {
        let dropped = demands.remove(at);
        if !suffice(&demands) {
            demands.insert(at, dropped);
        }
    }
    demands.into_iter().cloned().collect()
}

fn between(needed: &Number, others: usize, unused: &[Number]) -> Admitted {
    let low = needed - unused.iter().rev().take(others).sum::<Number>();
    let high = needed - unused.iter().take(others).sum::<Number>();
    Admitted::Between(
        Some(low).filter(|low| unused.first() < Some(low)),
        Some(high).filter(|high| unused.last() > Some(high)),
    )
}

fn pairs(needed: &Number, operation: Operation, unused: &[Number]) -> Admitted {
    let pair = |(at, smaller): (usize, &Number)| {
        let larger = operation.without(needed, smaller);
        unused[at + 1..].binary_search(&larger).is_ok().then(|| [smaller.clone(), larger])
    };
    let mut pairs: Vec<_> = unused.iter().enumerate().filter_map(pair).collect();
    pairs.dedup();
    Admitted::Pairs(pairs)
}
