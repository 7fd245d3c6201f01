//! Series with an index by number. A set of series is then a row of blocks, in which bit k stands for the k-th.

use super::{Series, block::Block};

/// For each role, those of 256 series that can still take it.
pub type Live = [Block; 3];

#[derive(Default)]
pub struct Table {
    pub series: Vec<Series>,
    /// How many blocks a set of series takes.
    pub width: usize,
    /// For each rank in turn, the set of the series that hold it.
    pub holding: Vec<Block>,
}

impl Table {
    /// Makes the index, once the series are in place.
    pub fn index(&mut self, order: usize, ranks: usize) {
        self.width = self.series.len().div_ceil(Block::SIZE);
        self.holding.clear();
        self.holding.resize(ranks * self.width, Block::EMPTY);
        for (at, series) in self.series.iter().enumerate() {
            for &rank in &series[..order] {
                self.holding[usize::from(rank) * self.width + at / Block::SIZE].insert(at);
            }
        }
    }

    pub fn holders_of(&self, rank: usize) -> &[Block] {
        &self.holding[rank * self.width..][..self.width]
    }

    /// Becomes a table of just those series of `wider` that are `live`, and renumbers that set to match.
    pub fn keep_the_live(&mut self, wider: &Table, live: &mut Vec<Live>, order: usize) {
        self.series.clear();
        // No series moves to a later place, so the set is rewritten where it stands.
        for block in 0..wider.width {
            let roles = std::mem::take(&mut live[block]);
            for member in roles[0] | roles[1] | roles[2] {
                let at = self.series.len();
                self.series.push(wider.series[block * Block::SIZE + member]);
                for (renumbered, role) in live[at / Block::SIZE].iter_mut().zip(&roles) {
                    renumbered.insert_if(at, role.contains(member));
                }
            }
        }
        self.index(order, wider.holding.len() / wider.width);
        live.truncate(self.width);
    }
}
