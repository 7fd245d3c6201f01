//! The fast expander: distinct numbers with coordinates below 127, as bits by coordinate. A pick is a coordinate.
//!
//! Most dependents are `base + pivot` or `base − pivot`. The pivots that give such a cell an unused number are then the
//! unused set itself, or its mirror image, rotated by the base. With 8 bits in place of 128:
//!
//! ```text
//! coordinate                   7 6 5 4 3 2 1 0
//! unused                       0 1 1 0 1 0 1 1      0, 1, 3, 5 and 6
//! cell = 2 + pivot             1 1 0 1 1 0 1 0      unused, rotated right by 2
//! cell = 6 − pivot             0 1 1 0 1 0 1 1      its mirror image, rotated right by 7 − 6
//! pivots left open             0 1 0 0 1 0 1 0      the AND of all three: 1, 3 and 6
//! ```
//!
//! The 6 has only wrapped round, and the 3 would be used twice. [`place`] checks each pivot exactly and drops such.
//!
//! A batch goes through five passes: [`Masks::find_pivots`], [`Scratch::list_tries`], [`place`],
//! [`Masks::look_ahead`] and [`Layer::inherit`]. Each is a short loop that does not branch on its data, since
//! mispredictions and long dependency chains would cost more than all the arithmetic. So a loop that filters writes
//! every item, and moves its end on only if the item is kept.

use super::lanes::{lane_in, LANES_PER_BLOCK};
use super::layer::{Expander, Layer, Node};
use super::levels::{Formula, Level};
use crate::engine::core::case::Case;

/// The highest bit. It is never in a set, so that the end of a window can be clamped to it.
const TOP: i32 = 127;
/// Whole numbers below this are exact in an `f32`, and within the reach of [`nearest`].
const EXACT: i128 = 1 << 21;
/// A window this wide holds every coordinate. It stands in where the ball is not applied.
const WIDEST_REACH: f32 = 1e4;

/// ```text
/// word   0            1              2              3
/// bits   0, 1 … 63    64, 65 … 127   127, 126 … 64  63, 62 … 0
///        └─ from PLAIN ───────────┘  └─ from MIRRORED ────────┘
/// ```
pub type Set = [u64; 4];
const PLAIN: usize = 0;
const MIRRORED: usize = 2;

fn set_of(bits: u128) -> Set {
    let mirror = bits.reverse_bits();
    [bits as u64, (bits >> 64) as u64, mirror as u64, (mirror >> 64) as u64]
}

/// A formula in the form that the loops want: `divisor · cell = lane + factor · pivot`.
#[derive(Clone, Copy)]
struct Dependent {
    lane: usize,
    factor: f32,
    divisor: f32,
    reciprocal: f32,
    allowed: Set,
    /// 1 if the cell is `base + pivot`, −1 if it is `base − pivot`, else 0.
    direction: i64,
}

impl Dependent {
    fn new(formula: &Formula, lane: usize, domain: u128) -> Dependent {
        let (factor, divisor) = (formula.factors[formula.factors.len() - 1], formula.divisor);
        Dependent {
            lane,
            factor: factor as f32,
            divisor: divisor as f32,
            reciprocal: 1.0 / divisor as f32,
            allowed: set_of(domain),
            direction: if factor.abs() == divisor { factor.signum() } else { 0 },
        }
    }
}

/// Whether every sum on the way to the formula's value is exact in an `f32`.
fn is_exact_in_floats(formula: &Formula) -> bool {
    let factors: i128 = formula.factors.iter().chain([&formula.divisor]).map(|&factor| i128::from(factor.abs())).sum();
    factors * 128 + formula.constant.abs() < EXACT
}

/// A level in the form that the loops want.
struct MaskLevel {
    /// The domain of the pivot.
    allowed: u128,
    dependents: Vec<Dependent>,
    /// For each node of the layer that this level expands, the pivots that the look ahead left open.
    open: Vec<u128>,
}

