//! Rounds in which the strategies take their turns side by side.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::crew::{Crew, Work};
use super::schedule::{Background, full_schedule};
use crate::engine::basics::{Deduced, Meter, NoSolution, Progress, Puzzle, Schedule, Stop, Turn, first_of};

/// Until then, each strategy needs what the one before it has just found out.
const FIRST_ROUND_SIDE_BY_SIDE: u32 = 3;
const SHARE_OF_A_MINOR_TURN: u64 = 16;

/// Finds a solution by the full schedule, for a puzzle of which only the equations are known.
pub fn any_solution(puzzle: &Puzzle, meter: &mut Meter) -> Deduced<Vec<i64>> {
    let crew = Crew::new(meter.threads);
    first_by(full_schedule(puzzle, Background::default(), 0, &crew), puzzle, &crew, meter)
}

/// The values of the blanks in some solution, which is the same for any crew.
pub fn first_by(mut schedule: Schedule, puzzle: &Puzzle, crew: &Crew, meter: &mut Meter) -> Deduced<Vec<i64>> {
    let mut progress = Progress::new(puzzle);
    first_of(|visit| {
        while progress.round < FIRST_ROUND_SIDE_BY_SIDE {
            if progress.play_a_round(&mut schedule, meter, visit)? == Turn::Exhausted {
                return Ok(());
            }
        }
        loop {
            match play_side_by_side(&progress, &mut schedule, crew, meter)? {
                Some(Ok(values)) => return visit(&values),
                Some(Err(NoSolution)) => return Ok(()),
                None => schedule.iter_mut().for_each(|(strategy, _)| strategy.publish(&mut progress)),
            }
            progress.end_the_round();
        }
    })
}

type Verdict = Result<Vec<i64>, NoSolution>;

/// The verdict of the first turn that reaches one. Those after it are stopped, and not counted.
fn play_side_by_side(
    progress: &Progress,
    schedule: &mut Schedule,
    crew: &Crew,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Stop> {
    let (first_with_a_verdict, interrupted) = (AtomicUsize::new(usize::MAX), meter.interrupted);
    let steps_left = meter.limit.saturating_sub(meter.steps);
    // A minor turn seldom has the verdict. Behind the others, a second thread would mostly take it in vain. So it is
    // put off until the start of the next round, which comes to going first with half the budget.
    let mut turns = Vec::from_iter(schedule.iter_mut().map(|(strategy, budget)| match budget(progress) {
        minor if minor <= progress.quota / SHARE_OF_A_MINOR_TURN => (false, strategy, minor / 2),
        major => (true, strategy, major),
    }));
    turns.sort_by_key(|&(is_major, ..)| is_major);
    let turns = crew.work_through(turns.into_iter().enumerate(), |(at, (_, strategy, budget))| {
        let is_needless = || first_with_a_verdict.load(Relaxed) < at || interrupted();
        let (mut turn_meter, mut turn) = (Meter::new(&is_needless), Turn::Over);
        turn_meter.limit = budget.min(steps_left);
        let found =
            first_of(|visit| strategy.take_turn(progress, budget, &mut turn_meter, visit).map(|end| turn = end));
        let verdict = match found {
            Ok(verdict) => Ok(Some(verdict).filter(|verdict| verdict.is_ok() || turn == Turn::Exhausted)),
            Err(Stop::OverBudget) => Ok(None),
            Err(stop) => Err(stop),
        };
        if verdict.as_ref().is_ok_and(Option::is_some) {
            first_with_a_verdict.fetch_min(at, Relaxed);
        }
        (strategy.name(), verdict, Work::of(&turn_meter))
    });
    for (name, verdict, work) in turns {
        meter.strategy = name;
        work.count_on(meter);
        if let Some(verdict) = verdict? {
            return Ok(Some(verdict));
        }
        meter.spend(0)?;
    }
    Ok(None)
}
