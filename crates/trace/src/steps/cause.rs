//! The step that made one board's answer wrong.
//!
//! A win that was lost is followed forwards, along the shortest wins, as far as the program went. A
//! win that was claimed is followed backwards, to the first step that breaks a rule.

use std::collections::BTreeSet;

use marbles_puzzle::Direction;
use marbles_trials::Reply;

use super::habits::Habits;
use crate::facts::{Order, StepKind};
use crate::game::Tilted;
use crate::recorded::Case;
use crate::search::{Move, RecordedSearch};
use crate::traced::{At, Traced};

/// A search that goes no deeper than this shows no limit.
pub const LEAST_LIMIT: usize = 3;

pub enum Cause {
    /// It made this state, and should not have, or should not have gone on from it.
    Move(At),
    Ending(WrongEnding),
}

/// A wrong decision at a state that is right.
#[derive(Clone)]
pub struct WrongEnding {
    pub at: At,
    pub kind: StepKind,
}

/// The search on one board that the program fails.
pub struct Search<'a> {
    traced: &'a Traced<'a>,
    habits: &'a Habits,
    index: usize,
    case: &'a Case,
    search: &'a RecordedSearch,
    /// The last state that was taken or, if the game was over in that one, the one before it.
    last: usize,
    /// Whether the search was broken off at that state.
    is_left: bool,
}

impl<'a> Search<'a> {
    pub fn new(traced: &'a Traced<'a>, habits: &'a Habits, index: usize) -> Option<Self> {
        let (case, search) = traced.of(index);
        let (first, &last) = (&search.states[*search.taken.first()?], search.taken.last()?);
        let is_over = search.states[last].reached_by.ends_game();
        let has_waiting = search.states.iter().any(|it| it.taken.is_none());
        (traced.follows_blue() && first.is_sound).then(|| Self {
            traced,
            habits,
            index,
            case,
            search,
            last: search.states[last]
                .parent
                .filter(|_| is_over)
                .unwrap_or(last),
            is_left: search.is_whole && (has_waiting || traced.search_left_by(index).is_some()),
        })
    }

    pub fn cause(&self) -> Option<Cause> {
        let Self { case, search, .. } = *self;
        if case.reply == Some(Reply::Crashed) && search.is_whole {
            return self.first_wrong_move(self.last);
        } else if !case.is_answered_wrongly() || !case.answer.task.asks_for_win() {
            return None;
        }
        let claim =
            (case.printed_count()).filter(|&it| it == 1 || case.answer.task.asks_for_count());
        // With states that came from nowhere, it is not known what the search left out.
        let is_known = search.is_whole && search.strays == 0;
        match (claim.and_then(|it| self.claimed_win(it)), case.answer.win()) {
            (Some(cause), _) => Some(cause),
            (None, _) if !is_known => None,
            (None, Some(win)) => self
                .lost_win()
                .filter(|_| claim.is_none_or(|it| it > win.len())),
            (None, None) => {
                let is_count = claim.is_some_and(|it| case.answer.task.allows(it));
                self.ending(self.last, StepKind::WrongOutput)
                    .filter(|_| !is_count)
            }
        }
    }

    fn at(&self, state: usize) -> At {
        let case = self.index;
        At { case, state }
    }

    fn ending(&self, state: usize, kind: StepKind) -> Option<Cause> {
        let at = self.at(state);
        Some(Cause::Ending(WrongEnding { at, kind }))
    }

    fn tilt_that(&self, state: usize, is_wanted: impl Fn(Tilted) -> bool) -> Option<Direction> {
        let tilt = self.traced.tilt_that(self.at(state), is_wanted);
        tilt.filter(|_| self.search.states[state].is_sound)
    }

    /// The first step on the way to a state that breaks a rule.
    fn first_wrong_move(&self, state: usize) -> Option<Cause> {
        let states = &self.search.states;
        let first = self
            .search
            .lineage(state)
            .take_while(|&it| !states[it].is_sound)
            .last()?;
        let is_wrong = matches!(states[first].reached_by, Move::Illegal | Move::Loses(_));
        is_wrong.then(|| Cause::Move(self.at(first)))
    }

    /// Whether the program's own code for a win ran for this state, or for its child.
    fn saw_red_drop(&self, state: usize) -> bool {
        let states = &self.search.states;
        let over = (states[state].children.iter()).filter(|&&it| states[it].reached_by.ends_game());
        let saw = |&it: &usize| {
            !self
                .traced
                .sites_of(self.at(it))
                .is_disjoint(&self.habits.win_sites)
        };
        over.chain([&state]).any(saw)
    }

