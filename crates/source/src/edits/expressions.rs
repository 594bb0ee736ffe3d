//! Edits of operators, numbers and tests.

use std::collections::BTreeMap;

use super::Edits;
use super::Odds::{Certain, Fair, Likely, Long, Remote};
use crate::Rewrite::{self, ArraySize, Comparison, Constant, Sign};
use crate::{Change, Kind, Node};

pub(super) fn propose(root: Node, edits: &mut Edits<Rewrite>) {
    for node in root.descendants() {
        operator(node, edits);
        constant(node, edits);
        shorter_test(node, edits);
        longer_test(node, edits);
    }
    array_sizes(root, edits);
    root.descendants().for_each(|it| even_sizes(it, edits));
}

fn operator(node: Node, edits: &mut Edits<Rewrite>) {
    let operator = match node.binary() {
        Some(binary) => Some(binary.operator),
        None if node.is(Kind::Comparisons) => {
            return (node.tokens().into_iter()).for_each(|it| other_operators(node, it, edits));
        }
        None if node.is(Kind::Assignment) => node.field("operator"),
        None if node.is(Kind::Update) => node.token("++").or(node.token("--")),
        None => None,
    };
    operator.inspect(|&it| other_operators(node, it, edits));
}

fn other_operators(node: Node, operator: Node, edits: &mut Edits<Rewrite>) {
    let counts_loop = node.is_in(Kind::For);
    let (kind, others): (_, &[_]) = match operator.name() {
        "<" if counts_loop => (Comparison, &[("<=", Fair)]),
        "<=" if counts_loop => (Comparison, &[("<", Fair)]),
        "++" | "--" if counts_loop => return,
        "<" => (Comparison, &[("<=", Fair), (">", Fair), (">=", Remote)]),
        ">" => (Comparison, &[(">=", Fair), ("<", Fair), ("<=", Remote)]),
        "<=" => (Comparison, &[("<", Fair), (">=", Fair)]),
        ">=" => (Comparison, &[(">", Fair), ("<=", Fair)]),
        "==" | "===" => (Comparison, &[("!=", Long)]),
        "!=" | "!==" => (Comparison, &[("==", Fair)]),
        "&&" | "and" => (Comparison, &[("||", Fair)]),
        "||" | "or" => (Comparison, &[("&&", Fair)]),
        "in" => (Comparison, &[("not in", Long)]),
        "not in" => (Comparison, &[("in", Long)]),
        "=" if node.is_assignment_in_test() => (Comparison, &[("==", Certain)]),
        "+" => (Sign, &[("-", Fair)]),
        "-" => (Sign, &[("+", Fair)]),
        "+=" => (Sign, &[("-=", Fair)]),
        "-=" => (Sign, &[("+=", Fair)]),
        "++" => (Sign, &[("--", Fair)]),
        "--" => (Sign, &[("++", Fair)]),
        _ => return,
    };
    for (form, &(other, odds)) in others.iter().enumerate() {
        let change = operator.replaced(node.parsed.operator(other));
        edits.add_at((kind, odds), node, &form.to_string(), [change]);
    }
}

fn constant(node: Node, edits: &mut Edits<Rewrite>) {
    let truths = [("true", "false"), ("True", "False")];
    let mut both_ways = truths.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    if let Some((_, other)) = both_ways.find(|it| it.0 == node.text() && node.decided().is_none()) {
        edits.replace((Constant, Long), node, "", other);
    }
    if let Some(sum) = node.operation(&["+", "-"])
        && sum.right.number() == Some(1)
    {
        edits.replace((Constant, Long), node, "dropped", sum.left.text());
    }
    let Some((value, parent)) = node.number().and_then(|it| Some((it, node.parent()?))) else {
        return;
    };
    let is_setting = parent
        .parent()
        .is_some_and(|it| it.calls(&["tie", "sync_with_stdio", "exit", "setrecursionlimit"]));
    let is_fixed = parent.is(Kind::Dimension)
        || parent.is(Kind::CaseLabel)
        || is_setting
        || !node.parsed.grammar.is_script && node.enclosing(Kind::Statement).is_none();
    if is_fixed || node.decided().is_some() || parent.number().is_some() || value.abs() > 20 {
        return;
    }
    let mut elements = node.ancestors().take(2).filter_map(Node::element);
    let is_index = elements.any(|it| it.1 == node);
    let odds = if is_index { Long } else { Fair };
    let follows_sign = node.line_before().ends_with(['-', '+']);
    for (form, other) in [("up", value + 1), ("down", value - 1), ("negated", -value)] {
        // `get<5>` does not compile unless the tuple has so many parts.
        if parent.is(Kind::Atom) && !node.parsed.text.contains(&format!("<{other}>")) {
            continue;
        }
        if other >= 0 || !is_index && !follows_sign && value <= 1 {
            edits.replace((Constant, odds), node, form, other.to_string());
        }
    }
}

