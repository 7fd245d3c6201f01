//! The fast expander: distinct numbers with coordinates below 127, as bits by coordinate. A pick is a coordinate.
//!
//! It lists the tries of a batch, and has them judged by the widest vectors that the processor offers.

use super::judge::{BroodLanes, MOST_LANES, judge_tries};
use super::layer::{Layer, Node, write_records};
use super::levels::{Formula, Level};
use super::sets::{Set, TOP, set_of};
use super::sieve::{Sieve, pivots_of, sieves_of};
use super::tries::Tries;
use super::vector::{Vector, fastest_kernel};
use crate::engine::core::case::Case;

/// Whole numbers below this are exact in an `f32`, and the sum of two is within the reach of the sieve's rounding.
const EXACT: i128 = 1 << 21;

/// [`expand_by`] for one kind of vector.
pub type Kernel = fn(Expansion) -> usize;

#[derive(Clone)]
pub struct Masks {
    pub kernel: Kernel,
    whole_pool: Set,
    first_pivots: u128,
    sieves: Vec<Sieve>,
    room: Room,
}

/// The work of a kernel: to fill the last of `layers` with the children of the batch above it.
pub struct Expansion<'a> {
    masks: &'a mut Masks,
    levels: &'a [Level],
    layers: &'a mut [Layer],
}

/// What a kernel writes to as it works. A copy of a tree has no use for what it holds.
struct Room {
    tries: Tries,
    lanes: Box<BroodLanes>,
}

impl Room {
    fn new() -> Room {
        Room { tries: Tries::default(), lanes: Box::new([Default::default(); MOST_LANES]) }
    }
}

impl Clone for Room {
    fn clone(&self) -> Room {
        Room::new()
    }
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
        let pool = bits(&mut (0..coordinates.len()));
        Some(Masks {
            kernel: fastest_kernel(),
            whole_pool: set_of(pool),
            first_pivots: pivots_of(&levels[0], &domains),
            sieves: sieves_of(levels, &domains, pool),
            room: Room::new(),
        })
    }

    /// Gives the root its sets, and says whether it has a pivot. Every node that waits in a layer has one.
    pub fn prepare_the_root(&self, root: &mut Node) -> bool {
        (root.unused, root.open) = (self.whole_pool, set_of(self.first_pivots));
        self.first_pivots != 0
    }

    /// Fills the last of `layers`. It says how many nodes it made, barren ones included, and how many tries that took.
    pub fn expand(&mut self, levels: &[Level], layers: &mut [Layer]) -> (usize, usize) {
        let made = (self.kernel)(Expansion { masks: self, levels, layers });
        (made, self.room.tries.listed().1)
    }
}

#[inline(always)]
pub fn expand_by<V: Vector>(expansion: Expansion) -> usize {
    // If every coordinate is below 96, as in a normal square up to order 9, the last word of a set is left out.
    if expansion.masks.whole_pool[3] == 0 { expand_in::<V, 3>(expansion) } else { expand_in::<V, 4>(expansion) }
}

#[inline(always)]
fn expand_in<V: Vector, const WORDS: usize>(Expansion { masks, levels, layers }: Expansion) -> usize {
    let (children, above) = layers.split_last_mut().expect("there is a layer to fill");
    write_records::<V>(above, levels, |pick| pick as i32 as f32);
    let (parents, sieve) = (&above[above.len() - 1], &masks.sieves[above.len() - 1]);
    let pool: u32 = masks.whole_pool.iter().map(|word| word.count_ones()).sum();
    let Room { tries, lanes } = &mut masks.room;
    tries.list::<V, WORDS>(parents, pool as usize);
    judge_tries::<V, WORDS>(sieve, tries, parents, lanes, children)
}

/// Whether every sum on the way to the formula's value is exact in an `f32`.
fn is_exact_in_floats(formula: &Formula) -> bool {
    let factors: i128 = formula.factors.iter().chain([&formula.divisor]).map(|&factor| i128::from(factor.abs())).sum();
    factors * 128 + formula.constant.abs() < EXACT
}
