//! The inner part of the exact search: visits every solution of a case in a fixed, planned order of the cells.
//!
//! With the order fixed, all reasoning about lines is done once, before the walk. What remains for a node is a few
//! dozen instructions: is each number unused, and does the square stay inside the ball of [`geometry`]?

mod geometry;
mod layer;
mod levels;
mod masks;
mod plan;
mod tally;
mod tree;

use super::super::meter::{Meter, Stop};
use super::case::Case;
use geometry::Geometry;
use masks::Masks;
use tally::Tally;
use tree::Tree;

/// Planning is cubic in the cells.
pub const MOST_CELLS: usize = 256;

/// Receives a solution, as the values of the puzzle's blanks in reading order.
pub type Visit<'a> = &'a mut dyn FnMut(&[i64]) -> Result<(), Stop>;

pub trait Walk {
    /// Goes on from where the last run stopped, `width` nodes at a time. `Ok` means that every solution has now been
    /// visited.
    fn run(&mut self, width: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop>;
}

pub struct Sweep<'a> {
    pub walk: Box<dyn Walk + 'a>,
    /// A rough guess at the steps of the whole walk.
    pub steps: f64,
}

impl<'a> Sweep<'a> {
    /// Plans with `effort` drafts at a time; `None` if that shows the case to have no solution. The case has from 1
    /// to [`MOST_CELLS`] cells.
    pub fn new(case: &'a Case, effort: usize, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        meter.spend(planning_steps(case, effort))?;
        let geometry = Geometry::new(&case.system);
        let plan = plan::plan(case, &geometry, effort);
        let levels = levels::compile(case, &plan.order, geometry).filter(|levels| levels.root_slack >= 0.0);
        Ok(levels.map(|levels| match Masks::new(case, &levels.levels) {
            Some(masks) => {
                Sweep { walk: Box::new(Tree::new(case, levels, masks)), steps: plan.nodes }
            }
            None => Sweep {
                walk: Box::new(Tree::new(case, levels, Tally::new(case))),
                steps: 16.0 * plan.nodes
            },
        }))
    }
}

pub fn planning_steps(case: &Case, effort: usize) -> usize {
    let cells = case.system.cells;
    (effort + 2) * cells * cells * (cells + 40) / 40 + cells * case.system.pool.size() / 4
}
