//! The routes that list the problems, and tell of one.

use marbles_judge::Rule;
use marbles_messages::{Lang, t};
use marbles_puzzle::{Answer, Board, PracticeStep, Problem, TaskFile};
use marbles_report::assignment::Assignment;
use marbles_report::errors::task_fault_message;
use marbles_report::statement::StatementView;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Refusal;

/// The keys by which a request names a problem.
#[derive(Deserialize)]
pub struct Asked {
    problem: Option<Name>,
    task: Option<Task>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Name {
    Number(u32),
    Text(String),
}

/// A teacher's file.
#[derive(Deserialize)]
struct Task {
    name: String,
    text: String,
}

impl Asked {
    /// `None` if the request names none.
    pub fn assignment(&self, lang: Lang) -> Result<Option<Assignment>, Refusal> {
        let named = match (&self.task, &self.problem) {
            (Some(task), _) => return task.read(lang).map(Some),
            (None, Some(Name::Number(number))) => number.to_string().parse::<Problem>(),
            (None, Some(Name::Text(text))) => text.parse(),
            (None, None) => return Ok(None),
        };
        (named.map(|it| Some(it.into()))).map_err(|error| Refusal::malformed(error, lang))
    }
}

impl Task {
    fn read(&self, lang: Lang) -> Result<Assignment, Refusal> {
        let file = TaskFile::parse(&self.text).map_err(|error| {
            let cause = task_fault_message(&error.fault, lang);
            Refusal::unusable(format!("{}:{}: {cause}", self.name, error.line))
                .with("field", "task")
        })?;
        Ok(Assignment::of_file(self.name.clone(), file))
    }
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

pub fn steps() -> Value {
    json!(PracticeStep::ALL.map(PracticeStep::id))
}

pub fn statement(asked: &Asked, lang: Lang) -> Result<Value, Refusal> {
    let assignment = asked.assignment(lang)?.unwrap_or_default();
    let mut answer = json!(StatementView::new(&assignment, lang));
    answer["directions"] = assignment.problem.task().directions.to_string().into();
    Ok(answer)
}

/// Two small boards for each rule, to be tried by hand. Outside the contest's game, the samples.
pub fn checks(asked: &Asked, lang: Lang) -> Result<Value, Refusal> {
    let assignment = asked.assignment(lang)?.unwrap_or_default();
    let task = assignment.problem.task();
    if !task.is_contest_game() || !task.asks_for_win() {
        let StatementView { title, samples, .. } = StatementView::new(&assignment, lang);
        return Ok(json!([{ "title": title, "cases": samples }]));
    }
    let case = |board: &Board| json!({ "input": board.to_string(), "output": Answer::of(task, board).to_string() });
    let check = |rule: Rule| {
        let boards = rule.boards();
        json!({
            "title": t!(lang, "diagnosis-rule-title", rule = rule.id()),
            "cases": Vec::from_iter(boards.first().into_iter().chain(boards.last()).map(case)),
        })
    };
    Ok(Rule::ALL.into_iter().map(check).collect())
}
