//! From where red could still win, if blue were always just where red needs it.
//!
//! Blue can only stop red one cell short of a wall. So the cells from which red drops within
//! `k` tilts are found a tilt at a time: take those for `k - 1` at which a tilt can leave red,
//! and spread them over their segments. That is shifts and masks, done for several boards at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::Packed;
use super::position::BOARDS;
use super::slides::{COLUMNS, ROWS, transpose};

/// The most tilts that have sets of their own. Any more share the sets for no limit.
const LEVELS: usize = 10;
const LANES: usize = 8;

/// A set of cells for each board of a flock.
pub(super) type PerBoard = [u64; BOARDS];

/// What a tilt along one axis needs to know of a board.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Ground {
    /// The walls and the hole, with a byte for each line along the axis.
    pub blocked: u64,
    /// The cells from which a tilt along the other axis drops a marble.
    pub drains_across: u64,
}

#[repr(align(64))]
pub(super) struct Reach {
    pub ground: [[Ground; BOARDS]; 2],
    /// Not zero if one tilt wins the board.
    pub wins_at_once: PerBoard,
    /// By tilts less one, and then by the first tilt's axis.
    within: [[PerBoard; 2]; LEVELS + 1],
}

impl Reach {
    pub fn new() -> Self {
        Self {
            ground: [[Ground::default(); BOARDS]; 2],
            wins_at_once: [0; BOARDS],
            within: [[[0; BOARDS]; 2]; LEVELS + 1],
        }
    }

    /// For each axis of the next tilt, all cells from which red may drop in that many, from 1.
    #[inline(always)]
    pub fn within(&self, tilts: usize) -> &[PerBoard; 2] {
        &self.within[LEVELS.min(tilts - 1)]
    }

    /// Finds the sets that a search of at most `limit` tilts asks for.
    #[inline(always)]
    pub fn fill(&mut self, boards: &[Packed], limit: usize) {
        for (group, boards) in (0..BOARDS / LANES).zip(boards.chunks(LANES)) {
            let padded;
            let boards = match boards.first_chunk() {
                Some(whole) => whole,
                None => {
                    padded = from_fn(|lane| boards[lane % boards.len()]);
                    &padded
                }
            };
            self.fill_group(group, boards, limit);
        }
    }

    #[inline(always)]
    fn fill_group(&mut self, group: usize, boards: &[Packed; LANES], limit: usize) {
        let hole = Sets(from_fn(|lane| 1 << (boards[lane].hole % 64)));
        let blocked = Sets(from_fn(|lane| boards[lane].walls)) | hole;
        let rows = Segments::<1>::new(!blocked, hole);
        let columns = Segments::<8>::new(!blocked, hole);
        for lane in 0..LANES {
            self.ground[ROWS][group * LANES + lane] = Ground {
                blocked: blocked.0[lane],
                drains_across: columns.drains.0[lane],
            };
            self.ground[COLUMNS][group * LANES + lane] = Ground {
                blocked: transpose(blocked.0[lane]),
                drains_across: rows.drains.0[lane],
            };
        }

        for (lane, &Packed { red, blue, .. }) in boards.iter().enumerate() {
            let (red, blue, below) = (1 << (red % 64), 1 << (blue % 64), hole.0[lane] - 1);
            let side = if red & below != 0 { below } else { !below };
            let wins = |drains: u64| {
                if drains & side & blue == 0 {
                    drains & red
                } else {
                    0
                }
            };
            self.wins_at_once[group * LANES + lane] =
                wins(rows.drains.0[lane]) | wins(columns.drains.0[lane]);
        }

        let mut store = |level: usize, sets: [Sets; 2]| {
            for (all, sets) in self.within[level].iter_mut().zip(sets) {
                all.as_chunks_mut().0[group] = sets.0;
            }
        };
        let mut sets = [rows.drains, columns.drains];
        store(0, sets);
        // With no limit, no search gets near enough to it to ask for the other levels.
        for level in 1..if limit < usize::MAX { LEVELS } else { 1 } {
            sets = [
                rows.leading_to(sets[COLUMNS]),
                columns.leading_to(sets[ROWS]),
            ];
            store(level, sets);
        }
        if limit > LEVELS {
            loop {
                let before = sets[COLUMNS];
                sets[ROWS] = rows.leading_to(before);
                sets[COLUMNS] = columns.leading_to(sets[ROWS]);
                if (sets[COLUMNS] & !before).is_empty() {
                    break store(LEVELS, sets);
                }
            }
        }
    }
}

/// The runs of floor along the axis whose neighbouring cells are `STRIDE` bits apart.
struct Segments<const STRIDE: u32> {
    /// The cells that share a segment with the cell 1, 2 and 4 places higher.
    links: [Sets; 3],
    /// Each segment's first two and last two cells.
    stops: Sets,
    /// The segments that end at the hole.
    drains: Sets,
}

impl<const STRIDE: u32> Segments<STRIDE> {
    #[inline(always)]
    fn new(floor: Sets, hole: Sets) -> Self {
        let not_last = Sets(
            [if STRIDE == 1 {
                0x7f7f_7f7f_7f7f_7f7f
            } else {
                !0
            }; LANES],
        );
        let one = floor & floor >> STRIDE & not_last;
        let two = one & one >> STRIDE;
        let four = two & two >> (2 * STRIDE);
        let mut segments = Self {
            links: [one, two, four],
            stops: floor & !(two & two << (2 * STRIDE)),
            drains: floor & ((hole & not_last) << STRIDE | hole >> STRIDE & not_last),
        };
        segments.drains = segments.spread(segments.drains);
        segments
    }

    /// The cells from which one tilt drops red, or can leave it in the goal.
    #[inline(always)]
    fn leading_to(&self, goal: Sets) -> Sets {
        self.drains | self.spread(goal & self.stops)
    }

    #[inline(always)]
    fn spread(&self, mut cells: Sets) -> Sets {
        for (doublings, link) in (0..).zip(self.links) {
            let bits = STRIDE << doublings;
            cells = cells | (cells & link) << bits | cells >> bits & link;
        }
        cells
    }
}

/// A set of cells for each of several boards. Its operators compile to vector code.
#[derive(Clone, Copy)]
struct Sets([u64; LANES]);

impl Sets {
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, cells| any | cells) == 0
    }
}

macro_rules! lane_by_lane {
    ($operator:ident, $method:ident, $other:ty, $in_lane:expr) => {
        impl $operator<$other> for Sets {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: $other) -> Self {
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$method($in_lane(other, lane));
                }
                self
            }
        }
    };
}

lane_by_lane!(BitAnd, bitand, Sets, |sets: Sets, lane| sets.0[lane]);
lane_by_lane!(BitOr, bitor, Sets, |sets: Sets, lane| sets.0[lane]);
lane_by_lane!(Shl, shl, u32, |bits: u32, _| bits);
lane_by_lane!(Shr, shr, u32, |bits: u32, _| bits);

impl Not for Sets {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|lane| !self.0[lane]))
    }
}
