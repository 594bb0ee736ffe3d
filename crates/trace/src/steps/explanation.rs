//! The wrong way of tilting that explains several wrong positions at once.

use std::collections::BTreeSet;

use marbles_mistakes::{Mistake, wrong_tilts};
use marbles_puzzle::Direction;
use marbles_trials::Reply;

use super::leftovers::{explaining_start, letter_in_the_way};
use crate::facts::Position;
use crate::game::{advance, leader};
use crate::search::Move;
use crate::traced::{At, Traced};

/// Fewer different steps than this could fit an explanation by chance.
const FEWEST_TO_NAME: usize = 2;
const FEWEST_TO_GENERALISE: usize = 3;

/// A step from a sound position to one that is not.
#[derive(Clone, Copy)]
pub struct Step {
    pub at: At,
    pub from: Position,
    pub to: Position,
    /// That of the code that made it, or else the one with which an explanation fits.
    pub tilt: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Explanation {
    WrongTilt(Mistake),
    /// It tilted on from the result of another tilt.
    EarlierResult,
    /// It was stopped by a letter that an earlier tilt had written.
    Letter,
    None,
}

impl Step {
    pub fn new(traced: &Traced<'_>, at: At) -> Option<Self> {
        let (state, parent) = (traced.state(at), traced.state(traced.parent(at)?));
        let search = &traced.searches[at.case];
        let is_wrong = match traced.follows_blue() {
            true => parent.is_sound && !state.is_sound,
            false => search.lineage(at.state).last() == search.taken.first().copied(),
        };
        let (from, to) = (parent.position, state.position);
        // Blue may be gone for another reason than this tilt, unless red is where it leaves red.
        let game = &traced.case(at).game;
        let is_its_result = |&tilt: &Direction| {
            let real = game.tilt(from, tilt).map(|it| it.to.red);
            real == Some(to.red) || real == Some(game.hole) && game.is_dropped(to.red)
        };
        let meant = || match state.reached_by {
            Move::Loses(tilt) => traced.tilt_meant(at).or(Some(tilt).filter(is_its_result)),
            _ => traced.tilt_meant(at),
        };
        is_wrong.then(|| Self {
            at,
            from,
            to,
            tilt: meant(),
        })
    }
}

pub fn of_all(traced: &Traced<'_>, steps: Vec<Step>) -> Vec<(Step, Explanation)> {
    let (mut explained, mut left) = (Vec::new(), steps.clone());
    while let Some((explanation, group)) = largest_group(traced, &left) {
        left.retain(|step| group.iter().all(|it| it.at != step.at));
        explained.extend(group.into_iter().map(|it| (it, explanation)));
    }
    // Where most steps have no explanation, the few that fit a mistake may do so by chance.
    let is_chance = 2 * left.len() > steps.len();
    explained.retain(|it| !is_chance || it.1 == Explanation::Letter);
    let of_step = |step: Step| {
        explained
            .iter()
            .find(|it| it.0.at == step.at)
            .copied()
            .unwrap_or((step, Explanation::None))
    };
    steps.into_iter().map(of_step).collect()
}

/// The steps that one explanation fits.
fn largest_group(traced: &Traced<'_>, steps: &[Step]) -> Option<(Explanation, Vec<Step>)> {
    let group = |explains: &dyn Fn(&Step, Direction) -> bool| -> Vec<Step> {
        let explained = |step: &Step| {
            let mut tilts = Direction::ALL
                .into_iter()
                .filter(|&it| step.tilt.is_none_or(|own| own == it));
            let tilt = Some(tilts.find(|&it| explains(step, it))?);
            Some(Step { tilt, ..*step })
        };
        steps.iter().filter_map(explained).collect()
    };
    let is_common = |group: &[Step], quarters: usize| {
        group.len() >= FEWEST_TO_GENERALISE && 4 * group.len() >= quarters * steps.len()
    };
    let letters = group(&|step, tilt| letter_in_the_way(traced, step.at, tilt).is_some());
    if is_common(&letters, 1) {
        return Some((Explanation::Letter, letters));
    }

    let by_mistake = wrong_tilts::MISTAKES.map(|mistake| {
        (
            mistake,
            group(&|step, tilt| fits(traced, mistake, step, tilt)),
        )
    });
    let fits_no_other = |mistake: Mistake, step: &Step| {
        let mut others = by_mistake
            .iter()
            .filter(|it| ![mistake, Mistake::CollisionOneAxis].contains(&it.0));
        others.all(|(_, group)| group.iter().all(|it| it.at != step.at))
    };
    let holds = |(mistake, group): &&(Mistake, Vec<Step>)| {
        group.len() >= FEWEST_TO_NAME
            // This one fits any marble that is a cell short, so it must explain most of what is left.
            && (*mistake != Mistake::CollisionOneAxis || is_common(group, 3))
            && group.iter().any(|it| fits_no_other(*mistake, it))
            && !is_contradicted(traced, *mistake, group)
    };
    let largest = by_mistake
        .iter()
        .filter(holds)
        .min_by_key(|it| std::cmp::Reverse(it.1.len()));
    if let Some((mistake, group)) = largest {
        return Some((Explanation::WrongTilt(*mistake), group.clone()));
    }
    let stale = group(&|step, tilt| explaining_start(traced, step.at, tilt).is_some());
    let varies = stale.iter().any(|it| it.tilt != stale[0].tilt);
    (traced.follows_blue() && is_common(&stale, 2) && varies)
        .then_some((Explanation::EarlierResult, stale))
}

fn fits(traced: &Traced<'_>, mistake: Mistake, step: &Step, tilt: Direction) -> bool {
    let results = traced
        .case(step.at)
        .game
        .wrong_results(mistake, step.from, tilt);
    (results.iter()).any(|it| *it == step.to || !traced.follows_blue() && it.red == step.to.red)
}

/// Whether the program was also seen to tilt rightly where the mistake would show, in the same
/// direction and with the same marble in front.
fn is_contradicted(traced: &Traced<'_>, mistake: Mistake, group: &[Step]) -> bool {
    traced.states().any(|at| {
        let (state, Some(parent)) = (traced.state(at), traced.parent(at)) else {
            return false;
        };
        let (from, to) = (traced.state(parent).position, state.position);
        let step = Step {
            at,
            from,
            to,
            tilt: None,
        };
        // The position may be right by chance, as the mistake's result in another direction.
        let is_explained = || {
            Direction::ALL
                .into_iter()
                .any(|it| fits(traced, mistake, &step, it))
        };
        let is_alike = |tilt| {
            (group.iter())
                .any(|it| it.tilt == Some(tilt) && leader(it.from, tilt) == leader(from, tilt))
        };
        match state.reached_by {
            _ if !traced.follows_blue() => state.depth == 1 && from != to && !is_explained(),
            Move::Plays(tilt) => state.is_sound && is_alike(tilt) && !is_explained(),
            _ => false,
        }
    })
}

/// Whether these steps are all in one direction, while the others go right in like positions.
pub fn is_one_direction(traced: &Traced<'_>, group: &[Step]) -> bool {
    let Some(wrong) = group[0]
        .tilt
        .filter(|&tilt| group.iter().all(|it| it.tilt == Some(tilt)))
    else {
        return false;
    };
    let are_in_line = |from: Position, tilt| advance(from.red, from.blue, tilt).is_some();
    let needs_line = group.iter().all(|it| are_in_line(it.from, wrong));
    let mut right = BTreeSet::new();
    for at in traced.states() {
        let (state, parent) = (
            traced.state(at),
            traced.parent(at).map(|it| traced.state(it)),
        );
        match (state.reached_by, parent.filter(|it| it.is_sound)) {
            (Move::Plays(tilt), Some(parent))
                if !needs_line || are_in_line(parent.position, tilt) =>
            {
                right.insert((tilt, at.case, parent.position));
            }
            (Move::Illegal, Some(_))
                if !state.children.is_empty()
                    && traced.tilt_meant(at).is_some_and(|it| it != wrong) =>
            {
                return false;
            }
            _ => {}
        }
    }
    // A direction that crashes or hangs leaves no wrong position to see.
    let always_ends =
        (traced.recorded.cases.iter()).all(|it| matches!(it.reply, None | Some(Reply::Answer(_))));
    let goes_right = |tilt| {
        tilt == wrong || right.iter().filter(|it| it.0 == tilt).count() >= FEWEST_TO_GENERALISE
    };
    always_ends && group.len() >= FEWEST_TO_GENERALISE && Direction::ALL.into_iter().all(goes_right)
}
