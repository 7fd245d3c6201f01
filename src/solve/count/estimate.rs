//! Estimates a count from random descents of the sweep's tree, each of which is unbiased by itself.
//! A count that is quicker than an estimate is made exactly.

use super::{Count, Counting, count_solutions, in_parallel};
use crate::engine::basics::{Meter, NoSolution, Random, Stop, Sweep, refined_root};
use crate::engine::survey::survey;
use crate::model::{Control, Error, Limit, Misuse, Puzzle, limits};
use crate::solve::{encode, is_completable, metered};

const DRAFTS: usize = 4;
/// Nodes kept at each depth of a descent, and descents averaged into one sample.
const WIDTH: usize = 1000;
const DESCENTS: usize = 4;
/// A pilot run only decides how many samples to take, so that stopping cannot bias the estimate.
const PILOT: usize = 12;
const FEWEST_SAMPLES: f64 = 40.0;
const MOST_SAMPLES: f64 = 20_000.0;
const WANTED_MARGIN: f64 = 0.005;
/// The work is about that of an exact count, but within these bounds.
const LEAST_STEPS: f64 = 3e7;
const MOST_STEPS: f64 = 1e9;

/// An unbiased estimate of a count, with a 95% interval. If the count was quick to make exactly, both ends are that
/// count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
    /// Whether the [`Control`] stopped the work, so that the interval is wider than planned.
    pub cut_short: bool,
}

/// It is `None` if stopped too soon for an interval.
pub fn estimate_solutions(puzzle: &Puzzle, counting: &Counting, control: &Control) -> Result<Option<Estimate>, Error> {
    let exactly = |value| Ok(Some(Estimate { value, low: value, high: value, cut_short: false }));
    if counting.shard.is_some() {
        return Err(Misuse::ShardOfAnEstimate.into());
    }
    if puzzle.cells.blanks().count() > limits::ESTIMATED_BLANKS {
        return Err(Limit::EstimatedBlanks.into());
    }
    let Some(encoded) = encode(puzzle)?.open() else { return exactly(0.0) };
    let class_size = 1 + counting.symmetries(puzzle)?.len();
    let set = puzzle.usable_set()?;
    if class_size > 1 && set.numbers().zip(set.numbers().skip(1)).any(|(one, next)| one == next) {
        return Err(Misuse::EstimateOfUnevenClasses.into());
    }
    let root = match metered(control, |meter| refined_root(&encoded.integers, meter)) {
        Ok(Ok(root)) if root.system.cells > 0 => root,
        Ok(Ok(_)) => return exactly(1.0),
        Ok(Err(NoSolution)) => return exactly(0.0),
        Err(_) => return Ok(None),
    };
    let exact_steps =
        metered(control, |meter| Some(Sweep::new(&root, DRAFTS, meter).ok()?.ok()?.expected_steps)).unwrap_or(0.0);
    if exact_steps < LEAST_STEPS {
        // That guess is rough, so the count has a budget. Only on one thread does a budget always end at one point.
        let briefly = control.clone().threads(1).budget(LEAST_STEPS as u64);
        if let Count::Exact(count) = count_solutions(puzzle, counting, &briefly)? {
            return exactly(count as f64);
        }
    }
    let sample = |index: usize, meter: &mut Meter| -> Result<(f64, u64), Stop> {
        let mut random = Random::new(Random::new(control.seed).bits() ^ Random::new(index as u64).bits());
        let Ok(sweep) = Sweep::new(&root, DRAFTS, meter)? else { return Ok((0.0, meter.steps)) };
        let descents =
            (0..DESCENTS).map(|_| Ok(survey(&sweep.tree, WIDTH, true, &mut random, meter, &mut |_| Ok(()))?.solutions));
        let total: f64 = descents.sum::<Result<f64, Stop>>()?;
        Ok((total / (DESCENTS * class_size) as f64, meter.steps))
    };
    let samples = |first: usize, count: usize| -> (Vec<f64>, Vec<u64>) {
        in_parallel(count, control, |at, meter| sample(first + at, meter)).into_iter().map_while(Result::ok).unzip()
    };
    let (pilot, steps) = samples(0, PILOT);
    let affordable =
        exact_steps.clamp(LEAST_STEPS, MOST_STEPS) * PILOT as f64 / steps.iter().sum::<u64>().max(1) as f64;
    let needed = Summary::of(&pilot)
        .map_or(f64::MAX, |Summary { margin, .. }| PILOT as f64 * (margin / WANTED_MARGIN) * (margin / WANTED_MARGIN));
    let planned = needed.min(affordable).clamp(FEWEST_SAMPLES, MOST_SAMPLES) as usize;
    if pilot.iter().all(|&value| value == 0.0) && is_completable(puzzle, control)? == Some(false) {
        return exactly(0.0);
    }
    let values = samples(PILOT, planned).0;
    match Summary::of(&values) {
        Some(summary) => {
            let [low, high] = summary.interval();
            if !high.is_finite() {
                return Err(Limit::EstimatedCount.into());
            }
            Ok(Some(Estimate { value: summary.mean, low, high, cut_short: values.len() < planned }))
        }
        None if values.len() < planned => Ok(None),
        None => Err(Misuse::TooRareToEstimate.into()),
    }
}

