//! Statements in blocks that indentation marks.

use crate::Change;
use crate::syntax::{Insertion, Layout, Node};

pub const LAYOUT: Layout = Layout {
    terminator: "",
    comment: "#",
    filler: Some("pass"),
    has_loop_else: true,
    before_else: "\n",
    heading: |keyword, test| format!("{keyword} {test}"),
    block: |heading, _, indented| format!("{heading}:{indented}"),
    gap,
    new_block,
    remove,
    probe_function: |function, body, probe, [mut decorator, _]| {
        if !decorator.is_empty() {
            decorator += &format!("\n{}", function.line_before());
        }
        [open_block(body, probe), (function.start(), decorator)]
    },
    probe_turn: |body, probe| [open_block(body, probe), Insertion::default()],
    probe_statement: |node, before, after| {
        let before = before.map_or(String::new(), |it| it + "; ");
        let after = after.map_or(String::new(), |it| format!("; {it}"));
        [(node.start(), before), (node.end(), after)]
    },
};

/// The text after the semicolon that follows a statement.
fn past_semicolon(statement: Node<'_>) -> Option<&str> {
    let rest = &statement.parsed.text[statement.end()..];
    rest.trim_start_matches(' ').strip_prefix(';')
}

fn gap(statement: Node, lines: &str) -> Option<String> {
    let is_simple = !lines.contains(":\n") && !lines.starts_with("if ");
    let own_line = (statement.line_break()).filter(|_| past_semicolon(statement).is_none());
    own_line.or(is_simple.then(|| "; ".to_owned()))
}

/// Each statement of the block gets a line of its own.
fn new_block(statement: Node, lines: &str) -> Change {
    let (parsed, block) = (statement.parsed, statement.parent().unwrap_or(statement));
    let texts = block.statements().into_iter();
    let texts = texts.flat_map(|it| ["\n", if it == statement { lines } else { it.text() }]);
    let (all, gap) = (
        String::from_iter(texts),
        format!("\n{}", statement.indent()),
    );
    if block.line_break().is_some() {
        return block.replaced(all.replace('\n', &gap).trim_start());
    }
    let start = parsed.text[..block.start()].trim_end().len();
    let text = all.replace('\n', &(gap + parsed.indent_step()));
    Change::new(start..block.end(), text)
}

fn remove(statement: Node) -> Change {
    let (text, mut span) = (statement.parsed.text, statement.bytes());
    if statement.siblings().len() <= 1 {
        return statement.replaced("pass");
    } else if let Some(rest) = past_semicolon(statement) {
        span.end = text.len() - rest.trim_start_matches(' ').len();
    } else if let Some(rest) = text[..span.start].trim_end_matches(' ').strip_suffix(';') {
        span.start = rest.len();
    }
    Change::new(span, "")
}

fn open_block(body: Node, probe: &str) -> Insertion {
    let Some(&first) = body.children().first() else {
        return Insertion::default();
    };
    let gap = first.line_break().unwrap_or_else(|| "; ".to_owned());
    (first.start(), format!("{probe}{gap}"))
}
