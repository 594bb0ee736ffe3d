//! Looking for the smallest change to a wrong program that makes it right.
//!
//! `repairs` and `marbles_source::edits` propose edits of the original source. `search` looks for a
//! set of them that passes, a `round` at a time in one cheap `batch`, and `proof` judges the result.

#![allow(missing_docs, reason = "internal, and most names say enough")]

mod batch;
mod candidate;
mod cases;
mod clues;
mod facts;
mod mend;
mod neighbours;
mod partial;
mod proof;
mod repairs;
mod round;
mod search;

pub use facts::*;
pub use mend::mend_on;
