//! Edits that give a copy of the grid rows of its own.

use std::collections::BTreeSet;

use marbles_source::edits::Odds::Likely;
use marbles_source::{Kind, Node};

use super::{Program, Proposed, Repair};
use crate::program::table_of;

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    let idioms = &program.parsed.grammar.idioms;
    let tables: BTreeSet<_> = program.nodes().filter_map(table_of).collect();
    let copy = |node: Node| {
        let table = tables.iter().find(|it| shares_rows(node, it))?;
        // In a language with types, the idiom is for a table of letters.
        let is_typed = program.parsed.mentions(&["[][]"]);
        (!is_typed
            || program.parsed.mentions(&["char[][]", "char [][]"])
                && program.grids.contains(table)
            || node.text() != *table)
            .then_some(())?;
        Some(node.replaced((idioms.copy_rows)(table)?))
    };
    let copies: Vec<_> = program.nodes().filter_map(copy).collect();
    for copy in &copies {
        edits.add(Repair::CopyRows, Likely, [copy.clone()]);
    }
    edits.add(Repair::CopyRows, Likely, copies);
    for node in program.nodes() {
        let change = (idioms.separate_rows)(node).map(|it| node.replaced(it));
        edits.add(Repair::CopyRows, Likely, change);
    }
}

fn shares_rows(node: Node, table: &str) -> bool {
    let assigns = |up: Node| {
        let is_value = up.first_field(&["right", "value"]) == Some(node);
        is_value && (up.is(Kind::Assignment) || up.is(Kind::Declarator))
    };
    match node.text().split_once(table) {
        Some(("", "")) => node.parent().is_some_and(assigns),
        Some(("", "[:]" | ".copy()" | ".clone()" | ".slice()")) => true,
        Some(("list(" | "copy.copy(" | "copy(", ")") | ("[...", "]")) => true,
        _ => false,
    }
}
