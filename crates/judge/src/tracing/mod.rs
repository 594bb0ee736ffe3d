//! Looking inside a program, and judging its search one step at a time. docs/internals/tracing.md has the method.
//!
//! [`record`] runs a copy with probes, [`learn`] finds the marbles among its values, [`search`]
//! links its states, [`steps`] holds them against the rules, and [`suspects`] finds the lines.

mod boards;
pub(crate) mod facts;
mod learn;
mod record;
mod rules;
mod search;
mod stage;
mod steps;
mod suspects;

pub(crate) use boards::to_show;
pub(crate) use stage::{run, run_showing};
