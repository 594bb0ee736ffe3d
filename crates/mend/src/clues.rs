//! What a trace of a candidate tells the search: where to look, and which wrong steps are gone.

use std::collections::BTreeSet;

use marbles_program::Error;
use marbles_source::{Change, tidy};
use marbles_trials::{Judging, Mode, find_answer_place};

use crate::candidate::{Candidate, changes};
use crate::repairs;
use crate::search::EditSearch;

/// A trace costs about as much as a round.
const MOST_TRACES: usize = 5;
const FAILED_BOARDS: usize = 4;

impl EditSearch<'_> {
    pub(super) fn trace(&mut self, candidate: &Candidate) -> Result<(), Error> {
        let edits = &candidate.edits;
        if self.wrong_steps.len() >= MOST_TRACES || self.wrong_steps.contains_key(edits) {
            return Ok(());
        }
        let failures = candidate.failures(&self.sample).take(FAILED_BOARDS);
        let failed: Vec<_> = failures.map(|it| self.sample[it].board.clone()).collect();
        let trace = |judging: Judging<'_>| {
            judging.scan(Mode::Plain, &failed, |it| it.verdict.is_overrun())?;
            let place = find_answer_place(&judging.cache.trials(Mode::Plain));
            marbles_trace::with_trace(judging, place, &[], |trace| {
                let first = trace.findings.first();
                let lines = first.map(|it| trace.lines_behind(it)).unwrap_or_default();
                let kinds = BTreeSet::from_iter(trace.findings.iter().map(|it| it.step.kind.id()));
                Ok((lines, trace.roles(), kinds))
            })
        };
        let traced = match edits.is_empty() {
            true => trace(self.batches.judging),
            false => self.with_edits(edits, None, trace),
        };
        let (lines, roles, kinds) = match traced {
            Ok(Some(clues)) => clues,
            Ok(None) | Err(Error::Cancelled | Error::Compile(_)) => return Ok(()),
            Err(error) => return Err(error),
        };

        let text = self.batches.parsed.text;
        let made = tidy(text, &changes(&self.edits, edits));
        self.suspects =
            BTreeSet::from_iter(lines.into_iter().map(|it| original_line(text, &made, it)));
        self.wrong_steps
            .insert(edits.clone(), roles.is_some().then_some(kinds));
        // Edits are only ever added, as candidates know them by their places.
        let count = roles.and_then(|it| it.take.count);
        if let Some(count) = count.filter(|_| edits.is_empty()) {
            let task = self.batches.judging.task;
            for edit in repairs::of_the_puzzle(self.batches.parsed, task, &[count]) {
                if self.edits.iter().all(|it| it.changes != edit.changes) {
                    self.add(edit);
                }
            }
        }
        Ok(())
    }

    /// Whether traces show a kind of wrong step in its parent that it lacks, and no new kind.
    pub(super) fn removes_wrong_step(&self, candidate: &Candidate) -> bool {
        let kinds = |it: &Candidate| self.wrong_steps.get(&it.edits)?.as_ref();
        let before = candidate.parent.as_deref().and_then(kinds);
        before.zip(kinds(candidate)).is_some_and(|(before, after)| {
            !after.is_empty() && after.len() < before.len() && after.is_subset(before)
        })
    }
}

/// The line of the original that a line of the edited text is, or was put in at.
fn original_line(text: &str, changes: &[Change], mut line: u32) -> u32 {
    let breaks = |text: &str| text.matches('\n').count() as u32;
    for change in changes {
        let first = breaks(&text[..change.bytes.start]) + 1;
        let (old, new) = (breaks(&text[change.bytes.clone()]), breaks(&change.text));
        if line < first {
            break;
        } else if line < first + new {
            return first;
        }
        line = line + old - new;
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_followed_back_through_the_changes() {
        let changes = [Change::new(0..2, ""), Change::new(4..4, "x\ny\n")];
        let lines = [1, 2, 3, 4, 5].map(|it| original_line("a\nb\nc\nd\n", &changes, it));
        assert_eq!(lines, [2, 3, 3, 3, 4]);
    }
}
