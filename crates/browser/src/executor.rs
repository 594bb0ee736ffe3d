//! The executor that has the page build and run programs.

use std::cell::{Cell, OnceCell};
use std::io;
use std::time::{Duration, Instant};

use marbles_program::adapt::c::{Standard, in_real_standard};
use marbles_program::adapt::{INPUT_FILE, Redirected, in_real_language, node, with_judges_system};
use marbles_program::{
    CompileError, Error, Exit, Language, Outcome, RECORDING_FILE, Run, Source, Warning,
    WrittenFile, findings_in,
};
use marbles_trials::{Batch, Executable, Executor, Observed, OnRun, PendingBuild, Start};

use crate::clang::{self, Clang, Purpose};
use crate::protocol::{self, Ending, Message, Reply, ask, tell};

/// The executor of the static site.
#[derive(Default)]
pub struct Browser {
    started: OnceCell<Instant>,
    /// The time spent on downloads and on sanitized builds, which the clock leaves out.
    waited: Cell<Duration>,
    is_interrupted: Cell<bool>,
    /// The most that the page has stretched a time limit by.
    stretch: Cell<f64>,
    /// The includes of the first source. Every later one is an edited copy of it.
    header: OnceCell<String>,
}

impl Browser {
    fn build_as(
        &self,
        source: &Source,
        language: Language,
        standard: Standard,
        purpose: Purpose,
    ) -> Result<Built<'_>, Error> {
        let mut redirected = Redirected::new(source.text(), language);
        let text = with_judges_system(&redirected.text, language);
        redirected.copies.push(INPUT_FILE.to_owned());
        let (name, mut warnings) = (source.name(), Vec::from_iter(redirected.warning));
        let load = |runtime, text: &str| {
            self.make(&Message::Load {
                runtime,
                name,
                text,
            })
        };
        let program = match language {
            Language::Python => load("python", &text)?,
            Language::Node => load("node", &node::with_run_folder(&text))?,
            Language::C | Language::Cpp => {
                let header = self.header.get_or_init(|| clang::leading_includes(&text));
                let mut clang = Clang::new(name, &text, language, standard, header, purpose);
                warnings.extend(
                    clang
                        .adapted
                        .warning
                        .clone()
                        .into_iter()
                        .chain(standard.warning()),
                );
                clang.compile(|compilation| self.make(&Message::Compile { name, compilation }))?
            }
            _ => return Err(Error::MissingToolchain(language)),
        };
        Ok(Built {
            browser: self,
            program,
            language,
            warnings,
            input_files: redirected.copies,
            sanitized: (purpose == Purpose::Sanitized).then_some(text),
        })
    }

    fn build_really(&self, source: &Source, purpose: Purpose) -> Result<Built<'_>, Error> {
        in_real_language(source, |language| {
            in_real_standard(language, |standard| {
                self.build_as(source, language, standard, purpose)
            })
        })
    }

    /// Has a program built, and gives its number.
    fn make(&self, message: &Message<'_>) -> Result<u32, Error> {
        let (made, waited) = match self.ask(message)? {
            Reply::Built { program, waited } => (Ok(program), waited),
            Reply::Refused { messages, waited } => {
                let outcome = Outcome::Failed(Exit::Code(1));
                let refusal = CompileError::new(messages.trim_end().to_owned(), outcome);
                (Err(Error::Compile(refusal)), waited)
            }
            _ => return Err(Error::Cancelled),
        };
        self.waited.set(self.waited.get() + seconds(waited));
        made
    }

    fn ask(&self, message: &Message<'_>) -> io::Result<Reply> {
        let reply = ask(message)?;
        if matches!(reply, Reply::Interrupted) {
            self.is_interrupted.set(true);
        }
        Ok(reply)
    }
}

