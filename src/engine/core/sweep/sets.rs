//! Sets of coordinates as 128 bits, one set for each place of a vector.

use super::vector::{Quad, Vector};

/// The highest bit.
pub const TOP: i32 = 127;

/// One set, with the lowest coordinates in the first word.
pub type Set = Quad;

pub fn set_of(bits: u128) -> Set {
    std::array::from_fn(|word| (bits >> (32 * word)) as u32)
}

/// The first vector holds the bits 0 to 31 of each set, the second 32 to 63, and so on.
#[derive(Clone, Copy)]
pub struct Sets<V>(pub [V; 4]);

/// Works out each of the four words. A closure would not get its caller's instructions, and a loop is not unrolled in
/// a build for size.
#[rustfmt::skip]
macro_rules! by_word {
    ($word:ident, $value:expr) => {
        Sets([
            { let $word = 0; $value }, { let $word = 1; $value }, { let $word = 2; $value }, { let $word = 3; $value },
        ])
    };
}

impl<V: Vector> Sets<V> {
    #[inline(always)]
    pub fn each(set: &Set) -> Self {
        by_word!(word, V::words(set[word] as i32))
    }

    #[inline(always)]
    pub fn only(coordinate: V) -> Self {
        by_word!(word, (coordinate - V::words(32 * word)).power_of_two())
    }

    /// The coordinates that lie within `reach` of `centre`.
    #[inline(always)]
    pub fn window(centre: V::Floats, reach: V::Floats) -> Self {
        // These are the first coordinate inside the window, and the first beyond it.
        let middle = centre + V::floats(0.5);
        let (start, end) = (V::nearest(middle - reach), V::nearest(middle + reach));
        by_word!(word, {
            let first = V::words(32 * word);
            (end - first).at_least(0).power_of_two() - (start - first).at_least(0).power_of_two()
        })
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        by_word!(word, self.0[word] & other.0[word])
    }

    #[inline(always)]
    pub fn toggled(self, other: Self) -> Self {
        by_word!(word, self.0[word] ^ other.0[word])
    }

    #[inline(always)]
    pub fn apart_from(self, other: Self) -> Self {
        self.toggled(self.within(other))
    }

    /// Keeps so many words, and clears the others.
    #[inline(always)]
    pub fn first_words(self, count: usize) -> Self {
        by_word!(word, if word < count { self.0[word] } else { V::words(0) })
    }

    #[inline(always)]
    pub fn are_empty(self) -> V {
        (self.0[0] | self.0[1] | self.0[2] | self.0[3]).is_zero()
    }

    /// The lowest coordinate of each set, none of which is empty.
    #[inline(always)]
    pub fn lowest(self) -> V {
        let (mut first, mut start) = (self.0[3], V::words(96));
        for word in (0..3).rev() {
            let is_zero = self.0[word].is_zero();
            first = is_zero.choose(first, self.0[word]);
            start = is_zero.choose(start, V::words(32 * word as i32));
        }
        // As a float, a single bit has its place plus 127 for an exponent.
        start + (V::bits_of((first & (V::words(0) - first)).converted()).shifted_right(23) & V::words(0xFF))
            - V::words(127)
    }

    #[inline(always)]
    pub fn packed(self, chosen: u32) -> Self {
        by_word!(word, self.0[word].packed(chosen))
    }

    /// Puts `TOP − coordinate` for each coordinate.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        by_word!(word, self.0[3 - word].mirrored())
    }

    /// Rotates upward: by one word if the turn has its bit for 32, by two for 64, and then by the bits that are left.
    #[inline(always)]
    pub fn rotated(self, turn: V) -> Self {
        let by_one = by_word!(word, turn.shifted_left(26).choose(self.0[(word + 3) % 4], self.0[word])).0;
        let by_two = by_word!(word, turn.shifted_left(25).choose(by_one[(word + 2) % 4], by_one[word])).0;
        by_word!(word, by_two[word].shifted_up(by_two[(word + 3) % 4], turn & V::words(31)))
    }
}
