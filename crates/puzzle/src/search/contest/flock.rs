//! Breadth-first search of many boards at once, a layer at a time.
//!
//! One board's layer is a handful of states: too few to fill a vector, and its length is a
//! mispredicted branch. The layers of a whole flock make long, branch-free loops.

use super::Packed;
use super::slides::{self, COLUMNS, DROPS, ROWS, State};

pub(super) const BOARDS: usize = 256;
pub(super) const NO_WIN: u16 = u16::MAX;
const CELLS: usize = 64 * BOARDS;

/// One axis's slides for every board, and then for a spare board on which every tilt loses.
pub(super) type FlockSlides = [[u8; 64]; BOARDS + 1];

/// For each board and cell of red, the set of cells of blue that it has been seen with.
/// The spare board's one set is full.
pub(super) type Seen = [u64; CELLS + 1];

/// A state on the spare board, to fill up a vector.
#[cfg(target_arch = "x86_64")]
pub(super) const FILLER: State = State {
    red: CELLS as u16,
    blue: CELLS as u16,
};

/// A list with room past its end, so that it can be appended to without a branch.
#[derive(Default)]
pub(super) struct States {
    pub slots: Vec<State>,
    pub len: usize,
}

impl States {
    /// Makes sure of that many slots past the end, and one vector's more.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) {
        if self.slots.len() < self.len + more + 8 {
            self.slots
                .resize(2 * (self.len + more + 8), State::default());
        }
    }

    #[inline(always)]
    fn push_if(&mut self, state: State, wanted: bool) {
        self.slots[self.len] = state;
        self.len += usize::from(wanted);
    }
}

/// Tilts every state of a layer both ways along one axis.
pub(super) trait Expand: Copy {
    /// Appends the positions that play goes on from to `next`, and the states that can win to `winners`.
    fn expand<const AXIS: usize>(
        self,
        slides: &FlockSlides,
        layer: &mut States,
        next: &mut States,
        winners: &mut States,
    );

    /// Makes the states of `next` that are new into the layer, and marks them as seen.
    fn keep_unseen(self, seen: &mut Seen, next: &mut States, layer: &mut States);
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Expand for Portable {
    fn expand<const AXIS: usize>(
        self,
        slides: &FlockSlides,
        layer: &mut States,
        next: &mut States,
        winners: &mut States,
    ) {
        next.reserve(2 * layer.len);
        winners.reserve(layer.len);
        for &state in &layer.slots[..layer.len] {
            let [low, high] = state.steps::<AXIS>(slides.as_flattened());
            next.push_if(low.to, low.plays_on);
            next.push_if(high.to, high.plays_on);
            winners.push_if(state, low.wins | high.wins);
        }
    }

    fn keep_unseen(self, seen: &mut Seen, next: &mut States, layer: &mut States) {
        layer.len = 0;
        layer.reserve(next.len);
        for &state in &next.slots[..next.len] {
            let (blues, blue) = (&mut seen[usize::from(state.red)], 1 << (state.blue % 64));
            layer.push_if(state, *blues & blue == 0);
            *blues |= blue;
        }
    }
}

pub(super) struct Flock {
    slides: [FlockSlides; 2],
    seen: Seen,
    counts: [u16; BOARDS],
    /// The states to tilt along the rows, and those to tilt along the columns.
    layers: [States; 2],
    next: [States; 2],
    winners: States,
}

impl Flock {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            slides: [[[DROPS << 4 | DROPS; 64]; BOARDS + 1]; 2],
            seen: [u64::MAX; CELLS + 1],
            counts: [NO_WIN; BOARDS],
            layers: Default::default(),
            next: Default::default(),
            winners: States::default(),
        })
    }

    /// The fewest tilts, or [`NO_WIN`], for each of at most [`BOARDS`] boards.
    pub fn count(&mut self, boards: &[Packed], limit: Option<usize>) -> &[u16] {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::simd::Avx2::detect() {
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
        way: impl Expand,
        boards: &[Packed],
        limit: Option<usize>,
    ) -> &[u16] {
        self.start(boards);
        let limit = limit.unwrap_or(usize::MAX);
        for tilts in 1..=limit {
            let [along_rows, along_columns] = &mut self.layers;
            if along_rows.len + along_columns.len == 0 {
                break;
            }
            way.expand::<ROWS>(
                &self.slides[ROWS],
                along_rows,
                &mut self.next[COLUMNS],
                &mut self.winners,
            );
            way.expand::<COLUMNS>(
                &self.slides[COLUMNS],
                along_columns,
                &mut self.next[ROWS],
                &mut self.winners,
            );
            self.retire_winners(tilts as u16);
            if tilts < limit {
                for (next, layer) in self.next.iter_mut().zip(&mut self.layers) {
                    way.keep_unseen(&mut self.seen, next, layer);
                    next.len = 0;
                }
            }
        }
        &self.counts[..boards.len()]
    }

    #[inline(always)]
    fn start(&mut self, boards: &[Packed]) {
        self.counts.fill(NO_WIN);
        self.seen[..64 * boards.len()].fill(0);
        for list in self.layers.iter_mut().chain(&mut self.next) {
            list.len = 0;
            list.reserve(BOARDS);
        }
        for (number, board) in (0..BOARDS).zip(boards) {
            slides::fill::<ROWS>(board, &mut self.slides[ROWS][number]);
            slides::fill::<COLUMNS>(board, &mut self.slides[COLUMNS][number]);
            let first_cell = 64 * number as u16;
            let state = State {
                red: first_cell + u16::from(board.red),
                blue: first_cell + u16::from(board.blue),
            };
            self.seen[usize::from(state.red)] = 1 << board.blue;
            self.layers
                .iter_mut()
                .for_each(|layer| layer.push_if(state, true));
        }
    }

    /// Marking all of a won board's states as seen ends its search at no cost to the others.
    #[inline(always)]
    fn retire_winners(&mut self, tilts: u16) {
        let (seen, _) = self.seen.as_chunks_mut::<64>();
        for winner in &self.winners.slots[..self.winners.len] {
            let board = usize::from(winner.red) / 64 % BOARDS;
            self.counts[board] = tilts;
            seen[board] = [u64::MAX; 64];
        }
        self.winners.len = 0;
    }
}
