//! The lines of one grid, and what is said of how they were read.

use super::told::{Stated, Told};
use super::{frame::totals::Sides, lines::Line};
use crate::model::Remark;

/// The rows of one grid, with any titles and padding that stand among them.
#[derive(Debug, Default)]
pub struct Passage {
    pub rows: Vec<Line>,
    pub edges: Edges,
    /// The margins that its source shows to hold totals.
    pub totals: Option<Sides>,
    /// Text beside it that is no part of any grid.
    pub notes: Vec<Line>,
    /// The lines that state its rules.
    pub told: Vec<Told>,
    /// The rules of gridmend's own JSON, if it is that.
    pub record: Option<Stated>,
}

/// What the source of a passage says about the edges of its grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edges {
    /// Nothing. Text from a spreadsheet may have padding, or lack the empty rows and columns at its end.
    #[default]
    Open,
    /// Markup says where the rows end, so none can have been left out.
    Closed,
    /// The rows are those of a sheet, which is empty all round. They lack its `left` first columns.
    Sheet { left: usize },
    /// Borders or a range give the very cells, so no empty row or column is padding.
    Exact,
}

impl Passage {
    pub fn closed(rows: Vec<Line>) -> Passage {
        Passage { rows, edges: Edges::Closed, ..Passage::default() }
    }
}

/// Keeps the remarks on a long preamble to a few.
pub fn passed_over(lines: impl IntoIterator<Item = Line>) -> Vec<Remark> {
    const MOST_NAMED: usize = 5;
    let mut lines = lines.into_iter();
    let named = lines.by_ref().take(MOST_NAMED);
    let mut remarks =
        Vec::from_iter(named.map(|line| Remark::PassedOver { line: line.number, text: line.as_a_title() }));
    if let more @ 1.. = lines.count() {
        remarks.push(Remark::MorePassedOver(more));
    }
    remarks
}
