//! The routes that list the problems, and give their statements.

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

pub fn all() -> Value {
    let one = |problem: Problem| {
        let task = problem.task();
        json!({
            "number": problem.number(),
            "limit": task.limit,
            "asks_for_count": task.asks_for_count(),
            "asks_for_path": task.asks_for_path(),
            "is_usual": problem == Problem::default(),
        })
    };
    Problem::ALL.into_iter().map(one).collect()
}

pub fn statement(asked: &Asked, lang: Lang) -> Result<Value, Refusal> {
    let problem = named(asked.problem, lang)?;
    Ok(json!(StatementView::new(&problem.into(), lang)))
}

/// The problem that a request names, or else the usual one.
pub fn named(number: Option<u32>, lang: Lang) -> Result<Problem, Refusal> {
    number
        .map_or(Ok(Problem::default()), |number| number.to_string().parse())
        .map_err(|error| Refusal::malformed(error, lang))
}
