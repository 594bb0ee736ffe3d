//! Slips in reading the grid's letters.

use marbles_source::edits::Odds::{Certain, Likely};
use marbles_source::{Change, Kind, Node};

use super::{Program, Proposed, Repair};
use crate::program::printed;
use crate::program::{letter_test, table_of};

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    let everywhere = |change: fn(&Program, Node) -> Option<Change>| {
        program.nodes().filter_map(move |it| change(program, it))
    };
    // One that has the letter too, and stores the digit, uses that as a mark of its own.
    let has_letter = program.nodes().any(|it| it.quoted() == Some("O"));
    let has_mark =
        (program.nodes().filter_map(Node::assignment)).any(|it| it.1.quoted() == Some("0"));
    let odds = if has_letter && has_mark {
        Likely
    } else {
        Certain
    };
    edits.add(Repair::UseLetterO, odds, everywhere(zero_for_o));
    edits.add(Repair::PassStartCells, Likely, everywhere(clear_start_cell));
    edits.add(Repair::PassStartCells, Likely, everywhere(pass_letters));
    edits.add(
        Repair::PassStartCells,
        Likely,
        everywhere(pass_all_but_walls),
    );
    edits.add(Repair::StopAtHole, Likely, everywhere(stop_at_hole));
    for change in everywhere(put_marble_back) {
        edits.add(Repair::AddStepBack, Likely, [change]);
    }
}

fn zero_for_o(program: &Program, node: Node) -> Option<Change> {
    if matches!(node.quoted(), Some("0" | "o")) {
        let conversion = node.parent()?.operation(&["-", "+", "<", "<=", ">", ">="]);
        let is_printed = node.enclosing(Kind::Statement).and_then(printed).is_some();
        let change = node.replaced(node.text().replace(['0', 'o'], "O"));
        return (conversion.is_none() && !is_printed).then_some(change);
    }
    let test = node.operation(&["==", "!="])?;
    let is_cell = program.grids.contains(&table_of(test.left)?);
    (is_cell && test.right.number() == Some(0)).then(|| test.right.replaced(program.letter("O")))
}

/// `grid[i][j] = '.'` where a marble is found.
fn clear_start_cell(program: &Program, statement: Node) -> Option<Change> {
    let (cell, "R" | "B") = letter_test(statement.if_condition()?.unwrapped())? else {
        return None;
    };
    cell.element()?;
    let last = statement.body().pop().filter(|it| !it.leaves())?;
    let floor = program.letter(".");
    let clears = (program.parsed).statement(&format!("{} = {floor}", cell.text()));
    (!statement.text_of("consequence").contains(&floor)).then(|| last.after(&clears))
}

/// A test for the floor becomes one for neither a wall nor the hole.
fn pass_letters(program: &Program, node: Node) -> Option<Change> {
    let (cell, _) = letter_test(node).filter(|it| it.1 == ".")?;
    let (compare, join) = match node.binary()?.is("==") {
        true => ("!=", "&&"),
        false => ("==", "||"),
    };
    let [wall, hole] = ["#", "O"].map(|it| {
        program
            .parsed
            .infix(cell.text(), compare, &program.letter(it))
    });
    let text = program.parsed.infix(&wall, join, &hole);
    Some(match node.parent().and_then(Node::binary) {
        Some(outer) if !outer.is(join) => node.replaced(format!("({text})")),
        _ => node.replaced(text),
    })
}

/// `cell in ".O"` becomes a test for no wall.
fn pass_all_but_walls(program: &Program, node: Node) -> Option<Change> {
    let test = node.operation(&["in"])?;
    let letters = String::from_iter(test.right.descendants().filter_map(Node::quoted));
    let text = program
        .parsed
        .infix(test.left.text(), "!=", &program.letter("#"));
    matches!(&*letters, ".O" | "O.").then(|| node.replaced(text))
}

/// A loop that rolls a marble up to a wall, and never asks about the hole, stops there too.
fn stop_at_hole(program: &Program, roll: Node) -> Option<Change> {
    let (parsed, test) = (
        program.parsed,
        roll.is(Kind::While).then(|| roll.condition())??,
    );
    let (next, _) =
        letter_test(test).filter(|it| it.1 == "#" && test.operation(&["!="]).is_some())?;
    let here = |index: Node| Some(index.replaced(index.operation(&["+", "-"])?.left.text()));
    let changes = Vec::from_iter(next.indices().into_iter().filter_map(here));
    let is_on_floor = parsed.infix(&next.text_with(&changes), "!=", &program.letter("O"));
    let asks = roll.descendants().any(|it| it.quoted() == Some("O"));
    (!asks && !changes.is_empty())
        .then(|| test.replaced(parsed.infix(&is_on_floor, "&&", test.text())))
}

/// A function lifts a marble off the grid to roll it, and never puts it down for the other to meet.
fn put_marble_back(program: &Program, function: Node) -> Option<Change> {
    let last = function
        .is(Kind::Function)
        .then(|| function.body().pop())??;
    let writes = function.descendants().filter_map(Node::assignment);
    let writes: Vec<_> = writes.filter(|it| table_of(it.0).is_some()).collect();
    let [(cell, value)] = writes.try_into().ok()?;
    let (parsed, cell) = (program.parsed, cell.text());
    let put = parsed.statement(&format!("{cell} = {}", program.letter("R")));
    let lines = parsed.guarded(&parsed.infix(cell, "==", value.text()), &put);
    (value.quoted() == Some(".")).then(|| match last.leaves() {
        true => last.before(&lines),
        false => last.after(&lines),
    })
}
