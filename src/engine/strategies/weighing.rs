//! Refutes by weighted lines alone. It stands in for the deductions where the domains would not fit in memory.

use crate::engine::basics::{Meter, Progress, Stop, Strategy, System, Turn, Visit, fits_exact_search};
use crate::engine::{core::deduce::hull::separate, core::deduce::weights::Weighing};

#[derive(Default)]
pub struct WeighingAlone {
    system: Option<System>,
}

impl Strategy for WeighingAlone {
    fn name(&self) -> &'static str {
        "weighing"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, _: Visit) -> Result<Turn, Stop> {
        if progress.root.is_some() || fits_exact_search(progress.puzzle) {
            return Ok(Turn::Over);
        }
        let system = self.system.get_or_insert_with(|| System::new(progress.puzzle));
        Ok(match separate(system, 0.0, meter)? {
            Some(weights) if Weighing::new(system, &weights).refutes() => Turn::Exhausted,
            _ => Turn::Over,
        })
    }
}
