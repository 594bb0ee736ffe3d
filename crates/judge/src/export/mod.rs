//! Writes the suite out for someone else's judge.
//!
//! ```no_run
//! use marbles_judge::export::{Format, export};
//! use marbles_puzzle::Problem;
//! use marbles_runner::Cancel;
//!
//! let written = export(Problem::Count, Format::Icpc, "escape".as_ref(), &Cancel::new())?;
//! println!("{} tests", written.tests);
//! # Ok::<(), marbles_judge::export::Error>(())
//! ```

mod folder;
mod package;
mod statement;
mod submissions;
mod template;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::Path;

use marbles_puzzle::{Answer, Board, Problem, TaskFile};
use marbles_runner::Cancel;

/// How the files are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `1.in`, `1.out` and so on, and for 15644 or a variant a checker that is called as testlib's are.
    Plain,
    /// An ICPC problem package, in the legacy version of that format.
    Icpc,
}

/// Which boards to export. The default is the fixed suite, which everybody has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tests {
    /// Replaces the fixed suite with other boards that are aimed at the same mistakes. Making
    /// them takes a few seconds, and one version always makes the same ones from a seed.
    pub seed: Option<u64>,
    /// Boards to add after the suite. One that is there already is not added again.
    pub own_boards: Vec<Board>,
    /// For a variant, the file whose title and story go into the statement.
    pub task_file: Option<TaskFile>,
}

/// What an export wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The boards, samples included.
    pub tests: usize,
    /// The files of every kind.
    pub files: usize,
    /// Whether a board needs more tilts than the limit, or there is no limit.
    pub tests_limit: bool,
}

/// Why an export wrote nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The folder already holds something.
    #[error("the folder is not empty: it holds {}", entry.display())]
    NotEmpty {
        /// The first of its entries by name, which may be a hidden one.
        entry: OsString,
    },
    /// The path, or a part of it, names something other than a folder.
    #[error("the path does not lead to a folder")]
    NotAFolder,
    /// One of [`Tests::own_boards`] is outside the problem's limits.
    #[error("board {} is not one that the problem allows", index + 1)]
    NotContest {
        /// Its place in the list, from 0.
        index: usize,
    },
    /// It was cancelled.
    #[error("cancelled")]
    Cancelled,
    /// The system refused a read or a write.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes a problem's tests into a folder that is empty or does not exist yet.
///
/// It writes everything or nothing, and the same bytes on every platform.
pub fn export(
    problem: Problem,
    format: Format,
    folder: &Path,
    cancel: &Cancel,
) -> Result<Written, Error> {
    export_tests(problem, format, &Tests::default(), folder, cancel)
}

/// As [`export`], with other boards.
pub fn export_tests(
    problem: Problem,
    format: Format,
    tests: &Tests,
    folder: &Path,
    cancel: &Cancel,
) -> Result<Written, Error> {
    let task = problem.task();
    if let Some(index) = tests.own_boards.iter().position(|it| !task.can_judge(it)) {
        return Err(Error::NotContest { index });
    }
    let mut suite = match tests.seed {
        Some(seed) => marbles_mistakes::coverage::seeded(task, seed),
        None => crate::suite::boards(problem),
    };
    let mut known: BTreeSet<_> = suite.iter().cloned().collect();
    let own = tests.own_boards.iter();
    suite.extend(own.filter(|&board| known.insert(board.clone())).cloned());
    let package = match format {
        Format::Plain => package::plain(problem, &suite),
        Format::Icpc => package::icpc(problem, tests.task_file.as_ref(), &suite),
    };
    folder::write(folder, &package.files, cancel)?;
    Ok(Written {
        tests: package.tests,
        files: package.files.len(),
        tests_limit: task.limit.is_none()
            || suite
                .iter()
                .any(|it| Answer::of(task, it).fewest_tilts() > task.limit),
    })
}
