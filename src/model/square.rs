//! The kinds of square, each as a list of lines. Only `verify` states these lines again.

use serde::{Deserialize, Serialize};

use super::figure::{Cell, Figure, Line, LineName, Run, Total};
use super::number::Number;

/// Which lines of a square must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and both diagonals.
    Magic,
    /// Rows and columns only.
    SemiMagic,
    /// Also the diagonals that wrap round.
    Pandiagonal,
    /// Also, all pairs of cells opposite each other through the centre have one sum.
    Associative,
    /// Also, the rows, columns and both diagonals agree when every number is squared.
    Bimagic,
}

impl Kind {
    pub(crate) const ALL: [Kind; 5] =
        [Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative, Kind::Bimagic];
}

#[derive(Clone, Debug)]
pub struct Square {
    pub order: usize,
    /// As they were demanded. None at all means magic.
    pub kinds: Vec<Kind>,
}

impl Square {
    pub fn demands(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn has_diagonals(&self) -> bool {
        !self.demands(Kind::SemiMagic) || self.demands(Kind::Magic) || self.demands(Kind::Pandiagonal)
    }

    /// Whether it has only rows, columns and perhaps the two diagonals.
    pub fn is_plain(&self) -> bool {
        self.kinds.iter().all(|kind| matches!(kind, Kind::Magic | Kind::SemiMagic))
    }

    /// Whether the lines force the middle cell to be the mean of a line, and of any two opposite cells.
    pub fn has_mean_in_centre(&self) -> bool {
        self.order == 3 && self.has_diagonals() || self.order % 2 == 1 && self.demands(Kind::Associative)
    }

    pub fn figure(self) -> Figure {
        let order = self.order;
        let mut lines: Vec<Line> = self.main_lines().collect();
        if self.demands(Kind::Pandiagonal) {
            lines.extend((1..order).map(|start| self.diagonal(LineName::BrokenDiagonal(start), start)));
            lines.extend((0..order - 1).map(|start| self.anti_diagonal(LineName::BrokenAntiDiagonal(start), start)));
        }
        if self.demands(Kind::Associative) {
            lines.extend((0..(order * order).div_ceil(2)).map(|cell| self.pair(cell)));
        }
        if self.demands(Kind::Bimagic) {
            lines.extend(self.main_lines().map(|line| Line { total: Total::Squares, ..line }));
        }
        let row_starts = (0..=order).map(|row| row * order).collect();
        Figure { row_starts, lines, partitions: vec![0..order, order..2 * order], square: Some(self) }
    }

    /// The rows, the columns, and the two diagonals if they count. Every figure of a square begins with these.
    pub fn main_lines(&self) -> impl Iterator<Item = Line> {
        let order = self.order;
        let straight = move |name, first, distance| whole_line(name, [Run { first, distance, length: order }]);
        let rows = (0..order).map(move |row| straight(LineName::Row(row), row * order, 1));
        let columns = (0..order).map(move |column| straight(LineName::Column(column), column, order));
        let diagonals =
            [self.diagonal(LineName::MainDiagonal, 0), self.anti_diagonal(LineName::AntiDiagonal, order - 1)];
        rows.chain(columns).chain(self.has_diagonals().then_some(diagonals).into_iter().flatten())
    }

    /// Runs from this column of the top row to the right edge, and on from the left edge.
    fn diagonal(&self, name: LineName, start: usize) -> Line {
        let (order, distance) = (self.order, self.order + 1);
        let wrapped = Run { first: (order - start) * order, distance, length: start };
        whole_line(name, [Run { first: start, distance, length: order - start }, wrapped])
    }

    /// Runs from this column of the top row to the left edge, and on from the right edge.
    fn anti_diagonal(&self, name: LineName, start: usize) -> Line {
        let (order, distance) = (self.order, self.order - 1);
        let wrapped = Run { first: (start + 2) * order - 1, distance, length: order - 1 - start };
        whole_line(name, [Run { first: start, distance, length: start + 1 }, wrapped])
    }

    /// The pairs and the rows both hold every cell, so a pair has two cells' worth of the sum.
    fn pair(&self, cell: usize) -> Line {
        let order = self.order;
        let distance = order * order - 1 - 2 * cell;
        Line {
            name: if distance == 0 {
                LineName::Centre
            } else {
                LineName::Pair(Cell { row: cell / order, column: cell % order })
            },
            runs: [Run { first: cell, distance, length: 2 }].into(),
            total: Total::Share(Number::from(2) / Number::whole(order)),
        }
    }

    /// The rotations and reflections but the identity, each as the place to which it moves a cell. Every kind is
    /// closed under all of them.
    pub fn symmetries(&self) -> impl Iterator<Item = impl Fn(usize) -> usize> {
        let order = self.order;
        (1..if order > 1 { 8 } else { 1 }).map(move |code| {
            let [upside_down, mirrored, transposed] = [1, 2, 4].map(|bit| code & bit != 0);
            move |cell: usize| {
                let row = if upside_down { order - 1 - cell / order } else { cell / order };
                let column = if mirrored { order - 1 - cell % order } else { cell % order };
                if transposed {
                    column * order + row
                } else {
                    row * order + column
                }
            }
        })
    }
}

fn whole_line(name: LineName, runs: impl Into<Box<[Run]>>) -> Line {
    Line { name, runs: runs.into(), total: Total::Share(Number::ONE) }
}
