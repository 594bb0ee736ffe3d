//! Edits that put a similar name, or a similar element, in the place of another.

use std::collections::{BTreeMap, BTreeSet};

use super::Edits;
use super::Odds::{Certain, Fair, Likely, Long};
use super::mirrors::{likeness, mirrorings};
use super::scopes::Scopes;
use crate::syntax::Kind::*;
use crate::syntax::is_variable;
use crate::{Node, Rewrite};

pub(super) fn propose(root: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    let mut functions: BTreeMap<Option<usize>, Vec<Node>> = BTreeMap::new();
    for node in root.descendants() {
        let function = node.enclosing(Function).map(Node::start);
        functions.entry(function).or_default().push(node);
    }
    for nodes in functions.values() {
        let cells = Vec::from_iter(nodes.iter().copied().filter(is_cell));
        for &node in nodes {
            if is_variable(&node) && (root.parsed.grammar.is_script || !is_declared(node)) {
                similar_names(node, scopes, edits);
            }
            mirror_whole(node, scopes, edits);
            complete_comparison(node, scopes, edits);
            other_axis(node, scopes, edits);
            step_for_one(node, nodes, edits);
            exchange_neighbours(node, scopes, edits);
        }
        cells
            .iter()
            .for_each(|&it| similar_elements(it, &cells, edits));
        exchange_tables(nodes, edits);
    }
}

/// Whether a name stands where it is introduced, and not where it is used.
fn is_declared(name: Node) -> bool {
    let holder = (name.ancestors()).find(|it| it.is(Statement) || it.is(Function));
    holder.is_none_or(|it| match it.is(Function) {
        true => !name.is_in(Arguments),
        false => it.is(Directive) || it.bound().contains(&name),
    })
}

fn similar_names(node: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    let (name, at) = (node.text(), node.start());
    let mut tests = node.ancestors().take(3).filter_map(Node::comparison);
    let repeats = tests.any(|it| it.left.text() == it.right.text());
    for other in scopes.alternatives(node, at) {
        let difference = scopes.difference(name, other);
        let why = match difference
            .as_ref()
            .map_or(likeness(name, other), |_| Some(Fair))
        {
            None => continue,
            Some(_) if would_repeat(node, other) => continue,
            Some(_) if repeats => (Rewrite::SelfComparison, Likely),
            Some(odds) if scopes.are_as_deep(name, other, at) => (Rewrite::Name, odds),
            Some(Fair) => (Rewrite::Name, Long),
            Some(_) => continue,
        };
        edits.replace(why, node, difference.as_deref().unwrap_or(other), other);
    }
}

/// `red < blue` that becomes `blue < blue` is switched off, and not corrected. So is `meet(red, blue)`.
fn would_repeat(name: Node, other: &str) -> bool {
    let parts = name.ancestors().find_map(|it| match it.comparison() {
        Some(sides) => Some(vec![sides.left, sides.right]),
        None => it.is(Call).then(|| it.arguments()),
    });
    let parts = parts.unwrap_or_default();
    let own = parts.iter().find(|it| it.bytes().contains(&name.start()));
    let new = own.map(|it| it.text_with(&[name.replaced(other)]));
    parts.iter().any(|it| Some(it.text()) == new.as_deref())
}

/// All the names of a comparison or a statement are mirrored.
fn mirror_whole(node: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    if node.is(ExpressionStatement) || node.comparison().is_some() {
        for (form, mirroring) in mirrorings().enumerate() {
            let changes = scopes.mirror(node, mirroring, node.start());
            if changes.len() > 1 {
                edits.add_at(
                    (Rewrite::Name, Long),
                    node,
                    &format!("whole {form}"),
                    changes,
                );
            }
        }
    }
}

/// Both sides of `<` or the like become their copies, as when the front marble is sought by columns
/// in a tilt along the rows.
fn other_axis(node: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) -> Option<()> {
    let sides = node.operation(&["<", ">", "<=", ">="])?;
    let keeps_a_side =
        |text: &str| text.starts_with(sides.left.text()) || text.ends_with(sides.right.text());
    let is_reversed = |text: &str| text.starts_with(sides.right.text());
    let copies = scopes.copies(node, node.start()).into_iter();
    for (form, text) in copies
        .filter(|it| !keeps_a_side(it) && !is_reversed(it))
        .enumerate()
    {
        edits.replace((Rewrite::Name, Fair), node, &format!("axis {form}"), text);
    }
    Some(())
}

