//! The sums that a figure could have: evenly spaced, between what its smallest and its largest numbers allow.

use super::{Candidates, Reach};
use crate::engine::basics::{self as core, Meter, NoSolution, Pool, Stop, Turn, first_of};
use crate::engine::schedule::LARGEST_ORDER_FOR_THE_WHOLE_POOL;
use crate::engine::sets::{Fit, Outline, SetSearch};
use crate::engine::subset::usable_numbers;
use crate::model::{Combination, Error, LineId, Number, relations, sum_relation};
use crate::solve::{Encoded, Unused};

/// In a small square, the search by whole lines refutes most sums in less time than it takes to set up a schedule.
const STEPS_FOR_A_GLANCE: u64 = 100_000;

pub struct Sums<'a> {
    /// Its pool lacks a number that fits no blank.
    encoded: Encoded,
    reach: Option<&'a Reach>,
    /// This is present if each sum gets a glance by whole lines.
    glance: Option<(Outline, SetSearch)>,
    /// All sums lie whole multiples of this apart.
    step: Number,
    next: Number,
    last: Number,
}

impl<'a> Sums<'a> {
    pub fn new(mut encoded: Encoded, reach: Option<&'a Reach>, seed: u64) -> Self {
        if encoded.integers.pool.len() > encoded.integers.blanks().count() {
            encoded.integers.pool = usable_numbers(&encoded.integers);
        }
        let (puzzle, unused) = (&encoded.puzzle, encoded.unused());
        let figure = &puzzle.figure;
        let sum_relation = sum_relation(figure).expect("a sum that is unknown shows in some relation");
        let (least, _) = range_of_sums(&sum_relation, &unused);
        let weights = sum_relation.blanks(puzzle).into_iter().map(|(_, weight)| weight.abs());
        let spacing = &encoded.scale.unit * Number::from(Pool::new(unused.pool.to_vec()).spacing());
        let step =
            weights.reduce(|a, b| a.common_unit(&b)).unwrap_or(Number::ONE) * spacing / sum_relation.sums(figure).abs();

        let covers = figure.covers.iter().map(|cover| cover.clone().map(|line| (LineId(line), Number::ONE)).collect());
        let all = relations(figure, figure.linear_lines(), false, |_| 0).into_iter().chain(covers);
        let ranges = all.filter(|lines| !lines.sums(figure).is_zero()).map(|lines| range_of_sums(&lines, &unused));
        let (low, last) =
            ranges.reduce(|a, b| (a.0.max(b.0), a.1.min(b.1))).expect("the relation for the sum is among them");
        let next = &least - ((&least - low) / &step).floor() * &step;
        let is_for_a_glance = |outline: &Outline| {
            outline.order <= LARGEST_ORDER_FOR_THE_WHOLE_POOL && outline.fit(&encoded.integers) == Fit::Good
        };
        let glance = encoded.outline().filter(is_for_a_glance).map(|outline| (outline, SetSearch::new(outline, seed)));
        Sums { encoded, reach, glance, step, next, last }
    }

    /// Whether a short search by whole lines shows that the next sum has no solution.
    fn is_refuted_at_a_glance(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let Some((outline, search)) = &mut self.glance else { return Ok(false) };
        let Encoded { scale, integers, .. } = &self.encoded;
        let total = (&self.next - &scale.origin * Number::whole(outline.order)) / &scale.unit;
        let Some(total) = total.to_i64() else { return Ok(false) };
        search.turn_to(total);
        let mut turn = Turn::Over;
        let glance =
            |meter: &mut Meter| first_of(|visit| search.go_on(integers, 0, meter, visit).map(|end| turn = end));
        Ok(meter.within(STEPS_FOR_A_GLANCE, glance)? == Some(Err(NoSolution)) && turn == Turn::Exhausted)
    }
}

impl Candidates for Sums<'_> {
    fn next(&mut self, below: Option<&Number>, meter: &mut Meter) -> Result<Option<Number>, Stop> {
        while self.next <= self.last && below.is_none_or(|best| self.next < *best) {
            let sum = (!self.is_refuted_at_a_glance(meter)?).then(|| self.next.clone());
            self.next += &self.step;
            if sum.is_some() {
                return Ok(sum);
            }
        }
        Ok(None)
    }

    fn least_to_come(&self) -> Number {
        self.next.clone()
    }

    fn supposing(&self, sum: &Number) -> Result<Option<Encoded>, Error> {
        let integers: &core::Puzzle = &self.encoded.integers;
        let is_usable =
            |&integer: &i64| self.reach.is_none_or(|reach| reach.allows(&self.encoded.number(integer), sum));
        // With a number to spare, it is left to the strategy of parts to see whether the others have the right total.
        let least = (integers.blanks().count() + 1).min(integers.pool.len());
        let pool = integers.pool[..integers.pool.partition_point(is_usable).max(least)].to_vec();
        let Some(trial) = self.encoded.supposing(sum.clone(), pool) else { return Ok(None) };
        trial.check_exact_reach()?;
        Ok(Some(trial))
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
