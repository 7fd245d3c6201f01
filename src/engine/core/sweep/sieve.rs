//! Judges a try: one pivot under one parent. Most nodes have no children, and this sees that as they are born.
//!
//! Most dependents are `base + pivot` or `base − pivot`. The pivots that give such a cell an unused number are then the
//! unused set itself, or its mirror image, rotated by the base. With 8 bits in place of 128:
//!
//! ```text
//! coordinate                   7 6 5 4 3 2 1 0
//! unused                       0 1 1 0 1 0 1 1      0, 1, 3, 5 and 6
//! cell = 2 + pivot             1 1 0 1 1 0 1 0      unused, rotated right by 2
//! cell = 6 − pivot             0 1 1 0 1 0 1 1      its mirror image, rotated right by 7 − 6
//! the ball's window            0 1 1 1 1 1 0 0
//! pivots left open             0 1 0 0 1 0 0 0      the AND of all four: 3 and 6
//! ```
//!
//! The 6 has only wrapped round, and the 3 would be used twice. Each is dropped when it is tried in its turn.

use super::lanes::lane_in;
use super::layer::{Layer, Node, OPEN, PARENT, PICK, SLACK, UNUSED, subtract, use_up};
use super::levels::{Formula, Level};

/// The highest bit. It is never in a set, so that the end of a window can be clamped to it.
pub const TOP: i32 = 127;
/// A window this wide holds every coordinate. It stands in where the ball is not applied.
pub const WIDEST_REACH: f32 = 1e4;
/// 1.5 · 2²³. Adding it to a float below 2²² in size leaves the nearest integer in the low bits, without a conversion.
const ROUNDER: f32 = 12_582_912.0;

/// A set of coordinates, with the lowest in the first word.
pub type Set = [u32; 4];

/// A lane as a child has it: its parent's, plus the pivot times `pull`.
#[derive(Clone, Copy, Default)]
pub struct Moved {
    pub lane: usize,
    pub pull: f32,
}

/// A cell that the try determines.
#[derive(Clone)]
pub struct Dependent {
    /// The cell times `divisor`.
    pub product: Moved,
    pub divisor: f32,
    pub reciprocal: f32,
    pub allowed: Set,
}

/// A dependent of the next level that is `base ± pivot`.
#[derive(Clone)]
pub struct Rotation {
    /// This times `scale` is the base, or its negative if the set is mirrored.
    pub base: Moved,
    pub scale: f32,
    pub is_mirrored: bool,
    /// Mirrored too, if the set is.
    pub allowed: Set,
}

/// All that is asked of the tries of one level.
#[derive(Clone, Default)]
pub struct Sieve {
    /// The lane of the pivot's centre, and the inverse of its variance.
    pub centre: usize,
    pub stiffness: f32,
    pub dependents: Vec<Dependent>,
    /// If so there is no next level, and every node is kept.
    pub is_last: bool,
    pub next_pivots: Set,
    pub next_centre: Moved,
    pub next_variance: f32,
    pub rotations: Vec<Rotation>,
}

impl Sieve {
    /// `domain` gives the coordinates that a cell may take, as bits.
    pub fn new(level: &Level, next: Option<&Level>, domain: impl Fn(usize) -> u128) -> Sieve {
        let own_factor = |formula: &Formula| formula.factors[formula.factors.len() - 1];
        let dependent = |(formula, lane): (&Formula, usize)| Dependent {
            product: Moved { lane, pull: own_factor(formula) as f32 },
            divisor: formula.divisor as f32,
            reciprocal: 1.0 / formula.divisor as f32,
            allowed: set_of(domain(formula.cell)),
        };
        let dependents = level.formulas.iter().zip(level.lane + 1..).map(dependent).collect();
        let sieve = Sieve { centre: level.lane, stiffness: 1.0 / level.variance, dependents, ..Sieve::default() };
        let Some(next) = next else { return Sieve { is_last: true, ..sieve } };
        let moved = |lane: usize| Moved { lane, pull: lane_in(&level.pull, lane) };
        let rotation = |(formula, lane): (&Formula, usize)| {
            let (factor, allowed) = (own_factor(formula), domain(formula.cell));
            (factor.abs() == formula.divisor).then(|| Rotation {
                base: moved(lane),
                scale: 1.0 / factor as f32,
                is_mirrored: factor < 0,
                allowed: set_of(if factor < 0 { allowed.reverse_bits() } else { allowed }),
            })
        };
        Sieve {
            next_pivots: set_of(pivots_of(next, domain(next.pivot))),
            next_centre: moved(next.lane),
            next_variance: next.variance,
            rotations: next.formulas.iter().zip(next.lane + 1..).filter_map(rotation).collect(),
            ..sieve
        }
    }

