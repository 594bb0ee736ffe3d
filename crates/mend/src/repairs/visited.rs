//! Edits to how states are remembered.

use std::collections::BTreeSet;

use marbles_source::edits::Odds::Likely;
use marbles_source::{Change, Kind, Node};
use marbles_trace::Order;

use super::{Program, Proposed, Repair};
use crate::fragments::Seen;
use crate::program::{Search, first_word, table_of};

pub(super) fn propose<'a>(program: &Program<'a>, search: &Search<'a>, edits: &mut Proposed) {
    widen_tables(program, edits);
    widen_sets(program, search, edits);
    add_table(program, search, edits);
}

/// `visited[ry][rx]` becomes `visited[ry][rx][by][bx]`.
fn widen_tables(program: &Program, edits: &mut Proposed) {
    let marks = program.nodes().filter_map(Node::assignment);
    let marks = marks.filter(|it| matches!(it.1.text(), "true" | "True" | "1"));
    let mut tables: BTreeSet<_> = marks.filter_map(|it| table_of(it.0)).collect();
    tables.retain(|it| !program.grids.contains(it) && !it.contains('['));
    let (widen, mut all) = (
        program.parsed.grammar.idioms.two_more_dimensions,
        Vec::new(),
    );
    for table in tables {
        let is_cell = |it: &Node| table_of(*it) == Some(table) && it.indexed().is_none();
        let with_blue = |cell: Node| {
            let other = program.for_other_marble(cell)?;
            Some(cell.followed_by(&other[other.find('[').unwrap_or(0)..]))
        };
        let mut changes = Vec::from_iter(program.nodes().filter(is_cell).filter_map(with_blue));
        if !changes.is_empty() {
            changes.extend((program.nodes()).filter_map(|it| Some(it.replaced(widen(it, table)?))));
            all.extend(changes.clone());
            edits.add(Repair::VisitBothMarbles, Likely, changes);
        }
    }
    edits.add(Repair::VisitBothMarbles, Likely, all);
}

/// `red in seen` becomes `(red, blue) in seen`.
fn widen_sets<'a>(program: &Program<'a>, search: &Search<'a>, edits: &mut Proposed) {
    let pair = program.parsed.grammar.idioms.pair;
    let lookup = |node: Node<'a>| node.operation(&["in", "not in"]);
    for set in search.node.descendants().filter_map(lookup) {
        let set = set.right.text();
        let adds = |it: Node| matches!(it.callee().strip_prefix(set), Some(".add" | ".append"));
        let key = |node: Node<'a>| match lookup(node) {
            Some(it) => (it.right.text() == set).then_some(it.left),
            None => node.arguments().pop().filter(|_| adds(node)),
        };
        let both =
            |key: Node| Some(key.replaced(pair(key.text(), &program.for_other_marble(key)?)?));
        let changes = program.nodes().filter_map(key).filter_map(both);
        edits.add(Repair::VisitBothMarbles, Likely, changes);
    }
}

/// A search that is too slow skips the states that it has had: as it takes them, or where it would
/// hand them on.
fn add_table(program: &Program, search: &Search, edits: &mut Proposed) -> Option<()> {
    let (parsed, seen) = (program.parsed, Seen::new(search));
    let tilts = match search.code.order {
        Order::Queue => "1".to_owned(),
        _ => search.next_count()?,
    };
    let mut add = |changes: [Change; 2]| edits.add(Repair::AddVisited, Likely, changes);
    let tilting = search.work[*search.putting().first()?];
    let jump = match search.node {
        node if node.is(Kind::Loop) => Some(parsed.statement("continue")),
        node => node.returns_nothing().then(|| parsed.statement("return")),
    };
    let new = search.new_marbles();
    if let Some(jump) = jump {
        // A state that has its direction with it is tilted first, and then handed on four times.
        let is_set = |it: &&[String; 4]| program.scopes.exists(first_word(&it[0]), tilting.start());
        for marbles in search.marbles.iter().chain(new.iter().filter(is_set)) {
            add([
                tilting.before(&seen.skip(marbles, &tilts, &jump)),
                seen.declaration(),
            ]);
        }
        let skip_seen = parsed.grammar.idioms.skip_seen_grid;
        if let Some([map, lines]) = search
            .grid()
            .and_then(|it| skip_seen(parsed, it, &tilts, &jump))
        {
            add([tilting.before(&lines), seen.placed(|_| map.clone())]);
        }
    }
    let [put] = search.puts[..] else { return None };
    let skip = seen.skip(&new?, &tilts, &parsed.statement("continue"));
    add([put.before(&skip), seen.declaration()]);
    Some(())
}
