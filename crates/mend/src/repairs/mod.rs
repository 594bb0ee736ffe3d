//! Edits that know the puzzle, written with the program's own variables.
//!
//! Each is a guess from the form of the source. A wrong guess costs a few runs, and nothing else.

mod cells;
mod copies;
mod counting;
mod limit;
mod marbles;
mod output;
mod restoring;
mod shape;
#[cfg(test)]
mod tests;
mod visited;

use marbles_puzzle::Task;
use marbles_source::edits::{self, Edit, Edits};
use marbles_source::{Change, Parsed, Rewrite};

use crate::facts::Repair;
use shape::Shape;

type Proposed<'a> = Edits<'a, Repair>;

/// The limit of a [`shortened`] copy.
pub(super) const SHORTENED_LIMIT: usize = 4;

pub(super) fn shortened(parsed: &Parsed, task: Task) -> Vec<Change> {
    limit::shortened(&Shape::new(parsed, task, &[]))
}

/// The edits that know the puzzle. `counts` are what a trace found to count the tilts.
pub(super) fn of_the_puzzle(parsed: &Parsed, task: Task, counts: &[String]) -> Vec<Edit<Repair>> {
    let (shape, mut edits) = (&Shape::new(parsed, task, counts), Edits::new(parsed));
    cells::propose(shape, &mut edits);
    output::propose(shape, &mut edits);
    limit::propose(shape, &mut edits);
    counting::propose(shape, &mut edits);
    marbles::propose(shape, &mut edits);
    visited::widen_tables(shape, &mut edits);
    copies::propose(shape, &mut edits);
    for search in &shape.searches {
        restoring::propose(shape, search, &mut edits);
        visited::widen_sets(shape, search, &mut edits);
        visited::add_set(search, &mut edits);
    }
    edits::buildable(parsed, edits.finish())
}

/// Every edit of a source, the likeliest first.
pub(super) fn propose(parsed: &Parsed, task: Task, counts: &[String]) -> Vec<Edit<Repair>> {
    let mut proposed = Edits::new(parsed);
    for edit in of_the_puzzle(parsed, task, counts) {
        proposed.add(edit.kind, edit.odds, edit.changes);
    }
    // A higher cap would pass our boards, and still be wrong.
    let is_cap = |it: &Change| task.limit.is_none() && it.text.parse().is_ok_and(|it: i64| it > 5);
    for edit in edits::general(parsed) {
        if edit.kind != Rewrite::Constant || !edit.changes.iter().any(is_cap) {
            proposed.add(Repair::General(edit.kind), edit.odds, edit.changes);
        }
    }
    proposed.finish()
}
