//! Edits that know the puzzle, written with the program's own variables.
//!
//! Each is a guess. A wrong one costs a few runs, and nothing else.

mod cells;
mod copies;
mod counting;
mod directions;
mod guards;
mod keys;
mod limit;
mod marbles;
mod output;
mod prints;
mod restoring;
#[cfg(test)]
mod tests;
mod visited;

use marbles_source::edits::{self, Edit, Edits};
use marbles_source::{Change, Rewrite};

use crate::facts::Repair;
use crate::program::Program;
pub use guards::guards;
pub use limit::{SHORTENED_LIMIT, shortened};

type Proposed<'a> = Edits<'a, Repair>;

/// Every small edit of a program, the likeliest first.
pub fn propose(program: &Program) -> Vec<Edit<Repair>> {
    let mut edits = Edits::new(program.parsed);
    cells::propose(program, &mut edits);
    prints::propose(program, &mut edits);
    output::propose(program, &mut edits);
    limit::propose(program, &mut edits);
    copies::propose(program, &mut edits);
    keys::propose(program, &mut edits);
    directions::propose(program, &mut edits);
    if let Some(search) = &program.search {
        counting::propose(program, search, &mut edits);
        marbles::propose(program, search, &mut edits);
        restoring::propose(program, search, &mut edits);
        visited::propose(program, search, &mut edits);
    }
    let mut all = Edits::new(program.parsed);
    for edit in program.scopes.buildable(edits.finish()) {
        if program.task.asks_for_win() || !is_about_wins(edit.kind) {
            all.add(edit.kind, edit.odds, edit.changes);
        }
    }
    // A higher cap would pass our boards, and still be wrong.
    let has_limit = program.task.limit.is_some() || program.task.asks_for_lines();
    let is_cap = |it: &Change| !has_limit && it.text.parse().is_ok_and(|it: i64| it > 5);
    for edit in edits::general(&program.scopes) {
        if edit.kind != Rewrite::Constant || !edit.changes.iter().any(is_cap) {
            all.add(Repair::General(edit.kind), edit.odds, edit.changes);
        }
    }
    all.finish()
}

fn is_about_wins(repair: Repair) -> bool {
    use Repair::*;
    matches!(
        repair,
        PrintNoWin | KeepShortestWin | CopyPath | CountPerTilt | TakeOldest | PrintYesOrNo
    )
}
