//! Slips in keeping and printing the answer.

use marbles_program::Grammar;
use marbles_source::edits::Odds::{Certain, Likely};
use marbles_source::edits::{body, enclosing_function, is_statement};
use marbles_source::syntax::{
    Parsed, ancestors, children, descendants, field, is_block, is_call, is_declaration,
    is_function, is_loop,
};
use marbles_source::{Change, Node};

use super::shape::statement_of;
use super::{Proposed, Repair, Shape};

pub(super) fn propose(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    debug_prints(shape, edits);
    answer_after_search(shape, edits);
    let parsed = shape.parsed;
    let results = shape.nodes.iter().flat_map(|&it| match it.kind() {
        "return_statement" => children(it),
        _ => printed(parsed, it).unwrap_or_default(),
    });
    let names = results
        .flat_map(descendants)
        .filter(|it| it.kind() == "identifier");
    for name in names.filter(|&it| {
        ancestors(it)
            .take_while(|&it| !is_function(it))
            .all(|it| !is_loop(it))
    }) {
        kept_answer(shape, name, edits);
    }
}

/// The values that a statement prints, if that is what it does.
pub(super) fn printed<'t>(parsed: &Parsed<'_>, statement: Node<'t>) -> Option<Vec<Node<'t>>> {
    let &[expression] = &children(statement)[..] else {
        return None;
    };
    let names = [
        "print", "println", "printf", "puts", "putchar", "log", "pprint", "write", "table",
    ];
    if statement.kind() != "expression_statement" {
        None
    } else if is_call(expression) && names.contains(&parsed.called_name(expression)) {
        Some(parsed.arguments(expression))
    } else {
        let mut parts = parsed.operands(expression, "<<");
        parts.retain(|&it| !parsed.of(it).ends_with("endl"));
        parsed
            .of(*parts.first()?)
            .ends_with("cout")
            .then(|| parts.split_off(1))
    }
}

/// A statement that prints a value on a line.
pub(super) fn printing(parsed: &Parsed<'_>, value: &str) -> String {
    parsed.statement(&match parsed.grammar {
        Grammar::Python => format!("print({value})"),
        Grammar::Java => format!("System.out.println({value})"),
        Grammar::JavaScript => format!("console.log({value})"),
        Grammar::C if parsed.text.contains("std::cout") => format!("std::cout << {value} << '\\n'"),
        Grammar::C if parsed.text.contains("cout") => format!("cout << {value} << '\\n'"),
        Grammar::C => format!("printf(\"%d\\n\", {value})"),
    })
}

fn debug_prints(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let looks_like_debugging = |statement: Node<'_>| {
        let Some(values) = printed(parsed, statement) else {
            return false;
        };
        let has_words = |it: &Node<'_>| {
            parsed.quoted(*it).is_some_and(|it| {
                it.replace("%d", "")
                    .replace("%s", "")
                    .replace("\\n", "")
                    .contains(|it: char| it.is_alphabetic() || ":=".contains(it))
            })
        };
        let variables = values
            .iter()
            .filter(|&&it| parsed.quoted(it).is_none())
            .count();
        let around = || ancestors(statement).take_while(|&it| !is_function(it));
        let siblings = statement.parent().map_or(Vec::new(), body);
        let is_last_word = siblings
            .last()
            .is_some_and(|&it| parsed.leaves(it) && it.kind() != "continue_statement");
        let is_repeated = around().any(is_loop)
            || shape
                .searches
                .iter()
                .any(|it| it.place_of(statement).is_some());
        values.iter().any(has_words) || variables > 2 || is_repeated && !is_last_word
    };
    let debugging: Vec<_> = shape
        .nodes
        .iter()
        .copied()
        .filter(|&it| looks_like_debugging(it))
        .collect();
    // A loop or a test that is left with nothing to do goes too.
    let only_prints = |outer: &Node<'_>| {
        let is_simple =
            |it: &Node<'_>| is_statement(*it) && field(*it, &["body", "consequence"]).is_none();
        let mut simple = descendants(*outer).filter(is_simple).filter(|it| {
            it.parent()
                .is_some_and(|up| is_block(up) || !is_declaration(*it))
        });
        simple.all(|it| debugging.contains(&it))
    };
    let mut removals = Vec::new();
    for &print in &debugging {
        let outer = ancestors(print)
            .take_while(|&it| !is_function(it))
            .filter(|&it| is_statement(it));
        let removal = parsed.without(outer.take_while(only_prints).last().unwrap_or(print));
        if !removals.contains(&removal) {
            removals.push(removal);
        }
    }
    edits.add(Repair::RemovePrint, Certain, removals.clone());
    let prints = shape
        .nodes
        .iter()
        .filter(|&&it| printed(parsed, it).is_some());
    for removal in removals
        .into_iter()
        .chain(prints.map(|&it| parsed.without(it)))
    {
        edits.add(Repair::RemovePrint, Likely, [removal]);
    }
}

