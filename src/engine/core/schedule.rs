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
use super::strategies::planning::Planning;
use super::strategies::swap::Swapping;
use super::strategies::sweeping::Sweeping;
use super::strategies::weighing::WeighingAlone;
use super::sweep::Sweep;
use super::verdict::{first_of, Deduced, Stop, Visit};

/// Strategies in the order of their turns, each with its budget.
pub type Schedule<'a> = Vec<(Box<dyn Strategy + 'a>, Budget)>;

pub fn core_schedule<'a>(seed: u64) -> Schedule<'a> {
    vec![
        (Box::new(Swapping::new(seed)), budget::until_planned),
        (Box::new(WeighingAlone::default()), budget::full),
        (Box::new(Deducing), budget::generous),
        (Box::new(Planning::default()), budget::unlimited),
        (Box::new(Sweeping::default()), budget::full),
        (Box::new(Branching::restarting(seed)), budget::beside_the_sweep),
    ]
}

/// A way to find solutions, or to show that there are no more.
pub trait Strategy {
    /// Works until it has nothing more to do in this round, or the meter stops it at the end of its budget.
    fn take_turn(&mut self, progress: &mut Progress, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop>;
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
    /// From 0.
    pub round: u32,
    /// The steps of a full turn in this round.
    pub quota: u64,
    /// The steps of the turn under way.
    pub budget: u64,
    /// The puzzle after all deductions, once they are made. It has a cell left.
    pub root: Option<Case>,
    /// The sweep of the root, once it is planned.
    pub sweep: Option<Sweep>,
}

/// Visits solutions, the first as soon as it can and some perhaps twice. `Ok` means that all have been visited.
pub fn search(puzzle: &Puzzle, mut schedule: Schedule, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    let blanks = puzzle.blanks().count();
    let quota = budget::first_quota(puzzle, blanks);
    let mut progress = Progress { puzzle, blanks, round: 0, quota, budget: 0, root: None, sweep: None };
    loop {
        for (strategy, budget) in &mut schedule {
            progress.budget = budget(&progress);
            let turn = meter.within(progress.budget, |meter| strategy.take_turn(&mut progress, meter, visit))?;
            if turn == Some(Turn::Exhausted) {
                return Ok(());
            }
        }
        progress.round += 1;
        progress.quota = progress.quota.saturating_mul(2);
    }
}

/// The values of the blanks in some solution.
pub fn first_solution(puzzle: &Puzzle, seed: u64, meter: &mut Meter) -> Deduced<Vec<i64>> {
    first_of(|visit| search(puzzle, core_schedule(seed), meter, visit))
}
