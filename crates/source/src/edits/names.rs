//! Edits that put a similar name, or a similar element, in the place of another.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Edits;
use super::Odds::{Certain, Fair, Likely, Long};
use crate::syntax::Kind::*;
use crate::{Change, Node, Rewrite};

/// The parts in which the names of a pair of variables commonly differ.
const MIRRORS: &[(&str, &str)] = &[
    ("x", "y"),
    ("r", "c"),
    ("i", "j"),
    ("n", "m"),
    ("h", "w"),
    ("row", "col"),
    ("first", "second"),
    ("r", "b"),
    ("red", "blue"),
    ("1", "2"),
];

/// For each name, the type that it is first declared with, and how many indices it is ever given.
type Types<'a> = BTreeMap<&'a str, (&'a str, usize)>;

/// The names that one function can use.
struct Scope<'a> {
    names: BTreeSet<&'a str>,
    /// Where the function's own declarations hold. A name that is not here holds everywhere.
    declared: Vec<(&'a str, Range<usize>)>,
}

pub(super) fn propose(root: Node, edits: &mut Edits<Rewrite>) {
    let mut functions: BTreeMap<Option<usize>, Vec<Node>> = BTreeMap::new();
    for node in root.descendants() {
        let function = node.enclosing(Function).map(Node::start);
        functions.entry(function).or_default().push(node);
    }
    let types = types(root);
    for (function, nodes) in &functions {
        let seen = nodes.iter().chain(&functions[&None]).copied();
        let names = seen.filter(is_variable).map(Node::text).collect();
        let mut declared = Vec::new();
        for own in (nodes.iter()).filter(|it| function.is_some() && it.is(Declaration)) {
            let end = own.parent().map_or(0, Node::end);
            declared.extend(own.bound().iter().map(|it| (it.text(), it.end()..end)));
        }
        let scope = Scope { names, declared };
        for &node in nodes {
            if is_variable(&node) && !is_declared(node) {
                scope.similar_names(node, &types, edits);
            }
            scope.mirror_whole(node, edits);
            scope.exchange_arguments(node, edits);
            similar_elements(node, nodes, edits);
        }
        exchange_tables(nodes, edits);
    }
}

impl Node<'_> {
    /// Its text with its names mirrored, as `red_x` is by `blue_x`. `None` if none has a mirror.
    pub fn mirrored(self, mirrors: &[(&str, &str)]) -> Option<String> {
        let scope = Scope {
            names: self.parsed.root().all(Name).map(Node::text).collect(),
            declared: Vec::new(),
        };
        let changes = scope.mirror_names(self, mirrors);
        (!changes.is_empty()).then(|| self.text_with(&changes))
    }
}

fn is_variable(node: &Node) -> bool {
    let is_called = |it: Node| {
        let call = it.parent().filter(|it| it.is(Call));
        call.and_then(|it| it.first_field(&["function", "name"])) == Some(it)
    };
    let is_method = |up: Node| is_called(up) && up.children().last() == Some(node);
    node.is(Variable) && !is_called(*node) && !node.parent().is_some_and(is_method)
}

/// Whether a name stands where it is introduced, and not where it is used.
fn is_declared(name: Node) -> bool {
    let holder = (name.ancestors()).find(|it| it.is(Statement) || it.is(Function));
    holder.is_none_or(|it| it.is(Function) || it.is(Directive) || it.bound().contains(&name))
}

