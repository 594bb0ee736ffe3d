//! CPU time for Wine, whose jobs keep no accounts and whose `GetProcessTimes` measures the caller.

use std::mem;
use std::os::windows::io::AsRawHandle;
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::Threading::{
    GetThreadTimes, OpenThread, THREAD_QUERY_LIMITED_INFORMATION,
};

use super::{own, ticks};

/// The time of these processes' live threads.
pub(super) fn cpu_time(processes: &[u32]) -> Duration {
    let mut total = Duration::ZERO;
    // SAFETY: no memory is involved, and a handle that is returned is ours alone.
    let Ok(snapshot) = (unsafe { own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }) else {
        return total;
    };
    let mut thread = THREADENTRY32 {
        dwSize: mem::size_of::<THREADENTRY32>() as u32,
        ..THREADENTRY32::default()
    };
    // SAFETY: the handle is open, and the pointer is to a live local that states its size.
    let mut found = unsafe { Thread32First(snapshot.as_raw_handle(), &mut thread) };
    while found != 0 {
        if processes.contains(&thread.th32OwnerProcessID) {
            total += thread_time(thread.th32ThreadID).unwrap_or_default();
        }
        // SAFETY: as above.
        found = unsafe { Thread32Next(snapshot.as_raw_handle(), &mut thread) };
    }
    total
}

fn thread_time(id: u32) -> Option<Duration> {
    // SAFETY: no memory is involved, and a handle that is returned is ours alone.
    let thread = unsafe { own(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, 0, id)) }.ok()?;
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and the pointers are to live locals.
    unsafe {
        GetThreadTimes(
            thread.as_raw_handle(),
            &mut created,
            &mut ended,
            &mut kernel,
            &mut user,
        )
    };
    let count =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Some(ticks(count(kernel) + count(user)))
}
