//! A process that stays, and makes one run after another in its folder.
//!
//! It prints `ready`, and then answers each line of its standard input with one of:
//!
//! | reply | meaning |
//! |---|---|
//! | `done EXIT MICROSECONDS BYTES READ` | the run has ended. A signal is `-N`, and a figure it lacks is 0. `READ` is 1 if it read its input |
//! | `clean …` | the same, and it has seen that the run left no process and no file. The next run appends to the same outputs |
//! | `last …` | the same, but something of the run is left in the process |
//! | `unfit` | it cannot run this program as a fresh process would |
//! | `again` | this one run needs a fresh process |
//! | anything else | it has failed |
//!
//! A run's streams are the files `input.txt`, `.stdout` and `.stderr`.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::system::Tree;
use super::wall_clock::WallClock;
use super::{Invocation, Job, TICK, Usage, limit_passed, shortage};
use crate::{Cancel, Error, Exit, Limits, Outcome, Run};

/// The backstop on the CPU time of all its runs together.
const LIFETIME: Duration = Duration::from_secs(120);

const START_WAIT: Duration = Duration::from_secs(20);

/// A cancelled run may go on this long, as letting it end is cheaper than a restart.
const GRACE: Duration = Duration::from_millis(100);

pub(crate) struct Resident {
    tree: Tree,
    folder: PathBuf,
    requests: PipeWriter,
    replies: Receiver<String>,
    /// Its CPU time when it became ready, which is about what a fresh process pays each time.
    start_up: Duration,
    /// Its CPU time after the last run, unless that was too brief to be worth a look.
    spent: Option<Duration>,
    started: Instant,
    processes: usize,
    /// Standard output and standard error, if the next run appends to them.
    outputs: Option<[Capture; 2]>,
    /// Whether nothing is left in it of any run.
    pub is_clean: bool,
}

pub(crate) enum Served {
    Run(Box<Run>),
    Unfit,
    Failed,
}

impl Resident {
    /// Starts it, confined to `folder`, and waits until it is ready.
    pub(crate) fn start(
        invocation: &Invocation,
        folder: &Path,
        mut limits: Limits,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        limits.cpu_time = LIFETIME;
        let ((its_input, requests), (output, its_output)) = (io::pipe()?, io::pipe()?);
        let mut command = invocation.command(folder);
        (command.stdin(its_input).stdout(its_output))
            .stderr(Stdio::null())
            .current_dir(folder);
        let ((tell_started, started), (tell_reply, replies)) = (mpsc::channel(), mpsc::channel());
        let owned = (invocation.clone(), folder.to_owned());
        // On Linux a child dies with the thread that started it, so that is the one that listens.
        thread::Builder::new().spawn(move || {
            let job = Job::confined(&owned.0, &owned.1, limits);
            let _ = tell_started.send(Tree::spawn(command, &job));
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            let _ = lines.try_for_each(|line| tell_reply.send(line));
        })?;
        let tree = started.recv().map_err(io::Error::other)??;

        let since = Instant::now();
        loop {
            match replies.recv_timeout(TICK) {
                Ok(line) if line == "ready" => break,
                Err(RecvTimeoutError::Timeout) if since.elapsed() < GRACE => {}
                Err(RecvTimeoutError::Timeout) if since.elapsed() < START_WAIT => cancel.check()?,
                _ => return Err(io::Error::other("the worker did not start").into()),
            }
        }
        let start_up = tree.usage().cpu_time;
        Ok(Self {
            processes: tree.processes(),
            tree,
            folder: folder.to_owned(),
            requests,
            replies,
            start_up,
            spent: Some(start_up),
            started: since,
            outputs: None,
            is_clean: true,
        })
    }

