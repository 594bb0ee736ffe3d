//! Statements in braces, with no semicolons. Braces that follow no heading would be a lambda.

use crate::languages::curly;
use crate::syntax::Kind::{Block, Loop};
use crate::syntax::{Around, Layout, Node};

pub const LAYOUT: Layout = Layout {
    terminator: "",
    gap: |it, lines| {
        let fits_a_line = !lines.contains("//") && !lines.contains('{');
        it.line_break()
            .or(Some(if fits_a_line { "; " } else { "\n" }.to_owned()))
    },
    new_block: |statement, lines| {
        let gap = format!("\n{}", statement.indent());
        let indented =
            format!("\n{lines}").replace('\n', &(gap.clone() + statement.parsed.indent_step()));
        match lines.contains('\n') || lines.starts_with("if") {
            true => statement.replaced(format!("{{{indented}{gap}}}")),
            false => statement.replaced(lines),
        }
    },
    probe_function: |_, body, probe, [open, close]| {
        [
            (opened(body), format!(" {probe}; {open}")),
            (body.end() - 1, close),
        ]
    },
    probe_turn: |body, probe| match body.is(Block) {
        true => [
            (opened(body), format!(" {probe}; ")),
            (body.end(), String::new()),
        ],
        false => [
            (body.start(), format!("{{ {probe}; ")),
            (body.end(), " }".to_owned()),
        ],
    },
    probe_statement,
    ..curly::LAYOUT
};

/// Where the statements of a block may begin.
fn opened(block: Node) -> usize {
    block.token("{").map_or(block.start(), Node::end)
}

fn probe_statement(node: Node, before: Option<String>, after: Option<String>) -> Around {
    let (open, close) = match node.parent() {
        _ if node.is_in(Block) || before.is_none() && after.is_none() => ("", ""),
        // The probe of the loop's turn may have put it in a block.
        Some(up) if up.is(Loop) => ("if (true) { ", " } else {}"),
        _ => ("{ ", " }"),
    };
    let before = before.map_or(String::new(), |it| it + "; ");
    let after = after.map_or(String::new(), |it| format!("; {it}"));
    [
        (node.start(), format!("{open}{before}")),
        (node.end(), after + close),
    ]
}
