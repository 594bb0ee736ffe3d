//! `marbles trace`.

use std::path::PathBuf;

use marbles_judge::Options;
use marbles_messages::{Lang, t};
use marbles_report::view::TraceView;
use marbles_runner::Language;

use crate::failure::{Failure, Status};
use crate::judging::{self, Setup};
use crate::problem_flag::{self, ProblemFlag};
use crate::programs::{self, ListedProgram};
use crate::terminal;
use crate::terminal::draw::terminal_width;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE")]
    source: PathBuf,
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
    #[arg(long, value_name = "NAME", value_parser = programs::language)]
    language: Option<Language>,
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    if args.source.is_dir() {
        let folder = args.source.display().to_string();
        return Err(Failure::BadInput(t!(
            lang,
            "trace-one-file",
            folder = folder
        )));
    }
    let given = problem_flag::given(args.problem.as_ref(), lang)?;
    let program = ListedProgram::file(&args.source, given.as_ref());
    let mut options = program.options(&Options::default());
    if let Some(path) = &args.boards {
        options.own_boards = programs::own_boards(path, &[program.assignment.problem], lang)?;
    }
    let report = Setup::new(options, args.language, lang)?.trace(&args.source)?;
    let mut view = TraceView::new(&program.name, &report, lang);
    view.problem = program.assignment.name_or(view.problem);
    let status = match view.tracing.wrong_steps[..] {
        [] if view.tracing.traced => Status::Done,
        // A step with no search has no steps to be wrong, so its verdict stands in.
        [] if report.problem.task().asks_for_lines() => judging::status(report.verdict),
        [] => Status::NoAnswer,
        _ => Status::ProgramFailed,
    };
    let text = || terminal::trace::render(&view, program.chosen_by, terminal_width(), lang);
    judging::print(&view, args.json, text, status)
}
