//! Judging a draft, as any program is judged.

use std::cell::LazyCell;
use std::time::Duration;

use marbles_program::{Error, Source};
use marbles_puzzle::{Answer, Board, Task};
use marbles_source::variants::last_words;
use marbles_trace::audit;
use marbles_trials::{
    Judging, Mode, Options, PendingBuild, RunCache, Trial, Verdict, find_failure, sanitize, suite,
};

use crate::facts::{Proof, Symptom};

/// How many new boards a proof has, if a board takes less than so many milliseconds on average.
const FRESH_BOARDS: [(u128, usize); 3] = [(4, 800), (40, 120), (u128::MAX, 30)];

/// Of an output, unless the answer has more.
const SHOWN_WORDS: usize = 8;

pub enum Judged {
    Passed(Proof),
    Failed(Box<Symptom>),
    Unfinished,
}

impl Judged {
    /// Runs the own boards and the suite, a sample under the sanitizers, and the audit.
    pub fn of(judging: Judging<'_>) -> Result<Self, Error> {
        let testing = find_failure::run(judging)?;
        let failure = match testing.failure {
            None if testing.verdict == Verdict::Accepted => audit(judging)?.failure,
            failure => failure,
        };
        Ok(match failure {
            Some(trial) => Self::Failed(Box::new(Symptom::of(&trial))),
            None if testing.verdict != Verdict::Accepted || judging.executor.is_interrupted() => {
                Self::Unfinished
            }
            None => Self::Passed(Proof {
                suite: testing.suite.len(),
                fresh: 0,
                sanitized: testing.boards_sanitized,
            }),
        })
    }

    /// The same, and then boards that no edit was chosen by.
    pub fn with_new_boards(judging: Judging<'_>, seed: u64) -> Result<Self, Error> {
        let proof = match Self::of(judging)? {
            Self::Passed(proof) => proof,
            judged => return Ok(judged),
        };
        let trials = judging.cache.trials(Mode::Plain);
        let mean =
            trials.iter().map(|it| it.cpu_time).sum::<Duration>() / trials.len().max(1) as u32;
        let count = FRESH_BOARDS
            .iter()
            .find(|it| mean.as_millis() < it.0)
            .map_or(0, |it| it.1);
        let boards = Vec::from_iter(suite::fresh(judging.task, judging.suite, seed).take(count));
        let testing = find_failure::among(judging, &boards)?;
        Ok(match testing.failure {
            Some(trial) => Self::Failed(Box::new(Symptom::of(&trial))),
            None if testing.boards_run < count => Self::Unfinished,
            _ => Self::Passed(Proof {
                fresh: count,
                ..proof
            }),
        })
    }
}

impl Symptom {
    /// A trial that is given as a failure, and passed, made an invalid access.
    pub(super) fn of(trial: &Trial) -> Self {
        Self {
            board: trial.board.clone(),
            expected: trial.expected.clone(),
            verdict: if trial.failed() {
                trial.verdict
            } else {
                Verdict::RuntimeError
            },
            printed: last_words(
                &trial.stdout,
                SHOWN_WORDS.max(trial.expected.split_whitespace().count()),
            ),
            wrong_line: trial
                .answer
                .task
                .asks_for_lines()
                .then(|| wrong_line(trial))
                .flatten(),
        }
    }

    /// A program that does not compile fails any board.
    pub(super) fn of_refusal(task: Task) -> Self {
        let board = marbles_mistakes::coverage::suite(task).swap_remove(0);
        Self {
            expected: Answer::of(task, &board).to_string(),
            board,
            verdict: Verdict::CompileError,
            printed: String::new(),
            wrong_line: None,
        }
    }
}

fn wrong_line(trial: &Trial) -> Option<(usize, String)> {
    let own = trial.stdout.lines().filter(|it| !it.trim().is_empty());
    let mut pairs = (1..).zip(own.zip(trial.expected.lines()));
    let (number, (printed, _)) =
        pairs.find(|(_, (own, right))| !own.split_whitespace().eq(right.split_whitespace()))?;
    Some((number, last_words(printed, SHOWN_WORDS)))
}

/// Builds a copy plainly, and does `work` with it under the same options and deadline. The `first`
/// boards are judged before the suite. The sanitized build starts at once only if it `may_pass`.
pub fn with_copy<T>(
    outer: Judging<'_>,
    copy: &Source,
    (first, may_pass): (&[Board], bool),
    work: impl FnOnce(Judging<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let start = || sanitize::start_build(outer.executor, Some(copy));
    let started = may_pass.then(start);
    let sanitized: PendingBuild = Box::new(|| started.unwrap_or_else(start)());
    work(Judging {
        options: &Options {
            own_boards: first.to_vec(),
            ..outer.options.clone()
        },
        source: Some(copy),
        program: &*outer.executor.build(copy)?,
        sanitized: &LazyCell::new(sanitized),
        cache: &RunCache::default(),
        ..outer
    })
}
