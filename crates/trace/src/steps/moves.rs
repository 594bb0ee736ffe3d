//! Steps that put a marble where no tilt puts it.

use std::collections::BTreeSet;

use marbles_mistakes::{Mistake, wrong_tilts};
use marbles_puzzle::Direction;
use marbles_trials::Reply;

use super::stale;
use crate::facts::{Position, StepKind, WrongStep};
use crate::game::{advance, leader};
use crate::search::Move;
use crate::suspects::{self, Blame};
use crate::traced::{At, Traced, nearest_tilt};

/// Fewer different steps than this could fit an explanation by chance.
const FEWEST_TO_NAME: usize = 2;
const FEWEST_TO_GENERALISE: usize = 3;
/// The most steps of one program that are explained.
const MOST_STEPS: usize = 300;

/// A step to a wrong position, from a sound one.
#[derive(Clone, Copy)]
pub struct Step {
    at: At,
    parent: At,
    pub from: Position,
    pub to: Position,
    pub tilt: Option<Direction>,
    /// Whether the code that made it shows the tilt, which is otherwise the nearest.
    pub is_tilt_known: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    WrongTilt(Mistake),
    /// It tilted on from the result of another tilt.
    Stale,
    /// It was stopped where a marble had been in another state.
    Leftover,
    Unknown,
}

/// The steps, and the wrong ways of tilting that they show.
pub fn wrong_steps(
    traced: &Traced<'_>,
    misplaced: &BTreeSet<At>,
) -> (Vec<WrongStep>, Vec<Mistake>) {
    let mut seen = BTreeSet::new();
    let mut steps: Vec<_> = misplaced
        .iter()
        .filter_map(|&at| Step::new(traced, at))
        .collect();
    // The cases are in the order in which they are best shown.
    steps.sort_by_key(|it| {
        (
            !traced.is_detailed(it.parent),
            traced.state(it.at).depth.max(3),
            it.at,
        )
    });
    steps.retain(|it| seen.insert((it.at.case, it.from, it.to)));
    steps.truncate(MOST_STEPS);

    let mut groups = Vec::new();
    let mut left = steps.clone();
    while let Some((cause, group)) = largest_group(traced, &left) {
        left.retain(|step| group.iter().all(|it| it.at != step.at));
        groups.push((cause, group));
        // Once the state is not what it seems, no other step can be judged.
        if cause == Cause::Stale {
            break;
        }
    }
    // Where most steps have no explanation, the few that fit a mistake may do so by chance.
    if groups
        .iter()
        .any(|(cause, group)| *cause == Cause::Unknown && 2 * group.len() > steps.len())
    {
        groups = vec![(Cause::Unknown, steps)];
    }

    let (mut found, mut wrong_tilts) = (Vec::new(), Vec::new());
    for (cause, group) in groups {
        if let Cause::WrongTilt(mistake) = cause {
            wrong_tilts.push(mistake);
        }
        // A few steps that are left over are most often two named slips at once.
        if cause != Cause::Unknown || found.is_empty() || group.len() >= FEWEST_TO_GENERALISE * 3 {
            found.push(wrong_step(traced, cause, &group));
        }
    }
    (found, wrong_tilts)
}

impl Step {
    pub fn new(traced: &Traced<'_>, at: At) -> Option<Self> {
        let state = traced.state(at);
        let parent = At {
            state: state.parent?,
            ..at
        };
        let (from, mut to, game) = (
            traced.state(parent).position,
            state.position,
            &traced.case(at).game,
        );
        let known = traced.directions.of_code(traced, at);
        let tilt = known.or_else(|| nearest_tilt(game, from, to));
        if traced.reading.take.blue.is_none() {
            to.blue = game.tilt(from, tilt?)?.to.blue;
        }
        Some(Self {
            at,
            parent,
            from,
            to,
            tilt,
            is_tilt_known: known.is_some(),
        })
    }
}

