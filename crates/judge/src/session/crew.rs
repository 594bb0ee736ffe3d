//! Doing runs side by side, with the result of doing them one by one.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use marbles_runner::{Cancel, Error};

use super::{Event, Stage};

/// The worker threads, and the progress that they report.
pub(super) struct Crew<'a> {
    jobs: NonZeroUsize,
    on_event: &'a (dyn Fn(Event<'_>) + Sync),
    /// Runs done in this stage, and runs planned.
    progress: Mutex<(usize, Option<usize>)>,
}

impl<'a> Crew<'a> {
    pub fn new(jobs: NonZeroUsize, on_event: &'a (dyn Fn(Event<'_>) + Sync)) -> Self {
        Self {
            jobs,
            on_event,
            progress: Mutex::default(),
        }
    }

    pub fn tell(&self, event: Event<'_>) {
        (self.on_event)(event);
    }

    pub fn begin(&self, stage: Stage, total: Option<usize>) {
        *lock(&self.progress) = (0, total);
        self.tell(Event::Stage(stage));
        self.tell(Event::Progress { done: 0, total });
    }

    fn advance(&self) {
        let mut progress = lock(&self.progress);
        let (done, total) = &mut *progress;
        *done = (*done + 1).min(total.unwrap_or(usize::MAX));
        self.tell(Event::Progress {
            done: *done,
            total: *total,
        });
    }

    /// Works through the items, and gives the results in order, up to and including the first that
    /// `is_last` picks. Work on later items is cancelled as soon as that one is known.
    ///
    /// If `cancel` is used meanwhile, the results that it cut off are left out.
    pub fn run_until<I: Sync, T: Send>(
        &self,
        items: &[I],
        cancel: &Cancel,
        work: impl Fn(&I, &Cancel) -> Result<T, Error> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>, Error> {
        let switches: Vec<_> = items.iter().map(|_| cancel.child()).collect();
        let next = AtomicUsize::new(0);
        let finished = Mutex::new(Vec::new());
        let worker = || loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(switch) = switches.get(index).filter(|switch| !switch.is_cancelled()) else {
                return;
            };
            let result = work(&items[index], switch);
            if matches!(result, Err(Error::Cancelled)) {
                return;
            }
            let ends = result.as_ref().map_or(true, &is_last);
            if ends {
                switches[index + 1..].iter().for_each(Cancel::cancel);
            }
            lock(&finished).push((index, result, ends));
            self.advance();
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.get().min(items.len()) {
                scope.spawn(worker);
            }
            worker();
        });

        let mut finished = finished
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        finished.sort_by_key(|&(index, ..)| index);
        if let Some(last) = finished.iter().position(|&(.., ends)| ends) {
            finished.truncate(last + 1);
        }
        finished.into_iter().map(|(_, result, _)| result).collect()
    }
}

/// Gives `work` a handle that is cancelled with `parent`, or once `time` has passed.
pub(super) fn within<T>(time: Duration, parent: &Cancel, work: impl FnOnce(&Cancel) -> T) -> T {
    let cancel = &parent.child();
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                cancel.cancel();
            }
        });
        work(cancel)
    })
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crew(jobs: usize) -> Crew<'static> {
        Crew::new(jobs.try_into().unwrap(), &|_| {})
    }

    fn wait_for(cancel: &Cancel) {
        while !cancel.is_cancelled() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn the_earliest_failure_wins_even_if_it_ends_last() {
        let later_failure_is_known = Cancel::new();
        let work = |&item: &usize, cancel: &Cancel| {
            match item {
                1 => wait_for(&later_failure_is_known),
                2 => {}
                3 => {
                    wait_for(cancel);
                    return Err(Error::Cancelled);
                }
                _ => return Ok(item),
            }
            later_failure_is_known.cancel();
            Ok(item)
        };
        let results = crew(3).run_until(&[0, 1, 2, 3, 4], &Cancel::new(), work, |&item| item > 0);
        assert_eq!(results.unwrap(), [0, 1]);
    }

    #[test]
    fn results_come_in_order_on_any_number_of_threads() {
        let items: Vec<usize> = (0..200).collect();
        for jobs in [1, 2, 7] {
            let results =
                crew(jobs).run_until(&items, &Cancel::new(), |&n, _| Ok(n), |&n| n >= 150);
            assert_eq!(results.unwrap(), items[..=150]);
        }
    }

    #[test]
    fn a_deadline_cancels_only_its_own_work() {
        let parent = Cancel::new();
        within(Duration::from_millis(1), &parent, wait_for);
        assert!(!parent.is_cancelled());
        assert!(!within(Duration::MAX, &parent, Cancel::is_cancelled));
    }
}
