//! The boards of the experiments, and what the unedited copy does on each.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use marbles_program::{Error, Outcome as Exited};
use marbles_puzzle::Board;
use marbles_source::Change;
use marbles_source::variants::{Ending, KEPT_WORDS, VariantRun, last_words};
use marbles_trace::{Scorer, Trace};
use marbles_trials::reshape::symmetry;
use marbles_trials::variant_runs::{Batches, Builds};
use marbles_trials::{Mode, Trial};

use super::effect::Outcome;
use super::plan::Plan;
use crate::cases::{self, Case};
use crate::repairs::SHORTENED_LIMIT;

/// Every edit is run on the boards of this many kinds of wrong step.
const FIRST_BOARDS: usize = 2;
/// A program that tries every path gets this many boards.
const SLOW_BOARDS: usize = 6;
const LONGEST_WINS: usize = 16;
/// No copy is optimised, so none makes more steps than this in a millisecond.
const MOST_STEPS_A_MS: u64 = 20_000;

pub struct Baseline<'a> {
    trace: &'a Trace<'a>,
    pub batches: Batches<'a>,
    scorer: Option<Scorer<'a>>,
    /// Those that tell most come first.
    pub boards: Vec<(Case, Outcome)>,
    pub first_boards: usize,
    pub is_slow: bool,
    /// Whether every copy has a lower limit than the program, so that it tries far fewer paths.
    is_shortened: bool,
    /// Whether the program answers some win rightly.
    pub ever_wins: bool,
    /// Whether its final numbers are right, so that only the rest of the output can be cured.
    is_exact: bool,
}

impl<'a> Baseline<'a> {
    pub fn new(trace: &'a Trace<'a>, is_shortened: bool) -> Self {
        let (scorer, mut batches) = (trace.scorer(), trace.batches.clone());
        batches.probed = scorer.as_ref().map(|it| it.probed.clone());
        Self {
            trace,
            batches,
            scorer,
            boards: Vec::new(),
            first_boards: 1,
            is_slow: trace.is_slow() && !is_shortened,
            is_shortened,
            ever_wins: false,
            is_exact: false,
        }
    }

    pub fn steps_in(&self, milliseconds: u64) -> u64 {
        self.batches
            .steps_in(milliseconds)
            .min(milliseconds * MOST_STEPS_A_MS)
    }

    /// Enough for a search with a visited set on a small board.
    fn least_steps(&self) -> u64 {
        self.steps_in(2).max(10_000)
    }

    /// Enough to try every path, in a language that is quick enough for that.
    pub fn most_steps(&self) -> u64 {
        self.steps_in(if self.batches.compiles() { 2500 } else { 600 })
    }

    pub fn fails(&self, outcome: &Outcome) -> bool {
        !outcome.is_open && (!outcome.has_answer || self.is_exact && outcome.loss > 0)
    }

    pub fn failed(&self) -> usize {
        self.boards.iter().filter(|it| self.fails(&it.1)).count()
    }

    fn plain(&self, case: &Case) -> Option<Rc<Trial>> {
        self.batches.judging.cache.recall(Mode::Plain, &case.board)
    }

    /// Boards that the program fails, in turn with others of every length of win.
    fn cases(&self, plan: &Plan) -> Vec<Case> {
        let (trace, judging) = (self.trace, self.batches.judging);
        let case = |board: &Board| Case::new(judging.task, board);
        let firsts = plan.groups.iter().map(|it| &trace.findings[it[0]]);
        let early = trace
            .findings
            .iter()
            .filter(|it| self.is_slow && it.is_early());
        let shown = early
            .take(1)
            .chain(firsts)
            .chain(&trace.findings)
            .map(|it| &it.step.board);
        let suite = Vec::from_iter(judging.suite.iter().map(case));
        // An edit of the limit may lose a few of the longest wins, and only a few.
        let longest = (suite.iter())
            .filter(|it| it.answer.fewest_tilts() == Some(judging.task.likely_limit()));
        let sample = cases::sample(&suite)
            .into_iter()
            .chain(longest.take(LONGEST_WINS).cloned());
        let mut all = Vec::from_iter(shown.chain(&trace.boards).map(case).chain(sample));
        let mut met = BTreeSet::new();
        all.retain(|it| met.insert(it.board.clone()));
        all.retain(|it| {
            !self.is_shortened
                || it
                    .answer
                    .fewest_tilts()
                    .is_none_or(|it| it < SHORTENED_LIMIT)
        });
        let has_failed = |case: &Case| self.plain(case).is_some_and(|it| it.failed());
        let (mut failed, mut others): (Vec<_>, Vec<_>) = all.into_iter().partition(has_failed);
        // Any broken search finds no win, so without steps to compare, a board needs one.
        let telling = failed
            .iter()
            .position(|it| it.answer.win().is_some_and(|it| it.len() > 1));
        if let Some(at) = telling.filter(|_| self.scorer.is_none()) {
            failed[..=at].rotate_right(1);
        }
        // Where few boards fail, another order of the tilts may pass them. It fails them turned.
        let turned = failed
            .iter()
            .take(1)
            .flat_map(|it| (1..8).map(|turn| symmetry(&it.board, turn)));
        let turned = Vec::from_iter(
            turned
                .filter(|it| judging.task.is_fair(it) && met.insert(it.clone()))
                .map(|it| case(&it)),
        );
        failed.extend(turned);
        cases::mix_lengths(
            &mut others,
            [Some(judging.task.likely_limit()), Some(3), None],
        );
        let (mut failed, mut others) = (failed.into_iter(), others.into_iter());
        let mut all = Vec::from_iter(
            failed
                .by_ref()
                .take(plan.groups.len().clamp(1, if self.is_slow { 2 } else { 4 })),
        );
        while failed.len() + others.len() > 0 {
            all.extend(others.next().into_iter().chain(failed.next()));
        }
        all.truncate(if self.is_slow {
            SLOW_BOARDS
        } else {
            usize::MAX
        });
        all
    }

