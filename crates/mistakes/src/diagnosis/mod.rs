//! Names a program's mistakes from its answers alone, or says that it cannot.
//!
//! A mistake is named only when a model with that mistake gives the program's answer on every
//! board tried, including boards chosen afterwards to prove the model wrong.

mod answers;
mod challenge;
mod checklist;
mod contradiction;
mod example;
mod fit;
mod oracle;
mod practice;
mod squares;
mod story;
#[cfg(test)]
mod tests;

use marbles_program::Language;
use marbles_puzzle::{Board, Task};

pub(crate) use challenge::OPENING_BOARDS;
pub use checklist::{Check, Miss, Rule};
pub use contradiction::{Contradiction, Onward};
pub use example::{Example, Named};
pub use oracle::Oracle;
pub(crate) use story::play;
pub use story::{Ending, Movement, Step, Story};

use answers::{Answers, OutOfRuns};

/// What a wrong program's answers show about it. The default says nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The fewest mistakes that explain every answer, in the manual's order. It is empty if
    /// no four of them do.
    pub mistakes: Vec<Named>,
    /// On how many boards a model with those mistakes gave the program's answer.
    pub boards_matched: usize,
    /// When no mistake is named: a position where the program disagrees with itself.
    pub contradiction: Option<Contradiction>,
    /// When no mistake is named: the rules, each tried on boards that need little else.
    pub checklist: Vec<Check>,
    /// The time or the runs were spent before the question was settled.
    pub cut_short: bool,
}

/// Questions a program that is known to go wrong on `failing`.
pub fn diagnose(
    task: Task,
    failing: &Board,
    seed: u64,
    oracle: &dyn Oracle,
    language: Option<Language>,
) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let mut answers = Answers::new(task, oracle, language);
    answers.failing = Some(failing.clone());
    let investigated = match task.practice_step() {
        Some(step) => practice::investigate(step, &mut answers, &mut diagnosis),
        None => investigate(&mut answers, failing, seed, &mut diagnosis),
    };
    diagnosis.cut_short = investigated.is_err();
    diagnosis
}

fn investigate(
    answers: &mut Answers<'_>,
    failing: &Board,
    seed: u64,
    diagnosis: &mut Diagnosis,
) -> Result<(), OutOfRuns> {
    let mut proof = challenge::prove(answers, seed)?;
    if proof.is_none() {
        proof = squares::prove(answers, seed)?;
    }
    match proof.filter(|proof| !proof.mistakes.is_empty()) {
        Some(proof) => {
            diagnosis.boards_matched = proof.boards_matched;
            diagnosis.mistakes = proof.mistakes;
            diagnosis.mistakes.sort_by_key(|named| named.mistake);
        }
        None => {
            diagnosis.checklist = checklist::run(answers)?;
            diagnosis.contradiction = contradiction::find(answers, failing)?;
        }
    }
    Ok(())
}