impl Executor for Browser {
    fn build(&self, source: &Source) -> Result<Box<dyn Executable + '_>, Error> {
        let mut built = self.build_really(source, Purpose::Judged)?;
        if built.language != source.language() {
            built.warnings.push(Warning::CppSavedAsC);
        }
        Ok(Box::new(built))
    }

    fn build_sanitized(&self, source: &Source) -> PendingBuild<'_> {
        let source = source.clone();
        Box::new(move || {
            let before = self.now();
            let built = self.build_really(&source, Purpose::Sanitized);
            // Natively it goes on beside the suite, so here too it must not use up the budget.
            self.waited
                .update(|it| it + self.now().saturating_sub(before));
            Some(Box::new(built.ok()?))
        })
    }

    fn build_probed(
        &self,
        copy: &Source,
        language: Language,
        standard: Standard,
    ) -> Result<Box<dyn Executable + '_>, Error> {
        Ok(Box::new(self.build_as(
            copy,
            language,
            standard,
            Purpose::Probed,
        )?))
    }

    fn stretched(&self, limit: Duration) -> Option<Duration> {
        Some(limit.mul_f64(self.stretch.get().max(1.0)))
    }

    fn now(&self) -> Duration {
        let started = self.started.get_or_init(Instant::now);
        started.elapsed().saturating_sub(self.waited.get())
    }

    fn is_interrupted(&self) -> bool {
        self.is_interrupted.get()
    }
}

struct Built<'a> {
    browser: &'a Browser,
    program: u32,
    language: Language,
    warnings: Vec<Warning>,
    input_files: Vec<String>,
    /// Its source, if it is built with the sanitizers.
    sanitized: Option<String>,
}

impl Executable for Built<'_> {
    fn language(&self) -> Option<Language> {
        Some(self.language)
    }

    fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let time_left = batch.deadline.saturating_sub(self.browser.now());
        let is_late = || self.browser.now() >= batch.last_start;
        if time_left.is_zero() || is_late() {
            return Ok(());
        }
        let mut message = Message::Run {
            batch: protocol::Batch {
                program: self.program,
                inputs: batch.inputs,
                input_files: &self.input_files,
                seconds: batch.limits.cpu_time.as_secs_f64(),
                seconds_left: time_left.as_secs_f64(),
                memory_bytes: batch.limits.memory_bytes,
                output_bytes: batch.limits.output_bytes,
                is_fresh: batch.start != Start::MayBeWarm,
                looks_up_lines: batch.looks_up_lines,
            },
        };
        let mut index = 0;
        while let Reply::Ran { run } = self.browser.ask(&message)? {
            self.browser.stretch.update(|it| it.max(run.stretch));
            let observed = observed(run, self.sanitized.as_deref());
            message = match on_run(index, observed).is_break() || is_late() {
                true => Message::Stop,
                false => Message::Next,
            };
            index += 1;
        }
        Ok(())
    }
}

impl Drop for Built<'_> {
    fn drop(&mut self) {
        let program = self.program;
        // It only saves memory.
        let _ = tell(&Message::Forget { program });
    }
}

fn observed(mut ran: protocol::Run, sanitized: Option<&str>) -> Observed {
    let mut run = Run::new(match ran.ending {
        Ending::Exit(0) => Outcome::Success,
        Ending::Exit(code) => Outcome::Failed(Exit::Code(code)),
        Ending::Signal(number) => Outcome::Failed(Exit::Signal(number)),
        Ending::Time => Outcome::CpuLimit,
        Ending::Memory => Outcome::MemoryLimit,
        Ending::Output => Outcome::OutputLimit,
    });
    run.recording = ran.files.remove(RECORDING_FILE).unwrap_or_default();
    (run.stdout, run.stderr) = (ran.stdout.into(), ran.stderr.into());
    if WrittenFile::is_looked_for(&run.stdout.head) {
        let sizes = (ran.files.iter()).map(|(name, text)| (name.clone(), text.len() as u64));
        let entry = WrittenFile::likeliest(sizes).and_then(|name| ran.files.remove_entry(&name));
        run.written_file = entry.map(|(name, text)| WrittenFile { name, text });
    }
    (run.cpu_time, run.wall_time) = (seconds(ran.seconds), seconds(ran.seconds));
    run.has_read_stdin = ran.has_read_stdin;
    let frames = (ran.places.iter().enumerate()).map(|(at, place)| format!("    #{at} {place}\n"));
    let report = || format!("{}\n{}", run.stderr.text(), String::from_iter(frames));
    Observed {
        is_warm: ran.is_warm,
        findings: sanitized.map_or(Vec::new(), |source| findings_in(&report(), source)),
        ..run.into()
    }
}

fn seconds(number: f64) -> Duration {
    Duration::try_from_secs_f64(number).unwrap_or_default()
}
