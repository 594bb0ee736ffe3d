//! The tree of a source. A language may reshape it, and then every question about a node is a lookup.

use std::ops::Range;

use tree_sitter::TreeCursor;

use super::Grammar;
use super::kind::Table;

/// The walks over a tree recurse, so a deeper one is not taken.
const MOST_DEPTH: usize = 200;

/// A node as it was parsed, with its tokens and without comments.
#[derive(Clone)]
pub(crate) struct Syntax {
    pub name: &'static str,
    /// What it is to its parent.
    pub field: Option<&'static str>,
    pub bytes: Range<usize>,
    pub line: u32,
    /// Whether it is more than a keyword or a sign.
    pub is_named: bool,
    pub has_error: bool,
    pub parts: Vec<Syntax>,
}

/// A node in the list of all. It has no `parts`, but their places in that list.
pub(super) struct Item {
    pub syntax: Syntax,
    pub kinds: u128,
    pub parent: Option<usize>,
    pub parts: Vec<usize>,
}

/// The root comes first. `None` if it is nested absurdly deep.
pub(super) fn items(text: &str, grammar: &Grammar) -> Option<Vec<Item>> {
    let (mut parser, language) = (tree_sitter::Parser::new(), (grammar.tree_sitter)());
    parser.set_language(&language).ok()?;
    let tree = parser.parse(text, None)?;
    let root = read(&mut tree.walk(), 0, &|it| (grammar.reshape)(it, text))?;
    let (mut items, mut kinds) = (Vec::<Item>::new(), Table::new(grammar.kinds));
    let mut waiting = vec![(root, None::<usize>)];
    while let Some((mut syntax, parent)) = waiting.pop() {
        let index = items.len();
        parent.inspect(|&it| items[it].parts.push(index));
        waiting.extend(syntax.parts.drain(..).rev().map(|it| (it, Some(index))));
        items.push(Item {
            kinds: kinds.of(syntax.name),
            syntax,
            parent,
            parts: Vec::new(),
        });
    }
    Some(items)
}

fn read(
    cursor: &mut TreeCursor,
    depth: usize,
    reshape: &dyn Fn(Syntax) -> Syntax,
) -> Option<Syntax> {
    let (node, field, mut parts) = (cursor.node(), cursor.field_name(), Vec::new());
    let mut has_more = (depth < MOST_DEPTH).then(|| cursor.goto_first_child())?;
    while has_more {
        if !cursor.node().is_extra() || cursor.node().is_error() {
            parts.push(read(cursor, depth + 1, reshape)?);
        }
        has_more = cursor.goto_next_sibling();
        if !has_more {
            cursor.goto_parent();
        }
    }
    Some(reshape(Syntax {
        name: node.kind(),
        field,
        bytes: node.byte_range(),
        line: node.start_position().row as u32 + 1,
        is_named: node.is_named(),
        has_error: node.has_error(),
        parts,
    }))
}
