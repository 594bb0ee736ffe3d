//! Names the mistakes of a program for one of the steps.
//!
//! Its output says so much that no board has to be chosen to tell models apart: the whole suite is
//! run, and every combination of a few slips is held against it.

use marbles_puzzle::{Board, PracticeStep};
use marbles_trials::reshape::squared;

use super::answers::{Answers, OutOfRuns, Question};
use super::challenge::FEWEST_DECIDED;
use super::story::play;
use super::{Diagnosis, Ending, Example, Named, Story};
use crate::Mistake;
use crate::model::{Rules, State};
use crate::practice::{Model, Slip, slips, words};

const MOST_SLIPS: usize = 3;

/// A board, and the words of the program's output on it.
struct Fact {
    question: Question,
    words: Vec<String>,
    /// Whether it printed those words and nothing else.
    is_plain: bool,
}

pub(super) fn investigate(
    step: PracticeStep,
    answers: &mut Answers<'_>,
    diagnosis: &mut Diagnosis,
) -> Result<(), OutOfRuns> {
    answers.ask(answers.suite.clone())?;
    let boards = answers.boards();
    let fact = |board: &Board| {
        let text = answers.actual(board)?;
        let (question, words) = (Question::new(board.clone()), words(&text));
        let is_plain = text.split_ascii_whitespace().eq(&words);
        Some(Fact {
            question,
            words,
            is_plain,
        })
    };
    let facts: Option<Vec<_>> = boards.iter().map(fact).collect();
    if let Some(facts) = facts
        && let Some(mut mistakes) = explain(step, answers, &facts)
    {
        let decorated = facts.iter().find(|it| !it.is_plain);
        let format = decorated.map(|it| named(answers, Mistake::OutputFormat, &it.question, None));
        mistakes.extend(format);
        mistakes.sort_by_key(|it| it.mistake);
        (diagnosis.mistakes, diagnosis.boards_matched) = (mistakes, facts.len());
    } else if let Some(named) = only_squares_work(answers, &boards)? {
        let squares = answers
            .boards()
            .into_iter()
            .filter(|it| it.rows() == it.cols());
        (diagnosis.mistakes, diagnosis.boards_matched) = (vec![named], squares.count());
    }
    Ok(())
}

/// The mistakes that all of the smallest exact models share.
fn explain(step: PracticeStep, answers: &Answers<'_>, facts: &[Fact]) -> Option<Vec<Named>> {
    let (all, mut exact) = (slips(step), Vec::new());
    let mut tests = Vec::from_iter(facts);
    for count in 0..=MOST_SLIPS {
        if exact.is_empty() {
            combine(step, &mut tests, &all, &mut Vec::new(), count, &mut exact);
        }
    }
    let first = exact.first()?;
    let is_shared =
        |slip: &&Slip| (exact.iter()).all(|it| it.iter().any(|it| it.mistake == slip.mistake));
    let (whole, mut mistakes) = (Model::with(step, first), Vec::new());
    for slip in first.iter().filter(is_shared) {
        let others = Vec::from_iter(first.iter().copied().filter(|it| it != slip));
        let (mended, alone) = (Model::with(step, &others), Model::with(step, &[*slip]));
        let output = |model: &Model, it: &Fact| model.output(&it.question.grid);
        let decided = Vec::from_iter(
            facts
                .iter()
                .filter(|it| output(&mended, it) != output(&whole, it)),
        );
        if decided.len() < FEWEST_DECIDED {
            return None;
        }
        // The board that the learner has seen, or else the smallest, on which nothing else shows.
        let best = decided.into_iter().min_by_key(|it| {
            let is_new = answers.failing.as_ref() != Some(&it.question.board);
            (output(&alone, it) != output(&whole, it), is_new)
        })?;
        let stories =
            (step == PracticeStep::Reach).then(|| miscount(&best.question, &mended, &whole));
        mistakes.push(named(
            answers,
            slip.mistake,
            &best.question,
            stories.flatten(),
        ));
    }
    Some(mistakes)
}

