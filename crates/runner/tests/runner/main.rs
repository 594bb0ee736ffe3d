//! The runner against real toolchains and real processes.

/// Ends a test whose toolchain is not here.
macro_rules! or_skip {
    ($found:expr) => {
        match $found {
            Some(found) => found,
            None => return,
        }
    };
}

mod cache;
mod commands;
mod compilers;
#[cfg(target_os = "linux")]
mod confinement;
mod files;
mod languages;
mod sanitizers;
#[cfg(target_os = "linux")]
mod starving;
mod support;
mod workers;
