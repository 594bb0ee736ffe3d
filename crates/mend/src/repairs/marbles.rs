//! Slips of heeding one marble where both matter.

use marbles_source::edits::Odds::{Fair, Likely};
use marbles_source::edits::{body, branches, is_if, unwrapped};
use marbles_source::syntax::{
    ancestors, children, condition, descendants, field, is_block, is_function, is_loop,
};
use marbles_source::{Change, Node};

use super::shape::EditSearch;
use super::{Proposed, Repair, Shape};

pub(super) fn propose<'a>(shape: &Shape<'a>, edits: &mut Proposed<'_>) {
    for &statement in shape.nodes.iter().filter(|&&it| is_if(it)) {
        blue_too(shape, statement, edits);
        keep_loss(shape, statement, edits);
    }
    for search in &shape.searches {
        part_marbles(shape, search, edits);
    }
}

/// The test for red's drop asks about blue as well.
fn blue_too<'a>(shape: &Shape<'a>, statement: Node<'a>, edits: &mut Proposed<'_>) -> Option<()> {
    let parsed = shape.parsed;
    let test = unwrapped(condition(statement)?);
    let last = branches(statement).0.pop()?;
    let is_for_hole = descendants(test).any(|it| matches!(parsed.quoted(it), Some("O")));
    if !is_for_hole && !parsed.leaves(last) || last.kind() == "continue_statement" {
        return None;
    }
    let blue = shape.other_colour(test)?;
    let why = (Repair::TestBlue, if is_for_hole { Likely } else { Fair });
    let not_blue = match parsed.binary(test) {
        Some(it) if it.is("==") => blue.replacen("==", "!=", 1),
        _ if parsed.is_python() => format!("not ({blue})"),
        _ => format!("!({blue})"),
    };
    let in_loop = ancestors(statement)
        .take_while(|&it| !is_function(it))
        .any(is_loop);
    if in_loop && statement.parent().is_some_and(is_block) && statement.kind() == "if_statement" {
        let skip = parsed.guarded(&blue, &parsed.statement("continue"));
        edits.add_at(why, statement, "skip", [parsed.before(statement, &skip)]);
    }
    edits.replace(
        why,
        test,
        "and",
        format!(
            "{} {} {not_blue}",
            parsed.as_conjunct(test),
            parsed.operator("&&")
        ),
    );
    Some(())
}

/// Two branches give one variable the win or the loss, and the win must not replace the loss.
fn keep_loss(shape: &Shape<'_>, statement: Node<'_>, edits: &mut Proposed<'_>) -> Option<()> {
    let parsed = shape.parsed;
    let alternative = *body(field(statement, &["alternative"])?).first()?;
    let other = if is_if(alternative) {
        branches(alternative).0
    } else {
        body(field(statement, &["alternative"])?)
    };
    let (one, other) = (branches(statement).0.pop()?, *other.last()?);
    for (win, loss) in [(one, other), (other, one)] {
        let ((name, _), (same, lost)) = (parsed.assignment(win)?, parsed.assignment(loss)?);
        if parsed.of(name) == parsed.of(same)
            && parsed.number(lost).is_some()
            && name.kind() == "identifier"
        {
            let test = format!(
                "{} {} {}",
                parsed.of(name),
                parsed.operator("!="),
                parsed.of(lost)
            );
            edits.add_at(
                (Repair::TestBlue, Likely),
                win,
                &test,
                [parsed.instead(win, &parsed.guarded(&test, parsed.of(win)))],
            );
        }
    }
    Some(())
}

