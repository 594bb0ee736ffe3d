//! The value of `--problem`: a number, a step's name, or a task file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use marbles_messages::{Lang, t};
use marbles_puzzle::{Problem, TaskFile, UnknownProblem};
use marbles_report::assignment::Assignment;
use marbles_report::errors::{io_cause, task_fault_message};
use marbles_report::text::one_line;

use crate::failure::Failure;

/// In any encoding, more than this is more text than a task file may have.
const MOST_BYTES: u64 = 4 * TaskFile::MAX_BYTES as u64;
const MOST_QUOTED: usize = 100;

#[derive(Clone)]
pub enum ProblemFlag {
    Named(Problem),
    File(PathBuf),
}

impl FromStr for ProblemFlag {
    type Err = UnknownProblem;

    fn from_str(text: &str) -> Result<Self, UnknownProblem> {
        match Path::new(text).extension() {
            Some(it) if it.eq_ignore_ascii_case("toml") => Ok(Self::File(text.into())),
            _ => text.parse().map(Self::Named),
        }
    }
}

/// What the flag stands for, if it was given.
pub fn given(flag: Option<&ProblemFlag>, lang: Lang) -> Result<Option<Assignment>, Failure> {
    let read = |flag: &ProblemFlag| match flag {
        ProblemFlag::Named(problem) => Ok((*problem).into()),
        ProblemFlag::File(path) => read_task(path, lang).map_err(Failure::BadInput),
    };
    flag.map(read).transpose()
}

/// The same, or else the usual problem.
pub fn or_default(flag: Option<&ProblemFlag>, lang: Lang) -> Result<Assignment, Failure> {
    Ok(given(flag, lang)?.unwrap_or_default())
}

fn read_task(path: &Path, lang: Lang) -> Result<Assignment, String> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    (File::open(path).and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes))).map_err(
        |error| {
            format!(
                "{name}: {}",
                t!(lang, "read-io", cause = io_cause(&error, lang))
            )
        },
    )?;
    let text = marbles_text::decode(&bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    match TaskFile::parse(&text) {
        Ok(file) => Ok(Assignment::of_file(name, file)),
        Err(error) => {
            let (number, cause) = (error.line, task_fault_message(&error.fault, lang));
            let line = text.lines().nth(number - 1).unwrap_or_default();
            let line = one_line(&String::from_iter(line.chars().take(MOST_QUOTED)));
            Err(format!("{name}:{number}: {cause}\n  {number} | {line}"))
        }
    }
}
