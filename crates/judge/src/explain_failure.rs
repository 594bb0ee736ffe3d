//! From the first failure to the smallest one found, and to its cause.

use std::rc::Rc;

use marbles_mistakes::observed::{
    expects_case_count, other_problem, output_faults, slip_on_every_board, with_case_count,
};
use marbles_program::Error;
use marbles_puzzle::Problem;
use marbles_trials::costly_failures::{self, shrink_overrun};
use marbles_trials::reshape::spread;
use marbles_trials::{
    Judging, Metered, Mode, RunCache, find_answer_place, may_hide_its_answer, sanitize,
};

use crate::{Counterexample, Diagnosis, Fault, Slip, Stage, Trial, Verdict};

/// What was found out about a failure. The fields are those of the report.
pub(super) struct Explanation {
    pub verdict: Verdict,
    pub counterexample: Counterexample,
    pub wrong_beneath: Option<Trial>,
    pub right_beneath: Option<usize>,
    pub findings: Vec<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    pub fits_problem: Option<Problem>,
}

impl Explanation {
    /// Of a failure of which no more is known.
    pub(super) fn of(counterexample: Counterexample) -> Self {
        Self {
            verdict: counterexample.trial.verdict,
            counterexample,
            wrong_beneath: None,
            right_beneath: None,
            findings: Vec::new(),
            diagnosis: None,
            fits_problem: None,
        }
    }
}

/// What a program's final answers show of its logic.
#[derive(Default)]
struct Logic {
    diagnosis: Option<Diagnosis>,
    /// The wrong answer that was diagnosed, if the failing board's own was right.
    wrong_beneath: Option<Trial>,
}

pub(super) fn run(judging: Judging<'_>, first: Trial) -> Result<Explanation, Error> {
    judging.progress.begin(Stage::Shrinking, None);
    if first.failed()
        && let Some(explanation) = with_a_count(judging, &first)?
    {
        return Ok(explanation);
    }
    of_runs(judging, first)
}

/// If the program expects a count, says so, and explains what it does when it is given one.
fn with_a_count(judging: Judging<'_>, first: &Trial) -> Result<Option<Explanation>, Error> {
    let counted = Judging {
        program: &with_case_count(judging.program),
        cache: &RunCache::default(),
        ..judging
    };
    if !expects_case_count(judging, counted, first)? {
        return Ok(None);
    }

    let counted = Judging {
        sanitized: &judging.sanitized.get().map(with_case_count),
        ..counted
    };
    let shown = Counterexample {
        trial: first.clone(),
        fault: Fault::Slip(Slip::ExpectsCaseCount),
    };
    let trials = counted.scan(Mode::Plain, judging.suite, Trial::failed)?;
    let mut beneath = match trials.last().filter(|last| last.failed()) {
        Some(last) => of_runs(counted, Trial::clone(last))?,
        None => Explanation {
            right_beneath: (trials.len() == judging.suite.len()).then_some(trials.len()),
            ..Explanation::of(shown.clone())
        },
    };
    let Counterexample { trial, fault } = beneath.counterexample;
    if matches!(fault, Fault::WrongAnswer | Fault::Ended) {
        beneath.wrong_beneath = Some(trial);
    }
    beneath.findings.insert(0, shown.clone());
    Ok(Some(Explanation {
        verdict: first.verdict,
        counterexample: shown,
        // With the count still there, it fits no problem.
        fits_problem: None,
        ..beneath
    }))
}

/// Explains the failure of a program that gets the input that it expects.
fn of_runs(judging: Judging<'_>, first: Trial) -> Result<Explanation, Error> {
    let explanation = explained(judging, first)?;
    // The machine's fault must not pass for a budget that ran out.
    judging.cache.take_error().map_or(Ok(explanation), Err)
}

