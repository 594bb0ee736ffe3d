//! Cuts the input files into numbered jobs.

use std::path::PathBuf;

use marbles_messages::Lang;
use marbles_puzzle::{Batch, Entry};

use crate::failure::Failure;
use crate::input::Input;

/// With less than this read ahead, the next board may have to be waited for, so the job ends
/// and its answers go out first.
const SAFE_READ_AHEAD: usize = 1024;
const MOST_ENTRIES: usize = 256;

/// Consecutive boards of one file: first `entries`, then `clean`.
#[derive(Default)]
pub struct Job {
    pub number: usize,
    pub file: String,
    pub entries: Vec<Entry>,
    pub clean: Batch,
    /// Set on the last job: whether the input ended well.
    pub end: Option<Result<(), Failure>>,
}

pub struct Jobs {
    files: std::vec::IntoIter<PathBuf>,
    current: Option<Input>,
    issued: usize,
    finished: bool,
    strict: bool,
    /// Whether clean contest boards go to the batch search.
    batches: bool,
    lang: Lang,
}

impl Jobs {
    pub fn new(mut files: Vec<PathBuf>, strict: bool, batches: bool, lang: Lang) -> Self {
        if files.is_empty() {
            files.push("-".into());
        }
        Self {
            files: files.into_iter(),
            current: None,
            issued: 0,
            finished: false,
            strict,
            batches,
            lang,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Refills a worker's job, whose buffers are kept.
    pub fn next(&mut self, job: &mut Job) {
        job.number = self.issued;
        job.entries.clear();
        job.clean.clear();
        let result = self.fill(job);
        self.issued += 1;
        self.finished = result.is_err() || self.current.is_none() && self.files.len() == 0;
        job.end = self.finished.then_some(result);
    }

    fn fill(&mut self, job: &mut Job) -> Result<(), Failure> {
        let mut input = match self.current.take() {
            Some(input) => input,
            None => Input::open(self.files.next().as_deref(), self.strict, self.lang)?,
        };
        job.file.clone_from(&input.name);
        while let Some(entry) = input.reader.next() {
            let entry = entry.map_err(|error| input.failure(&error, self.lang))?;
            // Any other board may take long, so the next goes to another worker.
            let is_quick = entry.board.is_contest();
            job.entries.push(entry);
            if self.batches {
                input.reader.read_clean(&mut job.clean);
            }
            let is_full = !is_quick || !job.clean.is_empty() || job.entries.len() == MOST_ENTRIES;
            if is_full || input.is_typed || input.reader.read_ahead() < Some(SAFE_READ_AHEAD) {
                break;
            }
        }
        self.current = input.reader.read_ahead().map(|_| input);
        Ok(())
    }
}