    /// A tilt from this state that drops both marbles, unless the program was seen to turn it down.
    fn both_drop(&self, state: usize) -> Option<Direction> {
        let (traced, at) = (self.traced, self.at(state));
        // A search that ended in the work on this state ended on the tilt that it took for a win.
        let ends_with_another = |tilt| {
            let is_last = self.is_left && self.search.taken.last() == Some(&state);
            is_last && traced.work_on(at, Some(tilt)).last() != traced.work_on(at, None).last()
        };
        let is_accepted = |tilt| {
            let events = traced.work_on(at, Some(tilt)).into_iter();
            let passed = BTreeSet::from_iter(events.map(|it| self.case.site_of(it)));
            !traced.is_detailed(at)
                || self.habits.accepting_sites.is_subset(&passed) && !ends_with_another(tilt)
        };
        let own = &self.search.states[state];
        let mut tilts = self.case.game.tilts(own.position).filter(|_| own.is_sound);
        let found = tilts.find(|&(tilt, it)| it.red_drops && it.blue_drops && is_accepted(tilt));
        found.map(|it| it.0)
    }

    fn claimed_win(&self, count: usize) -> Option<Cause> {
        let Self {
            case,
            search,
            last,
            is_left,
            ..
        } = *self;
        let (shortest, task) = (case.answer.fewest_tilts(), case.answer.task);
        let tilts = |state: usize| search.states[state].depth + 1;
        let fits = |&it: &usize| {
            (!task.asks_for_count() || tilts(it) == count) && (!is_left || it == last)
        };
        let fitting = || search.taken.iter().copied().filter(fits);
        let wins = |&it: &usize| self.tilt_that(it, Tilted::wins).is_some();
        let both_drop = |state| self.both_drop(state);
        let is_false = case.answer.win().is_none_or(|it| count < it.len());
        let miscounted = |state: usize| {
            // Where states are not taken in turn, equal ones cannot be told apart.
            let own = &search.states[state];
            let is_sure = search.skipped == 0 || case.game.depth(own.position) == Some(own.depth);
            let (tilts, counted) = (tilts(state), count as i64);
            (self.ending(state, StepKind::WrongCount { tilts, counted })).filter(|_| is_sure)
        };

        if let Some(state) = fitting().rfind(wins) {
            return match task.allows(tilts(state)) || !is_false {
                true => self.longer_win(state, count),
                false => self.ending(
                    state,
                    StepKind::StoppedLate {
                        tilts: tilts(state),
                    },
                ),
            };
        } else if is_left && wins(&last) {
            return miscounted(last);
        }
        // Unless the search ends there, a wrong tilt may have led to a win with the same count.
        let is_upset = search
            .states
            .iter()
            .any(|it| it.reached_by == Move::Illegal && it.taken.is_some());
        let is_taken = |state| is_left || !is_upset && self.saw_red_drop(state);
        let lost = fitting().rfind(|&it| both_drop(it).is_some() && is_taken(it));
        if let Some(state) = lost.filter(|_| is_false) {
            let both_drop = both_drop(state);
            return self.ending(state, StepKind::FalseWin { both_drop });
        }
        let can_drop = |&it: &usize| case.game.red_can_drop(search.states[it].position.red);
        let mut claimed = fitting().filter(can_drop).chain(is_left.then_some(last));
        if let Some(cause) = claimed
            .find_map(|it| self.first_wrong_move(it))
            .filter(|_| is_false)
        {
            return Some(cause);
        }
        // Where the search runs on past a win, that is known only by its count.
        let is_one_off = !self.traced.recorded.answers_a_win()
            && shortest.is_some_and(|it| it.abs_diff(count) == 1);
        let mut best = search
            .taken
            .iter()
            .filter(|&it| wins(it) && Some(tilts(*it)) == shortest);
        match best.next() {
            Some(&state) if is_one_off => miscounted(state),
            // The recording ends before the win, and only the true count could be printed by chance.
            _ if !search.is_whole && shortest == Some(count) && task.asks_for_count() => {
                self.ending(search.taken[0], StepKind::StoppedLate { tilts: count })
            }
            _ if is_left && is_false && task.allows(count) && search.states[last].is_sound => self
                .ending(
                    last,
                    StepKind::FalseWin {
                        both_drop: both_drop(last),
                    },
                ),
            _ => None,
        }
    }

