//! Steps that put a marble where no tilt puts it, and what they have in common.

use std::collections::{BTreeMap, BTreeSet};

use marbles_mistakes::Mistake;
use marbles_puzzle::Direction;

use super::explanation::{self, Explanation, Step};
use super::finding::Finding;
use super::leftovers::{explaining_start, letter_in_the_way};
use crate::facts::{Position, StepKind};
use crate::lines::Seen;
use crate::search::Move;
use crate::traced::{At, Traced};

/// The most steps of one program that are explained.
const MOST_STEPS: usize = 300;
/// Of the steps with one explanation, this many are offered beside those that cause a wrong answer.
const MOST_OTHERS: usize = 3;

pub struct Moves<'a> {
    traced: &'a Traced<'a>,
    steps: Vec<(Step, Explanation)>,
    /// The states that no way of writing down a win or a loss excuses.
    pub certain: Vec<At>,
}

impl<'a> Moves<'a> {
    pub fn of(traced: &'a Traced<'a>, causes: &[At]) -> Self {
        let answers_wins = traced.recorded.answers_a_win();
        let all = traced.states().filter_map(|it| Step::new(traced, it));
        let mut steps = Vec::from_iter(
            all.filter(|it| causes.contains(&it.at) || is_played_on(traced, it, answers_wins)),
        );
        let certain = steps
            .iter()
            .filter(|it| is_certain(traced, it))
            .map(|it| it.at)
            .collect();
        steps.sort_by_key(|it| {
            (
                !causes.contains(&it.at),
                traced.state(it.at).depth.max(3),
                it.at,
            )
        });
        let mut seen = BTreeSet::new();
        steps.retain(|it| seen.insert((it.at.case, it.from, it.to)));
        steps.truncate(MOST_STEPS);
        let steps = explanation::of_all(traced, steps);
        Self {
            traced,
            steps,
            certain,
        }
    }

    /// The wrong ways of tilting that the steps show.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let named = self.steps.iter().filter_map(|it| match it.1 {
            Explanation::WrongTilt(mistake) => Some(mistake),
            _ => None,
        });
        BTreeSet::from_iter(named).into_iter().collect()
    }

    /// A few wrong steps for each explanation, on boards that the program fails.
    pub fn others(&self) -> Vec<At> {
        let mut groups = BTreeMap::<_, Vec<At>>::new();
        for &(Step { at, .. }, explanation) in &self.steps {
            let has_failed = self
                .traced
                .case(at)
                .trial
                .as_ref()
                .is_some_and(|it| it.failed());
            if has_failed && (self.certain.contains(&at) || explanation == Explanation::Letter) {
                groups.entry(explanation).or_default().push(at);
            }
        }
        let firsts = groups
            .into_values()
            .flat_map(|it| it.into_iter().take(MOST_OTHERS));
        firsts.collect()
    }

    pub fn finding(&self, at: At) -> Option<Finding> {
        let (traced, game) = (self.traced, &self.traced.case(at).game);
        let &(Step { from, to, tilt, .. }, explanation) =
            self.steps.iter().find(|it| it.0.at == at)?;
        let alike = Vec::from_iter(
            self.steps
                .iter()
                .filter(|it| it.1 == explanation)
                .map(|it| it.0),
        );
        let (marbles, mut lines) = (traced.reading.take.marbles(to), Vec::new());
        let is_lost = |step: &Step| {
            let real = step
                .tilt
                .and_then(|it| traced.case(step.at).game.tilt(step.from, it));
            matches!(traced.state(step.at).reached_by, Move::Loses(_))
                && real.is_some_and(|it| it.blue_drops)
        };
        let loses = traced.follows_blue()
            && tilt
                .and_then(|it| game.tilt(from, it))
                .is_some_and(|it| it.blue_drops);
        // A program whose blue went astray did not make that tilt's result at all.
        let knows_the_loss = match explanation {
            Explanation::WrongTilt(mistake) => mistake != Mistake::HoleNotSeen,
            _ => game.is_dropped(to.blue),
        };
        let only_this_direction = explanation::is_one_direction(traced, &alike);

        let kind = match (explanation, tilt) {
            (Explanation::Letter, Some(tilt)) => {
                let it = letter_in_the_way(traced, at, tilt)?;
                lines.push(traced.recorded.line(it.written_by, Seen::WroteLetter));
                StepKind::LetterInTheWay {
                    color: it.color,
                    cell: it.cell,
                    letter: it.letter,
                }
            }
            (Explanation::EarlierResult, Some(tilt)) => {
                let stale = explaining_start(traced, at, tilt)?;
                StepKind::StateChanged { stale, to: marbles }
            }
            (_, Some(tilt)) if loses && knows_the_loss => {
                StepKind::PlayAfterLoss { tilt, to: marbles }
            }
            _ => StepKind::WrongPosition {
                tilt,
                to: marbles,
                only_this_direction,
            },
        };
        let mut finding = Finding::at(traced, traced.parent(at)?, kind, traced.making_of(at));
        finding.step.mistake = match explanation {
            Explanation::Letter => Some(Mistake::ValueLeftOver),
            Explanation::EarlierResult => Some(Mistake::StateNotRestored),
            _ if only_this_direction && traced.has_own_code(at) => {
                Some(Mistake::OneDirectionCopied)
            }
            Explanation::WrongTilt(Mistake::HoleNotSeen) if traced.recorded.claims_a_win() => None,
            Explanation::WrongTilt(mistake) => Some(mistake),
            // A grid that is not put back loses blue as well.
            Explanation::None
                if self
                    .steps
                    .iter()
                    .any(|it| it.1 == Explanation::EarlierResult) =>
            {
                None
            }
            Explanation::None => {
                (alike.len() > 1 && alike.iter().all(is_lost)).then_some(Mistake::BlueDropIgnored)
            }
        };
        finding.step.lines = lines;
        finding.misplaced = Some((at, from, to));
        let real = tilt.and_then(|it| game.tilt(from, it));
        finding.right_result = real.filter(|it| it.plays_on()).map(|it| it.to);
        Some(finding)
    }
}

