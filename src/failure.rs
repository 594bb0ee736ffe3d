//! How a command ends.

use std::io;
use std::process::ExitCode;

use marbles_messages::{Lang, t};
use marbles_report::errors::io_cause;

use crate::stderr;

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    ProgramFailed = 1,
    BadInput = 2,
    NoAnswer = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command stopped early. Messages are already in the user's language.
#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    NoAnswer(String),
    /// Standard output could not be written.
    Output(io::Error),
    /// All that there is to say has been printed.
    Reported(Status),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self, lang: Lang) -> Status {
        let (status, message) = match self {
            Self::BadInput(message) => (Status::BadInput, message),
            Self::NoAnswer(message) => (Status::NoAnswer, message),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Done;
            }
            Self::Output(error) => (
                Status::NoAnswer,
                t!(lang, "output-failed", cause = io_cause(&error, lang)),
            ),
            Self::Reported(status) => return status,
        };
        stderr::error(lang, &message);
        status
    }
}
