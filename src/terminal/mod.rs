//! Everything that is drawn for a terminal.

mod columns;
mod diagnosis;
pub mod draw;
pub mod explanation;
mod group;
pub mod mending;
mod next;
mod page;
pub mod progress;
pub mod report;
pub mod run;
mod source;
pub mod statement;
mod steps;
mod style;
pub mod table;
#[cfg(test)]
mod tests;
pub mod trace;
