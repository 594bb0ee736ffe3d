//! What is wrong with one run.

use marbles_program::Outcome;
use marbles_puzzle::Question;
use marbles_trials::answer_place::{AnswerPlace, Stream};
use marbles_trials::{SourceNote, Trial};

use super::bad_path::{BadPath, bad_path};
use crate::Mistake;

/// A run that shows a fault.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The run of the plain build.
    pub trial: Trial,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with one run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fault {
    /// It crashed or passed a limit. [`Trial::outcome`] says which.
    Ended,
    /// The final answer is wrong or missing.
    WrongAnswer,
    /// The answer is right, and more was printed.
    ExtraOutput,
    /// The count is right, and the path is not a shortest win.
    BadPath(BadPath),
    /// The path is a shortest win, and not the first in alphabetical order that the task asks for.
    LaterPath,
    /// The sanitizer saw memory used outside an array, whatever the answer was.
    InvalidAccess(SourceNote),
    /// Another run on the same board, this one, came out differently.
    Unstable(Box<Trial>),
    /// Something around the search is wrong.
    Slip(Slip),
    /// The level of hints keeps it back.
    Withheld,
}

impl Fault {
    /// What is most wrong with a trial that failed.
    pub fn of(trial: &Trial, place: AnswerPlace) -> Self {
        (Self::all_of(trial, place).into_iter().next()).unwrap_or(Self::ExtraOutput)
    }

    /// All that is wrong with a trial that failed: its answer or else what is around it.
    pub(crate) fn all_of(trial: &Trial, place: AnswerPlace) -> Vec<Self> {
        if !trial.answered_rightly(place) {
            return vec![match trial.outcome {
                Outcome::Success => Self::WrongAnswer,
                _ => Self::Ended,
            }];
        }
        let parts = trial.parts(place);
        let misplaced = match place.stream {
            Stream::Stdout => None,
            Stream::Stderr => Some(Slip::AnswerOnStderr),
            Stream::File => {
                (trial.written_file.as_ref()).map(|it| Slip::AnswerInFile(it.name.clone()))
            }
        };
        let slips = (trial.exit_code().map(Slip::ExitCode).into_iter())
            .chain(misplaced)
            .chain(parts.is_joined().then_some(Slip::TextJoined));
        let mut faults: Vec<_> = slips.map(Self::Slip).collect();
        if !parts.is_joined()
            && !trial
                .answer
                .is_met_by(&trial.board, trial.text(place.stream))
        {
            let bad_path = trial.answer.path_length().and_then(|length| {
                let word = parts.path.split_ascii_whitespace().next();
                let word = word.filter(|word| word.len() == length);
                bad_path(
                    trial.answer.task,
                    &trial.board,
                    length,
                    word.unwrap_or(parts.path),
                )
            });
            let is_later = trial.answer.task.question == Question::FirstPath
                && (trial.answer.win()).is_some_and(|it| !parts.path.starts_with(&it.to_string()));
            let prints = (place.stream != Stream::Stderr).then_some(Self::ExtraOutput);
            let later = is_later.then_some(Self::LaterPath);
            faults.extend(bad_path.map(Self::BadPath).or(later).or(prints));
        }
        faults
    }

    /// The mistake that this fault is by itself, if it is one.
    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::ExtraOutput => Some(Mistake::DebugOutput),
            Self::BadPath(_) => Some(Mistake::BadPath),
            Self::LaterPath => Some(Mistake::PathNotFirst),
            Self::InvalidAccess(_) => Some(Mistake::OutOfBounds),
            Self::Slip(slip) => Some(slip.mistake()),
            Self::Ended | Self::WrongAnswer | Self::Unstable(_) | Self::Withheld => None,
        }
    }

    /// The id of [`Self::mistake`].
    pub fn mistake_id(&self) -> Option<&'static str> {
        self.mistake().map(Mistake::id)
    }
}

/// A mistake in how a program reads, prints or ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// It printed nothing on any of this many boards.
    NoOutput(usize),
    /// It printed no number as an answer on any of this many boards.
    NoAnswer(usize),
    /// The right answer went to standard error.
    AnswerOnStderr,
    /// The right answer went to the file of this name.
    AnswerInFile(String),
    /// A prompt, a label or a colour code touches the right answer.
    TextJoined,
    /// It printed the right answer, and ended with this exit code.
    ExitCode(i32),
    /// It answers only when a count of cases stands before the board.
    ExpectsCaseCount,
    /// It printed the same on this many boards, and with no input at all.
    InputNotRead(usize),
    /// It has a tilt and no search.
    NoSearch,
    /// It crashed on every board.
    CrashesAlways {
        /// How many were tried.
        boards: usize,
        /// The line's number, from 1, and its text, if this run's crash named one.
        line: Option<(u32, String)>,
    },
}

impl Slip {
    /// Its mistake's id.
    pub fn id(&self) -> &'static str {
        self.mistake().id()
    }

    fn mistake(&self) -> Mistake {
        match self {
            Self::NoOutput(_) => Mistake::NoOutput,
            Self::NoAnswer(_) => Mistake::NoAnswer,
            Self::NoSearch => Mistake::NoSearch,
            Self::AnswerOnStderr => Mistake::AnswerOnStderr,
            Self::AnswerInFile(_) => Mistake::AnswerInFile,
            Self::TextJoined => Mistake::TextJoinedToAnswer,
            Self::ExitCode(_) => Mistake::ExitCode,
            Self::ExpectsCaseCount => Mistake::ExpectsCaseCount,
            Self::InputNotRead(_) => Mistake::InputNotRead,
            Self::CrashesAlways { .. } => Mistake::CrashesAlways,
        }
    }
}
