//! Shares the work among the strategies: each takes a turn in every round, and the budgets double from round to round.
//!
//! No strategy knows whether it is the right one for a puzzle. But since the budgets double, the right one never waits
//! more than a constant times its own work.

use super::budget::{self, Budget};
use super::case::Case;
use super::meter::Meter;
use super::puzzle::Puzzle;
use super::strategies::branch::Branching;
use super::strategies::deducing::Deducing;
use super::strategies::guided::Guided;
use super::strategies::swap::Swapping;
use super::strategies::sweeping::Sweeping;
use super::verdict::{Deduced, Stop, Visit, first_of};

/// Strategies in the order of their turns, each with its budget.
pub type Schedule<'a> = Vec<(Box<dyn Strategy + 'a>, Budget)>;

/// The schedule of the contest entry, and of short searches. The library's is in `engine/schedule.rs`.
pub fn core_schedule<'a>(seed: u64) -> Schedule<'a> {
    vec![
        (Box::new(Swapping::new(seed)), budget::until_planned),
        (Box::new(Deducing::default()), budget::generous),
        (Box::new(Sweeping::new(None)), budget::for_the_sweep),
        (Box::new(Guided::default()), budget::for_the_beliefs),
        (Box::new(Branching::restarting(seed)), budget::beside_the_sweep),
    ]
}

/// A way to find solutions, or to show that there are no more.
pub trait Strategy: Send {
    /// What `docs/search.md` calls it.
    fn name(&self) -> &'static str;

    /// Works until it has nothing more to do in this round, or the meter stops it at the end of its `budget`.
    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop>;

    /// After its turn, hands on what the others can use.
    fn publish(&mut self, _: &mut Progress) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// Every solution has been visited. With none visited, this is the verdict "impossible".
    Exhausted,
    /// The next strategy may go on.
    Over,
}

/// What the strategies hand to each other.
pub struct Progress<'a> {
    pub puzzle: &'a Puzzle,
    pub blanks: usize,
    /// Rounds count from 0.
    pub round: u32,
    /// The steps of a full turn in this round.
    pub quota: u64,
    /// The puzzle after all deductions, once they are made. It has a cell left.
    pub root: Option<Case>,
    /// The steps that the whole sweep of the root is expected to take, once it is planned.
    pub sweep_steps: Option<f64>,
    /// Whether the pool is lumpy, and the beliefs expect a solution.
    pub beliefs_lead: bool,
    /// Whether the root is also swept in a folded form, which is mostly far smaller.
    pub is_folded: bool,
}

impl<'a> Progress<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let blanks = puzzle.blanks().count();
        let quota = budget::first_quota(puzzle, blanks);
        Progress {
            puzzle,
            blanks,
            round: 0,
            quota,
            root: None,
            sweep_steps: None,
            beliefs_lead: false,
            is_folded: false,
        }
    }

    /// Gives the strategies their turns, one after another.
    pub fn play_a_round(&mut self, schedule: &mut Schedule, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        for (strategy, budget) in schedule {
            let budget = budget(self);
            let turn = meter.within(budget, |meter| strategy.take_turn(self, budget, meter, visit));
            meter.strategy = strategy.name();
            if turn? == Some(Turn::Exhausted) {
                return Ok(Turn::Exhausted);
            }
            strategy.publish(self);
        }
        self.end_the_round();
        Ok(Turn::Over)
    }

    pub fn end_the_round(&mut self) {
        self.round += 1;
        self.quota = self.quota.saturating_mul(2);
    }
}

/// Visits solutions, the first as soon as it can and some perhaps twice. `Ok` means that all have been visited.
pub fn search(puzzle: &Puzzle, mut schedule: Schedule, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    let mut progress = Progress::new(puzzle);
    while progress.play_a_round(&mut schedule, meter, visit)? == Turn::Over {}
    Ok(())
}

/// The values of the blanks in some solution.
pub fn first_solution(puzzle: &Puzzle, meter: &mut Meter) -> Deduced<Vec<i64>> {
    first_of(|visit| search(puzzle, core_schedule(0), meter, visit))
}
