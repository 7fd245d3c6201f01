//! Walks the tree of nodes depth first, but a batch at a time and the most promising batch first. The first descent is
//! thus a beam search, and the whole walk still visits every node once.

use super::layer::{Layer, Node, trace};
use super::promise::promises_of;
use super::{lanes::Block, lanes::Root, levels::Level, masks::Masks, tally::Tally};
use super::{needs::Needs, tries::PICK_BITS};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::core::{case::Case, meter::Meter};

/// A batch is narrowed so that its children stay about this few, however large the pool.
pub const MOST_CHILDREN: usize = 1 << 17;
/// A layer that has been filled this often is used up too quickly for its order to matter. It and those below it are no
/// longer ranked, follow no needs, and are taken in batches that fill the vectors and still fit the cache.
const RANKED_FILLS: u64 = 8;
const UNRANKED_BATCH: usize = 256;
/// A larger ball has more solutions, but more nodes too. So it counts for less in a rank than in a promise.
const WEIGHT_OF_THE_BALL: f32 = 0.6;
/// Work is counted in parts of a step. It takes so many to start a batch, to judge a try, to rank a node, and to follow
/// the needs of one.
pub const WORK_PER_STEP: usize = 16;
const BATCH_WORK: usize = 100;
const TRY_WORK: usize = 7;
const RANKING_WORK: usize = 6;
const NEEDS_WORK: usize = 14;
/// What a node of the tally costs.
const TALLY_STEPS: usize = 16;

/// A way to keep track of the unused numbers, and with it to find the children of a node.
#[derive(Clone)]
pub enum Expander {
    ByMasks(Masks),
    ByTally(Tally),
}

impl Expander {
    fn coordinate_of(&self, pick: u32) -> i64 {
        match self {
            Expander::ByMasks(_) => pick.into(),
            Expander::ByTally(tally) => tally.coordinate(pick),
        }
    }
}

#[derive(Clone)]
pub struct Tree {
    pub case: Case,
    levels: Vec<Level>,
    expander: Expander,
    needs: Option<Needs>,
    /// The root, then one layer for each level. Layers below `depth` are stale.
    pub layers: Vec<Layer>,
    pub depth: usize,
    /// The layers from this depth on are no longer ranked.
    first_unranked: usize,
}

impl Tree {
    pub fn new(case: &Case, levels: Vec<Level>, root: Root, expander: Expander) -> Self {
        let numbers = case.system.pool.coordinates().into_iter().map(|number| number as f32);
        let (sum, squares) = (numbers.clone().sum(), numbers.map(|number| number * number).sum());
        let mut node = Node { head: [root.slack, sum, squares, 0.0].map(f32::to_bits), ..Node::default() };
        let (mut needs, mut size, mut pick_bits) = (None, 1, case.system.pool.size().ilog2() + 1);
        if let Expander::ByMasks(masks) = &expander {
            size = masks.prepare_the_root(&mut node).into();
            (needs, pick_bits) = (Needs::new(case, &levels), PICK_BITS);
        }
        let empty_layer =
            |blocks: &[Block]| Layer { blocks_per_record: 1 + blocks.len(), pick_bits, ..Layer::default() };
        let records = [&[node.first_block()], &root.blocks[..]].concat().into();
        let mut layers = vec![Layer { nodes: vec![node], size, records, ..empty_layer(&root.blocks) }];
        layers.extend(levels.iter().map(|level| empty_layer(&level.pull)));
        Tree { case: case.clone(), levels, expander, needs, layers, depth: 0, first_unranked: usize::MAX }
    }

    pub fn steps_per_node(&self) -> usize {
        if matches!(self.expander, Expander::ByTally(_)) { TALLY_STEPS } else { 1 }
    }

    /// Goes on from where the last call stopped. `Ok` means that every solution has now been visited.
    pub fn visit_all(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        while self.reach_leaves(batch, meter)? {
            self.report(visit)?;
        }
        Ok(())
    }