/// The steps that one cause explains: a named one if any holds, and otherwise a looser one.
fn largest_group(traced: &Traced<'_>, steps: &[Step]) -> Option<(Cause, Vec<Step>)> {
    let game = |step: &Step| &traced.case(step.at).game;
    let group = |explains: &dyn Fn(&Step, Direction) -> bool| -> Vec<Step> {
        let explained = |step: &Step| {
            let others = Direction::ALL.into_iter().filter(|_| !step.is_tilt_known);
            let tilt = step
                .tilt
                .into_iter()
                .chain(others)
                .find(|&it| explains(step, it))?;
            Some(Step {
                tilt: Some(tilt),
                ..*step
            })
        };
        steps.iter().filter_map(explained).collect()
    };
    let is_stale = |step: &&Step| stale::left_in_variables(traced, step.at).is_some();
    let seen_stale: Vec<_> = steps.iter().filter(is_stale).copied().collect();
    if seen_stale.len() >= FEWEST_TO_GENERALISE.max(steps.len() / 3) {
        return Some((Cause::Stale, seen_stale));
    }
    let red_only = traced.reading.take.blue.is_none();
    let by_mistake = wrong_tilts::MISTAKES.map(|mistake| {
        let fits = |step: &Step, it: &Position| *it == step.to || red_only && it.red == step.to.red;
        (
            mistake,
            group(&|step, tilt| {
                game(step)
                    .wrong_results(mistake, step.from, tilt)
                    .iter()
                    .any(|it| fits(step, it))
            }),
        )
    });
    let fits_no_other = |mistake: Mistake, step: &Step| {
        by_mistake.iter().all(|(other, group)| {
            *other == mistake
                || *other == Mistake::CollisionOneAxis
                || group.iter().all(|it| it.at != step.at)
        })
    };
    let holds = |(mistake, group): &&(Mistake, Vec<Step>)| {
        // This one fits any marble that is a cell short, so it must explain most of what is left.
        let is_common = *mistake != Mistake::CollisionOneAxis
            || group.len() >= FEWEST_TO_GENERALISE && 4 * group.len() >= 3 * steps.len();
        group.len() >= FEWEST_TO_NAME
            && is_common
            && group.iter().any(|it| fits_no_other(*mistake, it))
            && !is_contradicted(traced, *mistake, group)
    };
    if let Some((mistake, group)) = by_mistake
        .iter()
        .filter(holds)
        .min_by_key(|(_, it)| std::cmp::Reverse(it.len()))
    {
        return Some((Cause::WrongTilt(*mistake), group.clone()));
    }
    let stale = group(&|step, tilt| stale::explaining_start(traced, step.at, tilt).is_some());
    let leftover = group(&|step, tilt| {
        game(step).is_blocked_by(
            &stale::resting_cells(traced, step.at, tilt),
            step.from,
            tilt,
            step.to,
        )
    });
    let loose = [(Cause::Stale, stale), (Cause::Leftover, leftover)].into_iter();
    let mut loose = loose.filter(|(_, it)| {
        it.len() >= FEWEST_TO_GENERALISE
            && 4 * it.len() >= 3 * steps.len()
            && it.iter().any(|step| step.tilt != it[0].tilt)
    });
    loose
        .next()
        .or_else(|| (!steps.is_empty()).then(|| (Cause::Unknown, steps.to_vec())))
}

/// Whether the program was also seen to tilt rightly where the mistake would show, in the same
/// direction and with the same marble in front.
fn is_contradicted(traced: &Traced<'_>, mistake: Mistake, group: &[Step]) -> bool {
    traced.states().any(|at| {
        let (state, (case, search)) = (traced.state(at), traced.of(at.case));
        let (Move::Plays(tilt), Some(parent)) = (state.reached_by, state.parent) else {
            return false;
        };
        let from = search.states[parent].position;
        // The position may be right by chance, as the mistake's result in another direction.
        let is_explained = |tilt| {
            case.game
                .wrong_results(mistake, from, tilt)
                .contains(&state.position)
        };
        state.is_sound
            && traced.reading.take.blue.is_some()
            && group
                .iter()
                .any(|it| it.tilt == Some(tilt) && leader(it.from, tilt) == leader(from, tilt))
            && !Direction::ALL.into_iter().any(is_explained)
    })
}

