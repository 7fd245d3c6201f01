//! The heart of the exact search: visits every solution of a case, filling its cells in a fixed, planned order.
//! `docs/search.md` takes one small puzzle through it, and has the glossary.
//!
//! With the order fixed, all reasoning about equations is done once, before the walk:
//!
//! ```text
//! ball ─► plan ─► elimination ─► levels ─► lanes ─► tree, which expands its layers by masks or by a tally
//!                                   └─► links ─► sieve ─► tries ─► judge, over the vectors of each processor
//! ```
//!
//! What remains for a node is a few dozen instructions: is each number unused, and is the node still inside the ball?

pub mod ball;
pub mod elimination;
pub mod judge;
pub mod lanes;
pub mod layer;
pub mod levels;
pub mod links;
pub mod long;
pub mod masks;
pub mod needs;
pub mod plan;
pub mod promise;
pub mod sets;
pub mod sieve;
pub mod tally;
pub mod tree;
pub mod tries;
pub mod vector;

use ball::Ball;
use lanes::lay_out_lanes;
use levels::levels_of;
use masks::Masks;
use plan::make_plan;
use tally::Tally;
use tree::{Expander, Tree};

use super::verdict::{Deduced, NoSolution, Stop, Visit};
use super::{case::Case, meter::Meter, random::Random};

/// Planning is cubic in the cells.
pub const MOST_SWEPT_CELLS: usize = 256;
/// The batch of a sweep that is meant to run to its end, for as long as its layers are ranked.
pub const FULL_BATCH: usize = 64;

#[derive(Clone)]
pub struct Sweep {
    pub tree: Tree,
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

    /// Makes a sweep for a case after deductions. It is `None` if they refuted it, or solved it; that solution is
    /// visited.
    pub fn of_what_is_left(
        deduced: Result<Case, NoSolution>,
        drafts: usize,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<Option<Sweep>, Stop> {
        match deduced {
            Ok(case) if case.system.cells == 0 => visit(&case.values).map(|()| None),
            Ok(case) => Ok(Sweep::new(&case, drafts, meter)?.ok()),
            Err(NoSolution) => Ok(None),
        }
    }

    /// `jitter` disturbs the planner, so that it tries other orders.
    pub fn planned(case: &Case, drafts: usize, jitter: Option<&mut Random>) -> Result<Sweep, NoSolution> {
        debug_assert!((1..=MOST_SWEPT_CELLS).contains(&case.system.cells));
        let ball = Ball::new(&case.system);
        let plan = make_plan(case, &ball, drafts, jitter);
        let mut levels = levels_of(&case.system, &plan.order)?;
        let root = lay_out_lanes(&mut levels, ball)?;
        let expander = Masks::new(case, &levels).map_or_else(|| Expander::ByTally(Tally::new(case)), Expander::ByMasks);
        let tree = Tree::new(case, levels, root, expander);
        Ok(Sweep { expected_steps: plan.nodes * tree.steps_per_node() as f64, tree, order: plan.order })
    }
}

pub fn planning_steps(case: &Case, drafts: usize) -> usize {
    let cells = case.system.cells;
    (drafts + 2) * cells * cells * (cells + 40) / 40 + cells * case.system.pool.size() / 4
}
