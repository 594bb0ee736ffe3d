//! One mending, from a source to its facts. docs/internals/fixing.md has the method.
//!
//! `search` chooses a `draft`, and `look` judges it or finds its next cures. `minimise` then drops
//! what the one that passes does not need.

mod compile;
mod draft;
mod judged;
mod look;
mod looked;
mod minimise;
mod rewriting;
mod search;
mod step;

use std::time::Duration;

use marbles_program::{Error, Language, Source};
use marbles_source::grammar_of;
use marbles_trials::{Executor, Judging, Options, Submission, with_judging};

use crate::facts::{Activity, Mended, Mending};
use draft::Draft;
use search::Search;

/// The budget for a fix where the user has chosen none, and `usual` is that of a judging.
pub fn default_budget(source: &Source, usual: Duration) -> Duration {
    // Each look has three builds, and Kotlin's take ten seconds.
    match source.language() {
        Language::Kotlin => usual * 3,
        _ => usual,
    }
}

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
    let facts = |problem, outcome, draft: &Draft, candidates| Mending {
        problem,
        outcome,
        edits_made: draft.needed_edits(),
        changes: draft.changes(),
        candidates,
        layout: source.layout().clone(),
    };
    let mend = |draft: Draft| {
        let copy = source.with_text(draft.text.clone());
        let search = |judging: Judging<'_>| {
            let mut search = Search::new(judging, source, on_activity);
            let (outcome, draft) = match search.run(draft)? {
                (Mended::Wrong { .. }, draft)
                    if judging.program.language().and_then(grammar_of).is_none() =>
                {
                    (Mended::Unparsed, draft)
                }
                found => found,
            };
            Ok(facts(
                judging.options.problem,
                outcome,
                &draft,
                search.candidates,
            ))
        };
        with_judging(
            executor,
            Submission::Source(&copy),
            options,
            &marbles_mistakes::coverage::suite,
            &|_| {},
            search,
        )
    };
    let unedited = Draft::of(source.text());
    match mend(unedited.clone()) {
        Err(Error::Compile(refusal)) => {
            match compile::buildable(executor, source, options.problem.task(), &refusal)? {
                Some(draft) => mend(draft),
                None => Ok(facts(
                    options.problem,
                    Mended::Refused(refusal),
                    &unedited,
                    0,
                )),
            }
        }
        mending => mending,
    }
}
