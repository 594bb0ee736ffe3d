//! Edits that remove, move, copy or add a statement.

use super::Edits;
use super::Odds::{Fair, Likely, Long};
use crate::Node;
use crate::Rewrite::{self, MissingJump, Move, Removal};
use crate::syntax::Kind::*;

/// Longer statements are not removed or moved, as that would be no small change.
const MOST_LINES: usize = 6;
/// How many statements one may move past, or be copied from.
const REACH: usize = 3;

pub(super) fn propose(root: Node, edits: &mut Edits<Rewrite>) {
    for node in root.descendants().filter(|it| it.runs()) {
        if is_small(node) {
            edits.add_at((Removal, Fair), node, "", [node.removed()]);
            moves(node, edits);
        }
        if node.leaves() {
            for jump in jumps(node)
                .iter()
                .filter(|_| !node.is_in(Case) || node.is(Continue))
            {
                let odds = if is_idle(node) { Likely } else { Fair };
                edits.replace((Rewrite::Jump, odds), node, jump, jump);
            }
            skipped_statements(node, edits);
        }
        if node.is(If) || node.is(Else) || node.is(Case) {
            branch_endings(node, edits);
        }
    }
}

/// Whether it is a `continue` after which its loop has nothing left to do.
fn is_idle(jump: Node) -> bool {
    let around = std::iter::once(jump).chain(jump.ancestors());
    let mut inside = around.take_while(|it| !it.is(Loop));
    jump.is(Continue) && inside.all(|it| !it.is_in(Block) || it.next().is_none())
}

fn is_small(node: Node) -> bool {
    let is_free = node.is(Statement) && !node.is(Declaration) && !node.is(Directive);
    let is_short = || node.text().matches('\n').count() < MOST_LINES;
    is_free && is_short() && !node.has(Function) && !node.has(While)
}

/// Whether the order of two statements can matter.
fn interfere(one: Node, other: Node) -> bool {
    let affects = |one: Node, other: Node| {
        let mut written = one.targets().into_iter().filter_map(Node::first_name);
        one.descendants().any(Node::leaves) || written.any(|it| other.names().contains(&it))
    };
    affects(one, other) || affects(other, one)
}

fn moves(statement: Node, edits: &mut Edits<Rewrite>) -> Option<()> {
    let (list, lines, names) = (statement.siblings(), statement.lines(), statement.names());
    let at = list.iter().position(|&it| it == statement)?;
    let mut add = |odds, form: &str, arrival| {
        let changes = [arrival, statement.removed()];
        edits.add_at((Move, odds), statement, form, changes);
    };
    let is_used = |it: &Node| names.contains(&it.text());
    let odds = if statement.is(If) { Fair } else { Long };
    for distance in 1..=REACH {
        if let Some(other) = at.checked_sub(distance).map(|it| list[it])
            && interfere(statement, other)
            && !statement.leaves()
            && !(other.is(Declaration) && other.targets().iter().any(is_used))
        {
            add(odds, &format!("up {distance}"), other.before(&lines));
        }
        let later = list.get(at + distance).filter(|it| !it.leaves());
        if let Some(other) = later.filter(|&&it| interfere(statement, it)) {
            add(odds, &format!("down {distance}"), other.after(&lines));
        }
    }
    // One level in or out, as a slip of indentation or of a brace leaves it.
    let next = list[at + 1..].iter().take(REACH).find(|it| it.is(Loop));
    if let Some(first) = next.and_then(|it| it.body().first().copied()) {
        add(Fair, "into next", first.before(&lines));
    }
    let previous = list[..at].last().filter(|it| !it.is(Function));
    if let Some(last) = previous.and_then(|it| it.body().pop().filter(|it| !it.leaves())) {
        add(Long, "into previous", last.after(&lines));
    }
    let outer = (statement.outer(Statement).next()).filter(|it| it.is_in(Block))?;
    if at + 1 == list.len() {
        add(Long, "out after", outer.after(&lines));
    } else if at == 0 {
        add(Long, "out before", outer.before(&lines));
    }
    Some(())
}

/// The jumps that the language allows at a node.
pub(super) fn jumps(node: Node) -> Vec<String> {
    let mut jumps = Vec::new();
    if node.outer(Loop).next().is_some() {
        jumps.extend(["continue", "break"]);
    } else if node.is_in(Case) {
        jumps.push("break");
    }
    if node.enclosing(Function).is_some_and(Node::returns_nothing) {
        jumps.push("return");
    }
    jumps.iter().map(|it| node.parsed.statement(it)).collect()
}

/// A jump skips what comes at the end of its loop, such as putting something back.
fn skipped_statements(jump: Node, edits: &mut Edits<Rewrite>) {
    let list = jump.outer(Loop).next().map_or(Vec::new(), Node::body);
    let is_skipped = |it: &&Node| it.start() > jump.start() && it.is(ExpressionStatement);
    let count = list.iter().rev().take_while(is_skipped).count();
    let odds = if jump.is(Continue) { Likely } else { Fair };
    for first in list.len() - count..list.len() {
        let lines = Vec::from_iter(list[first..].iter().map(|it| it.lines())).join("\n");
        edits.add_at((Rewrite::Copy, odds), jump, &lines, [jump.before(&lines)]);
    }
}

fn statements_of(branch: Node<'_>) -> Vec<Node<'_>> {
    match branch.is(If) {
        true => branch.body(),
        false => branch.statements(),
    }
}

/// A branch that does not leave gains a jump, or the last statement of a branch beside it.
fn branch_endings(branch: Node, edits: &mut Edits<Rewrite>) -> Option<()> {
    let own = statements_of(branch);
    let last = *(own.last()).filter(|it| !it.leaves() && !it.is(If) && !it.is(Block))?;
    if branch.is(Case) {
        // Java refuses even a lone `;` after a jump.
        let blank = branch.tokens().pop().filter(|it| it.text() == ";");
        let jump = branch.next().map(|_| branch.parsed.statement("break"))?;
        let change = blank.map_or_else(|| last.after(&jump), |it| it.replaced(&jump));
        edits.add_at((MissingJump, Likely), last, "case", [change]);
        return Some(());
    }
    for jump in jumps(last) {
        edits.add_at((MissingJump, Fair), last, &jump, [last.after(&jump)]);
    }
    let previous = branch.previous();
    let beside = [previous, branch.next(), branch.parent()].into_iter();
    let others = beside
        .flatten()
        .chain(branch.children().into_iter().skip(2));
    let branches = others.filter(|it| it.is(If) || it.is(Else));
    for copied in branches.filter_map(|it| statements_of(it).pop()) {
        if copied.is(ExpressionStatement) && own.iter().all(|it| it.text() != copied.text()) {
            edits.add(Rewrite::Copy, Long, [last.after(&copied.lines())]);
        }
    }
    Some(())
}
