//! Which tilt a piece of code stands for, as learnt from the right steps that it made.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::{Direction, Task};
use marbles_source::{SiteId, SiteKind};

use super::{At, Traced};
use crate::search::Move;

/// Fewer right steps than this do not show which direction a piece of code stands for.
const FEWEST_STEPS: usize = 3;
/// The first states of each board that are learnt from.
const SAMPLE: usize = 60;

/// A statement that hands states on, and how many turns the loop over the tilts had begun.
type Code = (SiteId, usize);

#[derive(Default)]
pub struct Directions {
    /// The loop over the tilts. Four copied blocks have none.
    pub turn: Option<SiteId>,
    of_code: BTreeMap<Code, Direction>,
}

/// The statement that handed a state on, and the turns of each loop since its parent was taken.
struct Making {
    put: SiteId,
    turns: BTreeMap<SiteId, usize>,
}

impl Making {
    fn of(traced: &Traced<'_>, at: At) -> Option<Self> {
        let ((case, search), state) = (traced.of(at.case), traced.state(at));
        let put = state.put.filter(|&it| it < search.detailed_until)?;
        let mut turns = BTreeMap::new();
        for event in search
            .own_events(state.parent?)
            .into_iter()
            .take_while(|&it| it <= put)
        {
            if traced.recorded.site(case.site_of(event)).kind == SiteKind::Turn {
                *turns.entry(case.site_of(event)).or_default() += 1;
            }
        }
        let put = case.site_of(put);
        Some(Self { put, turns })
    }

    fn code(&self, turn: Option<SiteId>) -> Code {
        (
            self.put,
            turn.and_then(|it| self.turns.get(&it).copied())
                .unwrap_or(0),
        )
    }
}

impl Directions {
    /// The tilt of each turn of the loop.
    pub fn by_turn(&self, task: Task) -> Option<Vec<Direction>> {
        let of_turn = |turn| Some(*self.of_code.iter().find(|it| it.0.1 == turn)?.1);
        let all: Vec<_> = (1..=task.directions.iter().count())
            .map(of_turn)
            .collect::<Option<_>>()?;
        (BTreeSet::from_iter(&all).len() == all.len()).then_some(all)
    }

    /// Of all loops, the one whose count of turns best tells the tilt is the loop over the tilts.
    pub fn learn(traced: &Traced<'_>) -> Self {
        let states = traced.states().filter(|it| it.state < SAMPLE);
        let steps =
            states.filter_map(|at| Some((traced.state(at).reached_by, Making::of(traced, at)?)));
        let steps: Vec<_> = steps.collect();
        let counted = |turn| {
            let mut counts = BTreeMap::<Code, [usize; 4]>::new();
            for (reached_by, making) in &steps {
                let own = counts.entry(making.code(turn)).or_default();
                if let &Move::Plays(tilt) = reached_by {
                    own[tilt as usize] += 1;
                }
            }
            counts
        };
        let told = |counts: &BTreeMap<Code, [usize; 4]>| {
            let most = counts.values().filter_map(|it| it.iter().max());
            most.sum::<usize>().saturating_sub(counts.len())
        };
        let loops = BTreeSet::from_iter(steps.iter().flat_map(|it| it.1.turns.keys().copied()));
        let tried = [None].into_iter().chain(loops.into_iter().map(Some));
        let best = tried
            .map(|it| (it, counted(it)))
            .min_by_key(|it| std::cmp::Reverse(told(&it.1)));
        let (turn, counts) = best.unwrap_or_default();

        let settled = |(&code, counts): (&Code, &[usize; 4])| {
            let least = FEWEST_STEPS.max(counts.iter().sum::<usize>() * 9 / 10);
            let tilt = Direction::ALL
                .into_iter()
                .find(|&it| counts[it as usize] >= least);
            Some((code, tilt?))
        };
        let mut of_code = BTreeMap::from_iter(counts.iter().filter_map(settled));
        let allowed = traced.recorded.task.directions.iter();
        let open_codes = Vec::from_iter(counts.keys().filter(|it| !of_code.contains_key(it)));
        let is_open = |tilt: &Direction| of_code.values().all(|it| it != tilt);
        let open_tilts = Vec::from_iter(allowed.clone().filter(is_open));
        if let ([code], [tilt]) = (&open_codes[..], &open_tilts[..]) {
            of_code.insert(**code, *tilt);
        }
        // Code that was seen to make one or two tilts may make the others too.
        if BTreeSet::from_iter(of_code.values()).len() < allowed.count().min(3) {
            of_code.clear();
        }
        let turn = turn.filter(|_| !of_code.is_empty());
        Self { turn, of_code }
    }
}

impl Traced<'_> {
    /// The direction of the code that made a state.
    pub fn tilt_meant(&self, at: At) -> Option<Direction> {
        let code = Making::of(self, at)?.code(self.directions.turn);
        self.directions.of_code.get(&code).copied()
    }

    /// Whether a state was made by several statements that serve its direction alone.
    pub fn has_own_code(&self, at: At) -> bool {
        let sites =
            |at: At| (self.making_of(at).into_iter()).map(move |it| self.case(at).site_of(it));
        let (tilt, sample) = (
            self.tilt_meant(at),
            self.states().filter(|it| it.state < SAMPLE),
        );
        let others = sample.filter(|&it| self.tilt_meant(it).is_some_and(|it| Some(it) != tilt));
        let shared = BTreeSet::from_iter(others.flat_map(sites));
        let own = BTreeSet::from_iter(sites(at));
        self.directions.turn.is_none() || own.difference(&shared).count() > 2
    }

    /// The events that made a state: those of its parent, from the start of its own tilt.
    pub fn making_of(&self, at: At) -> Vec<usize> {
        let ((case, search), state) = (self.of(at.case), self.state(at));
        let (Some(parent), Some(put)) = (state.parent, state.put) else {
            return Vec::new();
        };
        let mut events = search.own_events(parent);
        events.retain(|&it| it <= put);
        let is_turn = |it| self.recorded.site(case.site_of(it)).kind == SiteKind::Turn;
        let siblings = search.states[parent].children.iter();
        let sibling = siblings
            .filter_map(|&it| search.states[it].put)
            .filter(|&it| it < put)
            .max();
        let start = events.iter().rposition(|&it| {
            Some(case.site_of(it)) == self.directions.turn
                || sibling.is_some_and(|put| put + 1 == it)
        });
        // Some programs roll the marbles for every direction before they hand any state on.
        let rolls = |&start: &usize| events[start + 1..].iter().any(|&it| is_turn(it));
        events.split_off(start.filter(rolls).unwrap_or(0))
    }

    /// The events of the work on a state, for one tilt if those can be told from the rest.
    pub fn work_on(&self, at: At, tilt: Option<Direction>) -> Vec<usize> {
        let (case, search) = self.of(at.case);
        let events = search.own_events(at.state);
        let mut codes = self.directions.of_code.iter();
        let turn = codes.find(|it| Some(*it.1) == tilt).map_or(0, |it| it.0.1);
        let mut parts =
            events.chunk_by(|_, &next| Some(case.site_of(next)) != self.directions.turn);
        let part = parts.nth(turn).filter(|_| turn > 0);
        part.unwrap_or(&events).to_vec()
    }
}
