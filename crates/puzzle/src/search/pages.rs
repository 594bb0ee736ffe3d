//! Asks Linux for huge pages, without which most probes of a big table also miss the TLB.

#![allow(unsafe_code, reason = "a system call")]

use std::mem::MaybeUninit;

use rustix::mm::{Advice, madvise};

const HUGE_PAGE: usize = 2 << 20;

/// Covers the whole huge pages inside the room. It is a hint, so a refusal is ignored.
pub(super) fn prefer_huge<T>(room: &mut [MaybeUninit<T>]) {
    let start = room.as_mut_ptr().cast::<u8>();
    let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    let bytes = size_of_val(room).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        // SAFETY: the range lies inside `room`, and this advice does not change its contents.
        let _ = unsafe { madvise(start.add(skipped).cast(), bytes, Advice::LinuxHugepage) };
    }
}
