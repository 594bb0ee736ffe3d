//! Slips in when the search stops.

use marbles_source::edits::Odds::{Fair, Likely};
use marbles_source::edits::{branches, is_if};
use marbles_source::syntax::{ancestors, children, condition, descendants, is_loop};
use marbles_source::{Change, Node};

use super::output::printed;
use super::shape::EditSearch;
use super::{Proposed, Repair, Shape};

pub(super) fn propose(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    match shape.task.limit {
        Some(limit) => {
            other_values(shape, limit as i64, edits);
            for search in &shape.searches {
                test_where_taken(shape, search, limit, edits);
            }
        }
        None => remove_limit(shape, edits),
    }
    for search in &shape.searches {
        go_on(shape, search, edits);
    }
}

impl Shape<'_> {
    /// Whether a node holds something against a number that could be a limit.
    pub(super) fn tests_limit(&self, node: Node<'_>) -> bool {
        let is_limit = |it| self.parsed.number(it).is_some_and(|it| it > 4);
        (self.parsed.binary(node))
            .is_some_and(|it| it.compares() && (is_limit(it.left) || is_limit(it.right)))
    }
}

fn other_values(shape: &Shape<'_>, limit: i64, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let is_in_search = |it: Node<'_>| {
        let holds_search = |outer: Node<'_>| {
            shape
                .searches
                .iter()
                .any(|it| outer.byte_range().contains(&it.node.start_byte()))
        };
        ancestors(it).any(|up| {
            is_loop(up) && holds_search(up) || shape.searches.iter().any(|it| it.node == up)
        })
    };
    let tests = shape.nodes.iter().filter(|&&it| shape.tests_limit(it));
    // The search's own test comes first: a test of the result only hides a search that goes too far.
    let (inside, outside): (Vec<_>, Vec<_>) = tests.partition(|&&it| is_in_search(it));
    for &node in inside.into_iter().chain(outside) {
        let Some(test) = parsed.binary(node) else {
            continue;
        };
        let others = [
            ("<", "<="),
            ("<=", "<"),
            (">", ">="),
            (">=", ">"),
            ("==", ">="),
        ];
        if let Some((_, other)) = others.iter().find(|it| test.is(it.0)) {
            edits.add_at(
                (Repair::CorrectLimit, Likely),
                node,
                "operator",
                [Change::new(test.operator.byte_range(), *other)],
            );
        }
        for number in children(node)
            .into_iter()
            .filter(|&it| parsed.number(it).is_some())
        {
            for value in [limit, limit + 1, limit - 1] {
                edits.replace(
                    (Repair::CorrectLimit, Likely),
                    number,
                    &value.to_string(),
                    value.to_string(),
                );
            }
        }
    }
    // A named limit, or the bound of a loop over the depths.
    for &node in &shape.nodes {
        let is_bound = ancestors(node).take(2).any(|it| {
            parsed.of(it).starts_with("range(")
                || it.kind().ends_with("declarator") && it.kind() != "array_declarator"
                || it.kind() == "assignment"
        });
        let value = if node.kind() == "preproc_arg" {
            parsed.of(node).trim().parse().ok()
        } else {
            parsed.number(node).filter(|_| is_bound)
        };
        if value.is_some_and(|it| (5..=limit + 2).contains(&it))
            && !ancestors(node)
                .take(2)
                .any(|it| it.kind() == "array_declarator")
        {
            for value in [limit, limit + 1] {
                edits.add(
                    Repair::CorrectLimit,
                    Fair,
                    [Change::new(node.byte_range(), value.to_string())],
                );
            }
        }
    }
}

/// `if (count >= 10) break;` as soon as a state's count is known.
fn test_where_taken(
    shape: &Shape<'_>,
    search: &EditSearch<'_>,
    limit: usize,
    edits: &mut Proposed<'_>,
) {
    let parsed = shape.parsed;
    let jumps: &[_] = match search.take {
        Some(_) => &["break", "continue"],
        None if parsed.returns_nothing(search.node) => &["return"],
        None => &[],
    };
    let is_heading = |it: &&Node<'_>| !is_loop(**it) && !is_if(**it);
    let taken = search
        .take
        .as_ref()
        .and_then(|it| search.place_of(it.0))
        .unwrap_or(0);
    let heading = taken + search.work[taken..].iter().take_while(is_heading).count();
    for count in &search.counts {
        for (jump, operator) in jumps.iter().flat_map(|jump| [(jump, ">="), (jump, ">")]) {
            let lines = parsed.guarded(
                &format!("{count} {operator} {limit}"),
                &parsed.statement(jump),
            );
            let change = match (heading.checked_sub(1), search.work.first()) {
                (Some(last), _) => parsed.after(search.work[last], &lines),
                (None, Some(&first)) => parsed.before(first, &lines),
                (None, None) => continue,
            };
            // A test that came too late has no more to do.
            let is_late = |it: &&Node<'_>| {
                let tests = |test| {
                    descendants(test).any(|it| shape.tests_limit(it))
                        && parsed.operands(test, "||").len() == 1
                };
                is_if(**it) && condition(**it).is_some_and(tests) && !branches(**it).1
            };
            if let Some(&late) = search.work.last().filter(is_late) {
                edits.add(
                    Repair::AddLimitTest,
                    Likely,
                    [change.clone(), parsed.without(late)],
                );
            }
            edits.add(Repair::AddLimitTest, Likely, [change]);
            if let Some(tilts) = search.tilts() {
                edits.add(Repair::AddLimitTest, Likely, [parsed.before(tilts, &lines)]);
            }
        }
    }
}

