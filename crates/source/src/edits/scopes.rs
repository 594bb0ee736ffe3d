//! Which variables can stand at a place. A compiler tells of an unknown name only once, so each
//! edit that got one wrong would cost a build.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use marbles_program::pattern;

use super::{Edit, Twins};
use crate::syntax::Kind::*;
use crate::syntax::{is_member, is_variable};
use crate::{Change, Node};

pub(super) struct Known<'a> {
    pub name: &'a str,
    /// Its type as written, without `*` and `[]`. Empty in a language that writes none.
    pub written: &'a str,
    /// How many of those it has, or else the most indices that it is given.
    pub depth: usize,
    pub is_constant: bool,
    holds: Range<usize>,
    is_field: bool,
}

pub struct Scopes<'a> {
    pub(super) root: Node<'a>,
    pub twins: Twins,
    known: Vec<Known<'a>>,
    /// The names that follow a dot somewhere.
    members: BTreeSet<&'a str>,
    is_typed: bool,
}

impl<'a> Scopes<'a> {
    pub fn new(root: Node<'a>, twins: Twins) -> Self {
        let is_typed = !root.parsed.grammar.is_script;
        let names = root.descendants().filter(is_variable);
        let (members, plain): (Vec<_>, Vec<_>) = names.partition(|&it| is_member(it));
        Self {
            root,
            twins,
            known: if is_typed {
                declared(root)
                    .into_iter()
                    .chain(counters_of_macros(root))
                    .collect()
            } else {
                used(&plain)
            },
            members: members.into_iter().map(Node::text).collect(),
            is_typed,
        }
    }

