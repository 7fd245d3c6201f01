//! Goes on with the planned sweep of the root.

use crate::engine::core::meter::Meter;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::verdict::{Stop, Visit};

/// A narrow batch reaches the leaves within the first budget.
const FIRST_BATCH: usize = 8;
/// Larger batches find a first solution a little sooner on average, but later in the worst cases.
const LATER_BATCH: usize = 32;

#[derive(Default)]
pub struct Sweeping {
    has_begun: bool,
}

impl Strategy for Sweeping {
    fn take_turn(&mut self, progress: &mut Progress, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let Some(sweep) = &mut progress.sweep else { return Ok(Turn::Over) };
        let batch = if self.has_begun { LATER_BATCH } else { FIRST_BATCH };
        self.has_begun = true;
        sweep.tree.visit_all(batch, meter, visit)?;
        Ok(Turn::Exhausted)
    }
}
