//! Goes on with the planned sweep of the root.

use crate::engine::core::meter::Meter;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::sweep::Sweep;
use crate::engine::core::verdict::{Stop, Visit};

/// A narrow batch reaches the leaves within the first budget.
pub const FIRST_BATCH: usize = 8;
/// Larger batches find a first solution a little sooner on average, but later in the worst cases.
pub const LATER_BATCH: usize = 32;

#[derive(Default)]
pub struct Sweeping {
    sweep: Option<Sweep>,
}

impl Strategy for Sweeping {
    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let Some(planned) = &progress.sweep else { return Ok(Turn::Over) };
        let batch = if self.sweep.is_some() { LATER_BATCH } else { FIRST_BATCH };
        self.sweep = self.sweep.take().filter(|sweep| sweep.order == planned.order);
        self.sweep.get_or_insert_with(|| planned.clone()).tree.visit_all(batch, meter, visit)?;
        Ok(Turn::Exhausted)
    }
}