/// When the queue empties, the answer for no win is printed or returned.
fn answer_after_search(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    for search in shape.searches.iter().filter(|it| it.take.is_some()) {
        let around = ancestors(search.node).take_while(|&it| !is_function(it));
        let outermost = around
            .filter(|&it| is_loop(it))
            .last()
            .unwrap_or(search.node);
        let printing = printing(parsed, &shape.no_win());
        if search
            .function()
            .is_some_and(|it| !parsed.returns_nothing(it))
        {
            let returning = parsed.statement(&format!("return {}", shape.no_win()));
            let last = outermost
                .parent()
                .and_then(|it| body(it).pop())
                .filter(|it| it.kind() == "return_statement");
            let change = last.map_or_else(
                || parsed.after(outermost, &returning),
                |it| parsed.instead(it, &returning),
            );
            edits.add(Repair::PrintNoWin, Likely, [change]);
        }
        edits.add(
            Repair::PrintNoWin,
            Likely,
            [parsed.after(outermost, &printing)],
        );
        if parsed.is_python() && field(outermost, &["alternative"]).is_none() {
            let otherwise = parsed.guarded("", &printing).replacen("if ", "else", 1);
            edits.add(
                Repair::PrintNoWin,
                Likely,
                [parsed.after(outermost, &otherwise)],
            );
        }
    }
}

/// Edits of the variable that holds the answer, where `shown` prints or returns it.
fn kept_answer(shape: &Shape<'_>, shown: Node<'_>, edits: &mut Proposed<'_>) {
    let (parsed, name, no_win) = (shape.parsed, shape.parsed.of(shown), shape.no_win());
    let written = |&node: &Node<'_>| {
        let target = field(node, &["left", "declarator", "name"])?;
        let is_plain = matches!(parsed.field(node, "operator"), "" | "=")
            && !is_loop(node)
            && parsed.binary(node).is_none();
        (is_plain && parsed.of(target) == name && field(node, &["right", "value"]).is_some())
            .then_some(node.id())
    };
    let writes: Vec<_> = shape
        .nodes
        .iter()
        .filter(|it| written(it).is_some())
        .collect();
    let value_of = |it: Node<'_>| parsed.field(it, "right").to_owned() + parsed.field(it, "value");
    let in_search = |it: Node<'_>| {
        shape
            .searches
            .iter()
            .any(|search| search.place_of(it).is_some())
    };
    let Some(&&first) = writes
        .iter()
        .find(|it| !in_search(***it))
        .filter(|_| writes.len() > 1)
    else {
        return;
    };
    let start = value_of(first);
    let is_small = start.parse().is_ok_and(|it: i64| it < 10);
    if let Some(value) = field(first, &["right", "value"]).filter(|_| is_small) {
        edits.add(
            Repair::PrintNoWin,
            Likely,
            [Change::new(value.byte_range(), &no_win)],
        );
    }
    let is_alone = statement_of(shown)
        .is_some_and(|it| printed(parsed, it).is_some_and(|it| it.contains(&shown)));
    let is_unset = format!("{name} {} {start}", parsed.operator("=="));
    if is_alone && start != no_win {
        let text = match parsed.grammar {
            Grammar::Python => format!("{no_win} if {is_unset} else {name}"),
            Grammar::C => format!("({is_unset} ? {no_win} : {name})"),
            _ => format!("{is_unset} ? {no_win} : {name}"),
        };
        edits.add(
            Repair::PrintNoWin,
            Likely,
            [Change::new(shown.byte_range(), text)],
        );
    }
    for &&write in writes
        .iter()
        .filter(|it| ***it != first && (in_search(***it) || enclosing_function(***it).is_some()))
    {
        let Some(statement) = statement_of(write).filter(|&it| !is_declaration(it)) else {
            continue;
        };
        let mut is_shorter = format!("{} < {name}", value_of(write));
        if is_small {
            is_shorter = format!("{is_unset} {} {is_shorter}", parsed.operator("||"));
        }
        let lines = parsed.guarded(&is_shorter, parsed.of(statement));
        edits.add_at(
            (Repair::KeepShortestWin, Likely),
            statement,
            "",
            [parsed.instead(statement, &lines)],
        );
    }
}
