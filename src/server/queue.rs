//! Judgings, run one at a time so that they do not disturb each other's timing.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use marbles_api::{Job, Phase};
use marbles_judge::{Options, Stage};
use marbles_runner::{Cancel, Error, Runner};
use marbles_trials::Processes;

const MOST_WAITING: usize = 8;
/// Older judgings are forgotten once they have ended.
const MOST_KEPT: usize = 32;

#[derive(Clone)]
struct Judging {
    job: Arc<Job>,
    phase: Phase,
    cancel: Cancel,
}

type Judgings = BTreeMap<u64, Judging>;

pub struct Queue {
    first_id: u64,
    judgings: Mutex<Judgings>,
    changed: Condvar,
    closing: Cancel,
}

impl Queue {
    /// Ids start at random, so that a tab from before a restart cannot read another program's
    /// report as its own. They stay well below 2^53, which JavaScript counts to.
    pub fn new() -> io::Result<Self> {
        let random = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self {
            first_id: (random >> 16) + 1,
            judgings: Mutex::default(),
            changed: Condvar::new(),
            closing: Cancel::new(),
        })
    }

    /// The new judging's id, or `None` if too many are waiting.
    pub fn add(&self, job: Job) -> Option<u64> {
        let mut judgings = self.lock();
        if judgings
            .values()
            .filter(|one| !one.phase.has_ended())
            .count()
            > MOST_WAITING
        {
            return None;
        }
        let id = judgings
            .keys()
            .next_back()
            .map_or(self.first_id, |last| last + 1);
        judgings.retain(|&old, one| id - old < MOST_KEPT as u64 || !one.phase.has_ended());
        let judging = Judging {
            job: Arc::new(job),
            phase: Phase::Waiting { ahead: 0 },
            cancel: self.closing.child(),
        };
        judgings.insert(id, judging);
        self.changed.notify_one();
        Some(id)
    }

    pub fn get(&self, id: u64) -> Option<(Arc<Job>, Phase)> {
        let judgings = self.lock();
        let Judging { job, mut phase, .. } = judgings.get(&id)?.clone();
        if let Phase::Waiting { ahead } = &mut phase {
            let earlier = judgings.range(..id);
            *ahead = earlier.filter(|(_, one)| !one.phase.has_ended()).count();
        }
        Some((job, phase))
    }

    pub fn cancel(&self, id: u64) {
        if let Some(judging) = self.lock().get_mut(&id) {
            judging.cancel.cancel();
            if matches!(judging.phase, Phase::Waiting { .. }) {
                judging.phase = Phase::Cancelled;
            }
        }
    }

    /// Cancels everything, and makes [`Self::work`] return.
    pub fn close(&self) {
        // Under the lock, so that the worker cannot miss it between looking and sleeping.
        let _judgings = self.lock();
        self.closing.cancel();
        self.changed.notify_one();
    }

    pub fn work(&self) {
        let mut runner = None;
        while let Some((id, judging)) = self.next() {
            let result = catch_unwind(AssertUnwindSafe(|| self.run(id, &judging, &mut runner)));
            let phase = match result {
                Ok(Ok(phase)) => phase,
                Ok(Err(error)) => Phase::Failed(Arc::new(error)),
                Err(_) => Phase::Broken,
            };
            self.update(id, phase);
        }
    }

    fn next(&self) -> Option<(u64, Judging)> {
        let mut judgings = self.lock();
        while !self.closing.is_cancelled() {
            if let Some((&id, judging)) =
                judgings.iter_mut().find(|(_, one)| !one.phase.has_ended())
            {
                judging.phase = Phase::start(Stage::Building);
                return Some((id, judging.clone()));
            }
            judgings = (self.changed.wait(judgings)).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn run(&self, id: u64, judging: &Judging, runner: &mut Option<Runner>) -> Result<Phase, Error> {
        let runner = match runner {
            Some(runner) => runner,
            None => runner.insert(Runner::new()?),
        };
        let options = Options::default();
        let executor = Processes::new(runner, options.jobs, &judging.cancel);
        Ok((judging.job).run(&executor, &options, &|phase| self.update(id, phase)))
    }

    fn update(&self, id: u64, phase: Phase) {
        if let Some(judging) = self.lock().get_mut(&id) {
            judging.phase = phase;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Judgings> {
        self.judgings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
