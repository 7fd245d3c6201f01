//! Shares the work among the searches, by steps, in rounds that double.

use super::super::meter::{Meter, Stop};
use super::super::random::Random;
use super::branch::Branching;
use super::case::Case;
use super::hull::separate;
use super::puzzle::Puzzle;
use super::refine::{refine, Refined};
use super::swap;
use super::sweep::{planning_steps, Sweep, Visit, MOST_CELLS};
use super::system::System;
use super::weights::Weighing;

/// Domains take a bit for each blank and number. Beyond this many, only weights can refute.
const MOST_DOMAIN_BITS: usize = 1 << 29;
/// The swap search needs about this many blanks in a line.
const ROOMY: usize = 6;
pub const ROOT_PATIENCE: u64 = 1_000_000;
/// Larger batches find a first solution a little sooner on average, but later in the worst cases.
const BATCH: usize = 32;

/// The values of the blanks in some solution, or `None` if there is none.
pub fn first_solution(puzzle: &Puzzle, seed: u64, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
    first_of(|visit| search(puzzle, seed, meter, visit))
}

pub fn first_of(search: impl FnOnce(Visit) -> Result<(), Stop>) -> Result<Option<Vec<i64>>, Stop> {
    let mut found = None;
    let end = search(&mut |values| {
        found = Some(values.to_vec());
        Err(Stop::Satisfied)
    });
    match end {
        Ok(()) | Err(Stop::Satisfied) => Ok(found),
        Err(stop) => Err(stop),
    }
}

/// Visits solutions, the first as soon as it can and some perhaps twice. `Ok` means that all have been visited.
pub fn search(puzzle: &Puzzle, seed: u64, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    let mut random = Random::new(seed);
    let blanks = puzzle.blanks().count();
    let swaps = swap::applies(puzzle) && blanks >= ROOMY * puzzle.order;
    let mut swap_for = |quota: u64, meter: &mut Meter, visit: Visit| {
        let attempts = |meter: &mut Meter| loop {
            swap::attempt(puzzle, &mut random, meter)?.map_or(Ok(()), |values| visit(&values))?;
        };
        if swaps {
            meter.within::<()>(quota, attempts)?;
        }
        Ok(())
    };
    let mut quota = 20_000 + 40 * blanks as u64 + if blanks > MOST_CELLS { 20_000 * puzzle.order as u64 } else { 0 };
    swap_for(quota, meter, visit)?;
    meter.spend(puzzle.pool.len())?;
    let system = System::new(puzzle);
    if !fits_exact_search(puzzle) {
        loop {
            let weights = meter.within(quota, |meter| separate(&system, 0.0, meter))?.flatten();
            if weights.is_some_and(|weights| Weighing::new(&system, &weights).refutes()) {
                return Ok(());
            }
            quota = quota.saturating_mul(2);
            swap_for(quota, meter, visit)?;
        }
    }
    let Some(Refined { case, .. }) = refine(Case::new(system), ROOT_PATIENCE, meter)? else { return Ok(()) };
    if case.system.cells == 0 {
        return visit(&case.values);
    }
    let mut branching = Branching::new(&case, seed, true);
    let mut sweep: Option<Sweep> = None;
    for round in 0u32.. {
        let mut others = quota;
        if case.system.cells <= MOST_CELLS {
            // Early rounds start afresh with more care: a better plan, and a wider beam.
            match round {
                0 | 1 => sweep = Sweep::new(&case, 1 + 3 * round as usize, meter)?,
                2 => sweep = Sweep::new(&case, 16.min(quota as usize / planning_steps(&case, 1)).max(4), meter)?,
                5 => sweep = Sweep::shopped(&case, 8, meter)?,
                _ => {}
            }
            quota = quota.max(planning_steps(&case, 4) as u64);
            let Some(sweep) = &mut sweep else { break };
            if meter
                .within(quota, |meter| sweep.walk.run(if round < 2 { 8 << (2 * round) } else { BATCH }, meter, visit))?
                .is_some()
            {
                break;
            }
            // A sweep that can hope to finish is the best use of the time.
            others = quota / if sweep.steps < 1e11 { 16 } else { 1 };
        }
        swap_for(if blanks > MOST_CELLS { others } else { others / 4 }, meter, visit)?;
        // Many short runs find a solution that one long run would miss; a long one is what refutes.
        let runs = 1 << (round / 2).min(20);
        for share in std::iter::repeat(2 * runs).take(runs as usize).chain([2]) {
            if meter.within(others / share, |meter| branching.explore(case.clone(), meter, visit))?.is_some() {
                return Ok(());
            }
        }
        quota = quota.saturating_mul(2);
    }
    Ok(())
}

pub fn fits_exact_search(puzzle: &Puzzle) -> bool {
    puzzle.blanks().count().saturating_mul(puzzle.pool.len()) <= MOST_DOMAIN_BITS
}
