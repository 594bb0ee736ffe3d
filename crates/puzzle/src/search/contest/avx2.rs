//! [`State::steps`] for eight states at a time. A state is a 32-bit lane: blue's cell in its low
//! half, and red's in its high half.
//!
//! Tables are read unchecked. That is sound because every state is a start, a filler, or a step
//! from one of those within its own board's 64 cells: no cell is ever past the filler's.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::flock::{Expand, FILLER, FlockSlides, Seen, States};
use super::slides::{ROWS, State};
use crate::simd::Avx2;

/// For each set of lanes, the permutation that moves the other lanes to the front.
static WITHOUT: [[u32; 8]; 256] = {
    let mut orders = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            if set >> lane & 1 == 0 {
                orders[set][kept] = lane;
                kept += 1;
            }
            lane += 1;
        }
        set += 1;
    }
    orders
};

impl Expand for Avx2 {
    #[inline(always)]
    fn expand<const AXIS: usize>(
        self,
        slides: &FlockSlides,
        layer: &mut States,
        next: &mut States,
        winners: &mut States,
    ) {
        let vectors = padded(layer);
        next.reserve(16 * vectors.len());
        winners.reserve(8 * vectors.len());
        // SAFETY: `self` proves the features, and the lists have just been given their room.
        unsafe { expand::<AXIS>(slides, vectors, next, winners) }
    }

    #[inline(always)]
    fn keep_unseen(self, seen: &mut Seen, next: &mut States, layer: &mut States) {
        let vectors = padded(next);
        layer.len = 0;
        layer.reserve(8 * vectors.len());
        let (slots, mut len) = (layer.slots.as_mut_ptr(), 0);
        for vector in vectors {
            let mut known = 0_u32;
            for lane in (0..8).rev() {
                // SAFETY: no cell is past the filler's, which has the last set.
                let blues = unsafe { seen.get_unchecked_mut(load(&vector[lane].red)) };
                let before = *blues;
                *blues |= 1 << (load(&vector[lane].blue) % 64);
                known = 2 * known + u32::from(before >= *blues);
            }
            // SAFETY: `self` proves the features, and `layer` has 8 slots for each vector.
            len += unsafe { store_except(slots.add(len), lanes(vector), known as u8) };
        }
        layer.len = len;
    }
}

/// The list as whole vectors, the last one filled up.
#[inline(always)]
fn padded(list: &mut States) -> &[[State; 8]] {
    list.slots[list.len..][..8].fill(FILLER);
    list.slots[..list.len.next_multiple_of(8)].as_chunks().0
}

/// Reads a cell from memory. Left alone, the compiler picks it out of a vector, which is slower.
#[inline(always)]
fn load(cell: &u16) -> usize {
    // SAFETY: it is a reference.
    unsafe { std::ptr::read_volatile(cell) }.into()
}

#[target_feature(enable = "avx2")]
fn lanes(states: &[State; 8]) -> __m256i {
    // SAFETY: eight states are 32 bytes.
    unsafe { _mm256_loadu_si256(states.as_ptr().cast()) }
}

/// The slide of each of the sixteen cells, in the low byte of that cell's place. Plain loads
/// beat the gather instruction.
///
/// # Safety
/// No cell is past the filler's.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn look_up(slides: &FlockSlides, cells: __m256i) -> __m256i {
    // SAFETY: any 32 bytes are sixteen numbers, and the other way round. Each read is of two
    // bytes, and the filler's cell is only the first of the spare board's 64.
    unsafe {
        let cells: [u16; 16] = std::mem::transmute(cells);
        let slide = |at| {
            slides
                .as_ptr()
                .cast::<u8>()
                .add(load(&cells[at]))
                .cast::<i16>()
                .read_unaligned()
        };
        std::mem::transmute::<[i16; 16], __m256i>(std::array::from_fn(slide))
    }
}

