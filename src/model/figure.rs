//! The shape of a puzzle: where its cells stand, and which of them are added up to what.

use std::ops::{Index, Range};

use super::number::Number;
use super::square::Square;

/// The place of a cell. Rows and columns count from 0, but `Display` and JSON count from 1, as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

/// Which line is meant. Rows and columns count from 0. `Display` names it as the reasons do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LineName {
    /// This row.
    Row(usize),
    /// This column.
    Column(usize),
    /// From the top left corner to the bottom right.
    MainDiagonal,
    /// Down and to the right from this column of the top row, wrapping round.
    BrokenDiagonal(usize),
    /// Down and to the left from this column of the top row, wrapping round.
    BrokenAntiDiagonal(usize),
    /// From the top right corner to the bottom left.
    AntiDiagonal,
    /// This cell and the one opposite it through the centre.
    Pair(Cell),
    /// The centre, which is its own opposite and so counts twice.
    Centre,
}

/// Evenly spaced cells. Any list of cells is a list of runs, and a line of a square is at most two.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub first: usize,
    pub distance: usize,
    pub length: usize,
}

/// What a line adds up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Total {
    /// This positive multiple of the common sum.
    Share(Number),
    /// The squares of its cells are added, and all such lines agree. Each has the name and the cells of a line whose
    /// share is 1, and all are equally long.
    Squares,
}

/// A list of cells with a total. A cell that is listed twice counts twice.
#[derive(Clone, Debug)]
pub struct Line {
    pub name: LineName,
    pub runs: Box<[Run]>,
    pub total: Total,
}

impl Line {
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.runs.iter().flat_map(|&Run { first, distance, length }| (0..length).map(move |at| first + at * distance))
    }

    pub fn length(&self) -> usize {
        self.runs.iter().map(|run| run.length).sum()
    }

    /// # Panics
    /// For a line of squares.
    pub fn share(&self) -> &Number {
        match &self.total {
            Total::Share(share) => share,
            Total::Squares => panic!("a line of squares has no share of the sum"),
        }
    }

    /// Whether it adds up to the common sum itself.
    pub fn is_whole(&self) -> bool {
        self.total == Total::Share(Number::ONE)
    }
}

/// A line of a figure, by its place in the figure's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(pub usize);

#[derive(Clone, Debug)]
pub struct Figure {
    /// The first cell of each row of the picture, and then the number of cells.
    pub row_starts: Vec<usize>,
    /// In the order in which JSON lists weights. The first is whole, and those of squares come last.
    pub lines: Vec<Line>,
    /// Whole lines that hold each cell once between them, as the rows of a square do, and its columns.
    pub partitions: Vec<Range<usize>>,
    /// Present if the lines are those of this square, which allows the fast paths for squares.
    pub square: Option<Square>,
}

impl Figure {
    pub fn place(&self, cell: usize) -> Cell {
        let row = self.row_starts.partition_point(|&start| start <= cell) - 1;
        Cell { row, column: cell - self.row_starts[row] }
    }

    /// The lines that add up plain numbers, and not their squares.
    pub fn linear_lines(&self) -> impl ExactSizeIterator<Item = LineId> + Clone {
        (0..self.lines.partition_point(|line| line.total != Total::Squares)).map(LineId)
    }

    pub fn lines_of_squares(&self) -> impl ExactSizeIterator<Item = LineId> {
        (self.linear_lines().len()..self.lines.len()).map(LineId)
    }

    /// The lines in runs that each share one total.
    pub fn groups(&self) -> Vec<Vec<LineId>> {
        let all: Vec<LineId> = (0..self.lines.len()).map(LineId).collect();
        all.chunk_by(|&a, &b| self[a].total == self[b].total).map(<[LineId]>::to_vec).collect()
    }

    /// How many times the common sum all the cells add up to, if a partition tells.
    pub fn sums_in_all(&self) -> Option<usize> {
        self.partitions.first().map(Range::len)
    }

    pub fn partition_of(&self, line: LineId) -> Option<usize> {
        self.partitions.iter().position(|partition| partition.contains(&line.0))
    }

    /// The middle cell of a square of odd order.
    pub fn centre(&self) -> Option<usize> {
        self.square.as_ref().filter(|square| square.order % 2 == 1).map(|square| square.order * square.order / 2)
    }

    pub fn cells_on<'a>(&'a self, lines: impl IntoIterator<Item = LineId> + 'a) -> impl Iterator<Item = usize> + 'a {
        lines.into_iter().flat_map(|line| self[line].cells())
    }
}

impl Index<LineId> for Figure {
    type Output = Line;

    fn index(&self, line: LineId) -> &Line {
        &self.lines[line.0]
    }
}
