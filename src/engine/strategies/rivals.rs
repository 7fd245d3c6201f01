//! Looks for a better plan while the sweep goes on. Each rival is made under a slightly different model, and judged by
//! a survey of its tree.

use crate::engine::basics::{
    MOST_CHILDREN, Meter, Progress, Random, Stop, Strategy, Sweep, Turn, Visit, planning_steps,
};
use crate::engine::crew::{Crew, Work};
use crate::engine::survey::survey;

const DRAFTS: usize = 8;
const SURVEY_WIDTH: usize = 200;
/// A survey is rough, and a new plan starts the sweep afresh. So a rival must look this much smaller to win.
const CLEAR_WIN: f64 = 0.8;
/// Beside the planning, this is about what the first two surveys take.
const LEAST_EFFORT: u64 = 30_000;
const SHARE_OF_A_TURN: u64 = 4;
const MOST_RIVALS: u64 = 24;
const ROUNDS: [u32; 2] = [4, 8];

pub struct Rivals<'a> {
    crew: &'a Crew,
    winner: Option<Sweep>,
}

impl<'a> Rivals<'a> {
    pub fn new(crew: &'a Crew) -> Self {
        Rivals { crew, winner: None }
    }
}

impl Strategy for Rivals<'_> {
    fn name(&self) -> &'static str {
        "rivals"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, _: Visit) -> Result<Turn, Stop> {
        if let Some(planned) =
            if ROUNDS.contains(&progress.round) && !progress.is_folded { progress.sweep.as_ref() } else { None }
        {
            self.winner = better_plan(planned, progress.quota / SHARE_OF_A_TURN, self.crew, meter)?;
        }
        Ok(Turn::Over)
    }

    fn publish(&mut self, progress: &mut Progress) {
        progress.sweep = self.winner.take().or(progress.sweep.take());
    }
}

/// The best of as many rivals as `effort` steps allow, if it beats the `planned` sweep.
pub fn better_plan(planned: &Sweep, effort: u64, crew: &Crew, meter: &mut Meter) -> Result<Option<Sweep>, Stop> {
    let (case, interrupted) = (&planned.tree.case, meter.interrupted);
    let planning = planning_steps(case, DRAFTS) as u64;
    if effort < LEAST_EFFORT + 2 * planning {
        return Ok(None);
    }
    let before = meter.steps;
    let (mut least, mut winner) = (CLEAR_WIN * size_of(planned, meter)?, None);
    let rivals = (effort / (planning + meter.steps - before)).min(MOST_RIVALS);
    let judged = crew.work_through(0..rivals, |seed| {
        let (rival, mut rival_meter) =
            (Sweep::planned(case, DRAFTS, Some(&mut Random::new(effort + seed))), Meter::new(interrupted));
        let size = rival.as_ref().map_or(Ok(f64::INFINITY), |rival| size_of(rival, &mut rival_meter));
        (rival.ok(), size, Work::of(&rival_meter))
    });
    for (rival, size, work) in judged {
        work.count_on(meter);
        meter.spend(planning as usize)?;
        if size? < least {
            (least, winner) = (size?, rival);
        }
    }
    Ok(winner)
}

fn size_of(sweep: &Sweep, meter: &mut Meter) -> Result<f64, Stop> {
    let width = SURVEY_WIDTH.min(MOST_CHILDREN / sweep.tree.case.system.pool.size());
    Ok(survey(&sweep.tree, width, false, &mut Random::new(0), meter, &mut |_| Ok(()))?.steps)
}
