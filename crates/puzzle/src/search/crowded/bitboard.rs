//! Positions as two sets of cells, for boards whose inside fits a few words.

use super::lanes::{Cells, LANES, Lanes, Slope, overlap};
use super::layout::{Arrival, Layout, Parent, Parents};
use super::short_key::ShortKeys;
use crate::search::best_first::{Search, Step};
use crate::search::meter::Meter;
use crate::search::terrain::{Axis, Bounds, End, NEVER, Segments};
use crate::{Board, Cell, Color, Resource};

/// The most words in a set of cells.
pub(super) const MAX_WORDS: usize = 4;

/// A board whose inside has at most `64 * WORDS` cells. A key is both sets of cells, or with
/// `SHORT` one word.
pub(super) struct Bitboard<const WORDS: usize, const SHORT: bool = false> {
    /// For each axis, how many bits apart two neighbours are.
    strides: [usize; 2],
    slopes: [[Slope<WORDS>; 2]; 2],
    /// For each axis, the cells from which a red needs more than 1 tilt, more than 2, and so on.
    farther: [Vec<Cells<WORDS>>; 2],
    /// For each axis, the cells from which a red can never drop.
    dead: [Cells<WORDS>; 2],
    short_keys: [ShortKeys; 2],
}

impl<const WORDS: usize, const SHORT: bool> Bitboard<WORDS, SHORT> {
    pub fn new(board: &Board, meter: &mut Meter) -> Result<Self, Resource> {
        let segments = Segments::new(board, meter)?;
        let bounds = Bounds::new(&segments, board.marbles().len(), meter)?;
        // Bits run along the shorter side, so that no stride is as long as a word.
        let (height, width) = (board.rows() - 2, board.cols() - 2);
        let strides = if width <= height {
            [1, width]
        } else {
            [height, 1]
        };
        let none = [0; WORDS];
        let slope = |stride| Slope {
            open: none,
            drained: none,
            stride: stride as u32,
            steps: 0,
        };
        let mut this = Self {
            strides,
            slopes: strides.map(|stride| [slope(stride); 2]),
            farther: Default::default(),
            dead: [none; 2],
            short_keys: Default::default(),
        };
        for axis in Axis::BOTH {
            for (segment, bound) in segments.along(axis).iter().zip(bounds.along(axis)) {
                let cell = |place| axis.cell(segment.line.into(), place);
                let cells = this.set_of(segment.places().map(cell));
                for end in End::BOTH {
                    let last = segment.rest(end, 0);
                    let open =
                        this.set_of(segment.places().filter(|&place| place != last).map(cell));
                    let slope = &mut this.slopes[axis as usize][end as usize];
                    add(&mut slope.open, open);
                    if segment.drain == Some(end) {
                        add(&mut slope.drained, cells);
                    }
                    slope.steps = slope.steps.max(segment.len() - 1);
                }
                this.add_distance(axis, cells, bound.helped, meter)?;
                if SHORT {
                    let bits = segment.places().map(|place| bit_of(cell(place), strides));
                    this.short_keys[axis as usize].add_segment(bits, meter)?;
                }
            }
        }
        Ok(this)
    }

    fn add_distance(
        &mut self,
        axis: Axis,
        cells: Cells<WORDS>,
        tilts: u32,
        meter: &mut Meter,
    ) -> Result<(), Resource> {
        if tilts == NEVER {
            add(&mut self.dead[axis as usize], cells);
            return Ok(());
        }
        let farther = &mut self.farther[axis as usize];
        for level in 0..tilts as usize - 1 {
            if level == farther.len() {
                meter.push(farther, [0; WORDS])?;
            }
            add(&mut farther[level], cells);
        }
        Ok(())
    }

    fn set_of(&self, cells: impl Iterator<Item = Cell>) -> Cells<WORDS> {
        let mut set = [0; WORDS];
        for cell in cells {
            let bit = bit_of(cell, self.strides);
            set[bit / 64] |= 1 << (bit % 64);
        }
        set
    }

    /// For each lane, the tilts that its farthest red needs at least.
    #[inline(always)]
    fn bounds(&self, axis: Axis, lanes: &Lanes<WORDS>) -> [u64; LANES] {
        let mut bounds = [1; LANES];
        for cells in &self.farther[axis as usize] {
            for (bound, reds) in bounds.iter_mut().zip(overlap(&lanes.red, cells)) {
                *bound += u64::from(reds != 0);
            }
        }
        for (bound, reds) in bounds
            .iter_mut()
            .zip(overlap(&lanes.red, &self.dead[axis as usize]))
        {
            *bound = if reds == 0 { *bound } else { NEVER.into() };
        }
        bounds
    }

