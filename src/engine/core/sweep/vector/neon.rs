//! Vectors of four words, for 64-bit Arm.
//!
//! # Safety
//!
//! Every `unsafe` block here needs NEON, which all such processors have. Each `transmute` is between types of one size
//! for which any bits are valid.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Quad, Vector, bytes::CHOSEN_BYTES};

#[derive(Clone, Copy)]
pub struct NeonWords(int32x4_t);

#[derive(Clone, Copy)]
pub struct NeonFloats(float32x4_t);

operator!(NeonWords, Add::add, vaddq_s32);
operator!(NeonWords, Sub::sub, vsubq_s32);
operator!(NeonWords, BitAnd::bitand, vandq_s32);
operator!(NeonWords, BitOr::bitor, vorrq_s32);
operator!(NeonWords, BitXor::bitxor, veorq_s32);
operator!(NeonFloats, Add::add, vaddq_f32);
operator!(NeonFloats, Sub::sub, vsubq_f32);
operator!(NeonFloats, Mul::mul, vmulq_f32);

impl NeonWords {
    #[inline(always)]
    fn of(quad: Quad) -> Self {
        unsafe { transmute::<Quad, Self>(quad) }
    }

    #[inline(always)]
    fn quad(self) -> Quad {
        unsafe { transmute::<Self, Quad>(self) }
    }

    /// Shifts left, or right where `bits` is negative. Only the low byte of `bits` counts.
    #[inline(always)]
    fn shifted(self, bits: Self) -> Self {
        Self(unsafe { vreinterpretq_s32_u32(vshlq_u32(vreinterpretq_u32_s32(self.0), bits.0)) })
    }
}

/// Swaps rows and columns.
#[inline(always)]
fn transposed([a, b, c, d]: [NeonWords; 4]) -> [NeonWords; 4] {
    unsafe {
        let (ac, bd) = (vzipq_s32(a.0, c.0), vzipq_s32(b.0, d.0));
        let (first, last) = (vzipq_s32(ac.0, bd.0), vzipq_s32(ac.1, bd.1));
        [NeonWords(first.0), NeonWords(first.1), NeonWords(last.0), NeonWords(last.1)]
    }
}

unsafe impl Vector for NeonWords {
    const PLACES: usize = 4;

    type Floats = NeonFloats;

    #[inline(always)]
    fn words(word: i32) -> Self {
        Self(unsafe { vdupq_n_s32(word) })
    }

    #[inline(always)]
    fn gather(quad_of: impl Fn(usize) -> Quad) -> [Self; 4] {
        transposed([Self::of(quad_of(0)), Self::of(quad_of(1)), Self::of(quad_of(2)), Self::of(quad_of(3))])
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 4], mut put: impl FnMut(usize, Quad)) {
        for (place, row) in transposed(vectors).into_iter().enumerate() {
            put(place, row.quad());
        }
    }

    #[inline(always)]
    fn packed(self, chosen: u32) -> Self {
        unsafe {
            let bytes = transmute::<Quad, uint8x16_t>(CHOSEN_BYTES[chosen as usize % 16]);
            Self(vreinterpretq_s32_u8(vqtbl1q_u8(vreinterpretq_u8_s32(self.0), bytes)))
        }
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(unsafe { vreinterpretq_s32_u32(vceqzq_s32(self.0)) })
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        Self(unsafe { vbslq_s32(vcltzq_s32(self.0), then.0, otherwise.0) })
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        unsafe { vaddvq_s32(self.choose(Self::of([1, 2, 4, 8]), Self::words(0)).0) as u32 }
    }

    #[inline(always)]
    fn at_least(self, least: i32) -> Self {
        Self(unsafe { vmaxq_s32(self.0, vdupq_n_s32(least)) })
    }

    #[inline(always)]
    fn shifted_left(self, bits: u32) -> Self {
        self.shifted(Self::words(bits as i32))
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        self.shifted(Self::words(-(bits as i32)))
    }

    /// A shift reads only the low byte, so every word outside 0..32 is first made 32.
    #[inline(always)]
    fn power_of_two(self) -> Self {
        let bits = unsafe { vreinterpretq_s32_u32(vminq_u32(vreinterpretq_u32_s32(self.0), vdupq_n_u32(32))) };
        Self::words(1).shifted(Self(bits))
    }

    #[inline(always)]
    fn shifted_up(self, lower: Self, bits: Self) -> Self {
        self.shifted(bits) | lower.shifted(bits - Self::words(32))
    }

    #[inline(always)]
    fn mirrored(self) -> Self {
        Self(unsafe { vreinterpretq_s32_u8(vrev32q_u8(vrbitq_u8(vreinterpretq_u8_s32(self.0)))) })
    }

    #[inline(always)]
    fn converted(self) -> NeonFloats {
        NeonFloats(unsafe { vcvtq_f32_s32(self.0) })
    }

    #[inline(always)]
    fn bitwise(self) -> NeonFloats {
        NeonFloats(unsafe { vreinterpretq_f32_s32(self.0) })
    }

    #[inline(always)]
    fn bits_of(floats: NeonFloats) -> Self {
        Self(unsafe { vreinterpretq_s32_f32(floats.0) })
    }

    #[inline(always)]
    fn root_up_to(squares: NeonFloats, most: NeonFloats) -> NeonFloats {
        NeonFloats(unsafe { vminnmq_f32(vsqrtq_f32(squares.0), most.0) })
    }
}
