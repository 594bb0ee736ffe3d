//! Searches made to be shown rather than to be fast: what a breadth-first search does at each
//! step, and why a board cannot be won.

mod obstacle;
#[cfg(test)]
mod tests;
mod trace;

pub use obstacle::{Obstacle, obstacle};
pub use trace::{End, Reached, State, Trace, trace, trace_within};
