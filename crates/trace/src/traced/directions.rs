//! Which tilt a wrong step was meant to be.

use std::collections::BTreeMap;

use marbles_puzzle::Direction;
use marbles_source::SiteId;

use super::{At, Traced};
use crate::facts::Position;
use crate::game::{Game, Tilted, advance};
use crate::search::Move;

/// Fewer right steps than this do not show which direction a piece of code stands for.
const FEWEST_STEPS: usize = 3;

/// A statement that hands states on, and the values of the variables of the loop around it.
type Code = (SiteId, Vec<i64>);

/// The direction that each piece of code stands for, as learnt from the right steps that it made.
#[derive(Default)]
pub struct Directions(BTreeMap<Code, Direction>);

impl Directions {
    pub fn learn(traced: &Traced<'_>) -> Self {
        let mut counts = BTreeMap::<Code, [usize; 4]>::new();
        for at in traced.states().filter(|it| it.state < 60) {
            if let (Move::Plays(tilt), Some(code)) = (traced.state(at).reached_by, code(traced, at))
            {
                counts.entry(code).or_default()[tilt as usize] += 1;
            }
        }
        let settled = |(code, counts): (Code, [usize; 4])| {
            let is_usual = |&it: &Direction| {
                counts[it as usize] >= FEWEST_STEPS.max(counts.iter().sum::<usize>() * 4 / 5)
            };
            Some((code, Direction::ALL.into_iter().find(is_usual)?))
        };
        Self(counts.into_iter().filter_map(settled).collect())
    }

    /// The direction of the code that made a state.
    pub fn of_code(&self, traced: &Traced<'_>, at: At) -> Option<Direction> {
        self.0.get(&code(traced, at)?).copied()
    }
}

fn code(traced: &Traced<'_>, at: At) -> Option<Code> {
    let ((case, search), state) = (traced.of(at.case), traced.state(at));
    let put = state.put.filter(|&it| it < search.detailed_until)?;
    let site = case.site_of(put);
    let turn = traced.recorded.site(site).in_loop;
    let turn = turn.filter(|&it| {
        traced
            .recorded
            .loops(traced.reading.take.site())
            .all(|outer| outer != it)
    });
    let mut own = search
        .own_events(state.parent?)
        .into_iter()
        .rev()
        .filter(|&it| it < put)
        .map(|it| case.recording.event(it));
    let values = turn
        .and_then(|turn| own.find(|it| it.site == turn))
        .map(|it| it.numbers);
    Some((
        site,
        values.unwrap_or_default().iter().map(|it| it.1).collect(),
    ))
}

/// The tilt that a step is most like, if one stands out.
pub fn nearest_tilt(game: &Game, from: Position, to: Position) -> Option<Direction> {
    let likeness = |(tilt, real): (Direction, Tilted)| {
        let marble = |from, to, real| match advance(from, to, tilt) {
            _ if to == real && to == from => 2,
            _ if to == real || real == game.hole && game.is_dropped(to) => 4,
            Some(1..) => 3,
            Some(0) => 1,
            _ => 0,
        };
        (
            marble(from.red, to.red, real.to.red) + marble(from.blue, to.blue, real.to.blue),
            tilt,
        )
    };
    let mut ranked: Vec<_> = game.tilts(from).map(likeness).collect();
    ranked.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));
    let [best, next, ..] = ranked[..] else {
        return None;
    };
    (best.0 > next.0).then_some(best.1)
}
