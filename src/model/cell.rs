//! The place of one cell.

/// The place of a cell. Rows and columns count from 0, but `Display` and JSON count from 1, as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from the top.
    pub row: usize,
    /// The column, counted from the left. In a [`Figure`](crate::Figure), only the cells of the same row are counted.
    pub column: usize,
}
