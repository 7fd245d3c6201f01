//! Why a puzzle is impossible, as data. `write::wording` makes sentences of it and `write::json` fields.

use crate::kernel::magic::puzzle::Line;
use crate::linear::Combination;
use crate::number::Notation;
use crate::{Grid, Number, Rules};

/// Why a puzzle has no answer. `Display` says it in words that can be checked by hand.
///
/// ```
/// use gridmend::{complete, Control, ReasonKind, Rules};
/// let outcome = complete(&"1 2 _ / _ _ _ / _ _ _".parse()?, &Rules::new(), &Control::new())?;
/// let reason = outcome.reason().expect("no such square");
/// assert_eq!(reason.kind(), ReasonKind::Line);
/// assert_eq!(reason.to_string(), "row 1 needs 12 more to make 15, but the largest number left is 9");
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reason {
    pub(crate) cause: Box<Cause>,
    pub(crate) order: usize,
    pub(crate) notation: Notation,
    /// The sum that the argument takes every line to have.
    pub(crate) sum: Option<Number>,
    /// The lines of the rules, in the order in which weights are listed.
    pub(crate) lines: Vec<Line>,
}

/// The sort of argument that a [`Reason`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// A clue repeats or is not one of the numbers.
    Clue,
    /// One line cannot reach the sum.
    Line,
    /// Several lines together need more, or less, than the unused numbers give.
    Weights,
    /// The sum is forced to a value that it cannot have.
    Sum,
    /// A cell is forced to a value that it cannot have.
    Forced,
    /// Remainders, such as odd and even, do not work out.
    Residues,
    /// Every case was tried.
    Search,
    /// The table is no scrambled addition table.
    Table,
}

/// Cells are indices in reading order.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// `set` names the numbers allowed.
    Outside {
        cell: usize,
        value: Number,
        set: String,
    },
    Repeated {
        cells: Vec<usize>,
        value: Number,
    },
    /// All numbers must be used, and their total over the rows is not the sum asked for, or is no sum of a line.
    SetTotal {
        total: Number,
        forced: Number,
    },
    /// The weighted lines need more of their blanks than the unused numbers can give.
    Bound {
        lines: Combination,
        needed: Number,
        most: Number,
        blanks: Vec<(usize, Number)>,
    },
    /// No unused numbers in the blanks of a line (or their squares) make what it needs.
    NoFit {
        line: Line,
        squared: bool,
        total: Number,
        needed: Number,
        blanks: usize,
    },
    /// The sum is forced to differ from the one asked for, from another forced one, or from every whole number.
    Sums(Vec<ForcedSum>),
    /// The blanks cancel, and so does the sum, but the clues leave `excess`.
    Unbalanced {
        lines: Combination,
        excess: Number,
    },
    Forced {
        cells: Vec<ForcedCell>,
        flaw: Flaw,
    },
    /// Two cells are forced to be equal.
    Equal {
        lines: Combination,
        cells: [usize; 2],
    },
    /// The weighted blanks always leave the remainder `reachable`, but the lines need `needed`.
    Congruence {
        lines: Combination,
        modulus: Number,
        needed: Number,
        reachable: Number,
    },
    /// The unused numbers but the `scarce` ones all leave the remainder `common`. Each line in `owed` needs a scarce
    /// one; `crowded` says that they share no cell and outnumber the scarce ones.
    Scarce {
        modulus: Number,
        common: Number,
        scarce: Vec<Number>,
        owed: Vec<Line>,
        crowded: bool,
    },
    Search {
        cases: u64,
    },
    Table(Break),
}

#[derive(Clone, Debug)]
pub(crate) struct ForcedSum {
    pub lines: Combination,
    pub value: Number,
}

/// In `lines` every blank cancels but `cell`, which counts `times` times.
#[derive(Clone, Debug)]
pub(crate) struct ForcedCell {
    pub lines: Combination,
    pub cell: usize,
    pub times: Number,
    pub value: Number,
}

