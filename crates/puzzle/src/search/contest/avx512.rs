//! A flock's loops where AVX-512 packs sixteen positions together at once. The rest is AVX2's.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::loops::{Loops, Seen, Won};
use super::position::{BOARDS, Position, Positions};
use super::reach::{Ground, PerBoard};
use crate::simd::Avx512;

impl Loops for Avx512 {
    #[inline(always)]
    fn tilt<const AXIS: usize>(
        self,
        ground: &[Ground; BOARDS],
        alive: &PerBoard,
        layer: &mut Positions,
        next: &mut Positions,
    ) {
        self.avx2().tilt::<AXIS>(ground, alive, layer, next);
    }

    #[inline(always)]
    fn keep_wanted(self, list: &mut Positions, won: &Won) {
        list.slots[list.len..][..16].fill(Position::default());
        let (count, slots, mut len) = (list.len.div_ceil(16), list.slots.as_mut_ptr(), 0);
        // SAFETY: `self` proves the features. Each read is of the padded list, and each write
        // starts no later than its read.
        unsafe {
            let won = _mm512_broadcast_i64x4(_mm256_loadu_si256(won.as_ptr().cast()));
            for at in 0..count {
                let lanes = _mm512_loadu_si512(slots.add(16 * at).cast());
                let word = _mm512_permutexvar_epi32(_mm512_srli_epi32::<21>(lanes), won);
                let is_won = _mm512_rorv_epi32(word, _mm512_srli_epi32::<16>(lanes));
                let wanted = _mm512_andnot_si512(is_won, _mm512_srli_epi32::<31>(lanes));
                let kept = _mm512_test_epi32_mask(wanted, wanted);
                _mm512_storeu_si512(
                    slots.add(len).cast(),
                    _mm512_mask_compress_epi32(lanes, kept, lanes),
                );
                len += kept.count_ones() as usize;
            }
        }
        list.len = len;
    }

    #[inline(always)]
    fn keep_unseen(self, list: &mut Positions, seen: &mut Seen) {
        self.avx2().keep_unseen(list, seen);
    }
}
