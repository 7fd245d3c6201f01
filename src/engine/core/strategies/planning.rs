//! Plans the sweep of the root, and plans it again with more care while the puzzle resists. A new plan starts the
//! sweep afresh, which early on loses little.

use crate::engine::core::meter::Meter;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::sweep::{MOST_SWEPT_CELLS, Sweep, planning_steps};
use crate::engine::core::verdict::{Stop, Visit};

/// How many drafts the planner keeps at a time.
const HASTY_DRAFTS: usize = 1;
const USUAL_DRAFTS: usize = 4;
const MOST_DRAFTS: usize = 16;

#[derive(Default)]
pub struct Planning {
    turns: u32,
    sweep: Option<Sweep>,
}

impl Strategy for Planning {
    fn name(&self) -> &'static str {
        "planning"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, _: Visit) -> Result<Turn, Stop> {
        let Some(root) = progress.root.as_ref().filter(|root| root.system.cells <= MOST_SWEPT_CELLS) else {
            return Ok(Turn::Over);
        };
        let affordable_drafts = (progress.quota / planning_steps(root, 1) as u64).min(MOST_DRAFTS as u64) as usize;
        self.turns += 1;
        let planned = match self.turns {
            1 => Sweep::new(root, HASTY_DRAFTS, meter)?,
            2 => Sweep::new(root, USUAL_DRAFTS, meter)?,
            3 => Sweep::new(root, affordable_drafts.max(USUAL_DRAFTS), meter)?,
            _ => return Ok(Turn::Over),
        };
        let Ok(sweep) = planned else { return Ok(Turn::Exhausted) };
        self.sweep = Some(sweep);
        Ok(Turn::Over)
    }

    fn publish(&mut self, progress: &mut Progress) {
        if let Some(sweep) = self.sweep.take() {
            // A plan is worth at least as much walking as it cost.
            progress.quota = progress.quota.max(planning_steps(&sweep.tree.case, USUAL_DRAFTS) as u64);
            progress.sweep = Some(sweep);
        }
    }
}
