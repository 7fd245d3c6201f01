//! Eight words or floats in one AVX2 register.
//!
//! # Safety
//!
//! Everything here needs AVX2. The functions that make a vector are `unsafe` for that reason, so whoever holds one may
//! use its methods and operators freely. All is inlined into a caller that enables the instructions.

use std::arch::x86_64::*;
use std::mem::transmute;

pub const WIDTH: usize = 8;

/// As a condition, a word holds where its sign bit is set. A shift by more than 31, or by less than 0, gives 0.
#[derive(Clone, Copy)]
pub struct Words(__m256i);

#[derive(Clone, Copy)]
pub struct Floats(__m256);

/// For each choice of words, as bits: the places of those chosen, and then zeros.
static CHOSEN: [[u8; WIDTH]; 256] = {
    let (mut table, mut choice) = ([[0; WIDTH]; 256], 1);
    while choice < 256 {
        let later = u64::from_le_bytes(table[choice & (choice - 1)]);
        table[choice] = (later << 8 | choice.trailing_zeros() as u64).to_le_bytes();
        choice += 1;
    }
    table
};

macro_rules! operator {
    ($vector:ident, $operator:ident::$method:ident, $instruction:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, operand: Self) -> Self {
                $vector(unsafe { $instruction(self.0, operand.0) })
            }
        }
    };
}

operator!(Words, Add::add, _mm256_add_epi32);
operator!(Words, Sub::sub, _mm256_sub_epi32);
operator!(Words, BitAnd::bitand, _mm256_and_si256);
operator!(Words, BitOr::bitor, _mm256_or_si256);
operator!(Words, BitXor::bitxor, _mm256_xor_si256);
operator!(Words, Shl::shl, _mm256_sllv_epi32);
operator!(Words, Shr::shr, _mm256_srlv_epi32);
operator!(Floats, Add::add, _mm256_add_ps);
operator!(Floats, Sub::sub, _mm256_sub_ps);
operator!(Floats, Mul::mul, _mm256_mul_ps);

#[inline(always)]
pub unsafe fn words(word: i32) -> Words {
    Words(_mm256_set1_epi32(word))
}

#[inline(always)]
pub unsafe fn floats(float: f32) -> Floats {
    Floats(_mm256_set1_ps(float))
}

/// The places of the words that `choice` has bits for, first to last.
#[inline(always)]
pub unsafe fn chosen(choice: u8) -> Words {
    Words(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(CHOSEN[choice as usize]))))
}

/// Eight words must be there to read.
#[inline(always)]
pub unsafe fn load(from: *const u32) -> Words {
    from.cast::<Words>().read_unaligned()
}

/// Every place must be there to read. The processor's own gather is slower on many models.
#[inline(always)]
pub unsafe fn gather(from: *const u32, places: &[usize; WIDTH]) -> Words {
    transmute(places.map(|place| *from.add(place)))
}

impl Words {
    /// There must be room for eight words.
    #[inline(always)]
    pub unsafe fn store(self, to: *mut u32) {
        to.cast::<Words>().write_unaligned(self);
    }

    #[inline(always)]
    pub fn at_places(self, places: Words) -> Words {
        Words(unsafe { _mm256_permutevar8x32_epi32(self.0, places.0) })
    }

    #[inline(always)]
    pub fn equals(self, other: Words) -> Words {
        Words(unsafe { _mm256_cmpeq_epi32(self.0, other.0) })
    }

    #[inline(always)]
    pub fn clamped(self, most: i32) -> Words {
        Words(unsafe { _mm256_min_epi32(_mm256_max_epi32(self.0, words(0).0), words(most).0) })
    }

    /// The difference, or else 0. Both are below 2¹⁶.
    #[inline(always)]
    pub fn less(self, other: Words) -> Words {
        Words(unsafe { _mm256_subs_epu16(self.0, other.0) })
    }

    /// `then` where this condition holds, and `otherwise` elsewhere.
    #[inline(always)]
    pub fn choose(self, then: Words, otherwise: Words) -> Words {
        Floats(unsafe { _mm256_blendv_ps(otherwise.bitwise().0, then.bitwise().0, self.bitwise().0) }).bitwise()
    }

    /// A bit for each word in which this condition holds.
    #[inline(always)]
    pub fn signs(self) -> u8 {
        unsafe { _mm256_movemask_ps(self.bitwise().0) as u8 }
    }

    /// Each word with its bits in reverse order: its bytes by one shuffle, and their halves by a table.
    #[inline(always)]
    pub fn mirrored(self) -> Words {
        unsafe {
            let [order, table]: [Words; 2] =
                transmute([[0x0C0D0E0F_08090A0B_04050607_00010203u128; 2], [0x0F070B03_0D050901_0E060A02_0C040800; 2]]);
            let (bytes, halves) = (self.shuffled(order), words(0x0F0F_0F0F));
            (table << words(4)).shuffled(bytes & halves) | table.shuffled(bytes >> words(4) & halves)
        }
    }

    #[inline(always)]
    fn shuffled(self, bytes: Words) -> Words {
        Words(unsafe { _mm256_shuffle_epi8(self.0, bytes.0) })
    }

    #[inline(always)]
    pub fn converted(self) -> Floats {
        Floats(unsafe { _mm256_cvtepi32_ps(self.0) })
    }

    #[inline(always)]
    pub fn bitwise(self) -> Floats {
        unsafe { transmute(self) }
    }
}

impl Floats {
    #[inline(always)]
    pub fn rounded(self) -> Words {
        Words(unsafe { _mm256_cvtps_epi32(self.0) })
    }

    /// The square root, but `most` where that is larger or no number.
    #[inline(always)]
    pub fn root_up_to(self, most: Floats) -> Floats {
        Floats(unsafe { _mm256_min_ps(_mm256_sqrt_ps(self.0), most.0) })
    }

    #[inline(always)]
    pub fn differs_from(self, other: Floats) -> Words {
        Floats(unsafe { _mm256_cmp_ps::<_CMP_NEQ_UQ>(self.0, other.0) }).bitwise()
    }

    #[inline(always)]
    pub fn bitwise(self) -> Words {
        unsafe { transmute(self) }
    }
}
