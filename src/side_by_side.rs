//! Judging the programs of a list at the same time, and handing their reports over in order.
//!
//! Building a program and reading its trace keep one core busy, so several programs use them better.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use marbles_runner::{Cancel, Runner};
use marbles_trials::{Cores, Processes};

/// As the main thread has, since a syntax tree is walked by recursion.
const STACK_BYTES: usize = 8 << 20;

/// Does `judge` for each of `0..count`, and gives `work` a function that waits for one's result.
/// Whatever still goes on when `work` ends is cancelled.
pub fn side_by_side<R: Send, T>(
    (runner, cancel): (&Runner, &Cancel),
    (count, jobs): (usize, NonZeroUsize),
    judge: impl Fn(usize, &Processes<'_>) -> R + Sync,
    work: impl FnOnce(&mut dyn FnMut(usize) -> R) -> T,
) -> T {
    let (cores, cancel) = (Arc::new(Cores::new(jobs, count)), cancel.child());
    let judge = |index| judge(index, &Processes::sharing(runner, cores.clone(), &cancel));
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    let take = || {
        Some(next.fetch_add(1, Ordering::Relaxed))
            .filter(|&it| it < count && !cancel.is_cancelled())
    };
    thread::scope(|scope| {
        for _ in 0..count.min(jobs.get()) {
            let (sender, cores) = (sender.clone(), &cores);
            let judge_in_turn = move || {
                let _ = std::iter::from_fn(take).try_for_each(|it| sender.send((it, judge(it))));
                cores.leave();
            };
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            if thread.spawn_scoped(scope, judge_in_turn).is_err() {
                cores.leave();
            }
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let worked = work(&mut |index| loop {
            if let Some(result) = early.remove(&index) {
                return result;
            }
            match results.recv() {
                Ok((index, result)) => early.insert(index, result),
                // No thread could be started.
                Err(_) => return judge(index),
            };
        });
        cancel.cancel();
        worked
    })
}
