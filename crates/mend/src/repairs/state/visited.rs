//! Edits to how states are remembered.

use std::collections::BTreeSet;

use marbles_program::Grammar;
use marbles_source::edits::Odds::Likely;
use marbles_source::syntax::{
    Parsed, ancestors, children, descendants, field, is_call, is_declaration,
};
use marbles_source::{Change, Node};

use crate::repairs::shape::{EditSearch, statement_of};
use crate::repairs::{Proposed, Repair, Shape};

/// `visited[ry][rx]` becomes `visited[ry][rx][by][bx]`.
pub(super) fn visited_table<'a>(shape: &Shape<'a>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let marks = shape.nodes.iter().filter_map(|&it| parsed.assignment(it));
    let marks = marks.filter(|it| matches!(parsed.of(it.1), "true" | "True" | "1"));
    let tables: BTreeSet<_> = marks
        .filter_map(|it| shape.table_of(it.0))
        .filter(|it| !shape.grids.contains(it) && !it.contains('['))
        .collect();
    let mut all = Vec::new();
    for table in tables {
        let mut changes = Vec::new();
        for &cell in shape
            .nodes
            .iter()
            .filter(|&&it| shape.table_of(it) == Some(table))
        {
            let is_whole = cell
                .parent()
                .and_then(|it| parsed.element(it))
                .is_none_or(|it| it.0 != cell);
            let Some(other) = shape.other_colour(cell).filter(|_| is_whole) else {
                continue;
            };
            let indices = &other[other.find('[').unwrap_or(0)..];
            changes.push(Change::new(
                cell.byte_range(),
                format!("{}{indices}", parsed.of(cell)),
            ));
        }
        if !changes.is_empty() {
            changes.extend(
                shape
                    .nodes
                    .iter()
                    .filter_map(|&it| two_more_dimensions(parsed, it, table)),
            );
            all.extend(changes.clone());
            edits.add(Repair::VisitBothMarbles, Likely, changes);
        }
    }
    edits.add(Repair::VisitBothMarbles, Likely, all);
}

fn two_more_dimensions(parsed: &Parsed<'_>, node: Node<'_>, table: &str) -> Option<Change> {
    let text = parsed.of(node);
    let is_its_value = || {
        node.parent().is_some_and(|up| {
            field(up, &["right", "value"]) == Some(node)
                && field(up, &["left", "name"]).is_some_and(|it| parsed.of(it) == table)
        })
    };
    let longer = match (parsed.grammar, node.kind()) {
        (Grammar::C, "array_declarator") if node.parent()?.kind() != "array_declarator" => format!(
            "{text}{}",
            text.strip_prefix(table).filter(|it| it.starts_with('['))?
        ),
        (Grammar::Java, "array_creation_expression") if is_its_value() => {
            format!("{text}{}", &text[text.find('[')?..])
        }
        (Grammar::Java, "dimensions") => {
            let declaration = ancestors(node).take(2).find(|&it| is_declaration(it))?;
            let declares_it = children(declaration)
                .iter()
                .any(|&it| parsed.field(it, "name") == table);
            declares_it.then(|| text.repeat(2))?
        }
        (Grammar::Python, _) if is_its_value() => {
            format!("[[{text} for _ in range(10)] for _ in range(10)]")
        }
        (Grammar::JavaScript, _) if is_its_value() => format!(
            "Array.from({{ length: 10 }}, () => Array.from({{ length: 10 }}, () => {text}))"
        ),
        _ => return None,
    };
    Some(Change::new(node.byte_range(), longer))
}

/// `red in seen` becomes `(red, blue) in seen`.
pub(super) fn visited_set<'a>(
    shape: &Shape<'a>,
    search: &EditSearch<'a>,
    edits: &mut Proposed<'_>,
) {
    let parsed = shape.parsed;
    let lookup = |node| {
        parsed
            .binary(node)
            .filter(|it| it.is("in") || it.is("not in"))
    };
    for set in descendants(search.node)
        .filter_map(lookup)
        .map(|it| parsed.of(it.right))
    {
        let key = |&node: &Node<'a>| match lookup(node) {
            Some(it) => (parsed.of(it.right) == set).then_some(it.left),
            None if is_call(node)
                && [".add", ".append"]
                    .iter()
                    .any(|it| parsed.callee(node) == format!("{set}{it}")) =>
            {
                parsed.arguments(node).pop()
            }
            None => None,
        };
        let both = |key: Node<'_>| {
            Some(Change::new(
                key.byte_range(),
                format!("({}, {})", parsed.of(key), shape.other_colour(key)?),
            ))
        };
        edits.add(
            Repair::VisitBothMarbles,
            Likely,
            shape.nodes.iter().filter_map(key).filter_map(both),
        );
    }
}

/// A Python search that is too slow skips the states that it has had.
pub(super) fn remember(
    shape: &Shape<'_>,
    search: &EditSearch<'_>,
    edits: &mut Proposed<'_>,
) -> Option<()> {
    let parsed = shape.parsed;
    let taking = search
        .take
        .as_ref()
        .map(|it| statement_of(it.0))
        .unwrap_or_default();
    let mut names = taking.map_or(search.parameters.clone(), |it| parsed.targets(it));
    // A recursion can come to a state by a shorter way later, so there the count stays in the key.
    names.retain(|&it| {
        taking.is_none() || !search.counts.iter().any(|count| count == parsed.of(it))
    });
    let names: Vec<_> = names.into_iter().map(|it| parsed.of(it)).collect();
    let (seen, key) = (parsed.unused_name("seen"), parsed.unused_name("key"));
    let skip = parsed.guarded(
        &format!("{key} in {seen}"),
        if taking.is_some() {
            "continue"
        } else {
            "return"
        },
    );
    let lines = format!(
        "{key} = str(({}))\n{skip}\n{seen}.add({key})",
        names.join(", ")
    );
    let test = match taking {
        Some(taking) => parsed.after(taking, &lines),
        None => parsed.before(
            *search
                .work
                .iter()
                .find(|it| it.kind() != "global_statement")?,
            &lines,
        ),
    };
    edits.add(
        Repair::AddVisited,
        Likely,
        [test, parsed.before(search.node, &format!("{seen} = set()"))],
    );
    Some(())
}