    /// The lanes that it reads.
    #[cfg(target_arch = "x86_64")]
    pub fn lanes(&self) -> std::ops::Range<usize> {
        self.next_centre.lane..self.centre + 1 + self.dependents.len()
    }

    /// Adds the child to `children` if it is in the ball, its cells have distinct, unused and allowed numbers, and it
    /// has a pivot open. A child that lacks only an open pivot is counted as barren.
    #[inline(always)]
    pub fn judge(&self, layer: &Layer, parent: u32, pick: u32, children: &mut Layer) {
        let (mut node, pivot): (Node, f32) = (layer.node(parent), pick as f32);
        let moved = |moved: Moved| layer.lane(parent, moved.lane) + pivot * moved.pull;
        let mut unused = bits_of(&node[UNUSED..]) ^ 1 << pick;
        use_up(&mut node, pivot);
        for dependent in &self.dependents {
            // A value out of range wraps round, and then fails to give the product back.
            let product = moved(dependent.product);
            let coordinate = nearest(product * dependent.reciprocal) & TOP;
            let bit = 1 << coordinate & unused & bits_of(&dependent.allowed);
            if bit == 0 || coordinate as f32 * dependent.divisor != product {
                return;
            }
            unused ^= bit;
            use_up(&mut node, coordinate as f32);
        }
        let distance = pivot - layer.lane(parent, self.centre);
        let slack = subtract(&mut node[SLACK], distance * distance * self.stiffness);
        if slack < 0.0 {
            return;
        }
        let (mut open, mirror) = (unused & bits_of(&self.next_pivots), unused.reverse_bits());
        for Rotation { base, scale, is_mirrored, allowed } in &self.rotations {
            let (set, start) = if *is_mirrored { (mirror, TOP) } else { (unused, 0) };
            open &= (set & bits_of(allowed)).rotate_right((start + nearest(moved(*base) * scale)) as u32);
        }
        if open != 0 {
            // The first coordinate inside the window, and the first beyond it.
            let (centre, reach) = (moved(self.next_centre), (slack * self.next_variance).sqrt().min(WIDEST_REACH));
            let [start, end] = [centre - reach, centre + reach].map(|end| nearest(end + 0.5).clamp(0, TOP));
            open &= !0 << start ^ !0 << end;
        }
        if open == 0 && !self.is_last {
            children.barren += 1;
            return;
        }
        (node[PARENT], node[PICK]) = (parent, pick);
        node[UNUSED..OPEN].copy_from_slice(&set_of(unused));
        node[OPEN..].copy_from_slice(&set_of(open));
        children.push(node);
    }
}

/// Those of a `domain` that the level tries.
pub fn pivots_of(level: &Level, domain: u128) -> u128 {
    match level.only {
        None => domain,
        Some(only @ 0..=127) => domain & 1 << only,
        Some(_) => 0,
    }
}

#[inline(always)]
pub fn set_of(bits: u128) -> Set {
    std::array::from_fn(|word| (bits >> (32 * word)) as u32)
}

/// The first bits of the set that `words` start with.
#[inline(always)]
pub fn bits_of(words: &[u32]) -> u128 {
    words[..4].iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word))
}

#[inline(always)]
fn nearest(value: f32) -> i32 {
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}
