//! The state at which a search that tilted rightly came to a wrong answer.

use marbles_puzzle::Direction;

use super::habits::Habits;
use crate::facts::{Order, StepKind};
use crate::game::Tilted;
use crate::recorded::Case;
use crate::search::{Move, RecordedSearch};
use crate::suspects;
use crate::traced::{At, Traced};

/// A larger number is a program's "infinity", and no count.
const MOST_TILTS: usize = 999;
/// A search that goes no deeper than this shows no limit.
pub const LEAST_LIMIT: usize = 3;

/// A wrong step, before it has a name or lines.
#[derive(Clone)]
pub struct WrongEnding {
    pub at: At,
    pub kind: StepKind,
}

/// One wrongly answered board.
pub struct Ending<'a> {
    pub traced: &'a Traced<'a>,
    pub habits: &'a Habits,
    pub index: usize,
    pub case: &'a Case,
    pub search: &'a RecordedSearch,
}

impl Ending<'_> {
    pub fn first_wrong(&self) -> Option<WrongEnding> {
        self.case.printed()?;
        let printed = self.case.printed_count().filter(|&it| it <= MOST_TILTS);
        let claim = printed.filter(|&it| it == 1 || self.case.answer.task.asks_for_count());
        let (state, kind) = match (claim, self.case.answer.win()) {
            (Some(count), _) => self.claimed_win(count)?,
            (None, Some(_)) if self.search.is_whole => self.lost_win()?,
            (None, None) if self.search.is_whole => (self.last(), StepKind::WrongOutput),
            (None, _) => return None,
        };
        Some(WrongEnding {
            at: self.at(state),
            kind,
        })
    }

    fn at(&self, state: usize) -> At {
        At {
            case: self.index,
            state,
        }
    }

    /// The last state that was taken or, if the game was over in that one, the one before it.
    fn last(&self) -> usize {
        let last = self.search.taken[self.search.taken.len() - 1];
        let is_over = self.search.states[last].reached_by.ends_game();
        self.search.states[last]
            .parent
            .filter(|_| is_over)
            .unwrap_or(last)
    }

    fn tilt_that(&self, state: usize, is_wanted: impl Fn(Tilted) -> bool) -> Option<Direction> {
        let tilt = self.traced.tilt_that(self.at(state), is_wanted);
        tilt.filter(|_| self.search.states[state].is_sound)
    }

    /// Whether the program's own code for a win ran for this state, or for its child.
    fn saw_red_drop(&self, state: usize) -> bool {
        let is_over = |&&it: &&usize| self.search.states[it].reached_by.ends_game();
        let mut states = self.search.states[state]
            .children
            .iter()
            .filter(is_over)
            .chain([&state]);
        states.any(|&it| {
            !self
                .traced
                .sites_of(self.at(it))
                .is_disjoint(&self.habits.win_sites)
        })
    }

    fn claimed_win(&self, count: usize) -> Option<(usize, StepKind)> {
        let Self { case, search, .. } = *self;
        let (shortest, decides) = (
            case.answer.fewest_tilts(),
            !case.answer.task.asks_for_count(),
        );
        let tilts = |state: usize| search.states[state].depth + 1;
        let fits = |state: usize| decides || tilts(state) == count;
        let winners: Vec<_> = search
            .taken
            .iter()
            .copied()
            .filter(|&it| self.tilt_that(it, Tilted::wins).is_some())
            .collect();
        let both_drop = |state: usize| self.tilt_that(state, |it| it.red_drops && it.blue_drops);
        let (last, is_queue) = (self.last(), self.traced.reading.order == Order::Queue);

        let false_winners = search
            .taken
            .iter()
            .copied()
            .filter(|&it| fits(it) && both_drop(it).is_some());
        let false_winner = false_winners.rev().find(|&it| {
            if is_queue {
                it == last
            } else {
                self.saw_red_drop(it)
            }
        });
        let real = winners
            .iter()
            .copied()
            .rfind(|&it| fits(it) && (!is_queue || it == last || !search.is_whole));
        // Elsewhere than in a queue, the winning state is known only by its count.
        let is_never_right = !self.traced.recorded.answers_a_win();
        let is_one_off = is_never_right && shortest.is_some_and(|it| it.abs_diff(count) == 1);
        let late = |state, tilts| Some((state, StepKind::StoppedLate { tilts }));
        let false_win = |state| {
            let both_drop = both_drop(state);
            Some((state, StepKind::FalseWin { both_drop }))
        };
        let miscounted = |state| {
            let (tilts, counted) = (tilts(state), count as i64);
            Some((state, StepKind::WrongCount { tilts, counted }))
        };
        let has_no_win = case.answer.win().is_none();
        match (real, false_winner) {
            (Some(state), _) if has_no_win && !case.answer.task.allows(tilts(state)) => {
                late(state, tilts(state))
            }
            (Some(state), _) => {
                let is_shorter =
                    |&it: &usize| it < state && tilts(it) < count && self.saw_red_drop(it);
                let found_shorter = winners.iter().any(is_shorter);
                let stops_at_first = !is_queue && winners.first() == Some(&state) && state == last;
                let kind = StepKind::LongerWin {
                    tilts: count,
                    found_shorter,
                };
                match found_shorter || stops_at_first {
                    true => Some((state, kind)),
                    false => self.lost_win().filter(|_| search.is_whole),
                }
            }
            (None, Some(state)) => false_win(state),
            // The recording ends before the win, and only the true count could be printed by chance.
            _ if !search.is_whole => {
                late(search.taken[0], count).filter(|_| shortest == Some(count) && !decides)
            }
            _ if is_queue && winners.contains(&last) => miscounted(last),
            _ if !is_queue
                && is_one_off
                && winners.iter().any(|&it| Some(tilts(it)) == shortest) =>
            {
                miscounted(winners.iter().copied().min_by_key(|&it| tilts(it))?)
            }
            _ if search.states[last].is_sound && self.leaves_search_at(last) => false_win(last),
            _ if has_no_win => None,
            _ => self.lost_win(),
        }
    }

    fn leaves_search_at(&self, state: usize) -> bool {
        self.traced.reading.order != Order::Recursion
            && suspects::leaving(self.traced, self.at(state)).is_some()
    }

    /// Follows the shortest wins as far as the program did, and says why it went no further.
    fn lost_win(&self) -> Option<(usize, StepKind)> {
        let Self {
            traced,
            habits,
            case,
            search,
            ..
        } = *self;
        let shortest = case.answer.fewest_tilts()?;
        let left = |state: usize| {
            let state = &search.states[state];
            case.game
                .tilts_to_win(state.position)
                .filter(|left| state.is_sound && state.depth + left == shortest)
        };
        let worked = |state: usize| habits.worked_on(traced, self.at(state));
        let (_, _, best) = (0..search.states.len())
            .filter_map(|it| Some((left(it)?, !worked(it), it)))
            .min()?;
        let (state, last) = (&search.states[best], self.last());
        let early = |state: usize| {
            let losing_tilt = self.tilt_that(state, |it| it.blue_drops);
            (state, StepKind::StoppedEarly { losing_tilt })
        };
        let is_unfinished = |state: usize| search.states[state].taken.is_none();
        let is_at_limit = state.depth > habits.deepest_parent && state.depth >= LEAST_LIMIT;
        let onward = self.tilt_that(best, |it| {
            it.wins()
                || it.plays_on() && case.game.tilts_to_win(it.to).map(|it| it + 1) == left(best)
        })?;
        let won = state
            .children
            .iter()
            .copied()
            .find(|&it| matches!(search.states[it].reached_by, Move::Wins(_)));
        let is_illegal = |&it: &usize| search.states[it].reached_by == Move::Illegal;
        // A recursion that ends the whole program leaves its calls unfinished.
        let ends_in_call = traced.reading.order == Order::Recursion
            && suspects::exits_inside(traced, self.at(last));

        Some(match state.reached_by {
            _ if is_unfinished(best) || won.is_some_and(is_unfinished) || ends_in_call => {
                early(last)
            }
            _ if left(best) == Some(1) && worked(best) && self.prints_for_win(best) => {
                (best, StepKind::WrongOutput)
            }
            _ if best == last && self.leaves_search_at(last) && won.is_none() => early(last),
            _ if !worked(best) && is_at_limit => early(best),
            Move::Plays(tilt) if !worked(best) => (state.parent?, StepKind::StateDropped { tilt }),
            _ if is_at_limit && (left(best) > Some(1) || self.hands_wins_on() && won.is_none()) => {
                early(best)
            }
            _ if won.is_some() && state.depth >= habits.deepest_parent.max(LEAST_LIMIT) => {
                early(best)
            }
            // The tilt may have been made, and its result misplaced without anything coming of it.
            _ if state.children.iter().any(is_illegal) && left(best) > Some(1) => return None,
            _ if left(best) == Some(1) => (best, StepKind::MissedWin { tilt: onward }),
            _ => (best, StepKind::StateDropped { tilt: onward }),
        })
    }

    /// Whether the program saw the win, and never prints a right count for any.
    fn prints_for_win(&self, state: usize) -> bool {
        self.saw_red_drop(state) && !self.traced.recorded.answers_a_win()
    }

    fn hands_wins_on(&self) -> bool {
        self.traced
            .states()
            .any(|it| matches!(self.traced.state(it).reached_by, Move::Wins(_)))
    }
}
