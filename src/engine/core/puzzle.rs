//! What the search is given: clues, the numbers left for the blanks, and equations between the cells.

use std::sync::Arc;

/// Marks a cell without a clue.
pub const BLANK: i64 = i64::MIN;

/// `Σ factor · cell = total`, or the same over the squares of the cells.
#[derive(Clone, Debug)]
pub struct Equation {
    /// Cells with their factors.
    pub terms: Vec<(usize, i64)>,
    pub total: i128,
    pub squared: bool,
}

impl Equation {
    /// What a cell that holds `number` adds to the left side.
    pub fn term(&self, factor: i64, number: i64) -> i128 {
        i128::from(factor) * i128::from(number) * if self.squared { i128::from(number) } else { 1 }
    }

    /// Whether it has cells, and each has the factor 1.
    pub fn is_a_plain_sum(&self) -> bool {
        !self.terms.is_empty() && self.terms.iter().all(|term| term.1 == 1)
    }

    pub fn holds(&self, values: &[i64]) -> bool {
        self.terms.iter().map(|&(cell, factor)| self.term(factor, values[cell])).sum::<i128>() == self.total
    }
}

/// Makes equations on demand. Those of a large square take a gigabyte, and the swap search never asks for them.
pub trait Equations: Send + Sync {
    fn each(&self) -> Box<dyn Iterator<Item = Equation> + '_>;
}

/// Rows, columns and perhaps the two diagonals, all with one known total. The fast paths for squares ask for this.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub order: usize,
    pub has_diagonals: bool,
    pub total: i64,
}

impl Square {
    /// The cells of a line. The rows come first, then the columns, the main diagonal and the anti-diagonal.
    pub fn line(self, index: usize) -> impl Iterator<Item = usize> {
        let order = self.order;
        let (first, distance) = match index.checked_sub(2 * order) {
            None if index < order => (index * order, 1),
            None => (index - order, order),
            Some(0) => (0, order + 1),
            Some(_) => (order - 1, order - 1),
        };
        (0..order).map(move |at| first + at * distance)
    }

    pub fn line_count(self) -> usize {
        2 * self.order + if self.has_diagonals { 2 } else { 0 }
    }
}

impl Equations for Square {
    fn each(&self) -> Box<dyn Iterator<Item = Equation> + '_> {
        Box::new((0..self.line_count()).map(|index| Equation {
            terms: self.line(index).map(|cell| (cell, 1)).collect(),
            total: self.total.into(),
            squared: false,
        }))
    }
}

/// Clues and pool lie in `0..=10¹⁵`, so that a line's sum fits an `i64` and the sum of its squares an `i128`.
#[derive(Clone)]
pub struct Puzzle {
    pub cells: Vec<i64>,
    /// The numbers that no clue uses, ascending, with repeats. There are at least as many as blanks.
    pub pool: Vec<i64>,
    pub equations: Arc<dyn Equations>,
    /// This is present if the equations say just this, and every number of the pool must be used.
    pub square: Option<Square>,
}

impl Puzzle {
    /// A normal magic square; `None` if a clue repeats or lies outside `1..=order²`.
    pub fn normal(order: usize, cells: Vec<i64>) -> Option<Puzzle> {
        let mut used = vec![false; cells.len()];
        for &clue in cells.iter().filter(|&&cell| cell != BLANK) {
            let is_used = used.get_mut(usize::try_from(clue - 1).ok()?)?;
            if std::mem::replace(is_used, true) {
                return None;
            }
        }
        let pool = (1..).zip(used).filter(|&(_, used)| !used).map(|(number, _)| number).collect();
        let square = Square { order, has_diagonals: true, total: order as i64 * (cells.len() as i64 + 1) / 2 };
        Some(Puzzle { cells, pool, equations: Arc::new(square), square: Some(square) })
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == BLANK)
    }

    /// The cells with `values` in the blanks, in reading order.
    pub fn filled(&self, values: &[i64]) -> Vec<i64> {
        let mut cells = self.cells.clone();
        for (cell, &value) in self.blanks().zip(values) {
            cells[cell] = value;
        }
        cells
    }
}
