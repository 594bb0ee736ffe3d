//! A board's answer, its reason and its search, in words and as JSON.

mod attempt;
mod conclusion;
mod explanation;
pub mod json;
pub mod search;
mod step;

pub use attempt::{Attempt, Standing, parse_moves};
pub use conclusion::Conclusion;
pub use explanation::Explanation;
pub use step::StepExplanation;
