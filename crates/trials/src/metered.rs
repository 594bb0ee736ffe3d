//! The program as the shrinker and the diagnosis see it: something to ask, within an allowance.

use std::rc::Rc;

use marbles_puzzle::Board;

use crate::answer_place::AnswerPlace;
use crate::shrink::{Subject, shrink};
use crate::{Judging, Mode, Trial};

#[derive(Clone, Copy)]
pub struct Metered<'a> {
    pub judging: Judging<'a>,
    pub mode: Mode,
    pub place: AnswerPlace,
    /// The mode's cost in the cache at which questions stop.
    pub most_cost: usize,
}

impl<'a> Metered<'a> {
    /// For this many more runs.
    pub fn new(judging: Judging<'a>, mode: Mode, runs: usize) -> Self {
        Self {
            judging,
            mode,
            place: AnswerPlace::default(),
            most_cost: judging.cache.cost(mode) + runs,
        }
    }

    /// The same, for at most this many more runs.
    pub fn allowed(self, runs: usize) -> Self {
        let most_cost = self
            .most_cost
            .min(self.judging.cache.cost(self.mode) + runs);
        Self { most_cost, ..self }
    }

    /// The simplest board found whose trial `fails` picks, given one such board.
    pub fn shrink(self, board: &Board, fails: impl Fn(&Trial) -> bool + Sync) -> Board {
        let (allowances, seed) = (self.judging.allowances, self.judging.options.seed);
        let subject = Failures {
            program: self,
            fails,
        };
        shrink(
            self.judging.task,
            board,
            &subject,
            &allowances.shrinking,
            seed,
        )
    }

    pub fn recall(&self, board: &Board) -> Option<Rc<Trial>> {
        self.judging.cache.recall(self.mode, board)
    }

    pub fn scan(
        &self,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Option<Vec<Rc<Trial>>> {
        let trials = self.judging.scan(self.mode, boards, is_last);
        trials.map_err(|it| self.judging.cache.keep_error(it)).ok()
    }

    pub fn runs_left(&self) -> usize {
        match self.judging.is_over() {
            true => 0,
            false => self
                .most_cost
                .saturating_sub(self.judging.cache.cost(self.mode)),
        }
    }

    pub fn trials(&self) -> Vec<Rc<Trial>> {
        self.judging.cache.trials(self.mode)
    }
}

struct Failures<'a, F> {
    program: Metered<'a>,
    fails: F,
}

impl<F: Fn(&Trial) -> bool + Sync> Subject for Failures<'_, F> {
    fn first_failing(&self, boards: &[Board]) -> Option<Board> {
        let fails = &self.fails;
        let is_last = |trial: &Trial| fails(trial) || trial.verdict.is_overrun();
        let last = self.program.scan(boards, is_last)?.pop()?;
        fails(&last).then(|| last.board.clone())
    }

    fn results(&self) -> Vec<(Board, bool)> {
        let result = |trial: &Rc<Trial>| (trial.board.clone(), (self.fails)(trial));
        self.program.trials().iter().map(result).collect()
    }

    fn runs_left(&self) -> usize {
        self.program.runs_left()
    }
}
