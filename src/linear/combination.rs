//! Lines added and subtracted, each with a weight.

use std::collections::BTreeMap;

use crate::kernel::magic::puzzle::Line;
use crate::rules::share;
use crate::{Grid, Number};

/// No weight is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Combination(BTreeMap<Line, Number>);

impl FromIterator<(Line, Number)> for Combination {
    fn from_iter<I: IntoIterator<Item = (Line, Number)>>(terms: I) -> Self {
        Combination(collect(terms))
    }
}

impl Combination {
    pub fn single(line: Line) -> Combination {
        Combination::from_iter([(line, Number::ONE)])
    }

    pub fn terms(&self) -> impl Iterator<Item = (Line, &Number)> + Clone {
        self.0.iter().map(|(&line, weight)| (line, weight))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        self.0.keys().copied()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn weight(&self, line: Line) -> Number {
        self.0.get(&line).cloned().unwrap_or(Number::ZERO)
    }

    pub fn times(&self, factor: &Number) -> Combination {
        self.terms().map(|(line, weight)| (line, weight * factor)).collect()
    }

    pub fn plus(&self, factor: &Number, other: &Combination) -> Combination {
        self.0.clone().into_iter().chain(other.times(factor).0).collect()
    }

    /// The largest number of which all weights are whole multiples.
    pub fn unit(&self) -> Number {
        self.0.values().map(Number::abs).reduce(|unit, weight| unit.common_unit(&weight)).unwrap_or(Number::ONE)
    }

    /// The same proportions in the smallest whole weights.
    pub fn in_lowest_terms(&self) -> Combination {
        self.times(&(Number::ONE / &self.unit()))
    }

    /// How much there is to add up by hand.
    pub fn effort(&self) -> Number {
        self.0.values().map(Number::abs).sum::<Number>() / &self.unit()
    }

    /// How many times the common sum the lines come to.
    pub fn sums(&self, order: usize) -> Number {
        self.terms().map(|(line, weight)| share(line, order) * weight).sum()
    }

    pub fn clue_total(&self, grid: &Grid) -> Number {
        self.terms().map(|(line, weight)| grid.clue_sum(line) * weight).sum()
    }

    /// What the weighted blanks must come to.
    pub fn needed(&self, grid: &Grid, sum: Option<&Number>) -> Number {
        self.sums(grid.order()) * sum.unwrap_or(&Number::ZERO) - &self.clue_total(grid)
    }

    /// The blanks that do not cancel, each with the number of times that it counts.
    pub fn blanks(&self, grid: &Grid) -> Vec<(usize, Number)> {
        let cells =
            self.terms().flat_map(|(line, weight)| grid.blanks_on(line).map(move |cell| (cell, weight.clone())));
        collect(cells).into_iter().collect()
    }
}

/// Adds up the weights of each key, and drops those that cancel.
pub fn collect<Key: Ord>(terms: impl IntoIterator<Item = (Key, Number)>) -> BTreeMap<Key, Number> {
    let mut weights = BTreeMap::new();
    for (key, weight) in terms {
        *weights.entry(key).or_insert(Number::ZERO) += &weight;
    }
    weights.retain(|_, weight| !weight.is_zero());
    weights
}