/// What the passes over a batch hand to each other.
#[derive(Default)]
struct Scratch {
    rotations: Vec<i32>,
    centres: Vec<f32>,
    slacks: Vec<f32>,
    windows: Vec<[u32; 2]>,
    pivots: Vec<u128>,
    /// Half of a parent's pivots, the coordinate of their bit 0, and the parent.
    untried: Vec<(u64, u32, u32)>,
    /// A parent and a pivot.
    tries: Vec<(u32, u32)>,
}

pub struct Masks {
    whole_pool: Set,
    levels: Vec<MaskLevel>,
    /// By coordinate: the set of it alone, and the bits from it up.
    single: Box<[Set; 128]>,
    upward: Box<[u128; 128]>,
    scratch: Scratch,
    /// Set only if this processor has every feature that `expand_with_avx2` enables.
    uses_avx2: bool,
}

impl Masks {
    /// `None` if the case needs the general expander.
    pub fn new(case: &Case, levels: &[Level]) -> Option<Masks> {
        let coordinates = case.system.pool.coordinates();
        let fits = |level: &Level| level.checks.is_empty() && level.formulas.iter().all(is_exact_in_floats);
        if case.system.pool.has_repeats()
            || coordinates[coordinates.len() - 1] >= TOP.into()
            || !levels.iter().all(fits)
        {
            return None;
        }
        let domain = |cell: usize| case.domains[cell].ascending().fold(0u128, |bits, at| bits | 1 << coordinates[at]);
        let mask_level = |level: &Level| {
            let allowed = match level.only {
                None => domain(level.pivot),
                Some(only @ 0..=127) => domain(level.pivot) & 1 << only,
                Some(_) => 0,
            };
            let lanes = level.formulas.iter().zip(level.lane + 1..);
            let dependents = lanes.map(|(formula, lane)| Dependent::new(formula, lane, domain(formula.cell))).collect();
            MaskLevel { allowed, dependents, open: vec![allowed] }
        };
        Some(Masks {
            whole_pool: set_of(coordinates.iter().fold(0, |bits, coordinate| bits | 1 << coordinate)),
            levels: levels.iter().map(mask_level).collect(),
            single: Box::new(std::array::from_fn(|coordinate| set_of(1 << coordinate))),
            upward: Box::new(std::array::from_fn(|coordinate| !0 << coordinate)),
            scratch: Scratch::default(),
            uses_avx2: has_avx2(),
        })
    }

    /// The same expander, as it runs on a processor without the wider instructions.
    #[cfg(test)]
    pub fn portable(self) -> Masks {
        Masks { uses_avx2: false, ..self }
    }

    /// The same code, compiled for wider instructions.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,popcnt"))]
    unsafe fn expand_with_avx2(
        &mut self,
        level: &Level,
        above: &[Layer<Set>],
        parents: &[u32],
        children: &mut Layer<Set>,
    ) {
        self.expand_batch(level, above, parents, children);
    }

    #[inline(always)]
    fn expand_batch(&mut self, level: &Level, above: &[Layer<Set>], parents: &[u32], children: &mut Layer<Set>) {
        let depth = above.len() - 1;
        self.find_pivots(level, depth, &above[depth], parents);
        let tries = self.scratch.list_tries(parents);
        children.make_room(tries);
        let (layer, tries, nodes) = (&above[depth], &self.scratch.tries[..tries], &mut children.nodes[..]);
        // The common lengths get loops of their own, with the dependents in registers.
        children.size = match &self.levels[depth].dependents[..] {
            [] => place(layer, tries, &[], &self.single, nodes),
            &[only] => place(layer, tries, &[only], &self.single, nodes),
            dependents => place(layer, tries, dependents, &self.single, nodes),
        };
        self.look_ahead(level, layer, depth + 1, children);
        children.inherit(layer, level, float_of);
    }

