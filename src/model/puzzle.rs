//! A puzzle: cells, the lines between them, and the numbers that they may hold. Every solver, checker and reason works
//! on this one type.

use std::sync::Arc;

use super::error::{Error, Limit, Misuse};
use super::figure::{Figure, LineId};
use super::filling::Filling;
use super::grid::Grid;
use super::limits;
use super::number::{Notation, Number};
use super::numbers::{Set, Supply};
use super::reason::{KnownSum, SumSource};
use super::rules::Rules;

/// A clone costs next to nothing.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub figure: Arc<Figure>,
    pub cells: Filling,
    pub supply: Supply,
    /// The common sum, if it is demanded.
    pub sum: Option<Number>,
    /// How answers and reasons write their numbers.
    pub notation: Notation,
}

impl Puzzle {
    /// The numbers are 1 to n² unless the rules say otherwise.
    pub fn new(grid: &Grid, rules: &Rules) -> Puzzle {
        Puzzle {
            figure: Arc::new(rules.square(grid.order()).figure()),
            cells: grid.cells.clone(),
            supply: rules.supply(grid.order()),
            sum: rules.sum.clone(),
            notation: rules.notation_for(grid),
        }
    }

    /// The numbers are any at all unless the rules say otherwise.
    pub fn with_any_numbers(grid: &Grid, rules: &Rules) -> Puzzle {
        let puzzle = Puzzle::new(grid, rules);
        Puzzle { supply: if rules.numbers.is_some() { puzzle.supply } else { Supply::Any }, ..puzzle }
    }

    pub fn with_cells(&self, cells: Filling) -> Puzzle {
        Puzzle { cells, ..self.clone() }
    }

    /// # Panics
    /// If the figure is no square.
    pub fn grid_of(&self, cells: &Filling) -> Grid {
        let square = self.figure.square.as_ref().expect("only the cells of a square make a grid");
        Grid::of(square.order, cells.clone(), self.notation)
    }

    pub fn set(&self) -> Option<&Set> {
        self.supply.set()
    }

    /// The set to complete the puzzle from; an error if there is none, or it is too small or too large.
    pub fn usable_set(&self) -> Result<&Set, Error> {
        let set = self.set().ok_or(Misuse::NoSet)?;
        check_set_size(set, self.cells.len()).map(|()| set)
    }

    /// The set, if every number of it must be used.
    pub fn exact_set(&self) -> Option<&Set> {
        self.set().filter(|set| set.size() == self.cells.len())
    }

    /// The sum that follows from using every number.
    pub fn sum_of_the_set(&self) -> Option<Number> {
        Some(self.exact_set()?.total() / Number::whole(self.figure.sums_in_all()?))
    }

    pub fn given_sum(&self) -> Option<KnownSum> {
        self.sum.clone().map(|value| KnownSum { value, source: SumSource::Given })
    }

    /// The sum, if it is fixed whatever the clues are.
    pub fn fixed_sum(&self) -> Option<KnownSum> {
        self.given_sum().or_else(|| Some(KnownSum { value: self.sum_of_the_set()?, source: SumSource::Set }))
    }

    /// The sum that the first full line shows.
    pub fn sum_of_a_full_line(&self) -> Option<KnownSum> {
        let line = self.figure.linear_lines().find(|&line| self.figure[line].is_whole() && self.is_full(line))?;
        Some(KnownSum { value: self.clue_sum(line), source: SumSource::FullLine(line) })
    }

    pub fn clues_on(&self, line: LineId) -> impl Iterator<Item = &Number> {
        self.figure[line].cells().filter_map(|cell| self.cells[cell].as_ref())
    }

    pub fn blanks_on(&self, line: LineId) -> impl Iterator<Item = usize> + '_ {
        self.figure[line].cells().filter(|&cell| self.cells[cell].is_none())
    }

    pub fn is_full(&self, line: LineId) -> bool {
        self.blanks_on(line).next().is_none()
    }

    pub fn clue_sum(&self, line: LineId) -> Number {
        self.clues_on(line).sum()
    }

    /// What a line adds up to, if this is the common sum.
    pub fn total(&self, line: LineId, sum: &Number) -> Number {
        self.figure[line].share() * sum
    }
}

pub fn check_set_size(set: &Set, cells: usize) -> Result<(), Error> {
    match set.size().checked_sub(cells) {
        None => Err(Misuse::TooFewNumbers { cells, numbers: set.size() }.into()),
        Some(spare) if spare > limits::SPARE_NUMBERS => Err(Limit::SpareNumbers.into()),
        Some(_) => Ok(()),
    }
}
