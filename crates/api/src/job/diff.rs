//! What a fix changes.

use diffy::{DiffOptions, Line, PatchFormatter};
use serde_json::{Value, json};

/// A unified diff, and its rows for the page to draw. A removed row has its old line number, and
/// any other its new one.
pub fn of(name: &str, old: &str, new: &str) -> (String, Vec<Value>) {
    if old == new {
        return Default::default();
    }
    let patch = DiffOptions::new()
        .set_original_filename(format!("a/{name}"))
        .set_modified_filename(format!("b/{name}"))
        .create_patch(old, new);
    let mut rows = Vec::new();
    for hunk in patch.hunks() {
        if !rows.is_empty() {
            rows.push(json!({ "kind": "gap", "line": null, "text": "" }));
        }
        let (mut before, mut after) = (hunk.old_range().start().., hunk.new_range().start()..);
        for line in hunk.lines() {
            let (kind, line, text) = match line {
                Line::Delete(text) => ("removed", before.next(), text),
                Line::Insert(text) => ("added", after.next(), text),
                Line::Context(text) => ("kept", before.next().and(after.next()), text),
            };
            rows.push(json!({ "kind": kind, "line": line, "text": text.trim_end_matches('\n') }));
        }
    }
    let formatter = PatchFormatter::new().suppress_blank_empty(false);
    (formatter.fmt_patch(&patch).to_string(), rows)
}
