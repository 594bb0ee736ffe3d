//! The routes about boards.

use std::time::{Duration, Instant};

use marbles_messages::{Lang, t};
use marbles_puzzle::generate::{Answer, Generator};
use marbles_puzzle::{After, Board, Budget, Path, Problem};
use marbles_report::explain::{Conclusion, json, search};
use marbles_report::frames;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Refusal;

const SEARCH_BYTES: usize = 256 << 20;
const SEARCH_TIME: Duration = Duration::from_secs(2);
const GENERATING_TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub struct Text {
    board: String,
    /// The letters of the tilts that a variant allows.
    directions: Option<String>,
}

impl Text {
    fn budget(&self, lang: Lang) -> Result<Budget, Refusal> {
        let letters = self.directions.as_deref().unwrap_or("LRUD");
        let tilts: Path = (letters.parse()).map_err(|error| Refusal::malformed(error, lang))?;
        Ok(Budget::default().with_directions(tilts.iter().copied().collect()))
    }
}

#[derive(Deserialize)]
pub struct Move {
    board: String,
    tilt: char,
}

#[derive(Deserialize)]
pub struct Order {
    size: String,
    answer: usize,
    seed: u64,
}

pub fn explain(text: &Text, lang: Lang) -> Result<Value, Refusal> {
    let board = read(&text.board, lang)?;
    let budget = text.budget(lang)?.with_memory(SEARCH_BYTES);
    let conclusion = Conclusion::of(&board, None, &budget, Some(SEARCH_TIME));
    let mut answer = json::conclusion(&board, &conclusion, lang);
    answer["usual_problem"] = Problem::default().number().into();
    if !board.is_contest() {
        answer["notice"] = t!(lang, "page-outside-contest").into();
    }
    if !matches!(conclusion, Conclusion::GaveUp { .. }) {
        let printed = |problem| printed(problem, conclusion.path());
        answer["answers"] = Problem::ALL.into_iter().map(printed).collect();
    }
    Ok(answer)
}

/// What a right program prints, given the shortest win of any length.
fn printed(problem: Problem, shortest: Option<&Path>) -> Value {
    let win = shortest.filter(|path| problem.limit().is_none_or(|limit| path.len() <= limit));
    json!({ "problem": problem.number(), "limit": problem.limit(), "output": problem.answer(win) })
}

pub fn tilt(asked: &Move, lang: Lang) -> Result<Value, Refusal> {
    let board = read(&asked.board, lang)?;
    let path: Path =
        (asked.tilt.to_string().parse()).map_err(|error| Refusal::malformed(error, lang))?;
    let tilts = frames::tilts(&board, &path);
    let Some((_, tilt)) = tilts.first() else {
        return Err(Refusal::malformed("no tilt", lang));
    };
    let mut answer = json::tilts(&board, &tilts, lang).remove(0);
    answer["next"] = match &tilt.after {
        After::Playing(next) => json!(next.to_string()),
        After::Won | After::Lost => json!(null),
    };
    Ok(answer)
}

pub fn search(text: &Text, lang: Lang) -> Result<Value, Refusal> {
    let trace = search::trace(&read(&text.board, lang)?, &text.budget(lang)?);
    Ok(json::trace(&trace, lang))
}

pub fn puzzle(
    order: &Order,
    lang: Lang,
    is_abandoned: &(dyn Fn() -> bool + Sync),
) -> Result<Value, Refusal> {
    let size = (order.size.parse()).map_err(|error| Refusal::malformed(error, lang))?;
    let began = Instant::now();
    let stop = || is_abandoned() || began.elapsed() > GENERATING_TIME;
    let puzzle = Generator::new(size, Answer::Tilts(order.answer), order.seed)
        .and_then(|mut generator| generator.next_puzzle(&stop))
        .map_err(|_| Refusal::unusable(t!(lang, "serve-no-puzzle")))?;
    Ok(json!({ "input": puzzle.board.to_string() }))
}

fn read(text: &str, lang: Lang) -> Result<Board, Refusal> {
    (text.parse()).map_err(|error| Refusal::unreadable(&error, lang))
}
