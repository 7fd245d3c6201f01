//! Looks for weights that refute a system, or nearly do.
//!
//! Every way of dealing the pool to the cells gives a vector of line sums. Wolfe's algorithm finds the point of
//! their convex hull nearest to the wanted totals, and the direction from that point to the totals is the weights.
//! This is a heuristic in floats: only the exact `Weighing` draws conclusions.

use crate::engine::core::{meter::Meter, system::System, verdict::Stop};

/// Weights are scaled to this size before they are rounded.
const PRECISION: f64 = 1e6;
/// With more lines than this the search forgets old corners, and converges more slowly.
const MOST_CORNERS: usize = 64;

/// Weights that refute the system once its totals are moved away from their average by the share `strain`.
pub fn separate(system: &System, strain: f64, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
    let (numbers, mean) = (&system.pool.numbers, system.pool.mean());
    let scale = 1.0 / (1 + numbers[numbers.len() - 1] - numbers[0]) as f64;
    let factors = |terms: &[(usize, i64)]| terms.iter().map(|term| term.1).sum::<i64>() as f64;
    let excess = system.linear().map(|equation| equation.total as f64 - mean * factors(&equation.terms));
    let target: Vec<f64> = excess.map(|excess| excess * scale * (1.0 + strain)).collect();
    let mut ranked: Vec<(f64, usize)> = (0..system.cells).map(|cell| (0.0, cell)).collect();
    // What the totals lack under the deal that does best for `weights`.
    let mut corner = |weights: &[f64]| -> Vec<f64> {
        let mut cells = vec![0.0; system.cells];
        for (equation, weight) in system.linear().zip(weights) {
            for &(cell, factor) in equation.terms.iter() {
                cells[cell] += weight * factor as f64;
            }
        }
        for entry in ranked.iter_mut() {
            entry.0 = cells[entry.1];
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (rank, &(weight, cell)) in ranked.iter().enumerate() {
            let skipped = if weight > 0.0 { numbers.len() - system.cells } else { 0 };
            cells[cell] = (numbers[rank + skipped] as f64 - mean) * scale;
        }
        let sum = |terms: &[(usize, i64)]| terms.iter().map(|&(cell, factor)| cells[cell] * factor as f64).sum::<f64>();
        system.linear().zip(&target).map(|(equation, total)| total - sum(&equation.terms)).collect()
    };
    let mut point = corner(&target);
    let mut corral = Corral::default();
    corral.add(point.clone(), 1.0);
    for _ in 0..200 + 10 * target.len() {
        let (next, length) = (corner(&point), dot(&point, &point));
        let corners = corral.corners.len();
        meter.spend(2 * system.cells + corners * (corners * corners / 16 + target.len()) / 8)?;
        if length < 1e-9 * scale * scale {
            break;
        }
        if dot(&point, &next) > 0.99 * length {
            let largest = point.iter().fold(0.0, |largest: f64, weight| largest.max(weight.abs()));
            return Ok(Some(point.iter().map(|weight| (weight / largest * PRECISION).round() as i64).collect()));
        }
        if corners == MOST_CORNERS {
            corral = Corral::default();
            corral.add(point, 1.0);
        }
        corral.add(next, 0.0);
        match corral.nearest() {
            Some(nearer) if dot(&nearer, &nearer) < length => point = nearer,
            _ => break,
        }
    }
    Ok(None)
}

/// Affinely independent corners, and the shares in which they mix to the present point.
#[derive(Default)]
struct Corral {
    corners: Vec<Vec<f64>>,
    shares: Vec<f64>,
    /// `1 + corners[i] · corners[j]`, for j ≤ i.
    gram: Vec<Vec<f64>>,
}

impl Corral {
    fn add(&mut self, corner: Vec<f64>, share: f64) {
        self.gram.push(self.corners.iter().chain([&corner]).map(|other| 1.0 + dot(other, &corner)).collect());
        self.corners.push(corner);
        self.shares.push(share);
    }

    /// Moves toward the origin within the corners' hull, dropping the corners whose share runs out.
    fn nearest(&mut self) -> Option<Vec<f64>> {
        loop {
            let ideal = self.affine_nearest()?;
            let blocked = (0..ideal.len()).filter(|&at| ideal[at] <= 0.0);
            let reaches = blocked.map(|at| (self.shares[at] / (self.shares[at] - ideal[at]).max(1e-300), at));
            let Some((reach, spent)) = reaches.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                self.shares = ideal;
                let mix = |line| self.corners.iter().zip(&self.shares).map(|(c, share)| share * c[line]).sum::<f64>();
                return Some((0..self.corners.first()?.len()).map(|line: usize| mix(line)).collect());
            };
            for (share, ideal) in self.shares.iter_mut().zip(ideal) {
                *share += reach * (ideal - *share);
            }
            self.shares.remove(spent);
            self.corners.remove(spent);
            self.gram.remove(spent);
            for row in &mut self.gram[spent..] {
                row.remove(spent);
            }
        }
    }

    /// The shares of the nearest point in the corners' affine span: solves `gram · x = 1` by Cholesky's method.
    fn affine_nearest(&self) -> Option<Vec<f64>> {
        let (mut lower, mut shares): (Vec<Vec<f64>>, Vec<f64>) = (Vec::new(), Vec::new());
        for entries in &self.gram {
            let mut row = Vec::with_capacity(entries.len());
            for (above, entry) in lower.iter().zip(entries) {
                row.push((entry - dot(&row, above)) / above[row.len()]);
            }
            let diagonal = Some(entries[row.len()] - dot(&row, &row)).filter(|&rest| rest > 1e-13)?.sqrt();
            shares.push((1.0 - dot(&row, &shares)) / diagonal);
            row.push(diagonal);
            lower.push(row);
        }
        for (at, row) in lower.iter().enumerate().rev() {
            shares[at] /= row[at];
            let solved = shares[at];
            for (share, entry) in shares[..at].iter_mut().zip(row) {
                *share -= solved * entry;
            }
        }
        let total: f64 = shares.iter().sum();
        Some(shares.iter().map(|share| share / total).collect())
    }
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
