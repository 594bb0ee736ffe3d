//! Telling the caller how far a judging has come.

use std::sync::{Mutex, PoisonError};

use crate::{Event, Stage};

pub struct Progress<'a> {
    on_event: &'a (dyn Fn(Event<'_>) + Sync),
    /// Runs done in this stage, and runs planned.
    runs: Mutex<(usize, Option<usize>)>,
}

impl<'a> Progress<'a> {
    pub fn new(on_event: &'a (dyn Fn(Event<'_>) + Sync)) -> Self {
        let runs = Mutex::default();
        Self { on_event, runs }
    }

    pub fn tell(&self, event: Event<'_>) {
        (self.on_event)(event);
    }

    pub fn begin(&self, stage: Stage, total: Option<usize>) {
        *self.runs.lock().unwrap_or_else(PoisonError::into_inner) = (0, total);
        self.tell(Event::Stage(stage));
        self.tell(Event::Progress { done: 0, total });
    }

    pub fn advance(&self) {
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.0 = (runs.0 + 1).min(runs.1.unwrap_or(usize::MAX));
        let (done, total) = *runs;
        self.tell(Event::Progress { done, total });
    }
}