    /// Has it make one run. The run's CPU time includes a start-up, which its limit leaves out.
    pub(crate) fn serve(
        &mut self,
        request: &str,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Served, Error> {
        self.is_clean = false;
        let create = |name| Capture::create(&self.folder.join(name));
        let [mut stdout, mut stderr] = match self.outputs.take() {
            Some(outputs) => outputs,
            None => [create(".stdout")?, create(".stderr")?],
        };
        self.requests.write_all(format!("{request}\n").as_bytes())?;

        let (started, mut clock) = (Instant::now(), WallClock::new(limits));
        let mut usage = Usage::default();
        let reply = loop {
            match self.replies.recv_timeout(TICK) {
                Ok(line) => break Some(line),
                Err(RecvTimeoutError::Disconnected) => return Ok(Served::Failed),
                Err(RecvTimeoutError::Timeout) if started.elapsed() < GRACE => {}
                Err(RecvTimeoutError::Timeout) => cancel.check()?,
            }
            stderr.trim()?;
            usage = usage.max(self.usage());
            if limit_passed(limits, usage, stdout.len()?).is_some()
                || clock.has_run_out(started.elapsed(), usage.cpu_time, || self.tree.is_ready())?
            {
                break None;
            }
        };
        let wall_time = started.elapsed();
        let is_vouched_for = reply.as_ref().is_some_and(|it| it.starts_with("clean "));
        // Asking the system takes longer than a run of C.
        self.spent = match is_vouched_for {
            true => None,
            false => {
                let last = self.usage();
                usage = usage.max(last);
                self.spent.map(|it| it + last.cpu_time)
            }
        };

        let (mut ending, mut has_read_stdin) = (Outcome::WallLimit, true);
        if let Some(reply) = reply {
            let words: Vec<_> = reply.split(' ').collect();
            self.is_clean = match words[0] {
                "clean" => self.started.elapsed() < LIFETIME / 2,
                "done" | "unfit" | "again" => {
                    self.tree.processes() == self.processes && self.spent < Some(LIFETIME / 2)
                }
                _ => false,
            };
            let Some((outcome, told)) = parse_ending(&words[1..]) else {
                return Ok(match words[0] {
                    "unfit" => Served::Unfit,
                    _ => Served::Failed,
                });
            };
            has_read_stdin = words.last() != Some(&"0");
            // The system counts in ticks, and most runs are shorter than one.
            if !told.cpu_time.is_zero() {
                usage.cpu_time = told.cpu_time;
            }
            (ending, usage) = (outcome, usage.max(told));
        }
        let mut run = Run::new(limit_passed(limits, usage, stdout.len()?).unwrap_or(ending));
        (run.stdout, run.stderr) = (stdout.read()?, stderr.read()?);
        (run.cpu_time, run.wall_time) = (self.start_up + usage.cpu_time, wall_time);
        (run.memory_bytes, run.has_read_stdin) = (Some(usage.memory_bytes), has_read_stdin);
        self.outputs = is_vouched_for.then_some([stdout, stderr]);
        shortage::rule_out(&run, &self.folder, limits)?;
        Ok(Served::Run(Box::new(run)))
    }

    /// Whether the next run needs the files that are in its folder.
    pub(crate) fn keeps_files(&self) -> bool {
        self.outputs.is_some()
    }

    /// Its memory, and its CPU time since the last run, or else since it was first asked.
    fn usage(&mut self) -> Usage {
        let mut usage = self.tree.usage();
        let spent = *self.spent.get_or_insert(usage.cpu_time);
        usage.cpu_time = usage.cpu_time.saturating_sub(spent);
        usage
    }
}

fn parse_ending(words: &[&str]) -> Option<(Outcome, Usage)> {
    let [exit, microseconds, bytes, _] = words else {
        return None;
    };
    let outcome = match exit.parse::<i32>().ok()? {
        0 => Outcome::Success,
        code @ 1.. => Outcome::Failed(Exit::Code(code)),
        signal => Outcome::Failed(Exit::Signal(signal.saturating_neg())),
    };
    let usage = Usage {
        cpu_time: Duration::from_micros(microseconds.parse().ok()?),
        memory_bytes: bytes.parse().ok()?,
    };
    Some((outcome, usage))
}
