//! Judging with this machine's own compilers and processes.

use marbles_runner::{Cancel, Error, Runner};
use marbles_trials::Processes;

use crate::{Event, Options, Report, Submission, judge_on};

/// Builds a program, runs it on the suite and, if it fails, shrinks the board and names the mistake.
///
/// It blocks until the report is ready. Unless a clock ends a run or the budget, the same options
/// give the same verdict, counterexample and diagnosis with any number of [`Options::jobs`].
///
/// A source that does not compile gets a report. An error means that nothing can be said of the
/// program: its toolchain is missing, say, or `cancel` was used.
///
/// ```no_run
/// use marbles_judge::{Options, Submission, Verdict, judge};
/// use marbles_runner::{Cancel, Runner, Source};
///
/// let source = Source::from_bytes("pessimist.py", b"print(-1)", None)?;
/// let submission = Submission::Source(&source);
/// let report = judge(&Runner::new()?, submission, &Options::default(), &Cancel::new(), &|_| {})?;
/// assert_eq!(report.verdict, Verdict::WrongAnswer);
/// println!("{}", report.counterexample.unwrap().trial.board);
/// # Ok::<(), marbles_runner::Error>(())
/// ```
pub fn judge(
    runner: &Runner,
    submission: Submission<'_>,
    options: &Options,
    cancel: &Cancel,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Report, Error> {
    let executor = Processes::new(runner, options.jobs, cancel);
    judge_on(&executor, submission, options, on_event)
}
