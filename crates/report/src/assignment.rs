//! The problem that a user has chosen, and what it is called.

use std::fmt;

use marbles_messages::{Lang, t};
use marbles_puzzle::{Problem, TaskFile};
use serde::Serialize;

use crate::text::one_line;

/// A problem and, for a variant, the file that it came from.
#[derive(Clone, Debug, Default)]
pub struct Assignment {
    pub problem: Problem,
    /// With its path, as the user gave it.
    pub file: Option<(String, TaskFile)>,
}

/// What `--problem` takes. In JSON the four are numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum ProblemName {
    Number(u32),
    Step(&'static str),
    File(String),
}

impl Assignment {
    pub fn of_file(path: String, file: TaskFile) -> Self {
        Self {
            problem: Problem::Variant(file.variant),
            file: Some((path, file)),
        }
    }

    pub fn task_file(&self) -> Option<&TaskFile> {
        self.file.as_ref().map(|it| &it.1)
    }

    pub fn name(&self) -> ProblemName {
        self.name_or(self.problem.into())
    }

    /// The file's path, if there is a file. A report does not know it.
    pub fn name_or(&self, judged_as: ProblemName) -> ProblemName {
        (self.file.as_ref()).map_or(judged_as, |it| ProblemName::File(it.0.clone()))
    }
}

impl From<Problem> for Assignment {
    fn from(problem: Problem) -> Self {
        let file = None;
        Self { problem, file }
    }
}

impl From<Problem> for ProblemName {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Step(step) => Self::Step(step.id()),
            Problem::Variant(_) => Self::File(problem.to_string()),
            _ => Self::Number(problem.number()),
        }
    }
}

impl ProblemName {
    /// As a part of a sentence: `problem 13460`, `step tilt` or `task two.toml`.
    pub fn label(&self, lang: Lang) -> String {
        let kind = match self {
            Self::Number(_) => "number",
            Self::Step(_) => "step",
            Self::File(_) => "file",
        };
        t!(lang, "problem-label", kind = kind, name = self.to_string())
    }
}

/// It is safe in one line of a terminal.
impl fmt::Display for ProblemName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Step(name) => name.fmt(out),
            Self::File(path) => one_line(path).fmt(out),
        }
    }
}