/// Adds to `exact` each way of adding so many more slips that gives every output.
fn combine(
    step: PracticeStep,
    facts: &mut [&Fact],
    rest: &[Slip],
    chosen: &mut Vec<Slip>,
    more: usize,
    exact: &mut Vec<Vec<Slip>>,
) {
    if more == 0 {
        let model = Model::with(step, chosen);
        let differs = |it: &&Fact| model.output(&it.question.grid).as_ref() != Some(&it.words);
        return match facts.iter().position(differs) {
            // The same board is likely to rule the next model out.
            Some(at) => facts[..=at].rotate_right(1),
            None => exact.push(chosen.clone()),
        };
    }
    for (index, slip) in rest.iter().enumerate() {
        if chosen.iter().all(|it| it.goes_with(slip)) {
            chosen.push(*slip);
            combine(step, facts, &rest[index + 1..], chosen, more - 1, exact);
            chosen.pop();
        }
    }
}

/// The way to the first position that one model counts more often than the other, by the rules and
/// by the second.
fn miscount(question: &Question, mended: &Model, whole: &Model) -> Option<[Story; 2]> {
    let grid = &question.grid;
    let [right, wrong] = [mended.counted(grid)?, whole.counted(grid)?];
    let has = |all: &[(State, Vec<_>)], state: State| all.iter().any(|it| it.0 == state);
    let extra =
        (0..wrong.len()).find(|&at| !has(&right, wrong[at].0) || has(&wrong[..at], wrong[at].0));
    let (path, ending) = match extra {
        Some(at) if has(&right, wrong[at].0) => (&wrong[at].1, Ending::CountedAgain),
        Some(at) => (&wrong[at].1, Ending::Counted),
        None => (
            &right.iter().find(|it| !has(&wrong, it.0))?.1,
            Ending::NotCounted,
        ),
    };
    let (should, seen) = (
        play(grid, &Rules::default(), path),
        play(grid, &whole.rules, path),
    );
    let is_alike = should.steps == seen.steps;
    let right_ending = match (&should.ending, &ending) {
        (Ending::PlaysOn, Ending::CountedAgain) if is_alike => Ending::TakenAsCounted,
        (Ending::PlaysOn, _) => Ending::Counted,
        _ => Ending::NotCounted,
    };
    // Its tilts may have led elsewhere, to a position that it does count.
    let ending = match seen.ending {
        Ending::PlaysOn if !is_alike && ending == Ending::NotCounted => Ending::PlaysOn,
        _ => ending,
    };
    Some([
        Story::of(should.steps, right_ending),
        Story::of(seen.steps, ending),
    ])
}

/// A step that prints lines needs no story: the lines themselves can be drawn.
fn named(
    answers: &Answers<'_>,
    mistake: Mistake,
    Question { board, .. }: &Question,
    stories: Option<[Story; 2]>,
) -> Named {
    let untold = || [Ending::PlaysOn, Ending::Misprints].map(|it| Story::of(Vec::new(), it));
    let [should, acts_as_if] = stories.unwrap_or_else(untold);
    let example = Example {
        board: board.clone(),
        expected: answers.expected(board),
        actual: answers.actual(board),
        should,
        acts_as_if,
    };
    Named { mistake, example }
}

/// Added walls change no game, so if they put the answers right, the shape is the cause.
fn only_squares_work(
    answers: &mut Answers<'_>,
    boards: &[Board],
) -> Result<Option<Named>, OutOfRuns> {
    let mut wrong = Vec::from_iter(boards.iter().filter(|it| !answers.is_right_on(it)));
    if wrong.len() < FEWEST_DECIDED || wrong.iter().any(|it| it.rows() == it.cols()) {
        return Ok(None);
    }
    wrong.truncate(2 * FEWEST_DECIDED);
    answers.ask(wrong.iter().map(|it| squared(it)))?;
    let are_put_right = wrong.iter().all(|it| answers.is_right_on(&squared(it)));
    let endings = [
        Ending::PlaysOn,
        Ending::NeedsSquare(answers.expected(wrong[0])),
    ];
    let stories = endings.map(|it| Story::of(Vec::new(), it));
    let question = Question::new(wrong[0].clone());
    Ok(are_put_right.then(|| named(answers, Mistake::RowsColsSwapped, &question, Some(stories))))
}
