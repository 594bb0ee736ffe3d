//! A program's search on one board: its states, and which came from which.

use std::ops::Range;

use marbles_puzzle::Direction;
use marbles_source::SiteKind;

use crate::facts::{Order, Position};
use crate::layout::Layout;
use crate::reading::{Reading, recursion_of};
use crate::recorded::{Case, Recorded, Slot};

/// How a state follows from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// It is the start, or nothing moved.
    Stays,
    Plays(Direction),
    Wins(Direction),
    Loses(Direction),
    Illegal,
    /// The parent is unknown, or is no position of the game.
    Unjudged,
}

impl Move {
    /// The tilt that makes it, if one does.
    pub fn tilt(self) -> Option<Direction> {
        match self {
            Self::Plays(tilt) | Self::Wins(tilt) | Self::Loses(tilt) => Some(tilt),
            _ => None,
        }
    }

    pub fn ends_game(self) -> bool {
        matches!(self, Self::Wins(_) | Self::Loses(_))
    }
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub position: Position,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
    pub reached_by: Move,
    /// Whether every step to it, its own included, is a tilt after which the game goes on.
    pub is_sound: bool,
    /// The event that handed it on, and the layout there.
    pub put: Option<usize>,
    pub layout: Option<Layout>,
    /// The events from its being taken until the work on it was over.
    pub taken: Option<Range<usize>>,
}

#[derive(Default)]
pub(super) struct RecordedSearch {
    pub states: Vec<State>,
    /// The states that were taken, in order.
    pub taken: Vec<usize>,
    /// Whether the recording holds the whole search.
    pub is_whole: bool,
    /// The event up to which no probe had fallen silent.
    pub detailed_until: usize,
    /// States that were taken without having been handed on.
    pub strays: usize,
    /// How often a state was taken out of its turn.
    pub skipped: usize,
}

impl RecordedSearch {
    pub fn new(recorded: &Recorded<'_>, reading: &Reading, case: &Case) -> Self {
        let recording = &case.recording;
        let function =
            recursion_of(recorded, &reading.take).filter(|_| reading.order == Order::Recursion);
        let sites = reading.sites(recorded);
        let end = recording.whole_until(sites.iter().copied());
        let mut events: Vec<_> = sites
            .iter()
            .flat_map(|&it| recording.of_site(it))
            .copied()
            .filter(|&it| it < end)
            .collect();
        events.sort_unstable();

        let mut search = Self {
            is_whole: end == recording.len() && recording.cut_at.is_none(),
            detailed_until: recording.whole_until(recorded.site_ids()),
            ..Self::default()
        };
        match function {
            Some(_) => search.follow_calls(recorded, reading, case, &events, end),
            None => search.follow_container(recorded, reading, case, &events, end),
        }
        search
    }

    fn state(&self, case: &Case, position: Position, parent: Option<usize>) -> State {
        let game = &case.game;
        let from = parent.map(|it| &self.states[it]);
        let reached_by = match from {
            None if position == game.start => Move::Stays,
            Some(from) if game.tilts(from.position).next().is_some() => {
                let mut results = game
                    .tilts(from.position)
                    .filter(|&(_, it)| game.is_result(position, it));
                match results.next() {
                    _ if position == from.position => Move::Stays,
                    Some((tilt, result)) if result.plays_on() => Move::Plays(tilt),
                    Some((tilt, result)) if result.wins() => Move::Wins(tilt),
                    Some((tilt, _)) => Move::Loses(tilt),
                    None => Move::Illegal,
                }
            }
            _ => Move::Unjudged,
        };
        State {
            position,
            parent,
            children: Vec::new(),
            depth: from.map_or(0, |it| it.depth + 1),
            is_sound: matches!(reached_by, Move::Stays | Move::Plays(_))
                && from.is_none_or(|it| it.is_sound),
            reached_by,
            put: None,
            layout: None,
            taken: None,
        }
    }

    fn add(&mut self, case: &Case, position: Position, parent: Option<usize>) -> usize {
        let index = self.states.len();
        self.states.push(self.state(case, position, parent));
        if let Some(parent) = parent {
            self.states[parent].children.push(index);
        }
        index
    }

    fn take(&mut self, state: usize, events: Range<usize>) {
        self.states[state].taken = Some(events);
        self.taken.push(state);
    }

    fn end_work_on(&mut self, state: Option<usize>, event: usize) {
        if let Some(taken) = state.and_then(|it| self.states[it].taken.as_mut()) {
            taken.end = event;
        }
    }

