//! The machine's cores, shared evenly by the judgings that go on at once.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

/// Its clock runs slower while they are shared, so a budget buys as many runs as it does alone.
pub struct Cores {
    jobs: NonZeroUsize,
    share: Mutex<Share>,
    running: RwLock<()>,
}

struct Share {
    judgings: u32,
    /// When their number last changed, and what the clock showed then.
    since: Instant,
    shown: Duration,
}

impl Share {
    fn now(&self) -> Duration {
        self.shown + self.since.elapsed() / self.judgings
    }
}

impl Cores {
    /// For up to `jobs` runs at once, between all the judgings.
    pub fn new(jobs: NonZeroUsize, judgings: usize) -> Self {
        let share = Share {
            judgings: judgings.clamp(1, jobs.get()) as u32,
            since: Instant::now(),
            shown: Duration::ZERO,
        };
        Self {
            jobs,
            share: Mutex::new(share),
            running: RwLock::default(),
        }
    }

    fn share(&self) -> MutexGuard<'_, Share> {
        self.share.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One judging fewer goes on from now.
    pub fn leave(&self) {
        let mut share = self.share();
        *share = Share {
            judgings: (share.judgings - 1).max(1),
            since: Instant::now(),
            shown: share.now(),
        };
    }

    pub(super) fn jobs_each(&self) -> usize {
        self.jobs.get().div_ceil(self.share().judgings as usize)
    }

    pub(super) fn now(&self) -> Duration {
        self.share().now()
    }

    /// Makes a run, with no other beside it if it `is_alone`.
    pub(super) fn run<T>(&self, is_alone: bool, run: impl FnOnce() -> T) -> T {
        let _alone = is_alone.then(|| self.running.write());
        let _beside_others = (!is_alone).then(|| self.running.read());
        run()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_that_stay_get_the_cores_and_the_clock_never_goes_back() {
        let started = Instant::now();
        let cores = Cores::new(4.try_into().unwrap(), 9);
        std::thread::sleep(Duration::from_millis(8));
        let shown = cores.now();
        assert!(shown <= started.elapsed() / 4);
        for jobs in [1, 2, 2, 4, 4] {
            assert_eq!(cores.jobs_each(), jobs);
            cores.leave();
            assert!(cores.now() >= shown);
        }
    }

    #[test]
    fn no_run_begins_beside_one_that_is_alone() {
        let cores = Cores::new(2.try_into().unwrap(), 2);
        let has_room = || cores.running.try_read().is_ok();
        assert!(cores.run(false, has_room) && !cores.run(true, has_room));
    }
}
