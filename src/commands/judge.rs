//! `marbles judge`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use marbles_judge::{Hints, Options};
use marbles_messages::{Lang, t};
use marbles_puzzle::Problem;
use marbles_runner::Language;

use crate::failure::{Failure, Status};
use crate::handouts::{Handouts, Wanted};
use crate::judging::Setup;
use crate::problem_flag::{self, ProblemFlag};
use crate::programs::{self, Listing};
use crate::watching;

/// More runs at once than this would only starve each other into time-outs.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
    #[arg(long, value_name = "NAME", value_parser = programs::language)]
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
    #[arg(long, value_name = "LEVEL", value_parser = hints())]
    hints: Option<Hints>,
    #[arg(long)]
    all: bool,
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["command", "watch"])]
    select: bool,
    #[command(flatten)]
    handouts: Wanted,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "ARGV", num_args = 1.., allow_hyphen_values = true, conflicts_with_all = ["sources", "language"])]
    command: Vec<OsString>,
}

fn hints() -> impl TypedValueParser<Value = Hints> {
    PossibleValuesParser::new(Hints::ALL.map(Hints::id)).try_map(|id| id.parse::<Hints>())
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let given = problem_flag::given(args.problem.as_ref(), lang)?;
    let listing = match &args.command[..] {
        [] => Listing::of_files(&args.sources, given.as_ref(), args.select, lang)?,
        argv => Listing::of_command(argv, given.as_ref()),
    };
    let is_alone = args.sources.len() <= 1 && !args.sources.iter().any(|path| path.is_dir());
    let problems: Vec<_> = listing
        .programs
        .iter()
        .map(|it| it.assignment.problem)
        .collect();
    let options = options(&args, &problems, lang)?;
    if args.watch && !is_alone {
        return Err(Failure::BadInput(t!(lang, "watch-one-file")));
    }
    let hints = args.hints.unwrap_or_default();
    let setup = Setup::new(options, args.language, lang)?
        .with_hints(hints)
        .showing_all(args.all)
        .saving_in(args.save)?;
    let mut handouts = Handouts::new(args.handouts, &listing, hints, lang)?;
    let status = match &listing.programs[..] {
        [program] if args.watch => {
            watching::watch(&setup, program, &args.sources[0], args.json, lang)
        }
        [program] if is_alone => setup.one(program, args.json, &mut handouts),
        _ => setup.several(&listing, args.json, &mut handouts),
    };
    handouts.finish().and(status)
}

fn options(args: &Args, problems: &[Problem], lang: Lang) -> Result<Options, Failure> {
    let mut options = Options::default();
    options.thorough = args.thorough;
    options.budget = args.budget.unwrap_or(options.budget);
    options.seed = args.seed.unwrap_or(options.seed);
    let jobs = args.threads.unwrap_or(options.jobs).min(MOST_THREADS);
    options.jobs = NonZeroUsize::new(crate::threads::affordable(jobs.get())).unwrap_or(jobs);
    if let Some(path) = &args.boards {
        options.own_boards = programs::own_boards(path, problems, lang)?;
    }
    Ok(options)
}
