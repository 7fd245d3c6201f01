//! Finds the completion with the least sum.
//!
//! Two ways share the work, in rounds whose budgets double. One supposes each sum in turn from the lowest up, which is
//! quick if the numbers lie close. The other visits all solutions, which is quick if they lie far apart.

use super::{Encoded, Unused};
use crate::engine::basics::{Meter, NoSolution, Pool, Stop};
use crate::engine::subset::usable_numbers;
use crate::model::{Combination, LineId, Number, relations, sum_relation};

/// The first budget is about what it takes to complete an easy puzzle.
const FIRST_STEPS_PER_BLANK: u64 = 20_000;
const SHARE_OF_ALL_SOLUTIONS: u64 = 8;
/// What it takes to suppose a sum, besides a pass over the pool.
const STEPS_PER_SUM: usize = 500;

/// Sums below `next` have been ruled out, except those that are `open`. So have all above `last`.
pub struct LeastSum<'a> {
    encoded: &'a Encoded,
    pool: Vec<i64>,
    sum_relation: Combination,
    /// All sums lie whole multiples of this apart.
    step: Number,
    open: Vec<Number>,
    next: Number,
    last: Number,
    /// The values of the blanks in the best solution so far.
    pub best: Option<Vec<i64>>,
}

impl<'a> LeastSum<'a> {
    /// For a puzzle that has a blank, and whose sum is unknown.
    pub fn new(encoded: &'a Encoded) -> Self {
        let (puzzle, integers) = (&encoded.puzzle, &encoded.integers);
        let (figure, has_spare) = (&puzzle.figure, integers.pool.len() > integers.blanks().count());
        let pool = if has_spare { usable_numbers(integers) } else { integers.pool.clone() };
        let unused = Unused { pool: &pool, ..encoded.unused() };
        let sum_relation = sum_relation(figure).expect("a sum that is unknown shows in some relation");
        let (least, _) = range_of_sums(&sum_relation, &unused);
        let weights = sum_relation.blanks(puzzle).into_iter().map(|(_, weight)| weight.abs());
        let spacing = &encoded.scale.unit * Number::from(Pool::new(pool.clone()).spacing());
        let step =
            weights.reduce(|a, b| a.common_unit(&b)).unwrap_or(Number::ONE) * spacing / sum_relation.sums(figure).abs();

        let covers = figure.covers.iter().map(|cover| cover.clone().map(|line| (LineId(line), Number::ONE)).collect());
        let all = relations(figure, figure.linear_lines(), false, |_| 0).into_iter().chain(covers);
        let ranges = all.filter(|lines| !lines.sums(figure).is_zero()).map(|lines| range_of_sums(&lines, &unused));
        let (low, last) = ranges.reduce(|a, b| (a.0.max(b.0), a.1.min(b.1))).expect("the sum_relation is among them");
        let next = &least - ((&least - low) / &step).floor() * &step;
        LeastSum { encoded, pool, sum_relation, step, open: Vec::new(), next, last, best: None }
    }

    /// `Ok` means that no solution has a smaller sum than the best, or that there is none.
    pub fn search(&mut self, seed: u64, meter: &mut Meter) -> Result<(), Stop> {
        let mut budget = FIRST_STEPS_PER_BLANK * self.encoded.integers.blanks().count() as u64;
        loop {
            self.suppose_sums(budget, seed, meter)?;
            if self.open.is_empty() && self.next > self.last {
                return Ok(());
            }
            let encoded = self.encoded;
            let mut keep = |values: &[i64]| {
                self.keep(values);
                Ok(())
            };
            if meter.within(budget / SHARE_OF_ALL_SOLUTIONS, |meter| encoded.search(seed, meter, &mut keep))?.is_some()
            {
                return Ok(());
            }
            budget = budget.saturating_mul(2);
        }
    }

    /// A sum that resists stays open, and those above it get less and less of the budget.
    fn suppose_sums(&mut self, budget: u64, seed: u64, meter: &mut Meter) -> Result<(), Stop> {
        let (end, mut at) = (meter.steps.saturating_add(budget).saturating_add(budget), 0);
        while meter.steps < end && (at < self.open.len() || self.next <= self.last) {
            if at == self.open.len() {
                self.open.push(self.next.clone());
                self.next += &self.step;
            }
            meter.spend(STEPS_PER_SUM + self.pool.len() / 4)?;
            let verdict = match self.encoded.supposing(self.open[at].clone(), self.pool.clone()) {
                Some(trial) => meter.within(budget / (at as u64 + 1), |meter| trial.any_solution(seed, meter))?,
                None => Some(Err(NoSolution)),
            };
            match verdict {
                Some(Ok(values)) => self.keep(&values),
                Some(Err(NoSolution)) => drop(self.open.remove(at)),
                None => at += 1,
            }
        }
        Ok(())
    }

    /// Keeps a solution if it is better than the best.
    fn keep(&mut self, values: &[i64]) {
        let (figure, cells) = (&self.encoded.puzzle.figure, self.encoded.integers.filled(values));
        let terms = self
            .sum_relation
            .cell_terms(figure)
            .map(|(cell, factor)| self.encoded.number(cells[cell]) * Number::from(factor));
        let sum = (terms.sum::<Number>() - self.sum_relation.constant(figure)) / self.sum_relation.sums(figure);
        if sum <= self.last {
            self.open.retain(|open| *open < sum);
            (self.last, self.best) = (sum - &self.step, Some(values.to_vec()));
        }
    }
}

/// The least and the greatest sum that `lines` can show, going by the largest and smallest unused numbers.
fn range_of_sums(lines: &Combination, unused: &Unused) -> (Number, Number) {
    let [one, other] = [1, -1].map(|sign| {
        let lines = lines.times(&sign.into());
        (unused.most(&lines.blanks(unused.puzzle)) - lines.needed(unused.puzzle, None))
            / lines.sums(&unused.puzzle.figure)
    });
    (one.clone().min(other.clone()), one.max(other))
}
