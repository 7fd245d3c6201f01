//! Solves the square with some clues blanked, and turns a failure into clues of which one must change.

use super::Halt;
use crate::complete::encoding::finite_set;
use crate::linear::Combination;
use crate::reason::Cause;
use crate::rules::share;
use crate::{clash, complete, restore, Control, Error, Grid, Number, Outcome, Reason, Rules};

pub enum Attempt {
    Solved(Grid, Number),
    Conflict(Vec<usize>),
    /// Impossible, and no conflict came cheaply.
    Failed,
}

pub struct Solver<'a> {
    pub grid: &'a Grid,
    rules: &'a Rules,
    pub control: &'a Control,
    has_set: bool,
    /// The sum, if it is fixed whatever the clues are.
    sum: Option<Number>,
}

impl<'a> Solver<'a> {
    pub fn new(grid: &'a Grid, rules: &'a Rules, control: &'a Control) -> Result<Self, Error> {
        let has_set = rules.numbers.as_ref().is_none_or(|numbers| numbers.set().is_some());
        let set = has_set.then(|| finite_set(rules, grid.order())).transpose()?;
        let set_sum =
            set.filter(|set| set.size() == grid.cells.len()).map(|set| set.total() / &Number::whole(grid.order()));
        Ok(Solver { grid, rules, control, has_set, sum: rules.sum.clone().or(set_sum) })
    }

    /// The cells of each full line that misses a fixed sum.
    pub fn wrong_lines(&self) -> Vec<Vec<usize>> {
        let (grid, order) = (self.grid, self.grid.order());
        let full = self.rules.lines(order).into_iter().filter(|&line| grid.blanks_on(line).next().is_none());
        let wrong =
            full.filter(|&line| self.sum.as_ref().is_some_and(|sum| grid.clue_sum(line) != share(line, order) * sum));
        wrong.map(|line| line.cells(order).collect()).collect()
    }

    /// If `thorough`, a failure always gives a conflict.
    pub fn attempt(&self, freed: &[bool], thorough: bool) -> Result<Attempt, Halt> {
        let mut puzzle = self.grid.clone();
        puzzle.cells.iter_mut().zip(freed).filter(|at| *at.1).for_each(|at| *at.0 = None);
        let outcome = if self.has_set {
            complete(&puzzle, self.rules, self.control)
                .map(|end| end.map(|own| (own.grid().clone(), own.sum().clone())))
        } else {
            restore(&puzzle, self.rules, self.control).map(|end| end.map(|own| (own.grid().clone(), own.sum().clone())))
        };
        let reason = match outcome.map_err(Halt::Error)? {
            Outcome::Solved((grid, sum)) => return Ok(Attempt::Solved(grid, sum)),
            Outcome::Impossible(reason) => reason,
            Outcome::Unfinished => return Err(Halt::Stopped),
        };
        let mut cells = match self.clues_behind(&reason, &puzzle) {
            Some(cells) => cells,
            None if thorough || puzzle.clues().next().is_none() => {
                let found = clash(&puzzle, self.rules, &reason, self.control).map_err(Halt::Error)?;
                found.clues().clues().map(|(cell, _)| cell).collect()
            }
            None => return Ok(Attempt::Failed),
        };
        cells.sort_unstable();
        cells.dedup();
        if cells.is_empty() {
            return Err(Halt::Hopeless(reason));
        }
        Ok(Attempt::Conflict(cells))
    }

    /// The clues that a reason rests on, unless it also rests on which numbers all the others use up.
    fn clues_behind(&self, reason: &Reason, puzzle: &Grid) -> Option<Vec<usize>> {
        let empty = Grid::of(puzzle.order(), vec![None; puzzle.cells.len()], puzzle.notation);
        let weighed = |lines: &Combination| lines.blanks(&empty).into_iter().map(|(cell, _)| cell).collect::<Vec<_>>();
        let holding =
            |value: &Number| puzzle.clues().filter(|clue| clue.1 == value).map(|clue| clue.0).collect::<Vec<_>>();
        let mut cells = match &*reason.cause {
            Cause::Outside { .. } | Cause::Repeated { .. } | Cause::SetTotal { .. } => {
                return Some(reason.cells_at_fault())
            }
            Cause::Sums(sums) => sums.iter().flat_map(|sum| weighed(&sum.lines)).collect(),
            Cause::Unbalanced { lines, .. } => weighed(lines),
            Cause::Congruence { lines, .. } if !self.has_set => weighed(lines),
            Cause::Bound { lines, blanks, .. } if blanks.is_empty() => weighed(lines),
            Cause::Bound { lines, blanks, needed, .. } if blanks.len() == 1 => {
                [weighed(lines), holding(&(needed / &blanks[0].1))].concat()
            }
            Cause::NoFit { line, squared: false, needed, blanks: 1, .. } => {
                [weighed(&Combination::single(*line)), holding(needed)].concat()
            }
            Cause::Forced { cells, .. } => {
                cells.iter().flat_map(|cell| weighed(&cell.lines)).chain(holding(&cells[0].value)).collect()
            }
            _ => return None,
        };
        // A sum that the clues gave may rest on any of them.
        if self.sum.is_none() && reason.sum.is_some() {
            return (!self.has_set).then(|| puzzle.clues().map(|(cell, _)| cell).collect());
        }
        cells.retain(|&cell| puzzle.cells[cell].is_some());
        Some(cells)
    }
}
