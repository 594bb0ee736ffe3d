//! A vector as eight lanes of four bytes.

use std::arch::x86_64::*;

use crate::search::contest::position::BOARDS;
use crate::search::contest::reach::{Ground, PerBoard};

/// A set of cells for each lane: those of lanes 0, 1, 4 and 5, then those of 2, 3, 6 and 7.
/// A shuffle works within a half of a vector, and so each set lies in its lane's half.
#[derive(Clone, Copy)]
pub(super) struct Sets([__m256i; 2]);

impl Sets {
    /// Plain loads beat the gather instruction.
    ///
    /// # Safety
    /// The processor has AVX2. With `target_feature` instead, this would not be inlined.
    #[inline(always)]
    pub unsafe fn of(sets: &PerBoard, boards: [usize; 8]) -> Self {
        let [a, b, c, d, e, f, g, h] = boards;
        let set = |board: usize| sets[board] as i64;
        // SAFETY: the caller's promise.
        unsafe {
            Self([
                _mm256_setr_epi64x(set(a), set(b), set(e), set(f)),
                _mm256_setr_epi64x(set(c), set(d), set(g), set(h)),
            ])
        }
    }

    /// Its two fields, in their order.
    ///
    /// # Safety
    /// The processor has AVX2.
    #[inline(always)]
    pub unsafe fn of_ground(ground: &[Ground; BOARDS], boards: [usize; 8]) -> (Self, Self) {
        let at = |lane: usize| std::ptr::from_ref(&ground[boards[lane]]).cast();
        // SAFETY: the caller's promise, and a `Ground` is sixteen bytes.
        unsafe {
            let (a, b) = (
                _mm256_loadu2_m128i(at(4), at(0)),
                _mm256_loadu2_m128i(at(5), at(1)),
            );
            let (c, d) = (
                _mm256_loadu2_m128i(at(6), at(2)),
                _mm256_loadu2_m128i(at(7), at(3)),
            );
            (
                Self([_mm256_unpacklo_epi64(a, b), _mm256_unpacklo_epi64(c, d)]),
                Self([_mm256_unpackhi_epi64(a, b), _mm256_unpackhi_epi64(c, d)]),
            )
        }
    }

    /// For each byte, the byte of its lane's set that it numbers.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn bytes(self, numbers: __m256i) -> __m256i {
        let numbers = _mm256_or_si256(numbers, _mm256_set1_epi64x(0x0808_0808_0000_0000));
        let from = |sets| _mm256_shuffle_epi8(sets, numbers);
        _mm256_blend_epi32::<0xcc>(from(self.0[0]), from(self.0[1]))
    }
}

/// Any 32 bytes without padding.
#[inline(always)]
pub(super) fn vector<T: Copy>(bytes: &T) -> __m256i {
    const { assert!(size_of::<T>() == 32) };
    // SAFETY: the sizes agree, and every caller passes plain numbers.
    unsafe { std::mem::transmute_copy(bytes) }
}

/// These bytes in every lane.
#[inline(always)]
pub(super) fn each(bytes: [u8; 4]) -> __m256i {
    vector(&[bytes; 8])
}

/// Rearranges the bytes of every lane.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn pick(lanes: __m256i, order: [u8; 4]) -> __m256i {
    let firsts = vector(&[[[0_u8; 4], [4; 4], [8; 4], [12; 4]]; 2]);
    _mm256_shuffle_epi8(lanes, _mm256_add_epi8(firsts, each(order)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn look_up(table: [u8; 16], indices: __m256i) -> __m256i {
    _mm256_shuffle_epi8(vector(&[table; 2]), indices)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn signs(lanes: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as u8
}
