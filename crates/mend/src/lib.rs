//! Edits of a wrong program, tried as experiments: its faulty line, and its fix.
//!
//! `repairs` and `marbles_source::edits` propose edits of the original source. `locate` looks for
//! one that cures a wrong step. `search` looks for a set of them that passes, a `round` at a time,
//! and `proof` judges the result.

#![allow(missing_docs, reason = "internal, and most names say enough")]

mod candidate;
mod cases;
mod clues;
mod facts;
mod locate;
mod mend;
mod neighbours;
mod partial;
mod proof;
mod repairs;
mod round;
mod search;

pub use facts::*;
pub use locate::locate;
pub use mend::mend_on;
