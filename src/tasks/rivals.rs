//! Weighs the puzzle that was read against others that its input may have meant.
//!
//! A spreadsheet does not always show where a grid ends. Where the puzzle as it was read has no answer and a rival has,
//! "impossible" would likely answer the wrong question.

use std::cell::OnceCell;

use super::{Aim, choose_numbers, decide, is_the_only, pose, pose_to_restore};
use crate::model::{Control, Filling, Grid, Puzzle, Rules, limits};
use crate::solve::is_completable;

/// Each look at a puzzle gets a few milliseconds.
const STEPS: u64 = 300_000;
const MOST_CELLS: usize = limits::STEPS_ORDER * limits::STEPS_ORDER;
/// The most blank rows and columns that a spreadsheet is thought to hide.
const MOST_HIDDEN: usize = 2;

pub struct RivalReadings<'a> {
    grid: &'a Grid,
    rules: &'a Rules,
    /// It is `None` if the task expects no answer, as a repair does, or the puzzle is too large for a look.
    aim: Option<Aim>,
    is_impossible: OnceCell<bool>,
}

impl<'a> RivalReadings<'a> {
    pub fn new(grid: &'a Grid, rules: &'a Rules, aim: Option<Aim>) -> RivalReadings<'a> {
        let aim = aim.filter(|aim| !matches!(aim, Aim::Check | Aim::Repair) && grid.cells.len() <= MOST_CELLS);
        RivalReadings { grid, rules, aim, is_impossible: OnceCell::new() }
    }

    /// Whether this rival has an answer, and the puzzle that was read has none.
    pub fn is_likelier(&self, rival: &Grid, rules: &Rules) -> bool {
        self.is_impossible() && self.answers(rival, rules).is_some()
    }

    /// The order of a likelier square that has the same clues and more blanks, and how many rows and columns of it lie
    /// above and to the left. `room` is the most that may; without it, the square can only go on at its end.
    pub fn larger_square(&self, room: Option<[usize; 2]>) -> Option<(usize, [usize; 2])> {
        let order = self.grid.figure.square()?.order;
        let supply = self.rules.supply(order * order);
        let is_a_stray = |clue| supply.set().is_some_and(|set| set.ranks(clue).is_empty()) && !clue.is_zero();
        let takes_a_set = matches!(self.aim?, Aim::Complete { .. } | Aim::Count) || self.rules.states_a_set();
        let has_a_stray = takes_a_set && self.grid.cells.clues().any(|(_, clue)| is_a_stray(clue));
        // Most impossible puzzles fit into a larger square too. But nobody sets a 2×2, and a clue that is too large
        // points to more cells. Short of those, the larger square must have one answer only, as a puzzle that was set
        // has.
        let is_suspect = order < 3 || has_a_stray || self.rules.order_of_the_set().is_some_and(|wanted| wanted > order);
        if !is_suspect && room.is_none() || !self.is_impossible() {
            return None;
        }
        let [rows_above, columns_before] = room.unwrap_or_default();
        for hidden in 1..=MOST_HIDDEN {
            for up in 0..=hidden.min(rows_above) {
                for back in 0..=hidden.min(columns_before) {
                    let larger = within(self.grid, order + hidden, [up, back]);
                    if self.answers(&larger, self.rules).is_some_and(|is_unique| is_unique || is_suspect) {
                        return Some((order + hidden, [up, back]));
                    }
                }
            }
        }
        None
    }

    fn pose(&self, grid: &Grid, rules: &Rules) -> Option<Puzzle> {
        let remarks = &mut Vec::new();
        match self.aim? {
            Aim::Restore { .. } if !rules.states_a_set() => pose_to_restore(grid, rules).ok(),
            Aim::Solve => pose(grid, &choose_numbers(grid, rules, remarks).ok()?, remarks).ok(),
            _ => pose(grid, rules, remarks).ok(),
        }
    }

    fn is_impossible(&self) -> bool {
        *self.is_impossible.get_or_init(|| match self.pose(self.grid, self.rules) {
            Some(puzzle) if puzzle.set().is_some() => is_completable(&puzzle, &control()) == Ok(Some(false)),
            Some(puzzle) => decide(&puzzle, &control()).is_ok_and(|outcome| outcome.reason().is_some()),
            None => false,
        })
    }

    /// Whether the puzzle has one answer only; `None` if none was found.
    fn answers(&self, grid: &Grid, rules: &Rules) -> Option<bool> {
        let puzzle = self.pose(grid, rules)?;
        let answer = decide(&puzzle, &control()).ok()?.solved()?;
        Some(is_the_only(&puzzle, &answer, &control()) == Ok(Some(true)))
    }
}

fn control() -> Control {
    Control::new().threads(1).budget(STEPS)
}

/// The clues of a square in a larger one, so many rows down and columns in.
fn within(square: &Grid, order: usize, [down, across]: [usize; 2]) -> Grid {
    let mut larger = Grid::square(order, Filling::blank(order * order), square.notation);
    for cell in 0..square.cells.len() {
        let place = square.figure.place(cell);
        larger.put((place.row + down) * order + place.column + across, square.content(cell));
    }
    larger
}
