//! A rectangle of cells on a spreadsheet.

use std::ops::Range;

/// A rectangle of cells on a spreadsheet. It parses from, and displays as, a range such as `B2:D4`.
///
/// ```
/// let area: gridmend::Area = "b2:$D$4".parse()?;
/// assert_eq!(area.to_string(), "B2:D4");
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The first row, counted from 0.
    pub(crate) top: u32,
    /// The first column, counted from 0.
    pub(crate) left: u32,
    /// The row after the last.
    pub(crate) bottom: u32,
    /// The column after the last.
    pub(crate) right: u32,
}

impl Area {
    pub(crate) fn new(rows: Range<usize>, columns: Range<usize>) -> Area {
        let narrow = |at: usize| u32::try_from(at).unwrap_or(u32::MAX);
        Area {
            top: narrow(rows.start),
            left: narrow(columns.start),
            bottom: narrow(rows.end),
            right: narrow(columns.end),
        }
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.top as usize..self.bottom as usize
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.left as usize..self.right as usize
    }

    pub(crate) fn contains(self, row: usize, column: usize) -> bool {
        self.rows().contains(&row) && self.columns().contains(&column)
    }

    /// The smallest area that holds both.
    pub(crate) fn joined(self, other: Area) -> Area {
        Area {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }
}