fn wrong_step(traced: &Traced<'_>, cause: Cause, group: &[Step]) -> WrongStep {
    let shown = *group
        .iter()
        .take(8)
        .find(|it| it.tilt.is_some())
        .unwrap_or(&group[0]);
    let game = &traced.case(shown.at).game;
    let real = shown.tilt.and_then(|it| game.tilt(shown.from, it));
    // A direction that crashes or hangs leaves no wrong position to see.
    let always_ends = traced
        .recorded
        .cases
        .iter()
        .all(|it| matches!(it.reply, None | Some(Reply::Answer(_))));
    let only_this_direction = always_ends && is_one_direction(traced, group);
    let explained = || stale::explaining_start(traced, shown.at, shown.tilt?);
    let stale = (cause == Cause::Stale)
        .then(|| stale::left_in_variables(traced, shown.at).or_else(explained))
        .flatten();
    let is_sure = shown.is_tilt_known
        || cause != Cause::Unknown
        || real.is_some_and(|it| it.to.red == shown.to.red);
    let loses = real.is_some_and(|it| it.blue_drops)
        && is_sure
        && cause != Cause::WrongTilt(Mistake::HoleNotSeen);
    let kind = match (stale, shown.tilt) {
        (Some(stale), _) => StepKind::StateChanged {
            stale,
            to: shown.to,
        },
        (_, Some(tilt)) if loses => StepKind::PlayAfterLoss { tilt, to: shown.to },
        _ => StepKind::WrongPosition {
            tilt: shown.tilt,
            to: shown.to,
            only_this_direction,
        },
    };
    let blame = Blame {
        shown: shown.at,
        all: group.iter().map(|it| it.at).collect(),
        should_be: real.map(|it| it.to),
        drops: real.is_some_and(|it| !it.plays_on()),
        only_tilt: shown.tilt.filter(|_| only_this_direction),
    };
    let is_lost = |it: &Step| matches!(traced.state(it.at).reached_by, Move::Loses(_));
    let ever_wins = traced.recorded.claims_a_win();
    let (lines, mistake) = match cause {
        Cause::Stale | Cause::Leftover => {
            let (lines, copies_shallowly) = suspects::of_stale_state(traced, &blame);
            (
                lines,
                Some(if copies_shallowly {
                    Mistake::ShallowCopy
                } else {
                    Mistake::StateNotRestored
                }),
            )
        }
        _ => {
            let rolls = matches!(
                cause,
                Cause::WrongTilt(
                    Mistake::HoleNotSeen | Mistake::OneCellPerTilt | Mistake::StartCellsBlock
                )
            );
            let (lines, has_own_code) = suspects::of_position(traced, &blame, rolls);
            let mistake = match cause {
                _ if has_own_code => Some(Mistake::OneDirectionCopied),
                Cause::WrongTilt(Mistake::HoleNotSeen) if ever_wins => None,
                Cause::WrongTilt(mistake) => Some(mistake),
                _ => (group.len() >= FEWEST_TO_NAME && group.iter().all(is_lost))
                    .then_some(Mistake::BlueDropIgnored),
            };
            (lines, mistake)
        }
    };
    traced.step(shown.parent, kind, mistake, lines)
}

/// Whether these steps are all in one direction, while the others go right in like positions.
fn is_one_direction(traced: &Traced<'_>, group: &[Step]) -> bool {
    let Some(wrong) = group[0]
        .tilt
        .filter(|&tilt| group.iter().all(|it| it.tilt == Some(tilt)))
    else {
        return false;
    };
    let are_in_line = |from: Position, tilt| advance(from.red, from.blue, tilt).is_some();
    let needs_line = group.iter().all(|it| are_in_line(it.from, wrong));
    let goes_right = |tilt: Direction| {
        let (mut right, mut any_wrong) = (BTreeSet::new(), false);
        for at in traced.states() {
            let Some(step) = Step::new(traced, at).filter(|it| traced.state(it.parent).is_sound)
            else {
                continue;
            };
            match traced.state(at).reached_by {
                Move::Plays(it) if it == tilt && (!needs_line || are_in_line(step.from, tilt)) => {
                    right.insert((at.case, step.from));
                }
                Move::Illegal => {
                    any_wrong |= step.tilt == Some(tilt) && !traced.state(at).children.is_empty()
                }
                _ => {}
            }
        }
        !any_wrong && right.len() >= FEWEST_TO_GENERALISE
    };
    group.len() >= FEWEST_TO_GENERALISE
        && Direction::ALL
            .into_iter()
            .filter(|&it| it != wrong)
            .all(goes_right)
}
