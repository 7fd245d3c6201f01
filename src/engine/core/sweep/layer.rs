//! The nodes at one depth of the sweep, and the order in which they are taken up.
//!
//! A layer holds only the children of one batch of the layer above. A node knows its parent and its own pick, so the
//! numbers of its cells are found by following the parents up to the root.
//!
//! ```text
//! nodes     │ node 0        │ node 1        │ node 2        │ …
//! blocks    │ block │ block │ block │ block │ block │ block │ …     with `blocks_per_node` = 2
//! waiting   … 2, 0                                                  the most promising last
//! ```

use super::lanes::{Block, LANES_PER_BLOCK};
use super::levels::Level;
use crate::engine::core::case::Case;

/// Scores are promises in fixed point.
const SCORE_SCALE: f32 = 256.0;
/// A node this far behind the best no longer drags the mean score down.
const FAR_BEHIND: i32 = 32 * 256;
/// Scores are sorted into this many ranks, in linear time.
const RANKS: usize = 128;

/// A partial solution. `Unused` is how an [`Expander`] records the numbers left.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Node<Unused> {
    pub unused: Unused,
    /// The squared radius of what is left of the ball.
    pub slack: f32,
    /// Of the numbers left. These two only rank the nodes.
    pub sum: f32,
    pub sum_of_squares: f32,
    /// An index into the layer above.
    pub parent: u32,
    /// What went into the pivot, in the expander's own terms.
    pub pick: u32,
}

/// A way to keep track of the unused numbers, and with it to find the children of a node.
pub trait Expander {
    type Unused: Copy + Default;
    /// What a node costs, in steps of the meter.
    const STEPS_PER_NODE: usize;

    fn whole_pool(&self) -> Self::Unused;

    /// Fills `children` with all children of `parents`, which are indices into the last layer of `above`.
    fn expand(
        &mut self,
        case: &Case,
        levels: &[Level],
        above: &[Layer<Self::Unused>],
        parents: &[u32],
        children: &mut Layer<Self::Unused>,
    );

    /// The coordinate of the number behind a node's pick.
    fn coordinate(&self, pick: u32) -> i64;
}

#[derive(Default)]
pub struct Layer<Unused> {
    /// Only the first `size` count; the rest is room kept from earlier use.
    pub nodes: Vec<Node<Unused>>,
    pub size: usize,
    /// How many more nodes were made, and dropped at once for having no children.
    pub barren: usize,
    pub blocks: Vec<Block>,
    pub blocks_per_node: usize,
    /// The nodes not yet expanded.
    pub waiting: Vec<u32>,
}

impl<Unused: Copy + Default> Layer<Unused> {
    pub fn make_room(&mut self, nodes: usize) {
        if self.nodes.len() < nodes {
            self.nodes.resize(nodes, Node::default());
        }
    }

    /// Reads one lane of any node.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> impl Fn(u32) -> f32 + '_ {
        let (blocks, blocks_per_node) = (&self.blocks[..], self.blocks_per_node);
        move |node| blocks[node as usize * blocks_per_node + lane / LANES_PER_BLOCK].0[lane % LANES_PER_BLOCK]
    }

    /// Completes new nodes, which so far hold their parent's slack: shrinks the ball and moves the lanes.
    #[inline(always)]
    pub fn inherit(&mut self, above: &Self, level: &Level, pivot_of: impl Fn(u32) -> f32) {
        let (centre, stiffness) = (above.lane(level.lane), 1.0 / level.variance);
        let nodes = &mut self.nodes[..self.size];
        for node in nodes.iter_mut() {
            let distance = pivot_of(node.pick) - centre(node.parent);
            node.slack -= distance * distance * stiffness;
        }
        if self.blocks.len() < self.size * self.blocks_per_node {
            self.blocks.resize(self.size * self.blocks_per_node, Block::default());
        }
        let (parents, blocks_per_parent) = (&above.blocks[..], above.blocks_per_node);
        for (at, pull) in level.pull.iter().copied().enumerate() {
            for (node, blocks) in nodes.iter().zip(self.blocks.chunks_exact_mut(self.blocks_per_node)) {
                let (parent, pivot) = (parents[node.parent as usize * blocks_per_parent + at], pivot_of(node.pick));
                blocks[at] = Block(std::array::from_fn(|lane| parent.0[lane] + pivot * pull.0[lane]));
            }
        }
    }

    pub fn queue_as_they_are(&mut self) {
        self.waiting.clear();
        self.waiting.extend(0..self.size as u32);
    }

    /// Queues the nodes by their promise plus their bias. `scores` is only room to work in.
    #[inline(always)]
    pub fn queue_by(&mut self, promise: impl Fn(&Node<Unused>) -> f32, biases: &[f32], scores: &mut Vec<i32>) {
        scores.clear();
        scores.extend(self.nodes[..self.size].iter().map(|node| (promise(node) * SCORE_SCALE) as i32));
        for (score, bias) in scores.iter_mut().zip(biases) {
            *score += (bias * SCORE_SCALE) as i32;
        }
        turn_into_ranks(scores);
        // A counting sort.
        let mut starts = [0u32; RANKS];
        scores.iter().for_each(|&rank| starts[rank as usize % RANKS] += 1);
        let mut before = 0;
        starts.iter_mut().for_each(|start| before += std::mem::replace(start, before));
        self.waiting.resize(self.size, 0);
        for (node, &rank) in (0..).zip(scores.iter()) {
            let start = &mut starts[rank as usize % RANKS];
            self.waiting[*start as usize] = node;
            *start += 1;
        }
    }
}

/// Ranks reach from the best score down to twice the distance of the mean; all worse scores share rank 0.
#[inline(always)]
fn turn_into_ranks(scores: &mut [i32]) {
    let best = scores.iter().copied().max().unwrap_or(0);
    let total: i64 = scores.iter().map(|&score| i64::from(score.max(best - FAR_BEHIND))).sum();
    let reach = 2 * (i64::from(best) - total / scores.len().max(1) as i64) as u64;
    let shift = u64::BITS - (reach / RANKS as u64).leading_zeros();
    for score in scores {
        *score = (RANKS as u32 - 1).saturating_sub(best.abs_diff(*score) >> shift) as i32;
    }
}

/// The picks from the root down to a node of the last layer.
pub fn trace<Unused>(layers: &[Layer<Unused>], mut node: u32, picks: &mut Vec<u32>) {
    picks.resize(layers.len() - 1, 0);
    for (pick, layer) in picks.iter_mut().zip(&layers[1..]).rev() {
        let entry = &layer.nodes[node as usize];
        (*pick, node) = (entry.pick, entry.parent);
    }
}

/// The binary logarithm to within 0.01, plus a constant, from the bits of the float.
#[inline(always)]
pub fn logarithm(value: f32) -> f32 {
    let bits = if value > 1.0 { value } else { 1.0 }.to_bits() as i32;
    let fraction = (bits & 0x7F_FFFF) as f32 / 8_388_608.0;
    (bits >> 23) as f32 + fraction * (1.3466 - 0.3466 * fraction)
}
