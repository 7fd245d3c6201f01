//! A spanning forest of the graph whose vertices are the rows and columns and whose edges are the blanks.
//!
//! Vertices `0..order` are the rows and the rest the columns. Whatever the other blanks hold, the blanks of the
//! forest can bring every line but the root of each tree to any sum, from the leaves inward.

use crate::kernel::magic::puzzle::Line;
use crate::Grid;

pub struct Forest {
    order: usize,
    /// A vertex, its parent and the blank between them; parents come before their children.
    pub branches: Vec<(usize, usize, usize)>,
    /// The vertices of each tree.
    pub trees: Vec<Vec<usize>>,
}

impl Forest {
    pub fn new(grid: &Grid) -> Forest {
        let order = grid.order();
        let mut forest = Forest { order, branches: Vec::new(), trees: Vec::new() };
        let mut reached = vec![false; 2 * order];
        for root in 0..2 * order {
            if std::mem::replace(&mut reached[root], true) {
                continue;
            }
            let (mut tree, mut next) = (vec![root], 0);
            while let Some(&vertex) = tree.get(next) {
                let across = if vertex < order { order..2 * order } else { 0..order };
                for (other, cell) in across.zip(forest.line(vertex).cells(order)) {
                    if !reached[other] && grid.cells[cell].is_none() {
                        reached[other] = true;
                        tree.push(other);
                        forest.branches.push((other, vertex, cell));
                    }
                }
                next += 1;
            }
            forest.trees.push(tree);
        }
        forest
    }

    pub fn line(&self, vertex: usize) -> Line {
        vertex.checked_sub(self.order).map_or(Line::Row(vertex), Line::Column)
    }

    /// A weight for each vertex such that the row and the column of each blank of the forest add up to its `factor`.
    pub fn potentials(&self, factor: impl Fn(usize) -> i64) -> Vec<i64> {
        let mut potentials = vec![0; 2 * self.order];
        for &(vertex, parent, cell) in &self.branches {
            potentials[vertex] = factor(cell) - potentials[parent];
        }
        potentials
    }
}
