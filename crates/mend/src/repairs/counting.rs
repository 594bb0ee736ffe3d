//! Slips in the order of the search, in counting its tilts and in keeping its path.

use marbles_source::Kind::*;
use marbles_source::edits::Odds::{Certain, Fair, Likely};
use marbles_source::{Change, Node};
use marbles_trace::Order;

use super::{Program, Proposed, Repair};
use crate::program::{Search, incremented};

pub(super) fn propose(program: &Program, search: &Search, edits: &mut Proposed) {
    let scope = search.tilts().unwrap_or(search.node);
    for statement in (scope.all(ExpressionStatement)).filter(|_| program.task.asks_for_path()) {
        own_path(search, statement, edits);
    }
    let Some((take, taking)) = search.take() else {
        return;
    };
    if search.code.order == Order::Stack {
        oldest_first(take, edits);
    }
    let queue = take.first_name().unwrap_or_default();
    fixed_layer(search.node, queue, edits);
    let each_tilt = search.tilts().and_then(|it| it.field("body"));
    let is_counted =
        |it: &Node| it.enclosing(Loop) == Some(search.node) || it.parent() == each_tilt;
    for statement in search.node.all(Statement).filter(is_counted) {
        let Some(count) = incremented(statement) else {
            continue;
        };
        let carried = count_in_state(search, (taking, queue), statement, count);
        let odds = if carried.is_some() { Fair } else { Likely };
        edits.add(Repair::CountPerTilt, Likely, carried.unwrap_or_default());
        for first in ["0", "1"] {
            let changes = count_layers(search, statement, queue, first);
            edits.add(Repair::CountPerTilt, odds, changes);
        }
    }
}

fn oldest_first(take: Node, edits: &mut Proposed) -> Option<()> {
    let idioms = &take.parsed.grammar.idioms;
    let oldest = (idioms.take_oldest)(take).filter(|_| take.arguments().is_empty())?;
    let queue = take.callee().strip_suffix(take.called_name())?;
    // A search that keeps its least win may take its states in any order.
    let may_be_meant = take.parsed.text.contains("min") || idioms.is_oldest_slow;
    let odds = if may_be_meant { Likely } else { Certain };
    let change = take.replaced(format!("{queue}{oldest}"));
    edits.add(Repair::TakeOldest, odds, [change]);
    Some(())
}

/// A loop over one layer counts up to the queue's size, which changes as it runs.
fn fixed_layer(layer: Node, queue: &str, edits: &mut Proposed) -> Option<()> {
    let (parsed, size) = (layer.parsed, layer.condition()?.operation(&["<"])?.right);
    let name = parsed.unused_name("layer_size");
    let noting = layer.before(&(parsed.grammar.spelling.integer)(&name, size.text()));
    let is_size = layer.is(For) && size.first_name() == Some(queue);
    is_size.then(|| {
        edits.add(
            Repair::CountPerTilt,
            Likely,
            [size.replaced(name), noting.declaring()],
        )
    })
}

/// Each state that is a list or a tuple gains its own count.
fn count_in_state<'a>(
    search: &Search<'a>,
    (taking, queue): (Node<'a>, &str),
    increment: Node,
    count: &str,
) -> Option<Vec<Change>> {
    let left = taking.children().pop()?.field("left");
    let pattern = left.filter(|it| it.is(Pattern) && !it.is(Parentheses))?;
    let size = pattern.children().len();
    let extended = |list: Node, more: &str| {
        Some(
            list.children()
                .pop()?
                .followed_by(&format!(", {count}{more}")),
        )
    };
    let state_in = |node: Node<'a>| node.all(List).find(|it| it.children().len() == size);
    let is_start = |it: &Node| it.end() <= search.node.start() && it.first_name() == Some(queue);
    let statements = taking.parsed.root().all(ExpressionStatement);
    let start = statements.filter(is_start).find_map(state_in)?;
    let rises_first = search.puts.first()?.start() > increment.start();
    let more = if rises_first { "" } else { " + 1" };
    let mut changes = Vec::from_iter((!rises_first).then(|| increment.removed()));
    changes.extend([extended(pattern, "")?, extended(start, "")?]);
    for &put in &search.puts {
        changes.push(extended(state_in(put)?, more)?);
    }
    // A test of the count that came before the take would see the state before.
    for early in &search.work[..search.place_of(taking)?] {
        if early.is(If) && early.names().contains(&count) {
            changes.extend([early.removed(), taking.after(&early.lines())]);
        }
    }
    Some(changes)
}

/// The count rises only when the states of one depth are used up.
fn count_layers(search: &Search, increment: Node, queue: &str, first: &str) -> [Change; 3] {
    let (parsed, spelling) = (increment.parsed, &increment.parsed.grammar.spelling);
    let left = parsed.unused_name("remaining");
    let refill = parsed.statement(&format!("{left} = {}", (spelling.queue_size)(queue)));
    let next_depth = format!("{refill}\n{}", increment.text());
    let test = parsed.guarded(&parsed.infix(&left, "==", "0"), &next_depth);
    let lines = format!("{test}\n{}", parsed.statement(&format!("{left} -= 1")));
    let declaration = search.node.before(&(spelling.integer)(&left, first));
    let counting = search.work[0].before(&lines);
    [increment.removed(), declaration.declaring(), counting]
}

/// `path.append(x)` or `path += x` before a put becomes `path + x` in it.
fn own_path(search: &Search, statement: Node, edits: &mut Proposed) -> Option<()> {
    let growth = *statement.children().first()?;
    let (path, longer) = match (growth.callee().rsplit_once('.'), &growth.arguments()[..]) {
        _ if growth.text_of("operator") == "+=" => {
            let path = growth.text_of("left");
            (path, format!("{path} + {}", growth.text_of("right")))
        }
        (Some((path, "append" | "push" | "push_back")), [letter])
            if !search.puts.contains(&statement) =>
        {
            let appended = growth.parsed.grammar.spelling.appended;
            (path, appended(path, letter.text()))
        }
        _ => return None,
    };
    let copies = ["@", "@[:]", "@.copy()", "list(@)", "[...@]", "@.slice()"];
    let copies = copies.map(|it| it.replace('@', path));
    let is_copy = |node: &Node| copies.iter().any(|it| it == node.text());
    let later = (search.puts.iter()).filter(|it| it.start() > statement.start());
    let uses = later.filter_map(|put| put.descendants().find(is_copy));
    let mut changes = vec![statement.removed()];
    changes.extend(uses.map(|it| it.replaced(&longer)));
    (changes.len() > 1).then(|| edits.add(Repair::CopyPath, Likely, changes))
}
