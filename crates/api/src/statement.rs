//! The route that gives a problem's statement.

use marbles_messages::Lang;
use marbles_puzzle::Problem;
use marbles_report::statement::StatementView;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Refusal;

#[derive(Deserialize)]
pub struct Asked {
    problem: Option<u32>,
}

pub fn of(asked: &Asked, lang: Lang) -> Result<Value, Refusal> {
    let problem = problem(asked.problem, lang)?;
    Ok(json!(StatementView::new(problem, lang)))
}

/// The problem that a request names, or else the usual one.
pub fn problem(number: Option<u32>, lang: Lang) -> Result<Problem, Refusal> {
    number
        .map_or(Ok(Problem::default()), |number| number.to_string().parse())
        .map_err(|error| Refusal::malformed(error, lang))
}
