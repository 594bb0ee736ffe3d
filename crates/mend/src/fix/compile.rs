//! Curing the small errors that keep a program from being built.

use marbles_program::{CompileError, Error, Source, pattern};
use marbles_puzzle::Task;
use marbles_source::edits::{Edit, Odds};
use marbles_source::{Parsed, grammar_of, remedies};
use marbles_trials::Executor;

use super::draft::Draft;
use crate::facts::{Evidence, Repair, Symptom};

/// A program with more has no small errors. Each cure costs a build.
const MOST_ERRORS: usize = 8;
const MOST_CURES: usize = 10;

/// The edits that the messages about a draft call for.
pub fn cures(source: &Source, text: &str, messages: &str) -> Vec<Edit<Repair>> {
    let parsed = grammar_of(source.language()).and_then(|it| Parsed::new(text, it));
    let edits = parsed.iter().flat_map(|it| remedies(it, messages));
    let edit = |it: Edit<_>| Edit {
        kind: Repair::General(it.kind),
        odds: it.odds,
        changes: it.changes,
    };
    edits.map(edit).collect()
}

/// A draft that compiles, if small edits lead to one. Each must take an error away, and of those
/// that do, the one that leaves the fewest is made.
pub fn buildable<'a>(
    executor: &dyn Executor,
    source: &'a Source,
    task: Task,
    refusal: &CompileError,
) -> Result<Option<Draft<'a>>, Error> {
    let (mut draft, mut messages) = (Draft::of(source.text()), refusal.output.clone());
    for _ in 0..MOST_ERRORS {
        let mut better = Vec::new();
        for edit in cures(source, &draft.text, &messages)
            .iter()
            .take(MOST_CURES)
        {
            let next = draft.with([(edit, Symptom::of_refusal(task), Evidence::Needed)]);
            match executor.build(&source.with_text(next.text.clone())) {
                Ok(_) => return Ok(Some(next)),
                Err(Error::Compile(refusal))
                    if edit.odds == Odds::Certain || is_progress(&messages, &refusal.output) =>
                {
                    better.push((next, refusal.output.clone()));
                    if edit.odds == Odds::Certain {
                        break;
                    }
                }
                Err(Error::Compile(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let Some(best) = better
            .into_iter()
            .min_by_key(|it| it.1.matches("rror:").count())
        else {
            break;
        };
        (draft, messages) = best;
    }
    Ok(None)
}

/// Whether the first error is now further down, or is gone with none in its place.
fn is_progress(before: &str, after: &str) -> bool {
    let complaints =
        |text| Vec::from_iter(str::lines(text).filter_map(|it| Some(it.split_once("rror:")?.1)));
    let (old, new) = (complaints(before), complaints(after));
    let count = |all: &[&str], own: &str| all.iter().filter(|&&it| it == own).count();
    let place = |text| {
        pattern!(r"(?m)(?:, line |^\S.*?:)(\d+)(?:$|:.*error)").captures(text)?[1]
            .parse::<u32>()
            .ok()
    };
    let is_cured = old
        .first()
        .is_some_and(|it| count(&new, it) < count(&old, it));
    place(before) < place(after) || is_cured && new.len() < old.len()
}
