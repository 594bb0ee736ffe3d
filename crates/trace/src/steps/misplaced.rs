//! The states that a program should not have gone on from.
//!
//! Programs hand on all sorts of states that they then drop: lost ones, or ones with a flag. So a
//! position is held against a program only once the program goes on from it.

use std::collections::BTreeSet;

use marbles_puzzle::Direction;
use marbles_trials::Reply;

use super::moves::Step;
use crate::search::Move;
use crate::traced::{At, Traced};

/// The states that a program went on from, and that no tilt leads to or that are lost.
pub fn misplaced(traced: &Traced<'_>) -> BTreeSet<At> {
    let answers_wins = traced.recorded.answers_a_win();
    let is_misplaced = |&at: &At| {
        let ((case, search), state) = (traced.of(at.case), traced.state(at));
        let game = &case.game;
        let Some(parent) = state
            .parent
            .map(|it| &search.states[it])
            .filter(|it| it.is_sound)
        else {
            return false;
        };
        if traced.reading.take.blue.is_none() {
            // Without blue, only the first tilt can be judged.
            let is_real = |tilt| {
                [game.roll_alone(game.start.red, tilt)]
                    .into_iter()
                    .chain(game.tilt(game.start, tilt).map(|it| it.to.red))
                    .any(|it| it == state.position.red)
            };
            return state.depth == 1
                && state.taken.is_some()
                && state.position != game.start
                && !Direction::ALL.into_iter().any(is_real);
        }
        // The search may have ended on this very state, or died of it.
        let ends_badly = search.taken.last() == Some(&at.state)
            && search.is_whole
            && case.reply == Some(Reply::Crashed);
        let parent_can_lose = || game.tilts(parent.position).any(|(_, it)| it.blue_drops);
        match state.reached_by {
            // Blue may stay in the hole for ever, and then nothing comes of it.
            Move::Illegal if game.is_dropped(state.position.blue) && parent_can_lose() => false,
            // A program may note a win, and play on from wherever it left red.
            Move::Illegal if answers_wins && is_after_a_win(traced, at) => false,
            Move::Illegal => {
                !state.children.is_empty()
                    || ends_badly
                    || case.is_answered_wrongly() && takes_a_place(traced, at)
            }
            Move::Loses(_) => {
                state
                    .children
                    .iter()
                    .any(|&it| !game.is_dropped(search.states[it].position.blue))
                    || wins_after_loss(traced, at)
            }
            _ => false,
        }
    };
    traced.states().filter(is_misplaced).collect()
}

fn is_after_a_win(traced: &Traced<'_>, at: At) -> bool {
    let game = &traced.case(at).game;
    Step::new(traced, at).is_some_and(|step| {
        step.tilt
            .and_then(|it| game.tilt(step.from, it))
            .is_some_and(|it| it.wins())
    })
}

/// Whether an illegal state stands for a plain tilt, whose real result the search never has.
fn takes_a_place(traced: &Traced<'_>, at: At) -> bool {
    let (case, search) = traced.of(at.case);
    let real = Step::new(traced, at).and_then(|step| case.game.tilt(step.from, step.tilt?));
    real.is_some_and(|real| {
        real.plays_on() && search.states.iter().all(|it| it.position != real.to)
    })
}

/// Whether an illegal state could be the program's own way to write that a marble has dropped.
pub fn may_be_a_drop(traced: &Traced<'_>, at: At) -> bool {
    let game = &traced.case(at).game;
    Step::new(traced, at).is_some_and(|step| {
        let mut likely = game
            .tilts(step.from)
            .filter(|&(tilt, _)| step.tilt.is_none_or(|it| it == tilt));
        likely.any(|(_, real)| !real.plays_on())
    })
}

/// Whether a win that the program printed, and that does not exist, lies below a lost state.
fn wins_after_loss(traced: &Traced<'_>, lost: At) -> bool {
    let (case, search) = traced.of(lost.case);
    let printed = case.printed_count().filter(|_| case.is_answered_wrongly());
    let Some(printed) = printed.filter(|&it| case.answer.win().is_none_or(|win| it < win.len()))
    else {
        return false;
    };
    let mut below = vec![lost.state];
    while let Some(state) = below.pop().map(|it| &search.states[it]) {
        let red = state.position.red;
        let can_drop = !case.game.is_dropped(red)
            && Direction::ALL
                .into_iter()
                .any(|it| case.game.roll_alone(red, it) == case.game.hole);
        if can_drop
            && state.taken.is_some()
            && (state.depth + 1 == printed || !case.answer.task.asks_for_count())
        {
            return true;
        }
        below.extend(&state.children);
    }
    false
}