fn remove_limit(shape: &Shape<'_>, edits: &mut Proposed<'_>) {
    let parsed = shape.parsed;
    let removal = |&test: &Node<'_>| {
        let outer = ancestors(test)
            .find(|it| !matches!(it.kind(), "parenthesized_expression" | "condition_clause"))?;
        if let Some(both) = parsed.binary(outer).filter(|it| it.is("&&") || it.is("||")) {
            let kept = if both.left.end_byte() <= test.start_byte() {
                both.left
            } else {
                both.right
            };
            return Some(Change::new(outer.byte_range(), parsed.of(kept)));
        }
        let (then, has_else) = branches(outer);
        let leaves = then.last().is_some_and(|&it| parsed.leaves(it));
        let kept: Vec<_> = then.iter().map(|&it| parsed.lines_of(it)).collect();
        (outer.kind() == "if_statement" && !has_else).then(|| {
            match leaves
                && parsed
                    .binary(test)
                    .is_some_and(|it| !it.is("<") && !it.is("<="))
            {
                true => parsed.without(outer),
                false => parsed.instead(outer, &kept.join("\n")),
            }
        })
    };
    let removals: Vec<_> = shape
        .nodes
        .iter()
        .filter(|&&it| shape.tests_limit(it))
        .filter_map(removal)
        .collect();
    for removal in &removals {
        edits.add(Repair::RemoveLimit, Likely, [removal.clone()]);
    }
    edits.add(Repair::RemoveLimit, Likely, removals);
}

/// A branch that ends the search with no win skips one tilt instead, or does nothing.
fn go_on(shape: &Shape<'_>, search: &EditSearch<'_>, edits: &mut Proposed<'_>) {
    let (parsed, no_win) = (shape.parsed, shape.no_win());
    let why = (Repair::KeepSearching, Likely);
    for statement in descendants(search.node).filter(|&it| is_if(it)) {
        let (then, has_else) = branches(statement);
        let says_no_win = |&it: &Node<'_>| {
            let values = printed(parsed, it).unwrap_or_else(|| descendants(it).collect());
            values.iter().any(|&it| {
                parsed
                    .of(it)
                    .trim_matches(['"', '\''])
                    .trim_end_matches("\\n")
                    == no_win
                    && it.parent().is_some_and(|up| parsed.element(up).is_none())
            })
        };
        let Some((&last, before)) = then
            .split_last()
            .filter(|it| parsed.leaves(*it.0) && it.1.len() < 2)
        else {
            continue;
        };
        let is_bare =
            before.is_empty() && children(last).is_empty() && last.kind() != "continue_statement";
        let loops = || {
            ancestors(statement)
                .take_while(|&it| it != search.node)
                .filter(|&it| is_loop(it))
        };
        if !(then.iter().any(says_no_win) || is_bare && loops().count() == 1) {
            continue;
        }
        let without_print = || before.iter().map(|&it| parsed.without(it));
        let jump = if loops().count() > 0 || search.take.is_some() {
            "continue"
        } else {
            "return"
        };
        let skip = Change::new(last.byte_range(), parsed.statement(jump));
        // At the end of a list there may be nothing left to skip, so removal goes first there.
        let odds = if loops().count() == 0
            && !has_else
            && search.take.is_some()
            && statement.next_named_sibling().is_none()
        {
            Fair
        } else {
            Likely
        };
        edits.add_at(
            (Repair::KeepSearching, odds),
            last,
            "skip",
            [skip].into_iter().chain(without_print()),
        );
        if has_else || statement.kind() == "elif_clause" {
            let nothing = if parsed.is_python() {
                Change::new(last.byte_range(), "pass")
            } else {
                parsed.without(last)
            };
            edits.add_at(
                why,
                last,
                "nothing",
                [nothing].into_iter().chain(without_print()),
            );
        } else {
            edits.add_at(why, statement, "removed", [parsed.without(statement)]);
        }
    }
}
