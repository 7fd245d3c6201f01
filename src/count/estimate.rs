//! Estimates a count from random descents of the sweep's tree, each of which is unbiased by itself.

use super::cases::refined_root;
use super::{in_parallel, symmetry, Counting};
use crate::complete::encoding::Encoded;
use crate::complete::is_completable;
use crate::kernel::magic::sweep::Sweep;
use crate::kernel::meter::{Meter, Stop};
use crate::kernel::random::Random;
use crate::{Control, Error, Grid, Rules};

/// The counts of larger puzzles outgrow an `f64`.
const MOST_BLANKS: usize = 169;
/// Nodes kept at each depth of a descent, and descents averaged into one sample.
const WIDTH: usize = 1000;
const DESCENTS: usize = 4;
/// A pilot run only decides how many samples to take, so that stopping cannot bias the estimate.
const PILOT: usize = 12;
const FEWEST_SAMPLES: f64 = 40.0;
const WANTED_MARGIN: f64 = 0.005;
/// The work is about that of an exact count, but within these bounds.
const LEAST_STEPS: f64 = 3e7;
const MOST_STEPS: f64 = 1e9;

/// An unbiased estimate of a count, with a 95% interval.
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

/// Estimates the number of completions, aiming at a margin of 0.5% in bounded work. `None` if stopped too soon for an interval.
///
/// ```
/// use gridmend::{estimate, Control, Counting, Grid, Rules};
/// let guess = estimate(&Grid::empty(4)?, &Rules::new(), &Counting::new(), &Control::new())?.expect("not stopped");
/// assert!((guess.value / 7040.0 - 1.0).abs() < 0.05);
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`](crate::complete); also for a shard, for more than 169 blanks, for classes of squares whose
/// numbers repeat, and if completions exist but are too rare for any sample to meet one.
pub fn estimate(grid: &Grid, rules: &Rules, counting: &Counting, control: &Control) -> Result<Option<Estimate>, Error> {
    let exactly = |value| Ok(Some(Estimate { value, low: value, high: value, cut_short: false }));
    if counting.shard.is_some() || grid.blanks().count() > MOST_BLANKS {
        return Err(Error::new(format!("an estimate is limited to {MOST_BLANKS} blanks, and has no shards")));
    }
    let Ok(encoded) = Encoded::new(grid, rules)? else { return exactly(0.0) };
    let class_size = 1 + symmetry::of(&encoded.puzzle, counting.up_to_symmetry).len();
    if class_size > 1 && (1..encoded.set.size()).any(|rank| encoded.set.number(rank) == encoded.set.number(rank - 1)) {
        return Err(Error::new("with repeated numbers classes differ in size, and can only be counted exactly"));
    }
    let root = match control.metered(|meter| refined_root(&encoded.puzzle, meter)) {
        Ok(Some(root)) if root.system.cells > 0 => root,
        Ok(root) => return exactly(root.map_or(0.0, |_| 1.0)),
        Err(_) => return Ok(None),
    };
    let sample = |index: usize, meter: &mut Meter| -> Result<(f64, u64), Stop> {
        let mut random = Random::new(Random::new(control.seed).bits() ^ Random::new(index as u64).bits());
        let Some(mut sweep) = Sweep::new(&root, 4, meter)? else { return Ok((0.0, meter.steps)) };
        let descents =
            (0..DESCENTS).map(|_| Ok(sweep.walk.survey(WIDTH, true, &mut random, meter, &mut |_| Ok(()))?.solutions));
        let total: f64 = descents.sum::<Result<f64, Stop>>()?;
        Ok((total / (DESCENTS * class_size) as f64, meter.steps))
    };
    let samples = |first: usize, count: usize| -> (Vec<f64>, Vec<u64>) {
        in_parallel(count, control, |at, meter| sample(first + at, meter)).into_iter().map_while(Result::ok).unzip()
    };
    let (pilot, steps) = samples(0, PILOT);
    let exact_steps = control.metered(|meter| Some(Sweep::new(&root, 4, meter).ok()??.steps)).unwrap_or(0.0);
    let affordable =
        exact_steps.clamp(LEAST_STEPS, MOST_STEPS) * PILOT as f64 / steps.iter().sum::<u64>().max(1) as f64;
    let needed = summary(&pilot)
        .map_or(f64::MAX, |(_, margin, _)| PILOT as f64 * (margin / WANTED_MARGIN) * (margin / WANTED_MARGIN));
    let planned = needed.min(affordable).clamp(FEWEST_SAMPLES, 20_000.0) as usize;
    if pilot.iter().all(|&value| value == 0.0) && is_completable(grid, rules, control)? == Some(false) {
        return exactly(0.0);
    }
    let values = samples(PILOT, planned).0;
    match summary(&values) {
        Some((value, ..)) if !value.is_finite() => Err(Error::new("the count is beyond the limit of 10³⁰⁸")),
        Some((value, margin, extra)) => {
            let (low, high) = ((value * (1.0 - margin)).max(0.0), value * (1.0 + margin + extra));
            Ok(Some(Estimate { value, low, high, cut_short: values.len() < planned }))
        }
        None if values.len() < planned => Ok(None),
        None => Err(Error::new("completions exist, but are too rare to estimate; count them exactly")),
    }
}

/// The mean and, as shares of it, the 95% margin and what the upper end needs besides.
fn summary(values: &[f64]) -> Option<(f64, f64, f64)> {
    let count = values.len() as f64;
    let mean =
        Some(values.iter().map(|value| value / count).sum::<f64>()).filter(|&mean| count >= 5.0 && mean > 0.0)?;
    let deviations = || values.iter().map(|value| value / mean - 1.0);
    let variance = deviations().map(|off| off * off).sum::<f64>() / (count - 1.0);
    // Student's quantile, to within 1% from five samples on.
    let quantile = 1.96 + 2.4 / (count - 2.0);
    // Rare large samples make most runs fall short. This is the Cornish–Fisher term for that skew.
    let skew = deviations().map(|off| off * off * off).sum::<f64>() / count / variance;
    Some((
        mean,
        quantile * (variance / count).sqrt(),
        (skew * (2.0 * quantile * quantile + 1.0) / (6.0 * count)).max(0.0),
    ))
}