    /// Each name once, as its innermost variable.
    pub(super) fn visible(&self, at: usize) -> Vec<&Known<'a>> {
        let mut visible = Vec::from_iter(self.known.iter().filter(|it| it.holds.contains(&at)));
        visible.sort_by_key(|it| (it.name, it.holds.len()));
        visible.dedup_by_key(|it| it.name);
        visible
    }

    /// Whether a name means something at a place, before the code from there on has run.
    pub fn exists(&self, name: &str, at: usize) -> bool {
        let mut own = self.known.iter().filter(|it| it.name == name).peekable();
        if self.is_typed {
            return own.peek().is_none() || own.any(|it| it.holds.contains(&at));
        }
        let here = self
            .root
            .all(Function)
            .filter(|it| it.bytes().contains(&at))
            .last();
        let is_set_earlier = |scope: Node| {
            let is_earlier = |it: &Node| it.end() <= at && it.text() == name;
            !set_in(scope).contains(name) || scope.all(Name).any(|it| is_earlier(&it))
        };
        let is_outside = || {
            let mut uses = self.root.all(Name).filter(|it| it.text() == name);
            uses.any(|it| it.enclosing(Function) != here)
        };
        let is_declared_outside = !self.root.parsed.grammar.declares_by_assigning && is_outside();
        (own.peek().is_none() || own.any(|it| it.holds.contains(&at)))
            && (is_set_earlier(here.unwrap_or(self.root)) || is_declared_outside)
    }

    /// The type of a variable as written, without `*` and `[]`, and how many of those it has.
    pub fn type_of(&self, name: &str, at: usize) -> Option<(&'a str, usize)> {
        let own = self.visible(at).into_iter().find(|it| it.name == name)?;
        Some((own.written, own.depth))
    }

    /// Whether a statement could be copied to a place, as far as its names go.
    pub(super) fn fits_at(&self, statement: Node, at: usize) -> bool {
        let holds =
            |name, at| (self.known.iter()).any(|it| it.name == name && it.holds.contains(&at));
        let mut names = statement.descendants().filter(is_variable);
        names.all(|it| is_member(it) || holds(it.text(), at) || !holds(it.text(), it.start()))
    }

    /// Without those that a compiler is sure to refuse.
    pub fn buildable<K>(&self, mut edits: Vec<Edit<K>>) -> Vec<Edit<K>> {
        let is_allowed = |change: &Change| change.declares || self.allows(change, self.root);
        edits.retain(|edit| edit.changes.iter().all(is_allowed));
        edits
    }

    /// Whether each variable and each jump in a change's text means something at its place.
    fn allows(&self, change: &Change, root: Node) -> bool {
        let at = change.bytes.start;
        let words = Vec::from_iter(
            pattern!(r#"(?:\.|->|::|['"%])?\w+"#)
                .find_iter(&change.text)
                .map(|it| it.as_str()),
        );
        let is_known = |word: &&str| {
            let mut own = self.known.iter().filter(|it| it.name == *word).peekable();
            let is_declared = || {
                words.windows(2).any(|it| {
                    it[1] == *word && self.known.iter().any(|known| known.written == it[0])
                })
            };
            own.peek().is_none()
                || own.any(|it| it.holds.contains(&at) || it.holds.start == change.bytes.end)
                || is_declared()
        };
        let is_member =
            root.parsed.text[..at].ends_with(['.']) || root.parsed.text[..at].ends_with("->");
        let has = |wanted: &[&str]| words.iter().any(|it| wanted.contains(it));
        let is_in_loop = || root.all(Loop).any(|it| it.start() < at && at < it.end());
        // C and C++ know a function only after its first mention.
        let mut called = pattern!(r"(?:^|[^.>\w])(\w+)\(").captures_iter(&change.text);
        let is_later = |name: &str| {
            !root.parsed.text[..change.bytes.end].contains(&format!("{name}("))
                && (root.all(Function)).any(|it| it.function_name() == Some(name))
        };
        !self.is_typed
            || !called.any(|it| is_later(&it[1]))
                && words.iter().skip(is_member.into()).all(is_known)
                && (!has(&["break", "continue"])
                    || has(&["for", "while", "switch"])
                    || root.parsed.text.contains("case ") && !has(&["continue"])
                    || is_in_loop())
    }

    /// The names that could take this one's place, if it stood at `at`.
    pub(super) fn alternatives(&self, name: Node, at: usize) -> Vec<&'a str> {
        let is_it = |it: &&Known| it.name == name.text();
        let is_like = |own: &Known, other: &Known| {
            !self.is_typed || (own.written, own.depth) == (other.written, other.depth)
        };
        let mut others = Vec::new();
        if is_member(name) {
            let fields = || self.known.iter().filter(|it| it.is_field);
            for own in fields().filter(is_it) {
                let beside = fields().filter(|it| it.holds == own.holds && is_like(own, it));
                others.extend(beside.map(|it| it.name));
            }
            if others.is_empty() {
                let is_undeclared = |name: &&&str| fields().all(|it| it.name != **name);
                others.extend(self.members.iter().filter(is_undeclared));
            }
        } else if let Some(own) = self.visible(name.start()).into_iter().find(is_it) {
            let alike = self.visible(at).into_iter().filter(|it| is_like(own, it));
            others.extend(alike.map(|it| it.name));
        }
        others.retain(|&it| it != name.text());
        others
    }

    /// Whether the two are given as many indices.
    pub(super) fn are_as_deep(&self, one: &str, other: &str, at: usize) -> bool {
        let visible = self.visible(at);
        let depth = |name| visible.iter().find(|it| it.name == name).map(|it| it.depth);
        depth(one) == depth(other)
    }
}

