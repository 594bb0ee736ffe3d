//! Noticing a search that tries every sequence of tilts.

use std::rc::Rc;
use std::time::Duration;

use marbles_puzzle::Task;
use marbles_trials::reshape::area;
use marbles_trials::{Trial, Verdict};

/// A board of this many cells has at most a few hundred positions, which a search that remembers
/// them goes through in no time at all. Without that memory it has up to a million sequences.
const SMALL_CELLS: usize = 42;
const SHALLOW_TILTS: usize = 2;
const DEEP_TILTS: usize = Task::CONTEST_LIMIT - 1;

/// Fewer runs than this, or a smaller gap, could be the machine's noise.
const FEWEST_RUNS: usize = 8;
const LEAST_RATIO: u32 = 3;
const LEAST_GAP: Duration = Duration::from_millis(15);

/// The most that is put down to starting, since the only fresh runs may be the slow ones.
const LONGEST_START: Duration = Duration::from_millis(500);

/// The usual times on boards with a quick win and without one, if the second is far longer.
pub fn time_growth(trials: &[Rc<Trial>]) -> Option<(Duration, Duration)> {
    trials.first().filter(|it| it.answer.task.asks_for_win())?;
    let small = |is_wanted: fn(Option<usize>) -> bool| {
        (trials.iter())
            .filter(|it| matches!(it.verdict, Verdict::Accepted | Verdict::WrongAnswer))
            .filter(move |it| area(&it.board) <= SMALL_CELLS && is_wanted(it.answer.fewest_tilts()))
    };
    let shallow = || small(|tilts| tilts.is_some_and(|it| it <= SHALLOW_TILTS));
    let deep = small(|tilts| tilts.is_none_or(|it| it >= DEEP_TILTS));
    // Beside a worker's runs, the time that a fresh process takes to start would pass for growth.
    let is_warm = 2 * shallow().filter(|it| it.is_warm).count() >= shallow().count();
    let fresh = trials.iter().filter(|it| !it.is_warm).map(|it| it.cpu_time);
    let start = fresh.fold(LONGEST_START, Duration::min);
    let working = |it: &Rc<Trial>| it.cpu_time - start * u32::from(is_warm && !it.is_warm);
    compare(
        shallow().map(|it| it.cpu_time).collect(),
        deep.map(working).collect(),
    )
}

fn compare(shallow: Vec<Duration>, deep: Vec<Duration>) -> Option<(Duration, Duration)> {
    let quartile = |mut times: Vec<Duration>, which: usize| {
        times.sort_unstable();
        (times.len() >= FEWEST_RUNS).then(|| times[(times.len() - 1) * which / 4])
    };
    let (shallow, deep) = (quartile(shallow, 2)?, quartile(deep, 3)?);
    (deep >= shallow * LEAST_RATIO && deep >= shallow + LEAST_GAP).then_some((shallow, deep))
}

#[cfg(test)]
mod tests {
    use marbles_program::{Outcome, Run};
    use marbles_trials::{Observed, suite};

    use super::*;

    #[test]
    fn only_a_wide_and_common_gap_is_remarked_on() {
        let grows = |shallow: &[u64], deep: &[u64]| {
            let times = |list: &[u64]| list.iter().copied().map(Duration::from_millis).collect();
            compare(times(shallow), times(deep)).is_some()
        };
        assert!(grows(&[12; 8], &[12, 12, 12, 40, 300, 900, 900, 2000]));
        assert!(!grows(&[12; 8], &[12, 12, 12, 12, 12, 12, 12, 2000]));
        assert!(!grows(&[1; 8], &[5; 8]));
        assert!(!grows(&[90; 8], &[150; 8]));
        assert!(!grows(&[12; 8], &[2000; 3]));
    }

    #[test]
    fn the_time_to_start_a_process_is_no_growth() {
        let task = marbles_puzzle::Problem::Count.task();
        let grows = |slow: u64, slow_is_warm: bool| {
            let trial = |board: &marbles_puzzle::Board| {
                let is_slow = marbles_puzzle::fewest_tilts(board).is_none_or(|it| it >= DEEP_TILTS);
                let mut observed = Observed::from(Run::new(Outcome::Success));
                observed.run.cpu_time = Duration::from_millis(if is_slow { slow } else { 4 });
                observed.is_warm = slow_is_warm || !is_slow;
                Rc::new(Trial::new(task, board, observed))
            };
            time_growth(&Vec::from_iter(suite::boards(task).iter().map(trial))).is_some()
        };
        assert!(grows(22, true) && !grows(22, false));
        // A worker's slow runs are made again in fresh processes, and still count.
        assert!(grows(1500, false));
    }
}
