//! Vectors of eight words, for x86-64 with AVX2.
//!
//! # Safety
//!
//! Every `unsafe` block here needs AVX2. The vectors are private, and so only `expand_by_avx2` uses them.

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{CHOSEN, Quad, Vector};
use crate::engine::core::sweep::masks::{Expansion, Kernel, expand_by};

/// It is `None` unless this processor has the instructions.
pub fn avx2_kernel() -> Option<Kernel> {
    let is_there =
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt");
    // SAFETY: The function is only handed out once its instructions have been found.
    is_there.then_some(|expansion| unsafe { expand_by_avx2(expansion) })
}

/// All that it calls is inlined, and so gets these instructions too.
#[target_feature(enable = "avx2,bmi2,popcnt")]
unsafe fn expand_by_avx2(expansion: Expansion) -> usize {
    expand_by::<EightWords>(expansion)
}

#[derive(Clone, Copy)]
struct EightWords(__m256i);

#[derive(Clone, Copy)]
struct EightFloats(__m256);

operator!(EightWords, Add::add, _mm256_add_epi32);
operator!(EightWords, Sub::sub, _mm256_sub_epi32);
operator!(EightWords, BitAnd::bitand, _mm256_and_si256);
operator!(EightWords, BitOr::bitor, _mm256_or_si256);
operator!(EightWords, BitXor::bitxor, _mm256_xor_si256);
operator!(EightFloats, Add::add, _mm256_add_ps);
operator!(EightFloats, Sub::sub, _mm256_sub_ps);
operator!(EightFloats, Mul::mul, _mm256_mul_ps);

/// Defines a shift of each word by its own count, which gives 0 for a count outside 0..32. For the intrinsic, the
/// compiler tests that range once more by itself, which about doubles the instructions of a shift.
/// Rust 1.70 wants `avx` named for these registers.
macro_rules! shift {
    ($name:ident, $instruction:literal) => {
        #[inline]
        #[target_feature(enable = "avx,avx2")]
        unsafe fn $name(words: __m256i, bits: __m256i) -> __m256i {
            let shifted;
            asm!(
                $instruction, lateout(ymm_reg) shifted, in(ymm_reg) words, in(ymm_reg) bits,
                options(pure, nomem, nostack)
            );
            shifted
        }
    };
}

shift!(each_left, "vpsllvd {}, {}, {}");
shift!(each_right, "vpsrlvd {}, {}, {}");

/// Swaps rows and columns, in each half of the four vectors by itself.
#[inline(always)]
unsafe fn transposed([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    let (ab, cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
    let (later_ab, later_cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
    [
        _mm256_unpacklo_epi64(ab, cd),
        _mm256_unpackhi_epi64(ab, cd),
        _mm256_unpacklo_epi64(later_ab, later_cd),
        _mm256_unpackhi_epi64(later_ab, later_cd),
    ]
}

#[allow(clippy::missing_transmute_annotations)]
unsafe impl Vector for EightWords {
    const PLACES: usize = 8;

    type Floats = EightFloats;

    #[inline(always)]
    fn words(word: i32) -> Self {
        Self(unsafe { _mm256_set1_epi32(word) })
    }

    #[inline(always)]
    fn gather(quad_of: impl Fn(usize) -> Quad) -> [Self; 4] {
        let mut rows = [Self::words(0).0; 4];
        for (place, row) in rows.iter_mut().enumerate() {
            *row = unsafe { _mm256_set_m128i(transmute(quad_of(place + 4)), transmute(quad_of(place))) };
        }
        unsafe { transmute(transposed(rows)) }
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 4], mut put: impl FnMut(usize, Quad)) {
        let rows: [[Quad; 2]; 4] = unsafe { transmute(transposed(transmute(vectors))) };
        for place in 0..8 {
            put(place, rows[place % 4][place / 4]);
        }
    }

    #[inline(always)]
    fn packed(self, chosen: u32) -> Self {
        let places = i64::from_le_bytes(CHOSEN[chosen as usize % 256]);
        Self(unsafe { _mm256_permutevar8x32_epi32(self.0, _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(places))) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi32(self.0, Self::words(0).0) })
    }

    #[inline(always)]
    fn choose(self, then: Self, otherwise: Self) -> Self {
        Self::bits_of(EightFloats(unsafe {
            _mm256_blendv_ps(otherwise.bitwise().0, then.bitwise().0, self.bitwise().0)
        }))
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        unsafe { _mm256_movemask_ps(self.bitwise().0) as u32 }
    }

    #[inline(always)]
    fn at_least(self, least: i32) -> Self {
        Self(unsafe { _mm256_max_epi32(self.0, Self::words(least).0) })
    }

    #[inline(always)]
    fn shifted_left(self, bits: u32) -> Self {
        Self(unsafe { _mm256_sllv_epi32(self.0, Self::words(bits as i32).0) })
    }

    #[inline(always)]
    fn shifted_right(self, bits: u32) -> Self {
        Self(unsafe { _mm256_srlv_epi32(self.0, Self::words(bits as i32).0) })
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        Self(unsafe { each_left(Self::words(1).0, self.0) })
    }

    #[inline(always)]
    fn shifted_up(self, lower: Self, bits: Self) -> Self {
        unsafe { Self(each_left(self.0, bits.0)) | Self(each_right(lower.0, (Self::words(32) - bits).0)) }
    }

    /// One shuffle reverses the bytes, and a table reverses each half of a byte.
    #[inline(always)]
    fn mirrored(self) -> Self {
        unsafe {
            let [order, table]: [__m256i; 2] =
                transmute([[0x0C0D0E0F_08090A0B_04050607_00010203u128; 2], [0x0F070B03_0D050901_0E060A02_0C040800; 2]]);
            let (bytes, halves) = (Self(_mm256_shuffle_epi8(self.0, order)), Self::words(0x0F0F_0F0F));
            let (low, high) = (bytes & halves, Self(_mm256_srli_epi32(bytes.0, 4)) & halves);
            Self(_mm256_shuffle_epi8(_mm256_slli_epi32(table, 4), low.0)) | Self(_mm256_shuffle_epi8(table, high.0))
        }
    }

    #[inline(always)]
    fn converted(self) -> EightFloats {
        EightFloats(unsafe { _mm256_cvtepi32_ps(self.0) })
    }

    #[inline(always)]
    fn bitwise(self) -> EightFloats {
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn bits_of(floats: EightFloats) -> Self {
        unsafe { transmute(floats) }
    }

    #[inline(always)]
    fn root_up_to(squares: EightFloats, most: EightFloats) -> EightFloats {
        EightFloats(unsafe { _mm256_min_ps(_mm256_sqrt_ps(squares.0), most.0) })
    }
}
