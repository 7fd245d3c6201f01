//! Lines added and subtracted, each with a weight.

use std::collections::BTreeMap;

use super::figure::{Figure, LineId};
use super::number::Number;
use super::puzzle::Puzzle;

/// No weight is zero, and no line is one of squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Combination(BTreeMap<LineId, Number>);

impl FromIterator<(LineId, Number)> for Combination {
    fn from_iter<I: IntoIterator<Item = (LineId, Number)>>(terms: I) -> Self {
        Combination(collect(terms))
    }
}

impl Combination {
    pub fn single(line: LineId) -> Combination {
        Combination::from_iter([(line, Number::ONE)])
    }

    pub fn terms(&self) -> impl Iterator<Item = (LineId, &Number)> + Clone {
        self.0.iter().map(|(&line, weight)| (line, weight))
    }

    pub fn lines(&self) -> impl Iterator<Item = LineId> + '_ {
        self.0.keys().copied()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn weight(&self, line: LineId) -> Number {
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
    pub fn sums(&self, figure: &Figure) -> Number {
        self.terms().map(|(line, weight)| figure[line].share() * weight).sum()
    }

    pub fn clue_total(&self, puzzle: &Puzzle) -> Number {
        self.terms().map(|(line, weight)| puzzle.clue_sum(line) * weight).sum()
    }

    /// What the weighted blanks must come to.
    pub fn needed(&self, puzzle: &Puzzle, sum: Option<&Number>) -> Number {
        self.sums(&puzzle.figure) * sum.unwrap_or(&Number::ZERO) - &self.clue_total(puzzle)
    }

    /// The blanks that do not cancel, each with the number of times that it counts.
    pub fn blanks(&self, puzzle: &Puzzle) -> Vec<(usize, Number)> {
        let cells =
            self.terms().flat_map(|(line, weight)| puzzle.blanks_on(line).map(move |cell| (cell, weight.clone())));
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
