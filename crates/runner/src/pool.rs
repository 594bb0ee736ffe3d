//! The workers that are idle, and what one is asked.

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use crate::process::{Invocation, Resident, Served};
use crate::scratch::Scratch;
use crate::{Cancel, Error, Limits, Run, lock};

/// How a worker can run one program.
#[derive(Debug)]
pub(crate) struct Service {
    /// Starts a worker. Programs with the same one share it.
    worker: Invocation,
    request: String,
    pub is_refused: AtomicBool,
}

impl Service {
    /// `None` if the words do not fit on one line of text.
    pub(crate) fn new(worker: Invocation, words: &[&Path]) -> Option<Self> {
        let words = (words.iter())
            .map(|word| word.to_str().filter(|it| !it.contains(['\t', '\r', '\n'])))
            .collect::<Option<Vec<_>>>()?;
        Some(Self {
            worker,
            request: words.join("\t"),
            is_refused: AtomicBool::new(false),
        })
    }
}

pub(crate) struct Pool {
    scratch: Scratch,
    idle: Mutex<Vec<Worker>>,
    /// Workers that did not start.
    broken: Mutex<Vec<Invocation>>,
}

struct Worker {
    process: Resident,
    /// How it was started, and the memory limit that sized its stack.
    kind: (Invocation, u64),
    folder: Scratch,
}

impl Pool {
    pub(crate) fn new(scratch: Scratch) -> Self {
        Self {
            scratch,
            idle: Mutex::default(),
            broken: Mutex::default(),
        }
    }

    /// One request. `before` puts the input in the worker's folder, and `after` reads what is left there.
    pub(crate) fn serve<T>(
        &self,
        service: &Service,
        limits: &Limits,
        cancel: &Cancel,
        before: impl FnOnce(&Path) -> io::Result<()>,
        after: impl FnOnce(&Path, Run) -> io::Result<T>,
    ) -> Result<Option<T>, Error> {
        cancel.check()?;
        let Some(mut worker) = self.take(&service.worker, limits, cancel)? else {
            return Ok(None);
        };
        let folder = worker.folder.path();
        before(folder)?;
        let result = match worker.process.serve(&service.request, limits, cancel) {
            Ok(Served::Run(run)) => {
                worker.process.is_clean &= !is_large(&run, limits);
                after(folder, *run).ok()
            }
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Ok(Served::Failed) if worker.process.is_clean => None,
            // If the machine is at fault, a fresh process will say so.
            Ok(Served::Unfit | Served::Failed) | Err(_) => {
                service.is_refused.store(true, Ordering::Relaxed);
                None
            }
        };
        if worker.process.is_clean && (worker.process.keeps_files() || empty(folder).is_ok()) {
            lock(&self.idle).push(worker);
        }
        Ok(result)
    }

    fn take(
        &self,
        invocation: &Invocation,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Option<Worker>, Error> {
        let kind = (invocation.clone(), limits.memory_bytes);
        if lock(&self.broken).contains(invocation) {
            return Ok(None);
        }
        let mut idle = lock(&self.idle);
        if let Some(at) = idle.iter().rposition(|worker| worker.kind == kind) {
            return Ok(Some(idle.remove(at)));
        }
        // One that was its program's own goes when the program has.
        idle.retain(|worker| worker.kind.0.program.exists());
        drop(idle);
        let folder = self.scratch.subfolder("worker-")?;
        match Resident::start(invocation, folder.path(), *limits, cancel) {
            Ok(process) => Ok(Some(Worker {
                process,
                kind,
                folder,
            })),
            Err(Error::Cancelled) => Err(Error::Cancelled),
            Err(_) => {
                lock(&self.broken).push(kind.0);
                Ok(None)
            }
        }
    }
}

pub(crate) fn is_large(run: &Run, limits: &Limits) -> bool {
    run.memory_bytes > Some(limits.memory_bytes / 2)
}

fn empty(folder: &Path) -> io::Result<()> {
    fs::read_dir(folder)?.try_for_each(|entry| {
        let entry = entry?;
        match entry.file_type()?.is_dir() {
            true => fs::remove_dir_all(entry.path()),
            false => fs::remove_file(entry.path()),
        }
    })
}
