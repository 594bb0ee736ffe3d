//! What can be said of a program that failed no board before the budget ended.

use std::rc::Rc;
use std::time::Duration;

use marbles_puzzle::{Answer, Board};
use marbles_trials::reshape::area;
use marbles_trials::{Judging, Mode};

use crate::{Mistake, Trial};

/// Fewer runs than this say too little of the rest.
const FEWEST_RUNS: usize = 8;

/// A board is expected to take as long as this many of the most similar did.
const NEIGHBOURS: usize = 3;

/// How far a judging got, when the budget ended before the suite did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Unfinished {
    /// The modelled mistakes that, each on its own, would have failed a board by now.
    pub ruled_out: Vec<Mistake>,
    /// The others.
    pub not_ruled_out: Vec<Mistake>,
    /// About how long the other boards would take, if enough were run to tell.
    pub time_left: Option<Duration>,
    /// A budget that should do for the whole judging.
    pub budget_needed: Option<Duration>,
}

/// `spent` is the time that the runs so far took.
pub(super) fn describe(judging: Judging<'_>, suite: &[Board], spent: Duration) -> Unfinished {
    let trials = judging.cache.trials(Mode::Plain);
    let passed = Vec::from_iter(trials.iter().map(|trial| trial.board.clone()));
    let [ruled_out, not_ruled_out] = marbles_mistakes::coverage::ruled_out(judging.task, &passed);
    let boards = judging.options.own_boards.iter().chain(suite);
    let left = boards.filter(|board| judging.cache.recall(Mode::Plain, board).is_none());
    let time_left = (trials.len() >= FEWEST_RUNS).then(|| spent.mul_f64(share(&trials, left)));
    Unfinished {
        ruled_out,
        not_ruled_out,
        time_left,
        // Half as much again, in tens of seconds.
        budget_needed: time_left
            .map(|left| Duration::from_secs(((spent + left).as_secs() * 3 / 20 + 1) * 10)),
    }
}

/// The CPU time expected of these boards, as a multiple of that of the trials.
fn share<'a>(trials: &[Rc<Trial>], boards: impl Iterator<Item = &'a Board>) -> f64 {
    let task = trials[0].answer.task;
    let over = task.likely_limit() + 1;
    // A search's time goes by the tilts it must try, and far less by the board's size.
    let place =
        |tilts: Option<usize>, board: &Board| (tilts.unwrap_or(over).min(over), area(board));
    let known = trials.iter().map(|trial| {
        let cost = trial.cpu_time.max(Duration::from_millis(1)).as_secs_f64();
        (place(trial.answer.fewest_tilts(), &trial.board), cost)
    });
    let mut known: Vec<_> = known.collect();
    let total: f64 = known.iter().map(|(_, cost)| cost).sum();
    let expected = boards.map(|board| {
        let (tilts, cells) = place(Answer::of(task, board).fewest_tilts(), board);
        known.sort_by_key(|(other, _)| other.0.abs_diff(tilts) * 40 + other.1.abs_diff(cells));
        known[..NEIGHBOURS].iter().map(|it| it.1).sum::<f64>() / NEIGHBOURS as f64
    });
    expected.fold(0.0, |sum, cost| sum + cost) / total
}