/// `x + 1` takes the step that the function adds to `x` elsewhere.
fn step_for_one(node: Node, nodes: &[Node], edits: &mut Edits<Rewrite>) -> Option<()> {
    let own = (node.operation(&["+", "-"]))
        .filter(|it| it.right.number() == Some(1) && !it.left.is(Literal))?;
    let sums = nodes
        .iter()
        .filter_map(|it| Some((it, it.operation(&["+", "-"])?)));
    let steps = sums.filter(|it| it.1.left.text() == own.left.text() && !it.1.right.is(Literal));
    for text in BTreeSet::from_iter(steps.map(|it| it.0.text())) {
        edits.replace((Rewrite::Name, Fair), node, text, text);
    }
    Some(())
}

/// A test of one axis gains its copy for the other. That copy may stand there as `x == x`.
fn complete_comparison(node: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) -> Option<()> {
    let (own, parsed) = (node.operation(&["=="])?, node.parsed);
    let both = node.parent()?.operation(&["&&"]);
    let other = both.map(|it| if it.left == node { it.right } else { it.left });
    if own.left.text() == own.right.text() {
        for text in scopes.copies(other?, node.start()) {
            edits.replace((Rewrite::SelfComparison, Likely), node, "copy", text);
        }
    } else if other.is_none() && node.decided().is_some() && !own.right.is(Literal) {
        for text in scopes.copies(node, node.start()) {
            let text = parsed.infix(node.text(), "&&", &text);
            edits.replace((Rewrite::Condition, Fair), node, "both axes", text);
        }
    }
    Some(())
}

/// Neighbours that mirror each other change places. It is a slip for certain if the function's
/// parameters have the same names the other way round.
fn exchange_neighbours<'a>(list: Node<'a>, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    let items = match list {
        _ if list.is(Sequence) => list.children(),
        _ if is_cell(&list) => list.indices(),
        _ => return,
    };
    let call = list.parent().filter(|it| it.is(Call) && list.is(Sequence));
    let called = call.map(Node::called_name);
    let last_name = |it: Node<'a>| {
        it.descendants().find(is_variable).map(|first| {
            let names = it.descendants().filter(is_variable);
            if it.binary().is_some() {
                first
            } else {
                names.last().unwrap_or(first)
            }
            .text()
        })
    };
    for (at, pair) in items.windows(2).enumerate() {
        let (one, other) = (pair[0], pair[1]);
        let names = last_name(one).zip(last_name(other));
        let Some(mirror) = names.and_then(|(a, b)| scopes.difference(a, b)) else {
            continue;
        };
        let has_them_reversed = |function: Node| {
            let names = Vec::from_iter(function.parameters().into_iter().map(Node::text));
            function.function_name() == called
                && names.get(at..at + 2) == Some(&[other.text(), one.text()])
        };
        let parsed = list.parsed;
        let is_slip = called.is_some() && parsed.root().all(Function).any(has_them_reversed);
        let odds = if list.is(BareTuple) { Fair } else { Long };
        let why = (Rewrite::Exchange, if is_slip { Certain } else { odds });
        let changes = [one.replaced(other.text()), other.replaced(one.text())];
        edits.add_at(why, list, &format!("{at} {mirror}"), changes);
    }
}

/// Two tables of numbers, such as `dx` and `dy`, get each other's values.
fn exchange_tables(nodes: &[Node], edits: &mut Edits<Rewrite>) {
    let lists = nodes.iter().filter(|it| it.is(List));
    let mut tables: Vec<_> = lists.map(|it| it.children()).collect();
    tables.retain(|items| items.len() > 2 && items.iter().all(|it| it.number().is_some()));
    for pair in tables.windows(2).filter(|it| it[0].len() == it[1].len()) {
        let items = pair[0].iter().zip(&pair[1]);
        let changes = items.flat_map(|(a, b)| [a.replaced(b.text()), b.replaced(a.text())]);
        edits.add(Rewrite::Exchange, Fair, changes);
    }
}

fn is_cell(node: &Node) -> bool {
    node.element().is_some_and(|it| it.0.element().is_some())
        && node.parent().and_then(Node::element).is_none()
}

/// `table[y][x + 1]` becomes another element that the function reads with the same names.
fn similar_elements<'a>(cell: Node<'a>, cells: &[Node<'a>], edits: &mut Edits<Rewrite>) {
    let is_word = |it: &Node| it.children().is_empty() && !it.is(Literal);
    let words = |it: Node<'a>| Vec::from_iter(it.descendants().filter(is_word).map(Node::text));
    let own = words(cell);
    let others = cells.iter().filter(|&&it| {
        words(it) == own && it.text().replace(' ', "") != cell.text().replace(' ', "")
    });
    for other in others.map(|it| it.text()).collect::<BTreeSet<_>>() {
        edits.replace((Rewrite::Name, Fair), cell, other, other);
    }
}
