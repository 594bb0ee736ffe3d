//! Measuring and confining a process group on Linux.
#![allow(unsafe_code)]

mod confine;

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use super::Usage;
pub(super) use confine::confine;

/// The usage of each live process in a group, with the time of the children that it has reaped.
pub(super) fn members(group: Pid) -> Vec<Usage> {
    processes(group).filter_map(usage_of).collect()
}

/// Whether a thread of the group is running, in the queue for a CPU, or waiting for the disk.
pub(super) fn is_ready(group: Pid) -> bool {
    processes(group).any(|process| {
        numbers_in(&format!("/proc/{process}/task")).any(|thread| {
            let stat = fs::read(format!("/proc/{process}/task/{thread}/stat")).unwrap_or_default();
            let after_name = stat.rsplit(|&byte| byte == b')').next();
            matches!(after_name, Some([b' ', b'R' | b'D', ..]))
        })
    })
}

fn numbers_in(folder: &str) -> impl Iterator<Item = libc::pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

fn processes(group: Pid) -> impl Iterator<Item = libc::pid_t> {
    numbers_in("/proc")
        // SAFETY: no memory is involved. This is far cheaper than reading every process's file.
        // The wrapper in `rustix` assumes a group above 0, which kernel threads do not have.
        .filter(move |&process| unsafe { libc::getpgid(process) } == group.as_raw_pid())
}

fn usage_of(process: libc::pid_t) -> Option<Usage> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // proc_pid_stat(5) numbers the fields from 1. The second is the name, which may hold anything.
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // The state is the main thread's, and other threads may outlive it with the files still open.
    if matches!(fields.first(), Some(&"Z" | &"X")) && field(20)? <= 1 {
        return None;
    }
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Usage {
        cpu_time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        memory_bytes: field(24)? * page_size() as u64,
    })
}

/// A child's peak memory from its `ru_maxrss`, or 0 when that cannot be trusted.
///
/// The kernel carries the figure across `exec`, so it starts at the size of the process that
/// spawned the child. Only a figure above this process's own peak is surely the child's.
pub(super) fn own_peak_bytes(max_rss_kibibytes: u64) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let our_peak = line.and_then(|it| it.trim_end_matches("kB").trim().parse::<u64>().ok());
    // The kernel's counters are approximate, and the child touches a few pages before `exec`.
    const SLACK_KIBIBYTES: u64 = 4096;
    if max_rss_kibibytes > our_peak.unwrap_or(0) + SLACK_KIBIBYTES {
        max_rss_kibibytes * 1024
    } else {
        0
    }
}
