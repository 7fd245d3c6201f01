//! Gives the search by whole lines its turns. It finds, and it refutes wherever the series can all be listed.

use crate::engine::basics::{Meter, Progress, Puzzle, Schedule, Stop, Strategy, Turn, Visit, budget};
use crate::engine::sets::{Fit, Outline, SetSearch};

/// Where it suits, the other strategies have next to no chance, and together they take several quotas.
const QUOTAS_WHEN_IT_LEADS: u64 = 32;
const SHARE_FOR_DRAWS: u64 = 2;

pub struct Lines(SetSearch);

impl Lines {
    /// Puts the strategy at the end of a schedule, unless it does not suit the puzzle.
    pub fn join(schedule: &mut Schedule, puzzle: &Puzzle, outline: Outline, seed: u64) {
        let budget: budget::Budget = match outline.fit(puzzle) {
            Fit::Good => |progress| progress.quota.saturating_mul(QUOTAS_WHEN_IT_LEADS),
            // The first round decides most such puzzles, and the sweep says how hard the others are.
            Fit::Fair => |progress| if progress.round == 0 { 0 } else { budget::beside_the_sweep(progress) },
            Fit::Poor => return,
        };
        schedule.push((Box::new(Lines(SetSearch::new(outline, seed))), budget));
    }
}

impl Strategy for Lines {
    fn name(&self) -> &'static str {
        "lines"
    }

    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        self.0.go_on(progress.puzzle, budget / SHARE_FOR_DRAWS, meter, visit)
    }
}
