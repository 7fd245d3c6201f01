//! A line: cells that add up to a total.

use super::{LineName, Number};

/// Evenly spaced cells, each counted `factor` times. Any cells are a list of runs, and a straight line of a square is
/// at most two.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub first: usize,
    pub distance: usize,
    pub length: usize,
    pub factor: i64,
}

impl Run {
    pub fn new(first: usize, distance: usize, length: usize) -> Run {
        Run { first, distance, length, factor: 1 }
    }

    pub fn single(cell: usize, factor: i64) -> Run {
        Run { first: cell, distance: 0, length: 1, factor }
    }

    fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |at| self.first + at * self.distance)
    }
}

/// What a line adds up to: a share of the common sum, plus a constant, plus multiples of other unknown totals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Total {
    pub share: Number,
    pub constant: Number,
    /// Each by its place among the figure's names of totals, ascending. No multiple is zero.
    pub others: Vec<(usize, Number)>,
}

impl Total {
    pub const SUM: Total = Total { share: Number::ONE, constant: Number::ZERO, others: Vec::new() };

    pub fn share(share: Number) -> Total {
        Total { share, ..Total::SUM }
    }

    pub fn constant(constant: Number) -> Total {
        Total { share: Number::ZERO, constant, others: Vec::new() }
    }

    /// Whether it is just a number, just the common sum, or just one other total.
    pub fn is_one_term(&self) -> bool {
        match &self.others[..] {
            [] => self.share.is_zero() || *self == Total::SUM,
            [(_, times)] => *times == Number::ONE && self.share.is_zero() && self.constant.is_zero(),
            _ => false,
        }
    }

    /// What it comes to where lines are added. It is `None` if that depends on an unknown.
    pub fn value(&self, sum: Option<&Number>) -> Option<Number> {
        let sum = sum.or(self.share.is_zero().then_some(&Number::ZERO))?;
        self.others.is_empty().then(|| &self.share * sum + &self.constant)
    }
}

/// A cell that is listed twice counts twice.
#[derive(Clone, Debug)]
pub struct Line {
    pub name: LineName,
    pub runs: Box<[Run]>,
    pub total: Total,
    /// If so the squares of its cells are added, and all such lines agree. Each is otherwise a copy of a whole line,
    /// and all are equally long.
    pub is_squared: bool,
}

impl Line {
    pub fn new(name: impl Into<LineName>, runs: impl Into<Box<[Run]>>, total: Total) -> Line {
        Line { name: name.into(), runs: runs.into(), total, is_squared: false }
    }

    pub fn of_cells(name: impl Into<LineName>, cells: impl IntoIterator<Item = usize>, total: Total) -> Line {
        Line::new(name, Vec::from_iter(cells.into_iter().map(|cell| Run::single(cell, 1))), total)
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.runs.iter().flat_map(|run| run.cells())
    }

    /// The cells with their factors.
    pub fn terms(&self) -> impl Iterator<Item = (usize, i64)> + Clone + '_ {
        self.runs.iter().flat_map(|run| run.cells().map(|cell| (cell, run.factor)))
    }

    pub fn length(&self) -> usize {
        self.runs.iter().map(|run| run.length).sum()
    }

    /// What it adds up to if every cell holds 1.
    pub fn weight(&self) -> i64 {
        self.runs.iter().map(|run| run.length as i64 * run.factor).sum()
    }

    /// Whether it has cells, and simply adds them.
    pub fn is_plain(&self) -> bool {
        !self.is_squared && !self.runs.is_empty() && self.runs.iter().all(|run| run.factor == 1)
    }

    /// Whether it is plain, and its total is known once the common sum is.
    pub fn is_simple(&self) -> bool {
        self.is_plain() && self.total.others.is_empty()
    }

    /// Whether it is plain, and adds up to the common sum itself.
    pub fn is_whole(&self) -> bool {
        self.is_plain() && self.total == Total::SUM
    }
}

/// A line of a figure, by its place in the figure's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(pub usize);
