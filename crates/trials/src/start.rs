//! From a submission to a [`Judging`].

use std::cell::LazyCell;
use std::time::Duration;

use marbles_program::{Error, Language};
use marbles_puzzle::{Board, Task};

use crate::{
    Allowances, Event, Executor, Judging, Options, Progress, RunCache, Stage, Submission, sanitize,
    which_problem,
};

/// Builds the program, settles its problem, and does `work` with it. The budget starts then.
/// `suite_of` gives a task's boards.
pub fn with_judging<T>(
    executor: &dyn Executor,
    submission: Submission<'_>,
    options: &Options,
    suite_of: &dyn Fn(Task) -> Vec<Board>,
    on_event: &(dyn Fn(Event<'_>) + Sync),
    work: impl FnOnce(Judging<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let progress = Progress::new(on_event);
    progress.begin(Stage::Building, None);
    let sanitized = LazyCell::new(sanitize::start_build(executor, submission.source()));
    let program = match submission {
        Submission::Source(source) => executor.build(source)?,
        Submission::Command(argv) => executor.command(argv)?,
    };
    let judging = Judging {
        options,
        task: options.problem.task(),
        allowances: &Allowances::of(program.language()),
        executor,
        progress: &progress,
        source: submission.source(),
        program: &*program,
        sanitized: &sanitized,
        limits: program.language().map(Language::limits).unwrap_or_default(),
        suite: &[],
        cache: &RunCache::default(),
        deadline: Duration::MAX,
        finishes_runs: false,
    };
    let problem = which_problem::choose(judging)?;
    work(Judging {
        options: &Options {
            problem,
            other_problems: Vec::new(),
            ..options.clone()
        },
        task: problem.task(),
        suite: &suite_of(problem.task()),
        deadline: executor.now().saturating_add(options.budget),
        ..judging
    })
}
