//! `marbles judge`.

mod diagnosis;
mod entries;
mod progress;
mod report;
mod table;
mod wording;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use marbles_judge::{Options, Report, Submission, Verdict, judge};
use marbles_puzzle::{Board, Problem};
use marbles_runner::{Cancel, Error, Language, Runner, Source};

use crate::failure::{Failure, Status};
use crate::i18n::{Lang, t};
use crate::{input, terminal};
use entries::{Entry, Origin};
use progress::Progress;
pub use progress::stage_text;
use table::Table;
pub use wording::{error_message, worded};

/// More runs at once than this would only starve each other into time-outs.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "P")]
    problem: Option<Problem>,
    #[arg(long, value_name = "NAME", value_parser = language)]
    language: Option<Language>,
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    #[arg(long)]
    thorough: bool,
    #[arg(long, value_name = "SECONDS", value_parser = crate::limits::seconds, allow_negative_numbers = true)]
    budget: Option<Duration>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "ARGV", num_args = 1.., allow_hyphen_values = true, conflicts_with_all = ["sources", "language"])]
    command: Vec<OsString>,
}

fn language(id: &str) -> Result<Language, &'static str> {
    Language::from_id(&id.to_ascii_lowercase()).ok_or("unknown language")
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let entries = entries::list(&args, lang)?;
    let options = options(&args, lang)?;
    let cancel = Cancel::new();
    let on_signal = cancel.clone();
    // The handler only asks: the runs must be killed, and the scratch folder removed, before the end.
    ctrlc::set_handler(move || on_signal.cancel())
        .map_err(|error| Failure::NoAnswer(error.to_string()))?;
    let runner = Runner::new().map_err(|error| failure(&error, lang))?;
    let bench = Bench {
        runner,
        options,
        cancel,
        language: args.language,
        lang,
    };

    match &entries[..] {
        [entry] if !args.sources.iter().any(|path| path.is_dir()) => bench.one(entry, args.json),
        _ => bench.several(&entries, args.json),
    }
}

fn options(args: &Args, lang: Lang) -> Result<Options, Failure> {
    let mut options = Options::default();
    options.thorough = args.thorough;
    options.budget = args.budget.unwrap_or(options.budget);
    options.seed = args.seed.unwrap_or(options.seed);
    options.jobs = args.threads.unwrap_or(options.jobs).min(MOST_THREADS);
    if let Some(path) = &args.boards {
        options.own_boards = own_boards(path, lang)?;
    }
    Ok(options)
}

fn own_boards(path: &Path, lang: Lang) -> Result<Vec<Board>, Failure> {
    let boards = input::boards(Some(path), lang)?;
    let Some(index) = boards.iter().position(|board| !board.is_contest()) else {
        return Ok(boards);
    };
    let file = path.display().to_string();
    Err(Failure::BadInput(t!(
        lang,
        "judge-not-contest",
        file = file,
        number = index + 1
    )))
}

/// What every program of one command is judged with.
struct Bench {
    runner: Runner,
    options: Options,
    cancel: Cancel,
    language: Option<Language>,
    lang: Lang,
}

impl Bench {
    fn one(&self, entry: &Entry, json: bool) -> Result<Status, Failure> {
        let progress = Progress::new(String::new(), true, self.lang);
        let report = self
            .judge(entry, progress)
            .map_err(|error| failure(&error, self.lang))?;
        if json {
            print_json(&worded(&entry.name, &report, self.lang))?;
        } else {
            write!(
                anstream::stdout(),
                "{}",
                report::render(entry, &report, self.lang)
            )?;
        }
        Ok(status(report.verdict))
    }

    /// A file that cannot be judged gets its row, and the rest go on.
    fn several(&self, entries: &[Entry], json: bool) -> Result<Status, Failure> {
        let lang = self.lang;
        let mut table = (!json).then(|| Table::start(entries, lang)).transpose()?;
        let mut worst = Status::Done;
        for (index, entry) in entries.iter().enumerate() {
            let label = format!("[{}/{}] {}  ", index + 1, entries.len(), entry.name);
            let result = self.judge(entry, Progress::new(label, false, lang));
            match (&mut table, &result) {
                (_, Err(error @ Error::Cancelled)) => return Err(failure(error, lang)),
                (Some(table), _) => table.add(entry, &result)?,
                (None, Ok(report)) => print_json(&worded(&entry.name, report, lang))?,
                (None, Err(error)) => {
                    let message = error_message(error, lang);
                    terminal::error(lang, &message);
                    print_json(&wording::Unjudged {
                        source: &entry.name,
                        error: message,
                    })?;
                }
            }
            worst = worst.max(match result {
                Ok(report) => status(report.verdict),
                Err(error) if is_bad_input(&error) => Status::BadInput,
                Err(_) => Status::NoAnswer,
            });
        }
        table.map(Table::finish).transpose()?;
        Ok(worst)
    }

    fn judge(&self, entry: &Entry, progress: Progress) -> Result<Report, Error> {
        let mut options = self.options.clone();
        options.problem = entry.problem;
        let judge = |submission: Submission<'_>| {
            judge(&self.runner, submission, &options, &self.cancel, &|event| {
                progress.show(event)
            })
        };
        match &entry.origin {
            Origin::File(path) => judge(Submission::Source(&Source::read(path, self.language)?)),
            Origin::Found(path) => {
                let language = entries::language_in_folder(path, self.language);
                judge(Submission::Source(&Source::read(path, language)?))
            }
            Origin::Command(argv) => judge(Submission::Command(argv)),
        }
    }
}

fn print_json(object: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(object)?)
}

fn status(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Accepted => Status::Done,
        Verdict::Incomplete => Status::NoAnswer,
        _ => Status::ProgramFailed,
    }
}

fn is_bad_input(error: &Error) -> bool {
    !matches!(
        error,
        Error::Cancelled | Error::MissingToolchain(_) | Error::Start { .. } | Error::Io(_)
    )
}

fn failure(error: &Error, lang: Lang) -> Failure {
    match is_bad_input(error) {
        true => Failure::BadInput(error_message(error, lang)),
        false => Failure::NoAnswer(error_message(error, lang)),
    }
}
