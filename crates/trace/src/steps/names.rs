//! The mistake that some wrong endings of one kind prove together.

use std::collections::BTreeSet;

use marbles_mistakes::Mistake;

use super::cause::{LEAST_LIMIT, WrongEnding};
use super::habits::Habits;
use crate::facts::{Order, Position, StepKind};
use crate::game::leader;
use crate::recorded::Case;
use crate::search::Move;
use crate::traced::{At, Traced};

/// One board could show a mistake by chance.
const FEWEST_BOARDS: usize = 2;

pub fn of(traced: &Traced<'_>, habits: &Habits, group: &[WrongEnding]) -> Option<Mistake> {
    let all = |holds: &dyn Fn(&WrongEnding) -> bool| {
        group.len() >= FEWEST_BOARDS && group.iter().all(holds)
    };
    let case = |at: At| traced.case(at);
    let cases = &traced.recorded.cases;
    match group[0].kind {
        StepKind::StoppedLate { .. } => Some(Mistake::LimitTooHigh),
        StepKind::FalseWin { .. } => {
            takes_both_for_a_win(traced, habits, group).then_some(Mistake::BothFallWins)
        }
        StepKind::LongerWin { found_shorter, .. } if found_shorter => Some(Mistake::LastWinKept),
        StepKind::LongerWin { .. } => {
            let is_first = |it: &WrongEnding| match it.kind {
                StepKind::LongerWin { found_shorter, .. } => !found_shorter,
                _ => false,
            };
            all(&is_first).then_some(Mistake::FirstWinReturned)
        }
        StepKind::WrongOutput => {
            let has_no_win = |it: &WrongEnding| case(it.at).answer.win().is_none();
            let most = case(group[0].at).answer.task.likely_limit() as i64;
            let is_no_count = |it: &WrongEnding| {
                !case(it.at)
                    .printed()
                    .and_then(|it| it.parse::<i64>().ok())
                    .is_some_and(|it| it == -1 || (1..=most).contains(&it))
            };
            let is_decided = !case(group[0].at).answer.task.asks_for_count();
            (!is_decided && group.iter().all(|it| has_no_win(it) && is_no_count(it)))
                .then_some(Mistake::NoFailureOutput)
        }
        StepKind::WrongCount { .. } => {
            let excess = |it: &WrongEnding| match it.kind {
                StepKind::WrongCount { tilts, counted } => counted - tilts as i64,
                _ => 0,
            };
            if [-1, 1].into_iter().any(|by| all(&|it| excess(it) == by))
                && !traced.recorded.answers_a_win()
            {
                return Some(Mistake::CountOffByOne);
            }
            // A right count is against the mistake only if more states were worked on than tilts made.
            let is_contradicted = (0..cases.len())
                .filter(|&it| cases[it].answers_a_win())
                .any(|it| {
                    let tilts = cases[it].answer.fewest_tilts().unwrap_or(0) as i64;
                    traced.searches[it].is_whole && !counts_states(traced, habits, it, tilts)
                });
            let fits = |it: &WrongEnding| match it.kind {
                StepKind::WrongCount { counted, .. } => {
                    counts_states(traced, habits, it.at.case, counted)
                }
                _ => false,
            };
            (group.iter().all(fits) && !is_contradicted).then_some(Mistake::DepthPerState)
        }
        StepKind::StoppedEarly { .. } => {
            let goes_on_after_loss = traced.states().any(|at| {
                let is_last = traced.searches[at.case].taken.last() == Some(&at.state);
                traced.state(at).is_sound
                    && !is_last
                    && traced.can_lose(at)
                    && !traced.state(at).children.is_empty()
            });
            let depth = traced.state(group[0].at).depth;
            let is_short = |case: &Case| case.answer.win().is_some_and(|it| it.len() < depth);
            if all(&|it| traced.can_lose(it.at)) && !goes_on_after_loss {
                Some(Mistake::BlueEndsSearch)
            } else {
                let is_a_limit =
                    all(&|it| traced.state(it.at).depth == depth && !is_short(case(it.at)));
                let is_low = case(group[0].at)
                    .answer
                    .task
                    .limit
                    .is_none_or(|it| habits.deepest_parent + 1 < it);
                (is_a_limit && is_low && depth >= LEAST_LIMIT.max(habits.deepest_parent))
                    .then_some(Mistake::LimitTooLow)
            }
        }
        StepKind::StateDropped { .. }
            if all(&|it| traced.can_lose(it.at) && breaks_off(traced, it.at)) =>
        {
            Some(Mistake::BlueSkipsOtherTilts)
        }
        StepKind::StateDropped { .. } => dropped(traced, group),
        _ => None,
    }
}

