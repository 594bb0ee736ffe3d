//! Breadth-first search of many boards at once, a layer at a time.
//!
//! One board's layer is a handful of positions: too few to fill a vector, and its length is a
//! mispredicted branch. The layers of a whole flock make long, branch-free loops.

use super::Packed;
use super::loops::{Loops, Seen, Won};
use super::portable::Portable;
use super::position::{BOARDS, Position, Positions, has};
use super::reach::Reach;
use super::slides::{COLUMNS, ROWS};

pub(super) const NO_WIN: u16 = u16::MAX;

/// Under a short limit few positions come twice, and tilting those again costs less than
/// remembering all. Remembering starts once a layer has more than a few.
const SHORT_LIMIT: usize = 10;
const FEW_POSITIONS: usize = 6 * BOARDS;

#[repr(C)]
pub(super) struct Flock {
    reach: Reach,
    seen: Seen,
    counts: [u16; BOARDS],
    /// The positions to tilt along the rows, and those to tilt along the columns.
    layers: [Positions; 2],
    next: [Positions; 2],
}

impl Flock {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            reach: Reach::new(),
            seen: [0; _],
            counts: [NO_WIN; BOARDS],
            layers: Default::default(),
            next: Default::default(),
        })
    }

    /// The fewest tilts, or [`NO_WIN`], for each of at most [`BOARDS`] boards.
    pub fn count(&mut self, boards: &[Packed], limit: Option<usize>) -> &[u16] {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = crate::simd::Avx512::detect() {
            return avx512.enable(
                #[inline(always)]
                || self.count_with(avx512, boards, limit),
            );
        } else if let Some(avx2) = crate::simd::Avx2::detect() {
            return avx2.enable(
                #[inline(always)]
                || self.count_with(avx2, boards, limit),
            );
        }
        self.count_with(Portable, boards, limit)
    }

    #[inline(always)]
    pub fn count_with(
        &mut self,
        way: impl Loops,
        boards: &[Packed],
        limit: Option<usize>,
    ) -> &[u16] {
        self.counts.fill(NO_WIN);
        let limit = limit.unwrap_or(usize::MAX);
        if limit > 0 {
            self.start(boards, limit);
        }
        let (mut won, mut drops_repeats) = (Won::default(), false);
        // A position is tested for a win as it is made, so a layer finds wins two tilts on.
        for tilts in 2..=limit {
            let [along_rows, along_columns] = &mut self.layers;
            if along_rows.len + along_columns.len == 0 {
                break;
            }
            let [to_rows, to_columns] = &mut self.next;
            let (ground, alive) = (&self.reach.ground, self.reach.within(limit - tilts + 1));
            way.tilt::<ROWS>(&ground[ROWS], &alive[COLUMNS], along_rows, to_columns);
            way.tilt::<COLUMNS>(&ground[COLUMNS], &alive[ROWS], along_columns, to_rows);
            for winners in &mut self.layers {
                way.keep_wanted(winners, &won);
                for winner in winners.as_slice() {
                    self.counts[usize::from(winner.board)] = tilts as u16;
                    won[usize::from(winner.board / 32)] |= 1 << (winner.board % 32);
                }
            }
            std::mem::swap(&mut self.layers, &mut self.next);
            for layer in &mut self.layers {
                way.keep_wanted(layer, &won);
            }
            let positions = self.layers[ROWS].len + self.layers[COLUMNS].len;
            if !drops_repeats && (limit > SHORT_LIMIT || positions > FEW_POSITIONS) {
                self.seen.fill(0);
                drops_repeats = true;
            }
            if drops_repeats {
                for layer in &mut self.layers {
                    way.keep_unseen(layer, &mut self.seen);
                }
            }
        }
        &self.counts[..boards.len()]
    }

    /// Settles the boards that one tilt wins, and opens the others.
    #[inline(always)]
    fn start(&mut self, boards: &[Packed], limit: usize) {
        self.reach.fill(boards, limit);
        for (layer, alive) in self.layers.iter_mut().zip(self.reach.within(limit)) {
            layer.make_room(BOARDS);
            let (slots, mut len) = (&mut layer.slots[..BOARDS], 0);
            for (number, board) in (0..BOARDS).zip(boards) {
                slots[len % BOARDS] = Position::start(board, number as u8);
                let is_open = self.reach.wins_at_once[number] == 0;
                len += usize::from(is_open & has(alive[number], board.red));
            }
            layer.len = len;
        }
        for (count, &wins) in self.counts.iter_mut().zip(&self.reach.wins_at_once) {
            *count = if wins == 0 { NO_WIN } else { 1 };
        }
    }
}
