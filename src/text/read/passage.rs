//! The text of one grid, and what is said of how it was read.

use std::sync::Arc;

use super::lines::Line;
use crate::model::figure::Figure;
use crate::model::rules::Rules;

/// The rows of one grid, with any titles and padding that stand among them.
#[derive(Debug, Default)]
pub struct Passage {
    pub rows: Vec<Line>,
    /// Whether markup says where the grid ends, so that no row or column can have been left out.
    pub is_closed: bool,
    /// Text before it that is no part of any grid.
    pub asides: Vec<Line>,
    /// Those that a generated puzzle came with.
    pub rules: Option<Rules>,
    pub figure: Option<Arc<Figure>>,
}

impl Passage {
    pub fn closed(rows: Vec<Line>) -> Passage {
        Passage { rows, is_closed: true, ..Passage::default() }
    }
}

#[derive(Clone, Debug)]
pub enum Remark {
    /// Text that could have been cells.
    PassedOver(Line),
    MorePassedOver(usize),
    /// An empty row between two rows of the grid, by its line.
    EmptyRow(usize),
    EmptyColumns(usize),
    /// The first field of each row, and one of them.
    RowNames(String),
    Padded {
        rows: usize,
        columns: usize,
        order: usize,
    },
    FigurePadded,
    Flat {
        order: usize,
    },
    Triples {
        order: usize,
        clues: usize,
    },
    /// The order without the empty rows and columns, and the order as it was read.
    EmptyEdges {
        tight: usize,
        whole: usize,
    },
    DashIsZero,
    LetterRepeats(String, usize),
}

/// Keeps the remarks on a long preamble to a few.
pub fn passed_over(lines: impl IntoIterator<Item = Line>) -> Vec<Remark> {
    const MOST_NAMED: usize = 5;
    let mut lines = lines.into_iter();
    let mut remarks: Vec<Remark> = lines.by_ref().take(MOST_NAMED).map(Remark::PassedOver).collect();
    remarks.extend(Some(lines.count()).filter(|&more| more > 0).map(Remark::MorePassedOver));
    remarks
}
