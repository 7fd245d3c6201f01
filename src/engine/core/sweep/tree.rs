//! Walks the tree of nodes depth first, but a batch at a time and the most promising batch first. The first descent is
//! thus a beam search, and the whole walk still visits every node once.

use super::layer::{COLUMNS, Layer, SLACK, SUM, SUM_OF_SQUARES, logarithm, trace};
use super::needs::{HOPELESS, Needs};
use super::{lanes::Root, levels::Level, masks::Masks, tally::Tally};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::core::{case::Case, meter::Meter};

/// A batch is narrowed so that its children stay about this few, however large the pool.
pub const MOST_CHILDREN: usize = 1 << 15;
/// A layer that has been filled this often is used up too quickly for its order to matter. It is no longer ranked, and
/// is taken in batches that fill the vectors better.
const RANKED_FILLS: u64 = 64;
const UNRANKED_BATCH: usize = 256;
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
}

impl Tree {
    pub fn new(case: &Case, levels: Vec<Level>, root: Root, expander: Expander) -> Self {
        let numbers = case.system.pool.coordinates().into_iter().map(|number| number as f32);
        let (mut node, mut needs, mut waiting) = ([0; COLUMNS], None, vec![0]);
        node[SLACK] = root.slack.to_bits();
        node[SUM] = numbers.clone().sum::<f32>().to_bits();
        node[SUM_OF_SQUARES] = numbers.map(|number| number * number).sum::<f32>().to_bits();
        if let Expander::ByMasks(masks) = &expander {
            waiting.truncate(masks.prepare_the_root(&mut node).into());
            needs = Needs::new(case, &levels);
        }
        let (blocks_per_node, blocks) = (root.blocks.len(), root.blocks);
        let mut layers = vec![Layer { blocks, blocks_per_node, waiting, ..Layer::default() }];
        layers[0].push(node);
        layers.extend(levels.iter().map(|level| Layer { blocks_per_node: level.pull.len(), ..Layer::default() }));
        Tree { case: case.clone(), levels, expander, needs, layers, depth: 0 }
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
        let mut parents = Vec::new();
        loop {
            let layer = &self.layers[self.depth];
            if layer.waiting.is_empty() {
                if self.depth == 0 {
                    return Ok(false);
                }
                self.depth -= 1;
                continue;
            }
            if self.is_at_the_leaves() {
                return Ok(true);
            }
            let batch = if layer.fills < RANKED_FILLS { ranked_batch } else { UNRANKED_BATCH };
            let batch = batch.min(MOST_CHILDREN / self.case.system.pool.size()).max(1);
            // A few nodes more are taken along, and not left as a batch of their own.
            let waiting = &mut self.layers[self.depth].waiting;
            let left_waiting = if waiting.len() > batch + batch / 2 { waiting.len() - batch } else { 0 };
            parents.clear();
            parents.extend(waiting.drain(left_waiting..));
            self.descend(&parents, ranked_batch + ranked_batch / 2, meter)?;
        }
    }

    pub fn is_at_the_leaves(&self) -> bool {
        self.depth == self.levels.len()
    }

    /// Replaces the next layer by the children of `parents` and goes down to it. They are ranked only if there are more
    /// than `most_unranked`.
    pub fn descend(&mut self, parents: &[u32], most_unranked: usize, meter: &mut Meter) -> Result<(), Stop> {
        let level = &self.levels[self.depth];
        self.depth += 1;
        let (above, below) = self.layers.split_at_mut(self.depth);
        let layer = &mut below[0];
        (layer.size, layer.barren, layer.fills) = (0, 0, layer.fills + 1);
        // Work is counted in eighths of a step.
        let mut work = match &mut self.expander {
            Expander::ByMasks(masks) => 2 * masks.expand(level, above, parents, layer),
            Expander::ByTally(tally) => {
                tally.expand(&self.case, &self.levels, above, parents, layer);
                8 * TALLY_STEPS * layer.size + parents.len() * (self.case.system.pool.size() / 16)
            }
        };
        let (size, is_ranked) = (layer.size, layer.size > most_unranked && layer.fills < RANKED_FILLS);
        work += size * (2 + layer.blocks_per_node + 4 * usize::from(is_ranked) + 6 * usize::from(self.needs.is_some()));
        meter.nodes += (size + layer.barren) as u64;
        if let Some(needs) = &mut self.needs {
            needs.follow(level, &self.layers[..=self.depth]);
        }
        let biases = self.needs.as_ref().map_or(&[][..], |needs| &needs.biases[self.depth]);
        if is_ranked {
            let mut promises = self.promises();
            for (promise, bias) in promises.iter_mut().zip(biases) {
                *promise += bias;
            }
            self.layers[self.depth].queue_by(&promises);
        } else {
            self.layers[self.depth].queue_as_they_are();
        }
        if !biases.is_empty() {
            self.layers[self.depth].waiting.retain(|&node| biases[node as usize] > HOPELESS / 2.0);
        }
        meter.spend(10 + work / 8)
    }

    /// Drops all but these nodes of the last layer, numbers them from 0, and gives them their lanes. The layer above
    /// loses its lanes, so the walk can only go down from here.
    pub fn narrow_to(&mut self, nodes: &[u32]) {
        let (above, below) = self.layers.split_at_mut(self.depth);
        let (parents, layer) = (&mut above[self.depth - 1], &mut below[0]);
        let mut narrow = Layer { blocks_per_node: layer.blocks_per_node, ..Layer::default() };
        narrow.make_room(nodes.len());
        for &node in nodes {
            narrow.push(layer.node(node));
        }
        narrow.inherit(parents, &self.levels[self.depth - 1], |pick| self.expander.coordinate_of(pick) as f32);
        narrow.queue_as_they_are();
        (*layer, parents.blocks) = (narrow, Vec::new());
        if let Some(needs) = &mut self.needs {
            needs.renumber(self.depth, nodes);
        }
    }

    /// For each node of the last layer, twice the binary logarithm of the solutions to expect below it, up to a
    /// constant: the surface of what is left of the ball, over that of the sphere on which all orders of the unused
    /// numbers lie.
    ///
    /// In d dimensions, the points at squared radius s have a density of s^((d − 2) / 2). The ball has a dimension for
    /// each free pivot. The orders of the unused numbers have one for each open cell, less one for their fixed total.
    pub fn promises(&self) -> Vec<f32> {
        let (layer, later) = (&self.layers[self.depth], &self.levels[self.depth..]);
        let open_cells = later.iter().flat_map(Level::cells).count() as f32;
        let ball_power = (later.len() as f32 - 2.0).max(1.0);
        let pool_power = if self.case.system.is_exact() { (open_cells - 3.0).max(0.0) } else { 0.0 };
        let share = 1.0 / open_cells.max(1.0);
        let column = |column| layer.column(column).iter().map(|&word| f32::from_bits(word));
        let nodes = column(SLACK).zip(column(SUM).zip(column(SUM_OF_SQUARES)));
        let promise = |(slack, (sum, squares)): (f32, (f32, f32))| {
            ball_power * logarithm(slack) - pool_power * logarithm(squares - sum * sum * share)
        };
        nodes.map(promise).collect()
    }

    /// Visits the leaves that are waiting. Their dependents are worked out again, in integers.
    pub fn report(&mut self, visit: Visit) -> Result<(), Stop> {
        let (mut values, mut picks, pool) = (self.case.values.clone(), Vec::new(), &self.case.system.pool);
        let spacing = pool.spacing();
        while let Some(leaf) = self.layers[self.depth].waiting.pop() {
            trace(&self.layers, leaf, &mut picks);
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