/// Whether every false win drops both marbles, and the program was not seen to turn such a tilt down.
/// Which marble is in front may matter to it. Which direction it is may not: that is another slip.
fn takes_both_for_a_win(traced: &Traced<'_>, habits: &Habits, group: &[WrongEnding]) -> bool {
    let in_front = |at: At| {
        let tilt = traced.tilt_that(at, |it| it.red_drops && it.blue_drops)?;
        leader(traced.state(at).position, tilt)
    };
    let fronts: Option<Vec<_>> = group.iter().map(|it| in_front(it.at)).collect();
    let Some(fronts) = fronts.filter(|it| it.len() >= FEWEST_BOARDS) else {
        return false;
    };
    !traced.states().any(|at| {
        let (case, state) = (traced.case(at), traced.state(at));
        let would_show = state.depth + 1 < case.answer.task.likely_limit()
            && case
                .answer
                .win()
                .is_none_or(|it| state.depth + 1 < it.len());
        let is_right = case.printed().is_some() && !case.is_answered_wrongly();
        is_right
            && would_show
            && state.is_sound
            && in_front(at).is_some_and(|it| fronts.contains(&it))
            && habits.worked_on(traced, at)
    })
}

/// Whether the loop over a state's directions was left by a statement that runs only when blue can drop.
fn breaks_off(traced: &Traced<'_>, at: At) -> bool {
    traced.tilts_left_by(at).is_some_and(|site| {
        let mut passing = traced
            .states()
            .filter(|&it| traced.state(it).is_sound && traced.sites_of(it).contains(&site));
        passing.all(|it| traced.can_lose(it))
    })
}

/// Whether the count is that of the states taken, or worked on, up to the win.
fn counts_states(traced: &Traced<'_>, habits: &Habits, case: usize, counted: i64) -> bool {
    let taken = &traced.searches[case].taken;
    let worked = taken
        .iter()
        .filter(|&&state| habits.worked_on(traced, At { case, state }))
        .count();
    [taken.len(), worked]
        .iter()
        .any(|&it| (it as i64 - 1..=it as i64).contains(&counted))
}

/// A rule for what counts as visited is proved when it explains every dropped state, and the
/// program never went on from a state that it would have dropped.
fn dropped(traced: &Traced<'_>, group: &[WrongEnding]) -> Option<Mistake> {
    let target = |&WrongEnding { at, ref kind }: &WrongEnding| {
        let &StepKind::StateDropped { tilt } = kind else {
            return None;
        };
        let from = traced.state(at).position;
        Some(traced.case(at).game.tilt(from, tilt)?.to)
    };
    let explains = |is_seen: fn(&[Position], Position) -> bool| {
        let explains_one = |wrong: &WrongEnding| {
            let seen: Vec<_> = traced.searches[wrong.at.case]
                .states
                .iter()
                .map(|it| it.position)
                .collect();
            target(wrong).is_some_and(|it| is_seen(&seen, it))
        };
        let is_kept_to = traced.searches.iter().all(|search| {
            let parents = search
                .states
                .iter()
                .filter(|it| !it.children.is_empty() && matches!(it.reached_by, Move::Plays(_)));
            let (mut positions, mut met) = (
                Vec::from_iter(parents.map(|it| it.position)),
                BTreeSet::new(),
            );
            positions.retain(|&it| met.insert(it));
            (0..positions.len()).all(|at| !is_seen(&positions[..at], positions[at]))
        });
        group.len() >= FEWEST_BOARDS && group.iter().all(explains_one) && is_kept_to
    };
    let is_depth_first = matches!(traced.reading.order, Order::Recursion | Order::Stack);
    if explains(|seen, new| seen.iter().any(|it| it.red == new.red)) {
        Some(Mistake::VisitedRedOnly)
    } else if explains(|seen, new| {
        seen.iter().any(|it| it.red == new.red) && seen.iter().any(|it| it.blue == new.blue)
    }) {
        Some(Mistake::VisitedSeparately)
    } else {
        (is_depth_first && explains(|seen, new| seen.contains(&new)))
            .then_some(Mistake::DfsKeepsVisited)
    }
}
