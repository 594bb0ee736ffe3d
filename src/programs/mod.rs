//! Which programs the command line names, which problem each one solves, and on which boards.

mod folder;
mod listing;
mod problem;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use marbles_judge::Options;
use marbles_messages::{Lang, t};
use marbles_puzzle::{Board, Problem, Shape};
use marbles_report::assignment::Assignment;
use marbles_runner::Language;

use crate::failure::Failure;
use crate::input;
pub use listing::Listing;
pub use marbles_report::choice::ChosenBy;

/// One program to judge.
pub struct ListedProgram {
    /// What the report calls it.
    pub name: String,
    pub origin: Origin,
    /// Its problem, unless its answers show it to be one of `other_problems`.
    pub assignment: Assignment,
    other_problems: Vec<Problem>,
    pub chosen_by: ChosenBy,
}

pub enum Origin {
    /// Named on the command line.
    File(PathBuf),
    /// Found in a folder.
    Found(PathBuf),
    Command(Vec<OsString>),
}

impl ListedProgram {
    /// `given` is the value of `--problem`.
    fn new(origin: Origin, given: Option<&Assignment>) -> Self {
        let name = match &origin {
            Origin::File(path) | Origin::Found(path) => path.display().to_string(),
            Origin::Command(argv) => argv.join(" ".as_ref()).display().to_string(),
        };
        let choice = problem::choose(&origin, given.map(|it| it.problem));
        Self {
            name,
            origin,
            assignment: given.cloned().unwrap_or(choice.problem.into()),
            other_problems: choice.others,
            chosen_by: choice.by,
        }
    }

    pub fn file(path: &Path, given: Option<&Assignment>) -> Self {
        Self::new(Origin::File(path.to_owned()), given)
    }

    /// The same options, for this program's problem.
    pub fn options(&self, options: &Options) -> Options {
        let mut options = options.clone();
        options.problem = self.assignment.problem;
        options.other_problems.clone_from(&self.other_problems);
        options
    }
}

/// Reads the value of `--language`.
pub fn language(id: &str) -> Result<Language, &'static str> {
    Language::from_id(&id.to_ascii_lowercase()).ok_or("unknown language")
}

/// The boards of `--boards`, which the programs must be able to take.
pub fn own_boards(path: &Path, problems: &[Problem], lang: Lang) -> Result<Vec<Board>, Failure> {
    let boards = input::Boards::read(Some(path), lang)?.checked_for(problems);
    let task = problems.first().copied().unwrap_or_default().task();
    let Some(index) = boards.iter().position(|board| !task.can_judge(board)) else {
        return Ok(boards);
    };
    let (shape, range) = (task.shape, |[least, most]: [usize; 2]| {
        format!("{least}-{most}")
    });
    let id = match shape {
        _ if shape.admits(&boards[index]) => "judge-too-many-positions",
        Shape::CONTEST => "judge-not-contest",
        _ => "judge-not-of-task",
    };
    Err(Failure::BadInput(t!(
        lang,
        id,
        file = path.display().to_string(),
        number = index + 1,
        rows = range(shape.rows),
        columns = range(shape.columns),
        reds = shape.reds,
        blues = shape.blues,
    )))
}

/// In a folder of mixed languages, `--language pypy` is for the Python files alone.
pub fn language_in_folder(path: &Path, chosen: Option<Language>) -> Option<Language> {
    chosen.filter(|&chosen| {
        matches!(
            (Language::from_path(path), chosen),
            (Some(Language::Python), Language::PyPy) | (Some(Language::C), Language::Cpp)
        )
    })
}
