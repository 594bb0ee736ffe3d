//! What the remembered runs show by themselves, with no model and no further run.

use std::rc::Rc;

use marbles_puzzle::{Problem, Task};
use marbles_trials::Trial;
use marbles_trials::answer_place::AnswerPlace;

use crate::Mistake;
use crate::observed::{Counterexample, Fault};

/// Fewer boards than this could fit another problem by chance.
const FEWEST_TO_FIT: usize = 30;

/// Another problem or step under whose rules every run would have passed. A teacher's variant was
/// set on purpose, so what differs from it is named as a mistake instead.
pub fn other_problem(trials: &[Rc<Trial>], judged: Task) -> Option<Problem> {
    let fits = |&problem: &Problem| {
        problem.task() != judged && trials.iter().all(|trial| trial.passes_as(problem.task()))
    };
    let is_named = Problem::named().any(|it| it.task() == judged);
    (is_named && trials.len() >= FEWEST_TO_FIT).then(|| Problem::named().find(fits))?
}

/// The simplest run with each slip, the simplest with debug prints, and the simplest with a bad path.
pub fn output_faults(trials: &[Rc<Trial>], place: AnswerPlace) -> Vec<Counterexample> {
    let failed = trials.iter().filter(|trial| trial.failed());
    let faults: Vec<_> = failed
        .flat_map(|trial| {
            Fault::all_of(trial, place)
                .into_iter()
                .map(move |fault| (trial, fault))
        })
        .collect();
    let with = |id: Mistake| {
        faults
            .iter()
            .filter(move |(_, fault)| fault.mistake() == Some(id))
    };
    let simplest = |id| {
        let (trial, fault) = with(id).min_by_key(|(trial, _)| trial.simplicity())?;
        Some(Counterexample {
            trial: Trial::clone(trial),
            fault: fault.clone(),
        })
    };

    // Wrong rules now and then give the right count by a path that only they allow. The path is
    // a mistake of its own if no count is wrong, or if most paths are bad.
    let has_path = |trial: &&Rc<Trial>| trial.answer.path_length().is_some();
    let paths = trials
        .iter()
        .filter(has_path)
        .filter(|trial| trial.answered_rightly(place));
    let are_counts_right = trials.iter().all(|trial| trial.answered_rightly(place));
    let path_is_to_blame = are_counts_right || 2 * with(Mistake::BadPath).count() > paths.count();

    let mut ids: Vec<_> = faults.iter().filter_map(|(_, it)| it.mistake()).collect();
    ids.retain(|&id| id != Mistake::BadPath || path_is_to_blame);
    ids.retain(|&id| id != Mistake::PathNotFirst || are_counts_right);
    ids.sort_unstable_by_key(|&id| (id == Mistake::BadPath, id == Mistake::DebugOutput, id.id()));
    ids.dedup();
    ids.into_iter().filter_map(simplest).collect()
}

/// Tokens are compared here. An online judge may excuse only the white space at the ends of lines.
pub fn has_leading_whitespace(trials: &[Rc<Trial>]) -> bool {
    let leads =
        |trial: &Rc<Trial>| !trial.failed() && trial.stdout.starts_with(char::is_whitespace);
    trials.iter().any(leads)
}
