//! Edits that put back what a tilt changed.

use marbles_program::Grammar;
use marbles_source::Node;
use marbles_source::edits::Odds::Likely;
use marbles_source::edits::{body, is_statement};
use marbles_source::syntax::{
    Parsed, ancestors, children, descendants, field, is_declaration, is_function,
};

use super::copies::deep_copy;
use crate::repairs::shape::{EditSearch, statement_of};
use crate::repairs::{Proposed, Repair, Shape};

/// The marbles' variables, or the grid, are saved and put back: for each tilt, or around a call.
pub(super) fn restore<'a>(
    shape: &Shape<'a>,
    search: &EditSearch<'a>,
    edits: &mut Proposed<'_>,
) -> Option<()> {
    let parsed = shape.parsed;
    let tilts = search.tilts()?;
    let first = *body(field(tilts, &["body"])?).first()?;
    let marbles = saved_marbles(shape, tilts);
    let written: Vec<_> = shape
        .nodes
        .iter()
        .filter_map(|&it| shape.table_of(parsed.assignment(it)?.0))
        .collect();
    let grids = shape
        .grids
        .iter()
        .filter(|it| written.contains(it))
        .filter_map(|it| saved_grid(parsed, it));
    let mut choices = Vec::from_iter(marbles.clone());
    for grid in grids.take(2) {
        choices.extend(marbles.iter().map(|it| {
            (
                format!("{}\n{}", it.0, grid.0),
                format!("{}\n{}", it.1, grid.1),
            )
        }));
        choices.push(grid);
    }
    for (save, put_back) in choices {
        edits.add(
            Repair::RestoreState,
            Likely,
            [
                parsed.before(first, &put_back),
                parsed.before(tilts, &save).declaring(),
            ],
        );
        if let Some(call) = statement_of(*search.puts.last()?).filter(|_| search.take.is_none()) {
            let lines = format!("{save}\n{}\n{put_back}", parsed.lines_of(call));
            edits.add(
                Repair::RestoreState,
                Likely,
                [parsed.instead(call, &lines).declaring()],
            );
        }
    }
    Some(())
}

/// The lines that save and put back the coordinates that change, and outlive one tilt.
fn saved_marbles<'a>(shape: &Shape<'a>, tilts: Node<'a>) -> Option<(String, String)> {
    let parsed = shape.parsed;
    let function = ancestors(tilts).find(|&it| is_function(it));
    let declared_in = |scope: Node<'a>| -> Vec<_> {
        let declarators = descendants(scope)
            .filter(|&it| is_declaration(it))
            .flat_map(children);
        declarators
            .flat_map(|it| parsed.bound(it))
            .map(|it| parsed.of(it))
            .collect()
    };
    let inner = declared_in(tilts);
    let outermost = children(parsed.root()).into_iter().flat_map(|it| {
        field(it, &["body"])
            .filter(|it| it.kind() == "class_body")
            .map_or(vec![it], children)
    });
    let globals: Vec<_> = outermost
        .filter(|&it| is_declaration(it))
        .flat_map(declared_in)
        .collect();
    let is_read_first = |name: &str| {
        !parsed.is_python()
            || descendants(function.unwrap_or(parsed.root()))
                .any(|it| it.end_byte() <= tilts.start_byte() && parsed.of(it) == name)
    };
    let mut names = Vec::new();
    let changed = shape
        .nodes
        .iter()
        .filter(|&&it| is_statement(it) && field(it, &["body", "consequence"]).is_none())
        .flat_map(|&it| parsed.targets(it));
    for target in changed.filter(|it| it.kind() == "identifier") {
        let name = parsed.of(target);
        let is_shared =
            tilts.byte_range().contains(&target.start_byte()) || globals.contains(&name);
        if is_shared
            && !inner.contains(&name)
            && !names.contains(&name)
            && is_read_first(name)
            && shape.other_colour(target).is_some()
        {
            names.push(name);
        }
    }
    let saved: Vec<_> = names
        .iter()
        .map(|it| parsed.unused_name(&format!("saved_{it}")))
        .collect();
    let pairs = || names.iter().zip(&saved);
    (!names.is_empty()).then(|| match parsed.is_python() {
        true => (
            format!("{} = {}", saved.join(", "), names.join(", ")),
            format!("{} = {}", names.join(", "), saved.join(", ")),
        ),
        false => {
            let rest: String = pairs()
                .skip(1)
                .map(|(name, saved)| format!(", {saved} = {name}"))
                .collect();
            let put_back: Vec<_> = pairs()
                .map(|(name, saved)| format!("{name} = {saved};"))
                .collect();
            (
                parsed.integer(&saved[0], &format!("{}{rest}", names[0])),
                put_back.join(" "),
            )
        }
    })
}

fn saved_grid(parsed: &Parsed<'_>, grid: &str) -> Option<(String, String)> {
    let saved = parsed.unused_name(&format!("saved_{grid}"));
    if parsed.grammar == Grammar::C {
        let has_memcpy = ["string.h", "cstring", "stdc++"]
            .iter()
            .any(|it| parsed.text.contains(it));
        let save =
            format!("char {saved}[sizeof({grid})];\nmemcpy({saved}, {grid}, sizeof({grid}));");
        return has_memcpy.then(|| (save, format!("memcpy({grid}, {saved}, sizeof({grid}));")));
    }
    let (copy, back) = (deep_copy(parsed, grid)?, deep_copy(parsed, &saved)?);
    Some(match parsed.grammar {
        Grammar::Python => (format!("{saved} = {copy}"), format!("{grid}[:] = {back}")),
        Grammar::Java => (
            format!("char[][] {saved} = {copy};"),
            format!("{grid} = {back};"),
        ),
        _ => (
            format!("const {saved} = {copy};"),
            format!("{saved}.forEach((row, at) => ({grid}[at] = [...row]));"),
        ),
    })
}
