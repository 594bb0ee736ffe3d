//! Judging the programs of one command, and printing each one's report or row.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use marbles_judge::{
    Event, Hinted, Hints, Options, Report, Submission, Trial, Verdict, judge_on, trace_on,
};
use marbles_messages::{Lang, t};
use marbles_puzzle::Board;
use marbles_report::errors::{error_message, io_cause};
use marbles_report::view::{ReportView, Unjudged};
use marbles_runner::{Cancel, Error, Language, Runner, Source};
use marbles_trials::Processes;

use crate::failure::{Failure, Status};
use crate::handouts::Handouts;
use crate::programs::{self, ListedProgram, Listing, Origin};
use crate::side_by_side::side_by_side;
use crate::stderr;
use crate::terminal::draw::terminal_width;
use crate::terminal::progress::Progress;
use crate::terminal::report;
use crate::terminal::table::Table;
use crate::{failing_input, other_language};

/// What every program of one command is judged with.
pub struct Setup {
    runner: Runner,
    options: Options,
    cancel: Cancel,
    language: Option<Language>,
    hints: Hints,
    /// Whether a terminal shows every mistake in full.
    shows_all: bool,
    /// Where failing boards are saved.
    folder: Option<PathBuf>,
    lang: Lang,
}

impl Setup {
    /// From here on, Ctrl-C cancels the judging.
    pub fn new(options: Options, language: Option<Language>, lang: Lang) -> Result<Self, Failure> {
        let cancel = Cancel::new();
        let on_signal = cancel.clone();
        // The handler only asks: the runs must be killed, and the scratch folder removed, before the end.
        crate::interrupt::on_request(move || on_signal.cancel())
            .map_err(|error| Failure::NoAnswer(error.to_string()))?;
        crate::threads::start_pool();
        let runner = Runner::new().map_err(|error| failure(&error, lang))?;
        Ok(Self {
            runner,
            options,
            cancel,
            language,
            hints: Hints::default(),
            shows_all: false,
            folder: None,
            lang,
        })
    }

    pub fn with_hints(self, hints: Hints) -> Self {
        Self { hints, ..self }
    }

    pub fn showing_all(self, shows_all: bool) -> Self {
        Self { shows_all, ..self }
    }

    /// Makes the folder now, so that a bad name is refused before any judging.
    pub fn saving_in(self, folder: Option<PathBuf>) -> Result<Self, Failure> {
        if let Some(folder) = &folder {
            std::fs::create_dir_all(folder)
                .map_err(|error| Failure::BadInput(unsaved(folder, &error, self.lang)))?;
        }
        Ok(Self { folder, ..self })
    }

    pub fn one(
        &self,
        program: &ListedProgram,
        json: bool,
        handouts: &mut Handouts<'_>,
    ) -> Result<Status, Failure> {
        let result = (self.report(program, &[], self.progress()))
            .map(|it| self.view(program, it, Vec::new()));
        let handed = handouts.add(result.as_ref());
        let view = result.map_err(|error| {
            other_language::refusal(program, &error, self.lang)
                .unwrap_or_else(|| failure(&error, self.lang))
        })?;
        let status = self.print(program, &view, json)?;
        handed.map(|()| status)
    }

