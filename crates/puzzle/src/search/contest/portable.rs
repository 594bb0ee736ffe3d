//! A flock's loops, one position at a time.

use super::loops::{Loops, Seen, Won};
use super::position::{BOARDS, Position, Positions, WANTED, has};
use super::reach::{Ground, PerBoard};
use super::slides::along;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Loops for Portable {
    fn tilt<const AXIS: usize>(
        self,
        ground: &[Ground; BOARDS],
        alive: &PerBoard,
        layer: &mut Positions,
        next: &mut Positions,
    ) {
        next.len = 2 * layer.len;
        next.make_room(next.len);
        let results = next.slots.as_chunks_mut::<2>().0;
        for (from, results) in layer.slots[..layer.len].iter_mut().zip(results) {
            let (ground, alive) = (
                ground[usize::from(from.board)],
                alive[usize::from(from.board)],
            );
            let mut wins = false;
            for (result, (to, plays_on)) in
                results.iter_mut().zip(from.tilts::<AXIS>(ground.blocked))
            {
                *result = to.wanted_if(plays_on & (to != *from) & has(alive, to.red));
                wins |= plays_on & to.wins_along(ground.drains_across);
            }
            *from = from.wanted_if(wins);
        }
    }

    fn keep_wanted(self, list: &mut Positions, won: &Won) {
        keep(list, |at| {
            let is_won = won[usize::from(at.board / 32)] >> (at.board % 32) & 1 != 0;
            (at.hole & WANTED != 0) & !is_won
        });
    }

    fn keep_unseen(self, list: &mut Positions, seen: &mut Seen) {
        keep(list, |at| {
            let blues = &mut seen[64 * usize::from(at.board) + usize::from(at.red % 64)];
            !has(std::mem::replace(blues, *blues | 1 << at.blue), at.blue)
        });
    }
}

/// Which positions stay is a coin toss, so each is written, and only one that stays is counted.
#[inline(always)]
fn keep(list: &mut Positions, mut stays: impl FnMut(Position) -> bool) {
    let (slots, mut len) = (&mut list.slots[..list.len], 0);
    for at in 0..slots.len() {
        let position = slots[at];
        slots[len] = position;
        len += usize::from(stays(position));
    }
    list.len = len;
}

impl Position {
    #[inline(always)]
    fn wanted_if(self, is_wanted: bool) -> Self {
        let hole = self.hole & !(WANTED * u8::from(!is_wanted));
        Self { hole, ..self }
    }

    /// Whether one tilt wins, given the cells that drain along its axis. Those lie in one line,
    /// so blue follows red in only if both are on the same side of the hole.
    #[inline(always)]
    fn wins_along(self, drains: u64) -> bool {
        let hole = self.hole & !WANTED;
        let is_same_side = (self.red < hole) == (self.blue < hole);
        has(drains, self.red) & !(has(drains, self.blue) & is_same_side)
    }

    /// Both tilts along an axis, each with whether blue stays on the board. Red always does,
    /// unless blue follows it: a position that wins at once is never tilted.
    #[inline(always)]
    fn tilts<const AXIS: usize>(self, blocked: u64) -> [(Self, bool); 2] {
        let turn = |cell: u8| along::<AXIS>(cell.into()) as u8;
        let (red, blue, hole) = (turn(self.red), turn(self.blue), turn(self.hole & !WANTED));
        let line = |cell: u8| (blocked >> (cell & 0o70)) as u8;
        let low = |cell: u8| cell - ((line(cell) << 1 | 1) << (7 - cell % 8)).leading_zeros() as u8;
        let high =
            |cell: u8| cell + ((line(cell) >> 1 | 0x80) >> (cell % 8)).trailing_zeros() as u8;
        let settle = |red_stop: u8, blue_stop: u8, step: i8, red_is_behind: bool| {
            let drops = (blue_stop.wrapping_add_signed(step) == hole) & (blue / 8 == hole / 8);
            // Two marbles that would share a cell: the one that started behind steps back.
            let back = |stop: u8, is_behind: bool| {
                let gives_way = (red_stop == blue_stop) & is_behind;
                turn(stop.wrapping_add_signed(-step * i8::from(gives_way)))
            };
            let to = Self {
                red: back(red_stop, red_is_behind),
                blue: back(blue_stop, !red_is_behind),
                ..self
            };
            (to, !drops)
        };
        [
            settle(low(red), low(blue), -1, red > blue),
            settle(high(red), high(blue), 1, red < blue),
        ]
    }
}
