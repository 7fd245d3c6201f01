//! The fast stock: distinct numbers that span at most 127 strides, as bits by value.
//!
//! A formula `cell = offset ± pivot` allows exactly the pivots in a shifted copy of the unused set or of its mirror
//! image, so a few rotations leave only the pivots worth trying. Each pass is a short loop over a whole batch that does
//! not branch on its data: mispredictions and long dependency chains would cost more than all the arithmetic.

use super::super::case::Case;
use super::geometry::coordinates;
use super::layer::{Layer, Node, Stock};
use super::levels::{Level, LANES};

/// Never in the set, so that the end of a window can be clamped to it.
const OUTSIDE: u32 = 127;
/// Whole numbers below this are exact in an `f32`, and within the reach of [`nearest`].
const EXACT: i128 = 1 << 21;

/// Bit v of words 0 and 1 is the number v; words 2 and 3 hold the same bits in reverse.
type Set = [u64; 4];

fn set_of(bits: u128) -> Set {
    let mirror = bits.reverse_bits();
    [bits as u64, (bits >> 64) as u64, mirror as u64, (mirror >> 64) as u64]
}

/// A formula in the form that the loops want.
#[derive(Clone, Copy)]
struct Follower {
    lane: usize,
    factor: f32,
    divisor: f32,
    reciprocal: f32,
    allowed: Set,
    /// 1 or −1 if the cell moves in step with the pivot or against it, else 0.
    direction: i64,
}

/// What the passes over a batch hand to each other.
#[derive(Default)]
struct Scratch {
    turns: Vec<i32>,
    centres: Vec<f32>,
    slacks: Vec<f32>,
    windows: Vec<[u32; 2]>,
    pivots: Vec<u128>,
    /// Half of a parent's pivots, the value of their bit 0, and the parent.
    untried: Vec<(u64, u32, u32)>,
    /// A parent and a pivot.
    tries: Vec<(u32, u32)>,
}