    /// It keeps no board unless the copy mostly does as the plain build did.
    pub fn run(&mut self, plan: &Plan, builds: &Builds<'_>, unedited: usize) -> Result<(), Error> {
        self.first_boards = plan
            .groups
            .len()
            .clamp(1, if self.is_slow { 1 } else { FIRST_BOARDS });
        let cases = self.cases(plan);
        let steps = if self.is_slow && !self.is_early() {
            self.most_steps()
        } else {
            8 * self.least_steps()
        };
        let inputs = Vec::from_iter(cases.iter().map(|it| it.input.clone()));
        let runs = self
            .batches
            .run(builds, &[unedited], &inputs, steps)?
            .remove(&unedited);
        let mut runs = Vec::from_iter(cases.into_iter().zip(runs.unwrap_or_default()));
        // A run with a process of its own differs only where the program is undefined.
        let is_free = |it: &Trial| {
            !self.is_shortened && self.batches.parsed.grammar.driver.is_isolated && it.failed()
        };
        let is_spoilt = |(case, run): &(Case, VariantRun)| {
            self.plain(case)
                .is_some_and(|it| !it.failed() && !agrees(run, &it))
        };
        let is_unfit = runs.iter().filter(|it| is_spoilt(it)).count()
            > if self.is_shortened { 0 } else { runs.len() / 4 };
        runs.retain(|(case, run)| match self.plain(case) {
            Some(plain) => is_free(&plain) || agrees(run, &plain),
            // It may be the lower limit that fails a board.
            None => !self.is_shortened || case.loss(run) == 0,
        });
        for (case, run) in runs
            .iter()
            .filter(|_| !is_unfit && (self.is_shortened || 2 * runs.len() >= inputs.len()))
        {
            let score = self
                .scorer
                .as_mut()
                .map(|it| it.score(&case.board, run, &[]));
            let mut outcome = Outcome::new(case, run, score);
            match self
                .plain(case)
                .filter(|_| run.ending == Ending::Overran && !self.is_shortened)
            {
                Some(plain) if plain.outcome == Exited::Success => {
                    let printed = last_words(&plain.stdout, KEPT_WORDS);
                    outcome.finished_as(
                        case,
                        &VariantRun {
                            printed,
                            ..VariantRun::stopped(Ending::Finished)
                        },
                    );
                }
                plain => outcome.is_open = run.ending == Ending::Overran && plain.is_none(),
            }
            self.boards.push((case.clone(), outcome));
        }
        self.first_boards = self.first_boards.min(self.boards.len());
        self.ever_wins = self
            .boards
            .iter()
            .any(|it| it.0.has_win() && it.1.has_answer);
        self.is_exact = self.boards.iter().all(|it| it.1.has_answer || it.1.is_open);
        // A board that only the sanitizer fails tells the edits apart no better than a right one.
        let failing = self.boards.iter().position(|it| self.fails(&it.1));
        if let Some(at) = failing.filter(|&it| it >= self.first_boards && !self.is_early()) {
            self.boards[..=at].rotate_right(1);
        }
        Ok(())
    }

    /// A wrong tilt shows in the first states of a search, however long that is.
    fn is_early(&self) -> bool {
        self.scorer.is_some() && self.trace.findings.iter().any(|it| it.is_early())
    }

    pub fn step_limit(&self, boards: Range<usize>, stage: usize) -> u64 {
        let own = self.boards[boards]
            .iter()
            .filter(|it| it.1.ending == Ending::Finished);
        let (most, least) = (
            own.map(|it| it.1.steps).max().unwrap_or(0),
            self.least_steps(),
        );
        match (self.is_slow, stage) {
            (true, _) if self.is_early() => 8 * least,
            (true, _) => (5 * most).clamp(8 * least, self.most_steps()),
            (false, 0) => (4 * most).clamp(least, 16 * least),
            (false, _) => (6 * most).clamp(4 * least, 32 * least),
        }
    }

    /// Of a copy with these changes, which was allowed so many steps.
    pub fn outcome(
        &mut self,
        board: usize,
        run: &VariantRun,
        changes: &[Change],
        steps: u64,
    ) -> Outcome {
        let (case, old) = &self.boards[board];
        let score = self
            .scorer
            .as_mut()
            .map(|it| it.score(&case.board, run, changes));
        let mut new = Outcome::new(case, run, score);
        let was_as_long = old.is_open || old.ending == Ending::Finished && 2 * old.steps > steps;
        // Without its states, or with few to compare, a long search cannot be told from a stuck one.
        let is_unknown = match old.ending {
            Ending::Finished => self.scorer.is_none(),
            ending => ending != Ending::Overran,
        };
        new.is_open |= run.ending == Ending::Overran && (was_as_long || is_unknown);
        new
    }
}

/// A program that is undefined, or does not run under the driver, does not do the same in a copy.
fn agrees(run: &VariantRun, plain: &Trial) -> bool {
    match (run.ending, plain.outcome) {
        (Ending::Finished, Exited::Success) => run.ends_like(&plain.stdout),
        (Ending::Crashed, Exited::Success) | (Ending::Finished, Exited::Failed(_)) => false,
        _ => true,
    }
}
