//! Where a program has the marbles at each event of its search, and where the rules put them.

use std::collections::BTreeMap;

use marbles_puzzle::Direction;

use super::rolling::{Coordinates, Rolling, numbers};
use super::tilt_loop::TiltLoop;
use crate::facts::Position;
use crate::played::{Moment, Scene};
use crate::search::Move;
use crate::traced::{At, Traced};

/// The first states of each board that are learnt from.
const SAMPLE: usize = 12;

#[derive(Default)]
pub struct Scenes {
    pub by_event: BTreeMap<usize, Scene>,
    /// For each misplaced state, the event from which its wrong number stands.
    pub gone_wrong: BTreeMap<usize, usize>,
    /// The states that were handed on, and those of them that the variables had foretold.
    puts: usize,
    foretold: usize,
}

/// What can be followed between the taking of a state and the handing on of the next.
#[derive(Default)]
pub struct Followed {
    tilt_loop: Option<TiltLoop>,
    coordinates: Option<Coordinates>,
}

impl Followed {
    pub fn learn(traced: &Traced<'_>) -> Self {
        let is_fit =
            |&at: &At| at.state < SAMPLE && traced.state(at).is_sound && traced.is_detailed(at);
        let sample = Vec::from_iter(traced.states().filter(is_fit));
        let mut followed = Self {
            tilt_loop: TiltLoop::learn(traced, &sample),
            coordinates: Coordinates::learn(traced, &sample),
        };
        let mut scenes = Scenes::default();
        for at in sample {
            scenes.add_work(traced, at, &followed, &[]);
        }
        // The variables are trusted only if they nearly always hold the state that is then handed on.
        (followed.coordinates)
            .take_if(|_| scenes.puts == 0 || 20 * scenes.foretold < 19 * scenes.puts);
        followed
    }
}

impl Scenes {
    pub fn new(traced: &Traced<'_>, case: usize, followed: &Followed, misplaced: &[At]) -> Self {
        let mut scenes = Self::default();
        for &state in &traced.searches[case].taken {
            scenes.add_work(traced, At { case, state }, followed, misplaced);
        }
        scenes
    }

    fn add_work(&mut self, traced: &Traced<'_>, at: At, followed: &Followed, misplaced: &[At]) {
        let ((case, search), recorded, state) =
            (traced.of(at.case), traced.recorded, traced.state(at));
        let (take, events) = (traced.reading.take, search.own_events(at.state));
        let Some(&first) = events.first() else { return };
        let taken = arrival(traced, at, Moment::Taken, misplaced);
        // The statements that unpack a state come before the one by which it is complete.
        let unpacking = take
            .slots()
            .filter_map(|it| it.event_beside(&case.recording, first))
            .min();
        self.by_event
            .extend((unpacking.unwrap_or(first)..first).map(|it| (it, taken)));

        let (mut rolling, mut turns, mut scene) = (Rolling::from(state.position), 0, taken);
        for event in events {
            let site = case.site_of(event);
            let has_left = |turn| {
                recorded.site(site).function == recorded.site(turn).function
                    && recorded.loops(site).all(|it| it != turn)
            };
            match &followed.tilt_loop {
                Some(it) if it.site == site => {
                    (rolling, turns) = (Rolling::from(state.position), turns + 1);
                    scene = tilting(traced, at, it.tilts.get(&turns).copied());
                }
                Some(it)
                    if turns == 0
                        && event > first
                        && scene.moment == Moment::Taken
                        && it.tilts.contains_key(&0) =>
                {
                    scene = tilting(traced, at, it.tilts.get(&0).copied());
                }
                Some(it) if turns > 0 && has_left(it.site) => scene = taken,
                None if scene.moment == Moment::Put => scene = tilting(traced, at, None),
                _ => {}
            }
            if let Some(coordinates) = &followed.coordinates {
                coordinates.follow(recorded, case, event, &mut rolling);
                if scene.moment == Moment::Taken && turns == 0 && rolling.position != state.position
                {
                    scene = tilting(traced, at, None);
                }
                if matches!(scene.moment, Moment::Tilting | Moment::Rolling) {
                    (scene.own, scene.moment) = (take.marbles(rolling.position), Moment::Rolling);
                }
            }
            let mut children = state.children.iter().map(|&state| At { state, ..at });
            if let Some(child) = children.find(|&it| traced.state(it).put == Some(event)) {
                scene = arrival(traced, child, Moment::Put, misplaced);
                self.note_put(traced, child, scene, &rolling, event);
            }
            self.by_event.insert(event, scene);
        }
    }

    fn note_put(
        &mut self,
        traced: &Traced<'_>,
        at: At,
        scene: Scene,
        rolling: &Rolling,
        event: usize,
    ) {
        let state = traced.state(at);
        let is_foretold = rolling.position == state.position;
        if matches!(state.reached_by, Move::Plays(_)) {
            self.puts += 1;
            self.foretold += usize::from(is_foretold);
        }
        if !scene.is_wrong {
            return;
        }
        let (own, right) = (numbers(state.position), scene.by_the_rules.map(numbers));
        let wrong =
            (0..4).filter(|&it| is_foretold && right.is_some_and(|right| right[it] != own[it]));
        // A marble may rightly roll onto the other, so only the last wrong number settles it.
        let since = wrong
            .filter_map(|it| rolling.written[it])
            .max()
            .unwrap_or(event);
        self.gone_wrong.insert(at.state, since);
        for (_, earlier) in self.by_event.range_mut(since..event) {
            let moment = Moment::Rolling;
            *earlier = Scene { moment, ..scene };
        }
    }
}

/// A state, beside what the tilt that made it should have made.
fn arrival(traced: &Traced<'_>, at: At, moment: Moment, misplaced: &[At]) -> Scene {
    let state = traced.state(at);
    let tilt = traced.tilt_meant(at).or(state.reached_by.tilt());
    let by_the_rules = match traced.parent(at) {
        Some(parent) if tilt.is_none() && state.reached_by == Move::Stays => {
            Some(traced.state(parent).position)
        }
        Some(parent) => result(traced, parent, tilt),
        None => (traced.searches[at.case].taken.first() == Some(&at.state) || state.is_sound)
            .then(|| traced.case(at).game.start),
    };
    Scene {
        own: traced.reading.take.marbles(state.position),
        moment,
        tilt,
        by_the_rules,
        is_wrong: misplaced.contains(&at),
    }
}

fn tilting(traced: &Traced<'_>, at: At, tilt: Option<Direction>) -> Scene {
    Scene {
        own: traced.reading.take.marbles(traced.state(at).position),
        moment: Moment::Tilting,
        tilt,
        by_the_rules: result(traced, at, tilt),
        is_wrong: false,
    }
}

/// The rules say nothing of a position that is already wrong, or of one whose blue is not known.
fn result(traced: &Traced<'_>, from: At, tilt: Option<Direction>) -> Option<Position> {
    let tilted = traced
        .case(from)
        .game
        .tilt(traced.state(from).position, tilt?)?;
    traced.is_known(from).then_some(tilted.to)
}
