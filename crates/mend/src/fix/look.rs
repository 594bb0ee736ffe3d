//! One draft: whether it passes and, if not, what a trace of it suggests.

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_source::edits::Odds;
use marbles_trace::{StepKind, Trace, with_trace};
use marbles_trials::{Judging, Mode, Options, RunCache, Verdict, find_answer_place};

use super::compile;
use super::judged::Judged;
use super::looked::{Failed, Looked};
use super::search::Search;
use super::step::Step;
use crate::cases;
use crate::facts::{Activity, Repair, Symptom};
use crate::locate::{Cure, Needs, Promise, cures};
use crate::program::with_program;
use crate::rewrite;

/// The first runs get this fraction of the time limit, so that an endless loop costs little.
const TIME_DIVISOR: u32 = 6;

impl Search<'_> {
    pub(super) fn look(
        &self,
        judging: Judging<'_>,
        step: &Step,
        seed: u64,
    ) -> Result<Looked, Error> {
        let mut limits = judging.limits;
        limits.cpu_time /= TIME_DIVISOR;
        let brief = Judging {
            limits,
            cache: &RunCache::default(),
            ..judging
        };
        if !step.may_pass {
            self.survey(brief)?;
            if let Some(failed) = self.quick_failure(brief, step)? {
                return Ok(Looked::Failed(Box::new(failed)));
            }
        }
        // If it is too slow, one board can show that sooner than the suite.
        let is_slow = (brief.cache.trials(Mode::Plain).iter()).any(|it| it.verdict.is_overrun());
        let heaviest = is_slow
            .then(|| cases::heaviest(judging.task, judging.suite))
            .flatten();
        let options = &Options {
            own_boards: heaviest
                .into_iter()
                .chain(&judging.options.own_boards)
                .cloned()
                .collect(),
            ..judging.options.clone()
        };
        let judging = Judging { options, ..judging };
        let judged = match step.draft.edits.is_empty() {
            true => Judged::of(Judging {
                deadline: self.judging.deadline,
                ..judging
            })?,
            false => {
                (self.on_activity)(Activity::Proving);
                // A proof that has begun may take as long as the search again.
                let deadline = self.judging.deadline.saturating_add(judging.options.budget);
                Judged::with_new_boards(
                    Judging {
                        deadline,
                        ..judging
                    },
                    seed,
                )?
            }
        };
        let failure = match judged {
            Judged::Passed(proof) => return Ok(Looked::Passed(proof)),
            Judged::Unfinished => return Ok(Looked::Unfinished),
            Judged::Failed(failure) => *failure,
        };
        // A long judging must leave time for a trace.
        let judging = judging.for_at_least(
            self.judging
                .deadline
                .saturating_sub(judging.executor.now())
                .min(judging.options.budget / 8),
        );
        if !failure.verdict.is_overrun() {
            self.survey(judging)?;
        }
        let board = failure.board.clone();
        let traced = self.traced(judging, &board, |trace| {
            self.failed(judging, Some(trace), step, failure.clone())
        })?;
        let failed = traced.map_or_else(|| self.failed(judging, None, step, failure), Ok)?;
        Ok(Looked::Failed(Box::new(failed)))
    }

    /// Runs the boards that a trace chooses from.
    fn survey(&self, judging: Judging<'_>) -> Result<(), Error> {
        let boards = Vec::from_iter(
            self.hard_boards
                .iter()
                .chain(self.sample.iter().map(|it| &it.board))
                .cloned(),
        );
        judging
            .scan(Mode::Plain, &boards, |it| it.verdict.is_overrun())
            .map(drop)
    }

    /// What the survey is enough to show: a failure that a fresh process repeats, or an endless loop.
    fn quick_failure(&self, judging: Judging<'_>, step: &Step) -> Result<Option<Failed>, Error> {
        let mut trials = judging.cache.trials(Mode::Plain);
        trials.retain(|it| it.failed());
        trials.sort_by_key(|it| (it.verdict.is_overrun(), it.board.to_string().len()));
        let Some(first) = trials.first() else {
            return Ok(None);
        };
        let failure = match first.verdict.is_overrun() {
            true => None,
            false => judging
                .run_once(&first.board)?
                .filter(|it| it.failed() && !it.verdict.is_overrun()),
        };
        let failed = self.traced(judging, &first.board, |trace| {
            let endless = trace.findings_of(StepKind::EndlessLoop).next();
            let endless = endless.map(|it| Symptom {
                board: it.step.board.clone(),
                expected: it.step.expected.clone(),
                verdict: Verdict::TimeLimit,
                printed: String::new(),
                wrong_line: None,
            });
            let failure = failure.as_ref().map(Symptom::of).or(endless);
            failure
                .map(|it| self.failed(judging, Some(trace), step, it))
                .transpose()
        })?;
        Ok(failed.flatten())
    }

    fn failed(
        &self,
        judging: Judging<'_>,
        trace: Option<&Trace<'_>>,
        step: &Step,
        failure: Symptom,
    ) -> Result<Failed, Error> {
        (self.on_activity)(Activity::Searching(self.candidates));
        // What is said of an edit must not depend on when the time ended.
        let run = |board: &Board| {
            let trials =
                judging
                    .without_deadline()
                    .scan(Mode::Plain, std::slice::from_ref(board), |_| true);
            Ok::<_, Error>(trials?.pop())
        };
        let mut passes = Vec::new();
        for made in step.draft.edits.iter().filter(|_| step.is_sound) {
            passes.push(run(&made.symptom.board)?.is_some_and(|it| !it.failed()));
        }
        let stderr = run(&failure.board)?.map_or(String::new(), |it| it.stderr.clone());
        let (certain, guessed): (Vec<_>, Vec<_>) =
            compile::cures(self.source, &step.draft.text, &stderr)
                .into_iter()
                .partition(|it| it.odds == Odds::Certain);
        let is_rewritten = step.draft.has(Repair::RewriteTilts);
        let is_too_slow =
            failure.verdict.is_overrun() && !step.draft.has(Repair::AddVisited) && !is_rewritten;
        let (mut found, candidates) = match trace.filter(|_| certain.is_empty()) {
            Some(trace) => cures(
                trace,
                Needs {
                    is_too_slow,
                    is_thorough: step.doubt < 2 && guessed.is_empty(),
                },
                |it| step.draft.has_edited(it),
            )?,
            None => Default::default(),
        };
        // What the error's own words suggest yields only to what is seen to cure.
        let at = found.partition_point(|it| it.promise < Promise::Some);
        let suggested = certain.into_iter().chain(guessed);
        found.splice(at..at, suggested.map(|it| Cure::untried(it, Promise::Some)));
        let mut all = Vec::new();
        for cure in found {
            let trial = cure.board.as_ref().map(run).transpose()?.flatten();
            all.push((
                cure,
                trial.filter(|it| it.failed()).map(|it| Symptom::of(&it)),
            ));
        }
        Ok(Failed {
            failure,
            cures: all,
            rewrites: trace.filter(|_| !is_rewritten).map_or(Vec::new(), |it| {
                with_program(it, |program, _| rewrite::propose(program))
            }),
            candidates,
            passes,
        })
    }

    /// The boards that other drafts have failed are traced too, so that the experiments have them.
    fn traced<T>(
        &self,
        judging: Judging<'_>,
        failed: &Board,
        work: impl FnOnce(&Trace<'_>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let place = find_answer_place(&judging.cache.trials(Mode::Plain));
        let shown = Vec::from_iter([failed].into_iter().chain(&self.hard_boards).cloned());
        with_trace(judging, place, &shown, work)
    }
}
