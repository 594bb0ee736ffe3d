//! The ways in which a system ends a process.

/// The system's word on why a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exit {
    /// An exit code. On Windows, a crash is a negative one.
    Code(i32),
    /// A Unix signal.
    Signal(i32),
}

impl Exit {
    /// The usual name of a crash, such as `SIGSEGV` or `STATUS_STACK_OVERFLOW`.
    pub fn name(self) -> Option<&'static str> {
        let named = NAMES.iter().find(|(known, _)| *known == self);
        named.map(|&(_, name)| name)
    }
}

#[cfg(unix)]
const NAMES: &[(Exit, &str)] = &[
    (Exit::Signal(libc::SIGABRT), "SIGABRT"),
    (Exit::Signal(libc::SIGBUS), "SIGBUS"),
    (Exit::Signal(libc::SIGFPE), "SIGFPE"),
    (Exit::Signal(libc::SIGILL), "SIGILL"),
    (Exit::Signal(libc::SIGKILL), "SIGKILL"),
    (Exit::Signal(libc::SIGSEGV), "SIGSEGV"),
    (Exit::Signal(libc::SIGTERM), "SIGTERM"),
    (Exit::Signal(libc::SIGTRAP), "SIGTRAP"),
    (Exit::Signal(libc::SIGXFSZ), "SIGXFSZ"),
];

#[cfg(windows)]
const NAMES: &[(Exit, &str)] = {
    macro_rules! statuses {
        ($($name:ident,)*) => {
            &[$((Exit::Code(windows_sys::Win32::Foundation::$name), stringify!($name))),*]
        };
    }
    statuses![
        STATUS_ACCESS_VIOLATION,
        STATUS_DLL_NOT_FOUND,
        STATUS_HEAP_CORRUPTION,
        STATUS_ILLEGAL_INSTRUCTION,
        STATUS_INTEGER_DIVIDE_BY_ZERO,
        STATUS_STACK_BUFFER_OVERRUN,
        STATUS_STACK_OVERFLOW,
    ]
};

/// A browser has no signals, and gives the number that the same fault has on Linux.
#[cfg(not(any(unix, windows)))]
const NAMES: &[(Exit, &str)] = &[
    (Exit::Signal(6), "SIGABRT"),
    (Exit::Signal(8), "SIGFPE"),
    (Exit::Signal(11), "SIGSEGV"),
];
