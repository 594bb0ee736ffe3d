//! Tries to prove the candidates wrong, until one is left that has stood up to fresh boards.

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Task};
use marbles_trials::reshape::{random, shuffle, squared, symmetry};

use super::answers::{Answers, OutOfRuns, Question};
use super::fit::{Candidate, fit};
use super::{Named, example};
use crate::model::{Output, Rules};
use crate::variants::Variant;

/// A mistake that decided the answer on fewer boards than this is never named.
pub(super) const FEWEST_DECIDED: usize = 3;
/// The smallest boards of the suite, which are all asked about before the first fitting.
pub(crate) const OPENING_BOARDS: usize = 56;
/// Runs that the rest of the suite must leave for fresh boards, or for the checklist.
const RESERVE_RUNS: usize = 100;
/// Fresh boards on which a mistake must decide the answer, if that many can be found.
const CONFIRMATIONS: usize = 6;
/// The most rival models that one round sets boards for.
const RIVALS_A_ROUND: usize = 10;

/// Mistakes that explain every answer.
pub(super) struct Proof {
    pub(super) mistakes: Vec<Named>,
    pub(super) boards_matched: usize,
}

pub(super) fn prove(answers: &mut Answers<'_>, seed: u64) -> Result<Option<Proof>, OutOfRuns> {
    let squares_only = answers.squares_only;
    let shaped = move |board: Board| if squares_only { squared(&board) } else { board };
    let suite: Vec<_> = answers.suite.iter().cloned().map(shaped).collect();
    let (smallest, rest) = suite.split_at(OPENING_BOARDS.min(suite.len()));
    answers.ask(smallest.iter().chain(rest.iter().step_by(10)).cloned())?;
    let mut candidates = refit(answers, &[]);
    let Some(leader) = candidates.first() else {
        return Ok(None);
    };
    ask_about_the_rest(answers, rest, &leader.rules)?;

    let fresh = fresh_boards(answers.task, &answers.suite, seed).map(shaped);
    let fresh: Vec<_> = fresh.map(Question::new).collect();
    let mut challenged: Option<Candidate> = None;
    loop {
        candidates = refit(answers, &candidates);
        let Some(leader) = candidates.first() else {
            return Ok(None);
        };
        let mut batch = Vec::new();
        let rivals = candidates.iter().filter(|rival| !rival.is_like(leader));
        for rival in rivals {
            if batch.len() < RIVALS_A_ROUND {
                tell_apart(
                    answers,
                    &fresh,
                    [&leader.rules, &rival.rules],
                    1,
                    &mut batch,
                );
            }
        }
        // Rivals that no board tells apart leave proved only what they all share.
        let mut shared = leader.variants.clone();
        shared.retain(|variant| candidates.iter().all(|other| other.makes(variant.mistake)));
        let mut examples = Vec::new();
        if batch.is_empty() {
            if !challenged.as_ref().is_some_and(|it| it.is_like(leader)) {
                for &variant in &shared {
                    let pair = [&leader.rules, &leader.without(variant)];
                    tell_apart(answers, &fresh, pair, CONFIRMATIONS, &mut batch);
                }
                challenged = Some(leader.clone());
            }
            examples = example::choose(answers, leader, &shared, seed);
            batch.extend(examples.iter().map(|shown| shown.question.clone()));
        }
        let asks_nothing = batch.iter().all(|question| answers.knows(&question.board));
        answers.ask(batch.into_iter().map(|question| question.board))?;
        let is_alone = shared.len() == leader.variants.len();
        let is_settled = asks_nothing || is_alone && examples.len() == shared.len();
        if is_settled && let Some(boards_matched) = matched(answers, &leader.rules) {
            if !shared.iter().all(|&it| decides_enough(answers, leader, it)) {
                return Ok(None);
            }
            return Ok(Some(Proof {
                mistakes: (examples.into_iter().map(|shown| shown.named(answers))).collect(),
                boards_matched,
            }));
        }
    }
}

fn refit(answers: &mut Answers<'_>, earlier: &[Candidate]) -> Vec<Candidate> {
    let (facts, most_work) = (answers.facts(), answers.model_states);
    fit(
        answers.task,
        &mut answers.machine,
        &facts,
        earlier,
        most_work,
    )
}

/// Runs as much of the suite as can be spared, since a rare mistake may hide behind the others.
fn ask_about_the_rest(
    answers: &mut Answers<'_>,
    suite: &[Board],
    leader: &Rules,
) -> Result<(), OutOfRuns> {
    let mut open: Vec<_> = suite.iter().cloned().map(Question::new).collect();
    open.retain(|question| {
        !answers.knows(&question.board)
            && answers.predict(question, leader).output != Output::Undefined
    });
    let count = open
        .len()
        .min(answers.runs_left().saturating_sub(RESERVE_RUNS));
    answers.ask((0..count).map(|at| open[at * open.len() / count].board.clone()))
}

/// The suite turned and mirrored, mixed with random boards.
fn fresh_boards(task: Task, suite: &[Board], seed: u64) -> impl Iterator<Item = Board> + use<> {
    let mut rng = Rng::new(seed);
    let mut boards = Vec::new();
    for board in suite {
        boards.extend(
            (1..8)
                .map(|index| symmetry(board, index))
                .filter(|it| task.is_fair(it)),
        );
        boards.extend([6, 8, 10].map(|side| random(task, &mut rng, side)));
    }
    shuffle(&mut boards, &mut rng);
    boards.into_iter()
}

fn differ(answers: &mut Answers<'_>, question: &Question, models: [&Rules; 2]) -> bool {
    let [first, second] = models.map(|rules| answers.predict(question, rules).output);
    first != second && first != Output::Undefined && second != Output::Undefined
}

/// Adds to the batch until it has `wanted` new boards on which the two models differ.
fn tell_apart(
    answers: &mut Answers<'_>,
    fresh: &[Question],
    models: [&Rules; 2],
    wanted: usize,
    batch: &mut Vec<Question>,
) {
    let mut have = (batch.iter().filter(|it| differ(answers, it, models))).count();
    for question in fresh {
        if have >= wanted {
            break;
        }
        if differ(answers, question, models)
            && !answers.knows(&question.board)
            && batch.iter().all(|other| other.board != question.board)
        {
            batch.push(question.clone());
            have += 1;
        }
    }
}

/// On how many boards the model gives the program's answer, unless it is wrong on one.
fn matched(answers: &mut Answers<'_>, rules: &Rules) -> Option<usize> {
    answers.facts().iter().try_fold(0, |count, fact| {
        let output = answers.machine.predict(&fact.grid, rules).output;
        (fact.allows(output)).then_some(count + usize::from(output != Output::Undefined))
    })
}

fn decides_enough(answers: &mut Answers<'_>, candidate: &Candidate, variant: Variant) -> bool {
    let models = [&candidate.rules, &candidate.without(variant)];
    let known = answers.boards().into_iter().map(Question::new);
    let mut decided = known.filter(|question| differ(answers, question, models));
    decided.nth(FEWEST_DECIDED - 1).is_some()
}
