//! The real solutions of the linear equations, seen from the point where every cell holds the pool's mean.
//!
//! The squared distance of a solution from that point is fixed by the pool (or bounded, if numbers may be left out),
//! so all solutions lie in a ball. Each equation cuts a smaller ball out of it, and so does every cell that gets a
//! number. Everything here is in coordinates.

use crate::engine::core::system::System;

/// A cell whose variance is below this is determined by what has been fixed.
pub const DETERMINED: f64 = 1e-9;
/// The normal of a cut is its equation less a combination of the earlier ones. Rounding is magnified by the squared
/// size of all that goes into the combination, over the squared length of what is left. A cut that would magnify it by
/// more than this is not made, which only leaves the ball larger.
const MOST_MAGNIFICATION: f64 = 1e5;
/// For rounding in `f64`, as a share of the uncut squared radius. To first order, each of at most 2⁸ cuts adds a few
/// errors of 2⁻⁵³ times its magnification. One such error in each comes to a three-hundredth of this.
const ALLOWANCE: f64 = 1e-6;
/// A cut moves a cell by less than its own rounding below this share.
const NEGLIGIBLE: f64 = 1e-14;

#[derive(Clone)]
pub struct Ball {
    pub centre: Vec<f64>,
    /// The orthogonal projection onto the directions still free, row by row.
    projection: Vec<f64>,
    /// For each cut so far: how much of its equation, scaled to length 1, the projection takes out of each cell.
    /// `None` in a ball that only guides.
    cuts: Option<Vec<Vec<f64>>>,
    pub radius_squared: f64,
    uncut_radius_squared: f64,
    /// The largest coordinate.
    pub span: f64,
}

impl Ball {
    pub fn new(system: &System) -> Ball {
        let (cells, pool) = (system.cells, &system.pool);
        let (mean, mut squares) = squared_deviations(&pool.coordinates());
        squares.sort_by(|a, b| b.total_cmp(a));
        let radius_squared = squares[..cells].iter().sum();
        let mut projection = vec![0.0; cells * cells];
        for entry in projection.iter_mut().step_by(cells + 1) {
            *entry = 1.0;
        }
        let spacing = pool.spacing() as f64;
        let mut ball = Ball {
            centre: vec![mean; cells],
            projection,
            cuts: Some(Vec::new()),
            radius_squared,
            uncut_radius_squared: radius_squared,
            span: (pool.numbers[pool.size() - 1] - pool.numbers[0]) as f64 / spacing,
        };
        for equation in system.linear() {
            ball.cut(&equation.terms, (equation.total - pool.least_total(equation)) as f64 / spacing);
        }
        ball
    }

    /// A copy that is cheaper to cut, and whose rounding is not bounded. Nothing may be pruned by it.
    pub fn as_a_guide(&self) -> Ball {
        Ball { cuts: None, ..self.clone() }
    }

    /// No smaller than the true one. It is negative only if the equations miss the ball.
    pub fn safe_radius_squared(&self) -> f64 {
        self.radius_squared + ALLOWANCE * (1.0 + self.uncut_radius_squared)
    }

    /// How far `cell` can move from the centre is `√(variance · radius²)`.
    pub fn variance(&self, cell: usize) -> f64 {
        self.row(cell)[cell]
    }

    /// When `cell` moves by d, the centre moves by this row times `d / variance`.
    pub fn row(&self, cell: usize) -> &[f64] {
        &self.projection[cell * self.centre.len()..][..self.centre.len()]
    }

    /// Fixes `cell` at its centre, and says whether that cut was made.
    pub fn fix(&mut self, cell: usize) -> bool {
        self.cut(&[(cell, 1)], self.centre[cell])
    }

    /// Says whether the cut was made.
    pub fn cut(&mut self, terms: &[(usize, i64)], total: f64) -> bool {
        let mut normal = vec![0.0; self.centre.len()];
        let mut miss = total;
        for &(cell, factor) in terms {
            miss -= factor as f64 * self.centre[cell];
            for (sum, entry) in normal.iter_mut().zip(self.row(cell)) {
                *sum += factor as f64 * entry;
            }
        }
        let length: f64 = terms.iter().map(|&(cell, factor)| factor as f64 * normal[cell]).sum();
        let whole_length: f64 = terms.iter().map(|&(_, factor)| square(factor as f64)).sum();
        let weight_of = |cut: &Vec<f64>| terms.iter().map(|&(cell, factor)| factor as f64 * cut[cell]).sum::<f64>();
        let combined: f64 = self.cuts.iter().flatten().map(|cut| square(weight_of(cut))).sum();
        if whole_length + combined >= MOST_MAGNIFICATION * length {
            return false;
        }
        if let Some(cuts) = &mut self.cuts {
            for cut in cuts.iter_mut() {
                let weight = weight_of(cut) / length;
                for (entry, along) in cut.iter_mut().zip(&normal) {
                    *entry -= weight * along;
                }
            }
            cuts.push(normal.iter().map(|along| along * whole_length.sqrt() / length).collect());
        }
        self.radius_squared -= miss * miss / length;
        for (cell, row) in self.projection.chunks_exact_mut(normal.len()).enumerate() {
            let share = normal[cell] / length;
            if (share * share) * whole_length > square(NEGLIGIBLE) {
                self.centre[cell] += miss * share;
                for (entry, along) in row.iter_mut().zip(&normal) {
                    *entry -= share * along;
                }
            }
        }
        true
    }
}

/// The mean of the coordinates, and the squared distance of each from it.
pub fn squared_deviations(coordinates: &[i64]) -> (f64, Vec<f64>) {
    let mean = coordinates.iter().map(|&coordinate| coordinate as f64).sum::<f64>() / coordinates.len() as f64;
    (mean, coordinates.iter().map(|&coordinate| square(coordinate as f64 - mean)).collect())
}

pub fn square(value: f64) -> f64 {
    value * value
}
