//! A parsed source, which is read and written alike in every language.

mod effects;
mod functions;
mod grammar;
mod kind;
mod reading;
mod writing;

use std::ops::Range;

use crate::Span;
pub(crate) use functions::Functions;
pub use grammar::*;
pub use kind::{Kind, KindNames};

/// The walks over a tree recurse, so a deeper one is not taken.
const MOST_DEPTH: usize = 200;

pub struct Parsed<'a> {
    pub text: &'a str,
    pub grammar: &'static Grammar,
    kinds: kind::Table,
    tree: tree_sitter::Tree,
}

impl<'a> Parsed<'a> {
    /// What does not parse becomes error nodes. `None` if it is nested absurdly deep.
    pub fn new(text: &'a str, grammar: &'static Grammar) -> Option<Self> {
        let (mut parser, language) = (tree_sitter::Parser::new(), (grammar.tree_sitter)());
        parser.set_language(&language).ok()?;
        let parsed = Self {
            text,
            grammar,
            kinds: kind::Table::new(&language, grammar.kinds),
            tree: parser.parse(text, None)?,
        };
        let mut layer = vec![parsed.root()];
        for _ in 0..MOST_DEPTH {
            layer = layer.into_iter().flat_map(Node::children).collect();
        }
        layer.is_empty().then_some(parsed)
    }

    pub fn root(&self) -> Node<'_> {
        let raw = self.tree.root_node();
        Node { raw, parsed: self }
    }

    /// Whether the text has one of these anywhere.
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|it| self.text.contains(it))
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) raw: tree_sitter::Node<'a>,
    pub parsed: &'a Parsed<'a>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'a> Node<'a> {
    pub(crate) fn wrap(self, raw: tree_sitter::Node<'a>) -> Self {
        Self { raw, ..self }
    }

    pub fn is(self, kind: Kind) -> bool {
        let has = |kind| self.parsed.kinds.has(self.raw, kind);
        has(kind) || kind == Kind::Statement && has(Kind::Switch) && self.is_in(Kind::Block)
    }

    /// Whether its parent is of this kind.
    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|it| it.is(kind))
    }

    pub fn has_error(self) -> bool {
        self.raw.has_error()
    }

    pub fn text(self) -> &'a str {
        &self.parsed.text[self.bytes()]
    }

    pub fn bytes(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn start(self) -> usize {
        self.raw.start_byte()
    }

    pub fn end(self) -> usize {
        self.raw.end_byte()
    }

    pub(crate) fn span(self) -> Span {
        let (line, bytes) = (self.raw.start_position().row as u32 + 1, self.bytes());
        Span { line, bytes }
    }

    pub fn parent(self) -> Option<Self> {
        self.raw.parent().map(|it| self.wrap(it))
    }

    pub fn next(self) -> Option<Self> {
        self.raw.next_named_sibling().map(|it| self.wrap(it))
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|it| self.wrap(it))
    }

    pub fn first_field(self, names: &[&str]) -> Option<Self> {
        names.iter().find_map(|name| self.field(name))
    }

    /// Empty if there is no such field.
    pub fn text_of(self, field: &str) -> &'a str {
        self.field(field).map_or("", Self::text)
    }

    /// Its children, with keywords and signs.
    pub(crate) fn tokens(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let all = self.raw.children(&mut cursor).filter(|it| !it.is_extra());
        all.map(|it| self.wrap(it)).collect()
    }

    pub(crate) fn token(self, token: &str) -> Option<Self> {
        self.tokens().into_iter().find(|it| it.raw.kind() == token)
    }

    /// Whether it stands where statements run.
    pub(crate) fn runs(self) -> bool {
        let in_class = || {
            std::iter::once(self)
                .chain(self.ancestors())
                .find(|it| it.is(Kind::Block) || it.is(Kind::Members))
        };
        self.parsed.grammar.is_script
            || self.enclosing(Kind::Function).is_some()
            || self.enclosing(Kind::Unprobed).is_some()
                && in_class().is_some_and(|it| it.is(Kind::Block))
    }

    /// Without keywords, signs and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let named = self.raw.named_children(&mut cursor);
        let code = named.filter(|it| !it.is_extra() || it.is_error());
        code.map(|it| self.wrap(it)).collect()
    }

    /// Itself and all below it, in the order of the source.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.descendants_outside(|_| false)
    }

    /// The same, without what lies inside a closed node.
    fn descendants_outside(self, is_closed: fn(Self) -> bool) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            if !is_closed(next) {
                waiting.extend(next.children().into_iter().rev());
            }
            Some(next)
        })
    }

    /// The descendants of one kind.
    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |it| it.is(kind))
    }

    pub fn has(self, kind: Kind) -> bool {
        self.all(kind).next().is_some()
    }

    /// The innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |it| it.parent())
    }

    /// The innermost ancestor of one kind.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|it| it.is(kind))
    }

    /// The ancestors of one kind within its function, the innermost first.
    pub fn outer(self, kind: Kind) -> impl Iterator<Item = Self> {
        let inside = self.ancestors().take_while(|it| !it.is(Kind::Function));
        inside.filter(move |it| it.is(kind))
    }
}
