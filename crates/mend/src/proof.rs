//! From a candidate that passes in a batch to a mended file: fewer edits, and a real judging.

use std::rc::Rc;
use std::time::Duration;

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_source::variants::last_words;
use marbles_source::{Rewrite, apply};
use marbles_trials::{
    Judging, Mode, Options, Submission, Trial, Verdict, find_failure, with_judging,
};

use crate::candidate::{Candidate, EditSet, changes, with, without};
use crate::cases::Case;
use crate::facts::{Activity, Proof, Repair, Symptom};
use crate::search::EditSearch;

/// How many new boards a proof has, and how many if the program is slow.
const FRESH_BOARDS: [usize; 2] = [120, 30];

/// Edits, each with a board that fails without it.
pub(super) type Needed = Vec<(usize, Symptom)>;

pub(super) enum Judged {
    Passed(Proof),
    Failed(Box<Symptom>),
    Unfinished,
}

impl Judged {
    /// Runs the user's boards and the suite, and a sample under the sanitizers.
    pub fn of(judging: Judging<'_>) -> Result<Self, Error> {
        let testing = find_failure::run(judging)?;
        Ok(match testing.failure {
            Some(trial) => Self::Failed(Box::new(symptom(&trial))),
            None if testing.verdict != Verdict::Accepted => Self::Unfinished,
            None => Self::Passed(Proof {
                suite: judging.suite.len(),
                fresh: 0,
                sanitized: testing.boards_sanitized,
            }),
        })
    }
}

/// A trial that is given as a failure, and passed, made an invalid access.
fn symptom(trial: &Trial) -> Symptom {
    Symptom {
        board: trial.board.clone(),
        expected: trial.expected.clone(),
        verdict: match trial.failed() {
            true => trial.verdict,
            false => Verdict::RuntimeError,
        },
        printed: last_words(&trial.stdout),
    }
}

impl EditSearch<'_> {
    /// Drops each edit that no board needs. `None` if the time ends first.
    pub(super) fn minimise(&mut self, passing: &Rc<Candidate>) -> Result<Option<Needed>, Error> {
        let mut edits = passing.edits.clone();
        let steps = (8 * passing.most_steps()).max(self.batches.steps_in(600));
        let original = self.smallest_failure(&self.kept[0].0);
        'smaller: loop {
            if let ([edit], Some(symptom)) = (&edits[..], &original) {
                return Ok(Some(vec![(*edit, symptom.clone())]));
            }
            let sets: Vec<EditSet> = edits.iter().map(|&it| without(&edits, it)).collect();
            let builds = self.build(&sets)?;
            let mut needed = Vec::new();
            for (at, set) in sets.iter().enumerate().rev() {
                let mut others = [(at, Candidate::default())];
                others[0].1.edits.clone_from(set);
                self.catch_up(&builds, &mut [(at, &mut others[0].1)], steps)?;
                self.try_other_boards(&builds, &mut others, steps)?;
                if self.batches.judging.is_over() {
                    return Ok(None);
                }
                match self.smallest_failure(&others[0].1) {
                    Some(symptom) => needed.push((edits[at], symptom)),
                    // The rest do not compile without it, so it fixes what the original fails.
                    None if others[0].1.runs.is_empty() => {
                        needed.extend(original.clone().map(|it| (edits[at], it)))
                    }
                    None => {
                        edits = set.clone();
                        continue 'smaller;
                    }
                }
            }
            return Ok(Some(needed));
        }
    }

    /// A wrong answer shows more than a run that was stopped.
    pub(super) fn smallest_failure(&self, candidate: &Candidate) -> Option<Symptom> {
        let failures = candidate.failures(&self.sample);
        let symptoms = failures.map(|it| self.sample[it].symptom(&candidate.runs[it]));
        symptoms.min_by_key(|it| (it.verdict, it.board.to_string().len()))
    }

    /// Judges the edited file as any program is judged, and then on boards that are new.
    /// If it fails where a batch shows nothing, the edits that mend such failures are added.
    pub(super) fn prove(
        &mut self,
        needed: &mut Needed,
        unedited: &Symptom,
        is_slow: bool,
        fresh: &mut dyn Iterator<Item = Board>,
    ) -> Result<Judged, Error> {
        (self.on_activity)(Activity::Proving);
        let mut edits: EditSet = needed.iter().map(|it| it.0).collect();
        edits.sort_unstable();
        let fresh: Vec<_> = fresh.take(FRESH_BOARDS[usize::from(is_slow)]).collect();
        let failure = match edits.is_empty() {
            true => Box::new(unedited.clone()),
            false => match self.judge(&edits, None, &fresh)? {
                Judged::Failed(failure) => failure,
                judged => return Ok(judged),
            },
        };
        let remedy = match failure.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => Some(Repair::AddVisited),
            Verdict::RuntimeError => Some(Repair::General(Rewrite::ArraySize)),
            _ => None,
        };
        for edit in (0..self.edits.len()).filter(|&it| Some(self.edits[it].kind) == remedy) {
            let more = with(&self.edits, &edits, edit);
            if more.len() > edits.len()
                && let passed @ Judged::Passed(_) =
                    self.judge(&more, Some(&failure.board), &fresh)?
            {
                needed.push((edit, *failure));
                return Ok(passed);
            }
        }
        if self.sample.iter().all(|it| it.board != failure.board) {
            self.sample
                .push(Case::new(self.batches.judging.task, &failure.board));
        }
        Ok(Judged::Failed(failure))
    }

    fn judge(
        &self,
        edits: &[usize],
        first: Option<&Board>,
        fresh: &[Board],
    ) -> Result<Judged, Error> {
        let judged = self.with_edits(edits, first, |judging| {
            let proof = match Judged::of(judging)? {
                Judged::Passed(proof) => proof,
                judged => return Ok(judged),
            };
            let trials = judging.run_fresh(Mode::Plain, fresh, Trial::failed)?;
            Ok(match trials.last().filter(|it| it.failed()) {
                Some(trial) => Judged::Failed(Box::new(symptom(trial))),
                None if trials.len() < fresh.len() => Judged::Unfinished,
                None => Judged::Passed(Proof {
                    fresh: fresh.len(),
                    ..proof
                }),
            })
        });
        match judged {
            Err(Error::Cancelled) => Ok(Judged::Unfinished),
            // A batch's build is more lenient than a judge's.
            Err(Error::Compile(_)) => Ok(Judged::Failed(Box::new(Symptom {
                verdict: Verdict::CompileError,
                ..self.sample[0].symptom(&self.kept[0].0.runs[0])
            }))),
            judged => judged,
        }
    }

    /// Builds the edited file plainly, and does `work` with it until the search's deadline.
    pub(super) fn with_edits<T>(
        &self,
        edits: &[usize],
        first: Option<&Board>,
        work: impl FnOnce(Judging<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (batches, outer) = (&self.batches, self.batches.judging);
        if outer.is_over() {
            return Err(Error::Cancelled);
        }
        let text = apply(batches.parsed.text, &changes(&self.edits, edits));
        let source = batches.source.with_text(text);
        let options = Options {
            own_boards: Vec::from_iter(first.cloned()),
            budget: Duration::MAX,
            ..outer.options.clone()
        };
        let submission = Submission::Source(&source);
        with_judging(outer.executor, submission, &options, &|_| {}, |mut it| {
            it.deadline = outer.deadline;
            work(it)
        })
    }
}
