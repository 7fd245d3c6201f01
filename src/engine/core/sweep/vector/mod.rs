//! The few operations on vectors that the sieve is written in. Each file here supplies them for one kind of processor.
//!
//! All of them round alike and never fuse a product with a sum, so the sweep visits the same nodes everywhere.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Sub};

use super::masks::{Kernel, expand_by};

/// Implements an operator by one instruction.
#[allow(unused_macros)]
macro_rules! operator {
    ($vector:ident, $operator:ident::$method:ident, $instruction:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, operand: Self) -> Self {
                $vector(unsafe { $instruction(self.0, operand.0) })
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
mod bytes;
#[cfg(target_arch = "aarch64")]
mod neon;
pub mod plain;
#[cfg(target_feature = "simd128")]
mod wasm;

/// The kernel with the widest vectors that this processor has.
#[allow(unreachable_code)]
pub fn fastest_kernel() -> Kernel {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::avx2_kernel() {
        return kernel;
    }
    #[cfg(target_arch = "aarch64")]
    return expand_by::<neon::NeonWords>;
    #[cfg(target_feature = "simd128")]
    return expand_by::<wasm::WasmWords>;
    expand_by::<plain::Plain>
}

/// No vector has more places than this.
pub const MOST_PLACES: usize = 8;

/// For each choice of places, as bits: those places, first to last.
pub static CHOSEN: [[u8; MOST_PLACES]; 256] = {
    let (mut table, mut choice) = ([[0; MOST_PLACES]; 256], 1);
    while choice < 256 {
        let later = u64::from_le_bytes(table[choice & (choice - 1)]);
        table[choice] = (later << 8 | choice.trailing_zeros() as u64).to_le_bytes();
        choice += 1;
    }
    table
};

/// Four words that lie side by side in memory, and belong to one node.
pub type Quad = [u32; 4];

/// So many words of 32 bits, one in each place. Sums and differences wrap round.
///
/// # Safety
///
/// In memory a vector must be just its words, in the order of their places.
pub unsafe trait Vector:
    Copy + Add<Output = Self> + Sub<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const PLACES: usize;

    /// As many floats.
    type Floats: Copy + Add<Output = Self::Floats> + Sub<Output = Self::Floats> + Mul<Output = Self::Floats>;

    fn words(word: i32) -> Self;

    /// Takes a quad for each place. The first vector gets the first word of each, and so on.
    fn gather(quad_of: impl Fn(usize) -> Quad) -> [Self; 4];

    /// Undoes `gather`, and hands over each place with its quad.
    fn scatter(vectors: [Self; 4], put: impl FnMut(usize, Quad));

    /// Moves the words whose places are bits of `chosen` to the front, in order. The other words are arbitrary.
    fn packed(self, chosen: u32) -> Self;

    /// A word is all ones where this one is 0, and else 0.
    fn is_zero(self) -> Self;

    /// Takes `then` where this word is negative, and `otherwise` elsewhere.
    fn choose(self, then: Self, otherwise: Self) -> Self;

    /// A bit for each place whose word is negative.
    fn signs(self) -> u32;

    fn at_least(self, least: i32) -> Self;

    fn shifted_left(self, bits: u32) -> Self;

    /// It fills up with zeros.
    fn shifted_right(self, bits: u32) -> Self;

    /// Two to the power of each word, or 0 if the word is not in 0..32.
    fn power_of_two(self) -> Self;

    /// Shifts left by 0 to 31 bits, and fills up with the highest bits of `lower`.
    fn shifted_up(self, lower: Self, bits: Self) -> Self;

    /// Reverses the order of the bits in each word.
    fn mirrored(self) -> Self;

    /// The floats nearest to these signed numbers.
    fn converted(self) -> Self::Floats;

    /// The floats that have these bits.
    fn bitwise(self) -> Self::Floats;

    fn bits_of(floats: Self::Floats) -> Self;

    /// The square root, but `most` where that is larger or no number.
    fn root_up_to(squares: Self::Floats, most: Self::Floats) -> Self::Floats;

    /// Takes the words from `at` on. Slicing them would be a call in a build for size, and several times as slow.
    #[inline(always)]
    fn load(words: &[u32], at: usize) -> Self {
        assert!(at < words.len() && Self::PLACES <= words.len() - at);
        // SAFETY: The words are there.
        unsafe { words.as_ptr().add(at).cast::<Self>().read_unaligned() }
    }

    /// Overwrites the words from `at` on.
    #[inline(always)]
    fn store(self, words: &mut [u32], at: usize) {
        assert!(at < words.len() && Self::PLACES <= words.len() - at);
        // SAFETY: The words are there.
        unsafe { words.as_mut_ptr().add(at).cast::<Self>().write_unaligned(self) }
    }

    #[inline(always)]
    fn floats(float: f32) -> Self::Floats {
        Self::words(float.to_bits() as i32).bitwise()
    }

    /// The nearest integers to floats below 2²² in size. Adding 1.5 · 2²³ leaves them in the low bits.
    #[inline(always)]
    fn nearest(floats: Self::Floats) -> Self {
        let rounder = Self::floats(12_582_912.0);
        Self::bits_of(floats + rounder) - Self::bits_of(rounder)
    }
}
