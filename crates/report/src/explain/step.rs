//! A step's answer on one board, drawn.

use marbles_messages::Lang;
use marbles_puzzle::{Answer, Board, PracticeStep, Problem};
use serde::Serialize;

use crate::practice;
use crate::view::StepView;

#[derive(Serialize)]
pub struct StepExplanation {
    pub input: String,
    /// All that a right program prints.
    pub output: String,
    /// One for each line, or for each position.
    pub frames: Vec<StepView>,
}

impl StepExplanation {
    pub fn new(step: PracticeStep, board: &Board, lang: Lang) -> Self {
        Self {
            input: board.to_string(),
            output: Answer::of(Problem::Step(step).task(), board).to_string(),
            frames: StepView::all(practice::expected(step, board, usize::MAX, lang)),
        }
    }
}
