//! Slips in when the search stops.

use marbles_puzzle::Task;
use marbles_source::Kind::*;
use marbles_source::edits::Odds::{Fair, Likely};
use marbles_source::{Change, Node};

use super::Repair::{AddLimitTest, CorrectLimit, KeepSearching, RemoveLimit};
use super::{Program, Proposed};
use crate::program::Search;
use crate::program::printed;

/// The limit of a [`shortened`] copy.
pub const SHORTENED_LIMIT: usize = 4;

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    if let Some(limit) = program.task.limit {
        other_tests(program, limit as i64, edits);
        other_bounds(program, limit as i64, edits);
        if let Some(search) = &program.search {
            test_where_taken(search, limit, edits);
        }
    } else {
        let removals = Vec::from_iter(program.nodes().filter(tests_limit).filter_map(removal));
        for removal in &removals {
            edits.add(RemoveLimit, Likely, [removal.clone()]);
        }
        edits.add(RemoveLimit, Likely, removals);
    }
    if let Some(search) = &program.search {
        for statement in search.node.all(If) {
            go_on(search, statement, &program.no_win(), edits);
        }
    }
}

/// Whether a node holds something against a number that could be a limit.
fn tests_limit(node: &Node) -> bool {
    bound_of(node) >= Some(lowest(i64::MAX))
}

fn bound_of(test: &Node) -> Option<i64> {
    test.comparison()
        .and_then(|it| it.left.number().max(it.right.number()))
}

/// The least number that may be meant for this limit. Those below 5 are mostly directions.
fn lowest(limit: i64) -> i64 {
    (limit - 1).clamp(1, 5)
}

fn other_tests(program: &Program, limit: i64, edits: &mut Proposed) {
    let holds_search = |up: Node| {
        let holds = |it: Node| it == up || up.is(Loop) && up.bytes().contains(&it.start());
        program.search.iter().any(|it| holds(it.node))
    };
    let is_test = |it: &Node| bound_of(it) >= Some(lowest(limit));
    let mut tests: Vec<_> = program.nodes().filter(is_test).collect();
    // The search's own test comes first: a test of the result only hides a search that goes too far.
    tests.sort_by_key(|it| !it.ancestors().any(holds_search));
    let why = (CorrectLimit, Likely);
    let others = [
        ("<", "<="),
        ("<=", "<"),
        (">", ">="),
        (">=", ">"),
        ("==", ">="),
    ];
    for node in tests {
        for (own, other) in others {
            if let Some(test) = node.operation(&[own]) {
                edits.add_at(why, node, "operator", [test.operator.replaced(other)]);
            }
        }
        for number in node.children().iter().filter(|it| it.number().is_some()) {
            for value in [limit, limit + 1, limit - 1].map(|it| it.to_string()) {
                edits.replace(why, *number, &value, &value);
            }
        }
    }
}

/// Lowers whatever looks like the limit, so that a search of every path ends soon.
pub fn shortened(program: &Program) -> Vec<Change> {
    let limit = program.task.likely_limit() as i64;
    let by = limit - SHORTENED_LIMIT as i64;
    if by < 3 || !program.task.asks_for_win() {
        return Vec::new();
    }
    let is_tested = |it: Node| {
        it.parent()
            .is_some_and(|it| it.comparison().is_some() && !it.is_in(For))
    };
    // `best == 11` asks whether `best` still has its first value.
    let is_first_value = |node: Node| {
        let mut values = program
            .nodes()
            .filter_map(Node::sides)
            .map(|it| it.1.text());
        node.parent()
            .is_some_and(|it| it.operation(&["==", "!="]).is_some())
            && values.any(|it| it == node.text())
    };
    let lowered = |node: Node| {
        let value = match node.is(MacroText) {
            true => node.text().trim().parse().ok()?,
            false => node.number()?,
        };
        let name = node
            .parent()
            .filter(|it| it.is(Declarator) || node.is(MacroText))
            .and_then(Node::first_name);
        let mut uses = program
            .nodes()
            .filter(|it| it.is(Identifier) && Some(it.text()) == name)
            .skip(1)
            .peekable();
        let is_limit = is_tested(node) || uses.peek().is_some() && uses.all(is_tested);
        (is_limit && !is_first_value(node) && (value - limit).abs() < 3)
            .then(|| node.replaced((value - by).to_string()))
    };
    program.nodes().filter_map(lowered).collect()
}

/// A named limit, or the bound of a loop over the depths.
fn other_bounds(program: &Program, limit: i64, edits: &mut Proposed) {
    for node in program.nodes() {
        let near = || node.ancestors().take(2);
        let binds = |it: Node| it.is(Declarator) || it.text().starts_with("range(");
        let value = match node.is(MacroText) {
            true => node.text().trim().parse().ok(),
            false => node.number().filter(|_| near().any(binds)),
        };
        if value.is_some_and(|it| {
            (lowest(limit)..=limit.max(Task::CONTEST_LIMIT as i64) + 2).contains(&it)
                && !near().any(|it| it.is(Dimension))
        }) {
            for value in [limit, limit + 1] {
                edits.add(CorrectLimit, Fair, [node.replaced(value.to_string())]);
            }
        }
    }
}

