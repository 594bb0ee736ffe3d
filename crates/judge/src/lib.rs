//! Tests a Marble Escape solution, shrinks the board that breaks it and names its mistake.

mod catalogue;
mod diagnosis;
mod model;
mod oracle;
pub mod suite;

pub use catalogue::{Mistake, Texts};
pub use diagnosis::{
    Check, Contradiction, Diagnosis, Ending, Example, Miss, Movement, Named, Onward, Rule, Step,
    Story,
};
