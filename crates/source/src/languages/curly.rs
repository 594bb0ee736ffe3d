//! What the languages with C's braces and semicolons have in common.

use crate::Change;
use crate::syntax::Kind::*;
use crate::syntax::{Around, KindNames, Layout, Node, Parsed, Saving};

pub const KINDS: KindNames = &[
    (Statement, "*_statement"),
    (ExpressionStatement, "expression_statement"),
    (If, "if_statement"),
    (Loop, "do_statement"),
    (For, "for_statement"),
    (While, "while_statement"),
    (Jump, "break_statement"),
    (Continue, "continue_statement"),
    (Return, "return_statement"),
    (Labeled, "labeled_statement"),
    (Name, "*identifier"),
    (Identifier, "identifier"),
    (Literal, "true false"),
    (Assignment, "*assignment_expression"),
    (Update, "update_expression"),
    (Unary, "unary_expression"),
    (Number, "unary_expression"),
    (Arithmetic, "binary_expression"),
    (Parentheses, "parenthesized_expression"),
    (Atom, "this"),
];

pub const LAYOUT: Layout = Layout {
    terminator: ";",
    comment: "//",
    filler: None,
    has_loop_else: false,
    before_else: " ",
    heading: |keyword, test| format!("{keyword} ({test})"),
    block: |heading, lines, indented| match lines.contains('\n') {
        true => format!("{heading} {{{indented}\n}}"),
        false => format!("{heading} {lines}"),
    },
    gap: |it, lines| (it.line_break()).or((!lines.contains("//")).then(|| " ".to_owned())),
    new_block,
    remove: |it| it.replaced(if it.is_in(Block) { "" } else { "{}" }),
    probe_function: |_, body, probe, [open, close]| {
        let open = format!("{probe}; {open}");
        [(body.start() + 1, open), (body.end() - 1, close)]
    },
    probe_turn: |body, probe| around(body, format!("{{ {probe}; "), " }".to_owned()),
    probe_statement,
};

fn new_block(statement: Node, lines: &str) -> Change {
    let words: Vec<_> = lines.lines().map(str::trim).collect();
    statement.replaced(match lines.contains("//") {
        true => format!("{{ {lines}\n{}}}", statement.indent()),
        false if words.len() == 1 && !lines.starts_with("if") => lines.to_owned(),
        false => format!("{{ {} }}", words.join(" ")),
    })
}

fn around(node: Node, before: String, after: String) -> Around {
    [(node.start(), before), (node.end(), after)]
}

fn probe_statement(node: Node, before: Option<String>, after: Option<String>) -> Around {
    // Braces keep the probes with a statement that is a body by itself.
    let needs_braces = !node.is(Declaration) && (before.is_some() || after.is_some());
    let (open, close) = if needs_braces { ("{ ", " }") } else { ("", "") };
    let end = if node.text().ends_with(';') { "" } else { ";" };
    let before = before.map_or(String::new(), |it| it + "; ");
    let after = after.map_or(String::new(), |it| format!("{end} {it};"));
    around(node, format!("{open}{before}"), after + close)
}

pub fn counting(name: &str, bound: &str) -> String {
    format!("for (int {name} = 0; {name} < {bound}; {name}++)")
}

/// Declares the counter of `for (i = 0; ...)`, if the error is that it is unknown.
pub fn declare_counter(node: Node, error: &str) -> Option<Change> {
    let start = node.first_field(&["init", "initializer"])?;
    let is_unknown = ["declared", "find symbol"]
        .iter()
        .any(|it| error.contains(it));
    let is_counter = node.is(For) && start.is(Assignment);
    (is_unknown && is_counter).then(|| start.replaced(format!("int {}", start.text())))
}

pub fn try_finally(probe: String) -> [String; 2] {
    ["try {".to_owned(), format!("}} finally {{ {probe}; }}")]
}

pub fn variables<'a>(scope: Node<'a>, is_visible: impl Fn(Node<'a>) -> bool) -> Vec<Node<'a>> {
    let mut declarations = scope.children();
    declarations.retain(|&it| it.is(Declaration) && is_visible(it));
    declarations.into_iter().flat_map(Node::bound).collect()
}

pub fn save_numbers(parsed: &Parsed, names: &[&str], copies: &[String]) -> Saving {
    let pairs = || names.iter().zip(copies);
    let rest = pairs().skip(1).map(|it| format!(", {} = {}", it.1, it.0));
    let values = names[0].to_owned() + &String::from_iter(rest);
    let put_back = Vec::from_iter(pairs().map(|(name, copy)| format!("{name} = {copy};")));
    let save = (parsed.grammar.spelling.integer)(&copies[0], &values);
    [save, put_back.join(" ")]
}

/// Counts a step at the brace of a loop or a function, or else in a loop's heading, before `joint`.
/// It takes the place of one token, so that it is in the way of few edits.
pub fn counter(node: Node, step: &str, joint: &str) -> Option<Change> {
    let body = (node.is(Loop) || node.is(Function)).then(|| node.field("body"))??;
    if body.is(Block) {
        return Some(body.token("{")?.followed_by(&format!("{step};")));
    }
    if node.is(For) {
        let update = node.first_field(&["update", "increment"]);
        let comma = if update.is_some() { ", " } else { "" };
        return Some(node.token(")")?.replaced(format!("{comma}{step})")));
    }
    let test = node.field("condition")?;
    Some(test.token("(")?.followed_by(&format!("{step} {joint} ")))
}
