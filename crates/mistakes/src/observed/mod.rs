//! Mistakes that a program's runs show by themselves, with no model of its search.

mod bad_path;
mod case_count;
mod every_board;
mod fault;
mod growth;
mod output_faults;

pub use bad_path::{BadPath, PathFlaw};
pub use case_count::{expects_case_count, with_case_count};
pub use every_board::slip_on_every_board;
pub use fault::{Counterexample, Fault, Slip};
pub use growth::time_growth;
pub use output_faults::{has_leading_whitespace, other_problem, output_faults};
