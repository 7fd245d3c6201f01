//! Counts by the exact search. The binary digits of a job's number each keep one half of some cell's domain.

use super::symmetry::{is_least, Symmetry};
use super::Jobs;
use crate::kernel::magic::bits::Bits;
use crate::kernel::magic::branch::Branching;
use crate::kernel::magic::case::Case;
use crate::kernel::magic::propagate::propagate;
use crate::kernel::magic::puzzle::Puzzle;
use crate::kernel::magic::refine::refine;
use crate::kernel::magic::solve::{first_solution, ROOT_PATIENCE};
use crate::kernel::magic::sweep::{Sweep, Visit, MOST_CELLS};
use crate::kernel::magic::system::System;
use crate::kernel::meter::{Meter, Stop};

/// Batches of this many nodes fill the processor's pipelines and still fit its cache.
const BATCH: usize = 64;
const STEPS_PER_JOB: f64 = 2e6;
const JOBS_PER_SHARD: usize = 32;
const MOST_JOBS: usize = 1 << 20;

pub struct Cases {
    root: Case,
    /// The blanks in the order in which their domains are halved.
    order: Vec<usize>,
    jobs: usize,
    symmetries: Vec<Symmetry>,
}

/// The puzzle after every deduction; `None` if these show it to be impossible.
pub fn refined_root(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Case>, Stop> {
    Ok(refine(Case::new(System::new(puzzle)), ROOT_PATIENCE, meter)?.map(|refined| refined.case))
}

/// Visits each solution of a case exactly once, in constant memory.
pub fn visit_each(case: &Case, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    if !(1..=MOST_CELLS).contains(&case.system.cells) {
        return Branching::new(case, 0, false).explore(case.clone(), meter, visit);
    }
    Sweep::new(case, 4, meter)?.map_or(Ok(()), |mut sweep| sweep.walk.run(BATCH, meter, visit))
}

impl Cases {
    /// `None` if there is no solution.
    pub fn new(
        puzzle: &Puzzle,
        symmetries: Vec<Symmetry>,
        shards: usize,
        meter: &mut Meter,
    ) -> Result<Option<Cases>, Stop> {
        let Some(root) = refined_root(puzzle, meter)? else { return Ok(None) };
        let (mut order, mut steps) = (root.blanks.clone(), 0.0);
        if (1..=MOST_CELLS).contains(&root.system.cells) {
            let Some(sweep) = Sweep::new(&root, 8, meter)? else { return Ok(None) };
            (order, steps) = (sweep.order.iter().map(|&cell| root.blanks[cell]).collect(), sweep.steps);
        }
        // The full search refutes some puzzles whose tree no sweep could finish.
        if steps > 1e10 && first_solution(puzzle, 0, meter)?.is_none() {
            return Ok(None);
        }
        let wanted = ((steps / STEPS_PER_JOB) as usize).min(MOST_JOBS).max(JOBS_PER_SHARD * (shards - 1));
        Ok(Some(Cases { root, order, jobs: wanted.next_power_of_two(), symmetries }))
    }

    fn case_of(&self, job: usize, meter: &mut Meter) -> Result<Option<Case>, Stop> {
        let mut case = self.root.clone();
        for digit in (0..self.jobs.ilog2()).map(|place| job >> place & 1) {
            // Propagation has removed the cells with one number left.
            let Some(cell) = self.order.iter().find_map(|blank| case.blanks.binary_search(blank).ok()) else {
                if digit == 1 {
                    return Ok(None);
                }
                continue;
            };
            let half = Bits::of(case.system.pool.size(), case.domains[cell].ascending().skip(digit).step_by(2));
            let Some(next) = propagate(case.confined(cell, &half), meter)? else { return Ok(None) };
            case = next;
        }
        Ok(Some(case))
    }
}

impl Jobs for Cases {
    fn size(&self) -> usize {
        self.jobs
    }

    fn count(&self, job: usize, total: &mut u128, meter: &mut Meter) -> Result<(), Stop> {
        let Some(case) = self.case_of(job, meter)? else { return Ok(()) };
        if self.symmetries.is_empty() && (1..=MOST_CELLS).contains(&case.system.cells) {
            return Sweep::new(&case, 4, meter)?.map_or(Ok(()), |mut sweep| sweep.walk.count(BATCH, meter, total));
        }
        visit_each(&case, meter, &mut |values| {
            *total += u128::from(is_least(values, &self.symmetries));
            Ok(())
        })
    }
}