    /// For each parent, those of its open pivots that lie in the window that the ball leaves.
    #[inline(always)]
    fn find_pivots(&mut self, level: &Level, depth: usize, layer: &Layer<Set>, parents: &[u32]) {
        let Scratch { centres, slacks, windows, pivots, .. } = &mut self.scratch;
        let (nodes, upward, variance) = (&layer.nodes[..], &*self.upward, level.variance);
        let open = &self.levels[depth].open[..];
        let centre = layer.lane(level.lane);
        refill(centres, parents.iter().map(|&parent| centre(parent)));
        refill(slacks, parents.iter().map(|&parent| nodes[parent as usize].slack));
        // The first coordinate inside the window, and the first beyond it. Rounding at a window's end can leave a slack
        // just below zero, and any window will do for such a node.
        let window = |(&centre, &slack): (&f32, &f32)| {
            let reach = (slack.abs() * variance).sqrt();
            let reach = if reach < WIDEST_REACH { reach } else { WIDEST_REACH };
            [centre - reach + 0.5, centre + reach + 0.5].map(|end| nearest(end).clamp(0, TOP) as u32)
        };
        refill(windows, centres.iter().zip(slacks.iter()).map(window));
        let inside = |(&parent, &[start, end]): (&u32, &[u32; 2])| {
            open[parent as usize] & upward[start as usize % 128] & !upward[end as usize % 128]
        };
        refill(pivots, parents.iter().zip(windows.iter()).map(inside));
    }

    /// Finds the pivots that the next level leaves open in each of the `children` that `level` has just made, as drawn
    /// above. It drops the children that have none, which is most of them, before they get their lanes. So it works out
    /// the few lanes that it needs by itself. `open` is left in step with the children that stay, for `find_pivots`.
    #[inline(always)]
    fn look_ahead(&mut self, level: &Level, above: &Layer<Set>, next: usize, children: &mut Layer<Set>) {
        let Some(MaskLevel { allowed, dependents, open }) = self.levels.get_mut(next) else { return };
        let (nodes, allowed, rotations) = (&mut children.nodes[..children.size], *allowed, &mut self.scratch.rotations);
        refill(open, nodes.iter().map(|node| half(&node.unused, PLAIN) & allowed));
        let mut kept = nodes.len();
        for dependent in dependents.iter().filter(|dependent| dependent.direction != 0) {
            // The rotation is `base` for the plain set, and `TOP − base` for the mirrored one.
            let (side, start) = if dependent.direction > 0 { (PLAIN, 0) } else { (MIRRORED, TOP) };
            let scale = dependent.reciprocal * dependent.direction as f32;
            let (parent_lane, pull) = (above.lane(dependent.lane), lane_in(&level.pull, dependent.lane));
            let rotation =
                |node: &Node<Set>| start + nearest((parent_lane(node.parent) + pull * float_of(node.pick)) * scale);
            refill(rotations, nodes[..kept].iter().map(rotation));
            kept = keep_open(&mut nodes[..kept], &mut open[..kept], rotations, side, half(&dependent.allowed, side));
        }
        (children.size, children.barren) = (kept, children.size - kept);
    }
}

/// Narrows each node's `open` pivots to those that give one dependent an `allowed` and unused number. Moves the nodes
/// that have any left to the front, and says how many they are.
#[inline(always)]
fn keep_open(nodes: &mut [Node<Set>], open: &mut [u128], rotations: &[i32], side: usize, allowed: u128) -> usize {
    let mut kept = 0;
    for (at, &rotation) in rotations.iter().enumerate() {
        let left = open[at] & (half(&nodes[at].unused, side) & allowed).rotate_right(rotation as u32);
        (nodes[kept], open[kept]) = (nodes[at], left);
        kept += usize::from(left != 0);
    }
    kept
}