/// When both marbles end in one cell, the one that came from further back takes a step back.
fn part_marbles<'a>(
    shape: &Shape<'a>,
    search: &EditSearch<'a>,
    edits: &mut Proposed<'_>,
) -> Option<()> {
    let parsed = shape.parsed;
    let put = *search.puts.last()?;
    let names: Vec<_> = descendants(field(put, &["arguments"])?)
        .filter(|it| it.kind() == "identifier")
        .collect();
    let is_coloured = |it: &&Node<'_>| {
        shape
            .other_colour(**it)
            .is_some_and(|other| names.iter().any(|&it| parsed.of(it) == other))
    };
    let coloured: Vec<_> = names
        .iter()
        .filter(is_coloured)
        .map(|&it| parsed.of(it))
        .collect();
    let new: [&str; 4] = coloured.try_into().ok()?;
    let compares_them = |it: Node<'_>| {
        parsed.binary(it).is_some_and(|it| {
            it.is("==")
                && [it.left, it.right]
                    .iter()
                    .all(|&it| new.contains(&parsed.of(it)))
        })
    };
    if descendants(search.node).any(compares_them) {
        return None;
    }
    let old = new
        .iter()
        .map(|it| value_before(shape, search, it))
        .collect::<Option<Vec<_>>>()?;
    // It goes after the last statement that moves a marble.
    let moves = |it: &Node<'_>| {
        descendants(*it).any(|it| it.kind() == "identifier" && new.contains(&parsed.of(it)))
            && it.end_byte() <= put.start_byte()
    };
    let lists = ancestors(put)
        .take_while(|&it| it != search.node)
        .filter(|&it| is_block(it));
    let places: Vec<_> = lists.flat_map(body).filter(moves).collect();
    let writes = |it: &&Node<'_>| {
        parsed
            .targets(**it)
            .iter()
            .any(|&it| new.contains(&parsed.of(it)))
    };
    let last_write = places
        .iter()
        .filter(writes)
        .map(|it| it.start_byte())
        .max()
        .unwrap_or(0);
    let places = places
        .iter()
        .filter(|it| it.start_byte() >= last_write)
        .take(4);
    let steps = direction_steps(shape, search);
    let (equals, and) = (parsed.operator("=="), parsed.operator("&&"));
    for (&place, pair) in
        places.flat_map(|place| steps.windows(2).take(2).map(move |pair| (place, pair)))
    {
        for (first, second) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let back = |at: usize| {
                [(new[at], first), (new[at + 1], second)]
                    .map(|(name, step)| parsed.statement(&format!("{name} -= {step}")))
                    .join("\n")
            };
            let is_behind = format!(
                "({} - {}) * {first} + ({} - {}) * {second} < 0",
                old[0], old[2], old[1], old[3]
            );
            let otherwise = parsed.guarded("", &back(2)).replacen(
                if parsed.is_python() { "if " } else { "if ()" },
                "else",
                1,
            );
            let choice = format!(
                "{}{}{otherwise}",
                parsed.guarded(&is_behind, &back(0)),
                if parsed.is_python() { "\n" } else { " " }
            );
            let together = format!(
                "{} {equals} {} {and} {} {equals} {}",
                new[0], new[2], new[1], new[3]
            );
            let change: Change = parsed.after(place, &parsed.guarded(&together, &choice));
            edits.add(Repair::AddStepBack, Likely, [change]);
        }
    }
    Some(())
}

/// What a coordinate was before the tilt: what it is first set to, or the name that it extends.
fn value_before<'a>(shape: &Shape<'a>, search: &EditSearch<'a>, name: &str) -> Option<&'a str> {
    let parsed = shape.parsed;
    let set_to = |node: Node<'a>| {
        let (left, right) =
            field(node, &["left", "declarator", "name"]).zip(field(node, &["right", "value"]))?;
        let is_plain =
            matches!(parsed.field(node, "operator"), "" | "=") && parsed.binary(node).is_none();
        let pairs = match right.kind() {
            "expression_list" => children(left).into_iter().zip(children(right)).collect(),
            _ => vec![(left, right)],
        };
        let (_, value) = pairs
            .into_iter()
            .find(|it| is_plain && parsed.of(it.0) == name)?;
        (parsed.is_pure(value)
            && parsed.binary(value).is_none()
            && parsed.of(value).len() > 1
            && !parsed.of(value).contains('['))
        .then(|| parsed.of(value))
    };
    let extended = || {
        let names = descendants(search.node)
            .filter(|it| it.kind() == "identifier")
            .map(|it| parsed.of(it));
        names
            .filter(|it| it.len() > 1 && *it != name && name.ends_with(it))
            .max_by_key(|it| it.len())
    };
    descendants(search.node).find_map(set_to).or_else(extended)
}

/// The expressions that may be one step along each axis, such as `dx[i]` or `dirs[i][0]`.
fn direction_steps<'a>(shape: &Shape<'a>, search: &EditSearch<'a>) -> Vec<&'a str> {
    let parsed = shape.parsed;
    let is_table = |name: &str| {
        let holds = |it: Node<'_>| {
            parsed.names(it).first().is_some_and(|it| it == name)
                && descendants(it)
                    .filter(|&it| parsed.number(it) == Some(0))
                    .count()
                    >= 2
                && parsed.of(it).contains("-1")
        };
        shape.nodes.iter().any(|&it| {
            (it.kind().ends_with("declarator") || it.kind() == "assignment") && holds(it)
        })
    };
    let is_whole = |it: &Node<'_>| {
        parsed.element(*it).is_some()
            && it
                .parent()
                .and_then(|up| parsed.element(up))
                .is_none_or(|up| up.0 != *it)
    };
    let elements = descendants(search.node)
        .filter(is_whole)
        .filter(|&it| parsed.names(it).first().is_some_and(|it| is_table(it)));
    let unpacked = search
        .tilts()
        .and_then(|it| field(it, &["left", "declarator"]))
        .map_or(Vec::new(), |it| parsed.bound(it));
    let mut steps = Vec::new();
    for step in elements
        .chain(unpacked.iter().copied().filter(|_| unpacked.len() > 1))
        .map(|it| parsed.of(it))
    {
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    steps
}
