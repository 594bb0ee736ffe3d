//! All that is said about one board.

use marbles_messages::Lang;
use marbles_puzzle::explore::Trace;
use marbles_puzzle::{Board, Direction, Problem, Tilt};

use super::{Attempt, Conclusion, Standing, json};

pub struct Explanation<'a> {
    pub board: &'a Board,
    pub problem: Problem,
    /// The most tilts that a win may take.
    pub limit: Option<usize>,
    pub conclusion: Conclusion,
    /// The user's own tilts, if they gave any.
    pub attempt: Option<Attempt>,
    /// The search, if they asked to see it.
    pub search: Option<Trace>,
}

impl Explanation<'_> {
    pub fn gave_up(&self) -> bool {
        let standing = self.attempt.as_ref().map(|attempt| &attempt.standing);
        matches!(self.conclusion, Conclusion::GaveUp { .. })
            || matches!(standing, Some(Standing::GaveUp))
    }

    /// The first line of what a right program prints.
    pub fn answer(&self) -> Option<String> {
        let win = match &self.conclusion {
            Conclusion::GaveUp { .. } => return None,
            Conclusion::Won(path) => Some(path),
            _ => None,
        };
        let answer = self.problem.answer(win);
        answer.lines().next().map(str::to_owned)
    }

    pub fn tilts(&self) -> Vec<(Direction, Tilt)> {
        match &self.attempt {
            Some(attempt) => attempt.tilts.clone(),
            None => self.conclusion.tilts(self.board),
        }
    }

    pub fn json(&self, lang: Lang) -> serde_json::Value {
        let mut object = json::conclusion(self.board, &self.conclusion, lang);
        object["answer"] = self.answer().into();
        if let Some(attempt) = &self.attempt {
            let message = attempt.message(&self.conclusion, self.limit, lang);
            object["moves"] = json::attempt(self.board, attempt, &message, lang);
        }
        if let Some(trace) = &self.search {
            object["search"] = json::trace(trace, lang);
        }
        object
    }
}
