//! The mistakes that solutions make, and naming them from what a program prints. It knows nothing
//! of source code.
//!
//! A [`Mistake`] is either [`observed`] in a few runs, or inferred by the [`diagnosis`] from a model
//! that answers as the program does. A trace names some through the [`wrong_tilts`].

#![allow(
    missing_docs,
    reason = "internal, but for what `marbles-judge` exports"
)]

pub mod coverage;
pub mod diagnosis;
pub mod exercises;
mod mistake;
mod model;
pub mod observed;
pub mod practice;
mod variants;
pub mod wrong_tilts;

pub use mistake::{Mistake, Texts};
