//! The heart of the exact search: visits every solution of a case, filling its cells in a fixed, planned order.
//! `docs/search.md` takes one small puzzle through it, and has the glossary.
//!
//! With the order fixed, all reasoning about equations is done once, before the walk:
//!
//! ```text
//! ball ─► plan ─► elimination ─► levels ─► lanes ─► tree, which expands its layers by masks or by a tally
//! ```
//!
//! What remains for a node is a few dozen instructions: is each number unused, and is the node still inside the ball?

pub mod ball;
pub mod elimination;
pub mod lanes;
pub mod layer;
pub mod levels;
pub mod masks;
pub mod needs;
pub mod plan;
pub mod tally;
pub mod thin;
pub mod tree;

use ball::Ball;
use lanes::lay_out_lanes;
use layer::Expander;
use levels::levels_of;
use masks::Masks;
use needs::Needs;
use plan::make_plan;
use tally::Tally;
use tree::{Tree, Walk};

use super::case::Case;
use super::meter::Meter;
use super::random::Random;
use super::verdict::{Deduced, NoSolution};

/// Planning is cubic in the cells.
pub const MOST_SWEPT_CELLS: usize = 256;
/// Batches of this many nodes fill the processor's pipelines and still fit its cache.
pub const FULL_BATCH: usize = 64;
const DRAFTS_FOR_A_RIVAL: usize = 8;
const RIVAL_SURVEY_WIDTH: usize = 200;
/// A survey is rough, so a rival must look this much smaller to replace the best plan so far.
const CLEAR_WIN: f64 = 0.8;

pub struct Sweep {
    pub tree: Box<dyn Walk>,
    /// A rough guess at the steps of the whole walk.
    pub expected_steps: f64,
    /// The cells in the order in which they are filled.
    pub order: Vec<usize>,
}

impl Sweep {
    /// Plans with so many `drafts` at a time.
    pub fn new(case: &Case, drafts: usize, meter: &mut Meter) -> Deduced<Sweep> {
        meter.spend(planning_steps(case, drafts))?;
        Ok(Sweep::planned(case, drafts, None))
    }

    /// The best of several plans, each made under a slightly different model and judged by a survey of its tree.
    pub fn best_of(case: &Case, rivals: usize, meter: &mut Meter) -> Deduced<Sweep> {
        let mut best: Option<(f64, Sweep)> = None;
        let mut random = Random::new(0);
        for _ in 0..rivals {
            meter.spend(planning_steps(case, DRAFTS_FOR_A_RIVAL))?;
            let jitter = best.is_some().then_some(&mut random);
            let Ok(mut sweep) = Sweep::planned(case, DRAFTS_FOR_A_RIVAL, jitter) else { return Ok(Err(NoSolution)) };
            let nodes = sweep.tree.survey(RIVAL_SURVEY_WIDTH, false, &mut random, meter, &mut |_| Ok(()))?.nodes;
            if best.as_ref().map_or(true, |best| nodes < CLEAR_WIN * best.0) {
                best = Some((nodes, sweep));
            }
        }
        Ok(Ok(best.expect("there is at least one rival").1))
    }

    fn planned(case: &Case, drafts: usize, jitter: Option<&mut Random>) -> Result<Sweep, NoSolution> {
        debug_assert!((1..=MOST_SWEPT_CELLS).contains(&case.system.cells));
        let ball = Ball::new(&case.system);
        let plan = make_plan(case, &ball, drafts, jitter);
        let mut levels = levels_of(&case.system, &plan.order)?;
        let root = lay_out_lanes(&mut levels, ball)?;
        let (tree, steps_per_node): (Box<dyn Walk>, usize) = match Masks::new(case, &levels) {
            Some(masks) => {
                let needs = Needs::new(case, &levels);
                (Box::new(Tree::new(case, levels, root, masks, needs)), Masks::STEPS_PER_NODE)
            }
            None => (Box::new(Tree::new(case, levels, root, Tally::new(case), None)), Tally::STEPS_PER_NODE),
        };
        Ok(Sweep { tree, expected_steps: plan.nodes * steps_per_node as f64, order: plan.order })
    }
}

pub fn planning_steps(case: &Case, drafts: usize) -> usize {
    let cells = case.system.cells;
    (drafts + 2) * cells * cells * (cells + 40) / 40 + cells * case.system.pool.size() / 4
}
