//! Slips in the order of the search, in counting its tilts and in keeping its path.

use marbles_program::Grammar;
use marbles_source::edits::Odds::{self, Certain, Fair, Likely};
use marbles_source::edits::{is_if, is_statement};
use marbles_source::syntax::{ancestors, children, descendants, field, is_call, is_loop};
use marbles_source::{Change, Node};

use super::shape::{EditSearch, statement_of};
use super::{Proposed, Repair, Shape};

pub(super) fn propose<'a>(shape: &Shape<'a>, edits: &mut Proposed<'_>) {
    for search in &shape.searches {
        if shape.task.asks_for_path() {
            own_path(shape, search, edits);
        }
        let Some((take, queue)) = &search.take else {
            continue;
        };
        oldest_first(shape, *take, edits);
        for statement in descendants(search.node).filter(|&it| is_statement(it)) {
            let is_once_a_state = ancestors(statement).find(|&it| is_loop(it)) == Some(search.node);
            if let Some(count) = incremented(shape, statement).filter(|_| {
                is_once_a_state
                    || search
                        .tilts()
                        .is_some_and(|it| statement.parent() == field(it, &["body"]))
            }) {
                let is_carried = count_in_state(shape, search, statement, count, edits).is_some();
                count_layers(
                    shape,
                    search,
                    statement,
                    queue,
                    if is_carried { Fair } else { Likely },
                    edits,
                );
            }
        }
    }
}

fn oldest_first(shape: &Shape<'_>, take: Node<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let callee = parsed.callee(take);
    let Some(queue) = callee
        .strip_suffix(parsed.called_name(take))
        .filter(|_| is_call(take) && parsed.arguments(take).is_empty())
    else {
        return;
    };
    let oldest = match (parsed.grammar, parsed.called_name(take)) {
        (Grammar::Python, "pop") if parsed.text.contains("deque(") => "popleft()",
        (Grammar::Python, "pop") => "pop(0)",
        (Grammar::JavaScript, "pop") => "shift()",
        (Grammar::Java, "pollLast" | "removeLast") => "pollFirst()",
        _ => return,
    };
    // A search that keeps its least win may take its states in any order.
    let odds = if parsed.text.contains("min") || parsed.grammar == Grammar::JavaScript {
        Likely
    } else {
        Certain
    };
    edits.add(
        Repair::TakeOldest,
        odds,
        [Change::new(take.byte_range(), format!("{queue}{oldest}"))],
    );
}

/// The variable of `count += 1` or `count++`.
fn incremented<'a>(shape: &Shape<'a>, statement: Node<'_>) -> Option<&'a str> {
    let parsed = shape.parsed;
    let [target] = parsed.targets(statement)[..] else {
        return None;
    };
    let (name, text) = (
        parsed.of(target),
        parsed.of(statement).replace([' ', ';'], ""),
    );
    let forms = [
        format!("{name}+=1"),
        format!("{name}++"),
        format!("++{name}"),
        format!("{name}={name}+1"),
    ];
    (target.kind() == "identifier" && forms.contains(&text)).then_some(name)
}

/// Each state that is a list or a tuple gains its own count.
fn count_in_state<'a>(
    shape: &Shape<'a>,
    search: &EditSearch<'a>,
    increment: Node<'_>,
    count: &str,
    edits: &mut Proposed<'_>,
) -> Option<()> {
    let parsed = shape.parsed;
    let (take, queue) = search.take.as_ref()?;
    let taking = statement_of(*take)?;
    let pattern =
        field(*children(taking).last()?, &["left"]).filter(|it| it.kind().contains("pattern"))?;
    let size = children(pattern).len();
    let extended = |list: Node<'_>, more: &str| {
        let last = children(list).pop()?;
        Some(Change::new(
            last.byte_range(),
            format!("{}, {more}", parsed.of(last)),
        ))
    };
    let is_state = |it: &Node<'_>| {
        matches!(it.kind(), "list" | "tuple" | "array") && children(*it).len() == size
    };
    let state_in = |node: Node<'a>| descendants(node).find(is_state);
    let is_start = |it: &&Node<'a>| {
        it.kind() == "expression_statement"
            && it.end_byte() <= search.node.start_byte()
            && parsed.names(**it).first() == Some(queue)
    };
    let start = shape
        .nodes
        .iter()
        .filter(is_start)
        .find_map(|&it| state_in(it))?;
    let rises_first = search.puts.first()?.start_byte() > increment.start_byte();
    let mut changes = vec![extended(pattern, count)?, extended(start, count)?];
    for &put in &search.puts {
        changes.push(extended(
            state_in(put)?,
            &format!("{count}{}", if rises_first { "" } else { " + 1" }),
        )?);
    }
    if !rises_first {
        changes.insert(0, parsed.without(increment));
    }
    // A test of the count that came before the take would see the state before.
    let tests_count =
        |it: &&Node<'_>| is_if(**it) && parsed.names(**it).iter().any(|it| it == count);
    for &early in search.work[..search.place_of(taking)?]
        .iter()
        .filter(tests_count)
    {
        changes.extend([
            parsed.without(early),
            parsed.after(taking, &parsed.lines_of(early)),
        ]);
    }
    edits.add(Repair::CountPerTilt, Likely, changes);
    Some(())
}

