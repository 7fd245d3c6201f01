//! Decides a puzzle while one strategy is left out. Only the benchmark of the strategies asks for this.

use super::pose_to_complete;
use crate::model::{Control, Error, Grid, Rules};
use crate::solve::{encode, metered};

/// Whether the puzzle has a completion; `None` if the work is stopped first.
pub fn verdict_without(strategy: &str, grid: &Grid, rules: &Rules, control: &Control) -> Result<Option<bool>, Error> {
    let puzzle = pose_to_complete(grid, rules, &mut Vec::new())?;
    let Some(encoded) = encode(&puzzle)?.open() else { return Ok(Some(false)) };
    Ok(metered(control, |meter| encoded.any_solution_without(strategy, meter)).ok().map(|found| found.is_ok()))
}