/// One side of `and` or `or` alone, or a test without its `not`.
fn shorter_test(node: Node, edits: &mut Edits<Rewrite>) {
    if let Some(both) = node.operation(&["&&", "||"]) {
        for (form, kept) in [("left", both.left), ("right", both.right)] {
            edits.replace((Rewrite::Condition, Fair), node, form, kept.text());
        }
    } else if node.is_negation() {
        edits.replace((Rewrite::Condition, Long), node, "not", node.negated());
    }
}

/// A test gains a part from a test inside it, or from one beside it.
fn longer_test(statement: Node, edits: &mut Edits<Rewrite>) -> Option<()> {
    let (parsed, test) = (statement.parsed, statement.if_condition()?.unwrapped());
    let why = (Rewrite::Condition, Fair);
    let first_test = |statements: Vec<_>| Node::if_condition(*statements.first()?);
    if let Some(inner) = first_test(statement.body()) {
        for (form, part) in test.operands("&&").into_iter().enumerate() {
            let own = part.text();
            let mut text = parsed.infix(inner.text(), "||", own);
            if part != test {
                text = format!("({text})");
            }
            // A result that is found only in what was "not seen before" is a common slip.
            let is_negated = own.starts_with('!') || own.starts_with("not ");
            let is_unseen = is_negated && own.contains('[') || own.contains(" not in ");
            let odds = if is_unseen { Likely } else { Fair };
            edits.replace((why.0, odds), part, &format!("inner {form}"), text);
        }
    }
    // This gives the `else if` the first say, without moving its branch.
    let alternative = statement.field("alternative").map(Node::statements);
    if let Some(later) = alternative.and_then(first_test) {
        let text = parsed.infix(&test.as_conjunct(), "&&", &later.negated());
        edits.replace(why, test, "later", text);
    }
    let before = statement.siblings().into_iter();
    let earlier = before.take_while(|&it| it != statement).last()?;
    let parts = earlier.if_condition()?.unwrapped().operands("&&");
    for (form, part) in parts.into_iter().enumerate() {
        let text = parsed.infix(&part.negated(), "&&", &test.as_conjunct());
        edits.replace(why, test, &format!("earlier {form}"), text);
    }
    Some(())
}

/// Every dimension of one size grows, as a program's tables are mostly sized alike.
fn array_sizes(root: Node, edits: &mut Edits<Rewrite>) {
    let mut sizes: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
    for node in root.all(Kind::Dimension) {
        let size = (node.children().pop()).filter(|&it| Some(it) != node.field("declarator"));
        // The smallest arrays are tables of constants.
        if let Some(size) = size.filter(|it| it.number().is_none_or(|it| it > 5)) {
            let size = macro_value(size).unwrap_or(size);
            let alike = sizes.entry(size.text().trim()).or_default();
            alike.extend((!alike.contains(&size)).then_some(size));
        }
    }
    for (text, nodes) in sizes {
        for more in [1, 3] {
            let larger = match text.parse::<u32>() {
                Ok(size) if size > 15 => (u64::from(size) * 10_u64.pow(more.min(2))).to_string(),
                Ok(size) => (size + more).to_string(),
                Err(_) => format!("{text} + {more}"),
            };
            edits.add(ArraySize, Long, nodes.iter().map(|it| it.replaced(&larger)));
        }
    }
}

/// A table whose sizes are variables, perhaps in the wrong order, gets one size that is enough.
fn even_sizes(node: Node, edits: &mut Edits<Rewrite>) {
    let Some((_, table)) = node
        .is(Kind::Statement)
        .then(|| node.assignment())
        .flatten()
    else {
        return;
    };
    let size = |it: Node<'_>| match it.operation(&["*"]) {
        Some(product) => product.left.is(Kind::List).then_some(product.right.bytes()),
        None if it.is(Kind::Dimension) => it.children().pop().map(Node::bytes),
        None => it
            .calls(&["range", "Array"])
            .then(|| it.arguments().pop())?
            .map(Node::bytes),
    };
    let sizes = Vec::from_iter(table.descendants().filter_map(size));
    if sizes.len() > 1
        && sizes
            .iter()
            .all(|it| node.parsed.text[it.clone()].parse::<u32>().is_err())
    {
        edits.add(
            ArraySize,
            Long,
            sizes.into_iter().map(|it| Change::new(it, "12")),
        );
    }
}

/// The number that a macro stands for. What else it is used for grows with it.
fn macro_value(name: Node<'_>) -> Option<Node<'_>> {
    let mut values = name.parsed.root().all(Kind::MacroText);
    let value = values.find(|it| {
        it.parent()
            .is_some_and(|it| it.text_of("name") == name.text())
    })?;
    value
        .text()
        .trim()
        .parse::<u32>()
        .is_ok_and(|it| it > 15)
        .then_some(value)
}
