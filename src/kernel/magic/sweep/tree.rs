//! Walks the tree of partial squares depth first, but a batch of nodes at a time and the most promising batch first.
//! The first descent is thus a beam search, and the whole walk still visits every node once.

use super::super::super::meter::{Meter, Stop};
use super::super::super::random::Random;
use super::super::case::Case;
use super::geometry::coordinates;
use super::layer::{logarithm, trace, Layer, Node, Stock};
use super::levels::Levels;
use super::outlook::{Outlook, HOPELESS};
use super::thin::{power_of_two, thin};
use super::{Survey, Visit, Walk};

/// A batch is narrowed so that its children stay about this few, however large the pool.
const MOST_CHILDREN: usize = 1 << 20;

pub struct Tree<'a, S: Stock> {
    case: &'a Case,
    levels: Levels,
    stock: S,
    outlook: Option<Outlook>,
    /// The root, then one layer for each level. Layers below `depth` are stale.
    layers: Vec<Layer<S::Unused>>,
    depth: usize,
    /// For each layer, how many cells are open in its nodes.
    open: Vec<usize>,
    scores: Vec<i32>,
    stride: i64,
}

impl<'a, S: Stock> Tree<'a, S> {
    pub fn new(case: &'a Case, outlook: Option<Outlook>, levels: Levels, stock: S) -> Self {
        let numbers: Vec<f32> = coordinates(&case.system).into_iter().map(|number| number as f32).collect();
        let (sum, sum_of_squares) = (numbers.iter().sum(), numbers.iter().map(|number| number * number).sum());
        let root = Node { unused: stock.root(), slack: levels.root_slack, sum, sum_of_squares, parent: 0, pick: 0 };
        let (lanes, stride) = (levels.root_lanes.clone(), levels.root_lanes.len());
        let mut layers = vec![Layer { nodes: vec![root], size: 1, barren: 0, lanes, stride, waiting: vec![0] }];
        let mut open = vec![case.system.cells];
        for level in &levels.levels {
            layers.push(Layer { stride: level.pull.len(), ..Layer::default() });
            open.push(open[open.len() - 1] - 1 - level.formulas.len());
        }
        Tree {
            case,
            outlook,
            levels,
            stock,
            layers,
            depth: 0,
            open,
            scores: Vec::new(),
            stride: case.system.pool.stride(),
        }
    }

    /// Replaces the next layer by the children of `parents` and goes down to it. They are ranked if there are more
    /// than `unranked`.
    fn descend(&mut self, parents: &[u32], unranked: usize, meter: &mut Meter) -> Result<(), Stop> {
        self.depth += 1;
        let (above, below) = self.layers.split_at_mut(self.depth);
        below[0].size = 0;
        self.stock.expand(&self.levels.levels, above, parents, &mut below[0]);
        if let Some(outlook) = &mut self.outlook {
            let level = &self.levels.levels[self.depth - 1];
            outlook.follow(level, &self.layers[..=self.depth], |pick| self.stock.coordinate(pick));
        }
        let (promise, layer) = (self.promise(), &mut self.layers[self.depth]);
        let biases = self.outlook.as_ref().map(|outlook| &outlook.biases[self.depth][..]);
        if layer.size > unranked {
            layer.queue_by(promise, biases, &mut self.scores);
        } else {
            layer.queue_as_they_are();
        }
        if let Some(biases) = biases {
            layer.waiting.retain(|&node| biases[node as usize] > HOPELESS / 2.0);
        }
        meter.nodes += (layer.size + layer.barren) as u64;
        let per_node = S::STEPS_PER_NODE * 4 + layer.stride + 3 * usize::from(biases.is_some());
        meter
            .spend(10 + layer.barren + layer.size * per_node / 4 + parents.len() * (self.case.system.pool.size() / 128))
    }

    fn walk(
        &mut self,
        width: usize,
        is_ranked: bool,
        meter: &mut Meter,
        mut at_leaves: impl FnMut(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let width = self.batch(width);
        let mut parents = Vec::new();
        loop {
            if self.depth + 1 == self.layers.len() {
                at_leaves(self)?;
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
            self.descend(&parents, if is_ranked { width + width / 2 } else { usize::MAX }, meter)?;
        }
    }

    fn batch(&self, width: usize) -> usize {
        width.min(MOST_CHILDREN / self.case.system.pool.size()).max(1)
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
        self.walk(width, true, meter, |tree| tree.report(visit))
    }

    fn count(&mut self, width: usize, meter: &mut Meter, total: &mut u128) -> Result<(), Stop> {
        self.walk(width, false, meter, |tree| {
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
        let (mut parents, mut weights, mut nodes) = (vec![0], vec![1.0], 0.0);
        (self.depth, self.layers[0].waiting) = (0, vec![0]);
        while self.depth + 1 < self.layers.len() {
            self.descend(&parents, usize::MAX, meter)?;
            let (promise, layer) = (self.promise(), &self.layers[self.depth]);
            let children = &layer.nodes[..layer.size];
            weights = children.iter().map(|child| weights[child.parent as usize]).collect();
            nodes += weights.iter().sum::<f64>();
            parents.clone_from(&layer.waiting);
            if self.depth + 1 < self.layers.len() {
                let level = children.iter().take(64).map(&promise).fold(f32::MIN, f32::max);
                let appeal = |node: u32| {
                    if guided {
                        power_of_two(0.4 * (promise(&children[node as usize]) - level))
                    } else {
                        1.0
                    }
                };
                thin(&mut parents, &mut weights, appeal, self.batch(width), random);
            }
        }
        let solutions: f64 = parents.iter().map(|&leaf| weights[leaf as usize]).sum();
        let mut mark = random.fraction() * solutions;
        let drawn = parents.into_iter().find(|&leaf| {
            mark -= weights[leaf as usize];
            mark < 0.0
        });
        self.layers[self.depth].waiting = drawn.into_iter().collect();
        let visited = self.report(visit);
        self.depth = 0;
        visited.map(|()| Survey { nodes, solutions })
    }
}
