//! Slips of heeding one marble where both matter.

use marbles_source::Kind::*;
use marbles_source::Node;
use marbles_source::edits::Odds::{Fair, Likely};

use super::{Program, Proposed, Repair};
use crate::fragments::{Cells, step_back};
use crate::program::{Search, distinct, first_word};

/// How many places a new test is tried at.
const MOST_PLACES: usize = 4;

pub(super) fn propose<'a>(program: &Program<'a>, search: &Search<'a>, edits: &mut Proposed) {
    for statement in program.nodes().filter(|it| it.is(If)) {
        blue_too(program, statement, edits);
        keep_loss(statement, edits);
    }
    if let Some(new) = search.new_marbles() {
        skip_loss(program, search, &new, edits);
        part_marbles(program, search, &new, edits);
    }
}

/// The test for red's drop asks about blue as well.
fn blue_too(program: &Program, statement: Node, edits: &mut Proposed) -> Option<()> {
    let (parsed, test) = (statement.parsed, statement.condition()?.unwrapped());
    let last = statement.body().pop()?;
    let is_for_hole = test.descendants().any(|it| it.quoted() == Some("O"));
    if !is_for_hole && !last.leaves() || last.is(Continue) {
        return None;
    }
    let blue = program.for_other_marble(test)?;
    let why = (Repair::TestBlue, if is_for_hole { Likely } else { Fair });
    let not_blue = match test.operation(&["=="]) {
        Some(_) => blue.replacen("==", "!=", 1),
        None => format!("{}({blue})", parsed.operator("!")),
    };
    if statement.outer(Loop).next().is_some() && statement.is_in(Block) {
        let skip = parsed.guarded(&blue, &parsed.statement("continue"));
        edits.add_at(why, statement, "skip", [statement.before(&skip)]);
    }
    let both = parsed.infix(&test.as_conjunct(), "&&", &not_blue);
    edits.replace(why, test, "and", both);
    Some(())
}

/// Two branches give one variable the win or the loss, and the win must not replace the loss.
fn keep_loss(statement: Node, edits: &mut Proposed) -> Option<()> {
    let mut other = statement.field("alternative")?.statements();
    if other.first()?.is(If) {
        other = other[0].body();
    }
    let (one, other) = (statement.body().pop()?, other.pop()?);
    for (win, loss) in [(one, other), (other, one)] {
        let ((name, _), (same, lost)) = (win.assignment()?, loss.assignment()?);
        if name.text() == same.text() && lost.number().is_some() && name.is(Identifier) {
            let test = win.parsed.infix(name.text(), "!=", lost.text());
            let change = win.instead(&win.parsed.guarded(&test, win.text()));
            edits.add_at((Repair::TestBlue, Likely), win, &test, [change]);
        }
    }
    Some(())
}

/// The statements on the way to the last put that name a new coordinate, from the first that sets one.
fn moving<'a>(search: &Search<'a>, new: &[String; 4]) -> Vec<Node<'a>> {
    let Some(&put) = search.puts.last() else {
        return Vec::new();
    };
    let is_new = |name: Node| new.iter().any(|it| first_word(it) == name.text());
    let lists = search.around(put).filter(|it| it.is(Block));
    let mut places = Vec::from_iter(lists.flat_map(Node::statements));
    places.retain(|it| it.all(Identifier).any(is_new) && it.end() <= put.start());
    places.sort_by_key(|it| it.start());
    places
}

/// A tilt that leaves blue in the hole is skipped.
fn skip_loss(
    program: &Program,
    search: &Search,
    new: &[String; 4],
    edits: &mut Proposed,
) -> Option<()> {
    let (parsed, tilts) = (program.parsed, search.tilts()?);
    let cells = Cells::all(program, tilts.start()).into_iter().next()?;
    let skip = parsed.guarded(
        &cells.hole(&new[2], &new[3], "=="),
        &parsed.statement("continue"),
    );
    for place in moving(search, new)
        .into_iter()
        .filter(|it| it.start() > tilts.start())
        .rev()
        .take(MOST_PLACES)
    {
        edits.add(Repair::TestBlue, Likely, [place.after(&skip)]);
    }
    Some(())
}

/// When both marbles end in one cell, the one that came from further back takes a step back.
fn part_marbles<'a>(
    program: &Program<'a>,
    search: &Search<'a>,
    new: &[String; 4],
    edits: &mut Proposed,
) -> Option<()> {
    let (parsed, old) = (
        program.parsed,
        search.marbles.as_ref().filter(|it| *it != new)?,
    );
    let is_new = |node: Node| new.iter().any(|it| it == node.text());
    let mut tests = (search.node.descendants()).filter_map(|it| it.operation(&["=="]));
    if tests.any(|it| is_new(it.left) && is_new(it.right)) {
        return None;
    }
    // It goes after the last statement that moves a marble.
    let mut places = moving(search, new);
    let last_write = places
        .iter()
        .rposition(|it| it.targets().into_iter().any(is_new));
    places.drain(..last_write.unwrap_or(0));
    let steps = direction_steps(program, search);
    for place in places.into_iter().take(MOST_PLACES) {
        for pair in steps.windows(2).take(2) {
            for steps in [[pair[0], pair[1]], [pair[1], pair[0]]] {
                let lines = step_back(parsed, old, new, steps);
                edits.add(Repair::AddStepBack, Likely, [place.after(&lines)]);
            }
        }
    }
    Some(())
}

/// The expressions that may be one step along each axis, such as `dx[i]` or `dirs[i][0]`.
fn direction_steps<'a>(program: &Program<'a>, search: &Search<'a>) -> Vec<&'a str> {
    let zeros = |it: &Node| it.descendants().filter(|it| it.number() == Some(0)).count();
    let is_table = |it: &Node| it.is(Declarator) && it.text().contains("-1") && zeros(it) >= 2;
    let tables = Vec::from_iter(
        program
            .nodes()
            .filter(is_table)
            .filter_map(Node::first_name),
    );
    let is_whole = |it: &Node| it.element().is_some() && it.indexed().is_none();
    let elements = search.node.descendants().filter(is_whole);
    let elements = elements.filter(|it| it.first_name().is_some_and(|it| tables.contains(&it)));
    let pattern = (search.tilts()).and_then(|it| it.first_field(&["left", "declarator"]));
    let unpacked = pattern.map(Node::bound).filter(|it| it.len() > 1);
    distinct(elements.chain(unpacked.unwrap_or_default()).map(Node::text))
}
