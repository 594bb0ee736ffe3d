//! Edits that add a statement which the code beside it, or a copy of that code, suggests.

use std::collections::BTreeMap;

use super::Edits;
use super::Odds::{Fair, Long};
use super::scopes::Scopes;
use crate::syntax::Kind::*;
use crate::{Node, Rewrite};

pub(super) fn propose(root: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    let statements = Vec::from_iter(root.all(Statement).filter(|it| it.runs()));
    let mut by_words: BTreeMap<String, Vec<Node>> = BTreeMap::new();
    for &statement in &statements {
        by_words
            .entry(words(heading(statement)))
            .or_default()
            .push(statement);
    }
    for &statement in &statements {
        let own = heading(statement);
        let copies = scopes.copies(own, statement.start());
        // A copy that sets the same variable again would only hide the statement.
        let target = statement
            .targets()
            .first()
            .map(|it| format!("{} =", it.text()));
        let is_new = |text: &&String| {
            lacks(&neighbours(statement), text)
                && target.as_ref().is_none_or(|it| !text.starts_with(it))
        };
        for (form, text) in copies.iter().enumerate().filter(|it| is_new(&it.1)) {
            if statement.is(ExpressionStatement) {
                let change = statement.after(text);
                edits.add_at(
                    (Rewrite::Copy, Fair),
                    statement,
                    &form.to_string(),
                    [change],
                );
            }
        }
        let texts = copies.iter().map(|it| plain(it)).chain([words(own)]);
        for &other in texts.filter_map(|it| by_words.get(&it)).flatten() {
            if other != statement {
                like(statement, other, scopes, edits);
            }
        }
    }
}

/// What a statement is known by: its test, if it has one.
fn heading(statement: Node<'_>) -> Node<'_> {
    statement.condition().unwrap_or(statement)
}

fn plain(text: &str) -> String {
    text.split_whitespace().collect()
}

fn words(node: Node) -> String {
    plain(node.text())
}

/// It and the statements beside it, up to a loop or a branch on either side.
fn neighbours(statement: Node<'_>) -> Vec<Node<'_>> {
    let siblings = statement.siblings();
    let mut runs = siblings.split(|&it| it != statement && !it.is_simple());
    runs.find(|it| it.contains(&statement))
        .unwrap_or_default()
        .to_vec()
}

fn lacks(list: &[Node], text: &str) -> bool {
    list.iter().all(|&it| words(it) != plain(text))
}

/// `statement` gains the neighbours that its copy `other` has, and what that has in its body.
fn like(statement: Node, other: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    let is_same = words(heading(statement)) == words(heading(other));
    let texts = |model: Option<&Node>, list: &[Node], at: usize| {
        let model = model.filter(|it| it.is(ExpressionStatement) || it.is(Jump));
        let Some(&model) = model.filter(|&&it| scopes.fits_at(it, at)) else {
            return Vec::new();
        };
        let mut texts = if is_same {
            Vec::new()
        } else {
            scopes.copies(model, at)
        };
        texts.push(model.text().to_owned());
        let has_counterpart = texts.iter().any(|it| !lacks(list, it));
        texts.retain(|_| {
            !has_counterpart && (!model.is(Jump) || statement.outer(Loop).next().is_some())
        });
        texts
    };
    let odds = if is_same { Fair } else { Long };
    let (own, theirs) = (neighbours(statement), other.siblings());
    if let Some(at) = theirs.iter().position(|&it| it == other) {
        for text in texts(
            theirs[..at].last().filter(|it| !it.leaves()),
            &own,
            statement.start(),
        ) {
            edits.add(Rewrite::Copy, odds, [statement.before(&text)]);
        }
        for text in texts(
            theirs.get(at + 1).filter(|_| !statement.leaves()),
            &own,
            statement.end(),
        ) {
            edits.add(Rewrite::Copy, odds, [statement.after(&text)]);
        }
    }
    let own = statement.body();
    for (at, model) in other.body().iter().enumerate() {
        let Some(&place) = own.get(at).or(own.last()) else {
            return;
        };
        for text in texts(Some(model), &own, place.start()) {
            let is_end = at >= own.len() && !place.leaves();
            let change = if is_end {
                place.after(&text)
            } else {
                place.before(&text)
            };
            edits.add(
                Rewrite::Copy,
                Long,
                (is_end || !model.leaves()).then_some(change),
            );
        }
    }
}
