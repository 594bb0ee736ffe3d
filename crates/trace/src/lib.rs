//! Looks inside a program, and checks its search one step at a time. It knows nothing of edits or of
//! wording. docs/internals/tracing.md has the method.
//!
//! `record` runs a copy with probes, `learn` finds the marbles among its values, `search` links its
//! states, `steps` checks them against the rules, and `suspects` finds the lines.

#![allow(missing_docs, reason = "internal")]

mod boards;
mod facts;
mod game;
mod layout;
mod learn;
mod reading;
mod record;
mod recorded;
mod search;
mod stage;
mod steps;
mod suspects;
mod traced;

pub use boards::to_show;
pub use facts::*;
pub use stage::{run, run_showing};
