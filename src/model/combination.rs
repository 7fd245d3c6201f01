//! Lines added and subtracted, each with a weight.

use std::collections::BTreeMap;

use super::expression::Expression;
use super::figure::Figure;
use super::grid::Grid;
use super::line::LineId;
use super::number::Number;
use super::operation::Operation;
use super::puzzle::Puzzle;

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
        self.lines().next().filter(|_| self.size() == 1)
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
            self.terms().flat_map(|(line, weight)| figure[line].total.others.iter().map(move |own| (own, weight)));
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
    fn weighing(&self, figure: &Figure, value: impl Fn(LineId) -> Number) -> Number {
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

    pub fn clue_total(&self, puzzle: &Puzzle) -> Number {
        self.weighing(&puzzle.figure, |line| puzzle.clue_sum(line))
    }

    /// The same for the numbers and expressions of a grid.
    pub fn known_in(&self, figure: &Figure, cells: &Grid) -> Expression {
        let terms = self.terms().flat_map(|(line, weight)| {
            figure[line].terms().map(move |(cell, factor)| (cell, weight * Number::from(factor)))
        });
        let known = terms.filter_map(|(cell, times)| Some((cells.content(cell)?, times)));
        known.fold(Expression::ZERO, |all, (own, times)| all.plus(&times, &own))
    }

    /// What the weighted blanks must come to.
    pub fn needed(&self, puzzle: &Puzzle, sum: Option<&Number>) -> Number {
        puzzle.figure.operation.without(&self.total(&puzzle.figure, sum), &self.clue_total(puzzle))
    }

    /// The blanks that do not cancel, each with the number of times that it counts.
    pub fn blanks(&self, puzzle: &Puzzle) -> Vec<(usize, Number)> {
        let cells = self.terms().flat_map(|(line, weight)| {
            let blanks = puzzle.figure[line].terms().filter(|term| puzzle.cells[term.0].is_none());
            blanks.map(move |(cell, factor)| (cell, weight * Number::from(factor)))
        });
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