impl Scratch {
    /// Spells the pivots out, one from each parent a round, and says how many there are.
    #[inline(always)]
    fn list_tries(&mut self, parents: &[u32]) -> usize {
        self.untried.resize(self.untried.len().max(2 * parents.len()), (0, 0, 0));
        let (untried, mut pending, mut total) = (&mut self.untried[..], 0, 0);
        for (&pivots, &parent) in self.pivots.iter().zip(parents) {
            for (word, base) in [(pivots as u64, 0), ((pivots >> 64) as u64, 64)] {
                untried[pending] = (word, base, parent);
                pending += usize::from(word != 0);
            }
        }
        while pending > 0 {
            let round = std::mem::take(&mut pending);
            self.tries.resize(self.tries.len().max(total + round), (0, 0));
            for (at, slot) in self.tries[total..total + round].iter_mut().enumerate() {
                let (word, base, parent) = untried[at];
                *slot = (parent, base + word.trailing_zeros());
                untried[pending] = (word & (word - 1), base, parent);
                pending += usize::from(word & (word - 1) != 0);
            }
            total += round;
        }
        total
    }
}

/// Writes a child for each try whose cells all get distinct, unused, allowed numbers, and says how many there are.
#[inline(always)]
fn place(
    layer: &Layer<Set>,
    tries: &[(u32, u32)],
    dependents: &[Dependent],
    single: &[Set; 128],
    children: &mut [Node<Set>],
) -> usize {
    let (nodes, blocks, blocks_per_node) = (&layer.nodes[..], &layer.blocks[..], layer.blocks_per_node);
    let mut size = 0;
    for &(parent, pick) in tries {
        let (node, pivot) = (&nodes[parent as usize], float_of(pick));
        let mut unused: Set = std::array::from_fn(|at| node.unused[at] ^ single[pick as usize % 128][at]);
        let (mut sum, mut sum_of_squares) = (node.sum - pivot, node.sum_of_squares - pivot * pivot);
        let mut fits = true;
        for dependent in dependents {
            let block = &blocks[parent as usize * blocks_per_node + dependent.lane / LANES_PER_BLOCK];
            let product = block.0[dependent.lane % LANES_PER_BLOCK] + dependent.factor * pivot;
            // A value out of range wraps round, and then fails to give the product back.
            let whole = nearest(product * dependent.reciprocal) & TOP;
            let (bit, value) = (&single[whole as usize], whole as f32);
            let usable = |at: usize| unused[at] & dependent.allowed[at] & bit[at];
            fits &= (usable(0) | usable(1) != 0) & (value * dependent.divisor == product);
            unused = std::array::from_fn(|at| unused[at] ^ bit[at]);
            (sum, sum_of_squares) = (sum - value, sum_of_squares - value * value);
        }
        children[size] = Node { unused, slack: node.slack, sum, sum_of_squares, parent, pick };
        size += usize::from(fits);
    }
    size
}

#[inline(always)]
fn half(set: &Set, side: usize) -> u128 {
    u128::from(set[side]) | u128::from(set[side + 1]) << 64
}

/// Like `clear` and `extend`, but sure to be inlined, and so compiled with the caller's instruction set.
#[inline(always)]
fn refill<T: Copy + Default>(list: &mut Vec<T>, items: impl ExactSizeIterator<Item = T>) {
    list.resize(items.len(), T::default());
    for (slot, item) in list.iter_mut().zip(items) {
        *slot = item;
    }
}

/// Rounds a value below 2²² in size. Adding 1.5 · 2²³ leaves the integer in the low bits, without a conversion.
#[inline(always)]
fn nearest(value: f32) -> i32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}

/// Through `i32`, since that conversion is one instruction.
#[inline(always)]
fn float_of(pick: u32) -> f32 {
    pick as i32 as f32
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

impl Expander for Masks {
    type Unused = Set;
    const STEPS_PER_NODE: usize = 1;

    fn whole_pool(&self) -> Set {
        self.whole_pool
    }

    fn expand(&mut self, _: &Case, levels: &[Level], above: &[Layer<Set>], parents: &[u32], children: &mut Layer<Set>) {
        let level = &levels[above.len() - 1];
        if self.uses_avx2 {
            // SAFETY: the flag is set only if this processor has every feature that the function enables.
            return unsafe { self.expand_with_avx2(level, above, parents, children) };
        }
        self.expand_batch(level, above, parents, children);
    }

    fn coordinate(&self, pick: u32) -> i64 {
        pick.into()
    }
}