#[derive(Clone, Debug)]
pub(crate) enum Flaw {
    Outside(String),
    /// The number is a clue, in this cell.
    Taken(usize),
    /// More cells are forced to the number than it has copies left.
    Shared,
}

/// Where a table stops being a scrambled addition table.
#[derive(Clone, Debug)]
pub(crate) enum Break {
    Cell {
        cell: usize,
        found: String,
        expected: String,
    },
    Repeat {
        cells: [usize; 2],
        label: String,
    },
    Labels {
        found: usize,
    },
    /// `labels` labels occur `times` times each.
    Frequency {
        times: usize,
        labels: usize,
    },
    /// Two cells must hold the same sum but have different labels.
    Mismatch {
        cells: [usize; 2],
        labels: [String; 2],
    },
    /// The line through a label that occurs once has two labels that occur equally often.
    Ranks {
        line: Line,
    },
}

impl Reason {
    pub(crate) fn new(cause: Cause, grid: &Grid, rules: &Rules, sum: Option<Number>) -> Reason {
        let (order, notation) = (grid.order(), rules.notation_for(grid));
        Reason { cause: Box::new(cause), order, notation, sum, lines: rules.lines(order) }
    }

    /// The sort of argument.
    pub fn kind(&self) -> ReasonKind {
        match &*self.cause {
            Cause::Outside { .. } | Cause::Repeated { .. } => ReasonKind::Clue,
            Cause::Bound { lines, .. } if lines.size() > 1 => ReasonKind::Weights,
            Cause::Bound { .. } | Cause::NoFit { .. } => ReasonKind::Line,
            Cause::SetTotal { .. } | Cause::Sums(_) | Cause::Unbalanced { .. } => ReasonKind::Sum,
            Cause::Forced { .. } | Cause::Equal { .. } => ReasonKind::Forced,
            Cause::Congruence { .. } | Cause::Scarce { .. } => ReasonKind::Residues,
            Cause::Search { .. } => ReasonKind::Search,
            Cause::Table(_) => ReasonKind::Table,
        }
    }

    /// Whether the clues or the set are wrong before any line is added up.
    pub(crate) fn needs_no_steps(&self) -> bool {
        matches!(*self.cause, Cause::Outside { .. } | Cause::Repeated { .. } | Cause::SetTotal { .. })
    }

    /// The lines that the argument uses.
    pub(crate) fn lines_at_fault(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = match &*self.cause {
            Cause::Bound { lines, .. }
            | Cause::Unbalanced { lines, .. }
            | Cause::Equal { lines, .. }
            | Cause::Congruence { lines, .. } => lines.lines().collect(),
            Cause::NoFit { line, .. } | Cause::Table(Break::Ranks { line }) => vec![*line],
            Cause::Sums(sums) => sums.iter().flat_map(|sum| sum.lines.lines()).collect(),
            Cause::Forced { cells, .. } => cells.iter().flat_map(|cell| cell.lines.lines()).collect(),
            Cause::Scarce { owed, .. } => owed.clone(),
            _ => Vec::new(),
        };
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The cells that the argument names.
    pub(crate) fn cells_at_fault(&self) -> Vec<usize> {
        match &*self.cause {
            Cause::Outside { cell, .. } | Cause::Table(Break::Cell { cell, .. }) => vec![*cell],
            Cause::Repeated { cells, .. } => cells.clone(),
            Cause::Forced { cells, flaw } => {
                let clue = if let Flaw::Taken(clue) = flaw { Some(*clue) } else { None };
                cells.iter().map(|forced| forced.cell).chain(clue).collect()
            }
            Cause::Equal { cells, .. } | Cause::Table(Break::Repeat { cells, .. } | Break::Mismatch { cells, .. }) => {
                cells.to_vec()
            }
            _ => Vec::new(),
        }
    }
}
