//! Lines added and subtracted, each with a weight.

use std::collections::BTreeMap;

use super::{Figure, LineId, Number, Operation, collect};

const LARGEST_EXPONENT: i64 = 100;

/// Its lines ascend. No weight is zero, and no line is one of squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Combination(Vec<(LineId, Number)>);

impl FromIterator<(LineId, Number)> for Combination {
    fn from_iter<I: IntoIterator<Item = (LineId, Number)>>(terms: I) -> Self {
        Combination(collect(terms).into_iter().collect())
    }
}

impl Combination {
    pub fn single(line: LineId) -> Combination {
        Combination(vec![(line, Number::ONE)])
    }

    pub fn terms(&self) -> impl Iterator<Item = (LineId, &Number)> + Clone {
        self.0.iter().map(|(line, weight)| (*line, weight))
    }

    pub fn lines(&self) -> impl Iterator<Item = LineId> + '_ {
        self.0.iter().map(|term| term.0)
    }

    /// Its line, if it has just one.
    pub fn only_line(&self) -> Option<LineId> {
        if self.size() == 1 { self.lines().next() } else { None }
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn weight(&self, line: LineId) -> Number {
        self.0.binary_search_by_key(&line, |term| term.0).map_or(Number::ZERO, |at| self.0[at].1.clone())
    }

    pub fn times(&self, factor: &Number) -> Combination {
        self.terms().map(|(line, weight)| (line, weight * factor)).collect()
    }

    pub fn plus(&self, factor: &Number, other: &Combination) -> Combination {
        self.0.clone().into_iter().chain(other.times(factor).0).collect()
    }

    /// The largest number of which all weights are whole multiples.
    pub fn unit(&self) -> Number {
        self.0.iter().map(|term| term.1.abs()).reduce(|unit, weight| unit.common_unit(&weight)).unwrap_or(Number::ONE)
    }

    /// The same proportions in the smallest whole weights.
    pub fn in_lowest_terms(&self) -> Combination {
        self.times(&(Number::ONE / &self.unit()))
    }

    /// How much there is to add up by hand.
    pub fn effort(&self) -> Number {
        self.0.iter().map(|term| term.1.abs()).sum::<Number>() / &self.unit()
    }

    /// How many times the common sum the lines come to.
    pub fn sums(&self, figure: &Figure) -> Number {
        self.terms().map(|(line, weight)| &figure[line].total.share * weight).sum()
    }

    /// What they come to besides.
    pub fn constant(&self, figure: &Figure) -> Number {
        self.terms().map(|(line, weight)| &figure[line].total.constant * weight).sum()
    }

    /// The other unknown totals that do not cancel, each with the number of times that it counts.
    pub fn other_totals(&self, figure: &Figure) -> BTreeMap<usize, Number> {
        let others =
            self.terms().flat_map(|(line, weight)| figure[line].total.others.iter().map(move |other| (other, weight)));
        collect(others.map(|((other, times), weight)| (*other, times * weight)))
    }

    /// What the lines come to. Any unknown in it is left out.
    pub fn total(&self, figure: &Figure, sum: Option<&Number>) -> Number {
        match figure.operation {
            Operation::Add => self.sums(figure) * sum.unwrap_or(&Number::ZERO) + self.constant(figure),
            Operation::Multiply => self.weighing(figure, |line| figure.total_on(line, sum).unwrap_or(Number::ONE)),
        }
    }

    /// What the lines come to, if each comes to its `value`.
    pub(super) fn weighing(&self, figure: &Figure, value: impl Fn(LineId) -> Number) -> Number {
        figure.operation.total(self.terms().map(|(line, weight)| figure.operation.repeated(&value(line), weight)))
    }

    /// With as much of `others` added as cancels the common sum, which is left in those.
    pub fn cancelling_the_sum(&self, figure: &Figure, others: &Combination) -> Combination {
        self.plus(&(-self.sums(figure) / others.sums(figure)), others)
    }

    /// Whether it can be worked out. A weight on a line of products is an exponent.
    pub fn is_workable(&self, figure: &Figure) -> bool {
        let is_small = |weight: &Number| weight.to_i64().is_some_and(|weight| weight.abs() <= LARGEST_EXPONENT);
        !figure.multiplies() || self.terms().all(|(_, weight)| is_small(weight))
    }

    /// Each cell of each line, with the number of times that it counts there. The weights are small and whole.
    pub fn cell_terms<'a>(&'a self, figure: &'a Figure) -> impl Iterator<Item = (usize, i64)> + 'a {
        self.terms().flat_map(|(line, weight)| {
            let weight = weight.to_i64().expect("the weights of a relation are small and whole");
            figure[line].terms().map(move |(cell, factor)| (cell, factor * weight))
        })
    }
}
