//! Streams every solution, each once, in constant memory.

use std::collections::HashSet;

use super::encoding::Encoded;
use crate::engine::core::meter::Meter;
use crate::engine::core::strategies::deducing::refined_root;
use crate::engine::core::verdict::{NoSolution, Stop, Visit};
use crate::engine::exhaust::visit_each;

/// The search that finds a first solution soonest may repeat itself, so it runs only while this many of its numbers
/// can be remembered. The exhaustive one then skips those solutions.
const REMEMBERED: usize = 1 << 16;

pub fn visit_each_once(encoded: &Encoded, seed: u64, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    let can_exhaust = encoded.check_exact_reach().is_ok();
    let (mut early, mut memory_is_full) = (HashSet::new(), false);
    let end = encoded.search(seed, meter, &mut |values| {
        if early.insert(values.to_vec()) {
            visit(values)?;
        }
        memory_is_full = can_exhaust && early.len() * values.len() > REMEMBERED;
        if memory_is_full {
            return Err(Stop::Satisfied);
        }
        Ok(())
    });
    if !memory_is_full {
        return end;
    }
    match refined_root(&encoded.integers, meter)? {
        Ok(root) => visit_each(&root, meter, &mut |values| if early.contains(values) { Ok(()) } else { visit(values) }),
        Err(NoSolution) => unreachable!("a puzzle that has solutions was refuted"),
    }
}
