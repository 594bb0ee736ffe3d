//! `marbles fix`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use marbles_judge::Options;
use marbles_mend::{Mended, Mending, default_budget, mend_on};
use marbles_messages::{Lang, t};
use marbles_report::mending::{MendingView, activity_text};
use marbles_report::view::taken;
use marbles_runner::{Cancel, Language, Runner, Source};
use marbles_trials::Processes;

use crate::failure::{Failure, Status};
use crate::judging::{failure, unprinted};
use crate::mended_file::{DiffOf, MendedFile, is_outside};
use crate::output_file::{NO_MARK, OutputFile};
use crate::problem_flag::{self, ProblemFlag};
use crate::programs::{self, ChosenBy, ListedProgram};
use crate::stderr;
use crate::terminal::mending;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE")]
    source: PathBuf,
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
    #[arg(long, value_name = "NAME", value_parser = programs::language)]
    language: Option<Language>,
    #[arg(long, value_name = "SECONDS", value_parser = crate::limits::seconds, allow_negative_numbers = true)]
    budget: Option<Duration>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let path = &args.source;
    let given = problem_flag::given(args.problem.as_ref(), lang)?;
    let cancel = Cancel::new();
    let on_signal = cancel.clone();
    crate::interrupt::on_request(move || on_signal.cancel())
        .map_err(|error| Failure::NoAnswer(error.to_string()))?;
    crate::threads::start_pool();
    let runner = Runner::new().map_err(|error| failure(&error, lang))?;
    let source =
        (runner.open(path, args.language, &cancel)).map_err(|error| failure(&error, lang))?;
    let neighbours = source.neighbours().map(|name| path.with_file_name(name));
    if let Some(output) = &args.output
        && (neighbours.chain([path.clone()]))
            .any(|it| same_file::is_same_file(output, it).unwrap_or(false))
    {
        return Err(Failure::BadInput(t!(lang, "fix-output-is-source")));
    }
    let output = args
        .output
        .map(|it| OutputFile::claim(it, NO_MARK, args.force, lang));
    let output = output.transpose()?;
    let program = ListedProgram::file(path, given.as_ref());
    let mut options = program.options(&Options::default());
    options.budget = args
        .budget
        .unwrap_or(default_budget(&source, options.budget));
    options.seed = args.seed.unwrap_or(options.seed);
    options.jobs =
        NonZeroUsize::new(crate::threads::affordable(options.jobs.get())).unwrap_or(options.jobs);

    if let Some(note) = taken(source.layout(), Some(source.language()), lang) {
        stderr::notice(lang, &note.message);
    }
    let executor = Processes::new(&runner, options.jobs, &cancel);
    let found = mend(&executor, &source, &options, lang)?;
    let mended = MendedFile::new(path, &source, &found.changes);
    let diff = marbles_text::decode(&mended.diff).into_owned();
    let mut view = MendingView::new(&program.name, &found, diff, lang);
    view.problem = program.assignment.name_or(view.problem);
    let status = match found.outcome {
        Mended::Right | Mended::Proved(_) => Status::Done,
        Mended::Unjudged(_) => Status::NoAnswer,
        _ => Status::ProgramFailed,
    };
    let printed = print(&view, program.chosen_by, &mended, args.json, lang);
    let name = source.language().file_name();
    match (output, mended.diff_of) {
        (Some(output), _) => {
            let file = output.path().display().to_string();
            match mended.bytes_for(output.path()) {
                _ if status != Status::Done => {
                    stderr::notice(lang, &t!(lang, "fix-not-saved", file = file))
                }
                Some(bytes) => {
                    output.write(bytes).map_err(Failure::NoAnswer)?;
                    stderr::notice(lang, &t!(lang, "fix-saved", file = file));
                }
                None => {
                    let message = t!(lang, "files-output-is-document", file = file, name = name);
                    return Err(Failure::NoAnswer(message));
                }
            }
        }
        _ if mended.diff.is_empty() => {}
        (None, DiffOf::Bytes) if is_outside(path) => {
            stderr::notice(lang, &t!(lang, "fix-diff-outside", file = &program.name))
        }
        (None, DiffOf::Bytes) => {}
        (None, DiffOf::Text) => stderr::notice(lang, &t!(lang, "fix-diff-of-text")),
        (None, DiffOf::Code) => stderr::notice(lang, &t!(lang, "files-diff-of-copy", name = name)),
    }
    printed.map_err(|error| unprinted(error, status))?;
    Ok(status)
}

fn mend(
    executor: &Processes<'_>,
    source: &Source,
    options: &Options,
    lang: Lang,
) -> Result<Mending, Failure> {
    let bar = mending::progress(options.budget);
    mend_on(executor, source, options, &|activity| {
        bar.set_message(activity_text(activity, lang))
    })
    .map_err(|error| failure(&error, lang))
}

fn print(
    view: &MendingView,
    chosen_by: ChosenBy,
    mended: &MendedFile,
    json: bool,
    lang: Lang,
) -> io::Result<()> {
    if json {
        return writeln!(io::stdout(), "{}", serde_json::to_string(view)?);
    }
    write!(
        anstream::stdout(),
        "{}",
        mending::render(view, chosen_by, lang)
    )?;
    match io::stdout().is_terminal() {
        true => write!(anstream::stdout(), "{}", mending::painted_diff(&view.diff)),
        false => io::stdout().write_all(&mended.diff),
    }
}
