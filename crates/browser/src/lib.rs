//! The judge's executor in a browser. It asks the page, in `site/js/`, to build and run programs.
//!
//! This crate is internal: any release may change any of it. Its two programs are built for WASI,
//! and use nothing but their standard streams and the clock.

mod clang;
mod executor;
mod protocol;

pub use executor::Browser;
pub use protocol::{Message, Order, read, tell};
