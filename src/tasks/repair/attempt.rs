//! Solves the puzzle with some clues blanked, and turns a failure into clues of which one must change.

use super::Change;
use super::search::{Attempt, Clues, Halt};
use crate::explain::clashing_clues;
use crate::model::{Answer, Cause, Combination, Control, Error, Filling, Number, Outcome, Puzzle, Reason, Refutation};
use crate::tasks::decide;

pub struct Solver<'a> {
    pub puzzle: &'a Puzzle,
    pub control: &'a Control,
    /// The sum, if it is fixed whatever the clues are.
    sum: Option<Number>,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &'a Control) -> Result<Self, Error> {
        if puzzle.set().is_some() {
            puzzle.usable_set()?;
        }
        Ok(Solver { puzzle, control, sum: puzzle.fixed_sum().map(|sum| sum.value) })
    }

    /// The cells of each full line that misses a fixed total.
    pub fn wrong_lines(&self) -> Vec<Vec<usize>> {
        let puzzle = self.puzzle;
        let is_wrong = |&line: &_| puzzle.figure[line].length() > 0 && puzzle.misses(line, self.sum.as_ref());
        puzzle.figure.linear_lines().filter(is_wrong).map(|line| puzzle.figure[line].cells().collect()).collect()
    }

    pub fn changes_in<'b>(&'b self, answer: &'b Answer) -> impl Iterator<Item = Change> + 'b {
        self.puzzle.cells.clues().filter_map(|(cell, clue)| {
            let to = answer.cells[cell].clone().filter(|number| number != clue)?;
            Some(Change { cell, from: clue.clone(), to })
        })
    }

    /// The clues that a reason rests on, unless it also rests on which numbers all the others use up.
    fn clues_behind(&self, reason: &Reason) -> Option<Vec<usize>> {
        let Refutation { puzzle, sum, cause } = reason.refutation()?;
        let (empty, has_set) = (puzzle.with_cells(Filling::blank(puzzle.cells.len())), puzzle.set().is_some());
        let weighed = |lines: &Combination| lines.blanks(&empty).into_iter().map(|(cell, _)| cell).collect::<Vec<_>>();
        let holding =
            |value: &Number| puzzle.cells.clues().filter(|clue| clue.1 == value).map(|clue| clue.0).collect::<Vec<_>>();
        let mut cells = match cause {
            _ if cause.needs_no_lines() => return Some(reason.cells_at_fault()),
            Cause::Sums(sums) => sums.iter().flat_map(|sum| weighed(&sum.lines)).collect(),
            Cause::Unbalanced { lines, .. } | Cause::Root { lines, .. } | Cause::Signs { lines, .. } => weighed(lines),
            Cause::Congruence { lines, .. } if !has_set => weighed(lines),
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
            _ if !has_set => puzzle.cells.cells_with_clues().collect(),
            _ => return None,
        };
        // A sum that the clues gave may rest on any of them.
        if self.sum.is_none() && sum.is_some() {
            return (!has_set).then(|| puzzle.cells.cells_with_clues().collect());
        }
        cells.retain(|&cell| puzzle.cells[cell].is_some());
        Some(cells)
    }
}

impl Clues for Solver<'_> {
    fn attempt(&self, freed: &[bool], needs_a_conflict: bool) -> Result<Attempt, Halt> {
        let kept =
            self.puzzle.cells.iter().zip(freed).map(|(cell, &is_freed)| if is_freed { None } else { cell.clone() });
        let puzzle = self.puzzle.with_cells(kept.collect());
        let reason = match decide(&puzzle, self.control).map_err(Halt::Error)? {
            Outcome::Solved(answer) => return Ok(Attempt::Solved(answer)),
            Outcome::Impossible(reason) => reason,
            Outcome::Unfinished => return Err(Halt::Stopped),
        };
        let mut cells = match self.clues_behind(&reason) {
            Some(cells) => cells,
            None if needs_a_conflict || puzzle.cells.clues().next().is_none() => {
                let (clues, _) = clashing_clues(&puzzle, &reason, self.control).map_err(Halt::Error)?;
                clues.cells_with_clues().collect()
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

    fn changes(&self, answer: &Answer) -> usize {
        self.changes_in(answer).count()
    }
}
