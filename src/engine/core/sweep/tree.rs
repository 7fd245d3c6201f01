//! Walks the tree of nodes depth first, but a batch at a time and the most promising batch first. The first descent is
//! thus a beam search, and the whole walk still visits every node once.

use super::lanes::Root;
use super::layer::{logarithm, trace, Expander, Layer, Node};
use super::levels::Level;
use super::needs::{Needs, HOPELESS};
use super::thin::{power_of_two, thin};
use crate::engine::core::case::Case;
use crate::engine::core::meter::Meter;
use crate::engine::core::random::Random;
use crate::engine::core::verdict::{Stop, Visit};

/// A batch is narrowed so that its children stay about this few, however large the pool.
const MOST_CHILDREN: usize = 1 << 20;
/// A guided survey favours a node by its promise times this. At ½ it would trust the promise fully.
const TRUST_IN_PROMISE: f32 = 0.4;
/// So many nodes are enough to see how large the promises of a layer are.
const PROMISE_SAMPLE: usize = 64;

/// A [`Tree`] with either expander.
pub trait Walk {
    /// Goes on from where the last call stopped. `Ok` means that every solution has now been visited.
    fn visit_all(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop>;

    /// Like `visit_all`, but only adds the number of solutions to `total`.
    fn count_leaves(&mut self, batch: usize, meter: &mut Meter, total: &mut u128) -> Result<(), Stop>;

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

pub struct Tree<E: Expander> {
    case: Case,
    levels: Vec<Level>,
    expander: E,
    needs: Option<Needs>,
    /// The root, then one layer for each level. Layers below `depth` are stale.
    pub layers: Vec<Layer<E::Unused>>,
    depth: usize,
    /// For each layer, how many cells are open in its nodes.
    open: Vec<usize>,
    scores: Vec<i32>,
    spacing: i64,
}

impl<E: Expander> Tree<E> {
    pub fn new(case: &Case, levels: Vec<Level>, root: Root, expander: E, needs: Option<Needs>) -> Self {
        let numbers: Vec<f32> = case.system.pool.coordinates().into_iter().map(|number| number as f32).collect();
        let (sum, sum_of_squares) = (numbers.iter().sum(), numbers.iter().map(|number| number * number).sum());
        let node = Node { unused: expander.whole_pool(), slack: root.slack, sum, sum_of_squares, parent: 0, pick: 0 };
        let (blocks_per_node, blocks) = (root.blocks.len(), root.blocks);
        let mut layers =
            vec![Layer { nodes: vec![node], size: 1, barren: 0, blocks, blocks_per_node, waiting: vec![0] }];
        let mut open = vec![case.system.cells];
        for level in &levels {
            layers.push(Layer { blocks_per_node: level.pull.len(), ..Layer::default() });
            open.push(open[open.len() - 1] - level.cells().count());
        }
        let spacing = case.system.pool.spacing();
        Tree { case: case.clone(), levels, expander, needs, layers, depth: 0, open, scores: Vec::new(), spacing }
    }

    fn is_at_the_leaves(&self) -> bool {
        self.depth == self.levels.len()
    }

    /// Replaces the next layer by the children of `parents` and goes down to it. They are ranked if there are more
    /// than `most_unranked`.
    fn descend(&mut self, parents: &[u32], most_unranked: usize, meter: &mut Meter) -> Result<(), Stop> {
        self.depth += 1;
        let (above, below) = self.layers.split_at_mut(self.depth);
        below[0].size = 0;
        self.expander.expand(&self.case, &self.levels, above, parents, &mut below[0]);
        if let Some(needs) = &mut self.needs {
            needs.follow(&self.levels[self.depth - 1], &self.layers[..=self.depth]);
        }
        let (promise, layer) = (self.promise(), &mut self.layers[self.depth]);
        let biases = self.needs.as_ref().map_or(&[][..], |needs| &needs.biases[self.depth]);
        if layer.size > most_unranked {
            layer.queue_by(promise, biases, &mut self.scores);
        } else {
            layer.queue_as_they_are();
        }
        if !biases.is_empty() {
            layer.waiting.retain(|&node| biases[node as usize] > HOPELESS / 2.0);
        }
        meter.nodes += (layer.size + layer.barren) as u64;
        meter.spend(self.steps_of_descent(parents.len()))
    }

    /// Each block of lanes costs a quarter of a step, and following the needs three quarters.
    fn steps_of_descent(&self, parents: usize) -> usize {
        let layer = &self.layers[self.depth];
        let quarters_per_node = 4 * E::STEPS_PER_NODE + layer.blocks_per_node + 3 * usize::from(self.needs.is_some());
        10 + layer.barren + layer.size * quarters_per_node / 4 + parents * (self.case.system.pool.size() / 128)
    }

    /// `at_the_leaves` must empty the queue of the last layer.
    fn walk(
        &mut self,
        batch: usize,
        is_ranked: bool,
        meter: &mut Meter,
        mut at_the_leaves: impl FnMut(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let batch = self.narrowed(batch);
        // A few nodes more are taken along, and not left as a batch of their own.
        let largest_batch = batch + batch / 2;
        let mut parents = Vec::new();
        loop {
            if self.is_at_the_leaves() {
                at_the_leaves(self)?;
            }
            let waiting = &mut self.layers[self.depth].waiting;
            if waiting.is_empty() {
                if self.depth == 0 {
                    return Ok(());
                }
                self.depth -= 1;
                continue;
            }
            let left_waiting = if waiting.len() > largest_batch { waiting.len() - batch } else { 0 };
            parents.clear();
            parents.extend(waiting.drain(left_waiting..));
            self.descend(&parents, if is_ranked { largest_batch } else { usize::MAX }, meter)?;
        }
    }

    fn narrowed(&self, batch: usize) -> usize {
        batch.min(MOST_CHILDREN / self.case.system.pool.size()).max(1)
    }

    /// Twice the binary logarithm of the solutions to expect below a node, up to a constant for the layer: the
    /// surface of what is left of the ball, over that of the sphere on which all orders of the unused numbers lie.
    ///
    /// In d dimensions, the points at squared radius s have a density of s^((d − 2) / 2). The ball has a dimension for
    /// each free pivot. The orders of the unused numbers have one for each open cell, less one for their fixed total.
    fn promise(&self) -> impl Fn(&Node<E::Unused>) -> f32 {
        let (open_cells, free_pivots) = (self.open[self.depth] as f32, (self.levels.len() - self.depth) as f32);
        let ball_power = (free_pivots - 2.0).max(1.0);
        let pool_power = if self.case.system.is_exact() { (open_cells - 3.0).max(0.0) } else { 0.0 };
        let share = 1.0 / open_cells.max(1.0);
        move |node| {
            let scatter = node.sum_of_squares - node.sum * node.sum * share;
            ball_power * logarithm(node.slack) - pool_power * logarithm(scatter)
        }
    }

    /// Visits the leaves that are waiting. Their dependents are worked out again, in integers.
    fn report(&mut self, visit: Visit) -> Result<(), Stop> {
        let (mut values, mut picks) = (self.case.values.clone(), Vec::new());
        let least = self.case.system.pool.numbers[0];
        while let Some(leaf) = self.layers[self.depth].waiting.pop() {
            trace(&self.layers, leaf, &mut picks);
            let pivots = picks.iter().map(|&pick| self.expander.coordinate(pick));
            let mut set =
                |cell: usize, coordinate: i64| values[self.case.blanks[cell]] = least + coordinate * self.spacing;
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

    /// Keeps about `width` of `nodes`, and makes up for the others in the `weights` of those kept.
    fn thin_out(&self, nodes: &mut Vec<u32>, weights: &mut [f64], width: usize, guided: bool, random: &mut Random) {
        let (promise, layer) = (self.promise(), &self.layers[self.depth]);
        let best = layer.nodes[..layer.size].iter().take(PROMISE_SAMPLE).map(&promise).fold(f32::MIN, f32::max);
        let trust = if guided { TRUST_IN_PROMISE } else { 0.0 };
        let appeal = |node: u32| power_of_two(trust * (promise(&layer.nodes[node as usize]) - best));
        thin(nodes, weights, appeal, self.narrowed(width), random);
    }
}

impl<E: Expander> Walk for Tree<E> {
    fn visit_all(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        self.walk(batch, true, meter, |tree| tree.report(visit))
    }

    fn count_leaves(&mut self, batch: usize, meter: &mut Meter, total: &mut u128) -> Result<(), Stop> {
        self.walk(batch, false, meter, |tree| {
            *total += tree.layers[tree.depth].waiting.drain(..).len() as u128;
            Ok(())
        })
    }

    fn survey(
        &mut self,
        width: usize,
        guided: bool,
        random: &mut Random,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<Survey, Stop> {
        // A node's weight is how many nodes of the whole tree it stands for.
        let (mut kept, mut weights, mut nodes) = (vec![0], vec![1.0], 0.0);
        (self.depth, self.layers[0].waiting) = (0, vec![0]);
        while !self.is_at_the_leaves() {
            self.descend(&kept, usize::MAX, meter)?;
            let layer = &self.layers[self.depth];
            weights = layer.nodes[..layer.size].iter().map(|child| weights[child.parent as usize]).collect();
            nodes += weights.iter().sum::<f64>();
            kept.clone_from(&layer.waiting);
            if !self.is_at_the_leaves() {
                self.thin_out(&mut kept, &mut weights, width, guided, random);
            }
        }
        let solutions: f64 = kept.iter().map(|&leaf| weights[leaf as usize]).sum();
        let mut mark = random.fraction() * solutions;
        let drawn = kept.into_iter().find(|&leaf| {
            mark -= weights[leaf as usize];
            mark < 0.0
        });
        self.layers[self.depth].waiting = drawn.into_iter().collect();
        let visited = self.report(visit);
        self.depth = 0;
        visited.map(|()| Survey { nodes, solutions })
    }
}
