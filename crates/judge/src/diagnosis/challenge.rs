//! Tries to prove the suspects wrong, until one is left that has stood up to fresh boards.

use marbles_puzzle::Board;
use marbles_puzzle::random::Rng;

use super::evidence::{Inquiry, OutOfRuns, Question};
use super::fit::{Suspect, fit};
use super::{Named, example};
use crate::catalogue::Variant;
use crate::model::{Output, Rules};
use crate::suite::reshape::{random, shuffle, squared, symmetry};

/// The smallest boards of the suite, which are all asked about before the first fitting.
const OPENING: usize = 56;
/// Runs that the rest of the suite must leave for fresh boards, or for the checklist.
const RESERVE: usize = 100;
/// Fresh boards on which a mistake must decide the answer, if that many can be found.
const CONFIRMATIONS: usize = 6;
/// A mistake that decided the answer on fewer boards than this is never named.
const FEWEST_WITNESSES: usize = 3;
/// The most rivals that one round sets boards for.
const RIVALS_A_ROUND: usize = 10;

/// Mistakes that explain every answer.
pub(super) struct Proof {
    pub(super) mistakes: Vec<Named>,
    pub(super) boards_matched: usize,
}

pub(super) fn prove(inquiry: &mut Inquiry<'_>, seed: u64) -> Result<Option<Proof>, OutOfRuns> {
    let squares_only = inquiry.squares_only;
    let shaped = move |board: Board| if squares_only { squared(&board) } else { board };
    let suite: Vec<_> = inquiry.suite.iter().cloned().map(shaped).collect();
    let (smallest, rest) = suite.split_at(OPENING.min(suite.len()));
    inquiry.ask(smallest.iter().chain(rest.iter().step_by(10)).cloned())?;
    let mut suspects = refit(inquiry, &[]);
    let Some(leader) = suspects.first() else {
        return Ok(None);
    };
    ask_about_the_rest(inquiry, rest, &leader.rules)?;

    let fresh = fresh_boards(&inquiry.suite, seed).map(shaped);
    let fresh: Vec<_> = fresh.map(Question::new).collect();
    let mut challenged: Option<Suspect> = None;
    loop {
        suspects = refit(inquiry, &suspects);
        let Some(leader) = suspects.first() else {
            return Ok(None);
        };
        let mut batch = Vec::new();
        let rivals = suspects.iter().filter(|rival| !rival.is_like(leader));
        for rival in rivals {
            if batch.len() < RIVALS_A_ROUND {
                tell_apart(
                    inquiry,
                    &fresh,
                    [&leader.rules, &rival.rules],
                    1,
                    &mut batch,
                );
            }
        }
        // Rivals that no board tells apart leave proved only what they all share.
        let mut shared = leader.variants.clone();
        shared.retain(|variant| suspects.iter().all(|other| other.makes(variant.mistake)));
        let mut examples = Vec::new();
        if batch.is_empty() {
            if !challenged.as_ref().is_some_and(|it| it.is_like(leader)) {
                for &variant in &shared {
                    let pair = [&leader.rules, &leader.without(variant)];
                    tell_apart(inquiry, &fresh, pair, CONFIRMATIONS, &mut batch);
                }
                challenged = Some(leader.clone());
            }
            examples = example::choose(inquiry, leader, &shared, seed);
            batch.extend(examples.iter().map(|shown| shown.question.clone()));
        }
        let asks_nothing = batch.iter().all(|question| inquiry.knows(&question.board));
        inquiry.ask(batch.into_iter().map(|question| question.board))?;
        let is_alone = shared.len() == leader.variants.len();
        let is_settled = asks_nothing || is_alone && examples.len() == shared.len();
        if is_settled && let Some(boards_matched) = matched(inquiry, &leader.rules) {
            if !shared.iter().all(|&it| has_witnesses(inquiry, leader, it)) {
                return Ok(None);
            }
            return Ok(Some(Proof {
                mistakes: (examples.into_iter().map(|shown| shown.named(inquiry))).collect(),
                boards_matched,
            }));
        }
    }
}

fn refit(inquiry: &mut Inquiry<'_>, earlier: &[Suspect]) -> Vec<Suspect> {
    let (facts, most_work) = (inquiry.facts(), inquiry.most_work());
    fit(
        inquiry.problem,
        &mut inquiry.machine,
        &facts,
        earlier,
        most_work,
    )
}

/// Runs as much of the suite as can be spared, since a rare mistake may hide behind the others.
fn ask_about_the_rest(
    inquiry: &mut Inquiry<'_>,
    suite: &[Board],
    leader: &Rules,
) -> Result<(), OutOfRuns> {
    let mut open: Vec<_> = suite.iter().cloned().map(Question::new).collect();
    open.retain(|question| {
        !inquiry.knows(&question.board)
            && inquiry.predict(question, leader).output != Output::Undefined
    });
    let count = open.len().min(inquiry.runs_left().saturating_sub(RESERVE));
    inquiry.ask((0..count).map(|at| open[at * open.len() / count].board.clone()))
}

/// The suite turned and mirrored, mixed with random boards.
fn fresh_boards(suite: &[Board], seed: u64) -> impl Iterator<Item = Board> + use<> {
    let mut rng = Rng::new(seed);
    let mut boards = Vec::new();
    for board in suite {
        boards.extend((1..8).map(|index| symmetry(board, index)));
        boards.extend([6, 8, 10].map(|side| random(&mut rng, side)));
    }
    shuffle(&mut boards, &mut rng);
    boards.into_iter()
}

fn differ(inquiry: &mut Inquiry<'_>, question: &Question, models: [&Rules; 2]) -> bool {
    let [first, second] = models.map(|rules| inquiry.predict(question, rules).output);
    first != second && first != Output::Undefined && second != Output::Undefined
}

/// Adds to the batch until it has `wanted` new boards on which the two models differ.
fn tell_apart(
    inquiry: &mut Inquiry<'_>,
    fresh: &[Question],
    models: [&Rules; 2],
    wanted: usize,
    batch: &mut Vec<Question>,
) {
    let mut have = (batch.iter().filter(|it| differ(inquiry, it, models))).count();
    for question in fresh {
        if have >= wanted {
            break;
        }
        if differ(inquiry, question, models)
            && !inquiry.knows(&question.board)
            && batch.iter().all(|other| other.board != question.board)
        {
            batch.push(question.clone());
            have += 1;
        }
    }
}

/// On how many boards the model gives the program's answer, unless it is wrong on one.
fn matched(inquiry: &mut Inquiry<'_>, rules: &Rules) -> Option<usize> {
    inquiry.facts().iter().try_fold(0, |count, fact| {
        let output = inquiry.machine.predict(&fact.grid, rules).output;
        (fact.allows(output)).then_some(count + usize::from(output != Output::Undefined))
    })
}

fn has_witnesses(inquiry: &mut Inquiry<'_>, suspect: &Suspect, variant: Variant) -> bool {
    let models = [&suspect.rules, &suspect.without(variant)];
    let known = inquiry.boards().into_iter().map(Question::new);
    let mut witnesses = known.filter(|question| differ(inquiry, question, models));
    witnesses.nth(FEWEST_WITNESSES - 1).is_some()
}
