//! What Linux can forbid without privileges. A kernel that lacks a feature runs the program without it.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};
use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, c_ulong, sock_filter};
use rustix::process::{Signal, set_parent_process_death_signal};
use rustix::thread::set_no_new_privs;

use crate::process::Job;

pub(in crate::process) fn confine(command: &mut Command, job: &Job) -> io::Result<()> {
    let ruleset = match job.is_confined {
        true => ruleset(job.folder, job.shared_folder).map_err(io::Error::other)?,
        false => None,
    };
    let fixed_addresses = job.invocation.fixed_addresses;
    let in_child = move || {
        let _ = set_parent_process_death_signal(Some(Signal::KILL));
        let _ = set_no_new_privs(true);
        // SAFETY: neither call takes a pointer, and the closure keeps the ruleset open.
        unsafe {
            if fixed_addresses {
                libc::personality(libc::ADDR_NO_RANDOMIZE as c_ulong);
            }
            if let Some(ruleset) = &ruleset
                && libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) != 0
            {
                return Err(io::Error::last_os_error());
            }
        }
        forbid_leaving_the_group();
        Ok(())
    };
    // SAFETY: the closure only makes system calls: it neither allocates nor locks after the fork.
    unsafe { command.pre_exec(in_child) };
    Ok(())
}

/// Landlock rules: no TCP, no signals to outsiders, and no writes but to these folders and `/dev/null`.
fn ruleset(folder: &Path, cache: Option<&Path>) -> Result<Option<OwnedFd>, RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    let writable = [folder, Path::new("/dev/null")].into_iter().chain(cache);
    let ruleset = Ruleset::default()
        .handle_access(writes)?
        .handle_access(AccessNet::from_all(ABI::V4))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(writable, writes))?;
    Ok(ruleset.into())
}

/// Makes `setsid` and `setpgid` succeed without doing anything, so that killing the group kills
/// every descendant, daemons included.
fn forbid_leaving_the_group() {
    // AUDIT_ARCH_X86_64 and AUDIT_ARCH_AARCH64, from linux/audit.h.
    let architecture = match std::env::consts::ARCH {
        "x86_64" => 0xC000_003E,
        "aarch64" => 0xC000_00B7,
        _ => return,
    };
    let step = |code: u32, k: u32, jt: u8, jf: u8| sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    };
    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    let skip = |value, if_equal, if_not| step(BPF_JMP | BPF_JEQ | BPF_K, value, if_equal, if_not);
    let answer = |action| step(BPF_RET | BPF_K, action, 0, 0);
    let mut filter = [
        load(std::mem::offset_of!(libc::seccomp_data, arch)),
        skip(architecture, 0, 3),
        load(std::mem::offset_of!(libc::seccomp_data, nr)),
        skip(libc::SYS_setsid as u32, 2, 0),
        skip(libc::SYS_setpgid as u32, 1, 0),
        answer(libc::SECCOMP_RET_ALLOW),
        // With an error number of 0, the call is skipped and returns 0.
        answer(libc::SECCOMP_RET_ERRNO),
    ];
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_mut_ptr(),
    };
    // SAFETY: `program` and `filter` outlive the call, which copies them. The flag stops older
    // kernels from slowing a filtered process with speculation barriers.
    unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW,
            &raw const program,
        );
    }
}
