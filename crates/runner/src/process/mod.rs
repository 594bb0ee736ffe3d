//! Runs one process tree to its end, under limits.
//!
//! All three streams are files. Nothing can then block on a pipe, whoever still holds it, and a
//! flood costs no memory here.

mod capture;
mod invocation;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod resident;
mod shortage;
#[cfg(unix)]
mod unix;
mod wall_clock;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::{Cancel, Error, Exit, Limits, Outcome, Run};
use capture::Capture;
pub(crate) use invocation::Invocation;
pub(crate) use resident::{Resident, Served};
pub(crate) use system::{address_limit, allows_stack};
use wall_clock::WallClock;

/// Room for Go to compile its standard library on a slow machine.
pub(crate) const COMPILER_LIMITS: Limits = Limits::new(60, 2048);

/// How often a running tree is measured and the cancel handle is read.
const TICK: Duration = Duration::from_millis(10);

/// How long killed processes are given to disappear.
const KILL_WAIT: Duration = Duration::from_secs(2);

/// One run of an [`Invocation`].
pub(crate) struct Job<'a> {
    pub invocation: &'a Invocation,
    /// A folder that no other job is using. It takes the output and temporary files.
    pub folder: &'a Path,
    pub limits: Limits,
    /// Whether it works in `folder`, and writes only there where the system can see to that.
    /// Otherwise it works in the user's own folder, as version managers expect.
    pub is_confined: bool,
    /// Another folder that it may write.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub shared_folder: Option<&'a Path>,
}

/// What a process tree has used.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    cpu_time: Duration,
    memory_bytes: u64,
}

impl Usage {
    fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
        }
    }
}

impl<'a> Job<'a> {
    pub(crate) fn confined(invocation: &'a Invocation, folder: &'a Path, limits: Limits) -> Self {
        Self {
            invocation,
            folder,
            limits,
            is_confined: true,
            shared_folder: None,
        }
    }

    pub(crate) fn run(&self, stdin: Stdio, cancel: &Cancel) -> Result<Run, Error> {
        cancel.check()?;
        let mut stdout = Capture::create(&self.folder.join(".stdout"))?;
        let mut stderr = Capture::create(&self.folder.join(".stderr"))?;
        let mut command = self.invocation.command(self.folder);
        command
            .stdin(stdin)
            .stdout(stdout.stdio()?)
            .stderr(stderr.stdio()?);
        if self.is_confined {
            command.current_dir(self.folder);
        }

        // Dropping the tree kills it, so every early return below leaves nothing behind.
        let tree = system::Tree::spawn(command, self).map_err(|source| Error::Start {
            program: self.invocation.program.clone(),
            source,
        })?;
        let started = Instant::now();
        let mut usage = Usage::default();
        let mut clock = WallClock::new(&self.limits);
        let mut timed_out = false;
        while !tree.ends_within(TICK) {
            cancel.check()?;
            stderr.trim()?;
            usage = usage.max(tree.usage());
            timed_out = clock.has_run_out(started.elapsed(), usage.cpu_time, || tree.is_ready())?;
            if timed_out || limit_passed(&self.limits, usage, stdout.len()?).is_some() {
                break;
            }
        }
        let wall_time = started.elapsed();
        let (exit, final_usage) = tree.finish()?;
        let usage = usage.max(final_usage);

        let outcome = match limit_passed(&self.limits, usage, stdout.len()?) {
            Some(limit) => limit,
            None if timed_out => Outcome::WallLimit,
            None if exit == Exit::Code(0) => Outcome::Success,
            None => Outcome::Failed(exit),
        };
        let mut run = Run::new(outcome);
        (run.stdout, run.stderr) = (stdout.read()?, stderr.read()?);
        (run.cpu_time, run.wall_time) = (usage.cpu_time, wall_time);
        run.memory_bytes = (usage.memory_bytes > 0).then_some(usage.memory_bytes);
        shortage::rule_out(&run, self.folder, &self.limits)?;
        Ok(run)
    }
}

fn limit_passed(limits: &Limits, usage: Usage, output_bytes: u64) -> Option<Outcome> {
    if output_bytes > limits.output_bytes {
        Some(Outcome::OutputLimit)
    } else if usage.memory_bytes > limits.memory_bytes {
        Some(Outcome::MemoryLimit)
    } else if usage.cpu_time > limits.cpu_time {
        Some(Outcome::CpuLimit)
    } else {
        None
    }
}

/// Waits, for at most [`KILL_WAIT`], since a kill returns before its targets are gone.
fn wait_until_gone(any_left: impl Fn() -> bool) {
    let started = Instant::now();
    while any_left() && started.elapsed() < KILL_WAIT {
        std::thread::sleep(Duration::from_millis(1));
    }
}
