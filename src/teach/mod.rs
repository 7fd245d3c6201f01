//! Solves as a person would, a step at a time. The fast solvers first say where the steps must lead, and fill in
//! where a person would be stuck.

pub(crate) mod board;
mod cases;
mod combine;
pub(crate) mod ladder;
pub(crate) mod limit;
mod lines;
mod pairs;
pub(crate) mod step;

use board::Board;
use ladder::deduce;
use step::{Alternative, Argument, Deduction, Difficulty, Step};

use crate::{complete, restore, uniqueness, Control, Error, Grid, Outcome, Reason, ReasonKind, Rules, Uniqueness};

/// The steps that the exact search gets to tell a choice from a forced cell. Each failure halves them.
const PATIENCE: u64 = 100_000_000;
const LEAST_PATIENCE: u64 = 300_000;

/// The steps of a worked solution, each found when it is asked for. The first is a hint.
pub struct Steps<'a> {
    board: Board<'a>,
    control: &'a Control,
    /// Where the steps lead.
    outcome: Outcome<Grid>,
    is_unique: bool,
    patience: u64,
    has_ended: bool,
}

/// Works out a puzzle as a person would, the easiest deduction first. The steps lead to the answer of
/// [`complete`], or of [`restore`] if the rules allow [any numbers](crate::Numbers::any), or else to a contradiction.
///
/// ```
/// use gridmend::{steps, Control, Rules};
/// let (puzzle, rules, control) = ("2 _ _ / _ 5 1 / _ 3 _".parse()?, Rules::new(), Control::new());
/// let hint = steps(&puzzle, &rules, &control)?.next().expect("there are blanks");
/// assert_eq!(hint.placement(), Some((1, 0, &9.into())));
/// assert!(hint.to_string().ends_with("Row 2 has 5 and 1, so its blank is 15 − 5 − 1 = 9."));
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`] or [`restore`], and above order 30.
pub fn steps<'a>(grid: &Grid, rules: &'a Rules, control: &'a Control) -> Result<Steps<'a>, Error> {
    let board = Board::new(grid, rules)?;
    let outcome = solve(grid, rules, control)?;
    Ok(Steps { board, control, outcome, is_unique: false, patience: PATIENCE, has_ended: false })
}

pub(crate) fn solve(grid: &Grid, rules: &Rules, control: &Control) -> Result<Outcome<Grid>, Error> {
    Ok(if rules.takes_from_a_set() {
        complete(grid, rules, control)?.map(|answer| answer.grid().clone())
    } else {
        restore(grid, rules, control)?.map(|answer| answer.grid().clone())
    })
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = if self.has_ended { None } else { self.find() };
        self.has_ended = step.as_ref().is_none_or(Step::is_contradiction);
        step
    }
}

impl Steps<'_> {
    /// Where the steps lead. It turns to unfinished if the [`Control`] stops them on the way.
    pub fn outcome(&self) -> &Outcome<Grid> {
        &self.outcome
    }

    fn find(&mut self) -> Option<Step> {
        if self.control.has_stopped() {
            self.outcome = Outcome::Unfinished;
        }
        match self.outcome.clone() {
            Outcome::Solved(answer) => deduce(&mut self.board, Difficulty::Expert).or_else(|| {
                let deduction = self.read_off(&answer)?;
                Some(self.board.take(deduction, Difficulty::Expert))
            }),
            Outcome::Impossible(reason) if reason.needs_no_steps() => Some(self.give(reason)),
            Outcome::Impossible(_) => deduce(&mut self.board, Difficulty::Hard).or_else(|| self.refute()),
            Outcome::Unfinished => None,
        }
    }

    /// The solver's reason for the grid as it now stands, unless cases can be shown in place of its search.
    fn refute(&mut self) -> Option<Step> {
        let Ok(Outcome::Impossible(reason)) = solve(&self.board.grid, self.board.rules, self.control) else {
            self.outcome = Outcome::Unfinished;
            return None;
        };
        let cases = (reason.kind() == ReasonKind::Search).then(|| deduce(&mut self.board, Difficulty::Expert));
        cases.flatten().or_else(|| Some(self.give(reason)))
    }

    fn give(&mut self, reason: Reason) -> Step {
        let rung = match reason.kind() {
            _ if reason.needs_no_steps() => Difficulty::Easy,
            ReasonKind::Line => Difficulty::Medium,
            ReasonKind::Search => Difficulty::Expert,
            _ => Difficulty::Hard,
        };
        let step = self.board.take(Argument::Reason(reason).fails(), rung);
        Step { sum_source: step.sum_source.filter(|_| rung > Difficulty::Easy), ..step }
    }

    /// Fills a cell that no deduction reaches, and says whether that is a choice.
    fn read_off(&mut self, answer: &Grid) -> Option<Deduction> {
        let Board { grid, rules, .. } = &self.board;
        let easiest = |differs: &dyn Fn(usize) -> bool| {
            grid.blanks().filter(|&cell| differs(cell)).min_by_key(|&cell| self.board.openness(cell))
        };
        let mut cell = easiest(&|_| true)?;
        let argument = if !rules.takes_from_a_set() {
            // Combining lines finds every blank that is forced.
            Argument::Choice(Alternative::Endless)
        } else if self.is_unique {
            Argument::Search
        } else {
            match uniqueness(grid, answer, rules, &self.control.clone().most_steps(self.patience)) {
                Ok(Uniqueness::Unique) => Argument::Search,
                Ok(Uniqueness::Another(other)) => {
                    cell = easiest(&|cell| other.grid().cells[cell] != answer.cells[cell])?;
                    Argument::Choice(Alternative::Another(other.grid().cells[cell].clone()?))
                }
                _ => {
                    self.patience = LEAST_PATIENCE.max(self.patience / 2);
                    Argument::Choice(Alternative::Unknown)
                }
            }
        };
        self.is_unique = matches!(argument, Argument::Search);
        Some(argument.fills(cell, answer.cells[cell].clone()?))
    }
}
