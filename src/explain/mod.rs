//! Finds the simplest true reason why a puzzle that the search has refuted is impossible.
//!
//! Each kind of argument is sought on the puzzle as it was given, so that a reason rests on the clues alone.

mod bounds;
mod clash;
mod forced;
mod remainders;
mod single_line;

pub use clash::{clash, Clash};

use crate::complete::encoding::Encoded;
use crate::kernel::magic::system::{Equation, System};
use crate::kernel::meter::Meter;
use crate::linear::Combination;
use crate::reason::Cause;
use crate::Number;

/// The steps that each kind of argument may take, besides a few passes over the grid.
const PATIENCE: u64 = 3_000_000;

pub(crate) fn simplest_cause(encoded: &Encoded, meter: &mut Meter) -> Cause {
    let cases = meter.nodes.max(1);
    let system = System::new(&encoded.puzzle);
    let patience = PATIENCE + 200 * system.cells as u64;
    if let Some(cause) = single_line::find(encoded, &system, meter) {
        return cause;
    }
    let bound = meter.within(patience, |meter| bounds::find(encoded, &system, meter)).ok().flatten().flatten();
    let simplest = [bound, forced::find(encoded), remainders::find(encoded, &system, patience, meter)];
    simplest.into_iter().flatten().min_by_key(effort).unwrap_or(Cause::Search { cases })
}

/// About how many lines a reader has to add up.
fn effort(cause: &Cause) -> Number {
    match cause {
        Cause::Bound { lines, .. } | Cause::Unbalanced { lines, .. } | Cause::Equal { lines, .. } => lines.effort(),
        Cause::Sums(sums) => sums.iter().map(|sum| sum.lines.effort()).sum(),
        Cause::Forced { cells, .. } => cells.iter().map(|cell| cell.lines.effort()).sum(),
        Cause::Congruence { lines, .. } => lines.effort() + &Number::ONE,
        Cause::Scarce { owed, crowded: true, .. } => Number::whole(owed.len() + 1),
        _ => Number::from(i64::MAX),
    }
}

/// Weights on equations as weights on lines.
fn combination<'a>(equations: impl Iterator<Item = &'a Equation>, weights: &[i64]) -> Combination {
    let terms = equations.zip(weights).flat_map(|(equation, &weight)| {
        [(equation.line, weight.into())].into_iter().chain(equation.reference.map(|line| (line, (-weight).into())))
    });
    terms.collect()
}
