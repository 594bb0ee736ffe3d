//! Looks inside a program, and checks its search one step at a time. It knows nothing of edits or of
//! wording. docs/internals/tracing.md has the method.
//!
//! `record` runs a copy with probes, `learn` finds the marbles among its values, `search` links its
//! states, `steps` checks them against the rules, and `score` compares them with an edited copy's.
//! `audit` looks for a rare slip in a program that has passed, and `half_written` checks the tilt of one
//! that has no search. `playback` lays out one run to be stepped through.

#![allow(missing_docs, reason = "internal")]

mod audit;
mod boards;
mod facts;
mod game;
mod half_written;
mod layout;
mod learn;
mod lines;
mod playback;
mod played;
mod reading;
mod record;
mod recorded;
mod score;
mod search;
mod several;
mod stage;
mod start;
mod steps;
mod trace;
mod traced;
mod tracing;

pub use audit::{Audit, audit};
pub use boards::to_show;
pub use facts::*;
pub use half_written::half_written;
pub use lines::*;
pub use played::*;
pub use score::{Difference, Score, Scorer};
pub use stage::{LEAST_TIME, prepare, with_trace};
pub use start::StartWatch;
pub use steps::Finding;
pub use trace::Trace;
pub use traced::{Coordinate, Held, Role, SearchCode};
pub use tracing::Tracing;
