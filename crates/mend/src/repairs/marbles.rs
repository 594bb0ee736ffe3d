//! Slips of heeding one marble where both matter.

use marbles_source::Kind::*;
use marbles_source::Node;
use marbles_source::edits::Odds::{Fair, Likely};

use super::shape::{Search, distinct, other_colour};
use super::{Proposed, Repair, Shape};

pub(super) fn propose(shape: &Shape, edits: &mut Proposed) {
    for statement in shape.nodes().filter(|it| it.is(If)) {
        blue_too(statement, edits);
        keep_loss(statement, edits);
    }
    for search in &shape.searches {
        part_marbles(shape, search, edits);
    }
}

/// The test for red's drop asks about blue as well.
fn blue_too(statement: Node, edits: &mut Proposed) -> Option<()> {
    let (parsed, test) = (statement.parsed, statement.condition()?.unwrapped());
    let last = statement.body().pop()?;
    let is_for_hole = test.descendants().any(|it| it.quoted() == Some("O"));
    if !is_for_hole && !last.leaves() || last.is(Continue) {
        return None;
    }
    let blue = other_colour(test)?;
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

/// When both marbles end in one cell, the one that came from further back takes a step back.
fn part_marbles<'a>(shape: &Shape<'a>, search: &Search<'a>, edits: &mut Proposed) -> Option<()> {
    let (parsed, put) = (shape.parsed, *search.puts.last()?);
    let names: Vec<_> = put.field("arguments")?.all(Identifier).collect();
    let is_passed = |name: String| names.iter().any(|it| it.text() == name);
    let coloured = (names.iter())
        .filter(|&&it| other_colour(it).is_some_and(is_passed) && !shape.has_fields(it.text()));
    let new: [&str; 4] = (Vec::from_iter(coloured.map(|it| it.text())).try_into()).ok()?;
    let is_new = |it: Node| new.contains(&it.text());
    let mut tests = (search.node.descendants()).filter_map(|it| it.operation(&["=="]));
    if tests.any(|it| is_new(it.left) && is_new(it.right)) {
        return None;
    }
    let [red_a, red_b, blue_a, blue_b] = new.map(|it| value_before(search.node, it));
    let apart =
        [(red_a?, blue_a?), (red_b?, blue_b?)].map(|(red, blue)| format!("({red} - {blue})"));
    let [same_a, same_b] = [0, 1].map(|at| parsed.infix(new[at], "==", new[at + 2]));
    let together = parsed.infix(&same_a, "&&", &same_b);
    // It goes after the last statement that moves a marble.
    let lists = search.around(put).filter(|it| it.is(Block));
    let mut places: Vec<_> = lists.flat_map(Node::statements).collect();
    places.retain(|it| it.all(Identifier).any(is_new) && it.end() <= put.start());
    let writes = (places.iter()).filter(|it| it.targets().into_iter().any(is_new));
    let last_write = writes.map(|it| it.start()).max();
    places.retain(|it| Some(it.start()) >= last_write);
    let steps = direction_steps(shape, search);
    let pairs = steps.windows(2).take(2);
    for place in places.into_iter().take(4) {
        for [a, b] in pairs
            .clone()
            .flat_map(|it| [[it[0], it[1]], [it[1], it[0]]])
        {
            let back = |name, step| parsed.statement(&format!("{name} -= {step}"));
            let [red, blue] = [0, 2].map(|at| back(new[at], a) + "\n" + &back(new[at + 1], b));
            let is_behind = format!("{} * {a} + {} * {b} < 0", apart[0], apart[1]);
            let choice = [
                parsed.guarded(&is_behind, &red),
                parsed.block("else", &blue),
            ];
            let lines = parsed.guarded(&together, &choice.join(parsed.grammar.layout.before_else));
            edits.add(Repair::AddStepBack, Likely, [place.after(&lines)]);
        }
    }
    Some(())
}

/// What a coordinate was before the tilt: what it is first set to, or the name that it extends.
fn value_before<'a>(search: Node<'a>, name: &str) -> Option<&'a str> {
    let set_to = |(left, right): (Node<'a>, Node<'a>)| {
        let pairs = match right.is(BareTuple) {
            true => left.children().into_iter().zip(right.children()).collect(),
            false => vec![(left, right)],
        };
        let (_, value) = pairs.into_iter().find(|it| it.0.text() == name)?;
        let is_plain = value.is_pure() && value.binary().is_none();
        Some(value.text()).filter(|it| is_plain && it.len() > 1 && !it.contains('['))
    };
    let set = search.descendants().find_map(|it| set_to(it.sides()?));
    let names = search.all(Identifier).map(Node::text);
    let extended = names.filter(|it| it.len() > 1 && *it != name && name.ends_with(it));
    set.or_else(|| extended.max_by_key(|it| it.len()))
}

/// The expressions that may be one step along each axis, such as `dx[i]` or `dirs[i][0]`.
fn direction_steps<'a>(shape: &Shape<'a>, search: &Search<'a>) -> Vec<&'a str> {
    let zeros = |it: &Node| it.descendants().filter(|it| it.number() == Some(0)).count();
    let is_table = |it: &Node| it.is(Declarator) && it.text().contains("-1") && zeros(it) >= 2;
    let tables = Vec::from_iter(shape.nodes().filter(is_table).filter_map(Node::first_name));
    let is_whole = |it: &Node| it.element().is_some() && it.indexed().is_none();
    let elements = search.node.descendants().filter(is_whole);
    let elements = elements.filter(|it| it.first_name().is_some_and(|it| tables.contains(&it)));
    let pattern = (search.tilts()).and_then(|it| it.first_field(&["left", "declarator"]));
    let unpacked = pattern.map(Node::bound).filter(|it| it.len() > 1);
    distinct(elements.chain(unpacked.unwrap_or_default()).map(Node::text))
}
