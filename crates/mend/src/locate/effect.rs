//! What an edit did on one board, beside the program's own run.

use marbles_source::variants::{Ending, VariantRun};
use marbles_trace::{Difference, Finding, Score, StepKind};

use crate::cases::{Case, WRONG};

/// One run, as it is compared.
#[derive(Clone)]
pub struct Outcome {
    pub ending: Ending,
    pub steps: u64,
    /// Whether its final number is right, whatever came with it.
    pub has_answer: bool,
    pub loss: u32,
    /// The count of the win that it answers with.
    claim: Option<usize>,
    /// Whether it was stopped in the middle of a search that may yet have ended well.
    pub is_open: bool,
    score: Option<Score>,
}

#[derive(Clone, Copy, Default)]
pub struct Effect {
    pub gain: i32,
    /// Whether a tilt that was right is now wrong.
    pub breaks: bool,
    /// Whether the board went worse in another way, as it may when a second slip comes into play.
    pub harms: bool,
    pub rights_a_tilt: bool,
    /// Whether it does something right, and does not only leave out something wrong.
    pub builds: bool,
}

impl Outcome {
    pub fn new(case: &Case, run: &VariantRun, score: Option<Score>) -> Self {
        let number = case
            .number_in(&run.printed)
            .0
            .filter(|_| run.ending == Ending::Finished);
        let claim = number
            .and_then(|it| usize::try_from(it).ok())
            .filter(|it| (1..=40).contains(it) && case.answer.task.asks_for_win());
        let mut outcome = Self {
            ending: run.ending,
            steps: run.steps,
            has_answer: run.ending == Ending::Finished && case.is_answered_in(&run.printed),
            loss: case.loss(run),
            claim,
            is_open: run.ending == Ending::Overran && score.as_ref().is_some_and(|it| it.is_long),
            score,
        };
        // One way of giving no answer is no better than another.
        if run.ending != Ending::Finished {
            outcome.loss = WRONG * if case.has_win() { 2 } else { 1 };
        }
        // A count near the right one is no near miss unless a win was in sight.
        if outcome.is_baseless() && case.has_win() {
            outcome.loss = outcome.loss.max(2 * WRONG);
        }
        outcome
    }

    /// The program's own run, whose answer the plain build has given.
    pub fn finished_as(&mut self, case: &Case, plain: &VariantRun) {
        *self = Self {
            steps: u64::MAX / 8,
            ..Self::new(case, plain, self.score.take())
        };
    }

    fn is_baseless(&self) -> bool {
        self.claim.is_some()
            && !self.has_answer
            && (self.score.as_ref()).is_none_or(|it| !it.red_can_drop)
    }

    fn difference(&self, old: &Self, case: &Case) -> Difference {
        let needed = case
            .answer
            .win()
            .map_or(case.answer.task.likely_limit(), |it| it.len());
        // Another slip may end the search sooner, now that it gets as far as that.
        let claim = self
            .claim
            .filter(|_| !self.is_baseless() && case.answer.task.asks_for_count());
        let depth = needed.min(claim.unwrap_or(needed)).saturating_sub(2);
        let both = self.score.as_ref().zip(old.score.as_ref());
        both.map(|(new, old)| new.against(old, depth))
            .unwrap_or_default()
    }

    /// `ever_wins` is whether the program answers some win rightly. If not, its answer that there
    /// is no win is right only by luck.
    pub fn effect(&self, old: &Self, case: &Case, ever_wins: bool) -> Effect {
        let difference = self.difference(old, case);
        let builds = difference.goes_further || difference.rights_a_tilt;
        if self.is_open || old.is_open && self.has_answer {
            // Of a program that crashed or got stuck, a search that goes on is progress.
            let has_begun = self.is_open && matches!(old.ending, Ending::Crashed | Ending::Endless);
            return Effect {
                gain: difference.gain + i32::from(has_begun),
                breaks: difference.breaks && !self.has_answer,
                harms: difference.falls_short && !self.has_answer,
                rights_a_tilt: difference.rights_a_tilt,
                builds,
            };
        }
        // An answer that was right may have been so by luck, with another slip now in its way.
        let was_luck = difference.gain > 0
            || !case.has_win() && (!ever_wins || self.loss < WRONG)
            || old.score.as_ref().is_some_and(Score::has_wrong_tilt);
        let is_worse = old.has_answer && !self.has_answer
            || old.ending == Ending::Finished && self.ending != Ending::Finished;
        // A right answer needs no other proof where the states were not read rightly.
        let is_won = self.has_answer && case.has_win();
        let steps = if is_won {
            difference.gain.max(0)
        } else {
            difference.gain
        };
        let answer = match old.loss as i32 - self.loss as i32 {
            worse @ ..=0 if was_luck => worse / 3,
            // Any search that is cut off finds no win.
            1.. if !case.has_win() && !ever_wins && old.loss >= WRONG => 1,
            change => change,
        };
        Effect {
            gain: steps + answer,
            breaks: difference.breaks && !is_won,
            rights_a_tilt: difference.rights_a_tilt,
            harms: difference.falls_short && !is_won
                || is_worse && !was_luck
                || case.has_win() && old.claim.is_some() && self.claim.is_none() && !builds
                || self.score.is_some()
                    && self.is_baseless()
                    && !old.is_baseless()
                    && difference.gain <= 0,
            builds: builds
                || self.has_answer
                    && !old.has_answer
                    && (is_won || ever_wins && !difference.falls_short),
        }
    }

    /// Whether a wrong step on this board is gone.
    pub fn cures(&self, old: &Self, finding: &Finding) -> bool {
        let is_better = self.has_answer && !old.has_answer;
        match (
            &finding.step.kind,
            self.score.as_ref().zip(old.score.as_ref()),
        ) {
            (StepKind::Crash | StepKind::EndlessLoop, _) => {
                old.ending != Ending::Finished && (self.ending == Ending::Finished || self.is_open)
            }
            (StepKind::ExtraOutput | StepKind::WrongPath, _) => self.loss == 0 && old.loss > 0,
            (_, Some((new, was))) => {
                new.cures(was, finding, is_better || self.sees_win_anew(old, finding))
            }
            (_, None) => is_better,
        }
    }

    /// Of a step that is gone: whether the right one was seen in its place. A wrong tilt also goes
    /// when the search ends before it.
    pub fn proves(&self, finding: &Finding) -> bool {
        match finding.step.kind {
            StepKind::PlayAfterLoss { .. } => true,
            _ if finding.is_a_tilt() => self.score.as_ref().is_some_and(|it| it.redoes(finding)),
            _ => true,
        }
    }

    /// Another slip may still miscount a win that was missed.
    fn sees_win_anew(&self, old: &Self, finding: &Finding) -> bool {
        let is_missed = finding.is_a_tilt()
            || matches!(
                finding.step.kind,
                StepKind::MissedWin { .. } | StepKind::StoppedEarly { .. }
            );
        is_missed && old.claim.is_none() && self.claim.is_some() && self.loss < old.loss
    }
}