/// Programs hand on all sorts of states that they then drop: lost ones, or ones with a flag. So a
/// position counts only once the program goes on from it, or has it in place of a real one.
fn is_played_on(traced: &Traced<'_>, step: &Step, answers_wins: bool) -> bool {
    let ((case, search), state) = (traced.of(step.at.case), traced.state(step.at));
    let game = &case.game;
    if !traced.follows_blue() {
        // Without blue, only the first tilt can be judged, and a stop at red's own letter.
        let is_real = |tilt| {
            let real = game.tilt(game.start, tilt).map(|it| it.to.red);
            [Some(game.roll_alone(game.start.red, tilt)), real].contains(&Some(step.to.red))
        };
        let is_first =
            state.depth == 1 && step.to != game.start && !Direction::ALL.into_iter().any(is_real);
        let has_letter = || {
            Direction::ALL
                .into_iter()
                .any(|it| letter_in_the_way(traced, step.at, it).is_some())
        };
        return state.taken.is_some() && (is_first || step.at.state < 100 && has_letter());
    }
    let meant = || {
        game.tilts(step.from)
            .filter(|it| step.tilt.is_none_or(|tilt| tilt == it.0))
    };
    // Blue may stay in the hole for ever, and a program may note a win and play on.
    let is_excused = game.is_dropped(step.to.blue) && meant().any(|it| it.1.blue_drops)
        || answers_wins && meant().any(|it| it.1.wins());
    let lacks = |position: Position| search.states.iter().all(|it| it.position != position);
    let takes_a_place =
        || step.tilt.is_some() && meant().any(|it| it.1.plays_on() && lacks(it.1.to));
    state.reached_by == Move::Illegal
        && !is_excused
        && (!state.children.is_empty() || case.is_answered_wrongly() && takes_a_place())
}

fn is_certain(traced: &Traced<'_>, step: &Step) -> bool {
    let all = traced.case(step.at).game.tilts(step.from);
    let mut meant = all.filter(|it| step.tilt.is_none_or(|tilt| tilt == it.0));
    match traced.follows_blue() {
        true => {
            traced.state(step.at).reached_by == Move::Illegal && meant.all(|it| it.1.plays_on())
        }
        false => traced.state(step.at).depth == 1,
    }
}
