//! Proves that rows and columns are mixed up.
//!
//! What such a program does on an oblong board depends on its language, so no model predicts
//! it. But added walls change no game: if they change the answer, and square boards show no
//! fault that is left unexplained, then the shape is the cause.

use marbles_trials::reshape::{squared, symmetries};

use super::answers::{Answers, OutOfRuns};
use super::challenge::{self, Proof};
use super::{Ending, Example, Named, Story};
use crate::Mistake;

/// How many wrongly answered oblong boards must be answered otherwise as squares.
const FEWEST_CHANGED: usize = 3;
/// How many are tried.
const SQUARED_BOARDS: usize = 8;

pub(super) fn prove(answers: &mut Answers<'_>, seed: u64) -> Result<Option<Proof>, OutOfRuns> {
    // Else a board may be too large once it is square.
    if answers.task.shape.rows != answers.task.shape.columns {
        return Ok(None);
    }
    let wrong_oblongs = |answers: &Answers<'_>| {
        let mut boards = answers.boards();
        boards.retain(|board| board.rows() != board.cols() && !answers.is_right_on(board));
        boards
    };
    let tried = SQUARED_BOARDS;
    let mut wrong = wrong_oblongs(answers);
    if let Some(first) = wrong.first().filter(|_| wrong.len() < tried) {
        answers.ask(symmetries(first))?;
        wrong = wrong_oblongs(answers);
    }
    let stride = wrong.len().div_ceil(tried).max(1);
    let mut changed: Vec<_> = wrong.into_iter().step_by(stride).collect();
    answers.ask(changed.iter().map(squared))?;
    changed.retain(|board| answers.actual(board) != answers.actual(&squared(board)));
    if changed.len() < FEWEST_CHANGED {
        return Ok(None);
    }

    answers.squares_only = true;
    let proof = challenge::prove(answers, seed);
    answers.squares_only = false;
    let Some(mut proof) = proof? else {
        return Ok(None);
    };
    let mended = changed.iter().find(|it| answers.is_right_on(&squared(it)));
    let board = mended.unwrap_or(&changed[0]).clone();
    let square_answer = answers.actual(&squared(&board)).unwrap_or_default();
    let example = Example {
        expected: answers.expected(&board),
        actual: answers.actual(&board),
        should: Story::shortest(answers.task, &board),
        acts_as_if: Story {
            steps: Vec::new(),
            ending: Ending::NeedsSquare(square_answer),
        },
        board,
    };
    proof.mistakes.push(Named {
        mistake: Mistake::RowsColsSwapped,
        example,
    });
    Ok(Some(proof))
}
