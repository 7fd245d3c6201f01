//! A square of numbers and blanks.

use crate::kernel::magic::puzzle::Line;
use crate::number::Notation;
use crate::{limits, Error, Number};

/// A square of numbers, some of which may be blank. Rows and columns count from 0.
///
/// Parsing takes every form that [`Reader`](crate::Reader) does, and `Display` writes aligned columns.
///
/// ```
/// let grid: gridmend::Grid = "2 _ _ / _ 5 1 / _ 3 _".parse()?;
/// assert_eq!(grid.get(1, 2), Some(&1.into()));
/// assert_eq!(grid.to_string(), "2 _ _\n_ 5 1\n_ 3 _\n");
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    order: usize,
    pub(crate) cells: Vec<Option<Number>>,
    pub(crate) notation: Notation,
}

/// Grids are equal when their cells are, however these were written.
impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        self.cells == other.cells
    }
}

impl Eq for Grid {}

impl Grid {
    /// A grid of blanks.
    ///
    /// # Errors
    /// If the order is 0 or above 5,000.
    pub fn empty(order: usize) -> Result<Grid, Error> {
        match order {
            0 => Err(Error::new("a grid has at least one row")),
            1..=limits::ORDER => Ok(Grid::of(order, vec![None; order * order], Notation::Fraction)),
            _ => Err(Error::order_too_large(order)),
        }
    }

    pub(crate) fn of(order: usize, cells: Vec<Option<Number>>, notation: Notation) -> Grid {
        debug_assert_eq!(cells.len(), order * order);
        Grid { order, cells, notation }
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The number in a cell; `None` for a blank.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<&Number> {
        self.cells[row * self.order..][..self.order][column].as_ref()
    }

    /// Fills a cell, or blanks it with `None`.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    pub fn set(&mut self, row: usize, column: usize, value: Option<Number>) {
        self.cells[row * self.order..][..self.order][column] = value;
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Number>]> {
        self.cells.chunks(self.order)
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none())
    }

    pub(crate) fn clues(&self) -> impl Iterator<Item = (usize, &Number)> + Clone {
        self.cells.iter().enumerate().filter_map(|(cell, value)| Some((cell, value.as_ref()?)))
    }

    pub(crate) fn clues_on(&self, line: Line) -> impl Iterator<Item = &Number> {
        line.cells(self.order).filter_map(|cell| self.cells[cell].as_ref())
    }

    pub(crate) fn blanks_on(&self, line: Line) -> impl Iterator<Item = usize> + '_ {
        line.cells(self.order).filter(|&cell| self.cells[cell].is_none())
    }

    pub(crate) fn clue_sum(&self, line: Line) -> Number {
        self.clues_on(line).sum()
    }
}
