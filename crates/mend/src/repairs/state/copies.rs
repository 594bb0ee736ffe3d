//! Edits that give a copy of the grid rows of its own.

use std::collections::BTreeSet;

use marbles_program::Grammar;
use marbles_source::edits::Odds::Likely;
use marbles_source::syntax::{Parsed, children, field};
use marbles_source::{Change, Node};

use crate::repairs::{Proposed, Repair, Shape};

/// An expression that copies a grid with its rows.
pub(super) fn deep_copy(parsed: &Parsed<'_>, grid: &str) -> Option<String> {
    Some(match parsed.grammar {
        Grammar::Python => format!("[row[:] for row in {grid}]"),
        Grammar::JavaScript => format!("{grid}.map((row) => [...row])"),
        Grammar::Java => {
            format!("java.util.Arrays.stream({grid}).map(char[]::clone).toArray(char[][]::new)")
        }
        Grammar::C => return None,
    })
}

pub(super) fn deep_copies(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let tables: BTreeSet<_> = shape
        .nodes
        .iter()
        .filter_map(|&it| shape.table_of(it))
        .collect();
    let mut all = Vec::new();
    for (&node, &table) in shape
        .nodes
        .iter()
        .flat_map(|node| tables.iter().map(move |it| (node, it)))
    {
        let Some((before, after)) = parsed
            .of(node)
            .split_once(table)
            .filter(|it| it.0.len() + it.1.len() < 12)
        else {
            continue;
        };
        let is_alias = node.parent().and_then(|it| field(it, &["right", "value"])) == Some(node)
            && node.parent().is_some_and(|it| {
                it.kind().contains("assignment") || it.kind().ends_with("declarator")
            });
        let is_shallow = matches!(
            (before, after),
            ("", "[:]" | ".copy()" | ".clone()" | ".slice()")
                | ("list(" | "copy.copy(" | "copy(", ")")
                | ("[...", "]")
        );
        if let Some(copy) = deep_copy(parsed, table)
            .filter(|_| is_shallow || is_alias && (before, after) == ("", ""))
        {
            all.push(Change::new(node.byte_range(), &copy));
            edits.add(
                Repair::CopyRows,
                Likely,
                [Change::new(node.byte_range(), copy)],
            );
        }
    }
    edits.add(Repair::CopyRows, Likely, all);
    for &node in &shape.nodes {
        // `[[0] * m] * n`
        if let Some(product) = parsed
            .binary(node)
            .filter(|it| it.is("*") && parsed.of(it.left).starts_with("[["))
        {
            edits.add(
                Repair::CopyRows,
                Likely,
                [Change::new(
                    node.byte_range(),
                    unshared(parsed, product.left, product.right),
                )],
            );
        }
    }
}

fn unshared(parsed: &Parsed<'_>, list: Node<'_>, times: Node<'_>) -> String {
    let row = children(list).pop().unwrap_or(list);
    let row = match parsed
        .binary(row)
        .filter(|it| it.is("*") && parsed.of(it.left).starts_with("[["))
    {
        Some(inner) => unshared(parsed, inner.left, inner.right),
        None => parsed.of(row).to_owned(),
    };
    format!("[{row} for _ in range({})]", parsed.of(times))
}
