//! Where the cells of a figure stand, in text and in a drawing.

use std::ops::Range;

use num_integer::Integer;

use super::Cell;

/// How far a point lies to the right, and how far down. No two cells are less than 1 apart.
pub type Point = [f64; 2];

#[derive(Clone, Debug)]
pub struct Layout {
    /// The first cell of each row, and then the number of cells.
    pub row_starts: Vec<usize>,
    /// It is `None` for a table, whose rows are equally long and stand flush.
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub tile: Tile,
    pub points: Vec<Point>,
    /// For text: how far to the right each cell stands. They start at 0, and have no common factor.
    pub indents: Vec<usize>,
    /// For text: each empty line, by the row below it.
    pub gaps: Vec<usize>,
}

/// How a cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Box,
    Circle,
    Hexagon,
}

impl Layout {
    pub fn table(rows: usize, columns: usize) -> Layout {
        Layout { row_starts: (0..=rows).map(|row| row * columns).collect(), picture: None }
    }

    pub fn cell_count(&self) -> usize {
        self.row_starts[self.row_count()]
    }

    pub fn row_count(&self) -> usize {
        self.row_starts.len() - 1
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone + '_ {
        self.row_starts.windows(2).map(|ends| ends[0]..ends[1])
    }

    pub fn place(&self, cell: usize) -> Cell {
        let row = self.row_starts.partition_point(|&start| start <= cell) - 1;
        Cell { row, column: cell - self.row_starts[row] }
    }

    pub fn cell_at(&self, Cell { row, column }: Cell) -> Option<usize> {
        self.rows().nth(row)?.nth(column)
    }

    pub fn tile(&self) -> Tile {
        self.picture.as_ref().map_or(Tile::Box, |picture| picture.tile)
    }

    pub fn point(&self, cell: usize) -> Point {
        let width = self.row_starts[1];
        self.picture.as_ref().map_or([(cell % width) as f64, (cell / width) as f64], |picture| picture.points[cell])
    }

    /// The picture as a spreadsheet has it: how many columns that takes, and the column of each cell.
    pub fn in_columns(&self) -> (usize, impl Fn(usize) -> usize + '_) {
        let mut distinct = self.picture.as_ref().map_or(Vec::new(), |picture| picture.indents.clone());
        distinct.sort_unstable();
        distinct.dedup();
        let width = distinct.len().max(self.row_starts[1]);
        let column = move |cell: usize| match &self.picture {
            Some(picture) => distinct.partition_point(|&indent| indent < picture.indents[cell]),
            None => cell % width,
        };
        (width, column)
    }

    /// The least difference in indent between neighbours in a row.
    pub fn pitch(&self) -> usize {
        let Some(picture) = &self.picture else { return 1 };
        let neighbours = self.rows().flat_map(|row| picture.indents[row].windows(2));
        neighbours.map(|pair| pair[1] - pair[0]).min().unwrap_or(1)
    }
}

/// The same proportions from 0, with no common factor.
pub fn in_lowest_terms(indents: &[usize]) -> Vec<usize> {
    let least = indents.iter().copied().min().unwrap_or(0);
    let common = indents.iter().fold(0, |common, indent| (indent - least).gcd(&common)).max(1);
    indents.iter().map(|indent| (indent - least) / common).collect()
}

pub fn distance([x, y]: Point, [other_x, other_y]: Point) -> f64 {
    ((x - other_x).powi(2) + (y - other_y).powi(2)).sqrt()
}

/// Scaled so that the nearest two are 1 apart.
pub fn spaced_out(points: &[Point]) -> Vec<Point> {
    let pairs = (0..points.len()).flat_map(|at| points[..at].iter().map(move |&other| distance(points[at], other)));
    let nearest = pairs.reduce(f64::min).unwrap_or(1.0);
    points.iter().map(|point| point.map(|coordinate| coordinate / nearest)).collect()
}
