//! A fast path for squares: a spanning forest of the graph whose vertices are the rows and columns and whose edges are
//! the blanks. For any other figure the forest is empty.
//!
//! A vertex is the index of its line: `0..order` are the rows and `order..2·order` the columns. Whatever the other
//! blanks hold, the blanks of the forest can bring every line but the root of each tree to any sum, from the leaves
//! inward.

use crate::model::{Combination, LineId, Number, Puzzle};

/// A blank that joins a vertex to its parent.
struct Branch {
    vertex: usize,
    parent: usize,
    cell: usize,
}

pub struct Forest {
    /// 0 if the figure is no square.
    order: usize,
    /// Parents come before their children.
    branches: Vec<Branch>,
    /// The vertices of each tree.
    trees: Vec<Vec<usize>>,
}

impl Forest {
    pub fn new(puzzle: &Puzzle) -> Forest {
        let order = puzzle.figure.square().map_or(0, |square| square.order);
        let mut forest = Forest { order, branches: Vec::new(), trees: Vec::new() };
        let mut reached = vec![false; 2 * order];
        for root in 0..2 * order {
            if std::mem::replace(&mut reached[root], true) {
                continue;
            }
            let (mut tree, mut next) = (vec![root], 0);
            while let Some(&parent) = tree.get(next) {
                let across = if parent < order { order..2 * order } else { 0..order };
                for (vertex, cell) in across.zip(puzzle.figure[LineId(parent)].cells()) {
                    if !reached[vertex] && puzzle.cells[cell].is_none() {
                        reached[vertex] = true;
                        tree.push(vertex);
                        forest.branches.push(Branch { vertex, parent, cell });
                    }
                }
                next += 1;
            }
            forest.trees.push(tree);
        }
        forest
    }

    /// How many lines it takes care of: the first so many of the figure.
    pub fn lines(&self) -> usize {
        2 * self.order
    }

    /// How many blanks it takes for that.
    pub fn blanks(&self) -> usize {
        self.branches.len()
    }

    /// A weight for each vertex such that the row and the column of each blank of the forest add up to its `factor`.
    pub fn potentials(&self, factor: impl Fn(usize) -> i64) -> Vec<i64> {
        let mut potentials = vec![0; self.lines()];
        for branch in &self.branches {
            potentials[branch.vertex] = factor(branch.cell) - potentials[branch.parent];
        }
        potentials
    }

    /// How often a cell counts when the rows and columns have these weights.
    pub fn weight_of(&self, cell: usize, potentials: &[i64]) -> i64 {
        cell.checked_div(self.order).map_or(0, |row| potentials[row] + potentials[self.order + cell % self.order])
    }

    /// For each tree, its rows less its columns, in which every blank cancels.
    pub fn balances(&self) -> impl Iterator<Item = Combination> + '_ {
        let side = |&vertex: &usize| (LineId(vertex), Number::from(if vertex < self.order { 1 } else { -1 }));
        self.trees.iter().map(move |tree| tree.iter().map(side).collect())
    }

    /// Changes the blanks of the forest, in full `cells`, so that every line but the roots makes `sum`.
    pub fn settle(&self, cells: &mut [Option<Number>], sum: &Number) {
        let mut lacks = vec![sum.clone(); self.lines()];
        for row in 0..self.order {
            for (column, value) in cells[row * self.order..][..self.order].iter().flatten().enumerate() {
                lacks[row] -= value;
                lacks[self.order + column] -= value;
            }
        }
        for branch in self.branches.iter().rev() {
            let lack = lacks[branch.vertex].clone();
            *cells[branch.cell].get_or_insert(Number::ZERO) += &lack;
            lacks[branch.parent] -= lack;
        }
    }
}

/// Weights on the vertices as weights on lines.
pub fn straight_lines(potentials: &[i64]) -> Combination {
    potentials.iter().enumerate().map(|(vertex, &weight)| (LineId(vertex), weight.into())).collect()
}
