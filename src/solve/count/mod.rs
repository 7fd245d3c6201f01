//! Counts completions: exactly, in parts that can run apart, or by estimate.

mod cases;
pub mod estimate;

use super::{Encoded, Symmetry, encode, metered, symmetries_of, symmetry::is_least};
use crate::engine::basics::{Deduced, Meter, NoSolution, Random, Stop};
use crate::engine::{crew::Crew, sets::SetJobs};
use crate::model::{Control, Error, Limit, Misuse, Puzzle, limits};

/// What to count. By default: every completion.
#[derive(Clone, Debug, Default)]
pub struct Counting {
    pub(crate) up_to_symmetry: bool,
    pub(crate) shard: Option<(usize, usize)>,
}

impl Counting {
    /// Counts every completion.
    pub fn new() -> Counting {
        Counting::default()
    }

    /// Counts classes under those rotations and reflections that leave the clues as they are.
    #[must_use]
    pub fn up_to_symmetry(self, up_to_symmetry: bool) -> Counting {
        Counting { up_to_symmetry, ..self }
    }

    /// Counts only part `index` of `parts`, from 1. The parts are disjoint, roughly even, and the same on every
    /// machine that runs the same release.
    #[must_use]
    pub fn shard(self, index: usize, parts: usize) -> Counting {
        Counting { shard: Some((index, parts)), ..self }
    }

    /// Those whose classes are counted.
    pub(crate) fn symmetries(&self, puzzle: &Puzzle) -> Result<Vec<Symmetry>, Error> {
        if self.up_to_symmetry { symmetries_of(puzzle) } else { Ok(Vec::new()) }
    }
}

/// How many completions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// All were counted.
    Exact(u128),
    /// The [`Control`] stopped the count when it had got this far.
    AtLeast(u128),
}

/// A count split into independent jobs.
trait Jobs: Sync {
    fn size(&self) -> usize;

    /// Adds the job's squares to `total` as they are found.
    fn count(&self, job: usize, total: &mut u128, meter: &mut Meter) -> Result<(), Stop>;
}

/// The jobs of the search by whole lines.
struct ByLines<'a> {
    jobs: SetJobs<'a>,
    /// Those whose classes are counted.
    symmetries: Vec<Symmetry>,
}

impl Jobs for ByLines<'_> {
    fn size(&self) -> usize {
        self.jobs.job_count()
    }

    fn count(&self, job: usize, total: &mut u128, meter: &mut Meter) -> Result<(), Stop> {
        if !self.jobs.can_count_unseen() {
            return self.jobs.visit_each(job, meter, &mut |values| {
                *total += u128::from(is_least(values, &self.symmetries));
                Ok(())
            });
        }
        // No number repeats, so all classes are equally large.
        let mut squares = 0;
        let end = self.jobs.count(job, &mut squares, meter);
        *total += squares / (self.symmetries.len() as u128 + 1);
        end
    }
}

fn jobs_of<'a>(
    encoded: &'a Encoded,
    symmetries: Vec<Symmetry>,
    counts_classes: bool,
    shards: usize,
    meter: &mut Meter,
) -> Deduced<Box<dyn Jobs + 'a>> {
    if let Some(jobs) = encoded.jobs_by_lines(meter)? {
        meter.strategy = "lines";
        return Ok(Ok(Box::new(ByLines { jobs, symmetries: if counts_classes { symmetries } else { Vec::new() } })));
    }
    let cases = cases::Cases::new(&encoded.integers, symmetries, counts_classes, shards, meter)?;
    meter.strategy = if cases.is_ok() { "sweeping" } else { "deducing" };
    Ok(cases.map(|cases| Box::new(cases) as _))
}

pub fn count_solutions(puzzle: &Puzzle, counting: &Counting, control: &Control) -> Result<Count, Error> {
    let (index, parts) = counting.shard.unwrap_or((1, 1));
    if !(1..=parts).contains(&index) {
        return Err(Misuse::NoSuchShard.into());
    }
    if parts > limits::SHARDS {
        return Err(Limit::Shards.into());
    }
    let Some(encoded) = encode(puzzle)?.open() else { return Ok(Count::Exact(0)) };
    encoded.check_exact_reach()?;
    let (integers, classes) = (&encoded.integers, counting.up_to_symmetry);
    // In a count of all solutions, symmetries only save time.
    let mut symmetries = symmetries_of(puzzle).or_else(|error| if classes { Err(error) } else { Ok(Vec::new()) })?;
    // The cells that packing adds follow from the others, and may be taken to stay where they are.
    for moved in symmetries.iter_mut() {
        moved.extend(moved.len()..integers.blanks().count());
    }
    let jobs = match metered(control, |meter| jobs_of(&encoded, symmetries, classes, parts, meter)) {
        Ok(Ok(jobs)) => jobs,
        Ok(Err(NoSolution)) => return Ok(Count::Exact(0)),
        Err(_) => return Ok(Count::AtLeast(0)),
    };
    // Neighbouring jobs are alike, so a shuffle evens out both the shards and the progress.
    let all = Random::new(0).permutation(jobs.size());
    let mine: Vec<usize> = all.into_iter().skip(index - 1).step_by(parts).collect();
    let results = in_parallel(mine.len(), control, |at, meter| {
        let mut total = 0;
        (jobs.count(mine[at], &mut total, meter).is_ok(), total)
    });
    let total = results.iter().map(|result| result.1).sum();
    let finished = results.len() == mine.len() && results.iter().all(|result| result.0);
    Ok(if finished { Count::Exact(total) } else { Count::AtLeast(total) })
}

/// The results of jobs `0..size` in order, or of the first ones if the work is stopped.
fn in_parallel<T: Send>(size: usize, control: &Control, job: impl Fn(usize, &mut Meter) -> T + Sync) -> Vec<T> {
    control.start_jobs(size);
    let run = |at| {
        let result = metered(control, |meter| job(at, meter));
        control.finish_job();
        result
    };
    let crew = Crew::new(control.threads);
    Vec::from_iter(crew.work_through((0..size).take_while(|_| !control.has_stopped()), run))
}
