//! Streams every solution, each once, in constant memory.
//!
//! The search that finds solutions soonest may repeat itself, so it runs only while they can be remembered. The
//! exhaustive one, which never repeats but may be slow to find any, then skips those.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Encoded;
use crate::engine::basics::{Meter, NoSolution, Stop, Visit, refined_root};
use crate::engine::exhaust::visit_each;
use crate::model::{Error, Limit, limits};

/// The outer error is for a puzzle with more solutions than can be told apart.
pub fn visit_each_once(
    encoded: &Encoded,
    seed: u64,
    meter: &mut Meter,
    visit: Visit,
) -> Result<Result<(), Stop>, Error> {
    let (mut early, mut memory_is_full) = (HashSet::new(), false);
    let end = encoded.search(seed, meter, &mut |values| {
        if early.insert(fingerprint(values)) {
            visit(values)?;
        }
        memory_is_full = early.len() == limits::LISTED;
        if memory_is_full {
            return Err(Stop::Satisfied);
        }
        Ok(())
    });
    if !memory_is_full {
        return Ok(end);
    }
    encoded.check_exact_reach().map_err(|_| Limit::Listing)?;
    let mut visit_if_new = |values: &[i64]| if early.contains(&fingerprint(values)) { Ok(()) } else { visit(values) };
    Ok(visit_exhaustively(encoded, meter, &mut visit_if_new))
}

fn visit_exhaustively(encoded: &Encoded, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    if let Some(jobs) = encoded.jobs_by_lines(meter)? {
        return (0..jobs.job_count()).try_for_each(|job| jobs.visit_each(job, meter, visit));
    }
    match refined_root(&encoded.integers, meter)? {
        Ok(root) => visit_each(&root, meter, visit),
        Err(NoSolution) => unreachable!("a puzzle that has solutions was refuted"),
    }
}

/// With 128 bits, the chance that any of 10¹⁵ solutions is taken for a remembered one is below 10⁻¹⁸.
fn fingerprint(values: &[i64]) -> [u64; 2] {
    [0u8, 1].map(|half| BuildHasherDefault::<DefaultHasher>::default().hash_one((half, values)))
}