/// # Safety
/// `next` has 16 free slots for each vector and `winners` has 8, and no cell is past the filler's.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn expand<const AXIS: usize>(
    slides: &FlockSlides,
    vectors: &[[State; 8]],
    next: &mut States,
    winners: &mut States,
) {
    let (mut next_len, mut winners_len) = (next.len, winners.len);
    let (next_slots, winner_slots) = (next.slots.as_mut_ptr(), winners.slots.as_mut_ptr());
    let stride = if AXIS == ROWS { 1 } else { 8 };
    let place = _mm256_set1_epi16(7 * stride);
    for vector in vectors {
        let from = lanes(vector);
        // SAFETY: transposing keeps a cell on its own board.
        let both = unsafe {
            look_up(
                slides,
                if AXIS == ROWS {
                    from
                } else {
                    transpose_cells(from)
                },
            )
        };
        let (low, high) = match AXIS {
            ROWS => (both, _mm256_srli_epi16::<4>(both)),
            _ => (_mm256_slli_epi16::<3>(both), _mm256_srli_epi16::<1>(both)),
        };

        let line = _mm256_andnot_si256(place, from);
        let is_higher = _mm256_cmpgt_epi16(from, swap_marbles(from));
        let stop = |slide, back| {
            let alone = _mm256_or_si256(line, _mm256_and_si256(slide, place));
            let collide = _mm256_cmpeq_epi16(alone, swap_marbles(alone));
            _mm256_add_epi16(alone, _mm256_and_si256(collide, back))
        };
        let low = stop(low, _mm256_and_si256(is_higher, _mm256_set1_epi16(stride)));
        let high = stop(
            high,
            _mm256_andnot_si256(is_higher, _mm256_set1_epi16(-stride)),
        );

        // The flags of a slide's two halves are shifted into the lane's sign bit.
        let (blue, red) = (both, _mm256_srli_epi32::<16>(both));
        let (drops, wins) = (_mm256_or_si256(red, blue), _mm256_andnot_si256(blue, red));
        let low_ends = _mm256_or_si256(
            _mm256_slli_epi32::<28>(drops),
            _mm256_cmpeq_epi32(low, from),
        );
        let high_ends = _mm256_or_si256(
            _mm256_slli_epi32::<24>(drops),
            _mm256_cmpeq_epi32(high, from),
        );
        let no_win = _mm256_cmpeq_epi32(
            _mm256_and_si256(wins, _mm256_set1_epi32(0x88)),
            _mm256_setzero_si256(),
        );
        let signs = |lanes| _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as u8;
        // SAFETY: the caller gave room for these three stores of eight states.
        unsafe {
            next_len += store_except(next_slots.add(next_len), low, signs(low_ends));
            next_len += store_except(next_slots.add(next_len), high, signs(high_ends));
            winners_len += store_except(winner_slots.add(winners_len), from, signs(no_win));
        }
    }
    (next.len, winners.len) = (next_len, winners_len);
}

/// Stores the lanes whose bit is clear in `unwanted`, packed together, and counts them.
///
/// # Safety
/// There is room for eight states at `to`.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn store_except(to: *mut State, states: __m256i, unwanted: u8) -> usize {
    // SAFETY: an order is 32 bytes, and the caller gave room for as many.
    unsafe {
        let order = _mm256_loadu_si256(WITHOUT[usize::from(unwanted)].as_ptr().cast());
        _mm256_storeu_si256(to.cast(), _mm256_permutevar8x32_epi32(states, order));
    }
    unwanted.count_zeros() as usize
}

#[target_feature(enable = "avx2")]
fn swap_marbles(states: __m256i) -> __m256i {
    _mm256_shufflehi_epi16::<0b1011_0001>(_mm256_shufflelo_epi16::<0b1011_0001>(states))
}

#[target_feature(enable = "avx2")]
fn transpose_cells(cells: __m256i) -> __m256i {
    let swapped = _mm256_and_si256(
        _mm256_xor_si256(cells, _mm256_srli_epi16::<3>(cells)),
        _mm256_set1_epi16(7),
    );
    _mm256_xor_si256(cells, _mm256_mullo_epi16(swapped, _mm256_set1_epi16(0o11)))
}
