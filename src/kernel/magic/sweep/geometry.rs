//! The real solutions of the linear equations, seen from the point where every cell holds the pool's mean.
//!
//! The squared distance of a completion from that point is fixed by the pool (or bounded, if numbers may be left
//! out), so all completions lie in a ball. The equations cut a smaller ball out of it, and so does every cell that
//! gets a value. Numbers are measured in strides from the least of the pool.

use super::super::system::System;

/// A cell whose variance is below this is determined by what has been fixed.
pub const DETERMINED: f64 = 1e-9;

#[derive(Clone)]
pub struct Geometry {
    /// The middle of the ball.
    pub centre: Vec<f64>,
    /// The orthogonal projection onto the directions still free, row by row.
    projection: Vec<f64>,
    pub radius_squared: f64,
    /// The squared radius before any equation cut the ball.
    pub whole_radius_squared: f64,
}

/// The pool in strides from its least number.
pub fn coordinates(system: &System) -> Vec<i64> {
    let (numbers, stride) = (&system.pool.numbers, system.pool.stride());
    numbers.iter().map(|number| (number - numbers[0]) / stride).collect()
}

impl Geometry {
    pub fn new(system: &System) -> Geometry {
        let (cells, least, stride) = (system.cells, system.pool.numbers[0], system.pool.stride());
        let numbers = coordinates(system);
        let mean = numbers.iter().map(|&number| number as f64).sum::<f64>() / numbers.len() as f64;
        let mut squares: Vec<f64> = numbers.iter().map(|&number| square(number as f64 - mean)).collect();
        squares.sort_by(|a, b| b.total_cmp(a));
        let radius_squared = squares[..cells].iter().sum();
        let mut projection = vec![0.0; cells * cells];
        projection.iter_mut().step_by(cells + 1).for_each(|entry| *entry = 1.0);
        let centre = vec![mean; cells];
        let mut geometry = Geometry { centre, projection, radius_squared, whole_radius_squared: radius_squared };
        for equation in system.linear() {
            let base: i128 = equation.terms.iter().map(|&(_, factor)| i128::from(factor * least)).sum();
            geometry.cut(&equation.terms, (equation.total - base) as f64 / stride as f64);
        }
        geometry
    }

    /// How far `cell` can move from the centre is `√(variance · radius²)`.
    pub fn variance(&self, cell: usize) -> f64 {
        self.row(cell)[cell]
    }

    /// When `cell` moves by d, the centre moves by this row times `d / variance`.
    pub fn row(&self, cell: usize) -> &[f64] {
        &self.projection[cell * self.centre.len()..][..self.centre.len()]
    }

    /// Fixes `cell` at its centre.
    pub fn fix(&mut self, cell: usize) {
        self.cut(&[(cell, 1)], self.centre[cell]);
    }

    fn cut(&mut self, terms: &[(usize, i64)], total: f64) {
        let mut normal = vec![0.0; self.centre.len()];
        let mut miss = total;
        for &(cell, factor) in terms {
            miss -= factor as f64 * self.centre[cell];
            normal.iter_mut().zip(self.row(cell)).for_each(|(sum, entry)| *sum += factor as f64 * entry);
        }
        let length: f64 = terms.iter().map(|&(cell, factor)| factor as f64 * normal[cell]).sum();
        // Leaving out a cut only leaves the ball larger, whereas a nearly dependent one would magnify rounding.
        if length < 1e-6 {
            return;
        }
        self.radius_squared -= miss * miss / length;
        for (cell, row) in self.projection.chunks_exact_mut(normal.len()).enumerate() {
            let share = normal[cell] / length;
            if share.abs() > 1e-14 {
                self.centre[cell] += miss * share;
                row.iter_mut().zip(&normal).for_each(|(entry, along)| *entry -= share * along);
            }
        }
    }
}

pub fn square(value: f64) -> f64 {
    value * value
}
