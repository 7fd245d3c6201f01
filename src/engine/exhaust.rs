//! Visits each solution of a case exactly once, in constant memory, and splits that work into independent jobs.

use super::{core::deduce::propagate::propagate, core::strategies::branch::Branching};
use crate::engine::basics::{Bits, Case, Deduced, FULL_BATCH, MOST_SWEPT_CELLS, Meter, NoSolution, Stop, Sweep, Visit};

const DRAFTS: usize = 4;

pub fn can_sweep(case: &Case) -> bool {
    (1..=MOST_SWEPT_CELLS).contains(&case.system.cells)
}

pub fn visit_each(case: &Case, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    if !can_sweep(case) {
        return Branching::exhaustive().explore(case.clone(), meter, visit);
    }
    match Sweep::new(case, DRAFTS, meter)? {
        Ok(mut sweep) => sweep.tree.visit_all(FULL_BATCH, meter, visit),
        Err(NoSolution) => Ok(()),
    }
}

/// Adds the solutions to `total` as they are found.
pub fn count_each(case: &Case, meter: &mut Meter, total: &mut u128) -> Result<(), Stop> {
    if !can_sweep(case) {
        return visit_each(case, meter, &mut |_| {
            *total += 1;
            Ok(())
        });
    }
    let Ok(Sweep { mut tree, .. }) = Sweep::new(case, DRAFTS, meter)? else { return Ok(()) };
    while tree.reach_leaves(FULL_BATCH, meter)? {
        *total += std::mem::take(&mut tree.layers[tree.depth].size) as u128;
    }
    Ok(())
}

/// One of `2^digits` disjoint cases that together have the solutions of `root`. Each binary digit of `job` keeps one
/// half of a domain: that of the first of `blanks` that is still open.
pub fn case_of_job(root: &Case, blanks: &[usize], job: usize, digits: u32, meter: &mut Meter) -> Deduced<Case> {
    let mut case = root.clone();
    for digit in (0..digits).map(|place| job >> place & 1) {
        // Propagation has removed the cells with one number left. A case without cells goes to its first half.
        let Some(cell) = blanks.iter().find_map(|blank| case.blanks.binary_search(blank).ok()) else {
            if digit == 1 {
                return Ok(Err(NoSolution));
            }
            continue;
        };
        let half = Bits::of(case.system.pool.size(), case.domains[cell].ascending().skip(digit).step_by(2));
        let Ok(next) = propagate(case.confined(cell, &half), meter)? else { return Ok(Err(NoSolution)) };
        case = next;
    }
    Ok(Ok(case))
}
