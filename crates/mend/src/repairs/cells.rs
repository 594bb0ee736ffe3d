//! Slips in reading the grid's letters.

use marbles_source::edits::Odds::{Certain, Likely};
use marbles_source::{Change, Kind, Node};

use super::output::printed;
use super::shape::{letter_test, table_of};
use super::{Proposed, Repair, Shape};

pub(super) fn propose(shape: &Shape, edits: &mut Proposed) {
    let everywhere = |change: fn(&Shape, Node) -> Option<Change>| {
        shape.nodes().filter_map(move |it| change(shape, it))
    };
    edits.add(Repair::UseLetterO, Certain, everywhere(zero_for_o));
    edits.add(Repair::PassStartCells, Likely, everywhere(clear_start_cell));
    edits.add(Repair::PassStartCells, Likely, everywhere(pass_letters));
    for change in everywhere(put_marble_back) {
        edits.add(Repair::AddStepBack, Likely, [change]);
    }
}

/// A letter, in the quotes that the source puts around its walls.
fn letter(shape: &Shape, letter: &str) -> String {
    let wall = (shape.nodes()).find(|it| matches!(it.quoted(), Some("#" | ".")));
    let quote = wall.map_or("'", |it| &it.text()[..1]);
    format!("{quote}{letter}{quote}")
}

fn zero_for_o(shape: &Shape, node: Node) -> Option<Change> {
    if matches!(node.quoted(), Some("0" | "o")) {
        let conversion = node.parent()?.operation(&["-", "+", "<", "<=", ">", ">="]);
        let is_printed = node.enclosing(Kind::Statement).and_then(printed).is_some();
        let change = node.replaced(node.text().replace(['0', 'o'], "O"));
        return (conversion.is_none() && !is_printed).then_some(change);
    }
    let test = node.operation(&["==", "!="])?;
    let is_cell = shape.grids.contains(&table_of(test.left)?);
    (is_cell && test.right.number() == Some(0)).then(|| test.right.replaced(letter(shape, "O")))
}

/// `grid[i][j] = '.'` where a marble is found.
fn clear_start_cell(shape: &Shape, statement: Node) -> Option<Change> {
    let (cell, "R" | "B") = letter_test(statement.if_condition()?.unwrapped())? else {
        return None;
    };
    cell.element()?;
    let last = statement.body().pop().filter(|it| !it.leaves())?;
    let floor = letter(shape, ".");
    let clears = (shape.parsed).statement(&format!("{} = {floor}", cell.text()));
    (!statement.text_of("consequence").contains(&floor)).then(|| last.after(&clears))
}

/// A test for the floor becomes one for neither a wall nor the hole.
fn pass_letters(shape: &Shape, node: Node) -> Option<Change> {
    let (cell, _) = letter_test(node).filter(|it| it.1 == ".")?;
    let (compare, join) = match node.binary()?.is("==") {
        true => ("!=", "&&"),
        false => ("==", "||"),
    };
    let [wall, hole] =
        ["#", "O"].map(|it| shape.parsed.infix(cell.text(), compare, &letter(shape, it)));
    let text = shape.parsed.infix(&wall, join, &hole);
    Some(match node.parent().and_then(Node::binary) {
        Some(outer) if !outer.is(join) => node.replaced(format!("({text})")),
        _ => node.replaced(text),
    })
}

/// A function lifts a marble off the grid to roll it, and never puts it down for the other to meet.
fn put_marble_back(shape: &Shape, function: Node) -> Option<Change> {
    let last = function
        .is(Kind::Function)
        .then(|| function.body().pop())??;
    let writes = function.descendants().filter_map(Node::assignment);
    let writes: Vec<_> = writes.filter(|it| table_of(it.0).is_some()).collect();
    let [(cell, value)] = writes.try_into().ok()?;
    let (parsed, cell) = (shape.parsed, cell.text());
    let put = parsed.statement(&format!("{cell} = {}", letter(shape, "R")));
    let lines = parsed.guarded(&parsed.infix(cell, "==", value.text()), &put);
    (value.quoted() == Some(".")).then(|| match last.leaves() {
        true => last.before(&lines),
        false => last.after(&lines),
    })
}
