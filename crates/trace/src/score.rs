//! Comparing the searches of two copies of a program, step by step.
//!
//! Curing one slip shows here even while others keep every answer wrong.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use marbles_puzzle::{Answer, Board, Task};
use marbles_source::variants::{Ending, VariantRun};
use marbles_source::{Change, Members, Parsed, Probed, Probing, add_probes};

use crate::facts::{Position, StepKind};
use crate::game::Game;
use crate::reading::Reading;
use crate::record;
use crate::recorded::Case;
use crate::search::{Move, RecordedSearch};
use crate::steps::Finding;
use crate::traced::Traced;

/// Small boards have fewer states, unless every path is tried.
const EVENTS_A_SITE: usize = 400;

/// Reads the runs of copies that have only the probes which show the search.
pub struct Scorer<'a> {
    traced: &'a Traced<'a>,
    pub probed: Rc<Probed>,
    members: Members,
    games: BTreeMap<Board, (Rc<Game>, Answer)>,
    task: Task,
}

/// What one run made of its positions.
#[derive(Clone, Default)]
pub struct Score {
    has_started: bool,
    starts_right: bool,
    is_whole: bool,
    /// From each sound position whose tilts it got through: the right results, and the wrong ones.
    results: BTreeMap<Position, [BTreeSet<Position>; 2]>,
    /// Every position that it came to by right tilts.
    sound: BTreeSet<Position>,
    /// Those that it took by a shortest way, each with the length of that.
    reached: BTreeMap<Position, usize>,
    /// How near to the end of a shortest win it came.
    tilts_left: Option<usize>,
    /// Whether it took a state in which a win could be seen, rightly or not.
    pub red_can_drop: bool,
    /// Whether it went on taking states for as long as they were recorded.
    pub is_long: bool,
}

/// How one run's steps differ from another's.
#[derive(Clone, Copy, Default)]
pub struct Difference {
    /// Fewer wrong steps, and more right ones.
    pub gain: i32,
    /// Whether a tilt that was right is now wrong.
    pub breaks: bool,
    /// Whether the search no longer gets to a position that it needs.
    pub falls_short: bool,
    /// Whether a wrong tilt, or a wrong start, has become a right one.
    pub rights_a_tilt: bool,
    pub goes_further: bool,
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(traced: &'a Traced<'a>, parsed: &Parsed, task: Task) -> Self {
        let recorded = traced.recorded;
        let probing = Probing {
            events_a_site: EVENTS_A_SITE,
            only: Some(traced.reading.sites(recorded)),
            ..recorded.probed.probing.clone()
        };
        let games = recorded
            .cases
            .iter()
            .map(|it| (it.game.board.clone(), (it.game.clone(), it.answer.clone())));
        Self {
            traced,
            probed: Rc::new(add_probes(parsed, probing)),
            members: recorded.members.clone(),
            games: games.collect(),
            task,
        }
    }

    /// Of a copy with these changes.
    pub fn score(&mut self, board: &Board, run: &VariantRun, changes: &[Change]) -> Score {
        let (recorded, reading) = (self.traced.recorded, &self.traced.reading);
        let new = || {
            (
                Rc::new(Game::new(self.task, board)),
                Answer::of(self.task, board),
            )
        };
        let (game, answer) = self.games.entry(board.clone()).or_insert_with(new).clone();
        let recording = record::read(run, &self.probed, &mut self.members);
        let case = Case::unjudged(game, answer, recording);
        let mut puts = reading
            .puts
            .sites
            .iter()
            .map(|&it| &recorded.site(it).span.bytes);
        let is_put_edited = puts.any(|put| {
            changes
                .iter()
                .any(|it| it.bytes.start < put.end && put.start < it.bytes.end)
        });
        let reading = Reading {
            is_put_edited,
            ..reading.clone()
        };
        let mut search = RecordedSearch::new(recorded, &reading, &case);
        // A run that is stuck in one loop has taken all the states that it ever will.
        search.is_whole |= run.ending == Ending::Endless && 2 * search.states.len() < EVENTS_A_SITE;
        Score::of(&case, &search, is_put_edited)
    }
}