    #[inline(always)]
    fn keys(&self, axis: Axis, lanes: Lanes<WORDS>) -> Lanes<WORDS> {
        lanes.packed::<false>(&self.slopes[axis as usize][End::Low as usize])
    }

    #[inline(always)]
    fn load(&self, axis: Axis, group: &[Parent], parents: &Parents) -> Lanes<WORDS> {
        let (mut lanes, mut short) = (Lanes::EMPTY, [0; LANES]);
        for (lane, &parent) in group.iter().enumerate() {
            match SHORT {
                true => short[lane] = parents.key(parent, 1)[0],
                false => lanes.load(lane, parents.key(parent, 2 * WORDS)),
            }
        }
        if SHORT {
            self.short_keys[axis as usize].read(short)
        } else {
            lanes
        }
    }

    #[inline(always)]
    fn entries(&self, axis: Axis, keys: Lanes<WORDS>) -> Entries<WORDS> {
        Entries {
            axis,
            bounds: self.bounds(axis, &keys),
            short: if SHORT {
                Some(self.short_keys[axis as usize].write(&keys))
            } else {
                None
            },
            keys,
        }
    }
}

/// Positions that are ready for the open list.
struct Entries<const WORDS: usize> {
    axis: Axis,
    keys: Lanes<WORDS>,
    short: Option<[u64; LANES]>,
    bounds: [u64; LANES],
}

impl<const WORDS: usize> Entries<WORDS> {
    #[inline(always)]
    fn open(&self, lane: usize, arrival: Arrival, search: &mut Search) -> Result<(), Resource> {
        let bound = self.bounds[lane] as u32;
        if let Some(short) = &self.short {
            return arrival.open(self.axis, &mut [short[lane], 0], bound, search);
        }
        let entry = &mut [0; 2 * MAX_WORDS + 1][..2 * WORDS + 1];
        self.keys.store(lane, entry);
        arrival.open(self.axis, entry, bound, search)
    }
}

fn bit_of(cell: Cell, strides: [usize; 2]) -> usize {
    (cell.col() - 1) * strides[0] + (cell.row() - 1) * strides[1]
}

fn add<const WORDS: usize>(set: &mut Cells<WORDS>, more: Cells<WORDS>) {
    set.iter_mut()
        .zip(more)
        .for_each(|(word, more)| *word |= more);
}

impl<const WORDS: usize, const SHORT: bool> Layout for Bitboard<WORDS, SHORT> {
    #[inline(always)]
    fn width(&self) -> usize {
        if SHORT { 1 } else { 2 * WORDS }
    }

    fn start(&self, board: &Board, axis: Axis, search: &mut Search) -> Result<(), Resource> {
        let sets = [Color::Red, Color::Blue].map(|color| self.set_of(board.cells_of(color)));
        let mut lanes = Lanes::EMPTY;
        lanes.load(0, sets.as_flattened());
        let keys = self.keys(axis, lanes);
        self.entries(axis, keys).open(0, Arrival::START, search)
    }

    #[inline(always)]
    fn expand(&self, axis: Axis, parents: &Parents, search: &mut Search) -> Result<Step, Resource> {
        let across = axis.other();
        for group in parents.all.chunks(LANES) {
            let before = self.load(axis, group, parents);
            for end in End::BOTH {
                let slope = &self.slopes[axis as usize][end as usize];
                let blues_dropped = overlap(&before.blue, &slope.drained);
                let reds_dropped = overlap(&before.red, &slope.drained);
                let kept = before.without_reds_in(&slope.drained);
                let reds_kept = overlap(&kept.red, &[!0; WORDS]);
                let after = match end {
                    End::Low => kept,
                    End::High => kept.packed::<true>(slope),
                };
                let turned = self.entries(across, self.keys(across, after));
                let straight = match reds_dropped == [0; LANES] {
                    true => None,
                    false => Some(self.entries(axis, kept)),
                };
                for (lane, parent) in group.iter().enumerate() {
                    let arrival = parent.then(axis.toward(end));
                    if blues_dropped[lane] != 0 {
                        continue;
                    }
                    if reds_kept[lane] == 0 {
                        return Ok(Step::Won(arrival.link));
                    }
                    turned.open(lane, arrival, search)?;
                    if let Some(straight) = straight.as_ref().filter(|_| reds_dropped[lane] != 0) {
                        straight.open(lane, arrival, search)?;
                    }
                }
            }
        }
        Ok(Step::Continue)
    }
}
