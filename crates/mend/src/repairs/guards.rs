//! A test of an index, for a marble that has been put off the board.

use marbles_program::line_at;
use marbles_source::Kind::*;
use marbles_source::edits::{Edit, Edits, Odds};
use marbles_source::{Change, Node};

use super::Repair;
use crate::program::{Program, distinct};

/// Each use of the table that a line looks into is made only with indices from 0 on. A test of it is
/// otherwise taken to fail, or to hold.
pub fn guards(program: &Program, line: u32) -> Vec<Edit<Repair>> {
    let (parsed, mut edits) = (program.parsed, Edits::new(program.parsed));
    let is_cell = |it: &Node| it.indexed().is_none() && it.indices().len() > 1;
    let cells = Vec::from_iter(program.nodes().filter(is_cell));
    let accessed = cells
        .iter()
        .filter(|it| line_at(parsed.text, it.start()) == line);
    for (table, function) in distinct(accessed.map(|it| (it.first_name(), it.enclosing(Function))))
    {
        let is_alike = |it: &&Node| it.first_name() == table && it.enclosing(Function) == function;
        let own = Vec::from_iter(cells.iter().filter(is_alike).copied());
        let is_accessed = |it: &Node| line_at(parsed.text, it.start()) == line;
        let indices = own
            .iter()
            .filter(|it| is_accessed(it))
            .flat_map(|it| it.indices());
        let indices = Vec::from_iter(indices.map(Node::text));
        let own = own
            .iter()
            .filter(|it| it.indices().iter().all(|it| indices.contains(&it.text())));
        for holds in [false, true] {
            let mut changes = Vec::<Change>::new();
            for change in own.clone().filter_map(|&it| guard(it, holds)) {
                changes.extend(
                    changes
                        .iter()
                        .all(|it| !it.overlaps(&change))
                        .then_some(change),
                );
            }
            edits.add(Repair::GuardIndex, Odds::Likely, changes);
        }
    }
    edits.finish()
}

fn guard(cell: Node, holds: bool) -> Option<Change> {
    let parsed = cell.parsed;
    // In a table of positions, a marble's row stands for its column too.
    let indices = cell.indices();
    let stride = if indices.len() > 2 { 2 } else { 1 };
    let tested = Vec::from_iter(
        indices
            .into_iter()
            .step_by(stride)
            .filter(|it| !it.is(Literal) && it.is_pure()),
    );
    let all = |test: &str, joint: &str| {
        let tests = distinct(tested.iter().map(|it| format!("{} {test} 0", it.text())));
        tests
            .into_iter()
            .reduce(|one, other| parsed.infix(&one, joint, &other))
    };
    let statement = cell.enclosing(Statement)?;
    if statement.is(ExpressionStatement) {
        return Some(statement.instead(&parsed.guarded(&all(">=", "&&")?, statement.text())));
    }
    let test = statement
        .condition()
        .filter(|it| it.bytes().contains(&cell.start()))?;
    let is_part = |it: &Node| {
        *it == test
            || it
                .parent()
                .is_some_and(|it| it.operation(&["&&", "||"]).is_some())
    };
    let part = std::iter::once(cell)
        .chain(cell.ancestors())
        .find(is_part)?;
    let guarded = match holds {
        true => parsed.infix(&all("<", "||")?, "||", part.text()),
        false => parsed.infix(&all(">=", "&&")?, "&&", &part.as_conjunct()),
    };
    Some(part.replaced(if part == test {
        guarded
    } else {
        format!("({guarded})")
    }))
}