    /// A file that cannot be judged gets its row, and the rest go on.
    pub fn several(
        &self,
        listing: &Listing,
        json: bool,
        handouts: &mut Handouts<'_>,
    ) -> Result<Status, Failure> {
        let programs = &listing.programs;
        // The bar is that of the program whose row comes next.
        let awaited: Mutex<Option<(usize, Progress)>> = Mutex::default();
        let awaited = || awaited.lock().unwrap_or_else(PoisonError::into_inner);
        let judge = |index, executor: &Processes<'_>| {
            self.report_on(executor, &programs[index], &[], &|event| {
                let awaited = awaited();
                (awaited.iter().filter(|it| it.0 == index)).for_each(|it| it.1.show(event));
            })
        };
        let (machine, work) = (
            (&self.runner, &self.cancel),
            (programs.len(), self.options.jobs),
        );
        side_by_side(machine, work, judge, |wait_for| {
            self.print_rows(listing, json, handouts, |index| {
                let label = format!(
                    "[{}/{}] {}  ",
                    index + 1,
                    programs.len(),
                    programs[index].name
                );
                *awaited() = Some((index, Progress::new(label, Hints::Verdict, self.lang)));
                let report = wait_for(index);
                *awaited() = None;
                report
            })
        })
    }

    fn print_rows(
        &self,
        listing: &Listing,
        json: bool,
        handouts: &mut Handouts<'_>,
        mut report: impl FnMut(usize) -> Result<Report, Error>,
    ) -> Result<Status, Failure> {
        let (programs, lang) = (&listing.programs, self.lang);
        let mut table = (!json)
            .then(|| Table::start(listing, lang))
            .transpose()
            .map_err(|error| unprinted(error, Status::NoAnswer))?;
        let mut worst = Status::Done;
        for (index, program) in programs.iter().enumerate() {
            let result = report(index).map(|report| self.view(program, report, Vec::new()));
            let printed = match (&mut table, &result) {
                (_, Err(error @ Error::Cancelled)) => return Err(failure(error, lang)),
                (Some(table), _) => table.add(program, &result),
                (None, Ok(view)) => print_json(view),
                (None, Err(error)) => {
                    let message = error_message(error, lang);
                    stderr::error(lang, &message);
                    print_json(&Unjudged {
                        source: &program.name,
                        error: message,
                    })
                }
            };
            handouts.add(result.as_ref())?;
            worst = worst.max(match result {
                Ok(view) => status(view.verdict),
                Err(error) if is_bad_input(&error) => Status::BadInput,
                Err(_) => Status::NoAnswer,
            });
            // Programs that are left unjudged have not passed.
            let so_far = match worst {
                Status::Done if index + 1 < programs.len() => Status::NoAnswer,
                _ => worst,
            };
            printed.map_err(|error| unprinted(error, so_far))?;
        }
        let finished = table.map(|table| table.finish(handouts.has_pages()));
        finished
            .transpose()
            .map_err(|error| unprinted(error, worst))?;
        Ok(worst)
    }

    /// `first` are boards to run ahead of the user's own.
    pub fn report(
        &self,
        program: &ListedProgram,
        first: &[Board],
        progress: Progress,
    ) -> Result<Report, Error> {
        let executor = Processes::new(&self.runner, self.options.jobs, &self.cancel);
        self.report_on(&executor, program, first, &|event| progress.show(event))
    }

    fn report_on(
        &self,
        executor: &Processes<'_>,
        program: &ListedProgram,
        first: &[Board],
        on_event: &(dyn Fn(Event<'_>) + Sync),
    ) -> Result<Report, Error> {
        let mut options = program.options(&self.options);
        options.own_boards.splice(..0, first.iter().cloned());
        let judge = |submission: Submission<'_>| judge_on(executor, submission, &options, on_event);
        match &program.origin {
            Origin::File(path) => judge(Submission::Source(&self.open(path, self.language)?)),
            Origin::Found(path) => {
                let language = programs::language_in_folder(path, self.language);
                judge(Submission::Source(&self.open(path, language)?))
            }
            Origin::Command(argv) => judge(Submission::Command(argv)),
        }
    }

    fn open(&self, path: &Path, language: Option<Language>) -> Result<Source, Error> {
        self.runner.open(path, language, &self.cancel)
    }

    pub fn trace(&self, file: &Path) -> Result<Report, Failure> {
        let options = &self.options;
        let executor = Processes::new(&self.runner, options.jobs, &self.cancel);
        let progress = Progress::new(String::new(), Hints::Verdict, self.lang);
        self.open(file, self.language)
            .and_then(|source| trace_on(&executor, &source, options, &|event| progress.show(event)))
            .map_err(|error| failure(&error, self.lang))
    }

    /// Applies the level of hints, words what is left, and saves its failing board if that was asked
    /// for. `rechecked` are the runs on the boards that failed in the round before.
    pub fn view(
        &self,
        program: &ListedProgram,
        report: Report,
        rechecked: Vec<Trial>,
    ) -> ReportView {
        let (lang, has_board) = (self.lang, report.counterexample.is_some());
        let hinted = Hinted::new(report, self.hints).with_rechecked(rechecked);
        let mut view = ReportView::new(&program.name, &hinted, lang);
        view.problem = program.assignment.name_or(view.problem);
        if let Some(folder) = &self.folder {
            match failing_input::write(folder, program, &hinted) {
                Ok(None) if has_board => stderr::notice(lang, &t!(lang, "save-withheld")),
                Ok(saved) => view.saved = saved,
                Err(error) => stderr::error(lang, &unsaved(folder, &error, lang)),
            }
        }
        view
    }

    pub fn print(
        &self,
        program: &ListedProgram,
        view: &ReportView,
        json: bool,
    ) -> Result<Status, Failure> {
        let text = || {
            report::render(
                view,
                program.chosen_by,
                self.shows_all,
                terminal_width(),
                self.lang,
            )
        };
        print(view, json, text, status(view.verdict))
    }

    /// The bar for a program that is judged alone.
    pub fn progress(&self) -> Progress {
        Progress::new(String::new(), self.hints, self.lang)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

/// Prints a view as JSON or as its text, and passes `status` on.
pub fn print(
    view: &impl serde::Serialize,
    json: bool,
    text: impl FnOnce() -> String,
    status: Status,
) -> Result<Status, Failure> {
    let printed = match json {
        true => print_json(view),
        false => write!(anstream::stdout(), "{}", text()),
    };
    printed.map_err(|error| unprinted(error, status))?;
    Ok(status)
}

fn unsaved(folder: &Path, error: &io::Error, lang: Lang) -> String {
    let (folder, cause) = (folder.display().to_string(), io_cause(error, lang));
    t!(lang, "save-failed", folder = folder, cause = cause)
}

fn print_json(object: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(object)?)
}

/// A reader that has gone, as `head` does, must not turn a failure into a success.
pub fn unprinted(error: io::Error, status: Status) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Reported(status),
        _ => error.into(),
    }
}

pub fn status(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Accepted => Status::Done,
        Verdict::Incomplete => Status::NoAnswer,
        _ => Status::ProgramFailed,
    }
}

fn is_bad_input(error: &Error) -> bool {
    !matches!(
        error,
        Error::Cancelled
            | Error::MissingToolchain(_)
            | Error::LocalCompiler { .. }
            | Error::Start { .. }
            | Error::AddressLimit { .. }
            | Error::Starved
            | Error::Io(_)
    )
}

pub fn failure(error: &Error, lang: Lang) -> Failure {
    match is_bad_input(error) {
        true => Failure::BadInput(error_message(error, lang)),
        false => Failure::NoAnswer(error_message(error, lang)),
    }
}