fn types(root: Node<'_>) -> Types<'_> {
    let mut types = Types::new();
    for name in root.descendants().filter(is_variable) {
        let (written, depth) = types.entry(name.text()).or_default();
        *depth = (*depth).max(std::iter::successors(Some(name), |it| it.indexed()).count());
        if written.is_empty() && is_declared(name) {
            let mut near = name.ancestors().take(4).filter(|it| !it.is(Function));
            *written = near.find_map(|it| it.field("type")).map_or("", Node::text);
        }
    }
    types
}

impl<'a> Scope<'a> {
    /// Whether a name can stand in the place of another. A compiler tells of an unknown name only
    /// once, so each that got through would cost a build.
    fn holds_at(&self, name: &str, node: Node) -> bool {
        let field = (node.parent()).and_then(|it| it.first_field(&["field", "property"]));
        let mut own = self.declared.iter().filter(|it| it.0 == name).peekable();
        field == Some(node) || own.peek().is_none() || own.any(|it| it.1.contains(&node.start()))
    }

    /// The name with one part mirrored, if that is a name too.
    fn mirrored(&self, name: &str, (one, other): (&str, &str)) -> Option<&'a str> {
        let lower = name.to_ascii_lowercase();
        let mut both_ways = [(one, other), (other, one)].into_iter();
        both_ways.find_map(|(from, to)| {
            lower.rmatch_indices(from).find_map(|(at, _)| {
                let (start, end) = (&name[..at], &name[at + from.len()..]);
                let capital = to[..1].to_ascii_uppercase() + &to[1..];
                let mut cases = [to.to_owned(), capital, to.to_ascii_uppercase()];
                if name[at..].starts_with(char::is_uppercase) {
                    cases.reverse();
                }
                (cases.iter()).find_map(|to| self.names.get(&*format!("{start}{to}{end}")).copied())
            })
        })
    }

    /// A change for each variable in a node that has a mirror there.
    fn mirror_names(&self, node: Node, mirrors: &[(&str, &str)]) -> Vec<Change> {
        let change = |name: Node| {
            let mut others = mirrors.iter();
            let other = others.find_map(|&it| self.mirrored(name.text(), it))?;
            self.holds_at(other, name).then(|| name.replaced(other))
        };
        Vec::from_iter(node.descendants().filter(is_variable).filter_map(change))
    }

    fn similar_names(&self, node: Node, types: &Types, edits: &mut Edits<Rewrite>) {
        let name = node.text();
        let mut tests = node.ancestors().take(3).filter_map(Node::comparison);
        let repeats =
            tests.any(|it| it.left.text() == it.right.text() && it.right.start() <= node.start());
        let why = match repeats {
            true => (Rewrite::SelfComparison, Likely),
            false => (Rewrite::Name, Long),
        };
        let is_alike = |it: &&str| types.get(it) == types.get(name) && self.holds_at(it, node);
        for &mirror in MIRRORS {
            if let Some(other) = self.mirrored(name, mirror).filter(is_alike) {
                let form = format!("{mirror:?}");
                edits.replace((why.0, why.1.min(Fair)), node, &form, other);
            }
        }
        // Such as `x` and `nx`, or `gx` and `bx`.
        let extends = |long: &str, short: &str| {
            long.len() > short.len()
                && long.ends_with(short)
                && (short.len() > 1 || long.len() == 2)
        };
        let differs_first = |other: &str| {
            name.len() > 1 && name.get(1..).is_some_and(|it| Some(it) == other.get(1..))
        };
        for &other in self.names.iter().filter(|it| is_alike(it) && **it != name) {
            if extends(name, other) || extends(other, name) || differs_first(other) {
                edits.replace(why, node, other, other);
            }
        }
    }

    /// All the names of a comparison or a statement are mirrored, in its place or in a copy.
    fn mirror_whole(&self, node: Node, edits: &mut Edits<Rewrite>) {
        if !node.is(ExpressionStatement) && node.comparison().is_none() {
            return;
        }
        for &mirror in MIRRORS {
            let changes = self.mirror_names(node, &[mirror]);
            if changes.len() < 2 {
                continue;
            }
            let (text, form) = (node.text_with(&changes), format!("whole {mirror:?}"));
            let is_same = |it: &Node| it.text().replace(' ', "") == text.replace(' ', "");
            if node.is(ExpressionStatement) && !node.siblings().iter().any(is_same) {
                edits.add_at((Rewrite::Copy, Fair), node, &form, [node.after(&text)]);
            }
            edits.replace((Rewrite::Name, Fair), node, &form, text);
        }
    }

    /// Neighbours that mirror each other change places. It is a slip for certain if the function's
    /// parameters have the same names the other way round.
    fn exchange_arguments(&self, list: Node<'a>, edits: &mut Edits<Rewrite>) {
        if !list.is(Sequence) {
            return;
        }
        let called = list
            .parent()
            .filter(|it| it.is(Call))
            .map(Node::called_name);
        let last_name = |it: Node<'a>| it.descendants().filter(is_variable).last().map(Node::text);
        let is_pair = |(a, b)| MIRRORS.iter().any(|&it| self.mirrored(a, it) == Some(b));
        for (at, pair) in list.children().windows(2).enumerate() {
            let (one, other) = (pair[0], pair[1]);
            if !last_name(one).zip(last_name(other)).is_some_and(is_pair) {
                continue;
            }
            let has_them_reversed = |function: Node| {
                let heading = function.field("declarator").unwrap_or(function);
                let names = heading.field("parameters").map_or(Vec::new(), Node::bound);
                let names: Vec<_> = names.into_iter().map(Node::text).collect();
                heading.first_field(&["declarator", "name"]).map(Node::text) == called
                    && names.get(at..at + 2) == Some(&[other.text(), one.text()])
            };
            let parsed = list.parsed;
            let is_slip = called.is_some() && parsed.root().all(Function).any(has_them_reversed);
            let between = &parsed.text[one.end()..other.start()];
            let text = [other.text(), between, one.text()].concat();
            let change = Change::new(one.start()..other.end(), text);
            let odds = if is_slip { Certain } else { Long };
            edits.add(Rewrite::Exchange, odds, [change]);
        }
    }
}

/// Two tables of numbers, such as `dx` and `dy`, get each other's values.
fn exchange_tables(nodes: &[Node], edits: &mut Edits<Rewrite>) {
    let lists = nodes.iter().filter(|it| it.is(List));
    let mut tables: Vec<_> = lists.map(|it| it.children()).collect();
    tables.retain(|items| items.len() > 2 && items.iter().all(|it| it.number().is_some()));
    for pair in tables.windows(2).filter(|it| it[0].len() == it[1].len()) {
        let items = pair[0].iter().zip(&pair[1]);
        let changes = items.flat_map(|(a, b)| [a.replaced(b.text()), b.replaced(a.text())]);
        edits.add(Rewrite::Exchange, Fair, changes);
    }
}

/// `table[y][x + 1]` becomes another element that the function reads with the same names.
fn similar_elements<'a>(node: Node<'a>, nodes: &[Node<'a>], edits: &mut Edits<Rewrite>) {
    let is_cell = |it: Node| {
        it.element().is_some_and(|it| it.0.element().is_some())
            && it.parent().and_then(Node::element).is_none()
    };
    if !is_cell(node) {
        return;
    }
    let is_word = |it: &Node| it.raw.named_child_count() == 0 && !it.is(Literal);
    let words = |it: Node<'a>| Vec::from_iter(it.descendants().filter(is_word).map(Node::text));
    let own = words(node);
    let others = nodes.iter().filter(|&&it| is_cell(it) && words(it) == own);
    for other in others.map(|it| it.text()).collect::<BTreeSet<_>>() {
        edits.replace((Rewrite::Name, Fair), node, other, other);
    }
}
