//! Judging one program, from its source to its report.
//!
//! Each stage is a function of a [`Judging`] that returns what it found: [`find_failure`] runs the
//! boards, [`explain_failure`] shrinks the first that fails and looks for its cause in the answers,
//! and [`look_inside`] traces the program.

mod case_count;
mod confirm;
mod costly_failures;
mod crash_line;
mod every_board;
mod explain_failure;
#[cfg(test)]
pub(crate) mod fake;
pub(crate) mod find_failure;
mod growth;
mod look_inside;
mod metered;
mod other_input;
mod output_faults;
mod running;
mod sanitize;
#[cfg(test)]
mod slip_tests;
#[cfg(test)]
mod tests;
mod unfinished;
mod which_problem;
#[cfg(test)]
mod worker_tests;

use std::time::Duration;

use marbles_program::{Error, Language, Limits, Source};
use marbles_puzzle::Board;

use crate::allowances::Allowances;
use crate::executor::{Executable, Executor};
use crate::progress::Progress;
use crate::run_cache::{Mode, RunCache};
use crate::{Event, Options, Report, Stage, Submission, Verdict, suite};
pub(crate) use crash_line::crash_line;
use sanitize::SanitizedBuild;
pub use unfinished::Unfinished;

/// A built program, and all that it is judged with.
#[derive(Clone, Copy)]
pub(crate) struct Judging<'a> {
    pub options: &'a Options,
    pub allowances: &'a Allowances,
    pub executor: &'a dyn Executor,
    pub progress: &'a Progress<'a>,
    pub source: Option<&'a Source>,
    pub program: &'a dyn Executable,
    sanitized: &'a dyn SanitizedBuild,
    pub limits: Limits,
    pub suite: &'a [Board],
    pub cache: &'a RunCache,
    /// When runs stop, on the executor's clock.
    pub deadline: Duration,
    /// Whether the runs that are under way then go on to their end.
    finishes_runs: bool,
}

/// Judges on any executor.
pub fn judge_on(
    executor: &dyn Executor,
    submission: Submission<'_>,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Report, Error> {
    reported(executor, submission, options, on_event, false)
}

/// Judges, and traces the program even if nothing fails. Its searches on the user's own boards, or
/// else on a few of ours, are in the report.
pub fn trace_on(
    executor: &dyn Executor,
    source: &Source,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Report, Error> {
    let budget = options
        .budget
        .min(Allowances::of(None).tracing.most_testing);
    let options = Options {
        budget,
        ..options.clone()
    };
    reported(
        executor,
        Submission::Source(source),
        &options,
        on_event,
        true,
    )
}

fn reported(
    executor: &dyn Executor,
    submission: Submission<'_>,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
    shows_searches: bool,
) -> Result<Report, Error> {
    let work = |judging: Judging<'_>| {
        look_inside::traced(
            judging,
            confirm::confirmed(judging, report)?,
            shows_searches,
        )
    };
    let mut report = match with_judging(executor, submission, options, on_event, work) {
        Err(Error::Compile(error)) => Ok(Report {
            verdict: Verdict::CompileError,
            compile_error: Some(error),
            ..Report::new(options.problem, submission.source().map(Source::language))
        }),
        report => report,
    };
    if let (Ok(report), Some(source)) = (&mut report, submission.source()) {
        report.layout = source.layout().clone();
        (report.source_warnings).splice(..0, source.warnings().iter().cloned());
    }
    match executor.is_interrupted() {
        true => Err(Error::Cancelled),
        false => report,
    }
}

/// Builds the program, settles its problem, and does `work` with it. The budget starts then.
pub(crate) fn with_judging<T>(
    executor: &dyn Executor,
    submission: Submission<'_>,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
    work: impl FnOnce(Judging<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let progress = Progress::new(on_event);
    progress.begin(Stage::Building, None);
    let sanitized = sanitize::start_build(executor, submission.source());
    let program = match submission {
        Submission::Source(source) => executor.build(source)?,
        Submission::Command(argv) => executor.command(argv)?,
    };
    let judging = Judging {
        options,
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
        suite: &suite::boards(problem),
        deadline: executor.now().saturating_add(options.budget),
        ..judging
    })
}

fn report(judging: Judging<'_>) -> Result<Report, Error> {
    let Judging {
        options, program, ..
    } = judging;
    let testing = find_failure::run(judging)?;
    let mut report = Report {
        verdict: testing.verdict,
        boards_run: testing.boards_run,
        boards_planned: testing.boards_planned,
        boards_sanitized: testing.boards_sanitized,
        slowest: testing.slowest,
        peak_memory_bytes: testing.peak_memory_bytes,
        own_trials: testing.own_trials,
        unfinished: testing.unfinished,
        source_warnings: program.warnings(),
        cautions: Vec::from_iter(testing.timed_out_once.map(crate::Caution::TimedOutOnce)),
        ..Report::new(options.problem, program.language())
    };
    if let Some(first) = testing.failure {
        let overtime = options.budget / judging.allowances.overtime_divisor;
        let deadline = judging
            .deadline
            .max(judging.executor.now().saturating_add(overtime));
        let explanation = explain_failure::run(
            Judging {
                deadline,
                ..judging
            },
            first,
        )?;
        report = Report {
            verdict: explanation.verdict,
            counterexample: Some(explanation.counterexample),
            wrong_beneath: explanation.wrong_beneath,
            right_beneath: explanation.right_beneath,
            findings: explanation.findings,
            diagnosis: explanation.diagnosis,
            fits_problem: explanation.fits_problem,
            ..report
        };
    }
    report
        .cautions
        .extend(growth::caution(&judging.cache.trials(Mode::Plain)));
    report.cautions.extend(sanitize::cautions(judging));
    (report.cautions).extend(output_faults::caution(&judging.cache.trials(Mode::Plain)));
    Ok(report)
}

/// At most `count` of the boards, evenly spaced.
pub(crate) fn spread(boards: &[Board], count: usize) -> Vec<Board> {
    let count = count.min(boards.len());
    (0..count)
        .map(|index| boards[index * boards.len() / count].clone())
        .collect()
}
