//! A square to complete, in integers: its clues, the numbers left for its blanks, and the lines that must agree.

/// Marks a cell without a clue.
pub const BLANK: i64 = i64::MIN;

/// Cells that are added up. Rows, columns and cells count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
    /// Runs down and to the right from this column of the top row, wrapping round.
    Diagonal(usize),
    /// Runs down and to the left from this column of the top row, wrapping round.
    AntiDiagonal(usize),
    /// This cell and the one opposite it through the centre. The centre is opposite itself and so counts twice.
    Pair(usize),
}

impl Line {
    /// Rows, columns, then the main diagonal and the anti-diagonal.
    pub fn of_magic_square(order: usize) -> Vec<Line> {
        let straight = (0..order).map(Line::Row).chain((0..order).map(Line::Column));
        straight.chain([Line::Diagonal(0), Line::AntiDiagonal(order - 1)]).collect()
    }

    /// Indices into the cells, which are stored row by row.
    pub fn cells(self, order: usize) -> impl Iterator<Item = usize> + Clone {
        let length = if matches!(self, Line::Pair(_)) { 2 } else { order };
        (0..length).map(move |step| match self {
            Line::Row(row) => row * order + step,
            Line::Column(column) => step * order + column,
            Line::Diagonal(start) => step * order + (start + step) % order,
            Line::AntiDiagonal(start) => step * order + (start + order - step) % order,
            Line::Pair(cell) => [cell, order * order - 1 - cell][step],
        })
    }

    /// Lines of one family share no cell.
    pub fn family(self) -> usize {
        match self {
            Line::Row(_) => 0,
            Line::Column(_) => 1,
            Line::Diagonal(_) => 2,
            Line::AntiDiagonal(_) => 3,
            Line::Pair(_) => 4,
        }
    }
}

pub const FAMILIES: usize = 5;

/// Lines that must share one total.
#[derive(Clone, Debug)]
pub struct Demand {
    pub lines: Vec<Line>,
    /// `None` if any total will do.
    pub total: Option<i128>,
    /// Whether the squares of the cells are added, and not the cells.
    pub squared: bool,
}

/// Clues and pool lie in `0..=10¹⁵`, so that a line's sum fits an `i64` and the sum of its squares an `i128`.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub order: usize,
    pub cells: Vec<i64>,
    /// The numbers that no clue uses, ascending, with repeats. There are at least as many as blanks.
    pub pool: Vec<i64>,
    /// The first demand is the plain one, and its lines begin with the rows and the columns.
    pub demands: Vec<Demand>,
}

impl Puzzle {
    /// A normal magic square; `None` if a clue repeats or lies outside `1..=order²`.
    pub fn normal(order: usize, cells: Vec<i64>) -> Option<Puzzle> {
        let mut used = vec![false; cells.len()];
        for &clue in cells.iter().filter(|&&cell| cell != BLANK) {
            if std::mem::replace(used.get_mut(usize::try_from(clue - 1).ok()?)?, true) {
                return None;
            }
        }
        let pool = (1..).zip(used).filter(|&(_, used)| !used).map(|(number, _)| number).collect();
        let total = Some(order as i128 * (cells.len() as i128 + 1) / 2);
        let demands = vec![Demand { lines: Line::of_magic_square(order), total, squared: false }];
        Some(Puzzle { order, cells, pool, demands })
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == BLANK)
    }

    /// The square with `values` in its blanks, in reading order.
    pub fn filled(&self, values: &[i64]) -> Vec<i64> {
        let mut square = self.cells.clone();
        for (cell, &value) in self.blanks().zip(values) {
            square[cell] = value;
        }
        square
    }
}
