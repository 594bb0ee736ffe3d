//! The runner against real toolchains and real processes.

mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod files;
mod languages;
mod sanitizers;
mod support;
