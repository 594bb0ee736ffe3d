//! One mending, from a source to its facts.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use marbles_program::{Error, Source};
use marbles_source::variants::{Ending, VariantRun};
use marbles_source::{Parsed, grammar_of, tidy};
use marbles_trials::{Executor, Judging, Mode, Options, Submission, Verdict, suite, with_judging};

use crate::candidate::{Candidate, changes};
use crate::cases::{self, Case};
use crate::facts::{Activity, Mended, Mending, NeededEdit, Stop, Symptom};
use crate::proof::{Judged, Needed};
use crate::repairs;
use crate::search::EditSearch;
use marbles_trials::variant_runs::Batches;

/// How many new boards the search has besides the suite, so that few proofs fail.
const SEARCH_BOARDS: usize = 200;
const MOST_PROOFS: usize = 8;

/// Judges a program and, if it is wrong, looks for edits that make it right.
///
/// The search ends with the budget. A proof that has begun may take as long again. An interruption
/// is no error: it gives what was found.
pub fn mend_on(
    executor: &dyn Executor,
    source: &Source,
    options: &Options,
    on_activity: &(dyn Fn(Activity) + Sync),
) -> Result<Mending, Error> {
    on_activity(Activity::Judging);
    let unedited_as = |problem, outcome| Mending {
        problem,
        outcome,
        edits_made: Vec::new(),
        changes: Vec::new(),
        candidates: 0,
        layout: source.layout().clone(),
    };
    let mend = |judging: Judging<'_>| {
        let unedited = |outcome| unedited_as(judging.options.problem, outcome);
        let failure = match Judged::of(judging)? {
            Judged::Failed(failure) => failure,
            Judged::Passed(_) => return Ok(unedited(Mended::Right)),
            Judged::Unfinished => return Ok(unedited(Mended::Unjudged(stop(judging)))),
        };
        let grammar = judging.program.language().and_then(grammar_of);
        let Some(parsed) = grammar.and_then(|it| Parsed::new(source.text(), it)) else {
            return Ok(unedited(Mended::Unparsed));
        };
        let batches = Batches {
            judging,
            source,
            parsed: &parsed,
            probed: None,
            is_plain: false,
        };
        match EditSearch::start(batches, &failure, on_activity)? {
            Some(mut search) => search.mend(failure),
            None => Ok(unedited(Mended::Wrong {
                stop: stop(judging),
                remaining: failure,
            })),
        }
    };
    match with_judging(executor, Submission::Source(source), options, &|_| {}, mend) {
        Err(Error::Compile(error)) => Ok(unedited_as(options.problem, Mended::Refused(error))),
        mending => mending,
    }
}

fn stop(judging: Judging<'_>) -> Stop {
    match (judging.executor.is_interrupted(), judging.is_over()) {
        (true, _) => Stop::Interrupted,
        (_, true) => Stop::Budget,
        _ => Stop::NoIdeas,
    }
}

impl<'a> EditSearch<'a> {
    /// Runs the original on the sample. `None` if the time ends first.
    fn start(
        batches: Batches<'a>,
        failure: &Symptom,
        on_activity: &'a (dyn Fn(Activity) + Sync),
    ) -> Result<Option<Self>, Error> {
        on_activity(Activity::Searching(0));
        let (task, seed) = (batches.judging.task, batches.judging.options.seed);
        let suite = batches.judging.suite.iter();
        let mut boards: Vec<_> = suite.map(|it| Case::new(task, it)).collect();
        let mut sample = cases::sample(&boards);
        sample.retain(|it| it.board != failure.board);
        sample.insert(0, Case::new(task, &failure.board));
        let fresh = suite::fresh(task, !seed).take(SEARCH_BOARDS);
        boards.extend(fresh.map(|it| Case::new(task, &it)));
        let mut search = Self {
            edits: Vec::new(),
            batches,
            on_activity,
            costly: BTreeSet::new(),
            helpful: BTreeSet::new(),
            suspects: BTreeSet::new(),
            wrong_steps: BTreeMap::new(),
            sample,
            boards,
            tried: BTreeSet::from([Vec::new()]),
            candidates: 0,
            kept: Vec::new(),
        };
        let mut original = search.run_original()?;
        if !search.is_faithful(&original) {
            search.batches.is_plain = true;
            original = search.run_original()?;
        }
        for edit in repairs::propose(search.batches.parsed, task, &[]) {
            search.add(edit);
        }
        let has_run = !original.runs.is_empty();
        search.kept.push((Rc::new(original), Some(0)));
        Ok(has_run.then_some(search))
    }

