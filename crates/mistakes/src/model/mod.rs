//! Models of wrong programs: one search, with a choice at each of a few named points.
//!
//! This is kept apart from the real solver, which it must never slow down or change. With every
//! choice at its default it plays by the rules, and a test holds it to the solver's answers.

mod breadth;
mod choices;
mod depth;
mod grid;
mod physics;
mod rules;
mod run;
mod several;
#[cfg(test)]
mod tests;
mod visited;

pub(crate) use choices::*;
pub(crate) use grid::{Grid, Place, State};
pub(crate) use physics::{Moved, Physics};
pub(crate) use rules::{Choice, Point, Points, Rules};
pub(crate) use run::{End, Machine, Node, Output, Prediction};
