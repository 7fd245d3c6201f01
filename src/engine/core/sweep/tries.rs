//! Lists the tries of a batch: the lowest pivot of every parent, then the next of those that have more, and so on. That
//! takes no branch on how many pivots a parent has, and gives one order for vectors of any width.
//!
//! ```text
//! parent        0  1  2  3 │ 0  2 │ 2         a parent with more pivots joins the end again
//! pivots left   2  1  3  1 │ 1  2 │ 1
//! ```

use super::layer::Layer;
use super::sets::{Sets, TOP};
use super::vector::{MOST_PLACES, Vector};

/// A coordinate has so many bits.
pub const PICK_BITS: u32 = 7;

#[derive(Default)]
pub struct Tries {
    /// Each try, as the origin of its child. None of the first `count`, or of the vector after them, names a record
    /// beyond `last_record`.
    origins: Vec<u32>,
    count: usize,
    last_record: usize,
    /// The pivots that the parent of each try had left, in one column for each word of a set.
    untried: [Vec<u32>; 4],
}

impl Tries {
    /// The origins, how many of them are tries, and the last record that any of them names.
    #[inline(always)]
    pub fn listed(&self) -> (&[u32], usize, usize) {
        (&self.origins, self.count, self.last_record)
    }

    /// Each node of the batch has a pivot open, and at most `most_pivots`. Sets have so many `WORDS` in use.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    pub fn list<V: Vector, const WORDS: usize>(&mut self, layer: &Layer, most_pivots: usize) {
        let batch = layer.batch();
        let room = batch.len() * most_pivots + MOST_PLACES;
        if self.origins.len() < room {
            // Fresh zeros cost nothing until they are written, and few of these ever are.
            (self.origins, self.untried) = (vec![0; room], [0; 4].map(|_| vec![0; room]));
        }
        let [first, second, third, fourth] = &mut self.untried;
        let untried = [&mut first[..room], &mut second[..room], &mut third[..room], &mut fourth[..room]];
        let origins = &mut self.origins[..room];
        for (parent, node) in batch.iter().enumerate() {
            origins[parent] = (layer.record_at(parent) as u32) << PICK_BITS;
            for word in 0..WORDS {
                untried[word][parent] = node.open[word];
            }
        }
        let (mut at, mut count) = (0, batch.len());
        while at < count {
            let mut open = Sets([V::words(0); 4]);
            for word in 0..WORDS {
                open.0[word] = V::load(untried[word], at);
            }
            let (parents, pivots, present) = (V::load(origins, at), open.lowest(), (count - at).min(V::PLACES));
            let rest = open.apart_from(Sets::only(pivots));
            let have_more = !rest.are_empty().signs() & !(!0 << present);
            (parents | pivots & V::words(TOP)).store(origins, at);
            parents.packed(have_more).store(origins, count);
            for word in 0..WORDS {
                rest.0[word].packed(have_more).store(untried[word], count);
            }
            (at, count) = (at + present, count + have_more.count_ones() as usize);
        }
        origins[count..][..MOST_PLACES].fill(0);
        (self.count, self.last_record) = (count, layer.record_at(batch.len().saturating_sub(1)));
    }
}
