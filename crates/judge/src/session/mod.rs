//! Judging one program, from its source to its report.
//!
//! [`hunt`] looks for the first failure, and [`inquiry`] shrinks and explains it.

mod crew;
mod dear_runs;
mod examiner;
mod findings;
mod growth;
mod hunt;
mod inquiry;
mod options;
mod sanitizer;
mod witness;

use std::time::Instant;
use std::{panic, thread};

use marbles_puzzle::Board;
use marbles_runner::{Cancel, Error, Language, Runner, Source};

use crate::{Report, Verdict, suite};
use crew::{Crew, within};
use examiner::Examiner;
pub use options::{Event, Options, Stage, Submission};
use sanitizer::Sanitizer;

/// Builds a program, runs it on the suite and, if it fails, shrinks the board and names the mistake.
///
/// It blocks until the report is ready. Unless a clock ends a run or the budget, the same options
/// give the same verdict, counterexample and diagnosis with any number of [`Options::jobs`].
///
/// A source that does not compile gets a report. An error means that nothing can be said of the
/// program: its toolchain is missing, say, or `cancel` was used.
pub fn judge(
    runner: &Runner,
    submission: Submission<'_>,
    options: &Options,
    cancel: &Cancel,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Report, Error> {
    let crew = Crew::new(options.jobs, on_event);
    crew.begin(Stage::Building, None);
    let source = match submission {
        Submission::Source(source) => Some(source),
        Submission::Command(_) => None,
    };
    let side_build = &cancel.child();
    let report = thread::scope(|scope| {
        let sanitizer = source
            .filter(|source| has_sanitizers(source))
            .map(|source| {
                let build = scope.spawn(move || runner.build_sanitized(source, side_build));
                let wait = || {
                    build
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause))
                };
                Sanitizer::new(Box::new(|| wait().ok().flatten()), source, &crew)
            });
        let built = match submission {
            Submission::Source(source) => runner.build(source, cancel),
            Submission::Command(argv) => runner.command(argv, cancel),
        };
        let report = match built {
            Ok(program) => {
                let mut report = Report::new(options.problem, program.language());
                report.source_warnings = program.warnings().to_vec();
                let session = Session {
                    options,
                    crew: &crew,
                    examiner: &Examiner::new(&program, &crew, options.problem),
                    sanitizer: sanitizer.as_ref(),
                    suite: &suite::boards(options.problem),
                    interrupt: cancel,
                };
                session.run(&mut report).map(|()| report)
            }
            Err(Error::Compile(error)) => Ok(Report {
                verdict: Verdict::CompileError,
                compile_error: Some(error),
                ..Report::new(options.problem, source.map(Source::language))
            }),
            Err(error) => Err(error),
        };
        side_build.cancel();
        report
    });
    if cancel.is_cancelled() {
        Err(Error::Cancelled)
    } else {
        report
    }
}

fn has_sanitizers(source: &Source) -> bool {
    matches!(source.language(), Language::C | Language::Cpp)
}

/// A built program, and all that it is judged with.
#[derive(Clone, Copy)]
struct Session<'s, 'a> {
    options: &'s Options,
    crew: &'s Crew<'s>,
    examiner: &'s Examiner<'s>,
    sanitizer: Option<&'s Sanitizer<'a>>,
    suite: &'s [Board],
    /// The caller's handle, which the budget does not cancel.
    interrupt: &'s Cancel,
}

impl Session<'_, '_> {
    fn run(self, report: &mut Report) -> Result<(), Error> {
        let (started, budget) = (Instant::now(), self.options.budget);
        if let Some(first) = within(budget, self.interrupt, |cancel| self.hunt(report, cancel))? {
            let time = budget.saturating_sub(started.elapsed()).max(budget / 4);
            within(time, self.interrupt, |cancel| {
                self.inquire(first, report, cancel)
            })?;
        }
        report
            .cautions
            .extend(growth::caution(&self.examiner.trials()));
        report.cautions.extend(
            self.sanitizer
                .iter()
                .flat_map(|sanitizer| sanitizer.cautions()),
        );
        Ok(())
    }
}

/// At most `count` of the boards, evenly spaced.
fn spread(boards: &[Board], count: usize) -> Vec<Board> {
    let count = count.min(boards.len());
    (0..count)
        .map(|index| boards[index * boards.len() / count].clone())
        .collect()
}
