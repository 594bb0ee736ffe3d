use std::sync::Arc;
use std::time::Duration;

use crate::Directions;

/// What a search may spend on one board. The default is 2 GB, any time and any number of tilts.
///
/// A contest board needs a few kilobytes and microseconds, so only the limit applies to it.
/// [`Task::budget`](crate::Task::budget) gives one that holds a search to a variant's rules.
///
/// ```
/// use std::time::Duration;
///
/// let budget = marbles_puzzle::Budget::default()
///     .with_limit(Some(10))
///     .with_time(Some(Duration::from_secs(5)));
/// ```
#[derive(Clone)]
pub struct Budget {
    pub(crate) limit: Option<usize>,
    pub(crate) directions: Directions,
    /// Whether, of the shortest wins, the first in alphabetical order is wanted.
    pub(crate) is_alphabetical: bool,
    pub(crate) memory: usize,
    pub(crate) time: Option<Duration>,
    pub(crate) watcher: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// A part of a [`Budget`] that can run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resource {
    /// Its bytes.
    Memory,
    /// Its wall-clock time.
    Time,
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No win is shorter than this.
    pub at_least: usize,
    /// The positions stored so far.
    pub states: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            limit: None,
            directions: Directions::ALL,
            is_alphabetical: false,
            memory: 2 << 30,
            time: None,
            watcher: None,
        }
    }
}

impl Budget {
    /// Sets the most tilts that a win may take.
    #[must_use]
    pub fn with_limit(self, limit: Option<usize>) -> Self {
        Self { limit, ..self }
    }

    /// Allows only these tilts.
    #[must_use]
    pub fn with_directions(self, directions: Directions) -> Self {
        Self { directions, ..self }
    }

    /// Sets the most bytes that the search may hold at once.
    #[must_use]
    pub fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// Sets the most wall-clock time that the search may take.
    #[must_use]
    pub fn with_time(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// Has a long search report now and then, on the thread that runs it.
    #[must_use]
    pub fn with_watcher(self, watcher: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self {
            watcher: Some(Arc::new(watcher)),
            ..self
        }
    }

    /// Whether a win of that length is over the limit.
    pub(crate) fn excludes(&self, tilts: usize) -> bool {
        self.limit.is_some_and(|limit| tilts > limit)
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(watcher) = &self.watcher {
            watcher(progress);
        }
    }
}
