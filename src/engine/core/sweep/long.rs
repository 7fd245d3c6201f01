//! A sweep that reviews its plan while the puzzle resists. The longer it has lasted, the more a better plan is worth,
//! and so is a wider batch, which takes longer to reach the leaves but reaches better ones.
//!
//! Either change starts the walk afresh. That loses little, since the next review is several times as far off.

use super::{Sweep, planning_steps, tree::Tree};
use crate::engine::core::meter::Meter;
use crate::engine::core::verdict::{Stop, Visit};

/// A narrow batch reaches the leaves within the first budget.
const FIRST_BATCH: usize = 8;
const NARROWEST_BATCH: usize = 32;
const WIDEST_BATCH: usize = 2000;
/// The first review comes after so many steps at least. It also waits for as many as it costs, and for a first descent.
const FIRST_REVIEW: u64 = 20_000;
/// Each later one comes after so many times the steps.
const REVIEW_FACTOR: u64 = 8;
const FEWEST_DRAFTS: usize = 4;
const MOST_DRAFTS: usize = 64;
/// The sizes of plans are rough, so another must look this much smaller to win.
pub const CLEAR_WIN: f64 = 0.85;
/// A batch gets so many nodes for each time that the walk has made as many nodes as there are pairs of a cell and a
/// number. Its first descent then takes about as long as the walk so far.
const WIDENING: usize = 5;
/// A sweep that is expected to end within so many times its steps so far is not started afresh for a wider batch.
const SOON: f64 = 3.0;

/// What a long sweep is walked and planned by. The contest entry and the library differ in this.
pub trait Walker: Send {
    /// Drops the walk under way for that of a new `tree`. The sweep has so many `earlier_steps` behind it.
    fn start(&mut self, tree: Tree, earlier_steps: u64);

    /// Goes on as [`Tree::visit_all`] does.
    fn walk(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop>;

    /// Chooses between the `current` plan and a `fresh` one, or finds a better one for a sweep that has `walked` so
    /// many steps.
    fn choose_plan(&self, current: Sweep, fresh: Sweep, walked: u64, meter: &mut Meter) -> Result<Sweep, Stop>;
}

/// Chooses a plan by what the planner expects of it.
pub fn smaller_plan(current: Sweep, fresh: Sweep) -> Sweep {
    if fresh.expected_steps < CLEAR_WIN * current.expected_steps { fresh } else { current }
}

/// One tree, on the calling thread.
impl Walker for Option<Tree> {
    fn start(&mut self, tree: Tree, _: u64) {
        *self = Some(tree);
    }

    fn walk(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        self.as_mut().expect("the walk has started").visit_all(batch, meter, visit)
    }

    fn choose_plan(&self, current: Sweep, fresh: Sweep, _: u64, _: &mut Meter) -> Result<Sweep, Stop> {
        Ok(smaller_plan(current, fresh))
    }
}

pub struct LongSweep<W> {
    /// The plan in use, with a tree that has not begun.
    pub sweep: Sweep,
    walker: W,
    batch: usize,
    /// The steps walked, under all plans.
    steps: u64,
    next_review: u64,
}

impl<W: Walker> LongSweep<W> {
    pub fn new(sweep: Sweep, mut walker: W) -> Self {
        walker.start(sweep.tree.clone(), 0);
        let (case, steps_per_node) = (&sweep.tree.case, sweep.tree.steps_per_node());
        let descent = FIRST_BATCH * steps_per_node * case.system.cells * case.system.cells / 2;
        let next_review = FIRST_REVIEW.max(planning_steps(case, FEWEST_DRAFTS).max(descent) as u64);
        LongSweep { sweep, walker, batch: FIRST_BATCH, steps: 0, next_review }
    }

    /// Goes on from where the last call stopped. `Ok` means that all solutions have been visited, some perhaps twice.
    pub fn go_on(&mut self, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        loop {
            if self.steps >= self.next_review {
                // A review cannot be resumed, and bounds its own work. So it may run over the budget.
                let limit = std::mem::replace(&mut meter.limit, u64::MAX);
                let end = self.review(meter);
                meter.limit = limit;
                end.and_then(|()| meter.spend(0))?;
            }
            let before = meter.steps;
            let end = meter.within(self.next_review - self.steps, |meter| self.walker.walk(self.batch, meter, visit));
            self.steps += meter.steps - before;
            if end?.is_some() {
                return Ok(());
            }
        }
    }

    fn review(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (case, steps) = (&self.sweep.tree.case, self.steps.min(1 << 28) as usize);
        let drafts = (steps / 2 / planning_steps(case, 1)).clamp(FEWEST_DRAFTS, MOST_DRAFTS);
        let nodes = steps / self.sweep.tree.steps_per_node();
        let batch = WIDENING * (nodes / case.system.cells) / case.system.pool.size();
        let batch = batch.clamp(NARROWEST_BATCH, WIDEST_BATCH);
        // If planning refutes the case, the walk will come to the same end.
        let fresh = Sweep::new(case, drafts, meter)?.unwrap_or_else(|_| self.sweep.clone());
        let best = self.walker.choose_plan(self.sweep.clone(), fresh, self.steps, meter)?;
        // An estimate that the walk has already passed says nothing.
        let ends_soon = (1.0..SOON).contains(&(best.expected_steps / self.steps as f64));
        if best.order != self.sweep.order || batch != self.batch && !ends_soon {
            self.walker.start(best.tree.clone(), self.steps);
            self.batch = batch;
        }
        (self.sweep, self.next_review) = (best, self.steps.saturating_mul(REVIEW_FACTOR));
        Ok(())
    }
}
