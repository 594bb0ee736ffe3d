//! Which mistakes a set of boards catches, and making suites that catch them all.

mod aims;
#[cfg(test)]
mod build;
mod ruled_out;
mod seeded;

pub use ruled_out::ruled_out;
pub use seeded::seeded;
