//! The partial squares at one depth of the sweep, and the order in which they are taken up.

use super::levels::{Lanes, Level, LANES};

/// `Unused` is how a [`Stock`] records the numbers left in a node.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Node<Unused> {
    pub unused: Unused,
    /// The squared radius of what is left of the ball.
    pub slack: f32,
    /// Of the numbers left.
    pub sum: f32,
    pub sum_of_squares: f32,
    /// An index into the layer above.
    pub parent: u32,
    /// What went into the pivot, in the stock's own terms.
    pub pick: u32,
}

/// A way to keep track of the unused numbers, and with it to find the children of a node.
pub trait Stock {
    type Unused: Copy + Default;
    /// What a node costs, in steps of the meter.
    const STEPS_PER_NODE: usize;

    fn root(&self) -> Self::Unused;

    /// Fills `children` with all children of `parents`, which are indices into the last layer of `above`.
    fn expand(
        &mut self,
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
    /// `stride` for each node.
    pub lanes: Vec<Lanes>,
    pub stride: usize,
    /// The nodes not yet expanded, the most promising last.
    pub waiting: Vec<u32>,
}

/// Promise is ranked in this many classes, in linear time.
const RANKS: usize = 128;

impl<Unused: Copy + Default> Layer<Unused> {
    pub fn make_room(&mut self, nodes: usize) {
        if self.nodes.len() < nodes {
            self.nodes.resize(nodes, Node::default());
        }
    }

    /// Reads one lane of any node.
    #[inline(always)]
    pub fn lane(&self, index: usize) -> impl Fn(u32) -> f32 + '_ {
        let (lanes, stride) = (&self.lanes[..], self.stride);
        move |node| lanes[node as usize * stride + index / LANES].0[index % LANES]
    }

    /// Completes new nodes, which so far hold their parent's slack: moves the lanes and shrinks the ball.
    #[inline(always)]
    pub fn inherit(&mut self, above: &Self, level: &Level, pivot_of: impl Fn(u32) -> f32) {
        let (centre, stiffness) = (above.lane(level.lane), 1.0 / level.variance);
        let nodes = &mut self.nodes[..self.size];
        for node in nodes.iter_mut() {
            let stray = pivot_of(node.pick) - centre(node.parent);
            node.slack -= stray * stray * stiffness;
        }
        if self.lanes.len() < self.size * self.stride {
            self.lanes.resize(self.size * self.stride, Lanes::default());
        }
        let (source, source_stride) = (&above.lanes[..], above.stride);
        for (at, pull) in level.pull.iter().copied().enumerate() {
            for (node, lanes) in nodes.iter().zip(self.lanes.chunks_exact_mut(self.stride)) {
                let (parent, pivot) = (source[node.parent as usize * source_stride + at], pivot_of(node.pick));
                lanes[at] = Lanes(std::array::from_fn(|lane| parent.0[lane] + pivot * pull.0[lane]));
            }
        }
    }

    pub fn queue_as_they_are(&mut self) {
        self.waiting.clear();
        self.waiting.extend(0..self.size as u32);
    }

    #[inline(always)]
    pub fn queue_by(&mut self, promise: impl Fn(&Node<Unused>) -> f32, biases: Option<&[f32]>, scores: &mut Vec<i32>) {
        scores.clear();
        scores.extend(self.nodes[..self.size].iter().map(|node| (promise(node) * 256.0) as i32));
        for (score, bias) in scores.iter_mut().zip(biases.unwrap_or(&[])) {
            *score += (bias * 256.0) as i32;
        }
        let best = scores.iter().copied().max().unwrap_or(0);
        let mean =
            scores.iter().map(|&score| i64::from(score.max(best - 8192))).sum::<i64>() / scores.len().max(1) as i64;
        // Ranks reach from the best score to twice the distance of the mean; all worse ones share the last.
        let shift = 64 - (2 * (i64::from(best) - mean) as u64 / RANKS as u64).leading_zeros();
        let mut starts = [0u32; RANKS];
        for score in scores.iter_mut() {
            *score = (RANKS as u32 - 1).saturating_sub(best.abs_diff(*score) >> shift) as i32;
            starts[*score as usize % RANKS] += 1;
        }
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
