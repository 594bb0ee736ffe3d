//! One run of a program on one board.

use std::time::Duration;

use marbles_program::{Exit, Finding, Outcome, WrittenFile};
use marbles_puzzle::{Answer, Board, Task};

use crate::answer_place::{AnswerPlace, Parts, Stream, is_number};
use crate::shrink::{Simplicity, simplicity};
use crate::{Observed, Verdict};

/// How much of each end of a stream is kept, as hundreds of trials are held at once.
const KEPT_BYTES: usize = 2048;

/// One run of a program on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The input.
    pub board: Board,
    /// What a right program prints. A path is one of the shortest.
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
    /// A file that it wrote in place of printing a number, shortened likewise.
    pub written_file: Option<WrittenFile>,
    pub has_read_stdin: bool,
    pub answer: Answer,
    /// What the sanitizers found, in a run under them.
    pub findings: Vec<Finding>,
    /// Whether a worker made the run, so that it proves no failure, time or memory.
    pub is_warm: bool,
}

/// What a program did on one board, with all that does not bear on its logic left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Its final answer, without debug prints or a path. It is empty if nothing was printed.
    Answer(String),
    /// It ended with an error.
    Crashed,
    /// It passed the limit on time, memory or output.
    Exceeded,
}

impl Trial {
    pub fn new(task: Task, board: &Board, observed: Observed) -> Self {
        let Observed {
            run,
            findings,
            is_warm,
        } = observed;
        let answer = Answer::of(task, board);
        let is_right = answer.is_met_by(board, &run.stdout.text());
        Self {
            board: board.clone(),
            expected: answer.to_string(),
            verdict: Verdict::of_run(run.outcome, is_right),
            outcome: run.outcome,
            stdout: both_ends(run.stdout.text()),
            stderr: both_ends(run.stderr.text()),
            cpu_time: run.cpu_time,
            memory_bytes: run.memory_bytes,
            written_file: run.written_file.map(|file| WrittenFile {
                text: both_ends(file.text),
                ..file
            }),
            has_read_stdin: run.has_read_stdin,
            answer,
            findings,
            is_warm,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether it died, as opposed to ending quietly with an exit code of its own choice.
    pub fn has_crashed(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(_))
            && (self.exit_code().is_none() || !self.stderr.trim().is_empty())
    }

    /// The exit code, if it is neither 0 nor Windows's word for a crash.
    pub fn exit_code(&self) -> Option<i32> {
        match self.outcome {
            Outcome::Failed(exit @ Exit::Code(code)) if exit.name().is_none() => Some(code),
            _ => None,
        }
    }

    /// Whether its task asks for a path after the count.
    pub fn has_path(&self) -> bool {
        self.answer.task.asks_for_path()
    }

    pub fn text(&self, stream: Stream) -> &str {
        match stream {
            Stream::Stdout => &self.stdout,
            Stream::Stderr => &self.stderr,
            Stream::File => self.written_file.as_ref().map_or("", |file| &file.text),
        }
    }

    pub fn parts(&self, place: AnswerPlace) -> Parts<'_> {
        let output = self.text(place.stream);
        match self.answer.task.asks_for_lines() {
            true => Parts::of_lines(output, &self.expected),
            false => place.spot.parts(output, self.has_path()),
        }
    }

    pub fn reply(&self, place: AnswerPlace) -> Reply {
        let answer = self.parts(place).answer;
        let is_answer = is_number(answer) || self.answer.is_given_by(answer);
        let is_excused = place.ignores_exit_code && self.exit_code().is_some() && is_answer;
        match self.verdict {
            Verdict::RuntimeError if !is_excused => Reply::Crashed,
            verdict if verdict.is_overrun() => Reply::Exceeded,
            _ => Reply::Answer(answer.to_owned()),
        }
    }

    /// Whether the final answer is right, whatever path or prints came with it.
    pub fn answered_rightly(&self, place: AnswerPlace) -> bool {
        matches!(self.reply(place), Reply::Answer(text) if self.answer.is_given_by(&text))
    }

    /// The lower, the easier its board is to follow by hand.
    pub fn simplicity(&self) -> Simplicity {
        simplicity(&self.board, self.answer.fewest_tilts())
    }

    /// Whether this run would have passed had it been judged for another task.
    pub fn passes_as(&self, task: Task) -> bool {
        self.outcome == Outcome::Success
            && Answer::of(task, &self.board).is_met_by(&self.board, &self.stdout)
    }
}

fn both_ends(text: String) -> String {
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
