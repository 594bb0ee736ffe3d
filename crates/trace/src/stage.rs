//! Tracing from end to end: record runs, learn the roles, check the steps.

use std::collections::BTreeSet;

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::{Judging, Mode};

use crate::facts::{SeenSearch, SeenState, SuspectLine, Tracing, Untraced, WrongStep};
use crate::search::Move;
use crate::suspects::MOST_LINES;
use crate::traced::{At, Traced};
use crate::{boards, learn, record, steps};

/// Boards from which the program's values are told apart.
const LEARNING_BOARDS: usize = 6;
/// Boards that it has failed on.
const FAILED_BOARDS: usize = 16;

/// Traces a program, on boards chosen from those that it has failed.
pub fn run(judging: Judging<'_>, place: AnswerPlace) -> Result<Tracing, Error> {
    run_showing(judging, place, &[], false)
}

/// The same, on these boards first. With `keeps_searches`, its search on each of them is given too.
pub fn run_showing(
    judging: Judging<'_>,
    place: AnswerPlace,
    shown: &[Board],
    keeps_searches: bool,
) -> Result<Tracing, Error> {
    let learning = boards::for_learning(LEARNING_BOARDS);
    let failed = boards::that_failed(&judging.cache.trials(Mode::Plain), place, FAILED_BOARDS);
    let mut met = BTreeSet::new();
    let mut all = [shown, &failed, &boards::for_rules(), &learning].concat();
    all.retain(|board| met.insert(board.clone()));

    let recorded = record::record(judging, place, &all, &learning)?;
    let crash = steps::crash(judging, recorded.as_ref().ok());
    let recorded = match recorded {
        Ok(recorded) => recorded,
        // A language without probes keeps to the diagnosis of its answers.
        Err(Untraced::Language) => {
            return Ok(Tracing {
                untraced: Some(Untraced::Language),
                ..Tracing::default()
            });
        }
        Err(why) => {
            return Ok(Tracing {
                untraced: Some(why),
                ..of_steps(Vec::from_iter(crash))
            });
        }
    };
    let traced = learn::learn(&recorded, &learning)
        .map(|(reading, searches)| Traced::new(&recorded, reading, searches));
    let (mut found, mut misplaced) = traced.as_ref().map(steps::judge).unwrap_or_default();
    found.splice(..0, traced.as_ref().and_then(steps::wrong_start));
    // Steps of one kind that lead to one line are one slip.
    let mut told = BTreeSet::new();
    found.retain(|it| {
        told.insert((it.kind.id(), it.lines.first().map(|it| it.number))) || it.mistake.is_some()
    });
    // The reader has the failing board before them already.
    found.sort_by_key(|it| it.mistake.is_none() || Some(&it.board) != shown.first());
    found.extend(crash);
    found.extend(steps::endless_loop(
        &recorded,
        traced.as_ref().map(|it| it.reading.take.site()),
    ));
    if found.is_empty() {
        found.extend(steps::wrong_path(&recorded, place));
    }
    found.extend(steps::extra_output(&recorded, place));
    // What never leads to a wrong answer is a harmless habit, however odd.
    if !judging
        .cache
        .trials(Mode::Plain)
        .iter()
        .any(|it| it.failed())
    {
        found.retain(|it| it.kind == super::facts::StepKind::Crash);
        misplaced.clear();
    }

    let Some(traced) = traced else {
        return Ok(Tracing {
            untraced: Some(if recorded.is_cut_short {
                Untraced::OutOfTime
            } else {
                Untraced::NoStates
            }),
            ..of_steps(found)
        });
    };
    let kept = (0..recorded.cases.len())
        .filter(|&it| keeps_searches && shown.contains(&recorded.cases[it].game.board));
    Ok(Tracing {
        roles: Some(traced.reading.roles(&recorded, &traced.searches)),
        searches: kept
            .map(|case| seen_search(&traced, case, &misplaced))
            .collect(),
        ..of_steps(found)
    })
}

/// The steps' lines are taken in turn, so that each slip has its likeliest line among the five.
fn of_steps(wrong_steps: Vec<WrongStep>) -> Tracing {
    let mut lines = Vec::<SuspectLine>::new();
    for line in
        (0..MOST_LINES).flat_map(|rank| wrong_steps.iter().filter_map(move |it| it.lines.get(rank)))
    {
        if lines.len() < MOST_LINES && lines.iter().all(|it| it.number != line.number) {
            lines.push(line.clone());
        }
    }
    Tracing {
        wrong_steps,
        lines,
        ..Tracing::default()
    }
}

fn seen_search(traced: &Traced<'_>, index: usize, misplaced: &BTreeSet<At>) -> SeenSearch {
    let (case, search) = traced.of(index);
    let mut turn_of = vec![None; search.states.len()];
    (search.taken.iter().enumerate()).for_each(|(turn, &state)| turn_of[state] = Some(turn));
    let seen = |&state: &usize| {
        let own = &search.states[state];
        SeenState {
            position: own.position,
            parent: own.parent.and_then(|it| turn_of[it]),
            tilt: match own.reached_by {
                Move::Plays(tilt) | Move::Wins(tilt) | Move::Loses(tilt) => Some(tilt),
                _ => None,
            },
            depth: own.depth,
            count: traced
                .reading
                .take
                .count
                .and_then(|it| search.number(case, state, it)),
            is_wrong: misplaced.contains(&At { case: index, state }),
        }
    };
    SeenSearch {
        board: case.game.board.clone(),
        expected: case.answer.to_string(),
        printed: case.printed().map(str::to_owned),
        states: search.taken.iter().map(seen).collect(),
        is_whole: search.is_whole,
    }
}