    fn follow_calls(
        &mut self,
        recorded: &Recorded<'_>,
        reading: &Reading,
        case: &Case,
        events: &[usize],
        end: usize,
    ) {
        // Each call in progress: the event of its start, and its state if it has one.
        let mut calls: Vec<(usize, Option<usize>)> = Vec::new();
        for &event in events {
            let site = case.site_of(event);
            match recorded.site(site).kind {
                SiteKind::Enter { .. } => calls.push((event, None)),
                SiteKind::Exit => self.end_work_on(calls.pop().and_then(|it| it.1), event + 1),
                _ => {}
            }
            let position = reading.taken_at(case, event);
            if let (Some(position), [callers @ .., call]) = (position, &mut calls[..]) {
                let parent = callers.last().and_then(|it| it.1);
                let state = self.add(case, position, parent);
                // A call whose caller had no state is a root only if nothing called that one either.
                if parent.is_none() && !callers.is_empty() {
                    (self.states[state].reached_by, self.states[state].is_sound) =
                        (Move::Unjudged, false);
                }
                self.states[state].put = call.0.checked_sub(1).filter(|_| parent.is_some());
                self.take(state, call.0..end);
                call.1 = Some(state);
            }
        }
    }

    fn follow_container(
        &mut self,
        recorded: &Recorded<'_>,
        reading: &Reading,
        case: &Case,
        events: &[usize],
        end: usize,
    ) {
        let mut waiting: Vec<usize> = Vec::new();
        let first = events.iter().find_map(|&it| reading.taken_at(case, it));
        for &event in events {
            let (site, current) = (case.site_of(event), self.taken.last().copied());
            let layout = reading.puts.layouts.iter().find(|it| it.site() == site);
            if current.is_none() && reading.puts.sites.contains(&site) {
                // The start may be handed on once for each direction, or be filled in field by field.
                let is_whole = layout.is_some()
                    || !matches!(recorded.site(site).kind, SiteKind::Assign { .. });
                waiting.extend(
                    is_whole.then(|| self.add(case, first.unwrap_or(case.game.start), None)),
                );
            } else if let Some((layout, position)) =
                layout.and_then(|it| Some((it, it.read(case, event)?)))
            {
                let state = self.add(case, position, current);
                (self.states[state].put, self.states[state].layout) = (Some(event), Some(*layout));
                waiting.push(state);
            }
            let Some(position) = reading.taken_at(case, event) else {
                continue;
            };
            let is_it = |&it: &usize| self.states[it].position == position;
            let (found, next) = match reading.order {
                Order::Stack => (
                    waiting.iter().rposition(is_it),
                    waiting.len().saturating_sub(1),
                ),
                _ => (waiting.iter().position(is_it), 0),
            };
            let state = match found {
                // A program may look at the same state again for each direction.
                _ if found != Some(next) && current.is_some_and(|it| is_it(&it)) => continue,
                _ if reading.is_put_edited && found != Some(next) && next < waiting.len() => {
                    let state = waiting.remove(next);
                    self.states[state] = self.state(case, position, self.states[state].parent);
                    state
                }
                Some(at) => {
                    self.skipped += usize::from(at != next);
                    waiting.remove(at)
                }
                None if reading.order == Order::Replay => {
                    let state = self.add(
                        case,
                        position,
                        current.filter(|_| position != case.game.start),
                    );
                    self.states[state].put = Some(event);
                    state
                }
                None => {
                    self.strays += usize::from(current.is_some());
                    self.add(case, position, None)
                }
            };
            self.end_work_on(current, event);
            self.take(state, event..end);
        }
    }

    /// The events of the work on a state, without those of the calls for its children.
    pub fn own_events(&self, state: usize) -> Vec<usize> {
        let Some(taken) = self.states[state].taken.clone() else {
            return Vec::new();
        };
        let (mut events, mut next) = (Vec::new(), taken.start);
        let calls = self.states[state]
            .children
            .iter()
            .filter_map(|&it| self.states[it].taken.as_ref());
        for call in calls.filter(|it| it.start < taken.end) {
            events.extend(next..call.start);
            next = call.end;
        }
        events.extend(next..taken.end);
        events
    }

    /// A number recorded when a state was taken.
    pub fn number(&self, case: &Case, state: usize, slot: Slot) -> Option<i64> {
        let taken = self.states[state].taken.as_ref()?;
        let event = slot
            .event_beside(&case.recording, taken.start)
            .filter(|&it| it < taken.end)?;
        case.recording.event(event).get(slot.member)
    }

    /// A state and those that it came from, back to the start.
    pub fn lineage(&self, state: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(state), |&it| self.states[it].parent)
    }

    /// A sound state's position, and the tilts that led to it.
    pub fn way_to(&self, state: usize) -> (Position, Vec<Direction>) {
        let tilt = |it: usize| match self.states[it].reached_by {
            Move::Plays(tilt) => Some(tilt),
            _ => None,
        };
        let mut tilts: Vec<_> = self.lineage(state).filter_map(tilt).collect();
        tilts.reverse();
        (self.states[state].position, tilts)
    }
}
