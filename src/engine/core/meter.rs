//! Counts work in steps, so that searches share time fairly and reproducibly without a clock.

use super::verdict::Stop;

pub type Interrupted<'a> = &'a (dyn Fn() -> bool + Sync);

/// A step is about the work of two nodes of the sweep with the masks.
pub struct Meter<'a> {
    pub steps: u64,
    /// Partial squares looked at by the exact search.
    pub nodes: u64,
    /// The name of the strategy whose turn ended last.
    pub strategy: &'static str,
    /// The steps beyond which all work stops.
    pub limit: u64,
    /// How many threads may do the work, or 0 for one on each core. The core itself uses one.
    pub threads: usize,
    pub interrupted: Interrupted<'a>,
    next_poll: u64,
}

const STEPS_BETWEEN_POLLS: u64 = 50_000;

impl<'a> Meter<'a> {
    pub fn new(interrupted: Interrupted<'a>) -> Self {
        Meter {
            steps: 0,
            nodes: 0,
            strategy: "",
            limit: u64::MAX,
            threads: 1,
            interrupted,
            next_poll: STEPS_BETWEEN_POLLS,
        }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps >= self.next_poll {
            if (self.interrupted)() {
                return Err(Stop::Interrupted);
            }
            self.next_poll = self.steps + STEPS_BETWEEN_POLLS;
        }
        if self.steps > self.limit {
            return Err(Stop::OverBudget);
        }
        Ok(())
    }

    /// Runs `work` for at most `budget` more steps; `None` if they did not suffice. An enclosing budget still holds.
    pub fn within<T>(
        &mut self,
        budget: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let outer = self.limit;
        self.limit = outer.min(self.steps.saturating_add(budget));
        let result = work(self);
        self.limit = outer;
        match result {
            Err(Stop::OverBudget) if self.steps <= outer => Ok(None),
            other => other.map(Some),
        }
    }
}
