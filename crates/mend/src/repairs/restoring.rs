//! Edits that put back what a tilt changed.

use marbles_source::Kind::*;
use marbles_source::Node;
use marbles_source::edits::Odds::Likely;

use super::{Program, Proposed, Repair};
use crate::program::{Search, distinct, table_of};

/// The marbles' variables, or the grid, are saved and put back: for each tilt, or around a call.
pub(super) fn propose(program: &Program, search: &Search, edits: &mut Proposed) -> Option<()> {
    let (parsed, grammar, tilts) = (program.parsed, program.parsed.grammar, search.tilts()?);
    let first = *tilts.body().first()?;
    let copy_of = |name: &&str| parsed.unused_name(&format!("saved_{name}"));
    let names = changed_coordinates(program, tilts);
    let copies: Vec<_> = names.iter().map(copy_of).collect();
    let marbles =
        (!names.is_empty()).then(|| (grammar.spelling.save_numbers)(parsed, &names, &copies));
    let written = Vec::from_iter(
        program
            .nodes()
            .filter_map(|it| table_of(it.assignment()?.0)),
    );
    let grids = program.grids.iter().filter(|it| written.contains(it));
    let grids = grids.filter_map(|it| (grammar.idioms.save_table)(parsed, it, &copy_of(it)));
    let mut choices = Vec::from_iter(marbles.clone());
    for grid in grids.take(2) {
        let both =
            |marbles: &[String; 2]| [0, 1].map(|at| format!("{}\n{}", marbles[at], grid[at]));
        choices.extend(marbles.as_ref().map(both));
        choices.push(grid);
    }
    let call = search.puts.last().filter(|it| it.is_simple());
    for [save, put_back] in choices {
        let changes = [first.before(&put_back), tilts.before(&save).declaring()];
        edits.add(Repair::RestoreState, Likely, changes);
        if let Some(call) = call.filter(|_| search.node.is(Function)) {
            let change = call.instead(&format!("{save}\n{}\n{put_back}", call.lines()));
            edits.add(Repair::RestoreState, Likely, [change.declaring()]);
        }
    }
    Some(())
}

/// The coordinates that change, and outlive one tilt.
fn changed_coordinates<'a>(program: &Program<'a>, tilts: Node<'a>) -> Vec<&'a str> {
    let root = program.parsed.root();
    let declared_in = |it: Node<'a>| it.all(Declaration).flat_map(Node::bound).map(Node::text);
    let inner: Vec<_> = declared_in(tilts).collect();
    let outermost = root.children().into_iter().flat_map(|it| {
        let class = it.field("body").filter(|it| it.is(ClassBody));
        class.map_or(vec![it], Node::children)
    });
    let globals = outermost.filter(|it| it.is(Declaration));
    let globals: Vec<_> = globals.flat_map(declared_in).collect();
    let exists_before = |name: &str| {
        let mut nodes = tilts.enclosing(Function).unwrap_or(root).descendants();
        !root.parsed.grammar.declares_by_assigning
            || nodes.any(|it| it.end() <= tilts.start() && it.text() == name)
    };
    let is_coordinate = |target: &Node| {
        let name = target.text();
        let is_shared = tilts.bytes().contains(&target.start()) || globals.contains(&name);
        let lasts = is_shared && !inner.contains(&name) && exists_before(name);
        target.is(Identifier) && lasts && program.for_other_marble(*target).is_some()
    };
    let is_flag = |name: &str| {
        program
            .nodes()
            .filter_map(Node::sides)
            .any(|it| it.0.text() == name && matches!(it.1.text(), "true" | "false"))
    };
    let is_coordinate = |target: &Node| {
        is_coordinate(target) && !is_flag(target.text()) && !program.has_fields(target.text())
    };
    let simple = program.nodes().filter(|it| it.is_simple());
    let changed = simple.flat_map(Node::targets).filter(is_coordinate);
    distinct(changed.map(Node::text))
}
