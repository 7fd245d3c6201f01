//! Goes on with the planned sweep of the root.

use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::core::{meter::Meter, sweep::Sweep};

/// A narrow batch reaches the leaves within the first budget.
const FIRST_BATCH: usize = 8;
pub const LATER_BATCH: usize = 32;
/// A wider beam takes longer to reach the leaves, but reaches better ones. So a sweep that has lasted until this round
/// starts again with one.
const WIDE_ROUND: u32 = 7;
const WIDE_BATCH: usize = 400;

#[derive(Default)]
pub struct Sweeping {
    sweep: Option<Sweep>,
}

impl Strategy for Sweeping {
    fn name(&self) -> &'static str {
        "sweeping"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let Some(planned) = &progress.sweep else { return Ok(Turn::Over) };
        let batch = batch_in(progress, self.sweep.is_some());
        self.sweep = self.sweep.take().filter(|sweep| may_go_on(progress, &sweep.order));
        self.sweep.get_or_insert_with(|| planned.clone()).tree.visit_all(batch, meter, visit)?;
        Ok(Turn::Exhausted)
    }
}

pub fn batch_in(progress: &Progress, has_begun: bool) -> usize {
    match has_begun {
        _ if progress.round >= WIDE_ROUND => WIDE_BATCH,
        true => LATER_BATCH,
        false => FIRST_BATCH,
    }
}

/// Whether a sweep in this `order` goes on, or the planned one starts afresh.
pub fn may_go_on(progress: &Progress, order: &[usize]) -> bool {
    progress.round != WIDE_ROUND && progress.sweep.as_ref().is_some_and(|planned| planned.order == order)
}
