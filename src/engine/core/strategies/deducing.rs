//! Makes every deduction that the clues allow, once. That refutes most impossible puzzles, and leaves the root from
//! which the exact searches start. Where the domains would not fit in memory, it only looks for weighted lines.

use crate::engine::core::deduce::{Effort, hull::separate, refine, weights::Weighing};
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::verdict::{Deduced, NoSolution, Stop, Visit};
use crate::engine::core::{case::Case, meter::Meter, puzzle::Puzzle, system::System};

/// Domains take a bit for each blank and number.
pub const MOST_DOMAIN_BITS: usize = 1 << 29;

#[derive(Default)]
pub struct Deducing {
    root: Option<Case>,
    large_system: Option<System>,
}

impl Strategy for Deducing {
    fn name(&self) -> &'static str {
        "deducing"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        if progress.root.is_some() {
            return Ok(Turn::Over);
        }
        if !fits_exact_search(progress.puzzle) {
            let system = self.large_system.get_or_insert_with(|| System::new(progress.puzzle));
            let weights = meter.within(progress.quota, |meter| separate(system, 0.0, meter))?.flatten();
            let is_refuted = weights.is_some_and(|weights| Weighing::new(system, &weights).refutes());
            return Ok(if is_refuted { Turn::Exhausted } else { Turn::Over });
        }
        meter.spend(progress.puzzle.pool.len())?;
        match refined_root(progress.puzzle, meter)? {
            Err(NoSolution) => Ok(Turn::Exhausted),
            Ok(root) if root.system.cells == 0 => visit(&root.values).map(|()| Turn::Exhausted),
            Ok(root) => {
                self.root = Some(root);
                Ok(Turn::Over)
            }
        }
    }

    fn publish(&mut self, progress: &mut Progress) {
        progress.root = progress.root.take().or(self.root.take());
    }
}

pub fn fits_exact_search(puzzle: &Puzzle) -> bool {
    puzzle.blanks().count().saturating_mul(puzzle.pool.len()) <= MOST_DOMAIN_BITS
}

pub fn refined_root(puzzle: &Puzzle, meter: &mut Meter) -> Deduced<Case> {
    let refined = refine(Case::new(System::new(puzzle)), Effort::AT_THE_ROOT, meter)?;
    Ok(refined.map(|refined| refined.case))
}
