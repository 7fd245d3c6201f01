//! The small dense system: rational columns in echelon form, reached by steps that keep their integer span.
//! So it solves over the rationals, and its solution is whole exactly when a whole solution exists.

use std::collections::BTreeMap;

use crate::model::{Number, collect};

#[derive(Clone)]
struct Column {
    entries: Vec<Number>,
    /// How much of each unknown's own column went into this one.
    recipe: BTreeMap<usize, Number>,
}

impl Column {
    fn subtract(&mut self, times: &Number, other: &Column) {
        if !times.is_zero() {
            for (mine, entry) in self.entries.iter_mut().zip(&other.entries) {
                *mine -= &(times * entry);
            }
            let taken = other.recipe.iter().map(|(&unknown, amount)| (unknown, -&(times * amount)));
            self.recipe = collect(std::mem::take(&mut self.recipe).into_iter().chain(taken));
        }
    }
}

/// For each row, the column whose first entry that is not zero lies there.
#[derive(Clone)]
pub struct Lattice(Vec<Option<Column>>);

pub struct Solution {
    pub amounts: BTreeMap<usize, Number>,
    /// The first row whose column is taken a fractional number of times.
    pub fractional_row: Option<usize>,
}

impl Lattice {
    pub fn new(rows: usize) -> Lattice {
        Lattice(vec![None; rows])
    }

    pub fn rank(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn insert(&mut self, unknown: usize, entries: Vec<Number>) {
        let mut column = Column { entries, recipe: BTreeMap::from([(unknown, Number::ONE)]) };
        for row in 0..self.0.len() {
            while !column.entries[row].is_zero() {
                if let Some(kept) = &self.0[row] {
                    column.subtract(&(&column.entries[row] / &kept.entries[row]).round(), kept);
                }
                if !column.entries[row].is_zero() {
                    self.shrink(&mut column, row + 1);
                    let Some(displaced) = self.0[row].replace(column) else { return };
                    column = displaced;
                }
            }
        }
    }

    /// Keeps the entries small, which Euclid's steps alone would not.
    fn shrink(&self, column: &mut Column, first_row: usize) {
        for (row, kept) in self.columns().filter(|&(row, _)| row >= first_row) {
            column.subtract(&(&column.entries[row] / &kept.entries[row]).round(), kept);
        }
    }

    fn columns(&self) -> impl DoubleEndedIterator<Item = (usize, &Column)> {
        self.0.iter().enumerate().filter_map(|(row, column)| Some((row, column.as_ref()?)))
    }

    /// Amounts of the unknowns that make `target`, which lies in the span of the columns.
    pub fn solve(&self, target: Vec<Number>) -> Solution {
        let mut rest = Column { entries: target, recipe: BTreeMap::new() };
        let mut fractional_row = None;
        for (row, column) in self.columns() {
            let times = &rest.entries[row] / &column.entries[row];
            fractional_row = fractional_row.or((!times.is_integer()).then_some(row));
            rest.subtract(&times, column);
        }
        Solution {
            amounts: rest.recipe.into_iter().map(|(unknown, amount)| (unknown, -&amount)).collect(),
            fractional_row,
        }
    }

    /// A basis of the weightings of the rows under which every column cancels.
    pub fn dependencies(&self) -> impl Iterator<Item = Vec<Number>> + '_ {
        (0..self.0.len()).filter(|&row| self.0[row].is_none()).map(|row| self.weigh(Some(row), |_, _| Number::ZERO))
    }

    /// The weighting under which each unknown's column comes to `factor`, if there is one.
    pub fn weights_for(&self, factor: impl Fn(usize) -> i64) -> Vec<Number> {
        self.weigh(None, |_, column| column.recipe.iter().map(|(&at, amount)| amount * &factor(at).into()).sum())
    }

    /// The weighting that reads off how often the column of `row` is taken. Every unknown's column is whole under it.
    pub fn coordinate(&self, row: usize) -> Vec<Number> {
        self.weigh(None, |other, _| i64::from(other == row).into())
    }

    fn weigh(&self, free_row: Option<usize>, wanted: impl Fn(usize, &Column) -> Number) -> Vec<Number> {
        let mut weights: Vec<Number> = (0..self.0.len()).map(|row| i64::from(Some(row) == free_row).into()).collect();
        for (row, column) in self.columns().rev() {
            let later: Number = weights.iter().zip(&column.entries).map(|(weight, entry)| weight * entry).sum();
            weights[row] = (wanted(row, column) - &later) / &column.entries[row];
        }
        weights
    }
}
