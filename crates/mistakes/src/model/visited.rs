use marbles_puzzle::Shape;

use super::grid::PLACES;
use super::{Grid, Key, Place, State};

/// More than a model marks before it has blown up, and more than a contest board has pairs of cells.
const SLOTS: usize = 1 << 17;
const CONTEST_SLOTS: usize = 1 << 14;

/// The visited set. An entry counts only if it bears the current stamp, so clearing is free.
pub(super) struct Visited {
    stamp: u32,
    /// Open addressing.
    slots: Box<[Slot]>,
    /// For each marble, the cells that it has been in.
    cells: Box<[[u32; PLACES]; Shape::MAX_MARBLES]>,
    key: Key,
    reds: usize,
    marbles: usize,
}

#[derive(Clone, Copy)]
struct Slot {
    stamp: u32,
    state: State,
    /// `None` once it is unmarked.
    note: Option<i16>,
}

impl Visited {
    pub(super) fn new(shape: Shape) -> Self {
        let empty = Slot {
            stamp: 0,
            state: State::pair(Place::GONE, Place::GONE),
            note: None,
        };
        let is_contest = shape == Shape::CONTEST;
        Self {
            stamp: 0,
            slots: vec![empty; if is_contest { CONTEST_SLOTS } else { SLOTS }].into(),
            cells: Box::new([[0; PLACES]; Shape::MAX_MARBLES]),
            key: Key::Pair,
            reds: 0,
            marbles: 0,
        }
    }

    /// Empties it, for a run on this grid.
    pub(super) fn begin(&mut self, grid: &Grid, key: Key) {
        if self.stamp == u32::MAX {
            self.slots.iter_mut().for_each(|it| it.stamp = 0);
            self.cells.as_flattened_mut().fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        (self.key, self.reds, self.marbles) = (key, grid.reds, grid.marbles);
    }

    pub(super) fn has(&self, state: State) -> bool {
        let mut seen =
            (0..self.marbles).map(|it| self.cells[it][state.0[it].index()] == self.stamp);
        match self.key {
            Key::Pair => self.note(state).is_some(),
            Key::Red if self.reds > 1 => self.note(self.without_blues(state)).is_some(),
            Key::Red => seen.next() == Some(true),
            Key::BothCellsSeen => seen.all(|it| it),
            Key::EitherCellSeen => seen.any(|it| it),
        }
    }

    pub(super) fn mark(&mut self, state: State) {
        self.mark_with_note(state, 0);
    }

    pub(super) fn mark_with_note(&mut self, state: State, note: i16) {
        self.set(state, Some(note));
    }

    pub(super) fn unmark(&mut self, state: State) {
        self.set(state, None);
    }

    pub(super) fn note(&self, state: State) -> Option<i16> {
        let slot = &self.slots[self.slot_of(state)];
        slot.note.filter(|_| slot.stamp == self.stamp)
    }

    fn set(&mut self, state: State, note: Option<i16>) {
        let stamp = self.stamp;
        self.slots[self.slot_of(state)] = Slot { stamp, state, note };
        if self.key == Key::Pair {
            return;
        } else if self.key == Key::Red && self.reds > 1 {
            let state = self.without_blues(state);
            self.slots[self.slot_of(state)] = Slot { stamp, state, note };
        }
        for (cells, place) in self.cells.iter_mut().zip(state.0) {
            cells[place.index()] = note.map_or(0, |_| stamp);
        }
    }

    fn without_blues(&self, mut state: State) -> State {
        state.0[self.reds..].fill(Place::GONE);
        state
    }

    /// The slot that has the state, or else the free one where it belongs.
    fn slot_of(&self, state: State) -> usize {
        let packed = (state.0.iter()).fold(0, |all, it| all * PLACES as u64 + it.index() as u64);
        let mask = self.slots.len() - 1;
        let mut slot = (packed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 47) as usize & mask;
        while self.slots[slot].stamp == self.stamp && self.slots[slot].state != state {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
