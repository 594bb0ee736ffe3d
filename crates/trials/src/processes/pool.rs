//! Doing runs side by side, with the result of doing them one by one.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use marbles_runner::{Cancel, Error};

/// Works through `0..count`, up to and including the first index whose work breaks or fails, and
/// gives that one's result. Work on later ones is cancelled as soon as it is known. The number of
/// `jobs` may grow meanwhile.
pub fn run_until(
    count: usize,
    jobs: impl Fn() -> usize,
    cancel: &Cancel,
    work: impl Fn(usize, &Cancel) -> Result<ControlFlow<()>, Error> + Sync,
) -> Result<(), Error> {
    let switches: Vec<_> = (0..count).map(|_| cancel.child()).collect();
    let next = AtomicUsize::new(0);
    let endings = Mutex::new(BTreeMap::new());
    // It tells whether there may be more to do.
    let work_once = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(switch) = switches.get(index).filter(|switch| !switch.is_cancelled()) else {
            return false;
        };
        match work(index, switch) {
            Ok(ControlFlow::Continue(())) => {}
            Err(Error::Cancelled) => return false,
            ending => {
                switches[index + 1..].iter().for_each(Cancel::cancel);
                (endings.lock().unwrap_or_else(PoisonError::into_inner))
                    .insert(index, ending.map(drop));
            }
        }
        true
    };
    thread::scope(|scope| {
        let mut threads = 1;
        loop {
            while threads < jobs().min(count) {
                // The threads that do start share all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || while work_once() {});
                threads += 1;
            }
            if !work_once() {
                break;
            }
        }
    });
    let endings = endings.into_inner().unwrap_or_else(PoisonError::into_inner);
    endings.into_values().next().unwrap_or(Ok(()))
}

/// Gives `work` a handle that is cancelled with `parent`, or once no time is `left`. That may run
/// down slower than real time does.
pub fn within<T>(
    left: impl Fn() -> Duration + Sync,
    parent: &Cancel,
    work: impl FnOnce(&Cancel) -> T,
) -> T {
    let (cancel, left) = (&parent.child(), &left);
    if left().is_zero() {
        cancel.cancel();
    }
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        // Without this thread the work is not cut short, and each run still has its own limits.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(left()) == Err(RecvTimeoutError::Timeout) {
                if left().is_zero() {
                    return cancel.cancel();
                }
            }
        });
        work(cancel)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait_for(cancel: &Cancel) {
        while !cancel.is_cancelled() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn the_earliest_ending_wins_even_if_it_ends_last() {
        let later_failure_is_known = Cancel::new();
        let work = |index: usize, cancel: &Cancel| match index {
            0 => Ok(ControlFlow::Continue(())),
            1 => {
                wait_for(&later_failure_is_known);
                Ok(ControlFlow::Break(()))
            }
            2 => {
                later_failure_is_known.cancel();
                Err(Error::MissingToolchain(marbles_runner::Language::C))
            }
            _ => {
                wait_for(cancel);
                Err(Error::Cancelled)
            }
        };
        assert!(run_until(5, || 3, &Cancel::new(), work).is_ok());
    }

    #[test]
    fn all_work_before_the_ending_is_done_on_any_number_of_threads() {
        for jobs in [1, 2, 7] {
            let done = AtomicUsize::new(0);
            let work = |index: usize, _: &Cancel| {
                done.fetch_add(usize::from(index <= 150), Ordering::Relaxed);
                Ok(if index < 150 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                })
            };
            run_until(200, || jobs, &Cancel::new(), work).unwrap();
            assert_eq!(done.into_inner(), 151);
        }
    }

    #[test]
    fn a_deadline_cancels_only_its_own_work() {
        let parent = Cancel::new();
        let started = std::time::Instant::now();
        let left = || Duration::from_millis(1).saturating_sub(started.elapsed() / 2);
        within(left, &parent, wait_for);
        assert!(!parent.is_cancelled());
        assert!(!within(|| Duration::MAX, &parent, Cancel::is_cancelled));
    }
}