    /// A real win that is not the shortest is the cause only if the search passed over none.
    fn longer_win(&self, state: usize, tilts: usize) -> Option<Cause> {
        let Self { search, .. } = *self;
        let wins = |&&it: &&usize| self.tilt_that(it, Tilted::wins).is_some();
        let earlier = Vec::from_iter(
            search
                .taken
                .iter()
                .take_while(|&&it| it != state)
                .filter(wins),
        );
        let found_shorter = (earlier.iter())
            .any(|&&it| search.states[it].depth + 1 < tilts && self.saw_red_drop(it));
        let is_first =
            self.traced.reading.order != Order::Queue && earlier.is_empty() && state == self.last;
        let kind = StepKind::LongerWin {
            tilts,
            found_shorter,
        };
        self.ending(state, kind)
            .filter(|_| found_shorter || is_first)
    }

    fn lost_win(&self) -> Option<Cause> {
        let Self {
            traced,
            habits,
            case,
            search,
            last,
            ..
        } = *self;
        let shortest = case.answer.fewest_tilts()?;
        let left = |state: usize| {
            let state = &search.states[state];
            let left = case.game.tilts_to_win(state.position);
            left.filter(|left| state.is_sound && state.depth + left == shortest)
        };
        let worked = |state: usize| habits.worked_on(traced, self.at(state));
        let on_the_way =
            (0..search.states.len()).filter_map(|it| Some((left(it)?, !worked(it), it)));
        let (left, _, best) = on_the_way.min()?;
        let state = &search.states[best];
        let early = |state: usize| {
            let losing_tilt = self.tilt_that(state, |it| it.blue_drops);
            self.ending(state, StepKind::StoppedEarly { losing_tilt })
        };
        let onward = self.tilt_that(best, |it| {
            it.wins() || it.plays_on() && case.game.tilts_to_win(it.to) == Some(left - 1)
        })?;
        let children = || state.children.iter().copied();
        let won = children().find(|&it| matches!(search.states[it].reached_by, Move::Wins(_)));
        let is_waiting = |state: usize| search.states[state].taken.is_none();
        let is_at_limit = state.depth > habits.deepest_parent && state.depth >= LEAST_LIMIT;
        let is_left_in_call = traced.reading.order == Order::Recursion && self.is_left;

        let instead = children().find(|&it| self.stands_for(it, onward));
        match state.reached_by {
            _ if instead.is_some() && won.is_none() => Some(Cause::Move(self.at(instead?))),
            _ if is_waiting(best) || won.is_some_and(is_waiting) || is_left_in_call => {
                // It may have ended on a win that it came to by a wrong step.
                (self
                    .first_wrong_move(last)
                    .filter(|_| case.game.red_can_drop(search.states[last].position.red)))
                .or_else(|| early(last))
            }
            _ if left == 1 && worked(best) && self.prints_for_win(best) => {
                self.ending(best, StepKind::WrongOutput)
            }
            _ if best == last && self.is_left && won.is_none() && left > 1 => early(last),
            _ if !worked(best) && is_at_limit => early(best),
            Move::Plays(tilt) if !worked(best) => {
                self.ending(state.parent?, StepKind::StateDropped { tilt })
            }
            _ if is_at_limit && (left > 1 || self.hands_wins_on() && won.is_none()) => early(best),
            _ if won.is_some() && state.depth >= habits.deepest_parent.max(LEAST_LIMIT) => {
                early(best)
            }
            _ if best == last
                && self.is_left
                && won.is_none()
                && traced.can_lose(self.at(best)) =>
            {
                early(last)
            }
            _ if left == 1 => self.ending(best, StepKind::MissedWin { tilt: onward }),
            _ => self.ending(best, StepKind::StateDropped { tilt: onward }),
        }
    }

    /// Whether a state is in a wrong place, and was made instead of this tilt's result.
    fn stands_for(&self, state: usize, tilt: Direction) -> bool {
        let (own, game) = (&self.search.states[state], &self.case.game);
        let is_dropped = game.is_dropped(own.position.red) || game.is_dropped(own.position.blue);
        own.reached_by == Move::Illegal
            && (self.traced.tilt_meant(self.at(state))).map_or(!is_dropped, |it| it == tilt)
    }

    /// Whether the program saw the win, and never prints a right count for any.
    fn prints_for_win(&self, state: usize) -> bool {
        self.saw_red_drop(state) && !self.traced.recorded.answers_a_win()
    }

    fn hands_wins_on(&self) -> bool {
        let traced = self.traced;
        (traced.states()).any(|it| matches!(traced.state(it).reached_by, Move::Wins(_)))
    }
}
