//! The bound from weighted lines.
//!
//! Give each linear equation a weight, and each cell the weighted sum of its factors. The weighted left sides add up
//! to at most what the sorted cell weights make with the sorted pool. If the weighted totals ask for more, there is
//! no solution; if they ask for nearly that much, no cell can stray far from its number in that pairing.

use std::ops::Range;

use crate::engine::core::system::System;

pub struct Weighing {
    /// The weight of each cell.
    pub cells: Vec<i64>,
    /// The weighted sum of the totals.
    pub needed: i128,
    /// The most that the pool can give.
    pub most: i128,
}

impl Weighing {
    /// `weights` has one entry for each linear equation.
    pub fn new(system: &System, weights: &[i64]) -> Weighing {
        let (mut cells, mut needed) = (vec![0; system.cells], 0);
        for (equation, &weight) in system.linear().zip(weights).filter(|&(_, &weight)| weight != 0) {
            needed += i128::from(weight) * equation.total;
            for &(cell, factor) in equation.terms.iter() {
                cells[cell] += weight * factor;
            }
        }
        let pairs = padded(system, &cells).into_iter().zip(&system.pool.numbers);
        let most = pairs.map(|(weight, &number)| i128::from(weight) * i128::from(number)).sum();
        Weighing { cells, needed, most }
    }

    pub fn refutes(&self) -> bool {
        self.needed > self.most
    }

    /// For each cell, the indices of the numbers that it can take without losing more than there is to spare.
    pub fn ranges(&self, system: &System) -> Vec<Range<usize>> {
        let (sorted, numbers) = (padded(system, &self.cells), &system.pool.numbers);
        // A cell that takes a number from another rank shifts the numbers between by one rank each, at best. The
        // loss is `Σ |number − numbers[edge]| · rise` over the edges between unequal weights that it crosses.
        let range = |&weight: &i64| {
            let reach = |ranks: &mut dyn Iterator<Item = (usize, usize)>| {
                let (mut loss, mut last) = (0, None);
                for (from, to) in ranks {
                    loss += i128::from(sorted[to] - weight) * i128::from(numbers[to] - numbers[from]);
                    if loss > self.most - self.needed {
                        break;
                    }
                    last = Some(to);
                }
                last
            };
            let (start, end) = (sorted.partition_point(|&w| w < weight), sorted.partition_point(|&w| w <= weight));
            let low = reach(&mut (0..start).rev().map(|to| (to + 1, to))).unwrap_or(start);
            let high = reach(&mut (end..sorted.len()).map(|to| (to - 1, to))).unwrap_or(end - 1);
            system.pool.between(numbers[low].into(), numbers[high].into())
        };
        self.cells.iter().map(range).collect()
    }
}

/// The cell weights in ascending order, with a zero for each number that is left out.
fn padded(system: &System, cells: &[i64]) -> Vec<i64> {
    let mut sorted = cells.to_vec();
    sorted.resize(system.pool.size(), 0);
    sorted.sort_unstable();
    sorted
}
