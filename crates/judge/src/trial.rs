//! One run of a program on one board.

use std::time::Duration;

use marbles_puzzle::{Board, Problem};
use marbles_runner::{Outcome, Output, Run};

use crate::oracle::Reply;
use crate::reading::Reading;
use crate::{Fault, Verdict, check};

/// How much of each end of a stream is kept, as hundreds of trials are held at once.
const KEPT_BYTES: usize = 2048;

/// One run of a program on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The input.
    pub board: Board,
    /// What a right program prints. For 15644 the path is one of the shortest.
    pub expected: String,
    /// The verdict on this run alone.
    pub verdict: Verdict,
    /// How the process ended.
    pub outcome: Outcome,
    /// Its standard output. The middle of a long one is replaced by a line `…`.
    pub stdout: String,
    /// Its standard error, shortened likewise.
    pub stderr: String,
    /// User and system time.
    pub cpu_time: Duration,
    /// Peak resident memory, if the run was long enough to measure.
    pub memory_bytes: Option<u64>,
    /// The length of the board's shortest win, with no limit.
    pub(crate) tilts: Option<usize>,
    problem: Problem,
}

impl Trial {
    pub(crate) fn new(problem: Problem, board: &Board, run: &Run) -> Self {
        let win = check::shortest_win(board);
        let expected = check::expected_output(problem, win.as_ref());
        let is_right = check::is_right(board, &expected, &run.stdout.text());
        Self {
            board: board.clone(),
            expected,
            verdict: Verdict::of_run(run.outcome, is_right),
            outcome: run.outcome,
            stdout: both_ends(&run.stdout),
            stderr: both_ends(&run.stderr),
            cpu_time: run.cpu_time,
            memory_bytes: run.memory_bytes,
            tilts: win.map(|path| path.len()),
            problem,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub(crate) fn reply(&self, reading: Reading) -> Reply {
        match self.verdict {
            Verdict::RuntimeError => Reply::Crashed,
            verdict if verdict.is_overrun() => Reply::Exceeded,
            _ => {
                let parts = reading.parts(&self.stdout, self.problem == Problem::Path);
                Reply::Answer(parts.answer.to_owned())
            }
        }
    }

    /// Whether the final answer is right, whatever path or prints came with it.
    pub(crate) fn answered_rightly(&self, reading: Reading) -> bool {
        let expected = self.expected.lines().next();
        matches!(self.reply(reading), Reply::Answer(answer) if Some(&*answer) == expected)
    }

    /// What is wrong with a trial that failed.
    pub(crate) fn fault(&self, reading: Reading) -> Fault {
        if self.outcome != Outcome::Success {
            return Fault::Ended;
        }
        if !self.answered_rightly(reading) {
            return Fault::WrongAnswer;
        }
        let Some((_, path)) = self.expected.split_once('\n') else {
            return Fault::ExtraOutput;
        };
        let line = reading.parts(&self.stdout, true).path;
        let word = line
            .split_ascii_whitespace()
            .next()
            .filter(|word| word.len() == path.len());
        check::bad_path(&self.board, path.len(), word.unwrap_or(line))
            .map_or(Fault::ExtraOutput, Fault::BadPath)
    }

    /// Whether this run would have passed had it been judged as another problem.
    pub(crate) fn passes_as(&self, problem: Problem) -> bool {
        let expected = check::expected_output(problem, check::shortest_win(&self.board).as_ref());
        self.outcome == Outcome::Success && check::is_right(&self.board, &expected, &self.stdout)
    }
}

fn both_ends(output: &Output) -> String {
    let text = output.text();
    if text.len() <= 2 * KEPT_BYTES {
        return text;
    }
    let boundary = |near: usize| {
        (near..)
            .find(|&at| text.is_char_boundary(at))
            .unwrap_or(near)
    };
    format!(
        "{}\n…\n{}",
        &text[..boundary(KEPT_BYTES)],
        &text[boundary(text.len() - KEPT_BYTES)..]
    )
}
