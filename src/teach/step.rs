//! One step of a worked solution, as data. `write::steps` makes sentences of it and `write::json` fields.

use super::limit::Limit;
use crate::kernel::magic::puzzle::Line;
use crate::linear::Combination;
use crate::reason::Flaw;
use crate::{Grid, Number, Reason};

/// The rungs of the ladder of deductions. A puzzle's difficulty is the lowest rung that solves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Difficulty {
    /// A line with one blank
    #[default]
    Easy,
    /// The only pair that fits, a number with one place left, a 3×3's centre
    Medium,
    /// Comparing or combining lines
    Hard,
    /// Trying a case and meeting a contradiction
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

/// One step of a worked solution: it fills a cell, or ends in a contradiction. `Display` says it with its arithmetic,
/// on several lines if it tries cases.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) before: Grid,
    pub(crate) sum: Option<Number>,
    /// Present in the first step that knows the sum.
    pub(crate) sum_source: Option<SumSource>,
    pub(crate) deduction: Deduction,
    /// Why the cell cannot take the number deduced for it.
    pub(crate) flaw: Option<Flaw>,
    pub(crate) difficulty: Difficulty,
}

#[derive(Clone, Debug)]
pub(crate) enum SumSource {
    Given,
    /// Every number of the set is used.
    Set,
    FullLine(Line),
    Centre,
    Combination(Combination),
}

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub argument: Argument,
    /// `None` if the argument is a contradiction by itself.
    pub fills: Option<(usize, Number)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Argument {
    LastBlank(Line),
    WrongLine(Line),
    Centre,
    /// The centre is the mean of these opposite cells.
    Halfway([Number; 2]),
    /// No unused numbers complete the line.
    NoFit(Limit),
    /// At most one number suits these lines through the cell.
    OnlyNumber {
        cell: usize,
        limits: Vec<Limit>,
    },
    /// These lines keep the number out of all blanks but one, or out of all.
    OnlyPlace {
        number: Number,
        limits: Vec<Limit>,
    },
    /// The first line's only blank is one of the second line's two.
    Comparison([Line; 2]),
    /// Every blank cancels but one, which counts `times` times.
    Combination {
        lines: Combination,
        times: Number,
    },
    /// Of the `options` that the limits leave the cell, those tried fail.
    Cases {
        cell: usize,
        limits: Vec<Limit>,
        options: Vec<Number>,
        trials: Vec<Trial>,
    },
    /// The exact search has shown that there is just one solution.
    Search,
    Choice(Alternative),
    Reason(Reason),
}

/// The last of the steps is a contradiction.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub number: Number,
    pub steps: Vec<Step>,
}

/// What else a chosen cell could hold.
#[derive(Clone, Debug)]
pub(crate) enum Alternative {
    Endless,
    Another(Number),
    Unknown,
}

impl Argument {
    pub fn ends_in(self, fills: Option<(usize, Number)>) -> Deduction {
        Deduction { argument: self, fills }
    }

    pub fn fills(self, cell: usize, number: Number) -> Deduction {
        self.ends_in(Some((cell, number)))
    }

    pub fn fails(self) -> Deduction {
        self.ends_in(None)
    }
}

impl Step {
    /// The rung of the deduction; `None` for a choice.
    pub fn difficulty(&self) -> Option<Difficulty> {
        (!self.is_choice()).then_some(self.difficulty)
    }

    /// The row and column that the step fills, and the number; `None` for a contradiction.
    pub fn placement(&self) -> Option<(usize, usize, &Number)> {
        let (cell, number) = self.deduction.fills.as_ref().filter(|_| self.flaw.is_none())?;
        Some((cell / self.before.order(), cell % self.before.order(), number))
    }

    /// Whether the number was chosen and not deduced. Later steps hold for the solutions that share the choice.
    pub fn is_choice(&self) -> bool {
        matches!(self.deduction.argument, Argument::Choice(_))
    }

    /// Whether the step shows that the grid has no solution.
    pub fn is_contradiction(&self) -> bool {
        self.placement().is_none()
    }

    /// The grid once the step is taken.
    pub(crate) fn after(&self) -> Grid {
        let mut grid = self.before.clone();
        self.placement().into_iter().for_each(|(row, column, number)| grid.set(row, column, Some(number.clone())));
        grid
    }

    /// The lines that the argument uses.
    pub(crate) fn lines(&self) -> Vec<Line> {
        match &self.deduction.argument {
            Argument::LastBlank(line) | Argument::WrongLine(line) | Argument::NoFit(Limit { line, .. }) => vec![*line],
            Argument::OnlyNumber { limits, .. }
            | Argument::OnlyPlace { limits, .. }
            | Argument::Cases { limits, .. } => limits.iter().map(|limit| limit.line).collect(),
            Argument::Comparison(lines) => lines.to_vec(),
            Argument::Combination { lines, .. } => lines.lines().collect(),
            Argument::Reason(reason) => reason.lines_at_fault(),
            Argument::Centre | Argument::Halfway(_) | Argument::Search | Argument::Choice(_) => Vec::new(),
        }
    }
}
