//! The `marbles` binary, tested as users run it. One test binary, so that it links once.

mod support;
mod usage;