fn explained(judging: Judging<'_>, first: Trial) -> Result<Explanation, Error> {
    let mut verdict = first.verdict;
    if verdict.is_overrun() {
        let (trial, fault) = (shrink_overrun(judging, first)?, Fault::Ended);
        return Ok(Explanation::of(Counterexample { trial, fault }));
    }

    let program = metered(judging, &first)?;
    let always = slip_on_every_board(judging, &first, program.place)?;
    let (mut counterexample, mut logic) =
        match (&always, sanitize::access_on(judging, &first.board)?) {
            (Some(always), _) if always.trial.verdict == verdict => {
                (always.clone(), Logic::default())
            }
            (Some(_), _) => {
                let (fault, trial) = (Fault::of(&first, program.place), first);
                (Counterexample { trial, fault }, Logic::default())
            }
            (None, Some(access)) if first.failed() => {
                (shrink_access(judging, access)?, diagnose(program, &first)?)
            }
            (None, Some(access)) => (shrink_access(judging, access)?, Logic::default()),
            (None, None) => shrink_and_diagnose(program, first)?,
        };
    let mut findings = Vec::from_iter(always.clone());
    if let Some(access) = sanitize::access_on(judging, &counterexample.trial.board)? {
        counterexample.fault = Fault::InvalidAccess(access.note);
        verdict = Verdict::RuntimeError;
        // The access is the crash, with its cause.
        findings.retain(|it| !matches!(it.fault, Fault::Slip(Slip::CrashesAlways { .. })));
        findings.push(counterexample.clone());
    } else {
        let count = judging.allowances.sanitizing.boards_after_failure;
        if let Some(access) =
            sanitize::first_access(judging, &sanitize::sample(judging.suite, count))?
        {
            findings.push(shrink_access(judging, access)?);
        }
    }
    // An invalid access can give any answer at all, so it is no news that no model has them.
    let has_access = (findings.iter()).any(|it| matches!(it.fault, Fault::InvalidAccess(_)));
    if let Some(diagnosis) = &mut logic.diagnosis
        && has_access
        && diagnosis.mistakes.is_empty()
    {
        *diagnosis = Diagnosis::default();
    }

    let trials = judging.cache.trials(Mode::Plain);
    let fits_problem = other_problem(&trials, judging.task);
    if always.is_none() {
        findings.extend(output_faults(&trials, program.place));
    }
    // What seems to be a debug print is then the path that the other problem asks for.
    findings.retain(|it| fits_problem.is_none() || !matches!(it.fault, Fault::ExtraOutput));
    let is_right_beneath = !has_access
        && fits_problem.is_none()
        && (judging.suite.iter()).all(|board| program.recall(board).is_some())
        && trials.iter().all(|it| it.answered_rightly(program.place))
        && findings
            .iter()
            .all(|it| !matches!(it.fault, Fault::BadPath(_) | Fault::LaterPath));
    Ok(Explanation {
        verdict,
        counterexample,
        wrong_beneath: logic.wrong_beneath,
        right_beneath: is_right_beneath.then_some(trials.len()),
        findings,
        diagnosis: logic.diagnosis,
        fits_problem,
    })
}

/// Sets the allowance, and learns where the program puts the answer.
fn metered<'a>(judging: Judging<'a>, first: &Trial) -> Result<Metered<'a>, Error> {
    let (allowances, suite) = (judging.allowances, judging.suite);
    if may_hide_its_answer(first) {
        let survey = spread(suite, allowances.survey_boards);
        judging.scan(Mode::Plain, &survey, |trial| trial.verdict.is_overrun())?;
    }
    Ok(Metered {
        judging,
        mode: Mode::Plain,
        place: find_answer_place(&judging.cache.trials(Mode::Plain)),
        // The user's own boards lengthen an acceptance just as much, so they cost nothing.
        most_cost: judging.options.own_boards.len() + suite.len() * allowances.runs_percent / 100,
    })
}

