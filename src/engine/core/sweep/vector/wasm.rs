//! Vectors of four words, for WebAssembly with SIMD. It cannot shift each word by a count of its own, so powers of two
//! come from a table, and a shift is a product with one.
//!
//! # Safety
//!
//! Each `transmute` is between types of one size for which any bits are valid.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Quad, Vector, bytes::CHOSEN_BYTES};

#[derive(Clone, Copy)]
pub struct WasmWords(v128);

#[derive(Clone, Copy)]
pub struct WasmFloats(v128);

operator!(WasmWords, Add::add, i32x4_add);
operator!(WasmWords, Sub::sub, i32x4_sub);
operator!(WasmWords, BitAnd::bitand, v128_and);
operator!(WasmWords, BitOr::bitor, v128_or);
operator!(WasmWords, BitXor::bitxor, v128_xor);
operator!(WasmFloats, Add::add, f32x4_add);
operator!(WasmFloats, Sub::sub, f32x4_sub);
operator!(WasmFloats, Mul::mul, f32x4_mul);

#[inline(always)]
fn vector_of(quad: Quad) -> v128 {
    unsafe { transmute::<Quad, v128>(quad) }
}

#[inline(always)]
fn quad_from(vector: v128) -> Quad {
    unsafe { transmute::<v128, Quad>(vector) }
}

/// Swaps rows and columns.
#[inline(always)]
fn transposed(a: v128, b: v128, c: v128, d: v128) -> [WasmWords; 4] {
    let (ab, cd) = (i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<0, 4, 1, 5>(c, d));
    let (later_ab, later_cd) = (i32x4_shuffle::<2, 6, 3, 7>(a, b), i32x4_shuffle::<2, 6, 3, 7>(c, d));
    [
        WasmWords(i64x2_shuffle::<0, 2>(ab, cd)),
        WasmWords(i64x2_shuffle::<1, 3>(ab, cd)),
        WasmWords(i64x2_shuffle::<0, 2>(later_ab, later_cd)),
        WasmWords(i64x2_shuffle::<1, 3>(later_ab, later_cd)),
    ]
}

unsafe impl Vector for WasmWords {
    const PLACES: usize = 4;

    type Floats = WasmFloats;

    #[inline(always)]
    fn words(word: i32) -> Self {
        Self(i32x4_splat(word))
    }

    #[inline(always)]
    fn gather(quad_of: impl Fn(usize) -> Quad) -> [Self; 4] {
        transposed(vector_of(quad_of(0)), vector_of(quad_of(1)), vector_of(quad_of(2)), vector_of(quad_of(3)))
    }

    #[inline(always)]
    fn scatter([a, b, c, d]: [Self; 4], mut put: impl FnMut(usize, Quad)) {
        let [a, b, c, d] = transposed(a.0, b.0, c.0, d.0);
        put(0, quad_from(a.0));
        put(1, quad_from(b.0));
        put(2, quad_from(c.0));
        put(3, quad_from(d.0));
    }

    #[inline(always)]
    fn packed(self, chosen: u32) -> Self {
        Self(i8x16_swizzle(self.0, vector_of(CHOSEN_BYTES[chosen as usize % 16])))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(i32x4_eq(self.0, i32x4_splat(0)))
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        Self(v128_bitselect(then.0, otherwise.0, i32x4_shr(self.0, 31)))
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        i32x4_bitmask(self.0).into()
    }

    #[inline(always)]
    fn at_least(self, least: i32) -> Self {
        Self(i32x4_max(self.0, i32x4_splat(least)))
    }

    #[inline(always)]
    fn shifted_left(self, bits: u32) -> Self {
        Self(i32x4_shl(self.0, bits))
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }

    /// Each byte looks up its own bit, by the word less the bits below the byte. Outside 0..8 the table gives 0.
    #[inline(always)]
    fn power_of_two(self) -> Self {
        let bits = u32x4_min(self.0, u32x4_splat(32));
        let in_each_byte = i8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(bits, bits);
        Self(i8x16_swizzle(u64x2(0x8040_2010_0804_0201, 0), i8x16_sub(in_each_byte, u32x4_splat(0x1810_0800))))
    }

    /// What leaves `lower` at the top is the high half of its long product.
    #[inline(always)]
    fn shifted_up(self, lower: Self, bits: Self) -> Self {
        let factor = bits.power_of_two().0;
        let (first, last) = (u64x2_extmul_low_u32x4(lower.0, factor), u64x2_extmul_high_u32x4(lower.0, factor));
        Self(i32x4_mul(self.0, factor)) | Self(i32x4_shuffle::<1, 3, 5, 7>(first, last))
    }

    /// One shuffle reverses the bytes, and a table reverses each half of a byte.
    #[inline(always)]
    fn mirrored(self) -> Self {
        let bytes = i8x16_shuffle::<3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12>(self.0, self.0);
        let (table, halves) = (u64x2(0x0E06_0A02_0C04_0800, 0x0F07_0B03_0D05_0901), u8x16_splat(0x0F));
        let (low, high) = (v128_and(bytes, halves), v128_and(u32x4_shr(bytes, 4), halves));
        Self(i8x16_swizzle(i32x4_shl(table, 4), low)) | Self(i8x16_swizzle(table, high))
    }

    #[inline(always)]
    fn converted(self) -> WasmFloats {
        WasmFloats(f32x4_convert_i32x4(self.0))
    }

    #[inline(always)]
    fn bitwise(self) -> WasmFloats {
        WasmFloats(self.0)
    }

    #[inline(always)]
    fn bits_of(floats: WasmFloats) -> Self {
        Self(floats.0)
    }

    #[inline(always)]
    fn root_up_to(squares: WasmFloats, most: WasmFloats) -> WasmFloats {
        WasmFloats(f32x4_pmin(most.0, f32x4_sqrt(squares.0)))
    }
}