    fn run_original(&self) -> Result<Candidate, Error> {
        let (builds, mut original) = (self.batches.build(&[Vec::new()])?, Candidate::default());
        let steps = self.batches.steps_in(300);
        self.catch_up(&builds, &mut [(0, &mut original)], steps)?;
        Ok(original)
    }

    /// Whether the original does in a batch what its plain build did.
    fn is_faithful(&self, original: &Candidate) -> bool {
        let agrees = |(case, run): (&Case, &VariantRun)| {
            let Some(plain) = self.batches.judging.cache.recall(Mode::Plain, &case.board) else {
                return true;
            };

            match run.ending {
                _ if !matches!(plain.verdict, Verdict::Accepted | Verdict::WrongAnswer) => true,
                Ending::Finished => run.ends_like(&plain.stdout),
                ending => ending == Ending::Overran,
            }
        };
        // A run with a process of its own differs only where the program is undefined.
        let is_isolated = self.batches.parsed.grammar.driver.is_isolated;
        !original.runs.is_empty()
            && (is_isolated || self.sample.iter().zip(&original.runs).all(agrees))
    }

    fn mend(&mut self, failure: Box<Symptom>) -> Result<Mending, Error> {
        let judging = self.batches.judging;
        let mut fresh = suite::fresh(judging.task, judging.options.seed);
        for _ in 0..MOST_PROOFS {
            let Some(passing) = self.next_passing()? else {
                break;
            };
            self.batches.judging.deadline = judging.deadline.saturating_add(judging.options.budget);
            let Some(mut needed) = self.minimise(&passing)? else {
                break;
            };
            let is_slow = self.is_slow(&passing);
            match self.prove(&mut needed, &failure, is_slow, &mut fresh)? {
                Judged::Passed(proof) => return Ok(self.facts(Mended::Proved(proof), needed)),
                Judged::Unfinished => {
                    return Ok(self.facts(Mended::Unproved(stop(judging)), needed));
                }
                Judged::Failed(_) => self.batches.judging = judging,
            }
            // It may be the start of a larger set.
            let kept = self.kept.iter_mut().find(|it| Rc::ptr_eq(&it.0, &passing));
            if let Some(kept) = kept.filter(|_| passing.runs.len() < self.sample.len()) {
                kept.1 = Some(0);
            }
        }
        let (needed, best) = self.partial();
        let remaining = self.smallest_failure(&best).filter(|_| !needed.is_empty());
        let (stop, remaining) = (stop(judging), remaining.map_or(failure, Box::new));
        Ok(self.facts(Mended::Wrong { stop, remaining }, needed))
    }

    fn facts(&self, outcome: Mended, needed: Needed) -> Mending {
        let text = self.batches.parsed.text;
        let mut edits: Vec<_> = needed.iter().map(|it| it.0).collect();
        edits.sort_unstable();
        let needed_edit = |(edit, symptom): (usize, Symptom)| {
            let main = &self.edits[edit].changes[0];
            NeededEdit {
                repair: self.edits[edit].kind,
                lines: self.lines_of(edit),
                old: text[main.bytes.clone()].trim().to_owned(),
                new: main.text.trim().to_owned(),
                symptom,
            }
        };
        let mut edits_made: Vec<_> = needed.into_iter().map(needed_edit).collect();
        edits_made.sort_by_key(|it| it.lines[0]);
        Mending {
            problem: self.batches.judging.options.problem,
            outcome,
            edits_made,
            changes: tidy(text, &changes(&self.edits, &edits)),
            candidates: self.candidates,
            layout: self.batches.source.layout().clone(),
        }
    }
}
