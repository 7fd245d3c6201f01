//! What a person has in front of them: the grid so far, the sum if they know it, and the numbers not yet used.

use super::step::{Deduction, Difficulty, Step, SumSource};
use crate::complete::encoding::finite_set;
use crate::kernel::magic::puzzle::Line;
use crate::numbers::{Set, Supply};
use crate::reason::Flaw;
use crate::rules::share;
use crate::write::names::{membership, WHOLE_NUMBER};
use crate::{limits, Error, Grid, Number, Rules};

#[derive(Clone)]
pub struct Board<'a> {
    pub rules: &'a Rules,
    pub grid: Grid,
    pub sum: Option<Number>,
    pub tallies: Vec<Tally>,
    /// Ascending, with repeats; `None` if any numbers may be used.
    pub unused: Option<Vec<Number>>,
    /// How the sum was found, and on which rung, until a step has told it.
    untold: Option<(SumSource, Difficulty)>,
}

#[derive(Clone)]
pub struct Tally {
    pub line: Line,
    /// The centre stands here twice where it is its own opposite.
    pub blanks: Vec<usize>,
    pub known: Number,
}

impl<'a> Board<'a> {
    pub fn new(grid: &Grid, rules: &'a Rules) -> Result<Self, Error> {
        let order = grid.order();
        if order > limits::STEPS_ORDER {
            return Err(Error::new(format!("steps and graded puzzles are limited to order {}", limits::STEPS_ORDER)));
        }
        let tally = |line| Tally { line, blanks: grid.blanks_on(line).collect(), known: grid.clue_sum(line) };
        let tallies = rules.lines(order).into_iter().map(tally).collect();
        let shown = Grid::of(order, grid.cells.clone(), rules.notation_for(grid));
        let mut board = Board { rules, grid: shown, sum: None, tallies, unused: None, untold: None };
        if rules.takes_from_a_set() {
            let set = finite_set(rules, order)?;
            board.unused = Some((0..set.size()).map(|rank| set.number(rank)).collect());
            grid.clues().for_each(|(_, clue)| board.use_up(clue));
            if set.size() == grid.cells.len() {
                board.learn_sum(set.total() / &Number::whole(order), SumSource::Set, Difficulty::Easy);
            }
        }
        if let Some(sum) = &rules.sum {
            board.learn_sum(sum.clone(), SumSource::Given, Difficulty::Easy);
        }
        Ok(board)
    }

    pub fn learn_sum(&mut self, sum: Number, source: SumSource, rung: Difficulty) {
        (self.sum, self.untold) = (Some(sum), Some((source, rung)));
    }

    /// What the blanks of a line must come to.
    pub fn needed(&self, tally: &Tally) -> Option<Number> {
        Some(share(tally.line, self.grid.order()) * self.sum.as_ref()? - &tally.known)
    }

    /// Why `number` cannot go in a blank.
    pub fn flaw(&self, number: &Number) -> Option<Flaw> {
        let numbers = self.rules.numbers.as_ref();
        let Some(unused) = &self.unused else {
            let whole_only = numbers.is_some_and(|numbers| numbers.supply == Supply::Integers);
            return (whole_only && !number.is_integer()).then(|| Flaw::Outside(WHOLE_NUMBER.into()));
        };
        unused.binary_search(number).err()?;
        let normal = Set::normal(self.grid.order());
        let set = numbers.and_then(|numbers| numbers.set()).unwrap_or(&normal);
        let taken = self.grid.clues().find(|(_, clue)| *clue == number);
        Some(taken.map_or_else(|| Flaw::Outside(membership(set, self.grid.notation)), |(cell, _)| Flaw::Taken(cell)))
    }

    /// Turns a deduction into a step, and fills its cell if it can be filled.
    pub fn take(&mut self, deduction: Deduction, rung: Difficulty) -> Step {
        let (sum_source, sum_rung) = self.untold.take().unzip();
        let (before, flaw) = (self.grid.clone(), deduction.fills.as_ref().and_then(|(_, number)| self.flaw(number)));
        if let Some((cell, number)) = deduction.fills.as_ref().filter(|_| flaw.is_none()) {
            self.fill(*cell, number);
        }
        Step {
            before,
            sum: self.sum.clone(),
            sum_source,
            deduction,
            flaw,
            difficulty: rung.max(sum_rung.unwrap_or(rung)),
        }
    }

    /// A copy on which to try `number` in `cell`.
    pub fn supposing(&self, cell: usize, number: &Number) -> Self {
        let mut board = Board { untold: None, ..self.clone() };
        board.fill(cell, number);
        board
    }

    /// The blanks of the fullest line through a cell, and of all lines through it; people start where these are small.
    pub fn openness(&self, cell: usize) -> (Option<usize>, usize) {
        let sizes = self.tallies.iter().filter(|tally| tally.blanks.contains(&cell)).map(|tally| tally.blanks.len());
        (sizes.clone().min(), sizes.sum())
    }

    fn fill(&mut self, cell: usize, number: &Number) {
        self.grid.cells[cell] = Some(number.clone());
        self.use_up(number);
        for tally in &mut self.tallies {
            while let Some(at) = tally.blanks.iter().position(|&blank| blank == cell) {
                tally.blanks.remove(at);
                tally.known += number;
            }
        }
    }

    fn use_up(&mut self, number: &Number) {
        if let Some(unused) = &mut self.unused {
            unused.binary_search(number).into_iter().for_each(|at| drop(unused.remove(at)));
        }
    }
}
