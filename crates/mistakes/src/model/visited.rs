use super::grid::PLACES;
use super::{Key, State};

/// The visited set. An entry counts only if it bears the current stamp, so clearing is free.
pub(super) struct Visited {
    stamp: u32,
    pairs: Box<[(u32, i16)]>,
    reds: [u32; PLACES],
    blues: [u32; PLACES],
}

fn index(state: State) -> usize {
    state.red.index() * PLACES + state.blue.index()
}

impl Visited {
    pub(super) fn new() -> Self {
        Self {
            stamp: 0,
            pairs: vec![(0, 0); PLACES * PLACES].into(),
            reds: [0; PLACES],
            blues: [0; PLACES],
        }
    }

    pub(super) fn clear(&mut self) {
        if self.stamp == u32::MAX {
            *self = Self::new();
        }
        self.stamp += 1;
    }

    pub(super) fn has(&self, key: Key, state: State) -> bool {
        let red = || self.reds[state.red.index()] == self.stamp;
        let blue = || self.blues[state.blue.index()] == self.stamp;
        match key {
            Key::Pair => self.note(state).is_some(),
            Key::Red => red(),
            Key::BothCellsSeen => red() && blue(),
            Key::EitherCellSeen => red() || blue(),
        }
    }

    pub(super) fn mark(&mut self, state: State) {
        self.mark_with_note(state, 0);
    }

    pub(super) fn mark_with_note(&mut self, state: State, note: i16) {
        self.pairs[index(state)] = (self.stamp, note);
        self.reds[state.red.index()] = self.stamp;
        self.blues[state.blue.index()] = self.stamp;
    }

    pub(super) fn note(&self, state: State) -> Option<i16> {
        let (stamp, note) = self.pairs[index(state)];
        (stamp == self.stamp).then_some(note)
    }

    pub(super) fn unmark(&mut self, state: State) {
        self.pairs[index(state)].0 = 0;
        self.reds[state.red.index()] = 0;
        self.blues[state.blue.index()] = 0;
    }
}
