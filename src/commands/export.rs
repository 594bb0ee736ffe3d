//! `marbles export`: the suite, for someone else's judge.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use marbles_judge::export::{self, Error, Tests};
use marbles_messages::{Lang, t};
use marbles_puzzle::Question;
use marbles_report::assignment::ProblemName;
use marbles_report::errors::io_cause;
use marbles_report::text::printable;
use marbles_runner::Cancel;
use serde::Serialize;

use crate::failure::{Failure, Status};
use crate::problem_flag::{self, ProblemFlag};
use crate::programs::own_boards;
use crate::stderr;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
    #[arg(long, value_name = "plain|icpc", default_value = "plain")]
    format: Format,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Plain,
    Icpc,
}

#[derive(Serialize)]
struct Summary<'a> {
    folder: &'a str,
    problem: ProblemName,
    format: Format,
    tests: usize,
    files: usize,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let assignment = problem_flag::or_default(args.problem.as_ref(), lang)?;
    let mut tests = Tests::default();
    tests.task_file = assignment.task_file().cloned();
    tests.seed = args.seed;
    if let Some(file) = &args.boards {
        tests.own_boards = own_boards(file, &[assignment.problem], lang)?;
    }
    crate::threads::start_pool();
    let cancel = Cancel::new();
    let on_interrupt = cancel.clone();
    // Without the handler an interrupt may leave a hidden folder, but still no half package.
    let _ = crate::interrupt::on_request(move || on_interrupt.cancel());

    let format = match args.format {
        Format::Plain => export::Format::Plain,
        Format::Icpc => export::Format::Icpc,
    };
    let folder = &*args.folder.to_string_lossy();
    let written = export::export_tests(assignment.problem, format, &tests, &args.folder, &cancel)
        .map_err(|error| failure(error, folder, lang))?;

    let (problem, tests) = (assignment.name(), written.tests);
    let line = if args.json {
        let summary = Summary {
            folder,
            problem,
            format: args.format,
            tests,
            files: written.files,
        };
        serde_json::to_string(&summary).map_err(io::Error::from)?
    } else {
        let done = t!(
            lang,
            "export-done",
            tests = tests,
            problem = problem.label(lang),
            folder = folder
        );
        printable(&done)
    };
    writeln!(io::stdout(), "{line}")?;

    let task = assignment.problem.task();
    if !written.tests_limit {
        stderr::warning(
            lang,
            &t!(lang, "export-limit-untested", limit = task.likely_limit()),
        );
    }
    match args.format {
        Format::Plain if task.question == Question::ShortestPath => {
            stderr::notice(lang, &t!(lang, "export-needs-checker"));
        }
        Format::Icpc if !has_icpc_name(&args.folder) => {
            stderr::warning(lang, &t!(lang, "export-short-name"));
        }
        Format::Icpc if !args.json => stderr::notice(lang, &t!(lang, "export-zip")),
        _ => {}
    }
    Ok(Status::Done)
}

/// The format takes the folder's name for the problem's id, and allows only `[a-z0-9]+`.
fn has_icpc_name(folder: &Path) -> bool {
    let resolved = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    resolved.file_name().is_some_and(|name| {
        let allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        name.as_encoded_bytes().iter().all(allowed)
    })
}

fn failure(error: Error, folder: &str, lang: Lang) -> Failure {
    let failed = |cause: String| t!(lang, "export-failed", folder = folder, cause = cause);
    match error {
        Error::NotEmpty { entry } => {
            let entry = entry.to_string_lossy();
            Failure::BadInput(t!(lang, "export-not-empty", folder = folder, entry = entry))
        }
        Error::NotAFolder => Failure::BadInput(failed(t!(lang, "export-not-a-folder"))),
        Error::Cancelled => Failure::NoAnswer(failed(t!(lang, "export-interrupted"))),
        Error::Io(error) => {
            let message = failed(io_cause(&error, lang));
            match error.kind() {
                io::ErrorKind::NotFound
                | io::ErrorKind::PermissionDenied
                | io::ErrorKind::InvalidFilename
                | io::ErrorKind::ReadOnlyFilesystem => Failure::BadInput(message),
                _ => Failure::NoAnswer(message),
            }
        }
        other => Failure::NoAnswer(failed(other.to_string())),
    }
}