fn declared(root: Node<'_>) -> Vec<Known<'_>> {
    let mut known = Vec::new();
    for node in root.descendants() {
        let (names, scope) = match node {
            _ if node.is(Declaration) => (node.bound(), node.parent().unwrap_or(root)),
            _ if node.is(Function) || node.is(Unprobed) => (node.parameters(), node),
            _ if node.is(Loop) => {
                let pattern = node.first_field(&["name", "declarator", "left"]);
                (pattern.map_or(Vec::new(), Node::bound), node)
            }
            _ => continue,
        };
        for name in names {
            let Some(holder) = name.ancestors().find(|it| it.field("type").is_some()) else {
                continue;
            };
            let own = name.ancestors().take_while(|&it| it != holder);
            let levels = own.filter(|it| it.is(Dimension) || it.text().starts_with('*'));
            let (written, after) = (holder.text_of("type"), name.parent().unwrap_or(name));
            let brackets = [written, after.text_of("dimensions")].concat();
            let is_field = node.is(FieldDeclaration);
            let start = match is_field {
                true => scope.start(),
                false => name
                    .ancestors()
                    .take_while(|&it| it != holder)
                    .last()
                    .unwrap_or(name)
                    .end(),
            };
            known.push(Known {
                name: name.text(),
                written: match written.trim_end_matches(['[', ']', ' ']) {
                    // Mostly the parts of a position.
                    "auto" if name.is_in(Pattern) => "int",
                    written => written,
                },
                depth: match written {
                    "" | "auto" => depth_in_use(name, scope),
                    _ => levels.count() + brackets.matches('[').count(),
                },
                is_constant: holder
                    .text()
                    .split_whitespace()
                    .take(3)
                    .any(|it| matches!(it, "const" | "final" | "constexpr" | "val")),
                holds: start..scope.end(),
                is_field,
            });
        }
    }
    known
}

/// In `REP(i, n) { … }`, where the macro is a loop, nothing in the tree declares `i`.
fn counters_of_macros(root: Node<'_>) -> Vec<Known<'_>> {
    let text = root.parsed.text;
    let loops = pattern!(r"#\s*define\s+(\w+)\([^)]*\)\s*for\s*\(\s*\w+\s").captures_iter(text);
    let loops = BTreeSet::from_iter(loops.filter_map(|it| Some(it.get(1)?.as_str())));
    let heads = pattern!(r"(\w+)\s*\(\s*(\w+)\s*,[^;{\n]*\)\s*(\{)").captures_iter(text);
    let counters = heads
        .filter(|it| loops.contains(&it[1]))
        .filter_map(|head| {
            let body = root.parsed.around(&head.get(3)?.range()).next()?;
            Some(Known {
                name: head.get(2)?.as_str(),
                written: "int",
                depth: 0,
                is_constant: false,
                holds: body.is(Block).then(|| body.bytes())?,
                is_field: false,
            })
        });
    counters.collect()
}

/// For a variable whose type is not written: the most indices and fields that follow it.
fn depth_in_use(name: Node, scope: Node) -> usize {
    let is_inside = |it: &Node| {
        it.parent()
            .filter(|up| up.is(Place) && up.start() == it.start())
            .is_some()
    };
    let depth = |own: Node| {
        std::iter::once(own)
            .chain(own.ancestors())
            .take_while(is_inside)
            .count()
    };
    let uses = scope.all(Identifier).filter(|it| it.text() == name.text());
    uses.map(depth).max().unwrap_or(0)
}

fn used<'a>(names: &[Node<'a>]) -> Vec<Known<'a>> {
    let mut depths = BTreeMap::<_, usize>::new();
    let mut own_names = BTreeMap::new();
    for &name in names {
        // What no function around it sets is a global, even if nothing else sets it.
        let scope = name
            .ancestors()
            .filter(|it| it.is(Function))
            .find(|&function| {
                let own = own_names
                    .entry(function.start())
                    .or_insert_with(|| set_in(function));
                own.contains(name.text())
            });
        let scope = scope.map_or(0..usize::MAX, Node::bytes);
        let depth = depths.entry((name.text(), scope.start, scope.end));
        let (depth, indexed) = (
            depth.or_default(),
            std::iter::successors(name.indexed(), |it| it.indexed()),
        );
        *depth = indexed.count().max(*depth);
    }
    let known = |((name, start, end), depth)| Known {
        name,
        written: "",
        depth,
        is_constant: false,
        holds: start..end,
        is_field: false,
    };
    depths.into_iter().map(known).collect()
}

/// The names that a function assigns to, or is given.
pub(super) fn set_in(node: Node<'_>) -> BTreeSet<&str> {
    let assigned = node.descendants().filter_map(Node::sides).map(|it| it.0);
    let counted = node.all(Loop).filter_map(|it| it.field("left"));
    let declared = assigned
        .chain(counted)
        .chain(node.all(Declaration))
        .flat_map(Node::bound);
    let parameters = node.all(Function).flat_map(Node::parameters);
    let mut names = BTreeSet::from_iter(declared.chain(parameters).map(Node::text));
    for global in node
        .all(Global)
        .flat_map(Node::children)
        .filter(|_| node.is(Function))
    {
        names.remove(global.text());
    }
    names
}