impl Score {
    fn of(case: &Case, search: &RecordedSearch, is_put_edited: bool) -> Self {
        let game = &case.game;
        let mut score = Self {
            has_started: !search.taken.is_empty(),
            starts_right: (search.taken.first()).is_some_and(|&it| search.states[it].is_sound),
            is_whole: search.is_whole,
            is_long: 2 * search.states.len() > EVENTS_A_SITE,
            ..Self::default()
        };
        // The work on the last state, and on the calls around it, may have been cut short.
        let end = search
            .taken
            .last()
            .and_then(|&it| Some(search.states[it].taken.as_ref()?.start));
        for state in search
            .states
            .iter()
            .filter(|it| it.taken.is_some() || !is_put_edited)
        {
            let position = state.position;
            score.red_can_drop |= state.taken.is_some() && game.red_can_drop(position.red);
            if let Some(parent) = state
                .parent
                .map(|it| &search.states[it])
                .filter(|it| it.is_sound)
            {
                let is_lost =
                    matches!(state.reached_by, Move::Loses(_)) && !state.children.is_empty();
                let is_wrong = state.reached_by == Move::Illegal || is_lost;
                let is_through =
                    search.is_whole || parent.taken.as_ref().is_some_and(|it| Some(it.end) <= end);
                if is_through && (is_wrong || state.is_sound && position != parent.position) {
                    score.results.entry(parent.position).or_default()[usize::from(is_wrong)]
                        .insert(position);
                }
            }
            if state.is_sound {
                score.sound.insert(position);
            }
            if state.is_sound && state.taken.is_some() && game.depth(position) == Some(state.depth)
            {
                score.reached.insert(position, state.depth);
                let left = game
                    .tilts_to_win(position)
                    .filter(|it| Some(state.depth + it) == case.answer.fewest_tilts());
                score.tilts_left = score.tilts_left.into_iter().chain(left).min();
            }
        }
        score
    }

    /// `depth` is how many tilts deep both searches had to be complete.
    pub fn against(&self, old: &Self, depth: usize) -> Difference {
        let mut difference = Difference {
            rights_a_tilt: self.starts_right && !old.starts_right && old.has_started,
            ..Difference::default()
        };
        let mut cured = 8 * i32::from(difference.rights_a_tilt);
        for (from, [right, wrong]) in &old.results {
            let Some([now_right, still_wrong]) = self.results.get(from) else {
                continue;
            };
            let fewer = wrong.len() as i32 - still_wrong.len() as i32;
            let is_righted =
                fewer > 0 && !now_right.is_subset(right) && right.is_subset(&self.sound);
            // Any edit that cuts a search off makes fewer wrong tilts.
            cured += if is_righted || fewer < 0 {
                3 * fewer
            } else {
                fewer.min(1)
            };
            difference.rights_a_tilt |= is_righted;
            let is_needed = old.reached.get(from).is_none_or(|&it| it < depth);
            difference.breaks |=
                is_needed && still_wrong.len() > wrong.len() && !right.is_subset(&self.sound);
        }
        let lacks = |one: &Self, other: &Self| {
            let needed = other.reached.iter().filter(|it| *it.1 <= depth);
            needed.filter(|it| !one.reached.contains_key(it.0)).count() as i32
        };
        let (gained, lost) = (lacks(old, self), lacks(self, old));
        let (gained, lost) = (
            if old.is_whole { gained } else { 0 },
            if self.is_whole { lost } else { 0 },
        );
        let nearer = old.is_whole && self.is_nearer_than(old);
        // With other states in it, another slip may end the search at another time.
        difference.falls_short = lost > 0 && !difference.rights_a_tilt;
        difference.breaks |= old.starts_right && !self.starts_right;
        difference.goes_further = gained > 0 || nearer;
        difference.gain =
            cured.clamp(-12, 12) + gained.min(6) - lost.min(6) + 4 * i32::from(nearer);
        difference
    }

    pub fn has_wrong_tilt(&self) -> bool {
        !self.starts_right || self.results.values().any(|it| !it[1].is_empty())
    }

    fn is_nearer_than(&self, old: &Self) -> bool {
        self.tilts_left
            .is_some_and(|new| old.tilts_left.is_none_or(|old| new < old))
    }

    /// Whether it made the very tilt of a wrong step, and made it rightly.
    pub fn redoes(&self, finding: &Finding) -> bool {
        let (Some((_, from, to)), Some(result)) = (finding.misplaced, finding.right_result) else {
            return false;
        };
        let made = self.results.get(&from);
        made.is_some_and(|it| !it[1].contains(&to)) && self.sound.contains(&result)
    }

    /// Whether a wrong step of the old run is gone, with something right in its place.
    pub fn cures(&self, old: &Self, finding: &Finding, is_answer_better: bool) -> bool {
        let Some((_, from, to)) = finding.misplaced else {
            return match finding.step.kind {
                StepKind::WrongStart { .. } => self.starts_right,
                StepKind::StateDropped { .. } | StepKind::StoppedEarly { .. } => {
                    is_answer_better || self.is_nearer_than(old)
                }
                StepKind::FalseWin { .. } => {
                    is_answer_better
                        || self.sound.len() > old.sound.len()
                            && self.sound.is_superset(&old.sound)
                            && !self.is_whole
                }
                _ => is_answer_better,
            };
        };
        let none = Default::default();
        let [[right, wrong], [was_right, _]] =
            [self, old].map(|it| it.results.get(&from).unwrap_or(&none));
        self.sound.contains(&from)
            && !wrong.contains(&to)
            && (is_answer_better || !right.is_subset(was_right))
    }
}
