//! Positions as sorted lists of marbles, for boards of any size.

use super::layout::{Arrival, Layout, Parents};
use crate::search::best_first::{Search, Step};
use crate::search::meter::Meter;
use crate::search::terrain::{Axis, Bounds, End, NEVER, Segments};
use crate::{Board, Color, Resource};

const MARBLES_PER_WORD: usize = 3;
const BITS_PER_MARBLE: usize = 21;
const MAX_WIDTH: usize = Board::MAX_MARBLES.div_ceil(MARBLES_PER_WORD);

/// A marble in 17 bits: its line, its place along the line, and whether it is red. Sorted
/// marbles are in order along each segment. None is zero, since line 0 is wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Placed(u32);

impl Placed {
    const NONE: Self = Self(0);

    fn new(line: usize, place: usize, is_red: bool) -> Self {
        Self((line << 9 | place << 1) as u32 | u32::from(is_red))
    }

    fn line(self) -> usize {
        self.0 as usize >> 9
    }

    fn place(self) -> usize {
        self.0 as usize >> 1 & 0xff
    }

    fn is_red(self) -> bool {
        self.0 & 1 == 1
    }
}

/// A board of any size. A tilt costs the same however far its marbles roll.
pub(super) struct List {
    segments: Segments,
    bounds: Bounds,
    width: usize,
}

/// Room to work in, cleared once for a whole batch.
struct Scratch {
    marbles: [Placed; Board::MAX_MARBLES],
    entry: [u64; MAX_WIDTH + 1],
}

impl Scratch {
    const EMPTY: Self = Self {
        marbles: [Placed::NONE; Board::MAX_MARBLES],
        entry: [0; MAX_WIDTH + 1],
    };
}

impl List {
    pub fn new(board: &Board, meter: &mut Meter) -> Result<Self, Resource> {
        let marbles = board.marbles().len();
        let segments = Segments::new(board, meter)?;
        let bounds = Bounds::new(&segments, marbles, meter)?;
        Ok(Self {
            segments,
            bounds,
            width: marbles.div_ceil(MARBLES_PER_WORD),
        })
    }

    #[inline(always)]
    fn segment_of(&self, axis: Axis, marble: Placed) -> usize {
        self.segments
            .crossing(axis.other(), marble.place(), marble.line())
    }

    /// Opens the position of the first `count` marbles, which may come in any order.
    fn open(
        &self,
        axis: Axis,
        (scratch, count): (&mut Scratch, usize),
        arrival: Arrival,
        search: &mut Search,
    ) -> Result<(), Resource> {
        let (marbles, entry) = (
            &mut scratch.marbles[..count],
            &mut scratch.entry[..=self.width],
        );
        marbles.sort_unstable();
        entry.fill(0);
        let (mut last, mut ahead) = (usize::MAX, 0);
        for (index, &marble) in marbles.iter().enumerate() {
            let number = self.segment_of(axis, marble);
            ahead = if number == last { ahead + 1 } else { 0 };
            last = number;
            let place = self.segments.along(axis)[number].rest(End::Low, ahead);
            let packed = Placed::new(marble.line(), place, marble.is_red());
            entry[index / MARBLES_PER_WORD] |=
                u64::from(packed.0) << (index % MARBLES_PER_WORD * BITS_PER_MARBLE);
        }
        arrival.open(axis, entry, self.bound(axis, marbles), search)
    }

    /// The tilts that the worst placed red needs, with the best placed other marble to help it.
    fn bound(&self, axis: Axis, marbles: &[Placed]) -> u32 {
        let bound_of = |marble| self.bounds.along(axis)[self.segment_of(axis, marble)];
        let (mut best, mut second) = (NEVER, NEVER);
        for &marble in marbles {
            let helping = bound_of(marble).helping;
            (best, second) = (best.min(helping), second.min(best.max(helping)));
        }
        marbles.iter().fold(1, |worst, &marble| {
            let bound = bound_of(marble);
            let tilts = bound.with_helper(if bound.helping == best { second } else { best });
            worst.max(if marble.is_red() { tilts } else { 0 })
        })
    }

    /// Rolls sorted marbles toward that end, and writes those that stay as the other axis sees
    /// them. Returns how many stay, or `None` if a blue drops.
    fn tilt(
        &self,
        axis: Axis,
        end: End,
        marbles: &[Placed],
        after: &mut [Placed],
    ) -> Option<usize> {
        let (mut last, mut ahead, mut count) = (usize::MAX, 0, 0);
        for index in 0..marbles.len() {
            let marble = marbles[if end == End::Low {
                index
            } else {
                marbles.len() - 1 - index
            }];
            let number = self.segment_of(axis, marble);
            let segment = self.segments.along(axis)[number];
            ahead = if number == last { ahead + 1 } else { 0 };
            last = number;
            if segment.drain != Some(end) {
                after[count] =
                    Placed::new(segment.rest(end, ahead), marble.line(), marble.is_red());
                count += 1;
            } else if !marble.is_red() {
                return None;
            }
        }
        Some(count)
    }
}

/// Reads the marbles of a key into the buffer.
fn unpack<'a>(key: &[u64], buffer: &'a mut [Placed; MAX_WIDTH * MARBLES_PER_WORD]) -> &'a [Placed] {
    let mut count = 0;
    for (word, marbles) in key.iter().zip(buffer.chunks_exact_mut(MARBLES_PER_WORD)) {
        for (index, marble) in marbles.iter_mut().enumerate() {
            *marble = Placed((word >> (index * BITS_PER_MARBLE)) as u32 % (1 << BITS_PER_MARBLE));
            count += usize::from(*marble != Placed::NONE);
        }
    }
    &buffer[..count]
}

impl Layout for List {
    fn width(&self) -> usize {
        self.width
    }

    fn start(&self, board: &Board, axis: Axis, search: &mut Search) -> Result<(), Resource> {
        let mut scratch = Scratch::EMPTY;
        for (marble, placed) in board.marbles().iter().zip(&mut scratch.marbles) {
            let (line, place) = axis.locate(marble.cell);
            *placed = Placed::new(line, place, marble.color == Color::Red);
        }
        self.open(
            axis,
            (&mut scratch, board.marbles().len()),
            Arrival::START,
            search,
        )
    }

    fn expand(&self, axis: Axis, parents: &Parents, search: &mut Search) -> Result<Step, Resource> {
        let mut buffer = [Placed::NONE; MAX_WIDTH * MARBLES_PER_WORD];
        let mut scratch = Scratch::EMPTY;
        for &parent in parents.all {
            let before = unpack(parents.key(parent, self.width), &mut buffer);
            for end in End::BOTH {
                let Some(count) = self.tilt(axis, end, before, &mut scratch.marbles) else {
                    continue;
                };
                let arrival = parent.then(axis.toward(end));
                let dropped = count < before.len();
                if dropped
                    && !scratch.marbles[..count]
                        .iter()
                        .any(|marble| marble.is_red())
                {
                    return Ok(Step::Won(arrival.link));
                }
                self.open(axis.other(), (&mut scratch, count), arrival, search)?;
                if dropped {
                    for marble in &mut scratch.marbles[..count] {
                        *marble = Placed::new(marble.place(), marble.line(), marble.is_red());
                    }
                    self.open(axis, (&mut scratch, count), arrival, search)?;
                }
            }
        }
        Ok(Step::Continue)
    }
}
