//! Counts by the exact search.

use super::symmetry::{is_least, Symmetry};
use super::Jobs;
use crate::engine::core::case::Case;
use crate::engine::core::meter::Meter;
use crate::engine::core::puzzle::Puzzle;
use crate::engine::core::strategies::deducing::refined_root;
use crate::engine::core::sweep::Sweep;
use crate::engine::core::verdict::{Deduced, NoSolution, Stop};
use crate::engine::exhaust::{can_sweep, case_of_job, count_each, visit_each};
use crate::engine::rounds::any_solution;

const DRAFTS: usize = 8;
const STEPS_PER_JOB: f64 = 2e6;
const JOBS_PER_SHARD: usize = 32;
const MOST_JOBS: usize = 1 << 20;
/// Before a count of more steps than this, it pays to ask whether there is any solution.
const LONG_COUNT: f64 = 1e10;

pub struct Cases {
    root: Case,
    /// The blanks in the order in which their domains are halved.
    order: Vec<usize>,
    /// A power of two.
    jobs: usize,
    symmetries: Vec<Symmetry>,
}

impl Cases {
    pub fn new(puzzle: &Puzzle, symmetries: Vec<Symmetry>, shards: usize, meter: &mut Meter) -> Deduced<Cases> {
        let Ok(root) = refined_root(puzzle, meter)? else { return Ok(Err(NoSolution)) };
        let (mut order, mut steps) = (root.blanks.clone(), 0.0);
        if can_sweep(&root) {
            let Ok(sweep) = Sweep::new(&root, DRAFTS, meter)? else { return Ok(Err(NoSolution)) };
            (order, steps) = (sweep.order.iter().map(|&cell| root.blanks[cell]).collect(), sweep.expected_steps);
        }
        if steps > LONG_COUNT && any_solution(puzzle, meter)?.is_err() {
            return Ok(Err(NoSolution));
        }
        let wanted = ((steps / STEPS_PER_JOB) as usize).min(MOST_JOBS).max(JOBS_PER_SHARD * (shards - 1));
        Ok(Ok(Cases { root, order, jobs: wanted.next_power_of_two(), symmetries }))
    }
}

impl Jobs for Cases {
    fn size(&self) -> usize {
        self.jobs
    }

    fn count(&self, job: usize, total: &mut u128, meter: &mut Meter) -> Result<(), Stop> {
        let Ok(case) = case_of_job(&self.root, &self.order, job, self.jobs.ilog2(), meter)? else { return Ok(()) };
        if self.symmetries.is_empty() {
            return count_each(&case, meter, total);
        }
        visit_each(&case, meter, &mut |values| {
            *total += u128::from(is_least(values, &self.symmetries));
            Ok(())
        })
    }
}
