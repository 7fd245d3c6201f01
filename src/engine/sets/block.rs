//! A set of 256 small integers, which one vector instruction can combine with another.

use std::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Block([u64; 4]);

impl Block {
    pub const SIZE: usize = 256;
    pub const EMPTY: Block = Block([0; 4]);

    /// The set of one member. Looking it up is far quicker than setting a bit and then reading the whole block.
    #[inline(always)]
    pub fn of(member: u8) -> Block {
        static SINGLES: [Block; Block::SIZE] = {
            let (mut singles, mut member) = ([Block::EMPTY; Block::SIZE], 0);
            while member < Block::SIZE {
                singles[member].0[member / 64] = 1 << (member % 64);
                member += 1;
            }
            singles
        };
        SINGLES[usize::from(member)]
    }

    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64 % 4] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn insert_if(&mut self, member: usize, is_in: bool) {
        self.0[member / 64 % 4] |= u64::from(is_in) << (member % 64);
    }

    pub fn remove(&mut self, member: usize) {
        self.0[member / 64 % 4] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64 % 4] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl BitAnd for Block {
    type Output = Block;

    #[inline(always)]
    fn bitand(self, other: Block) -> Block {
        Block([self.0[0] & other.0[0], self.0[1] & other.0[1], self.0[2] & other.0[2], self.0[3] & other.0[3]])
    }
}

impl BitOr for Block {
    type Output = Block;

    #[inline(always)]
    fn bitor(self, other: Block) -> Block {
        Block([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2], self.0[3] | other.0[3]])
    }
}

impl Not for Block {
    type Output = Block;

    #[inline(always)]
    fn not(self) -> Block {
        Block([!self.0[0], !self.0[1], !self.0[2], !self.0[3]])
    }
}

/// The members of a block, ascending.
pub struct Members {
    block: Block,
    word: usize,
    /// What is left of that word.
    rest: u64,
}

impl IntoIterator for Block {
    type Item = usize;
    type IntoIter = Members;

    #[inline(always)]
    fn into_iter(self) -> Members {
        Members { block: self, word: 0, rest: self.0[0] }
    }
}

impl Iterator for Members {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.word += 1;
            self.rest = *self.block.0.get(self.word)?;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(self.word * 64 + bit)
    }
}
