//! Solving files of boards: workers take jobs from the input, answer them, and print in input order.

mod answer;
mod budgeted;
mod jobs;
mod ordered;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use marbles_messages::Lang;

use crate::failure::{Failure, Status};
use crate::limits::Limits;
use answer::Answerer;
use jobs::{Job, Jobs};
use ordered::Ordered;

/// More would only queue for the input.
const MOST_THREADS: usize = 64;

struct Pipeline {
    jobs: Mutex<Jobs>,
    answerer: Answerer,
    output: Ordered,
}

pub fn run(
    files: Vec<PathBuf>,
    strict: bool,
    limits: Limits,
    threads: Option<NonZeroUsize>,
    json: bool,
    lang: Lang,
) -> Result<Status, Failure> {
    let mut jobs = Jobs::new(files, strict, answer::takes_batches(limits), lang);
    let mut job = Job::default();
    jobs.next(&mut job);
    // A lone board starts no thread, and does not even count the cores.
    let threads = match jobs.is_finished() {
        true => 1,
        false => threads
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, usize::from),
    };
    let threads = match threads {
        1 => 1,
        _ => crate::threads::affordable(threads.min(MOST_THREADS)),
    };
    let pipeline = Pipeline {
        jobs: Mutex::new(jobs),
        answerer: Answerer::new(limits, json, threads, lang),
        output: Ordered::new(threads, lang),
    };
    if threads == 1 {
        return pipeline
            .work(Some(job))
            .expect("the only worker prints the last job");
    }

    // The workers are not joined: after an error, one may still be deep in a search, or
    // waiting for input that no longer matters.
    let pipeline = Arc::new(pipeline);
    let (sender, ending) = mpsc::channel();
    let first = Arc::new(Mutex::new(Some(job)));
    let take_first = move || first.lock().expect("no worker panics").take();
    let start = |_| {
        let (pipeline, sender, take_first) =
            (Arc::clone(&pipeline), sender.clone(), take_first.clone());
        let work = move || pipeline.work(take_first()).map(|it| sender.send(it));
        thread::Builder::new().spawn(work).ok()
    };
    // The threads that do start share all the work.
    if (0..threads).map_while(start).count() == 0 {
        return (pipeline.work(take_first())).expect("the only worker prints the last job");
    }
    drop(sender);
    ending.recv().expect("one worker prints the last job")
}

impl Pipeline {
    /// Works until the jobs run out. The worker that prints the last one gets the command's result.
    fn work(&self, first: Option<Job>) -> Option<Result<Status, Failure>> {
        let mut has_job = first.is_some();
        let mut job = first.unwrap_or_default();
        while has_job || self.take(&mut job) {
            has_job = false;
            let answers = self.answerer.answer(&mut job);
            if let Some(result) = self.output.print(job.number, answers) {
                return Some(result);
            }
        }
        None
    }

    fn take(&self, job: &mut Job) -> bool {
        self.output.wait_for_room();
        let mut jobs = self.jobs.lock().expect("no worker panics");
        let has_more = !jobs.is_finished();
        if has_more {
            jobs.next(job);
        }
        has_more
    }
}
