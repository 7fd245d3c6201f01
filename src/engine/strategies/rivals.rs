//! Looks for a better plan while the sweep goes on. Each rival is made under a slightly different model, and judged by
//! a survey of its tree.

use crate::engine::core::meter::Meter;
use crate::engine::core::random::Random;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::sweep::{planning_steps, Sweep};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::survey::survey;

const DRAFTS: usize = 8;
const SURVEY_WIDTH: usize = 200;
/// A survey is rough, and a new plan starts the sweep afresh. So a rival must look this much smaller to win.
const CLEAR_WIN: f64 = 0.8;
/// Beside the planning, this is about what the first two surveys take.
const LEAST_EFFORT: u64 = 30_000;
const SHARE_OF_A_TURN: u64 = 4;
const ROUNDS: [u32; 2] = [4, 8];

#[derive(Default)]
pub struct Rivals {
    winner: Option<Sweep>,
}

impl Strategy for Rivals {
    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, _: Visit) -> Result<Turn, Stop> {
        if let Some(planned) =
            progress.sweep.as_ref().filter(|_| ROUNDS.contains(&progress.round) && !progress.is_folded)
        {
            self.winner = better_plan(planned, progress.quota / SHARE_OF_A_TURN, meter)?;
        }
        Ok(Turn::Over)
    }

    fn publish(&mut self, progress: &mut Progress) {
        progress.sweep = self.winner.take().or(progress.sweep.take());
    }
}

/// The best of as many rivals as `effort` steps allow, if it beats the `planned` sweep.
pub fn better_plan(planned: &Sweep, effort: u64, meter: &mut Meter) -> Result<Option<Sweep>, Stop> {
    let (case, mut random, end) = (&planned.tree.case, Random::new(effort), meter.steps.saturating_add(effort));
    if effort < LEAST_EFFORT + 2 * planning_steps(case, DRAFTS) as u64 {
        return Ok(None);
    }
    let size_of = |sweep: &Sweep, meter: &mut Meter| {
        Ok(survey(&mut sweep.tree.clone(), SURVEY_WIDTH, false, &mut Random::new(0), meter, &mut |_| Ok(()))?.steps)
    };
    let (mut least, mut winner) = (CLEAR_WIN * size_of(planned, meter)?, None);
    while meter.steps < end {
        meter.spend(planning_steps(case, DRAFTS))?;
        let Ok(rival) = Sweep::planned(case, DRAFTS, Some(&mut random)) else { break };
        let size = size_of(&rival, meter)?;
        if size < least {
            (least, winner) = (size, Some(rival));
        }
    }
    Ok(winner)
}
