//! From the first failure to the smallest one, and to its cause.
//!
//! Explaining a failure may take as long again as accepting a right program, so every step here
//! draws on one allowance of runs. Counting runs, not seconds, keeps the result reproducible.

use std::sync::Arc;

use marbles_runner::{Cancel, Error, Language};

use super::findings::{other_problem, output_findings};
use super::sanitizer::Sanitizer;
use super::witness::Witness;
use super::{Session, Stage, spread};
use crate::reading::Reading;
use crate::shrink::shrink;
use crate::{Counterexample, Fault, Report, Trial, Verdict, diagnosis};

/// All runs together, the hunt's included, in hundredths of the suite's length.
const ALLOWANCE_PERCENT: usize = 175;
/// The same for C++, whose runs are brief beside its builds.
const SLOW_BUILD_ALLOWANCE_PERCENT: usize = 250;
/// The same for C, where choosing a board takes as long as running it.
const QUICK_ALLOWANCE_PERCENT: usize = 150;
/// What shrinking may use before the diagnosis, and after one that has named the mistakes. Their
/// examples are by then the smallest boards that the models know, so little is left to gain.
const BRIEF_SHRINK_RUNS: usize = 30;

/// Boards on which a failing program is checked for an invalid access as well.
const SANITIZED_BOARDS: usize = 8;
/// Boards from which the place of the answer among debug prints is learnt.
const SURVEY_BOARDS: usize = 24;
/// How often a failing board is run again, to see whether the result holds.
const REPEATS: usize = 4;

impl Session<'_, '_> {
    pub(super) fn inquire(
        self,
        first: Trial,
        report: &mut Report,
        cancel: &Cancel,
    ) -> Result<(), Error> {
        self.crew.begin(Stage::Shrinking, None);
        report.verdict = first.verdict;
        if first.verdict.is_overrun() {
            let trial = self.shrink_overrun(first, cancel)?;
            report.counterexample = Some(Counterexample {
                trial,
                fault: Fault::Ended,
            });
            return Ok(());
        }

        let witness = self.witness(&first, cancel)?;
        let mut counterexample = match self.access_on(&first.board, cancel)? {
            Some(access) => {
                let found = self.shrink_access(access, cancel)?;
                if first.failed() {
                    self.diagnose(witness, &first, report)?;
                }
                found
            }
            None => self.shrink_and_diagnose(witness, first, report)?,
        };
        if let Some(access) = self.access_on(&counterexample.trial.board, cancel)? {
            counterexample.fault = Fault::InvalidAccess(access.note);
            report.verdict = Verdict::RuntimeError;
            report.findings.push(counterexample.clone());
        } else if let Some(sanitizer) = self.sanitizer {
            let sample = Sanitizer::sample(self.suite, SANITIZED_BOARDS);
            if let Some(access) = sanitizer.first_access(&sample, cancel)? {
                report.findings.push(self.shrink_access(access, cancel)?);
            }
        }
        report.counterexample = Some(counterexample);

        let trials = self.examiner.trials();
        report.fits_problem = other_problem(&trials, report.problem);
        report
            .findings
            .extend(output_findings(&trials, witness.reading));
        Ok(())
    }

    /// Sets the allowance, and learns where among its prints the program puts the answer.
    fn witness<'w>(&'w self, first: &Trial, cancel: &'w Cancel) -> Result<Witness<'w>, Error> {
        let percent = match self.examiner.language() {
            Some(Language::Cpp) => SLOW_BUILD_ALLOWANCE_PERCENT,
            Some(Language::C) => QUICK_ALLOWANCE_PERCENT,
            _ => ALLOWANCE_PERCENT,
        };
        // The user's own boards lengthen an acceptance just as much, so they cost nothing.
        let most_cost = self.options.own_boards.len() + self.suite.len() * percent / 100;
        let words = |text: &str| text.split_ascii_whitespace().count();
        if words(&first.stdout) > words(&first.expected) {
            let survey = spread(self.suite, SURVEY_BOARDS);
            self.examiner
                .scan(&survey, cancel, |trial| trial.verdict.is_overrun())?;
        }
        let trials = self.examiner.trials();
        let wrong = |&reading: &Reading| {
            trials
                .iter()
                .filter(|trial| !trial.answered_rightly(reading))
                .count()
        };
        let reading = Reading::ALL
            .into_iter()
            .min_by_key(wrong)
            .unwrap_or_default();
        Ok(Witness {
            examiner: self.examiner,
            reading,
            most_cost,
            cancel,
        })
    }

