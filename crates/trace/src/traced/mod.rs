//! A program whose states are known, on all its boards.

mod code;
mod dependence;
mod directions;
mod leaving;
mod replay;
mod roles;

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::{Board, Direction};
use marbles_source::SiteId;

use crate::game::Tilted;
use crate::reading::Reading;
use crate::recorded::{Case, Recorded};
use crate::search::{Move, RecordedSearch};
pub use code::{Held, Role, SearchCode};
use directions::Directions;
pub use roles::Coordinate;

pub(super) struct Traced<'a> {
    pub recorded: &'a Recorded<'a>,
    pub reading: Reading,
    /// One for each case.
    pub searches: Vec<RecordedSearch>,
    pub directions: Directions,
    /// By name.
    pub coordinates: BTreeMap<String, Coordinate>,
}

/// One state of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct At {
    pub case: usize,
    pub state: usize,
}

impl<'a> Traced<'a> {
    pub fn new(
        recorded: &'a Recorded<'a>,
        reading: Reading,
        searches: Vec<RecordedSearch>,
        learning: &[Board],
    ) -> Self {
        let mut traced = Self {
            recorded,
            reading,
            searches,
            directions: Directions::default(),
            coordinates: BTreeMap::new(),
        };
        traced.directions = Directions::learn(&traced);
        let cases = (0..recorded.cases.len())
            .filter(|&it| learning.contains(&recorded.cases[it].game.board));
        traced.coordinates = traced.learn_coordinates(cases);
        traced
    }

    pub fn of(&self, case: usize) -> (&Case, &RecordedSearch) {
        (&self.recorded.cases[case], &self.searches[case])
    }

    pub fn case(&self, at: At) -> &Case {
        &self.recorded.cases[at.case]
    }

    /// The first tilt from a state whose result is of some kind.
    pub fn tilt_that(&self, at: At, is_wanted: impl Fn(Tilted) -> bool) -> Option<Direction> {
        let from = self.state(at).position;
        self.case(at).game.tilt_that(from, is_wanted)
    }

    pub fn can_lose(&self, at: At) -> bool {
        self.tilt_that(at, |it| it.blue_drops).is_some()
    }

    /// The site that handed a state on.
    pub fn put_site(&self, at: At) -> Option<SiteId> {
        Some(self.case(at).site_of(self.state(at).put?))
    }

    /// Every state of every case.
    pub fn states(&self) -> impl Iterator<Item = At> {
        let of_case = |(case, search): (usize, &RecordedSearch)| {
            (0..search.states.len()).map(move |state| At { case, state })
        };
        self.searches.iter().enumerate().flat_map(of_case)
    }

    pub fn state(&self, at: At) -> &super::search::State {
        &self.searches[at.case].states[at.state]
    }

    /// The sites that the work on a state passed.
    pub fn sites_of(&self, at: At) -> BTreeSet<SiteId> {
        let (case, search) = self.of(at.case);
        search
            .own_events(at.state)
            .into_iter()
            .map(|it| case.site_of(it))
            .collect()
    }

    /// Whether every probe was still recording throughout the work on a state.
    pub fn is_detailed(&self, at: At) -> bool {
        let search = &self.searches[at.case];
        search
            .own_events(at.state)
            .last()
            .is_some_and(|&it| it < search.detailed_until)
    }

    /// The sites that run only where red can drop, or has: those that deal with a win.
    pub fn win_sites(&self) -> BTreeSet<SiteId> {
        let (mut with, mut without) = (BTreeSet::new(), BTreeSet::new());
        for at in self.states().filter(|&at| self.state(at).taken.is_some()) {
            let (state, game) = (self.state(at), &self.of(at.case).0.game);
            if matches!(state.reached_by, Move::Wins(_))
                || state.is_sound && game.tilt_that(state.position, |it| it.red_drops).is_some()
            {
                with.extend(self.sites_of(at));
            } else if state.is_sound {
                without.extend(self.sites_of(at));
            }
        }
        &with - &without
    }

    pub fn parent(&self, at: At) -> Option<At> {
        let state = self.state(at).parent?;
        Some(At { state, ..at })
    }

    /// Whether a state is a position of the game, with both marbles known.
    pub fn is_known(&self, at: At) -> bool {
        let state = self.state(at);
        state.is_sound && (self.follows_blue() || state.depth == 0)
    }

    pub fn follows_blue(&self) -> bool {
        self.reading.take.blue.is_some()
    }
}
