//! Eight sets of coordinates in four vectors: the first holds the bits 0 to 31 of each, the second 32 to 63, and so on.
//!
//! # Safety
//!
//! Everything here needs AVX2.

use super::sieve::{Set, TOP};
use super::vector::{Floats, Words, floats, words};

#[derive(Clone, Copy)]
pub struct Sets(pub [Words; 4]);

/// Like `from_fn`. But a closure does not get its caller's instructions, and so might not be inlined.
macro_rules! by_word {
    ($word:ident, $value:expr) => {{
        let mut sets = [words(0); 4];
        for ($word, slot) in sets.iter_mut().enumerate() {
            *slot = $value;
        }
        Sets(sets)
    }};
}

impl Sets {
    #[inline(always)]
    pub unsafe fn each(set: Set) -> Sets {
        by_word!(word, words(set[word] as i32))
    }

    #[inline(always)]
    pub unsafe fn only(coordinate: Words) -> Sets {
        by_word!(word, words(1) << (coordinate - words(32 * word as i32)))
    }

    /// The coordinates below `end`, rounded as the sieve rounds the end of a window.
    #[inline(always)]
    pub unsafe fn below(end: Floats) -> Sets {
        let end = (end + floats(0.5)).rounded().clamped(TOP);
        by_word!(word, words(!0) >> words(32 * word as i32 + 32).less(end))
    }

    #[inline(always)]
    pub unsafe fn within(self, other: Sets) -> Sets {
        by_word!(word, self.0[word] & other.0[word])
    }

    #[inline(always)]
    pub unsafe fn toggled(self, other: Sets) -> Sets {
        by_word!(word, self.0[word] ^ other.0[word])
    }

    #[inline(always)]
    pub unsafe fn at_places(self, places: Words) -> Sets {
        by_word!(word, self.0[word].at_places(places))
    }

    #[inline(always)]
    pub unsafe fn reversed(self) -> Sets {
        by_word!(word, self.0[3 - word].mirrored())
    }

    #[inline(always)]
    pub unsafe fn are_empty(self) -> Words {
        (self.0[0] | self.0[1] | self.0[2] | self.0[3]).equals(words(0))
    }

    /// The lowest coordinate of each. As a float, the lowest bit of a word has its place for an exponent.
    #[inline(always)]
    pub unsafe fn lowest(self) -> Words {
        const EXPONENT_OF_ONE: i32 = 127;
        let (mut first, mut start) = (self.0[3], words(96 - EXPONENT_OF_ONE));
        for word in (0..3).rev() {
            let is_zero = self.0[word].equals(words(0));
            first = is_zero.choose(first, self.0[word]);
            start = is_zero.choose(start, words(32 * word as i32 - EXPONENT_OF_ONE));
        }
        start + (((first & (words(0) - first)).converted().bitwise() >> words(23)) & words(0xFF))
    }

    /// To the right: by one word if the turn has its bit for 32, by two for 64, and then by the bits that are left.
    #[inline(always)]
    pub unsafe fn rotated(self, turn: Words) -> Sets {
        let by_one = by_word!(word, (turn << words(26)).choose(self.0[(word + 1) % 4], self.0[word])).0;
        let by_two = by_word!(word, (turn << words(25)).choose(by_one[(word + 2) % 4], by_one[word])).0;
        let right = turn & words(31);
        by_word!(word, (by_two[word] >> right) | (by_two[(word + 1) % 4] << (words(32) - right)))
    }
}
