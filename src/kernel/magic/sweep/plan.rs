//! Chooses the order in which the sweep fills the cells. Any order is correct; a good one has a tree many times
//! smaller than a greedy one, because it heads for groups of lines that close each other.
//!
//! The partial squares at a depth are estimated as the volume that the chosen cells span, times the chance that each
//! cell filled so far lands on an unused number. A beam search minimises their sum over all depths.

use super::super::super::random::Random;
use super::super::case::Case;
use super::geometry::{coordinates, square, Geometry, DETERMINED};

/// 2πe: a normal variable effectively ranges over `√(2πe · variance)` values.
const RANGE_FACTOR: f64 = 17.08;

pub struct Plan {
    pub order: Vec<usize>,
    /// A rough guess at the size of the whole tree.
    pub nodes: f64,
}

#[derive(Clone)]
struct Draft {
    geometry: Geometry,
    order: Vec<usize>,
    open: Vec<usize>,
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
pub fn plan(case: &Case, geometry: &Geometry, beam_width: usize, jitter: Option<&mut Random>) -> Plan {
    let (open, order) = (0..case.system.cells).partition(|&cell| geometry.variance(cell) > DETERMINED);
    let mut beam = vec![Draft { geometry: geometry.clone(), order, open, layer: 1.0, nodes: 0.0 }];
    let mut model = Model::new(case, &beam[0]);
    if let Some(random) = jitter {
        model.hit.iter_mut().for_each(|hit| *hit *= 0.5 + random.fraction());
    }
    while !beam[0].open.is_empty() {
        let mut moves = Vec::new();
        for draft in &beam {
            moves.extend(draft.groups().into_iter().map(|group| (model.layer_after(draft, &group), draft, group)));
        }
        moves.sort_by(|a, b| (a.0 + a.1.nodes).total_cmp(&(b.0 + b.1.nodes)));
        let mut next: Vec<Draft> = Vec::new();
        for (layer, draft, group) in moves {
            let open: Vec<usize> = draft.open.iter().copied().filter(|cell| !group.contains(cell)).collect();
            if next.iter().all(|other| other.open != open) {
                let mut geometry = draft.geometry.clone();
                geometry.fix(group[0]);
                let order = [&draft.order[..], &group].concat();
                next.push(Draft { geometry, order, open, layer, nodes: draft.nodes + layer });
                if next.len() == beam_width {
                    break;
                }
            }
        }
        beam = next;
    }
    let best = beam.swap_remove(0);
    Plan { order: best.order, nodes: best.nodes }
}

impl Draft {
    /// Parts the open cells into groups in which any one determines the others. The cell that moves least is first.
    fn groups(&self) -> Vec<Vec<usize>> {
        let variances: Vec<f64> = (0..self.geometry.centre.len()).map(|cell| self.geometry.variance(cell)).collect();
        let mut rest = self.open.clone();
        let mut groups = Vec::new();
        while let Some(cell) = rest.pop() {
            let (row, mut group) = (self.geometry.row(cell), vec![cell]);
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
        let (numbers, cells) = (coordinates(&case.system), case.system.cells);
        let mean = numbers.iter().map(|&number| number as f64).sum::<f64>() / numbers.len() as f64;
        let spread = numbers.iter().map(|&number| square(number as f64 - mean)).sum::<f64>() / numbers.len() as f64;
        let spread = spread.max(0.25);
        // Within a group the domains mirror each other already, so only its first cell can miss.
        let mut hit = vec![1.0; cells];
        for cell in root.groups().into_iter().map(|group| group[0]) {
            let (centre, variance) = (root.geometry.centre[cell], spread * root.geometry.variance(cell));
            let densities = case.domains[cell].ascending().map(|index| bell(numbers[index] as f64 - centre, variance));
            hit[cell] = densities.sum::<f64>().clamp(1e-30, 1.0);
        }
        Model { case, spread, hit }
    }

    fn layer_after(&self, draft: &Draft, group: &[usize]) -> f64 {
        let system = &self.case.system;
        let mut layer = draft.layer * (RANGE_FACTOR * self.spread * draft.geometry.variance(group[0])).sqrt();
        for (filled, &cell) in (draft.order.len()..).zip(group) {
            layer *= self.hit[cell] * (1.0 - filled as f64 / system.pool.size() as f64);
        }
        for equation in system.equations.iter().filter(|equation| equation.squared) {
            let cells = || equation.terms.iter().map(|(cell, _)| cell);
            if cells().any(|cell| group.contains(cell)) && cells().all(|c| group.contains(c) || !draft.open.contains(c))
            {
                layer /= 1.0 + self.spread;
            }
        }
        layer.min(1e250)
    }
}

/// Close to the normal density, without the platform's `exp`.
fn bell(distance: f64, variance: f64) -> f64 {
    let decay = square(square(square(1.0 + square(distance) / (16.0 * variance))));
    1.0 / (decay * (std::f64::consts::TAU * variance).sqrt())
}
