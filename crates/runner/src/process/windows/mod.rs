//! A process tree on Windows: one job object.
#![allow(unsafe_code)]

mod load;
mod threads;

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, mem, ptr};

use windows_sys::Win32::Foundation::{self, HANDLE, NTSTATUS, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_VM_READ, WaitForSingleObject,
};

use super::{Job, Usage, wait_until_gone};
use crate::Exit;

// The standard library keeps a child's first thread to itself, so `ResumeThread` is out of reach.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room in its last field.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

pub(super) struct Tree {
    job: OwnedHandle,
    leader: Child,
    load: load::Load,
}

impl Tree {
    pub(super) fn spawn(mut command: Command, _: &Job) -> io::Result<Self> {
        let job = create_job()?;
        // Suspended, it cannot start a child before it is in the job. In a group of its own, it
        // does not get the console's Ctrl-C, which would look like a crash.
        let leader = command
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        let tree = Self {
            job,
            leader,
            load: load::Load::default(),
        };
        // SAFETY: `tree` keeps both handles open.
        check(unsafe {
            AssignProcessToJobObject(tree.job.as_raw_handle(), tree.leader.as_raw_handle())
        })?;
        // SAFETY: `tree` keeps the handle open.
        match unsafe { NtResumeProcess(tree.leader.as_raw_handle()) } {
            0.. => Ok(tree),
            status => Err(io::Error::other(format!("NtResumeProcess: {status:#x}"))),
        }
    }

    pub(super) fn ends_within(&self, time: Duration) -> bool {
        // SAFETY: `self` keeps the handle open.
        unsafe {
            WaitForSingleObject(self.leader.as_raw_handle(), time.as_millis() as u32)
                != WAIT_TIMEOUT
        }
    }

    pub(super) fn usage(&self) -> Usage {
        // SAFETY: this is the structure of that class.
        let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) };
        let members = self.members();
        // A process that has run has had page faults, so none means that no accounts are kept.
        let cpu_time = match account.TotalPageFaultCount {
            0 => threads::cpu_time(&members),
            _ => ticks((account.TotalUserTime + account.TotalKernelTime) as u64),
        };
        let resident: usize = members
            .iter()
            .filter_map(|&id| open(id))
            .map(|member| memory(&member).WorkingSetSize)
            .sum();
        Usage {
            cpu_time,
            memory_bytes: resident.max(memory(&self.leader).PeakWorkingSetSize) as u64,
        }
    }

    /// Whether it may be waiting for a CPU. No documented call gives a thread's state, but none
    /// waits while a CPU is idle.
    pub(super) fn is_ready(&self) -> bool {
        self.load.is_full()
    }

    pub(super) fn processes(&self) -> usize {
        self.members().len()
    }

    /// Kills whatever is left, and tells how the first process ended.
    pub(super) fn finish(mut self) -> io::Result<(Exit, Usage)> {
        let usage = self.usage();
        self.kill();
        let status = self.leader.wait()?;
        Ok((Exit::Code(status.code().unwrap_or(1)), usage))
    }

    fn kill(&mut self) {
        // SAFETY: `self` keeps the handle open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // For a leader that could not be put in the job.
        let _ = self.leader.kill();
        wait_until_gone(|| !self.ends_within(Duration::ZERO) || !self.members().is_empty());
    }

    fn members(&self) -> Vec<u32> {
        // SAFETY: this is the structure of that class.
        let list: ProcessList = unsafe { self.query(JobObjectBasicProcessIdList) };
        list.ids
            .iter()
            .take(list.listed as usize)
            .map(|&id| id as u32)
            .collect()
    }

    /// One class of facts about the job, or zeros if the system does not give them.
    ///
    /// # Safety
    /// `T` must be the plain-integer structure that goes with `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: zeros are a valid `T`, and the system writes no more than the size it is given.
        unsafe {
            let mut facts: T = mem::zeroed();
            let size = mem::size_of::<T>() as u32;
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut facts).cast(),
                size,
                ptr::null_mut(),
            );
            facts
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Windows has no limit on address space.
pub(crate) fn address_limit() -> Option<u64> {
    None
}

/// The main thread's stack is fixed in the executable, at a few MiB in every interpreter.
pub(crate) fn allows_stack(_bytes: u64) -> bool {
    false
}

/// A job whose processes die with this one, and that shows no dialog for a crash.
fn create_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments are optional, and the handle that is returned is ours alone.
    let job = unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let size = mem::size_of_val(&limits) as u32;
    // SAFETY: the pointer is to a live local of that class and size.
    check(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size,
        )
    })?;
    Ok(job)
}

fn open(process: u32) -> Option<OwnedHandle> {
    // SAFETY: no memory is involved, and a handle that is returned is ours alone.
    unsafe {
        own(OpenProcess(
            PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ,
            0,
            process,
        ))
    }
    .ok()
}

fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = mem::size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to a live local of that size.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// Windows counts time in units of 100 ns.
fn ticks(count: u64) -> Duration {
    Duration::from_nanos(count.saturating_mul(100))
}

/// # Safety
/// `handle` must be one of the two values that mean failure, or else open and owned by nothing else.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check(i32::from(
        !handle.is_null() && handle != Foundation::INVALID_HANDLE_VALUE,
    ))?;
    // SAFETY: the caller's promise.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