/// `if (count >= 10) break;` as soon as a state's count is known.
fn test_where_taken(search: &Search, limit: usize, edits: &mut Proposed) -> Option<()> {
    let (parsed, work) = (search.node.parsed, &search.work);
    let jumps: &[_] = match search.node {
        node if node.is(Loop) => &["break", "continue"],
        node if node.returns_nothing() => &["return"],
        _ => &[],
    };
    let is_heading = |it: &&Node| !it.is(Loop) && !it.is(If);
    let taken = search.heading;
    let heading = taken + work[taken..].iter().take_while(is_heading).count();
    // A test that came too late has no more to do.
    let last = *work.last()?;
    let is_limit =
        |it: Node| it.descendants().any(|it| tests_limit(&it)) && it.operands("||").len() == 1;
    let is_late = last.if_condition().is_some_and(is_limit) && last.field("alternative").is_none();
    for count in search.counts() {
        for (jump, operator) in jumps.iter().flat_map(|jump| [(jump, ">="), (jump, ">")]) {
            let test = format!("{count} {operator} {limit}");
            let lines = parsed.guarded(&test, &parsed.statement(jump));
            let change = match heading {
                0 => work[0].before(&lines),
                _ => work[heading - 1].after(&lines),
            };
            if is_late {
                edits.add(AddLimitTest, Likely, [change.clone(), last.removed()]);
            }
            edits.add(AddLimitTest, Likely, [change]);
            let at_tilts = search.tilts().map(|it| it.before(&lines));
            edits.add(AddLimitTest, Likely, at_tilts);
        }
    }
    Some(())
}

fn removal(test: Node) -> Option<Change> {
    let outer = (test.ancestors()).find(|it| !it.is(Parentheses) && !it.is(Condition))?;
    if let Some(both) = outer.operation(&["&&", "||"]) {
        let is_second = both.left.end() <= test.start();
        return Some(outer.replaced(if is_second { both.left } else { both.right }.text()));
    }
    let is_lone_if = outer.is(If) && !outer.is(ElseIf) && outer.field("alternative").is_none();
    let then = is_lone_if.then(|| outer.body())?;
    if then.last().is_some_and(|it| it.leaves()) && test.operation(&["<", "<="]).is_none() {
        return Some(outer.removed());
    }
    let kept: Vec<_> = then.into_iter().map(Node::lines).collect();
    Some(outer.instead(&kept.join("\n")))
}

/// A branch that ends the search with no win skips one tilt instead, or does nothing.
fn go_on(search: &Search, branch: Node, no_win: &str, edits: &mut Proposed) -> Option<()> {
    let (parsed, then) = (branch.parsed, branch.body());
    let (&last, before) = (then.split_last()).filter(|it| it.0.leaves() && it.1.len() < 2)?;
    let is_no_win = |it: &Node| {
        it.text().trim_matches(['"', '\'']).trim_end_matches("\\n") == no_win
            && it.parent().and_then(Node::element).is_none()
    };
    let values = |&it| printed(it).unwrap_or_else(|| it.descendants().collect());
    let says_no_win = then.iter().flat_map(values).any(|it| is_no_win(&it));
    let is_bare = before.is_empty() && last.children().is_empty() && !last.is(Continue);
    let loops = search.around(branch).filter(|it| it.is(Loop)).count();
    if !(says_no_win || is_bare && loops == 1) {
        return None;
    }
    let without_print = |change| {
        [change]
            .into_iter()
            .chain(before.iter().map(|it| it.removed()))
    };
    let (has_queue, has_else) = (search.node.is(Loop), branch.field("alternative").is_some());
    let jump = if loops > 0 || has_queue {
        "continue"
    } else {
        "return"
    };
    // At the end of a list there may be nothing left to skip, so removal goes first there.
    let is_last = loops == 0 && !has_else && has_queue && branch.next().is_none();
    let odds = if is_last { Fair } else { Likely };
    let skip = without_print(last.replaced(parsed.statement(jump)));
    edits.add_at((KeepSearching, odds), last, "skip", skip);
    let why = (KeepSearching, Likely);
    if has_else || branch.is(ElseIf) {
        let filler = parsed.grammar.layout.filler;
        let nothing = filler.map_or_else(|| last.removed(), |it| last.replaced(it));
        edits.add_at(why, last, "nothing", without_print(nothing));
    } else {
        edits.add_at(why, branch, "removed", [branch.removed()]);
    }
    Some(())
}
