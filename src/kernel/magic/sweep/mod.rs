//! The inner part of the exact search: visits every solution of a case in a fixed, planned order of the cells.
//!
//! With the order fixed, all reasoning about lines is done once, before the walk. What remains for a node is a few
//! dozen instructions: is each number unused, and does the square stay inside the ball of [`geometry`]?

mod geometry;
mod layer;
mod levels;
mod masks;
mod outlook;
mod plan;
mod tally;
mod thin;
mod tree;

use super::super::meter::{Meter, Stop};
use super::super::random::Random;
use super::case::Case;
use geometry::Geometry;
use masks::Masks;
use outlook::Outlook;
use tally::Tally;
use tree::Tree;

/// Planning is cubic in the cells.
pub const MOST_CELLS: usize = 256;
const SURVEY_WIDTH: usize = 200;

/// Receives a solution, as the values of the puzzle's blanks in reading order.
pub type Visit<'a> = &'a mut dyn FnMut(&[i64]) -> Result<(), Stop>;

pub trait Walk {
    /// Goes on from where the last run stopped, `width` nodes at a time. `Ok` means that every solution has now been
    /// visited.
    fn run(&mut self, width: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop>;

    /// Like `run`, but only adds the number of solutions to `total`.
    fn count(&mut self, width: usize, meter: &mut Meter, total: &mut u128) -> Result<(), Stop>;

    /// Goes down once with about `width` random nodes at each depth, visits one random solution if it meets any, and
    /// leaves the walk at its start. To be `guided` toward promising nodes estimates solutions better, and nodes worse.
    fn survey(
        &mut self,
        width: usize,
        guided: bool,
        random: &mut Random,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<Survey, Stop>;
}

/// Unbiased estimates from one random descent.
pub struct Survey {
    pub nodes: f64,
    pub solutions: f64,
}

pub struct Sweep<'a> {
    pub walk: Box<dyn Walk + 'a>,
    /// A rough guess at the steps of the whole walk.
    pub steps: f64,
    /// The cells in the order in which they are filled.
    pub order: Vec<usize>,
}

impl<'a> Sweep<'a> {
    /// Plans with `effort` drafts at a time; `None` if that shows the case to have no solution. The case has from 1
    /// to [`MOST_CELLS`] cells.
    pub fn new(case: &'a Case, effort: usize, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        Sweep::planned(case, effort, None, meter)
    }

    /// The best of several plans, each made under a slightly different model and judged by a survey of its tree.
    pub fn shopped(case: &'a Case, plans: usize, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let mut best: Option<(f64, Sweep)> = None;
        let mut random = Random::new(0);
        for round in 0..plans {
            let jitter = (round > 0).then_some(&mut random);
            let Some(mut sweep) = Sweep::planned(case, 8, jitter, meter)? else { return Ok(None) };
            let nodes = sweep.walk.survey(SURVEY_WIDTH, false, &mut random, meter, &mut |_| Ok(()))?.nodes;
            if best.as_ref().map_or(true, |best| nodes < 0.8 * best.0) {
                best = Some((nodes, sweep));
            }
        }
        Ok(best.map(|best| best.1))
    }

    fn planned(
        case: &'a Case,
        effort: usize,
        jitter: Option<&mut Random>,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        meter.spend(planning_steps(case, effort))?;
        let geometry = Geometry::new(&case.system);
        let plan = plan::plan(case, &geometry, effort, jitter);
        let levels = levels::compile(case, &plan.order, geometry).filter(|levels| levels.root_slack >= 0.0);
        Ok(levels.map(|levels| match Masks::new(case, &levels.levels) {
            Some(masks) => {
                let outlook = case.system.pool.is_uneven().then(|| Outlook::new(case, &levels.levels)).flatten();
                Sweep { walk: Box::new(Tree::new(case, outlook, levels, masks)), steps: plan.nodes, order: plan.order }
            }
            None => Sweep {
                walk: Box::new(Tree::new(case, None, levels, Tally::new(case))),
                steps: 16.0 * plan.nodes,
                order: plan.order,
            },
        }))
    }
}

pub fn planning_steps(case: &Case, effort: usize) -> usize {
    let cells = case.system.cells;
    (effort + 2) * cells * cells * (cells + 40) / 40 + cells * case.system.pool.size() / 4
}
