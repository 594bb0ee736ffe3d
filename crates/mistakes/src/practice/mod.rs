//! Models of programs for the steps `read`, `roll`, `tilt` and `reach`.

mod model;
mod slips;

use marbles_program::pattern;

pub(crate) use model::Model;
pub(crate) use slips::{Slip, slips};

/// The numbers and the steps' own words in an output, without any brackets, labels or capitals.
pub fn words(output: &str) -> Vec<String> {
    let found = pattern!(r"(?i)-?[0-9]+|\b(hole|win|lose)\b").find_iter(output);
    found.map(|it| it.as_str().to_lowercase()).collect()
}