/// What some samples say of their true mean.
struct Summary {
    samples: f64,
    mean: f64,
    /// The 95% margin if the samples were normal, as a share of the mean.
    margin: f64,
    /// The share of their total that the largest sample has.
    largest: f64,
}

impl Summary {
    /// It is `None` if there are too few samples, or none has met a solution.
    fn of(values: &[f64]) -> Option<Summary> {
        let samples = values.len() as f64;
        let mean: f64 = values.iter().map(|value| value / samples).sum();
        if samples < 5.0 || mean == 0.0 {
            return None;
        }
        let deviations = values.iter().map(|value| value / mean - 1.0);
        let variance = deviations.map(|off| off * off).sum::<f64>() / (samples - 1.0);
        // This is Student's quantile, to within 1% from five samples on.
        let quantile = 1.96 + 2.4 / (samples - 2.0);
        let largest = values.iter().copied().fold(0.0, f64::max) / mean / samples;
        Some(Summary { samples, mean, margin: quantile * (variance / samples).sqrt(), largest })
    }

    /// Samples are not normal: where completions are rare, most runs miss the few large samples that hold much of the
    /// mean. So the interval allows for one more sample that is 0, and for one that is twice the largest. Its upper end
    /// is also taken on a logarithmic scale, which matters only when it is wide.
    fn interval(&self) -> [f64; 2] {
        let (fall, rise) = (self.margin + 1.0 / self.samples, self.margin + 2.0 * self.largest);
        // These are the first terms of `exp`, which itself differs from machine to machine.
        let growth = 1.0 + rise * (1.0 + rise / 2.0 * (1.0 + rise / 3.0 * (1.0 + rise / 4.0)));
        [self.mean * (1.0 - fall).max(0.0), self.mean * growth]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_holds_the_mean_of_rare_and_skewed_samples() {
        let mut random = Random::new(1);
        // A sample meets a solution with this chance, and is then a product of so many random factors. Its mean is 1.
        for (chance, factors) in [(1.0, 0), (1.0, 1), (1.0, 4), (0.5, 3), (0.2, 2), (0.1, 0), (0.1, 2)] {
            let mut sample = || {
                if random.fraction() < chance {
                    (0..factors).map(|_| 2.0 * random.fraction()).product::<f64>() / chance
                } else {
                    0.0
                }
            };
            let runs = (0..1000).map(|_| Vec::from_iter((0..FEWEST_SAMPLES as usize).map(|_| sample())));
            let intervals = runs.filter_map(|values| Some(Summary::of(&values)?.interval()));
            let held = intervals.filter(|&[low, high]| (low..=high).contains(&1.0)).count();
            assert!(held >= 930, "{held} with the chance {chance} and {factors} factors");
        }
    }
}