    fn shrink_and_diagnose(
        self,
        witness: Witness<'_>,
        first: Trial,
        report: &mut Report,
    ) -> Result<Counterexample, Error> {
        if let Some(unstable) = self.unstable(witness, &first)? {
            return Ok(unstable);
        }
        let verdict = first.verdict;
        let alike = |trial: &Trial| trial.verdict == verdict;
        let small = self.shrunk(witness.allowed(BRIEF_SHRINK_RUNS), first, alike);
        self.diagnose(witness, &small, report)?;

        // The diagnosis has run many more boards, which show better what the failing ones share.
        self.crew.begin(Stage::Shrinking, None);
        let witness = match &report.diagnosis {
            Some(diagnosis) if !diagnosis.mistakes.is_empty() => witness.allowed(BRIEF_SHRINK_RUNS),
            _ => witness,
        };
        let smallest = self.shrunk(witness, small, alike);
        if let Some(unstable) = self.unstable(witness, &smallest)? {
            report.diagnosis = None;
            return Ok(unstable);
        }
        let fault = smallest.fault(witness.reading);
        if matches!(fault, Fault::WrongAnswer | Fault::Ended) {
            report.wrong_beneath = None;
        }
        Ok(Counterexample {
            trial: smallest,
            fault,
        })
    }

    /// Diagnoses the logic, from a wrong final answer: this trial's, or else the suite's first.
    fn diagnose(
        self,
        witness: Witness<'_>,
        failing: &Trial,
        report: &mut Report,
    ) -> Result<(), Error> {
        self.crew.begin(Stage::Diagnosing, None);
        let is_wrong = |trial: &Trial| !trial.answered_rightly(witness.reading);
        let mut board = failing.board.clone();
        if !is_wrong(failing) {
            let last = self
                .examiner
                .scan(self.suite, witness.cancel, is_wrong)?
                .pop();
            let Some(wrong) = last.filter(|last| is_wrong(last) && !last.verdict.is_overrun())
            else {
                return Ok(());
            };
            let alike = |trial: &Trial| is_wrong(trial) && trial.verdict == wrong.verdict;
            let shrinking = witness.allowed(BRIEF_SHRINK_RUNS);
            let beneath = self.shrunk(shrinking, Trial::clone(&wrong), alike);
            board = beneath.board.clone();
            report.wrong_beneath = Some(beneath);
        }
        let (problem, seed) = (self.options.problem, self.options.seed);
        report.diagnosis = Some(diagnosis::diagnose(problem, &board, seed, &witness));
        Ok(())
    }

    fn shrunk(
        self,
        witness: Witness<'_>,
        trial: Trial,
        fails: impl Fn(&Trial) -> bool + Sync,
    ) -> Trial {
        let board = shrink(&trial.board, &witness.subject(fails), self.options.seed);
        witness
            .examiner
            .recall(&board)
            .map_or(trial, Arc::unwrap_or_clone)
    }

    /// Runs a failing board afresh, and tells if the program then behaves differently.
    fn unstable(
        self,
        witness: Witness<'_>,
        trial: &Trial,
    ) -> Result<Option<Counterexample>, Error> {
        let result = |trial: &Trial| (trial.verdict, trial.reply(witness.reading));
        // A time-out may be the machine's doing, and proves nothing of the program.
        let differs =
            |again: &Trial| again.verdict != Verdict::TimeLimit && result(again) != result(trial);
        let repeats = vec![trial.board.clone(); REPEATS];
        let last = self
            .examiner
            .run_fresh(&repeats, witness.cancel, differs)?
            .pop();
        Ok(last.filter(differs).map(|other| Counterexample {
            trial: trial.clone(),
            fault: Fault::Unstable(Box::new(other)),
        }))
    }
}
