//! From a request's body to a job.

use std::time::Duration;

use marbles_messages::{Lang, t};
use marbles_program::{Language, Source};
use marbles_puzzle::{Board, Problem, Reader, Shape, Task};
use marbles_report::choice::{Choice, mentions};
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
    #[serde(flatten)]
    asked: problems::Asked,
    /// The problems that were named in the file that the source was taken from.
    #[serde(default)]
    mentions: Vec<u32>,
    hints: Option<String>,
    /// In seconds.
    budget: Option<f64>,
    /// Text, as tolerantly read as a file.
    boards: Option<String>,
}

impl Submitted {
    /// As the command chooses, for a file of this name.
    fn choice(&self) -> Choice {
        Choice::of_path(&self.name).unwrap_or_else(|| {
            let in_code = mentions(&self.source);
            let is_named =
                |it: &Problem| in_code.contains(it) || self.mentions.contains(&it.number());
            Choice::of_mentions(&Vec::from_iter(Problem::ALL.into_iter().filter(is_named)))
        })
    }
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
        let given = submitted.asked.assignment(lang)?;
        let choice = given
            .as_ref()
            .map_or_else(|| submitted.choice(), |it| Choice::given(it.problem));
        let hints = (submitted.hints.map(|id| id.parse()).transpose())
            .map_err(|error| Refusal::malformed(error, lang))?;
        let budget = submitted.budget.map(|it| budget(it, lang)).transpose()?;
        let language = (submitted.language)
            .map(|id| Language::from_id(&id).ok_or_else(|| Refusal::malformed(id, lang)))
            .transpose()?;
        let source = Source::from_bytes(&submitted.name, submitted.source.as_bytes(), language)
            .map_err(|error| Refusal::unusable(error_message(&error, lang)))?;
        let own_boards = own_boards(
            &submitted.boards.unwrap_or_default(),
            choice.problem.task(),
            lang,
        )
        .map_err(|refusal| refusal.with("field", "boards"))?;
        Ok(Self {
            route,
            source,
            assignment: given.unwrap_or(choice.problem.into()),
            choice,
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

fn own_boards(text: &str, task: Task, lang: Lang) -> Result<Vec<Board>, Refusal> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    (Reader::new(text.as_bytes()))
        .map(|entry| match entry {
            Ok(entry) if task.can_judge(&entry.board) => Ok(entry.board),
            Ok(entry) => {
                let id = match task.shape {
                    shape if shape.admits(&entry.board) => "page-too-many-positions",
                    Shape::CONTEST => "page-not-contest",
                    _ => "page-not-of-task",
                };
                let refusal = Refusal::unusable(t!(lang, id));
                Err(refusal.with("line", entry.line))
            }
            Err(error) => Err(Refusal::unreadable(&error, lang)),
        })
        .collect()
}
