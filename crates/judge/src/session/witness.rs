//! The plain build as the shrinker and the diagnosis see it: something to ask, within an allowance.

use marbles_puzzle::Board;
use marbles_runner::{Cancel, Language};

use super::examiner::Examiner;
use crate::Trial;
use crate::oracle::{Oracle, Reply};
use crate::reading::Reading;
use crate::shrink::Subject;

#[derive(Clone, Copy)]
pub(super) struct Witness<'a> {
    pub examiner: &'a Examiner<'a>,
    pub reading: Reading,
    /// The examiner's cost at which questions stop.
    pub most_cost: usize,
    pub cancel: &'a Cancel,
}

impl Witness<'_> {
    /// The same witness, for at most this many more runs.
    pub fn allowed(self, runs: usize) -> Self {
        Self {
            most_cost: self.most_cost.min(self.examiner.cost() + runs),
            ..self
        }
    }

    /// The program as a subject for shrinking, which fails on the trials that `fails` picks.
    pub fn subject(self, fails: impl Fn(&Trial) -> bool + Sync) -> impl Subject {
        Failures {
            witness: self,
            fails,
        }
    }
}

impl Oracle for Witness<'_> {
    fn ask(&self, boards: &[Board]) -> Option<Vec<Reply>> {
        loop {
            let is_new = |board: &&Board| self.examiner.recall(board).is_none();
            let new: Vec<_> = boards.iter().filter(is_new).cloned().collect();
            if new.is_empty() {
                let reply = |board| Some(self.examiner.recall(board)?.reply(self.reading));
                return boards.iter().map(reply).collect();
            }
            if new.len() > self.runs_left() {
                return None;
            }
            // An overrun is dear, so after each the allowance is looked at again.
            self.examiner
                .scan(&new, self.cancel, |trial| trial.verdict.is_overrun())
                .ok()?;
        }
    }

    fn known(&self) -> Vec<(Board, Reply)> {
        let trials = self.examiner.trials();
        trials
            .iter()
            .map(|trial| (trial.board.clone(), trial.reply(self.reading)))
            .collect()
    }

    fn runs_left(&self) -> usize {
        match self.cancel.is_cancelled() {
            true => 0,
            false => self.most_cost.saturating_sub(self.examiner.cost()),
        }
    }

    /// A million states take about 0.2 s, so this is less than accepting a right program takes.
    fn most_work(&self) -> usize {
        match self.examiner.language() {
            None | Some(Language::C | Language::Rust | Language::Go) => 800_000,
            Some(Language::Cpp) => 5_000_000,
            Some(Language::Python) => 8_000_000,
            Some(_) => 12_000_000,
        }
    }
}

struct Failures<'a, F> {
    witness: Witness<'a>,
    fails: F,
}

impl<F: Fn(&Trial) -> bool + Sync> Subject for Failures<'_, F> {
    fn first_failing(&self, boards: &[Board]) -> Option<Board> {
        let Witness {
            examiner, cancel, ..
        } = self.witness;
        let is_last = |trial: &Trial| (self.fails)(trial) || trial.verdict.is_overrun();
        let last = examiner.scan(boards, cancel, is_last).ok()?.pop()?;
        (self.fails)(&last).then(|| last.board.clone())
    }

    fn evidence(&self) -> Vec<(Board, bool)> {
        let trials = self.witness.examiner.trials();
        trials
            .iter()
            .map(|trial| (trial.board.clone(), (self.fails)(trial)))
            .collect()
    }

    fn runs_left(&self) -> usize {
        self.witness.runs_left()
    }
}
