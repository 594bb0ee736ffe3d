//! A flock's loops, for eight positions at a time. A position is a 32-bit lane, whose sign bit
//! says whether it is wanted.

#![allow(unsafe_code)]

mod bytes;
mod tilt;

use std::arch::x86_64::*;

use bytes::{Sets, each, pick, signs, vector};

use super::loops::{Loops, Seen, Won};
use super::position::{BOARDS, Position, Positions, WANTED};
use super::reach::{Ground, PerBoard};
use crate::simd::Avx2;

/// For each set of lanes, the permutation that moves those lanes to the front.
static ORDERS: [[u32; 8]; 256] = {
    let mut orders = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            if set >> lane & 1 == 1 {
                orders[set][kept] = lane;
                kept += 1;
            }
            lane += 1;
        }
        set += 1;
    }
    orders
};

impl Loops for Avx2 {
    #[inline(always)]
    fn tilt<const AXIS: usize>(
        self,
        ground: &[Ground; BOARDS],
        alive: &PerBoard,
        layer: &mut Positions,
        next: &mut Positions,
    ) {
        let vectors = padded(layer);
        next.len = 16 * vectors.len();
        next.make_room(next.len);
        let results = next.slots.as_chunks_mut().0.as_chunks_mut().0;
        // SAFETY: `self` proves the features.
        unsafe { tilt_all::<AXIS>(ground, alive, vectors, results) }
    }

    #[inline(always)]
    fn keep_wanted(self, list: &mut Positions, won: &Won) {
        // SAFETY: `self` proves the features.
        unsafe { keep_wanted(list, won) }
    }

    #[inline(always)]
    fn keep_unseen(self, list: &mut Positions, seen: &mut Seen) {
        // SAFETY: `self` proves the features.
        unsafe { keep_unseen(list, seen) }
    }
}

/// The list as whole vectors. The last is filled up with positions that are not wanted.
#[inline(always)]
fn padded(list: &mut Positions) -> &mut [[Position; 8]] {
    list.slots[list.len..][..8].fill(Position::default());
    list.slots[..list.len.next_multiple_of(8)].as_chunks_mut().0
}

/// Reads from memory. Left alone, the compiler picks the value out of a vector, which is slower.
#[inline(always)]
fn load<T: Copy + Into<usize>>(value: &T) -> usize {
    // SAFETY: it is a reference.
    unsafe { std::ptr::read_volatile(value) }.into()
}

#[inline(never)]
#[target_feature(enable = "avx2")]
fn tilt_all<const AXIS: usize>(
    ground: &[Ground; BOARDS],
    alive: &PerBoard,
    layer: &mut [[Position; 8]],
    next: &mut [[[Position; 8]; 2]],
) {
    for (positions, [low, high]) in layer.iter_mut().zip(next) {
        let board = |lane: usize| load(&positions[lane].board);
        let boards = [
            board(0),
            board(1),
            board(2),
            board(3),
            board(4),
            board(5),
            board(6),
            board(7),
        ];
        // SAFETY: this function has AVX2.
        let ((blocked, drains), alive) =
            unsafe { (Sets::of_ground(ground, boards), Sets::of(alive, boards)) };
        let from = vector(positions);
        let tilted = tilt::tilt::<AXIS>(from, blocked, drains, alive);

        // Red's flags are the second and the fourth byte of a lane.
        let of_low = |flags| _mm256_slli_epi32::<16>(flags);
        let unless = |flags, lanes| {
            let kept = _mm256_andnot_si256(_mm256_and_si256(flags, each([0, 0, 0, WANTED])), lanes);
            // SAFETY: any 32 bytes are eight positions.
            unsafe { std::mem::transmute::<__m256i, [Position; 8]>(kept) }
        };
        let moved = |cells| _mm256_blend_epi16::<0x55>(from, cells);
        *low = unless(of_low(tilted.ends), moved(tilted.cells));
        *high = unless(tilted.ends, moved(_mm256_srli_epi32::<16>(tilted.cells)));
        *positions = unless(_mm256_and_si256(tilted.no_win, of_low(tilted.no_win)), from);
    }
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn keep_wanted(list: &mut Positions, won: &Won) {
    let won = vector(won);
    keep(list, |lanes| {
        let word = _mm256_permutevar8x32_epi32(won, _mm256_srli_epi32::<21>(lanes));
        let to_sign = _mm256_andnot_si256(_mm256_srli_epi32::<16>(lanes), _mm256_set1_epi32(31));
        signs(_mm256_andnot_si256(_mm256_sllv_epi32(word, to_sign), lanes))
    });
}

#[inline]
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn keep_unseen(list: &mut Positions, seen: &mut Seen) {
    keep(list, |lanes| {
        // In each lane, blue's cell and then 64 times the board plus red's.
        let cells = _mm256_and_si256(pick(lanes, [0, 0, 1, 2]), each([63, 0, 63, !0]));
        let pairs = _mm256_maddubs_epi16(cells, each([1, 0, 1, 64]));
        // SAFETY: any 32 bytes are sixteen numbers.
        let pairs: [[u16; 2]; 8] = unsafe { std::mem::transmute(pairs) };
        let known = pairs.iter().rev().fold(0_u32, |known, [blue, index]| {
            // SAFETY: the index is made of six bits of a cell and eight of a board.
            let blues = unsafe { seen.get_unchecked_mut(load(index)) };
            let before = *blues;
            *blues |= 1 << (load(blue) % 64);
            2 * known + u32::from(before >= *blues)
        });
        // A filler marks both marbles on one cell, which no real position has.
        !known as u8 & signs(lanes)
    });
}

/// Packs together the lanes whose bits `stay` sets.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn keep(list: &mut Positions, mut stay: impl FnMut(__m256i) -> u8) {
    let vectors = padded(list);
    let (count, slots, mut len) = (vectors.len(), vectors.as_mut_ptr().cast::<__m256i>(), 0);
    for at in 0..count {
        // SAFETY: the read is of a vector of the list, and the write starts no later than it.
        unsafe {
            let lanes = _mm256_loadu_si256(slots.add(at));
            let kept = stay(lanes);
            let packed = _mm256_permutevar8x32_epi32(lanes, vector(&ORDERS[usize::from(kept)]));
            _mm256_storeu_si256(slots.cast::<Position>().add(len).cast(), packed);
            len += kept.count_ones() as usize;
        }
    }
    list.len = len;
}