fn shrink_and_diagnose(
    program: Metered<'_>,
    first: Trial,
) -> Result<(Counterexample, Logic), Error> {
    if let Some(unstable) = unstable(program, &first)? {
        return Ok((unstable, Logic::default()));
    }
    let brief = program.judging.allowances.shrinking.brief_runs;
    let verdict = first.verdict;
    let alike = |trial: &Trial| trial.verdict == verdict;
    let small = shrunk(program.allowed(brief), first, alike);
    let mut logic = diagnose(program, &small)?;

    // The diagnosis has run many more boards, which show better what the failing ones share.
    program.judging.progress.begin(Stage::Shrinking, None);
    let program = match &logic.diagnosis {
        Some(diagnosis) if !diagnosis.mistakes.is_empty() => program.allowed(brief),
        _ => program,
    };
    let trial = shrunk(program, small, alike);
    if let Some(unstable) = unstable(program, &trial)? {
        logic.diagnosis = None;
        return Ok((unstable, logic));
    }
    let fault = Fault::of(&trial, program.place);
    if matches!(fault, Fault::WrongAnswer | Fault::Ended) {
        logic.wrong_beneath = None;
    }
    Ok((Counterexample { trial, fault }, logic))
}

/// Diagnoses the logic, from a wrong final answer: this trial's, or else the suite's first.
fn diagnose(program: Metered<'_>, failing: &Trial) -> Result<Logic, Error> {
    let Metered { judging, place, .. } = program;

    judging.progress.begin(Stage::Diagnosing, None);
    let is_wrong = |trial: &Trial| !trial.answered_rightly(place);
    let mut wrong_beneath = None;
    if !is_wrong(failing) {
        let last = judging.scan(Mode::Plain, judging.suite, is_wrong)?.pop();
        let Some(wrong) = last.filter(|last| is_wrong(last) && !last.verdict.is_overrun()) else {
            return Ok(Logic::default());
        };
        let verdict = wrong.verdict;
        let alike = |trial: &Trial| is_wrong(trial) && trial.verdict == verdict;
        let shrinking = program.allowed(judging.allowances.shrinking.brief_runs);
        wrong_beneath = Some(shrunk(shrinking, Rc::unwrap_or_clone(wrong), alike));
    }
    let board = &wrong_beneath.as_ref().unwrap_or(failing).board;
    let diagnosis = marbles_mistakes::diagnosis::diagnose(
        judging.task,
        board,
        judging.options.seed,
        &program,
        judging.program.language(),
    );
    Ok(Logic {
        diagnosis: Some(diagnosis),
        wrong_beneath,
    })
}

fn shrink_access(judging: Judging<'_>, access: sanitize::Access) -> Result<Counterexample, Error> {
    let (trial, note) = costly_failures::shrink_access(judging, access)?;
    let fault = Fault::InvalidAccess(note);
    Ok(Counterexample { trial, fault })
}

fn shrunk(program: Metered<'_>, trial: Trial, fails: impl Fn(&Trial) -> bool + Sync) -> Trial {
    let board = program.shrink(&trial.board, fails);
    program.recall(&board).map_or(trial, Rc::unwrap_or_clone)
}

/// Runs a failing board afresh, and tells if the program then behaves differently.
fn unstable(program: Metered<'_>, trial: &Trial) -> Result<Option<Counterexample>, Error> {
    let Metered { judging, place, .. } = program;
    let result = |trial: &Trial| (trial.verdict, trial.reply(place));
    // A time-out may be the machine's doing, and proves nothing of the program.
    let differs =
        |again: &Trial| again.verdict != Verdict::TimeLimit && result(again) != result(trial);
    let repeats = vec![trial.board.clone(); judging.allowances.repeats];
    let last = judging.run_fresh(Mode::Plain, &repeats, differs)?.pop();
    Ok(last.filter(differs).map(|other| Counterexample {
        trial: trial.clone(),
        fault: Fault::Unstable(Box::new(other)),
    }))
}