/// The count rises only when the states of one depth are used up.
fn count_layers(
    shape: &Shape<'_>,
    search: &EditSearch<'_>,
    increment: Node<'_>,
    queue: &str,
    odds: Odds,
    edits: &mut Proposed<'_>,
) {
    let parsed = shape.parsed;
    let left = parsed.unused_name("remaining");
    let size = match parsed.grammar {
        Grammar::Python => format!("len({queue})"),
        Grammar::JavaScript => format!("{queue}.length"),
        Grammar::C | Grammar::Java => format!("{queue}.size()"),
    };
    let next_depth = format!(
        "{}\n{}",
        parsed.statement(&format!("{left} = {size}")),
        parsed.of(increment)
    );
    let is_used_up = format!("{left} {} 0", parsed.operator("=="));
    let lines = format!(
        "{}\n{}",
        parsed.guarded(&is_used_up, &next_depth),
        parsed.statement(&format!("{left} -= 1"))
    );
    for first in ["0", "1"].into_iter().filter(|_| !search.work.is_empty()) {
        let declaration = parsed
            .before(search.node, &parsed.integer(&left, first))
            .declaring();
        edits.add(
            Repair::CountPerTilt,
            odds,
            [
                parsed.without(increment),
                declaration,
                parsed.before(search.work[0], &lines),
            ],
        );
    }
}

/// `path.append(x)` or `path += x` before a put becomes `path + x` in it.
fn own_path(shape: &Shape<'_>, search: &EditSearch<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let scope = search.tilts().unwrap_or(search.node);
    for statement in descendants(scope).filter(|it| it.kind() == "expression_statement") {
        let Some(&growth) = children(statement).first() else {
            continue;
        };
        let (path, longer) = match (
            parsed.field(growth, "operator"),
            &parsed.arguments(growth)[..],
        ) {
            ("+=", _) => {
                let path = parsed.field(growth, "left");
                (path, format!("{path} + {}", parsed.field(growth, "right")))
            }
            (_, &[letter]) if !search.puts.contains(&growth) => {
                let Some((path, "append" | "push" | "push_back")) =
                    parsed.callee(growth).rsplit_once('.')
                else {
                    continue;
                };
                let letter = parsed.of(letter);
                (
                    path,
                    match parsed.grammar {
                        Grammar::Python => format!("{path} + [{letter}]"),
                        Grammar::JavaScript => format!("[...{path}, {letter}]"),
                        Grammar::Java => format!("new StringBuilder({path}).append({letter})"),
                        Grammar::C => format!("{path} + {letter}"),
                    },
                )
            }
            _ => continue,
        };
        let copies = [
            path.to_owned(),
            format!("{path}[:]"),
            format!("{path}.copy()"),
            format!("list({path})"),
            format!("[...{path}]"),
            format!("{path}.slice()"),
        ];
        let later = search
            .puts
            .iter()
            .filter(|it| it.start_byte() > statement.start_byte());
        let uses = later.filter_map(|&put| {
            descendants(put).find(|&it| copies.iter().any(|copy| copy == parsed.of(it)))
        });
        let changes: Vec<_> = uses
            .map(|it| Change::new(it.byte_range(), &longer))
            .collect();
        if !changes.is_empty() {
            edits.add(
                Repair::CopyPath,
                Likely,
                [parsed.without(statement)].into_iter().chain(changes),
            );
        }
    }
}
