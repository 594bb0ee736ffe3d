//! Edits that know the puzzle, written with the program's own variables.
//!
//! Each is a guess from the form of the source. A wrong guess costs a few runs, and nothing else.

mod cells;
mod counting;
mod limit;
mod marbles;
mod output;
mod shape;
mod state;
#[cfg(test)]
mod tests;

use marbles_puzzle::Task;
use marbles_source::Rewrite;
use marbles_source::edits::{self, Edit, Edits};
use marbles_source::syntax::Parsed;

use super::facts::Repair;
use shape::Shape;

type Proposed<'a> = Edits<'a, Repair>;

/// The edits that know the puzzle. `counts` are what a trace found to count the tilts.
pub(super) fn of_the_puzzle<'a>(
    parsed: &'a Parsed<'a>,
    task: Task,
    counts: &[String],
) -> Vec<Edit<Repair>> {
    let shape = Shape::new(parsed, task, counts);
    let mut proposed = Edits::new(parsed);
    for propose in [
        cells::propose,
        output::propose,
        limit::propose,
        counting::propose,
        marbles::propose,
        state::propose,
    ] {
        propose(&shape, &mut proposed);
    }
    proposed.finish()
}

/// Every edit of a source, the likeliest first.
pub(super) fn propose<'a>(parsed: &'a Parsed<'a>, task: Task) -> Vec<Edit<Repair>> {
    let mut proposed = Edits::new(parsed);
    for edit in of_the_puzzle(parsed, task, &[]) {
        proposed.add(edit.kind, edit.odds, edit.changes);
    }
    for Edit {
        kind,
        odds,
        changes,
    } in edits::general(parsed)
    {
        // A higher cap would pass our boards, and still be wrong.
        let is_cap = |it: &marbles_source::Change| it.text.parse().is_ok_and(|it: i64| it > 5);
        if task.limit.is_some() || kind != Rewrite::Constant || !changes.iter().any(is_cap) {
            proposed.add(Repair::General(kind), odds, changes);
        }
    }
    proposed.finish()
}
