//! Which problem a program is for, where its name leaves a choice.

use std::collections::BTreeSet;
use std::rc::Rc;

use marbles_program::Error;
use marbles_puzzle::{Answer, Board, Problem, Task, fewest_tilts};

use crate::{Judging, Mode, Trial, find_answer_place, suite};

/// Several answers past the limit tell a limit that is one too high from none at all.
const MOST_TILTS: usize = Task::CONTEST_LIMIT + 5;

/// It goes by most of the answers, so a program with a mistake is still held to its own problem.
pub fn choose(judging: Judging<'_>) -> Result<Problem, Error> {
    let (first, others) = (judging.options.problem, &judging.options.other_problems);
    if others.is_empty() {
        return Ok(first);
    }
    let trials = judging.run_warm(Mode::Plain, &boards(), |it| it.verdict.is_overrun())?;
    // Of equals, the last is the greatest.
    let problems = others.iter().rev().chain([&first]).copied();
    Ok(problems.max_by_key(|&it| fit(&trials, it)).unwrap_or(first))
}

/// The smallest board of each answer, the shortest wins first, as those are the quickest to run.
fn boards() -> Vec<Board> {
    let (mut boards, mut seen) = (suite::boards(Problem::Unlimited), BTreeSet::new());
    boards.retain(|board| {
        let tilts = fewest_tilts(board);
        tilts <= Some(MOST_TILTS) && seen.insert(tilts)
    });
    boards.sort_by_cached_key(|board| fewest_tilts(board).unwrap_or(usize::MAX));
    boards
}

/// How many of the numbers that it printed are the problem's, and whether it prints a path if and
/// only if the problem asks for one.
fn fit(trials: &[Trial], problem: Problem) -> (usize, bool) {
    let trials = trials.iter().map(|trial| Trial {
        answer: Answer::of(problem.task(), &trial.board),
        ..trial.clone()
    });
    let trials: Vec<_> = trials.map(Rc::new).collect();
    let place = find_answer_place(&trials);
    let right = trials.iter().filter(|it| it.answered_rightly(place));
    let is_path = |word: &str| word.chars().all(|it| "LRUD".contains(it));
    let paths = trials
        .iter()
        .filter_map(|it| it.stdout.split_whitespace().last());
    let prints_paths = 3 * paths.filter(|it| is_path(it)).count() > trials.len();
    (
        right.count(),
        prints_paths == problem.task().asks_for_path(),
    )
}
