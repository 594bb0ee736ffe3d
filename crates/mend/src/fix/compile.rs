//! Curing the small errors that keep a program from being built.

use marbles_program::{CompileError, Error, Source, pattern};
use marbles_puzzle::Task;
use marbles_source::edits::Edit;
use marbles_source::{Parsed, grammar_of, remedies};
use marbles_trials::Executor;

use super::draft::Draft;
use crate::facts::{Evidence, Repair, Symptom};

/// Each error costs at least one.
const MOST_BUILDS: usize = 10;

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

/// A draft that compiles, if small edits lead to one. Each must take an error away.
pub fn buildable<'a>(
    executor: &dyn Executor,
    source: &'a Source,
    task: Task,
    refusal: &CompileError,
) -> Result<Option<Draft<'a>>, Error> {
    let (mut draft, mut messages) = (Draft::of(source.text()), refusal.output.clone());
    let mut waiting = cures(source, &draft.text, &messages).into_iter();
    for _ in 0..MOST_BUILDS {
        let Some(edit) = waiting.next() else { break };
        let next = draft.with([(&edit, Symptom::of_refusal(task), Evidence::Needed)]);
        match executor.build(&source.with_text(next.text.clone())) {
            Ok(_) => return Ok(Some(next)),
            Err(Error::Compile(refusal)) if is_progress(&messages, &refusal.output) => {
                (draft, messages) = (next, refusal.output.clone());
                waiting = cures(source, &draft.text, &messages).into_iter();
            }
            Err(Error::Compile(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

/// Whether some complaint is made less often, wherever it stood. Curing one may bring others to light.
fn is_progress(before: &str, after: &str) -> bool {
    let complaints =
        |text| Vec::from_iter(str::lines(text).filter_map(|it| Some(it.split_once("rror:")?.1)));
    let (old, new) = (complaints(before), complaints(after));
    let count = |all: &[&str], own: &str| all.iter().filter(|&&it| it == own).count();
    // An interpreter tells of one error at a time.
    let place = |text| {
        pattern!(r", line (\d+)").captures(text)?[1]
            .parse::<u32>()
            .ok()
    };
    old.iter().any(|it| count(&new, it) < count(&old, it)) || place(before) < place(after)
}
