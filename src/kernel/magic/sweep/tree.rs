//! Walks the tree of partial squares depth first, but a batch of nodes at a time and the most promising batch first.
//! The first descent is thus a beam search, and the whole walk still visits every node once.

use super::super::super::meter::{Meter, Stop};
use super::super::case::Case;
use super::geometry::coordinates;
use super::layer::{trace, Layer, Node, Stock};
use super::levels::Levels;
use super::{Visit, Walk};

/// A batch is narrowed so that its children stay about this few, however large the pool.
const MOST_CHILDREN: usize = 1 << 20;

pub struct Tree<'a, S: Stock> {
    case: &'a Case,
    levels: Levels,
    stock: S,
    /// The root, then one layer for each level. Layers below `depth` are stale.
    layers: Vec<Layer<S::Unused>>,
    depth: usize,
    /// For each layer, how many cells are open in its nodes.
    open: Vec<usize>,
    scores: Vec<i32>,
    stride: i64,
}

impl<'a, S: Stock> Tree<'a, S> {
    pub fn new(case: &'a Case, levels: Levels, stock: S) -> Self {
        let numbers: Vec<f32> = coordinates(&case.system).into_iter().map(|number| number as f32).collect();
        let (sum, sum_of_squares) = (numbers.iter().sum(), numbers.iter().map(|number| number * number).sum());
        let root = Node { unused: stock.root(), slack: levels.root_slack, sum, sum_of_squares, parent: 0, pick: 0 };
        let (lanes, stride) = (levels.root_lanes.clone(), levels.root_lanes.len());
        let mut layers = vec![Layer { nodes: vec![root], size: 1, lanes, stride, waiting: vec![0] }];
        let mut open = vec![case.system.cells];
        for level in &levels.levels {
            layers.push(Layer { stride: level.pull.len(), ..Layer::default() });
            open.push(open[open.len() - 1] - 1 - level.formulas.len());
        }
        Tree { case, levels, stock, layers, depth: 0, open, scores: Vec::new(), stride: case.system.pool.stride() }
    }

    /// Replaces the next layer by the children of `parents`, and goes down to it.
    fn descend(&mut self, parents: &[u32]) -> usize {
        self.depth += 1;
        let (above, below) = self.layers.split_at_mut(self.depth);
        below[0].size = 0;
        self.stock.expand(&self.levels.levels, above, parents, &mut below[0]);
        below[0].size
    }

    /// Twice the binary logarithm of the completions to expect below a node, up to a constant for the layer: the
    /// surface of what is left of the ball, over that of the sphere on which all orders of the unused numbers lie.
    fn promise(&self) -> impl Fn(&Node<S::Unused>) -> f32 {
        let (open, free) = (self.open[self.depth] as f32, (self.levels.levels.len() - self.depth) as f32);
        let ball_power = (free - 2.0).max(1.0);
        let pool_power = if self.case.system.is_exact() { (open - 3.0).max(0.0) } else { 0.0 };
        let share = 1.0 / open.max(1.0);
        move |node| {
            let scatter = node.sum_of_squares - node.sum * node.sum * share;
            ball_power * logarithm(node.slack) - pool_power * logarithm(scatter)
        }
    }

    fn report(&mut self, visit: Visit) -> Result<(), Stop> {
        let (mut values, mut picks) = (self.case.values.clone(), Vec::new());
        let least = self.case.system.pool.numbers[0];
        while let Some(leaf) = self.layers[self.depth].waiting.pop() {
            trace(&self.layers, leaf, &mut picks);
            let mut set = |cell: usize, at: i64| values[self.case.blanks[cell]] = least + at * self.stride;
            for (level, &pick) in self.levels.levels.iter().zip(&picks) {
                set(level.pivot, self.stock.coordinate(pick));
                for formula in &level.formulas {
                    let pivots = picks.iter().map(|&pick| i128::from(self.stock.coordinate(pick)));
                    let terms = formula.factors.iter().zip(pivots).map(|(&factor, pivot)| i128::from(factor) * pivot);
                    set(formula.cell, ((formula.constant + terms.sum::<i128>()) / i128::from(formula.divisor)) as i64);
                }
            }
            visit(&values)?;
        }
        Ok(())
    }
}

impl<S: Stock> Walk for Tree<'_, S> {
    fn run(&mut self, width: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let pool = self.case.system.pool.size();
        let width = width.min(MOST_CHILDREN / pool).max(1);
        let mut parents = Vec::new();
        loop {
            if self.depth + 1 == self.layers.len() {
                self.report(visit)?;
            }
            let waiting = &mut self.layers[self.depth].waiting;
            if waiting.is_empty() {
                let Some(above) = self.depth.checked_sub(1) else { return Ok(()) };
                self.depth = above;
                continue;
            }
            let kept = if waiting.len() > width + width / 2 { waiting.len() - width } else { 0 };
            parents.clear();
            parents.extend(waiting.drain(kept..));
            let children = self.descend(&parents);
            if children > width + width / 2 {
                let promise = self.promise();
                self.layers[self.depth].queue_by(promise, &mut self.scores);
            } else {
                self.layers[self.depth].queue_as_they_are();
            }
            meter.nodes += children as u64;
            let per_node = S::STEPS_PER_NODE * 4 + self.layers[self.depth].stride;
            meter.spend(10 + children * per_node / 4 + parents.len() * (pool / 128))?;
        }
    }
}

/// The binary logarithm to within 0.01, plus a constant, from the bits of the float.
#[inline(always)]
fn logarithm(value: f32) -> f32 {
    let bits = if value > 1.0 { value } else { 1.0 }.to_bits() as i32;
    let fraction = (bits & 0x7F_FFFF) as f32 / 8_388_608.0;
    (bits >> 23) as f32 + fraction * (1.3466 - 0.3466 * fraction)
}
