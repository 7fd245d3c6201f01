//! The fast expander: distinct numbers with coordinates below 127, as bits by coordinate. A pick is a coordinate.
//!
//! A batch is expanded in passes. Each pass puts the lowest untried pivot of every parent through the level's
//! [`Sieve`], and drops the parents that have no more. `wide.rs` makes the same children in the same order, eight tries
//! at a time.

use super::layer::{Layer, Node, OPEN, UNUSED};
use super::levels::{Formula, Level};
use super::sieve::{Set, Sieve, TOP, bits_of, pivots_of, set_of};
#[cfg(target_arch = "x86_64")]
use super::wide::Wide;
use crate::engine::core::case::Case;

/// Whole numbers below this are exact in an `f32`, and within the reach of the sieve's rounding.
const EXACT: i128 = 1 << 21;

#[derive(Clone)]
pub struct Masks {
    whole_pool: Set,
    first_pivots: u128,
    sieves: Vec<Sieve>,
    #[cfg(target_arch = "x86_64")]
    wide: Option<Wide>,
}

impl Masks {
    /// It is `None` if the case needs the general expander.
    pub fn new(case: &Case, levels: &[Level]) -> Option<Masks> {
        let coordinates = case.system.pool.coordinates();
        let fits = |level: &Level| level.checks.is_empty() && level.formulas.iter().all(is_exact_in_floats);
        if case.system.pool.has_repeats()
            || coordinates[coordinates.len() - 1] >= TOP.into()
            || !levels.iter().all(fits)
        {
            return None;
        }
        let bits = |domain: &mut dyn Iterator<Item = usize>| domain.fold(0, |bits, at| bits | 1 << coordinates[at]);
        let domains: Vec<u128> = case.domains.iter().map(|domain| bits(&mut domain.ascending())).collect();
        let sieve = |(depth, level)| Sieve::new(level, levels.get(depth + 1), |cell| domains[cell]);
        Some(Masks {
            whole_pool: set_of(bits(&mut (0..coordinates.len()))),
            first_pivots: pivots_of(&levels[0], domains[levels[0].pivot]),
            sieves: levels.iter().enumerate().map(sieve).collect(),
            #[cfg(target_arch = "x86_64")]
            wide: Wide::new(coordinates[coordinates.len() - 1] >= 96),
        })
    }

    /// The same expander, as it runs on a processor without the wider instructions.
    #[cfg(test)]
    pub fn portable(self) -> Masks {
        Masks {
            #[cfg(target_arch = "x86_64")]
            wide: None,
            ..self
        }
    }

    /// Gives the root its sets, and says whether it has a pivot. Every node that waits in a layer has one.
    pub fn prepare_the_root(&self, root: &mut Node) -> bool {
        root[UNUSED..OPEN].copy_from_slice(&self.whole_pool);
        root[OPEN..].copy_from_slice(&set_of(self.first_pivots));
        self.first_pivots != 0
    }

    /// Fills `children`, and says how many tries that took.
    pub fn expand(&mut self, level: &Level, above: &[Layer], parents: &[u32], children: &mut Layer) -> usize {
        let (sieve, layer) = (&self.sieves[above.len() - 1], &above[above.len() - 1]);
        #[cfg(target_arch = "x86_64")]
        if let Some(wide) = &mut self.wide {
            return wide.expand(sieve, level, layer, parents, children);
        }
        let mut untried: Vec<_> = parents.iter().map(|&at| (at, bits_of(&layer.node(at)[OPEN..]))).collect();
        let mut tries = 0;
        while !untried.is_empty() {
            tries += untried.len();
            for (parent, pivots) in &mut untried {
                sieve.judge(layer, *parent, pivots.trailing_zeros(), children);
                *pivots &= *pivots - 1;
            }
            untried.retain(|entry| entry.1 != 0);
        }
        children.inherit(layer, level, |pick| pick as f32);
        tries
    }
}

/// Whether every sum on the way to the formula's value is exact in an `f32`.
fn is_exact_in_floats(formula: &Formula) -> bool {
    let factors: i128 = formula.factors.iter().chain([&formula.divisor]).map(|&factor| i128::from(factor.abs())).sum();
    factors * 128 + formula.constant.abs() < EXACT
}