pub struct Masks {
    all: Set,
    /// For each level, the numbers that its pivot may take, and its formulas.
    levels: Vec<(u128, Vec<Follower>)>,
    single: Box<[Set; 128]>,
    /// The numbers from v up.
    from: Box<[u128; 128]>,
    /// By layer and node, the pivots that `look_ahead` left open.
    open: Vec<Vec<u128>>,
    scratch: Scratch,
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Masks {
    /// `None` if the case needs the general stock.
    pub fn new(case: &Case, levels: &[Level]) -> Option<Masks> {
        let numbers = coordinates(&case.system);
        if case.system.pool.has_repeats() || *numbers.last()? >= OUTSIDE.into() {
            return None;
        }
        let domain = |cell: usize| case.domains[cell].ascending().fold(0u128, |bits, index| bits | 1 << numbers[index]);
        let mut compiled = Vec::new();
        for level in levels {
            level.checks.is_empty().then_some(())?;
            let mut followers = Vec::new();
            for (formula, lane) in level.formulas.iter().zip(level.lane + 1..) {
                let factors = formula.factors.iter().chain([&formula.divisor]);
                let reach = factors.map(|&factor| i128::from(factor.abs()) * 128).sum::<i128>();
                (reach + formula.constant.abs() < EXACT).then_some(())?;
                let (factor, divisor) = (*formula.factors.last()?, formula.divisor);
                followers.push(Follower {
                    lane,
                    factor: factor as f32,
                    divisor: divisor as f32,
                    reciprocal: 1.0 / divisor as f32,
                    allowed: set_of(domain(formula.cell)),
                    direction: if factor.abs() == divisor { factor.signum() } else { 0 },
                });
            }
            let only = level.only.map_or(!0, |value| if (0..128).contains(&value) { 1 << value } else { 0 });
            compiled.push((domain(level.pivot) & only, followers));
        }
        Some(Masks {
            all: set_of(numbers.iter().fold(0, |bits, number| bits | 1 << number)),
            open: compiled.iter().map(|level| vec![level.0]).collect(),
            levels: compiled,
            single: Box::new(std::array::from_fn(|value| set_of(1 << value))),
            from: Box::new(std::array::from_fn(|value| !0 << value)),
            scratch: Scratch::default(),
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        })
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn expand_avx2(&mut self, level: &Level, above: &[Layer<Set>], parents: &[u32], children: &mut Layer<Set>) {
        self.expand_batch(level, above, parents, children);
    }

    #[inline(always)]
    fn expand_batch(&mut self, level: &Level, above: &[Layer<Set>], parents: &[u32], children: &mut Layer<Set>) {
        let depth = above.len() - 1;
        self.find_pivots(level, depth, &above[depth], parents);
        let tries = self.scratch.list_tries(parents);
        children.make_room(tries);
        let (layer, tries, nodes) = (&above[depth], &self.scratch.tries[..tries], &mut children.nodes[..]);
        // The common lengths get loops of their own, with the followers in registers.
        children.size = match &self.levels[depth].1[..] {
            [] => place(layer, tries, &[], &self.single, nodes),
            &[only] => place(layer, tries, &[only], &self.single, nodes),
            followers => place(layer, tries, followers, &self.single, nodes),
        };
        self.look_ahead(level, layer, depth + 1, children);
        children.inherit(layer, level, |pick| pick as i32 as f32);
    }

    /// Finds the unused pivots that would leave each new node's followers unused numbers, and drops the nodes that
    /// have none, which is most of them. A rotation lets a few wrong pivots through, and so does a fractional offset;
    /// [`place`] drops those.
    #[inline(always)]
    fn look_ahead(&mut self, level: &Level, above: &Layer<Set>, depth: usize, layer: &mut Layer<Set>) {
        let Some((allowed, followers)) = self.levels.get(depth) else { return };
        let (nodes, pivots, allowed) = (&mut layer.nodes[..layer.size], &mut self.open[depth], *allowed);
        refill(pivots, nodes.iter().map(|node| half(&node.unused, 0) & allowed));
        let mut size = nodes.len();
        for follower in followers.iter().filter(|follower| follower.direction != 0) {
            let (side, turn) = if follower.direction > 0 { (0, 0) } else { (2, 127) };
            let (offset, scale) = (above.lane(follower.lane), follower.reciprocal * follower.direction as f32);
            let (pull, allowed) =
                (level.pull[follower.lane / LANES].0[follower.lane % LANES], half(&follower.allowed, side));
            let (nodes, pivots, turns) = (&mut nodes[..size], &mut pivots[..size], &mut self.scratch.turns);
            refill(
                turns,
                nodes.iter().map(|node| turn + nearest((offset(node.parent) + pull * node.pick as i32 as f32) * scale)),
            );
            size = 0;
            for (at, &turn) in turns.iter().enumerate() {
                let left = pivots[at] & (half(&nodes[at].unused, side) & allowed).rotate_right(turn as u32);
                (nodes[size], pivots[size]) = (nodes[at], left);
                size += usize::from(left != 0);
            }
        }
        (layer.size, layer.barren) = (size, layer.size - size);
    }

    /// For each parent, those of its open pivots that lie inside the ball.
    #[inline(always)]
    fn find_pivots(&mut self, level: &Level, depth: usize, layer: &Layer<Set>, parents: &[u32]) {
        let Scratch { centres, slacks, windows, pivots, .. } = &mut self.scratch;
        let (nodes, from, variance) = (&layer.nodes[..], &*self.from, level.variance);
        let open = &self.open[depth][..];
        let centre = layer.lane(level.lane);
        refill(centres, parents.iter().map(|&parent| centre(parent)));
        refill(slacks, parents.iter().map(|&parent| nodes[parent as usize].slack));
        let window = |(&centre, &slack): (&f32, &f32)| {
            let reach = (slack.abs() * variance).sqrt();
            let reach = if reach < 1e4 { reach } else { 1e4 };
            [centre - reach + 0.5, centre + reach + 0.5].map(|end| nearest(end).clamp(0, OUTSIDE as i32) as u32)
        };
        refill(windows, centres.iter().zip(slacks.iter()).map(window));
        let inside = |(&parent, &[start, end]): (&u32, &[u32; 2])| {
            open[parent as usize] & from[start as usize % 128] & !from[end as usize % 128]
        };
        refill(pivots, parents.iter().zip(windows.iter()).map(inside));
    }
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
    followers: &[Follower],
    single: &[Set; 128],
    children: &mut [Node<Set>],
) -> usize {
    let (nodes, lanes, stride) = (&layer.nodes[..], &layer.lanes[..], layer.stride);
    let mut size = 0;
    for &(parent, pick) in tries {
        let (node, pivot) = (&nodes[parent as usize], pick as i32 as f32);
        let mut unused: Set = std::array::from_fn(|at| node.unused[at] ^ single[pick as usize % 128][at]);
        let (mut sum, mut sum_of_squares) = (node.sum - pivot, node.sum_of_squares - pivot * pivot);
        let mut fits = true;
        for follower in followers {
            let offset = lanes[parent as usize * stride + follower.lane / LANES].0[follower.lane % LANES];
            let product = offset + follower.factor * pivot;
            // A value out of range wraps round, and then fails to give the product back.
            let whole = nearest(product * follower.reciprocal) & 127;
            let (bit, value) = (&single[whole as usize], whole as f32);
            let usable = |at: usize| unused[at] & follower.allowed[at] & bit[at];
            fits &= (usable(0) | usable(1) != 0) & (value * follower.divisor == product);
            unused = std::array::from_fn(|at| unused[at] ^ bit[at]);
            (sum, sum_of_squares) = (sum - value, sum_of_squares - value * value);
        }
        children[size] = Node { unused, slack: node.slack, sum, sum_of_squares, parent, pick };
        size += usize::from(fits);
    }
    size
}

#[inline(always)]
fn half(set: &Set, at: usize) -> u128 {
    u128::from(set[at]) | u128::from(set[at + 1]) << 64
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

impl Stock for Masks {
    type Unused = Set;
    const STEPS_PER_NODE: usize = 1;

    fn root(&self) -> Set {
        self.all
    }

    fn expand(&mut self, levels: &[Level], above: &[Layer<Set>], parents: &[u32], children: &mut Layer<Set>) {
        let level = &levels[above.len() - 1];
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `has_avx2` is set only if this processor has every feature that the function enables.
            return unsafe { self.expand_avx2(level, above, parents, children) };
        }
        self.expand_batch(level, above, parents, children);
    }

    fn coordinate(&self, pick: u32) -> i64 {
        pick.into()
    }
}
