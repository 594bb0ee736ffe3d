//! From cure to cure: which draft to look at next, until one passes.

use std::collections::HashSet;
use std::time::Duration;

use marbles_program::{Error, Source};
use marbles_puzzle::Board;
use marbles_trials::{Judging, Verdict};

use super::draft::Draft;
use super::judged::with_copy;
use super::looked::{Failed, Looked};
use super::step::Step;
use crate::cases::{self, Case};
use crate::facts::{Activity, Evidence, Mended, Repair, Stop, Symptom};
use crate::program::distinct;

/// Drafts with more doubt than these wait for the rewritten block, and are given up.
pub const DOUBT_BEFORE_REWRITING: usize = 3;
const MOST_DOUBT: usize = 6;
/// How many drafts are looked at before a block is written anew, and in all.
const LOOKS_BEFORE_REWRITING: usize = 7;
const MOST_LOOKS: usize = 20;

pub struct Search<'a> {
    pub judging: Judging<'a>,
    pub source: &'a Source,
    pub on_activity: &'a (dyn Fn(Activity) + Sync),
    pub sample: Vec<Case>,
    /// Those that some draft has failed.
    pub hard_boards: Vec<Board>,
    /// How many edited copies have been run.
    pub candidates: usize,
    /// When the small edits must make way for a rewritten block, until that has been tried.
    pub rewriting_time: Option<Duration>,
    seed: u64,
    pub waiting: Vec<Step<'a>>,
    met: HashSet<String>,
    /// The last draft, if its experiments ended with one edit that may pass.
    cut_short: Option<Step<'a>>,
    /// The drafts that a block may be written anew in, with the ways to do so.
    pub rewritable: Vec<(Step<'a>, Failed)>,
    /// The sound draft with the most edits, and what it still fails.
    best: Option<(Draft<'a>, Symptom)>,
}

impl<'a> Search<'a> {
    pub fn new(
        judging: Judging<'a>,
        source: &'a Source,
        on_activity: &'a (dyn Fn(Activity) + Sync),
    ) -> Self {
        let suite = Vec::from_iter(judging.suite.iter().map(|it| Case::new(judging.task, it)));
        Self {
            judging,
            source,
            on_activity,
            sample: cases::sample(&suite),
            hard_boards: Vec::new(),
            candidates: 0,
            rewriting_time: Some(judging.deadline - judging.options.budget / 5 * 2),
            seed: judging.options.seed,
            waiting: Vec::new(),
            met: HashSet::new(),
            cut_short: None,
            rewritable: Vec::new(),
            best: None,
        }
    }

    /// `first` is the draft that `judging` has built.
    pub fn run(&mut self, first: Draft<'a>) -> Result<(Mended, Draft<'a>), Error> {
        let unedited = first.clone();
        let mut next = Some(Step {
            draft: first,
            may_pass: false,
            doubt: 0,
            is_sound: true,
        });
        for looks in 0..MOST_LOOKS {
            let Some(step) = next else { break };
            match self.look_at(&step, looks == 0)? {
                Some(Looked::Passed(_)) if step.draft.edits.is_empty() => {
                    return Ok((Mended::Right, unedited));
                }
                Some(Looked::Passed(proof)) => {
                    self.judging.deadline = self
                        .judging
                        .deadline
                        .saturating_add(self.judging.options.budget);
                    let (draft, proof) = self.minimise(step.draft, proof)?;
                    return Ok((Mended::Proved(proof), draft));
                }
                Some(Looked::Unfinished) if step.draft.edits.is_empty() => {
                    return Ok((Mended::Unjudged(self.stop()), unedited));
                }
                Some(Looked::Unfinished) if step.may_pass || looks == 0 => {
                    return Ok((Mended::Unproved(self.stop()), step.draft));
                }
                Some(Looked::Failed(failed)) => self.go_on_from(step, *failed),
                _ => {}
            }
            next = self.next_step(looks + 1)?;
        }
        let stop = self.stop();
        Ok(match self.best.take() {
            Some((draft, failure)) => (
                Mended::Wrong {
                    stop,
                    remaining: Box::new(failure),
                },
                draft,
            ),
            None => (Mended::Unjudged(stop), unedited),
        })
    }

    /// `None` if it does not compile: a batch's build is more lenient than a judge's.
    fn look_at(&mut self, step: &Step, is_built: bool) -> Result<Option<Looked>, Error> {
        let seed = self.next_seed();
        let copy = self.source.with_text(step.draft.text.clone());
        let deadline = self.rewriting_time.unwrap_or(self.judging.deadline);
        let judging = Judging {
            deadline,
            ..self.judging
        };
        let cured = step
            .draft
            .edits
            .iter()
            .map(|it| &it.symptom)
            .filter(|it| !it.verdict.is_overrun());
        let first = distinct(
            self.hard_boards
                .iter()
                .chain(cured.map(|it| &it.board))
                .cloned(),
        );
        let looked = match is_built {
            true => self.look(judging, step, seed),
            false => with_copy(judging, &copy, (&first, step.may_pass), |it| {
                self.look(it, step, seed)
            }),
        };
        match looked {
            Err(Error::Compile(_) | Error::Cancelled) => Ok(None),
            looked => looked.map(Some),
        }
    }

    fn go_on_from(&mut self, mut step: Step<'a>, failed: Failed) {
        self.candidates += failed.candidates;
        if !self.hard_boards.contains(&failed.failure.board) && !failed.failure.verdict.is_overrun()
        {
            self.hard_boards.push(failed.failure.board.clone());
        }
        for (made, &passes) in step.draft.edits.iter_mut().zip(&failed.passes) {
            made.evidence = match passes {
                _ if made.symptom.verdict == Verdict::CompileError => Evidence::Needed,
                true => Evidence::Fixes,
                false => Evidence::CuresStep,
            };
            // A later edit has spoilt what this one did.
            step.is_sound &= passes || !made.has_passed;
            made.has_passed |= passes;
        }
        if step.is_sound
            && self
                .best
                .as_ref()
                .is_none_or(|it| it.0.edits.len() < step.draft.edits.len())
        {
            self.best = Some((step.draft.clone(), failed.failure.clone()));
        }
        // Experiments stop at an edit that is right on all their boards. With this board they go on.
        if let Some(parent) = self
            .cut_short
            .take()
            .filter(|_| step.may_pass && !failed.failure.verdict.is_overrun())
        {
            self.waiting.push(parent);
        }
        let children = step.children(&failed);
        if children.iter().filter(|it| it.may_pass).count() == 1 && step.doubt < 2 {
            self.cut_short = Some(Step {
                may_pass: false,
                doubt: 2,
                ..step.clone()
            });
        }
        children.into_iter().for_each(|it| self.add(it));
        if !failed.rewrites.is_empty() {
            self.rewritable.push((step, failed));
        }
    }

    pub fn add(&mut self, step: Step<'a>) {
        if step.doubt <= MOST_DOUBT && self.met.insert(step.draft.text.clone()) {
            self.waiting.push(step);
        }
    }

    /// Of equals, the one with the most edits goes on.
    fn next_step(&mut self, looks: usize) -> Result<Option<Step<'a>>, Error> {
        let order = |it: &Step| {
            (
                it.doubt,
                !it.may_pass,
                std::cmp::Reverse(it.draft.edits.len()),
            )
        };
        let is_due = self.rewriting_time.is_some_and(|it| {
            it.saturating_sub(self.judging.options.budget / 10) < self.judging.executor.now()
        });
        let is_late = is_due || looks >= LOOKS_BEFORE_REWRITING;
        if is_due {
            self.rewriting_time = None;
        }
        while !self.judging.is_over() {
            let best = (0..self.waiting.len()).min_by_key(|&it| order(&self.waiting[it]));
            let can_wait = |it: &Step| {
                let is_rewritten = it.draft.has(Repair::RewriteTilts);
                it.doubt > DOUBT_BEFORE_REWRITING
                    || is_late && !(it.may_pass && it.doubt < 2) && !is_rewritten
            };
            if self.rewritable.is_empty() || best.is_some_and(|it| !can_wait(&self.waiting[it])) {
                return Ok(best.map(|it| self.waiting.remove(it)));
            }
            self.rewrite()?;
        }
        Ok(None)
    }

    /// Each proof has boards of its own.
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1 << 32);
        self.seed
    }

    fn stop(&self) -> Stop {
        match (
            self.judging.executor.is_interrupted(),
            self.judging.is_over(),
        ) {
            (true, _) => Stop::Interrupted,
            (_, true) => Stop::Budget,
            _ => Stop::NoIdeas,
        }
    }
}
