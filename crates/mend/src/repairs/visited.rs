//! Edits to how states are remembered.

use std::collections::BTreeSet;

use marbles_source::edits::Odds::Likely;
use marbles_source::{Kind, Node};

use super::shape::{Search, other_colour, table_of};
use super::{Proposed, Repair, Shape};

/// `visited[ry][rx]` becomes `visited[ry][rx][by][bx]`.
pub(super) fn widen_tables(shape: &Shape, edits: &mut Proposed) {
    let marks = shape.nodes().filter_map(Node::assignment);
    let marks = marks.filter(|it| matches!(it.1.text(), "true" | "True" | "1"));
    let mut tables: BTreeSet<_> = marks.filter_map(|it| table_of(it.0)).collect();
    tables.retain(|it| !shape.grids.contains(it) && !it.contains('['));
    let (widen, mut all) = (shape.parsed.grammar.idioms.two_more_dimensions, Vec::new());
    for table in tables {
        let is_cell = |it: &Node| table_of(*it) == Some(table) && it.indexed().is_none();
        let with_blue = |cell: Node| {
            let other = other_colour(cell)?;
            Some(cell.followed_by(&other[other.find('[').unwrap_or(0)..]))
        };
        let mut changes = Vec::from_iter(shape.nodes().filter(is_cell).filter_map(with_blue));
        if !changes.is_empty() {
            changes.extend((shape.nodes()).filter_map(|it| Some(it.replaced(widen(it, table)?))));
            all.extend(changes.clone());
            edits.add(Repair::VisitBothMarbles, Likely, changes);
        }
    }
    edits.add(Repair::VisitBothMarbles, Likely, all);
}

/// `red in seen` becomes `(red, blue) in seen`.
pub(super) fn widen_sets<'a>(shape: &Shape<'a>, search: &Search<'a>, edits: &mut Proposed) {
    let pair = shape.parsed.grammar.idioms.pair;
    let lookup = |node: Node<'a>| node.operation(&["in", "not in"]);
    for set in search.node.descendants().filter_map(lookup) {
        let set = set.right.text();
        let adds = |it: Node| matches!(it.callee().strip_prefix(set), Some(".add" | ".append"));
        let key = |node: Node<'a>| match lookup(node) {
            Some(it) => (it.right.text() == set).then_some(it.left),
            None => node.arguments().pop().filter(|_| adds(node)),
        };
        let both = |key: Node| Some(key.replaced(pair(key.text(), &other_colour(key)?)?));
        let changes = shape.nodes().filter_map(key).filter_map(both);
        edits.add(Repair::VisitBothMarbles, Likely, changes);
    }
}

/// A search that is too slow skips the states that it has had.
pub(super) fn add_set(search: &Search, edits: &mut Proposed) -> Option<()> {
    let (parsed, taking) = (search.node.parsed, search.taking());
    let (state, jump) = match taking {
        Some(taking) => (taking.targets(), "continue"),
        None => (search.node.parameters(), "return"),
    };
    let mut names: Vec<_> = state.into_iter().map(Node::text).collect();
    // A recursion can come to a state by a shorter way later, so there the count stays in the key.
    names.retain(|it| taking.is_none() || !search.counts.contains(it));
    let [declaration, lines] = (parsed.grammar.idioms.skip_seen)(parsed, &names, jump)?;
    let test = match taking {
        Some(taking) => taking.after(&lines),
        None => (search.work.iter().find(|it| !it.is(Kind::Global))?).before(&lines),
    };
    let changes = [test, search.node.before(&declaration)];
    edits.add(Repair::AddVisited, Likely, changes);
    Some(())
}
