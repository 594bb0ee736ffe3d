use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use marbles_program::adapt::INPUT_FILE;
use marbles_program::{RECORDING_FILE, WrittenFile};

use crate::alias::Alias;
use crate::pool::Service;
use crate::process::{Invocation, Job};
use crate::scratch::Scratch;
use crate::{Cancel, Error, Language, Limits, Outcome, Run, Warning, left_files};

/// Something that can be run, any number of times and from several threads at once.
#[derive(Debug)]
pub struct Program {
    pub(crate) invocation: Invocation,
    /// Holds what was built, and each run's folder.
    pub(crate) folder: Scratch,
    pub(crate) language: Option<Language>,
    pub(crate) warnings: Vec<Warning>,
    /// Names under which it expects the input, besides [`INPUT_FILE`].
    pub(crate) input_copies: Vec<String>,
    pub(crate) alias: Option<Alias>,
    /// What its runtime prints when it dies for want of memory.
    pub(crate) out_of_memory: &'static [&'static str],
    pub(crate) has_probes: bool,
    /// How a worker can run it, if one can.
    pub(crate) service: Option<Service>,
}

impl Program {
    pub(crate) fn new(invocation: Invocation, folder: Scratch) -> Self {
        Self {
            invocation,
            folder,
            language: None,
            warnings: Vec::new(),
            input_copies: Vec::new(),
            alias: None,
            out_of_memory: &[],
            has_probes: false,
            service: None,
        }
    }

    /// The language that it was built as, or `None` for a command.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Its language's usual limits, or the default ones for a command.
    pub fn limits(&self) -> Limits {
        self.language.map(Language::limits).unwrap_or_default()
    }

    /// What a real judge would refuse in its source.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Runs a fresh process in a fresh folder, with `input` on standard input and in `input.txt`.
    ///
    /// When this returns, for whatever reason, the process and its descendants have been killed.
    pub fn run(&self, input: &[u8], limits: &Limits, cancel: &Cancel) -> Result<Run, Error> {
        Ok(self.interpret(self.run_verbatim(&self.invocation, input, limits, cancel)?))
    }

    /// Puts the user's file name in standard error, and sees whether it died for want of memory.
    pub(crate) fn interpret(&self, mut run: Run) -> Run {
        if let Some(alias) = &self.alias {
            run.stderr.head = alias.restore(&run.stderr.head);
            run.stderr.tail = alias.restore(&run.stderr.tail);
        }
        if let Outcome::Failed(_) = run.outcome {
            let stderr = run.stderr.text();
            if self.out_of_memory.iter().any(|it| stderr.contains(it)) {
                run.outcome = Outcome::MemoryLimit;
            }
        }
        run
    }

    /// As [`Program::run`], with standard error neither read nor reworded.
    pub(crate) fn run_verbatim(
        &self,
        invocation: &Invocation,
        input: &[u8],
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Run, Error> {
        let scratch = self.folder.subfolder("run-")?;
        let folder = scratch.path();
        self.give_input(folder, input)?;
        let job = Job::confined(invocation, folder, *limits);
        let mut stdin = File::open(folder.join(INPUT_FILE))?;
        let mut run = job.run(stdin.try_clone()?.into(), cancel)?;
        // The two handles share one position.
        run.has_read_stdin = stdin.stream_position()? > 0;
        if self.has_probes {
            run.recording = left_files::recording(folder);
        }
        self.look_for_answer(folder, &mut run);
        Ok(run)
    }

    pub(crate) fn give_input(&self, folder: &Path, input: &[u8]) -> io::Result<()> {
        let mut names = (self.input_copies.iter().map(String::as_str)).chain([INPUT_FILE]);
        names.try_for_each(|name| {
            // A worker's file is written over, as ext4 goes to the disk for one that was emptied.
            let mut file = (File::options().write(true).create(true).truncate(false))
                .open(folder.join(name))?;
            file.write_all(input)?;
            file.set_len(input.len() as u64)
        })
    }

    /// Notes a file that may hold the answer of a run that printed none.
    pub(crate) fn look_for_answer(&self, folder: &Path, run: &mut Run) {
        if WrittenFile::is_looked_for(&run.stdout.head) {
            let is_input = |name: &str| {
                name == INPUT_FILE
                    || self.has_probes && name == RECORDING_FILE
                    || self.input_copies.iter().any(|it| it == name)
            };
            run.written_file = left_files::answer(folder, is_input);
        }
    }
}
