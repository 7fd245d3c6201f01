//! Chooses among rival plans for a sweep by surveys of their trees. The planner's model sees the pool as a smooth
//! cloud. Where it has clusters, a plan made under a disturbed model is often several times smaller.

use super::core::strategies::guided::LUMPY;
use super::core::sweep::long::{CLEAR_WIN, smaller_plan};
use super::survey::survey;
use crate::engine::basics::{MOST_CHILDREN, Meter, Random, Stop, Sweep, System, planning_steps};

const DRAFTS: usize = 4;
const SURVEY_WIDTH: usize = 100;
/// This is about what the first two surveys take.
const LEAST_EFFORT: u64 = 80_000;
/// The effort stays under these parts of the steps walked, and of the best sweep so far.
const SHARE_OF_THE_WALK: u64 = 2;
const SHARE_OF_A_SWEEP: f64 = 8.0;
/// A cell of a magic square lies on fewer lines than this, on average.
const FEW_LINES: usize = 3;
/// The test for lumps is quadratic in the pool.
const LARGEST_TESTED_POOL: usize = 256;
const MOST_RIVALS: usize = 200;

/// The best of the `current` plan, a `fresh` one and some rivals, for a sweep that has `walked` so many steps.
pub fn best_plan(current: Sweep, fresh: Sweep, walked: u64, meter: &mut Meter) -> Result<Sweep, Stop> {
    let (case, start, effort) = (current.tree.case.clone(), meter.steps, walked / SHARE_OF_THE_WALK);
    let planning = planning_steps(&case, DRAFTS);
    if effort < LEAST_EFFORT.max(4 * planning as u64) {
        return Ok(smaller_plan(current, fresh));
    }
    let mut best = Sweep { expected_steps: surveyed_steps(&current, 2 * SURVEY_WIDTH, meter)?, ..current };
    // The current plan need not start afresh.
    let mut to_beat = CLEAR_WIN * (best.expected_steps - walked as f64);
    let (mut seen, mut rival, mut random) = (vec![best.order.clone()], Ok(fresh), Random::new(effort));
    let rivals = if suits_the_model(&case.system) { 1 } else { MOST_RIVALS };
    for rivals_left in (0..rivals).rev() {
        if let Some(rival) = rival.ok().filter(|rival| !seen.contains(&rival.order)) {
            seen.push(rival.order.clone());
            // Of many rough surveys, the smallest is too small. So a second one decides.
            if surveyed_steps(&rival, SURVEY_WIDTH, meter)? < to_beat {
                let expected_steps = surveyed_steps(&rival, 2 * SURVEY_WIDTH, meter)?;
                if expected_steps < to_beat {
                    (best, to_beat) = (Sweep { expected_steps, ..rival }, CLEAR_WIN * expected_steps);
                }
            }
        }
        if rivals_left == 0 || meter.steps - start > effort.min((best.expected_steps / SHARE_OF_A_SWEEP) as u64) {
            break;
        }
        meter.spend(planning)?;
        rival = Sweep::planned(&case, DRAFTS, Some(&mut random));
    }
    Ok(best)
}

/// With an even pool and few lines through each cell, no rival does much better than the planner's own choice.
fn suits_the_model(system: &System) -> bool {
    let terms: usize = system.equations.iter().map(|equation| equation.terms.len()).sum();
    terms < FEW_LINES * system.cells && system.pool.size() <= LARGEST_TESTED_POOL && system.pool.lumpiness() <= LUMPY
}

/// The steps of the whole sweep, as one descent of this `width` estimates them.
pub fn surveyed_steps(sweep: &Sweep, width: usize, meter: &mut Meter) -> Result<f64, Stop> {
    let mut random = Random::new(width as u64);
    // A large pool gets a survey no wider than a batch of its sweep.
    let width = width.min(MOST_CHILDREN / sweep.tree.case.system.pool.size());
    Ok(survey(&sweep.tree, width, false, &mut random, meter, &mut |_| Ok(()))?.steps)
}
