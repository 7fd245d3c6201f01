//! Finds few lines with small weights that together need more than the unused numbers give.

use crate::engine::basics::{Meter, Stop, System};
use crate::engine::{core::deduce::hull::separate, core::deduce::weights::Weighing};
use crate::model::{Cause, Combination};
use crate::solve::Encoded;

/// The steps for which every choice of a few lines is tried.
const ENUMERATION: u64 = 600_000;

pub fn find(encoded: &Encoded, system: &System, meter: &mut Meter) -> Result<Option<Cause>, Stop> {
    if system.pool.size() == 0 {
        return Ok(None);
    }
    let Some(rough) = separate(system, 0.0, meter)? else { return Ok(None) };
    let mut search = Search { encoded, system, best: rough.clone() };
    if !Weighing::new(system, &rough).refutes() {
        return Ok(None);
    }
    // Whatever cuts these short leaves the best weights so far.
    let _ = meter.within(2 * ENUMERATION, |meter| search.round_off(meter));
    let _ = meter.within(ENUMERATION, |meter| search.enumerate(meter));
    Ok(Some(encoded.unused().bound(encoded.combination(&search.best).in_lowest_terms(), encoded.sum_value())))
}

/// `best` always refutes the system.
struct Search<'a> {
    encoded: &'a Encoded,
    system: &'a System,
    best: Vec<i64>,
}

fn size(weights: &[i64]) -> i64 {
    weights.iter().map(|weight| weight.abs()).sum()
}

impl Search<'_> {
    /// Keeps `weights` if they are smaller than the best and refute too.
    fn offer(&mut self, weights: &[i64], meter: &mut Meter) -> Result<bool, Stop> {
        if size(weights) >= size(&self.best) {
            return Ok(false);
        }
        meter.spend(4 + (self.system.pool.size() + weights.len()) / 4)?;
        let better = Weighing::new(self.system, weights).refutes();
        if better {
            self.best = weights.to_vec();
        }
        Ok(better)
    }

    fn round_off(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let shifts = self.shifts();
        for scale in [1, 2, 3, 4, 6, 8, 12, 20, 50, 200, 1000, 10_000] {
            for weights in &shifts {
                let largest = weights.iter().fold(1, |largest, weight| weight.abs().max(largest)) as f64;
                let rounded = weights.iter().map(|&weight| (weight as f64 * f64::from(scale) / largest).round() as i64);
                self.offer(&rounded.collect::<Vec<_>>(), meter)?;
            }
        }
        loop {
            let before = size(&self.best);
            for weights in self.shifts() {
                self.offer(&weights, meter)?;
            }
            for line in 0..self.best.len() {
                for smaller in [0, self.best[line] / 2, self.best[line] - self.best[line].signum()] {
                    let mut weights = self.best.clone();
                    weights[line] = smaller;
                    self.offer(&weights, meter)?;
                }
            }
            if size(&self.best) == before {
                return Ok(());
            }
        }
    }

    /// The best weights, less the median weight within each of the first two covers, such as the rows and the
    /// columns. A whole cover only says that the whole set is used, so this changes nothing if it is; otherwise
    /// only opposite shifts are free.
    fn shifts(&self) -> Vec<Vec<i64>> {
        let figure = &self.encoded.puzzle.figure;
        let cover_of = |lines: &Combination| figure.cover_of(lines.terms().find(|term| !term.1.is_negative())?.0);
        let covers = self.encoded.equations.sources.iter().map(cover_of);
        let weights = self.best.iter().copied().zip(covers);
        let [first, second] = [0, 1].map(|wanted| {
            let Some(lines) = figure.covers.get(wanted) else { return 0 };
            let mut in_the_cover: Vec<i64> = weights.clone().filter(|at| at.1 == Some(wanted)).map(|at| at.0).collect();
            in_the_cover.resize(lines.len(), 0);
            *in_the_cover.select_nth_unstable(lines.len() / 2).1
        });
        let shifted = |by: [i64; 2]| {
            weights.clone().map(|(weight, at)| weight - at.and_then(|at| by.get(at)).unwrap_or(&0)).collect()
        };
        [[first, second], [first, -first], [-second, second], [0, 0]].map(shifted).to_vec()
    }

    /// Tries every way to add and subtract two lines, then three, and so on.
    fn enumerate(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        for lines in 1..size(&self.best) {
            if self.extend(&mut vec![0; self.best.len()], 0, lines, meter)? {
                break;
            }
        }
        Ok(())
    }

    fn extend(&mut self, weights: &mut [i64], first: usize, more: i64, meter: &mut Meter) -> Result<bool, Stop> {
        if more == 0 {
            return self.offer(weights, meter);
        }
        meter.spend(1)?;
        for line in first..weights.len() {
            for sign in [1, -1] {
                weights[line] = sign;
                if self.extend(weights, line + 1, more - 1, meter)? {
                    return Ok(true);
                }
            }
            weights[line] = 0;
        }
        Ok(false)
    }
}
