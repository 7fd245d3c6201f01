//! The general expander: any pool, of any size, with repeats, and equations that no formula enforces.
//!
//! Nodes carry no set. The cells of one node are kept filled, with a tally of the copies left, and changed into those
//! of each parent in turn. A pick is an index into the pool.

use super::layer::{Layer, PARENT, PICK, SLACK, subtract, trace, use_up};
use super::levels::Level;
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
        let shared = self.placed.iter().zip(&self.path).take_while(|(placed, &pick)| placed.0 == pick).count();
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

    /// Fills `children` with all children of `parents`, which are indices into the last layer of `above`.
    pub fn expand(&mut self, case: &Case, levels: &[Level], above: &[Layer], parents: &[u32], children: &mut Layer) {
        let (level, layer) = (&levels[above.len() - 1], &above[above.len() - 1]);
        // Siblings are neighbours in their layer, and share most of their path.
        let mut parents = parents.to_vec();
        parents.sort_unstable();
        for parent in parents {
            trace(above, parent, &mut self.path);
            self.follow_path(case, levels);
            self.prepare(level);
            let node = layer.node(parent);
            // A window's low end is rounded outward, so a slack can be negative. Any window will do for such a node.
            let (centre, reach) =
                (layer.lane(parent, level.lane), (f32::from_bits(node[SLACK]).abs() * level.variance).sqrt());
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
                    let (mut child, distance) = (node, self.pool.numbers[pick] as f32 - centre);
                    (child[PARENT], child[PICK]) = (parent, pick as u32);
                    subtract(&mut child[SLACK], distance * distance * (1.0 / level.variance));
                    for &index in self.taken[kept..].iter() {
                        use_up(&mut child, self.pool.numbers[index] as f32);
                    }
                    children.push(child);
                }
                self.give_back(kept);
            }
        }
        children.inherit(layer, level, |pick| self.coordinate(pick) as f32);
    }

    pub fn coordinate(&self, pick: u32) -> i64 {
        self.pool.numbers[pick as usize]
    }
}
