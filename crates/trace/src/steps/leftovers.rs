//! Signs that a tilt met what an earlier one had left behind.

use marbles_puzzle::{Color, Direction};
use marbles_source::SiteId;

use crate::facts::{Place, Position};
use crate::game::{advance, ahead};
use crate::layout::Encoding;
use crate::traced::{At, Traced};

/// A letter that an earlier tilt wrote into the free cell before which a marble stopped.
#[derive(Clone, Copy)]
pub struct Letter {
    pub color: Color,
    pub cell: Place,
    pub letter: char,
    pub written_by: SiteId,
}

pub fn letter_in_the_way(traced: &Traced<'_>, at: At, tilt: Direction) -> Option<Letter> {
    let ((case, search), game) = (traced.of(at.case), &traced.case(at).game);
    let (from, to) = (
        traced.state(traced.parent(at)?).position,
        traced.state(at).position,
    );
    let Encoding::Pair { first } = traced.reading.take.red.encoding else {
        return None;
    };
    let begun = search.states[search.taken[0]].taken.as_ref()?.start;
    let (own_tilt, put) = (*traced.making_of(at).first()?, traced.state(at).put?);
    let last_written = |(row, col): Place| {
        (begun..put.min(search.detailed_until))
            .rev()
            .find_map(|index| {
                let event = case.recording.event(index);
                let &[(_, value), (_, its_row), (_, its_col)] = event.numbers else {
                    return None;
                };
                let is_there = traced.recorded.site(event.site).indices == 2
                    && (its_row, its_col) == (row + first, col + first);
                is_there.then_some((index, event.site, value))
            })
    };
    let of_marble = |(color, from, to, other): (Color, Place, Place, [Place; 2])| {
        let cell = ahead(to, tilt);
        let is_short = advance(from, to, tilt)? >= 0
            && !game.is_wall(cell)
            && !game.is_wall(to)
            && to != game.hole;
        let (event, written_by, value) = last_written(cell).filter(|_| is_short)?;
        let letter = char::from(u8::try_from(value).ok()?);
        // Without blue's place, only red's own letter is known to stand for no marble.
        let is_free = match traced.follows_blue() {
            true => !other.contains(&cell) && ['R', 'B'].contains(&letter),
            false => color == Color::Red && letter == 'R',
        };
        (is_free && event < own_tilt).then_some(Letter {
            color,
            cell,
            letter,
            written_by,
        })
    };
    let red = (Color::Red, from.red, to.red, [from.blue, to.blue]);
    let blue = (Color::Blue, from.blue, to.blue, [from.red, to.red]);
    [red, blue].into_iter().find_map(of_marble)
}

/// The result of an earlier tilt from which this tilt leads to the state.
pub fn explaining_start(traced: &Traced<'_>, at: At, tilt: Direction) -> Option<Position> {
    let ((case, search), state) = (traced.of(at.case), traced.state(at));
    let (game, to, parent) = (&case.game, state.position, state.parent?);
    let own_start = search.states[parent].position;
    // Marbles in one cell have not met each other, wherever they started.
    if to.red == to.blue && !game.is_dropped(to.blue) {
        return None;
    }
    let leads_there = |&from: &Position| {
        let alone = |from, to| game.roll_alone(from, tilt) == to;
        // A grid that is not put back after a loss has lost blue for good.
        if from.blue == game.hole {
            let is_gone = from.red == game.hole || alone(from.red, game.hole);
            return game.is_dropped(to.blue)
                && (alone(from.red, to.red) || is_gone && game.is_dropped(to.red));
        }
        let real = game.tilt(from, tilt).filter(|_| from != own_start);
        real.is_some_and(|it| it.to == to || alone(from.red, to.red) && alone(from.blue, to.blue))
    };
    let just_before = (parent + 1..at.state)
        .rev()
        .take(2)
        .map(|it| search.states[it].position);
    let others = game.tilts(own_start).filter(|it| it.0 != tilt);
    just_before
        .chain(others.map(|it| it.1.to))
        .find(leads_there)
}
