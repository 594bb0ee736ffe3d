//! A process tree on Linux and macOS: one process group.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, mem, thread};

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Resource, Signal, WaitId, WaitIdOptions, getrlimit, kill_process, kill_process_group,
    setrlimit, test_kill_process_group, waitid,
};

#[cfg(target_os = "linux")]
use super::linux as kernel;
#[cfg(target_os = "macos")]
use super::macos as kernel;
use super::{Job, Usage, wait_until_gone};
use crate::{Exit, Limits};
use marbles_program::MEBIBYTE;

/// How far past the output limit any one file may grow.
const FILE_ALLOWANCE: u64 = 256 * MEBIBYTE;

pub(super) struct Tree {
    /// The first process, whose id is also the group's. It is not reaped until the group has been
    /// killed, so the id cannot have passed to a stranger by then.
    leader: Pid,
    /// Disconnects when the leader has ended.
    ended: Receiver<()>,
    reaped: bool,
}

impl Tree {
    pub(super) fn spawn(mut command: Command, job: &Job) -> io::Result<Self> {
        let (limits, most_stack_bytes) = (job.limits, job.invocation.most_stack_bytes);
        command.process_group(0);
        // SAFETY: the closure only makes system calls: it neither allocates nor locks after the fork.
        unsafe {
            command.pre_exec(move || {
                set_resource_limits(&limits, most_stack_bytes);
                Ok(())
            });
        }
        #[cfg(target_os = "linux")]
        kernel::confine(&mut command, job)?;

        let leader = Pid::from_child(&command.spawn()?);
        let (sender, ended) = mpsc::channel();
        let tree = Self {
            leader,
            ended,
            reaped: false,
        };
        thread::Builder::new()
            .stack_size(64 * 1024)
            .spawn(move || {
                wait_without_reaping(leader);
                drop(sender);
            })?;
        Ok(tree)
    }

    pub(super) fn ends_within(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub(super) fn usage(&self) -> Usage {
        kernel::members(self.leader)
            .iter()
            .fold(Usage::default(), |sum, member| Usage {
                cpu_time: sum.cpu_time + member.cpu_time,
                memory_bytes: sum.memory_bytes + member.memory_bytes,
            })
    }

    pub(super) fn processes(&self) -> usize {
        kernel::members(self.leader).len()
    }

    /// Whether any of its threads is running, or is held up only by the machine.
    pub(super) fn is_ready(&self) -> bool {
        kernel::is_ready(self.leader)
    }

    /// Kills whatever is left, and tells how the first process ended.
    pub(super) fn finish(mut self) -> io::Result<(Exit, Usage)> {
        self.kill_and_reap()
    }

    fn kill_and_reap(&mut self) -> io::Result<(Exit, Usage)> {
        self.reaped = true;
        let _ = kill_process_group(self.leader, Signal::KILL);
        // The leader may have moved to another group.
        let _ = kill_process(self.leader, Signal::KILL);
        let _ = self.ended.recv();

        let (status, usage) = reap(self.leader)?;
        let group_exists = || test_kill_process_group(self.leader).is_ok();
        wait_until_gone(|| group_exists() && !kernel::members(self.leader).is_empty());

        let exit = if libc::WIFSIGNALED(status) {
            Exit::Signal(libc::WTERMSIG(status))
        } else {
            Exit::Code(libc::WEXITSTATUS(status))
        };
        let usage = Usage {
            cpu_time: duration(usage.ru_utime) + duration(usage.ru_stime),
            memory_bytes: kernel::own_peak_bytes(usage.ru_maxrss as u64),
        };
        Ok((exit, usage))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.kill_and_reap();
        }
    }
}

/// The limit on address space that every child inherits, if there is one.
pub(crate) fn address_limit() -> Option<u64> {
    let limits = [Resource::As, Resource::Data].map(|it| getrlimit(it).current);
    // macOS gives its own infinity as a number.
    (limits.into_iter().flatten().min()).filter(|&bytes| bytes < 1 << 46)
}

/// Whether the main thread of a child can be given that much stack. macOS stops at 64 MiB.
pub(crate) fn allows_stack(bytes: u64) -> bool {
    (getrlimit(Resource::Stack).maximum).is_none_or(|most| most >= bytes)
}

/// Raises the stack, and sets backstops that hold even if the watching process is killed.
/// There is no limit on address space, as the JVM and Node do not start under one.
fn set_resource_limits(limits: &Limits, most_stack_bytes: u64) {
    // Each thread reserves a whole stack, and Node hangs if one of its threads cannot.
    let stack = address_limit().map_or(u64::MAX, |bytes| bytes / 16);
    let stack = limits.memory_bytes.min(stack).min(most_stack_bytes);
    let file = limits.output_bytes.saturating_add(FILE_ALLOWANCE);
    let wanted = [
        (Resource::Stack, stack),
        (Resource::Cpu, limits.cpu_time.as_secs().saturating_add(2)),
        (Resource::Fsize, file),
        (Resource::Core, 0),
    ];
    for (resource, value) in wanted {
        let mut limit = getrlimit(resource);
        limit.current = Some(limit.maximum.map_or(value, |most| most.min(value)));
        // Go ignores the signal of the soft limit. The hard one kills.
        if resource == Resource::Cpu {
            limit.maximum = limit.current;
        }
        // A refusal leaves the inherited limit in place.
        let _ = setrlimit(resource, limit);
    }
}

fn wait_without_reaping(process: Pid) {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    // Any failure comes again, and is reported, on reaping.
    let _ = retry_on_intr(|| waitid(WaitId::Pid(process), options));
}

/// The wait status and the resources used. `rustix` has no call that gives the latter.
fn reap(process: Pid) -> io::Result<(libc::c_int, libc::rusage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live locals.
    while unsafe { libc::wait4(process.as_raw_pid(), &mut status, 0, &mut usage) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((status, usage))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
