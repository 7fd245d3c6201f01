//! A vector of one word, for any processor.

use std::num::Wrapping;

use super::{Quad, Vector};

pub type Plain = Wrapping<i32>;

unsafe impl Vector for Plain {
    const PLACES: usize = 1;

    type Floats = f32;

    fn words(word: i32) -> Self {
        Wrapping(word)
    }

    fn gather(quad_of: impl Fn(usize) -> Quad) -> [Self; 4] {
        quad_of(0).map(|word| Wrapping(word as i32))
    }

    fn scatter(vectors: [Self; 4], mut put: impl FnMut(usize, Quad)) {
        put(0, vectors.map(|word| word.0 as u32));
    }

    fn packed(self, _: u32) -> Self {
        self
    }

    fn is_zero(self) -> Self {
        Wrapping(-i32::from(self.0 == 0))
    }

    fn choose(self, then: Self, otherwise: Self) -> Self {
        self >> 31 & then | !(self >> 31) & otherwise
    }

    fn signs(self) -> u32 {
        self.0 as u32 >> 31
    }

    fn at_least(self, least: i32) -> Self {
        Wrapping(self.0.max(least))
    }

    fn shifted_left(self, bits: u32) -> Self {
        Wrapping(self.0 << bits)
    }

    fn shifted_right(self, bits: u32) -> Self {
        Wrapping((self.0 as u32 >> bits) as i32)
    }

    fn power_of_two(self) -> Self {
        Wrapping(i32::from((self.0 as u32) < 32)) << self.0 as usize
    }

    fn shifted_up(self, lower: Self, bits: Self) -> Self {
        Wrapping(((i64::from(self.0) << 32 | i64::from(lower.0 as u32)) << bits.0 >> 32) as i32)
    }

    fn mirrored(self) -> Self {
        Wrapping(self.0.reverse_bits())
    }

    fn converted(self) -> f32 {
        self.0 as f32
    }

    fn bitwise(self) -> f32 {
        f32::from_bits(self.0 as u32)
    }

    fn bits_of(floats: f32) -> Self {
        Wrapping(floats.to_bits() as i32)
    }

    fn root_up_to(squares: f32, most: f32) -> f32 {
        squares.sqrt().min(most)
    }
}
