//! Edits of a wrong program, tried as experiments: its faulty line, and its fix.
//!
//! `program` is a source with the roles that a trace found. `repairs` proposes small edits of it,
//! and `rewrite` a new block, both from `fragments`. `locate` runs edits to find one that cures a
//! wrong step, and `fix` goes on from cure to cure until the judge accepts the copy.

#![allow(missing_docs, reason = "internal, and most names say enough")]

mod cases;
mod facts;
mod fix;
mod fragments;
mod locate;
mod program;
mod repairs;
mod rewrite;

pub use facts::*;
pub use fix::{default_budget, mend_on};
pub use locate::locate;
