//! The nodes at one depth of the sweep, and the order in which they are taken up.
//!
//! A layer holds only the children of one batch of the layer above. A node knows its parent and its own pick, so the
//! numbers of its cells are found by following the parents up to the root. Many nodes are never expanded, so a node
//! only gets its lanes when it joins the batch.
//!
//! ```text
//! nodes     │ 4 │ 0 │ 2 │ 3 │ 1 │             three are waiting, the most promising last, and two are the batch
//! records   │ node 3 │ lanes │ lanes │ node 1 │ lanes │ lanes │          here with three blocks to a record
//! ```

use std::sync::Arc;

use super::lanes::{Block, LANES_PER_BLOCK, lane_in};
use super::vector::{Quad, Vector};
use super::{levels::Level, sets::Set};

/// The first three words of a node's head are the bits of floats. The slack is the squared radius of what is left of
/// the ball. The two sums are over the unused numbers, and only serve to rank the nodes.
pub const SLACK: usize = 0;
pub const SUM: usize = 1;
pub const SUM_OF_SQUARES: usize = 2;
/// The word at which the parent's record starts, followed by `pick_bits` bits for what went into the pivot.
pub const ORIGIN: usize = 3;

/// Scores are promises in fixed point.
const SCORE_SCALE: f32 = 256.0;
/// A node this far behind the best no longer drags the mean score down.
const FAR_BEHIND: i32 = 32 * 256;
/// Scores are sorted into this many ranks, in linear time.
const RANKS: usize = 128;

/// A partial solution.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Node {
    pub head: Quad,
    /// Only the masks use these two: the numbers left, and the pivots that the next level may try.
    pub unused: Set,
    pub open: Set,
}

impl Node {
    /// How its record starts.
    #[inline(always)]
    pub fn first_block(&self) -> Block {
        let ([a, b, c, d], [e, f, g, h]) = (self.head, self.unused);
        Block([a, b, c, d, e, f, g, h])
    }

    pub fn float(&self, word: usize) -> f32 {
        f32::from_bits(self.head[word])
    }
}

#[derive(Clone, Default)]
pub struct Layer {
    /// The first `size` are waiting, and the next `batch` are being expanded. The rest is room kept from earlier use.
    pub nodes: Vec<Node>,
    pub size: usize,
    pub batch: usize,
    /// For each node of the batch, a block with its head and its unused numbers, and then its lanes.
    /// Copies of a tree share these until they take a new batch.
    pub records: Arc<Vec<Block>>,
    pub blocks_per_record: usize,
    pub pick_bits: u32,
    /// How often it has been filled.
    pub fills: u64,
}

impl Layer {
    pub fn waiting(&self) -> &[Node] {
        &self.nodes[..self.size]
    }

    /// These replace the nodes that are waiting. The records of the batch stay.
    pub fn queue(&mut self, nodes: Vec<Node>) {
        (self.size, self.batch, self.nodes) = (nodes.len(), 0, nodes);
    }

    pub fn batch(&self) -> &[Node] {
        &self.nodes[self.size..][..self.batch]
    }

    /// The word at which the record starts of the node in this place of the batch.
    pub fn record_at(&self, place: usize) -> usize {
        place * self.blocks_per_record * LANES_PER_BLOCK
    }

    /// Undoes `record_at`.
    pub fn place_of(&self, record: usize) -> usize {
        (record as u32 / self.record_at(1) as u32) as usize
    }

    pub fn lane(&self, record: usize, lane: usize) -> f32 {
        lane_in(&self.records[record / LANES_PER_BLOCK + 1..], lane)
    }

    /// The record in this layer of the parent of a child with this `origin`, and the child's pick.
    #[inline(always)]
    pub fn parts_of(&self, origin: u32) -> (usize, u32) {
        ((origin >> self.pick_bits) as usize, origin & !(!0 << self.pick_bits))
    }

    /// Sorts the waiting nodes by their promises, roughly.
    pub fn rank(&mut self, promises: &[f32]) {
        let mut scores: Vec<i32> = promises.iter().map(|promise| (promise * SCORE_SCALE) as i32).collect();
        turn_into_ranks(&mut scores);
        // This is a counting sort.
        let mut starts = [0u32; RANKS];
        for &rank in scores.iter() {
            starts[rank as usize % RANKS] += 1;
        }
        let mut before = 0;
        for start in starts.iter_mut() {
            before += std::mem::replace(start, before);
        }
        let mut order = vec![0; self.size];
        for (at, rank) in (0..).zip(scores) {
            let start = &mut starts[rank as usize % RANKS];
            order[*start as usize] = at;
            *start += 1;
        }
        self.queue(order.into_iter().map(|at: u32| self.nodes[at as usize]).collect());
    }
}

/// Gives the batch of the last of `layers` its records. The root has its own from the start.
#[inline(always)]
pub fn write_records<V: Vector>(layers: &mut [Layer], levels: &[Level], pivot_of: impl Fn(u32) -> f32) {
    let depth = layers.len() - 1;
    let [.., above, layer] = layers else { return };
    if Arc::get_mut(&mut layer.records).is_none() {
        layer.records = Arc::default();
    }
    let (batch, pull) = (&layer.nodes[layer.size..][..layer.batch], &levels[depth - 1].pull[..]);
    let records = Arc::make_mut(&mut layer.records);
    if records.len() < batch.len() * layer.blocks_per_record {
        records.resize(batch.len() * layer.blocks_per_record, Block::default());
    }
    // Most nodes lie deep and have few lanes. With their count known, the loop over them is unrolled.
    match pull.len() {
        2 => inherit::<V>(&pull[..2], above, batch, records, pivot_of),
        3 => inherit::<V>(&pull[..3], above, batch, records, pivot_of),
        _ => inherit::<V>(pull, above, batch, records, pivot_of),
    }
}

#[inline(always)]
fn inherit<V: Vector>(
    pull: &[Block],
    above: &Layer,
    batch: &[Node],
    records: &mut [Block],
    pivot_of: impl Fn(u32) -> f32,
) {
    let records_above = &above.records[..];
    for (node, record) in batch.iter().zip(records.chunks_exact_mut(1 + pull.len())) {
        let (parent, pick) = above.parts_of(node.head[ORIGIN]);
        let (inherited, pivot) =
            (&records_above[parent / LANES_PER_BLOCK + 1..][..pull.len()], V::floats(pivot_of(pick)));
        record[0] = node.first_block();
        for block in 0..pull.len() {
            for part in 0..LANES_PER_BLOCK / V::PLACES {
                let at = part * V::PLACES;
                let lanes = V::load(&inherited[block].0, at).bitwise() + pivot * V::load(&pull[block].0, at).bitwise();
                V::bits_of(lanes).store(&mut record[1 + block].0, at);
            }
        }
    }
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

/// The picks from the root down to a `node` of the layer below those `above`.
pub fn trace(above: &[Layer], node: &Node, picks: &mut Vec<u32>) {
    picks.resize(above.len(), 0);
    let mut origin = node.head[ORIGIN];
    for (slot, layer) in picks.iter_mut().zip(above).rev() {
        let (parent, pick) = layer.parts_of(origin);
        (*slot, origin) = (pick, layer.records[parent / LANES_PER_BLOCK].0[ORIGIN]);
    }
}
