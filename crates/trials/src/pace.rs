//! Telling a program whose time goes into its search from one that is only slow to start.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::Trial;

pub struct Pace {
    most: Duration,
    times: Mutex<Vec<Duration>>,
}

impl Pace {
    /// A program is slow once its runs have taken `most`, besides twice the quickest one's time for each.
    pub fn new(most: Duration) -> Self {
        let times = Mutex::default();
        Self { most, times }
    }

    pub fn is_slow_after(&self, trial: &Trial) -> bool {
        (self.times.lock().unwrap_or_else(PoisonError::into_inner)).push(trial.cpu_time);
        self.is_slow()
    }

    pub fn is_slow(&self) -> bool {
        let times = self.times.lock().unwrap_or_else(PoisonError::into_inner);
        let start = 2 * times.iter().min().copied().unwrap_or_default();
        times
            .iter()
            .map(|it| it.saturating_sub(start))
            .sum::<Duration>()
            > self.most
    }
}
