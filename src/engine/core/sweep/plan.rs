//! Chooses the order in which the sweep fills the cells. Any order is correct; a good one has a tree many times
//! smaller than a greedy one, because it heads for groups of lines that close each other.
//!
//! The nodes at a depth are estimated as the volume that the chosen cells span, times the chance that each
//! cell filled so far lands on an unused number. A beam search minimises their sum over all depths.

use super::ball::{Ball, DETERMINED, square, squared_deviations};
use crate::engine::core::{case::Case, random::Random};

/// 2πe: a normal variable effectively ranges over `√(2πe · variance)` values.
const RANGE_FACTOR: f64 = 17.08;
/// The variance of two neighbouring numbers, which stands in for that of a pool with one.
const LEAST_SPREAD: f64 = 0.25;
/// Keeps sums of layers finite.
const LARGEST_LAYER: f64 = 1e250;

pub struct Plan {
    pub order: Vec<usize>,
    /// A rough guess at the size of the whole tree.
    pub nodes: f64,
}

/// The start of a plan.
struct Draft {
    ball: Ball,
    order: Vec<usize>,
    open: Vec<usize>,
    /// The nodes to expect in its last layer, and in all its layers.
    layer: f64,
    nodes: f64,
}

struct Model<'a> {
    case: &'a Case,
    /// The variance of the pool.
    spread: f64,
    /// For each cell, the chance that the equations put it on a number of its domain.
    hit: Vec<f64>,
}

/// `jitter` disturbs the model, to reach plans that it would wrongly pass over.
pub fn make_plan(case: &Case, ball: &Ball, drafts: usize, jitter: Option<&mut Random>) -> Plan {
    let (open, order) = (0..case.system.cells).partition(|&cell| ball.variance(cell) > DETERMINED);
    let mut beam = vec![Draft { ball: ball.as_a_guide(), order, open, layer: 1.0, nodes: 0.0 }];
    let mut model = Model::new(case, &beam[0]);
    if let Some(random) = jitter {
        for hit in model.hit.iter_mut() {
            *hit *= 0.5 + random.fraction();
        }
    }
    while !beam[0].open.is_empty() {
        beam = best_successors(&beam, &model, drafts);
    }
    let best = beam.swap_remove(0);
    Plan { order: best.order, nodes: best.nodes }
}

/// The smallest drafts that have one more level, no two with the same cells open.
fn best_successors(beam: &[Draft], model: &Model, drafts: usize) -> Vec<Draft> {
    let mut moves = Vec::new();
    for draft in beam {
        moves.extend(draft.groups().into_iter().map(|group| (model.layer_after(draft, &group), draft, group)));
    }
    moves.sort_by(|a, b| (a.0 + a.1.nodes).total_cmp(&(b.0 + b.1.nodes)));
    let mut next: Vec<Draft> = Vec::new();
    for (layer, draft, group) in moves {
        let open: Vec<usize> = draft.open.iter().copied().filter(|cell| !group.contains(cell)).collect();
        if next.iter().all(|other| other.open != open) {
            let mut ball = draft.ball.clone();
            ball.fix(group[0]);
            let order = [&draft.order[..], &group].concat();
            next.push(Draft { ball, order, open, layer, nodes: draft.nodes + layer });
            if next.len() == drafts {
                break;
            }
        }
    }
    next
}

impl Draft {
    /// Parts the open cells into groups in which any one determines the others. The cell that moves least is first.
    fn groups(&self) -> Vec<Vec<usize>> {
        let variances: Vec<f64> = (0..self.ball.centre.len()).map(|cell| self.ball.variance(cell)).collect();
        let mut rest = self.open.clone();
        let mut groups = Vec::new();
        while let Some(cell) = rest.pop() {
            let (row, mut group) = (self.ball.row(cell), vec![cell]);
            rest.retain(|&other| {
                let free = (variances[other] - DETERMINED) * variances[cell] > square(row[other]);
                if !free {
                    group.push(other);
                }
                free
            });
            group.sort_by(|&a, &b| variances[a].total_cmp(&variances[b]));
            groups.push(group);
        }
        groups
    }
}

impl<'a> Model<'a> {
    fn new(case: &'a Case, root: &Draft) -> Self {
        let (numbers, cells) = (case.system.pool.coordinates(), case.system.cells);
        let squares = squared_deviations(&numbers).1;
        let spread = (squares.iter().sum::<f64>() / numbers.len() as f64).max(LEAST_SPREAD);
        // Within a group the domains mirror each other already, so only its first cell can miss.
        let mut hit = vec![1.0; cells];
        for cell in root.groups().into_iter().map(|group| group[0]) {
            let (centre, variance) = (root.ball.centre[cell], spread * root.ball.variance(cell));
            let densities = case.domains[cell].ascending().map(|index| bell(numbers[index] as f64 - centre, variance));
            hit[cell] = densities.sum::<f64>().clamp(1e-30, 1.0);
        }
        Model { case, spread, hit }
    }

    fn layer_after(&self, draft: &Draft, group: &[usize]) -> f64 {
        let system = &self.case.system;
        let mut layer = draft.layer * (RANGE_FACTOR * self.spread * draft.ball.variance(group[0])).sqrt();
        for (filled, &cell) in (draft.order.len()..).zip(group) {
            layer *= self.hit[cell] * (1.0 - filled as f64 / system.pool.size() as f64);
        }
        for equation in system.equations.iter().filter(|equation| equation.squared) {
            let mut open =
                equation.terms.iter().map(|(cell, _)| cell).filter(|cell| draft.open.contains(cell)).peekable();
            let is_closed_here = open.peek().is_some() && open.all(|cell| group.contains(cell));
            if is_closed_here {
                layer /= 1.0 + self.spread;
            }
        }
        layer.min(LARGEST_LAYER)
    }
}

/// Close to the normal density, without the platform's `exp`.
fn bell(distance: f64, variance: f64) -> f64 {
    let decay = square(square(square(1.0 + square(distance) / (16.0 * variance))));
    1.0 / (decay * (std::f64::consts::TAU * variance).sqrt())
}
