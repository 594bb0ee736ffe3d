//! The order of the stages, from a source to its report.
//!
//! Each stage is a function of a [`Judging`] that returns what it found: [`find_failure`] runs the
//! boards, [`audit`] watches a program that passes them, [`explain_failure`] shrinks the first that fails and looks for its cause in the answers,
//! `confirm` runs its boards in fresh processes, and [`look_inside`] traces the program.

use std::time::Duration;

use marbles_mistakes::coverage::suite;
use marbles_mistakes::observed::{has_leading_whitespace, time_growth};
use marbles_program::{Error, Source};
use marbles_trace::{Audit, audit};
use marbles_trials::{
    Event, Executor, Judging, Mode, Options, Submission, Verdict, find_failure, sanitize,
    with_judging,
};

use crate::{Caution, Report, confirm, explain_failure, look_inside, unfinished};

/// How long `trace` looks for a failing board.
const MOST_TESTING_FOR_TRACE: Duration = Duration::from_secs(15);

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
    let budget = options.budget.min(MOST_TESTING_FOR_TRACE);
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
        marbles_trace::prepare(judging);
        look_inside::traced(
            judging,
            confirm::confirmed(judging, report)?,
            shows_searches,
        )
    };
    let mut report = match with_judging(executor, submission, options, &suite, on_event, work) {
        Err(Error::Compile(error)) => Ok(Report {
            verdict: Verdict::CompileError,
            compile_error: Some(error),
            ..Report::new(options.problem, submission.source().map(Source::language))
        }),
        report => report,
    };
    if let (Ok(report), Some(source)) = (&mut report, submission.source()) {
        (report.layout, report.text) = (source.layout().clone(), source.text().to_owned());
        report.stretched_time = executor.stretched(report.limits.cpu_time);
        (report.source_warnings).splice(..0, source.warnings().iter().cloned());
    }
    match executor.is_interrupted() {
        true => Err(Error::Cancelled),
        false => report,
    }
}

fn report(judging: Judging<'_>) -> Result<Report, Error> {
    let Judging {
        options, program, ..
    } = judging;
    let testing = find_failure::run(judging)?;
    let audit = match testing.failure.is_none() && testing.verdict == Verdict::Accepted {
        true => audit(judging)?,
        false => Audit::default(),
    };
    let mut report = Report {
        verdict: testing.verdict,
        boards_run: testing.boards_run + usize::from(audit.failure.is_some()),
        boards_traced: audit.boards,
        boards_planned: testing.boards_planned,
        boards_sanitized: testing.boards_sanitized,
        slowest: testing.slowest,
        peak_memory_bytes: testing.peak_memory_bytes,
        own_trials: testing.own_trials,
        unfinished: (testing.ran_out_after)
            .map(|spent| unfinished::describe(judging, &testing.suite, spent)),
        source_warnings: program.warnings(),
        cautions: Vec::from_iter(testing.timed_out_once.map(Caution::TimedOutOnce)),
        ..Report::new(options.problem, program.language())
    };
    report.cautions.extend(audit.anomaly.map(Caution::Anomaly));
    if let Some(first) = testing.failure.or(audit.failure) {
        let overtime = options.budget / judging.allowances.overtime_divisor;
        let explanation = explain_failure::run(judging.for_at_least(overtime), first)?;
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
    let trials = judging.cache.trials(Mode::Plain);
    let growth = time_growth(&trials).map(|(shallow, deep)| Caution::TimeGrows { shallow, deep });
    report.cautions.extend(growth);
    match sanitize::other_findings(judging) {
        Some(notes) => (report.cautions).extend(notes.into_iter().map(Caution::UndefinedBehaviour)),
        None => report.cautions.push(Caution::NoSanitizer),
    }
    (report.cautions).extend(has_leading_whitespace(&trials).then_some(Caution::LeadingWhitespace));
    Ok(report)
}
