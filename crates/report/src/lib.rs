//! What `marbles` says, in English and Korean. It knows nothing of terminals or HTTP.
//!
//! This crate is internal: any release may change any of it.
//!
//! [`view::ReportView`] is a judging's report in words, and [`explain`] is a board's answer with
//! its reason. The terminal, the JSON and the page all draw from these.

#![allow(
    missing_docs,
    reason = "internal, and most fields are JSON keys of the manual"
)]

pub mod assignment;
pub mod choice;
pub mod errors;
pub mod explain;
pub mod frames;
pub mod mending;

pub mod practice;
pub mod statement;
pub mod text;
pub mod titles;
pub mod view;
pub mod worksheet;
