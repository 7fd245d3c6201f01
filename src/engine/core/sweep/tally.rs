//! The general expander: any pool, of any size, with repeats, and equations that no formula enforces.
//!
//! Nodes carry no set. The cells of one node are kept filled, with a tally of the copies left, and changed into those
//! of each parent in turn. A pick is an index into the pool.

use super::layer::{Layer, Node, ORIGIN, SLACK, SUM, SUM_OF_SQUARES, trace, write_records};
use super::{levels::Level, vector::plain::Plain};
use crate::engine::core::{case::Case, pool::Pool};

#[derive(Clone)]
pub struct Tally {
    /// The pool in coordinates, with the same indices.
    pool: Pool,
    left: Vec<u32>,
    /// The pick of each level filled, and how many numbers had been taken before it.
    placed: Vec<(u32, usize)>,
    taken: Vec<usize>,
    /// The number in each filled cell.
    values: Vec<i64>,
    /// The right sides of the formulas of the level at hand, without their last term.
    bases: Vec<i128>,
    path: Vec<u32>,
}

impl Tally {
    pub fn new(case: &Case) -> Self {
        let pool = Pool::new(case.system.pool.coordinates());
        let (left, values) = (pool.copies.clone(), vec![0; case.system.cells]);
        Tally { pool, left, placed: vec![], taken: vec![], values, bases: vec![], path: vec![] }
    }

    fn take(&mut self, case: &Case, cell: usize, index: usize) -> bool {
        let usable = self.left[index] > 0 && case.domains[cell].contains(index);
        if usable {
            self.left[index] -= 1;
            self.taken.push(index);
            self.values[cell] = case.system.pool.numbers[index];
        }
        usable
    }

    fn give_back(&mut self, kept: usize) {
        for index in self.taken.drain(kept..) {
            self.left[index] += 1;
        }
    }

    fn prepare(&mut self, level: &Level) {
        let pivots = self.placed.iter().map(|&(pick, _)| self.pool.numbers[pick as usize]);
        self.bases.clear();
        self.bases.extend(level.formulas.iter().map(|formula| formula.right_side(pivots.clone())));
    }

    /// Fills the cells of a prepared level, as far as they fit.
    fn fill(&mut self, case: &Case, level: &Level, pick: usize) -> bool {
        let pivot = i128::from(self.pool.numbers[pick]);
        self.take(case, level.pivot, pick)
            && level.formulas.iter().enumerate().all(|(at, formula)| {
                let product = self.bases[at] + i128::from(formula.factors[self.placed.len()]) * pivot;
                self.pool.quotient(product, formula.divisor).is_some_and(|index| self.take(case, formula.cell, index))
            })
    }

    /// Makes the filled cells those of `path`, redoing only the levels at which the two differ.
    fn follow_path(&mut self, case: &Case, levels: &[Level]) {
        let shared = self.placed.iter().zip(&self.path).take_while(|&(placed, &pick)| placed.0 == pick).count();
        if let Some(&(_, kept)) = self.placed.get(shared) {
            self.give_back(kept);
            self.placed.truncate(shared);
        }
        for (depth, level) in levels.iter().enumerate().take(self.path.len()).skip(shared) {
            let (pick, kept) = (self.path[depth], self.taken.len());
            self.prepare(level);
            let fits = self.fill(case, level, pick as usize);
            debug_assert!(fits, "the node was made from this pick");
            self.placed.push((pick, kept));
        }
    }

    /// Fills the last of `layers` with all children of the batch above it.
    pub fn expand(&mut self, case: &Case, levels: &[Level], layers: &mut [Layer]) {
        let (children, above) = layers.split_last_mut().expect("there is a layer to fill");
        let depth = above.len() - 1;
        write_records::<Plain>(above, levels, |pick| self.coordinate(pick) as f32);
        let (level, layer) = (&levels[depth], &above[depth]);
        // Siblings share most of their path, so they are taken one after another.
        let mut parents =
            Vec::from_iter(layer.batch().iter().enumerate().map(|(place, node)| (layer.record_at(place), node)));
        parents.sort_by_key(|(_, node)| node.head[ORIGIN]);
        children.nodes.clear();
        // A batch is narrowed as the pool grows, so that a record and a pick always fit one word.
        assert!((layer.record_at(layer.batch.saturating_sub(1)) as u64) << layer.pick_bits <= u32::MAX.into());
        for (parent, node) in parents {
            trace(&above[..depth], node, &mut self.path);
            self.follow_path(case, levels);
            self.prepare(level);
            // A window's low end is rounded outward, so a slack can be negative. Any window will do for such a node.
            let (centre, reach) = (layer.lane(parent, level.lane), (node.float(SLACK).abs() * level.variance).sqrt());
            let window = match level.only {
                Some(value) => self.pool.between(value, value),
                None if reach.is_finite() => self.pool.between((centre - reach) as i128, (centre + reach) as i128),
                None => 0..self.pool.size(),
            };
            let kept = self.taken.len();
            for pick in window {
                let equations = &case.system.equations;
                if self.fill(case, level, pick)
                    && level.checks.iter().all(|&index| equations[index].holds(&self.values))
                {
                    let (mut head, distance) = (node.head.map(f32::from_bits), self.pool.numbers[pick] as f32 - centre);
                    head[SLACK] -= distance * distance * (1.0 / level.variance);
                    for &index in self.taken[kept..].iter() {
                        let coordinate = self.pool.numbers[index] as f32;
                        head[SUM] -= coordinate;
                        head[SUM_OF_SQUARES] -= coordinate * coordinate;
                    }
                    let mut head = head.map(f32::to_bits);
                    head[ORIGIN] = (parent as u32) << layer.pick_bits | pick as u32;
                    children.nodes.push(Node { head, ..*node });
                }
                self.give_back(kept);
            }
        }
        children.size = children.nodes.len();
    }

    pub fn coordinate(&self, pick: u32) -> i64 {
        self.pool.numbers[pick as usize]
    }
}
