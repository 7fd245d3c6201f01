//! The nodes at one depth of the sweep, and the order in which they are taken up.
//!
//! A layer holds only the children of one batch of the layer above. A node knows its parent and its own pick, so the
//! numbers of its cells are found by following the parents up to the root.
//!
//! ```text
//! columns   PARENT │ node 0 │ node 1 │ node 2 │ …                    one vector holds a word of eight nodes
//!           PICK   │ node 0 │ node 1 │ node 2 │ …
//!           …
//! blocks    │ node 0        │ node 1        │ …                      one vector holds eight lanes of a node
//!           │ block │ block │ block │ block │ …                      with `blocks_per_node` = 2
//! waiting   … 2, 0                                                   the most promising last
//! ```

use super::lanes::{Block, LANES_PER_BLOCK};
use super::levels::Level;

/// An index into the layer above.
pub const PARENT: usize = 0;
/// What went into the pivot, in the expander's own terms.
pub const PICK: usize = 1;
/// The bits of three floats: the squared radius of what is left of the ball, and two sums over the numbers left, which
/// only rank the nodes.
pub const SLACK: usize = 2;
pub const SUM: usize = 3;
pub const SUM_OF_SQUARES: usize = 4;
/// For the masks, two sets of four words each: the numbers left, and the pivots that the next level may try.
pub const UNUSED: usize = 5;
pub const OPEN: usize = 9;
pub const COLUMNS: usize = 13;

/// Scores are promises in fixed point.
const SCORE_SCALE: f32 = 256.0;
/// A node this far behind the best no longer drags the mean score down.
const FAR_BEHIND: i32 = 32 * 256;
/// Scores are sorted into this many ranks, in linear time.
const RANKS: usize = 128;

/// A partial solution: its word of each column.
pub type Node = [u32; COLUMNS];

#[derive(Clone, Default)]
pub struct Layer {
    /// Only the first `size` words of each count; the rest is room kept from earlier use.
    pub columns: [Vec<u32>; COLUMNS],
    pub size: usize,
    /// How many more nodes were made, and dropped at once for having no children.
    pub barren: usize,
    pub blocks: Vec<Block>,
    pub blocks_per_node: usize,
    /// The nodes not yet expanded.
    pub waiting: Vec<u32>,
    /// How often it has been filled.
    pub fills: u64,
    /// Whether new nodes get no lanes. A survey keeps few of them, and works out the lanes of those alone.
    pub omits_lanes: bool,
}

impl Layer {
    pub fn make_room(&mut self, nodes: usize) {
        if self.columns[PARENT].len() < nodes {
            for column in self.columns.iter_mut() {
                column.resize(nodes + nodes / 2, 0);
            }
        }
    }

    #[inline(always)]
    pub fn node(&self, at: u32) -> Node {
        std::array::from_fn(|column| self.columns[column][at as usize])
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.make_room(self.size + 1);
        for (column, word) in self.columns.iter_mut().zip(node) {
            column[self.size] = word;
        }
        self.size += 1;
    }

    #[inline(always)]
    pub fn column(&self, column: usize) -> &[u32] {
        &self.columns[column][..self.size]
    }

    #[inline(always)]
    pub fn lane(&self, node: u32, lane: usize) -> f32 {
        self.blocks[node as usize * self.blocks_per_node + lane / LANES_PER_BLOCK].0[lane % LANES_PER_BLOCK]
    }

    /// Gives new nodes their lanes.
    #[inline(always)]
    pub fn inherit(&mut self, above: &Layer, level: &Level, pivot_of: impl Fn(u32) -> f32) {
        if self.omits_lanes {
            return;
        }
        if self.blocks.len() < self.size * self.blocks_per_node {
            self.blocks.resize(self.size * self.blocks_per_node, Block::default());
        }
        let (parents, picks) = (&self.columns[PARENT][..self.size], &self.columns[PICK]);
        let children = self.blocks.chunks_exact_mut(self.blocks_per_node.max(1));
        for ((&parent, &pick), blocks) in parents.iter().zip(picks).zip(children) {
            let (inherited, pivot) = (&above.blocks[parent as usize * above.blocks_per_node..], pivot_of(pick));
            for (block, (lanes, pull)) in blocks.iter_mut().zip(inherited.iter().zip(&level.pull)) {
                *block = Block(std::array::from_fn(|lane| lanes.0[lane] + pivot * pull.0[lane]));
            }
        }
    }

    pub fn queue_as_they_are(&mut self) {
        self.waiting.clear();
        self.waiting.extend(0..self.size as u32);
    }

    /// Queues the nodes by their promises.
    pub fn queue_by(&mut self, promises: &[f32]) {
        let mut scores: Vec<i32> = promises.iter().map(|promise| (promise * SCORE_SCALE) as i32).collect();
        turn_into_ranks(&mut scores);
        // A counting sort.
        let mut starts = [0u32; RANKS];
        for &rank in scores.iter() {
            starts[rank as usize % RANKS] += 1;
        }
        let mut before = 0;
        for start in starts.iter_mut() {
            before += std::mem::replace(start, before);
        }
        self.waiting.resize(self.size, 0);
        for (node, rank) in (0..).zip(scores) {
            let start = &mut starts[rank as usize % RANKS];
            self.waiting[*start as usize] = node;
            *start += 1;
        }
    }
}

/// Takes a number from the sums of a node.
#[inline(always)]
pub fn use_up(node: &mut Node, coordinate: f32) {
    subtract(&mut node[SUM], coordinate);
    subtract(&mut node[SUM_OF_SQUARES], coordinate * coordinate);
}

/// From a word that holds a float, and gives what is left.
#[inline(always)]
pub fn subtract(word: &mut u32, amount: f32) -> f32 {
    let left = f32::from_bits(*word) - amount;
    *word = left.to_bits();
    left
}

/// Ranks reach from the best score down to twice the distance of the mean; all worse scores share rank 0.
fn turn_into_ranks(scores: &mut [i32]) {
    let best = scores.iter().copied().max().unwrap_or(0);
    let total: i64 = scores.iter().map(|&score| i64::from(score.max(best.saturating_sub(FAR_BEHIND)))).sum();
    let reach = 2 * (i64::from(best) - total / scores.len().max(1) as i64) as u64;
    let shift = u64::BITS - (reach / RANKS as u64).leading_zeros();
    for score in scores {
        *score = (RANKS as u32 - 1).saturating_sub(best.abs_diff(*score) >> shift) as i32;
    }
}

/// The picks from the root down to a node of the last layer.
pub fn trace(layers: &[Layer], mut node: u32, picks: &mut Vec<u32>) {
    picks.resize(layers.len() - 1, 0);
    for (pick, layer) in picks.iter_mut().zip(&layers[1..]).rev() {
        (*pick, node) = (layer.columns[PICK][node as usize], layer.columns[PARENT][node as usize]);
    }
}

/// The binary logarithm to within 0.01, plus a constant, from the bits of the float.
#[inline(always)]
pub fn logarithm(value: f32) -> f32 {
    let bits = if value > 1.0 { value } else { 1.0 }.to_bits() as i32;
    let fraction = (bits & 0x7F_FFFF) as f32 / 8_388_608.0;
    (bits >> 23) as f32 + fraction * (1.3466 - 0.3466 * fraction)
}
