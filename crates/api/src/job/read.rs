//! From a request's body to a job.

use std::time::Duration;

use marbles_messages::{Lang, t};
use marbles_program::{Language, Source};
use marbles_puzzle::{Board, Reader};
use marbles_report::errors::error_message;
use serde::Deserialize;

use super::{Job, Route};
use crate::{Refusal, problems};

const MOST_BUDGET: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Deserialize)]
struct Submitted {
    source: String,
    name: String,
    /// Without it, the name's extension tells.
    language: Option<String>,
    problem: Option<u32>,
    hints: Option<String>,
    /// In seconds.
    budget: Option<f64>,
    /// Text, as tolerantly read as a file.
    boards: Option<String>,
}

impl Job {
    /// Reads the body of the route `judge` or `fix`.
    pub fn read(route: &str, body: &[u8], lang: Lang) -> Result<Self, Refusal> {
        let route = match route {
            "judge" => Route::Judge,
            "fix" => Route::Fix,
            _ => return Err(Refusal::new(404, t!(lang, "serve-not-found"))),
        };
        let submitted: Submitted = crate::parse(body, lang)?;
        let problem = problems::named(submitted.problem, lang)?;
        let hints = (submitted.hints.map(|id| id.parse()).transpose())
            .map_err(|error| Refusal::malformed(error, lang))?;
        let budget = submitted.budget.map(|it| budget(it, lang)).transpose()?;
        let language = (submitted.language)
            .map(|id| Language::from_id(&id).ok_or_else(|| Refusal::malformed(id, lang)))
            .transpose()?;
        let source = Source::from_bytes(&submitted.name, submitted.source.as_bytes(), language)
            .map_err(|error| Refusal::unusable(error_message(&error, lang)))?;
        let own_boards = own_boards(&submitted.boards.unwrap_or_default(), lang)
            .map_err(|refusal| refusal.with("field", "boards"))?;
        Ok(Self {
            route,
            source,
            problem,
            hints: hints.unwrap_or_default(),
            budget,
            own_boards,
        })
    }
}

fn budget(seconds: f64, lang: Lang) -> Result<Duration, Refusal> {
    (Duration::try_from_secs_f64(seconds).ok())
        .filter(|budget| !budget.is_zero() && *budget <= MOST_BUDGET)
        .ok_or_else(|| Refusal::malformed("the budget is in seconds, up to a day", lang))
}

fn own_boards(text: &str, lang: Lang) -> Result<Vec<Board>, Refusal> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    (Reader::new(text.as_bytes()))
        .map(|entry| match entry {
            Ok(entry) if entry.board.is_contest() => Ok(entry.board),
            Ok(entry) => {
                let refusal = Refusal::unusable(t!(lang, "page-not-contest"));
                Err(refusal.with("line", entry.line))
            }
            Err(error) => Err(Refusal::unreadable(&error, lang)),
        })
        .collect()
}
