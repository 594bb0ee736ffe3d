//! Slips in reading the grid's letters.

use marbles_source::edits::Odds::{Certain, Likely};
use marbles_source::edits::{branches, is_if, unwrapped};
use marbles_source::syntax::{condition, descendants, field, is_function};
use marbles_source::{Change, Node};

use super::{Proposed, Repair, Shape};

pub(super) fn propose(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    zero_for_o(shape, edits);
    clear_start_cells(shape, edits);
    pass_over_letters(shape, edits);
    for &function in shape.nodes.iter().filter(|&&it| is_function(it)) {
        put_marble_back(shape, function, edits);
    }
}

impl Shape<'_> {
    /// A letter, in the quotes that the source puts around its walls.
    fn letter(&self, letter: &str) -> String {
        let is_wall = |it: &&Node<'_>| matches!(self.parsed.quoted(**it), Some("#" | "."));
        let quote = self
            .nodes
            .iter()
            .find(is_wall)
            .map_or("'", |&it| &self.parsed.of(it)[..1]);
        format!("{quote}{letter}{quote}")
    }
}

fn zero_for_o(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let change = |&node: &Node<'_>| {
        let is_converted = node
            .parent()
            .and_then(|it| parsed.binary(it))
            .is_some_and(|it| it.is("-") || it.is("+") || it.orders());
        if matches!(parsed.quoted(node), Some("0" | "o")) && !is_converted {
            let is_printed = super::shape::statement_of(node)
                .is_some_and(|it| super::output::printed(parsed, it).is_some());
            return (!is_printed)
                .then(|| Change::new(node.byte_range(), parsed.of(node).replace(['0', 'o'], "O")));
        }
        let test = parsed
            .binary(node)
            .filter(|it| it.is("==") || it.is("!="))?;
        let is_cell = shape
            .table_of(test.left)
            .is_some_and(|it| shape.grids.contains(&it));
        (is_cell && parsed.number(test.right) == Some(0))
            .then(|| Change::new(test.right.byte_range(), shape.letter("O")))
    };
    edits.add(
        Repair::UseLetterO,
        Certain,
        shape.nodes.iter().filter_map(change),
    );
}

/// `grid[i][j] = '.'` where a marble is found.
fn clear_start_cells<'a>(shape: &Shape<'a>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let change = |&statement: &Node<'a>| {
        let test = condition(statement).filter(|_| is_if(statement))?;
        let (cell, "R" | "B", _) = shape.letter_test(unwrapped(test))? else {
            return None;
        };
        parsed.element(cell)?;
        let last = branches(statement)
            .0
            .pop()
            .filter(|&it| !parsed.leaves(it))?;
        let clears = parsed.statement(&format!("{} = {}", parsed.of(cell), shape.letter(".")));
        let is_cleared = parsed
            .of(field(statement, &["consequence"])?)
            .contains(&shape.letter("."));
        (!is_cleared).then(|| parsed.after(last, &clears))
    };
    edits.add(
        Repair::PassStartCells,
        Likely,
        shape.nodes.iter().filter_map(change),
    );
}

/// A test for the floor becomes one for neither a wall nor the hole.
fn pass_over_letters<'a>(shape: &Shape<'a>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let change = |&node: &Node<'a>| {
        let (cell, ".", _) = shape.letter_test(node)? else {
            return None;
        };
        let (test, cell) = (parsed.binary(node)?, parsed.of(cell));
        let (compare, join) = if test.is("==") {
            ("!=", "&&")
        } else {
            ("==", "||")
        };
        let parts = ["#", "O"]
            .map(|it| format!("{cell} {} {}", parsed.operator(compare), shape.letter(it)));
        let text = parts.join(&format!(" {} ", parsed.operator(join)));
        let is_operand = node
            .parent()
            .and_then(|it| parsed.binary(it))
            .is_some_and(|it| !it.is(join));
        Some(Change::new(
            node.byte_range(),
            if is_operand {
                format!("({text})")
            } else {
                text
            },
        ))
    };
    edits.add(
        Repair::PassStartCells,
        Likely,
        shape.nodes.iter().filter_map(change),
    );
}

/// A function lifts a marble off the grid to roll it, and never puts it down for the other to meet.
fn put_marble_back(shape: &Shape<'_>, function: Node<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let writes = descendants(function).filter_map(|it| parsed.assignment(it));
    let writes: Vec<_> = writes.filter(|it| shape.table_of(it.0).is_some()).collect();
    let last = field(function, &["body"]).and_then(|it| marbles_source::edits::body(it).pop());
    let (&[(cell, value)], Some(last)) = (&writes[..], last) else {
        return;
    };
    if parsed.quoted(value) == Some(".") {
        let cell = parsed.of(cell);
        let is_floor = format!("{cell} {} {}", parsed.operator("=="), parsed.of(value));
        let lines = parsed.guarded(
            &is_floor,
            &parsed.statement(&format!("{cell} = {}", shape.letter("R"))),
        );
        let change = if parsed.leaves(last) {
            parsed.before(last, &lines)
        } else {
            parsed.after(last, &lines)
        };
        edits.add(Repair::AddStepBack, Likely, [change]);
    }
}
