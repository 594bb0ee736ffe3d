//! Proves that rows and columns are mixed up.
//!
//! What such a program does on an oblong board depends on its language, so no model predicts
//! it. But added walls change no game: if they change the answer, and square boards show no
//! fault that is left unexplained, then the shape is the cause.

use super::challenge::{self, Proof};
use super::evidence::{Inquiry, OutOfRuns};
use super::{Ending, Example, Named, Story};
use crate::catalogue::rows_cols_swapped;
use crate::suite::reshape::{squared, symmetries};

/// Wrongly answered oblong boards that are tried again as squares.
const TRIED: usize = 8;
/// How many of them must then be answered otherwise.
const FEWEST_CHANGED: usize = 3;

pub(super) fn prove(inquiry: &mut Inquiry<'_>, seed: u64) -> Result<Option<Proof>, OutOfRuns> {
    let wrong_oblongs = |inquiry: &Inquiry<'_>| {
        let mut boards = inquiry.boards();
        boards.retain(|board| board.rows() != board.cols() && !inquiry.is_right_on(board));
        boards
    };
    let mut wrong = wrong_oblongs(inquiry);
    if let Some(first) = wrong.first().filter(|_| wrong.len() < TRIED) {
        inquiry.ask(symmetries(first))?;
        wrong = wrong_oblongs(inquiry);
    }
    let stride = wrong.len().div_ceil(TRIED).max(1);
    let mut changed: Vec<_> = wrong.into_iter().step_by(stride).collect();
    inquiry.ask(changed.iter().map(squared))?;
    changed.retain(|board| inquiry.actual(board) != inquiry.actual(&squared(board)));
    if changed.len() < FEWEST_CHANGED {
        return Ok(None);
    }

    inquiry.squares_only = true;
    let proof = challenge::prove(inquiry, seed);
    inquiry.squares_only = false;
    let Some(mut proof) = proof? else {
        return Ok(None);
    };
    let mended = changed.iter().find(|it| inquiry.is_right_on(&squared(it)));
    let board = mended.unwrap_or(&changed[0]).clone();
    let square_answer = inquiry.actual(&squared(&board)).unwrap_or_default();
    let example = Example {
        expected: inquiry.expected(&board),
        actual: inquiry.actual(&board).map(str::to_owned),
        should: Story::shortest(inquiry.problem, &board),
        acts_as_if: Story {
            steps: Vec::new(),
            ending: Ending::NeedsSquare(square_answer.to_owned()),
        },
        board,
    };
    proof.mistakes.push(Named {
        mistake: rows_cols_swapped(),
        example,
    });
    Ok(Some(proof))
}