    /// Walks on until leaves are waiting in the last layer, or says that there are no more.
    pub fn reach_leaves(&mut self, ranked_batch: usize, meter: &mut Meter) -> Result<bool, Stop> {
        loop {
            let layer = &self.layers[self.depth];
            if layer.size == 0 {
                if self.depth == 0 {
                    return Ok(false);
                }
                self.depth -= 1;
                continue;
            }
            if self.is_at_the_leaves() {
                return Ok(true);
            }
            let batch = if self.depth < self.first_unranked { ranked_batch } else { UNRANKED_BATCH };
            let batch = batch.min(MOST_CHILDREN / self.case.system.pool.size()).max(1);
            // A few nodes more are taken along, and not left as a batch of their own.
            let mut work = self.descend(if layer.size > batch + batch / 2 { batch } else { layer.size }, meter);
            let layer = &self.layers[self.depth];
            if layer.fills >= RANKED_FILLS {
                self.first_unranked = self.first_unranked.min(self.depth);
            }
            if self.depth < self.first_unranked && layer.size > ranked_batch + ranked_batch / 2 {
                work += layer.size * (RANKING_WORK + NEEDS_WORK * usize::from(self.needs.is_some()));
                let promises = self.promises(WEIGHT_OF_THE_BALL);
                self.layers[self.depth].rank(&promises);
            }
            meter.spend(work / WORK_PER_STEP)?;
        }
    }

    pub fn is_at_the_leaves(&self) -> bool {
        self.depth == self.levels.len()
    }

    /// Replaces the next layer by the children of the last `count` nodes that wait, and goes down to it. It counts the
    /// nodes on the meter, and gives the work that is still to be spent.
    pub fn descend(&mut self, count: usize, meter: &mut Meter) -> usize {
        let (above, [layer, ..]) = self.layers.split_at_mut(self.depth) else { unreachable!("the depth has a layer") };
        let mut work = BATCH_WORK + count * (layer.blocks_per_record - 1);
        (layer.size, layer.batch) = (layer.size - count, count);
        let is_ranked = (1..self.first_unranked).contains(&self.depth);
        if let (Some(needs), true) = (&mut self.needs, is_ranked) {
            needs.follow(&self.levels, above, layer);
            work += count * NEEDS_WORK;
        }
        self.depth += 1;
        let layers = &mut self.layers[..=self.depth];
        layers[self.depth].fills += 1;
        match &mut self.expander {
            Expander::ByMasks(masks) => {
                let (made, tries) = masks.expand(&self.levels, layers);
                meter.nodes += made as u64;
                work + tries * TRY_WORK
            }
            Expander::ByTally(tally) => {
                tally.expand(&self.case, &self.levels, layers);
                meter.nodes += layers[self.depth].size as u64;
                work + layers[self.depth].size * TALLY_STEPS * WORK_PER_STEP
                    + count * (self.case.system.pool.size() / 8)
            }
        }
    }

    /// The promise of each node that waits in the last layer, with its bias.
    pub fn promises(&self, weight_of_the_ball: f32) -> Vec<f32> {
        let (nodes, is_exact) = (self.layers[self.depth].waiting(), self.case.system.is_exact());
        let mut promises = promises_of(nodes, &self.levels[self.depth..], is_exact, weight_of_the_ball);
        if let Some(needs) = &self.needs {
            for (promise, node) in promises.iter_mut().zip(nodes) {
                *promise += needs.state_of(&self.levels, &self.layers[..self.depth], node).bias;
            }
        }
        promises
    }

    /// Visits the leaves that are waiting. Their dependents are worked out again, in integers.
    pub fn report(&mut self, visit: Visit) -> Result<(), Stop> {
        let (mut values, mut picks, pool) = (self.case.values.clone(), Vec::new(), &self.case.system.pool);
        let spacing = pool.spacing();
        let (above, [leaves]) = self.layers.split_at_mut(self.depth) else { unreachable!("the leaves are last") };
        while leaves.size > 0 {
            leaves.size -= 1;
            trace(above, &leaves.nodes[leaves.size], &mut picks);
            let pivots = picks.iter().map(|&pick| self.expander.coordinate_of(pick));
            let mut set =
                |cell: usize, coordinate: i64| values[self.case.blanks[cell]] = pool.numbers[0] + coordinate * spacing;
            for (level, pivot) in self.levels.iter().zip(pivots.clone()) {
                set(level.pivot, pivot);
                for formula in &level.formulas {
                    set(formula.cell, (formula.right_side(pivots.clone()) / i128::from(formula.divisor)) as i64);
                }
            }
            visit(&values)?;
        }
        Ok(())
    }
}
