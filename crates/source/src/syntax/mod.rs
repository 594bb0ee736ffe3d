//! A parsed source, which is read and written alike in every language.

mod effects;
mod functions;
mod grammar;
mod kind;
mod reading;
mod records;
mod tree;
mod variables;
mod writing;

use std::ops::Range;

use crate::Span;
pub(crate) use functions::Functions;
pub use grammar::*;
pub use kind::{Kind, KindNames};
pub use records::{Record, Step};
pub(crate) use tree::Syntax;
pub(crate) use variables::{is_member, is_variable};

pub struct Parsed<'a> {
    pub text: &'a str,
    pub grammar: &'static Grammar,
    items: Vec<tree::Item>,
}

impl<'a> Parsed<'a> {
    /// What does not parse becomes error nodes. `None` if it is nested absurdly deep.
    pub fn new(text: &'a str, grammar: &'static Grammar) -> Option<Self> {
        let items = tree::items(text, grammar)?;
        Some(Self {
            text,
            grammar,
            items,
        })
    }

    pub fn root(&self) -> Node<'_> {
        let index = 0;
        Node {
            index,
            parsed: self,
        }
    }

    /// The smallest node that holds these bytes, and its ancestors.
    pub fn around(&self, bytes: &Range<usize>) -> impl Iterator<Item = Node<'_>> {
        let holds = |it: &Node| {
            it.start() <= bytes.start && bytes.end <= it.end() && bytes.start < it.end()
        };
        let inner = std::iter::successors(Some(self.root()), |it| it.direct().find(holds));
        let smallest = inner.filter(|it| it.syntax().is_named).last();
        std::iter::successors(smallest, |it| it.parent())
    }

    /// Whether the text has one of these anywhere.
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|it| self.text.contains(it))
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    index: usize,
    pub parsed: &'a Parsed<'a>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn item(self) -> &'a tree::Item {
        &self.parsed.items[self.index]
    }

    fn syntax(self) -> &'a Syntax {
        &self.item().syntax
    }

    fn direct(self) -> impl DoubleEndedIterator<Item = Self> {
        self.item()
            .parts
            .iter()
            .map(move |&index| Self { index, ..self })
    }

    /// What its grammar calls it. A keyword or a sign is called by its text.
    pub(crate) fn name(self) -> &'static str {
        self.syntax().name
    }

    pub fn is(self, kind: Kind) -> bool {
        let has = |kind| self.item().kinds & kind::bit(kind) != 0;
        has(kind) || kind == Kind::Statement && has(Kind::Switch) && self.is_in(Kind::Block)
    }

    /// Whether its parent is of this kind.
    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|it| it.is(kind))
    }

    pub fn has_error(self) -> bool {
        self.syntax().has_error
    }

    pub fn text(self) -> &'a str {
        &self.parsed.text[self.bytes()]
    }

    pub fn bytes(self) -> Range<usize> {
        self.syntax().bytes.clone()
    }

    pub fn start(self) -> usize {
        self.syntax().bytes.start
    }

    pub fn end(self) -> usize {
        self.syntax().bytes.end
    }

    pub(crate) fn span(self) -> Span {
        let (line, bytes) = (self.syntax().line, self.bytes());
        Span { line, bytes }
    }

    pub fn parent(self) -> Option<Self> {
        self.item().parent.map(|index| Self { index, ..self })
    }

    pub fn next(self) -> Option<Self> {
        (self.parent()?.children().into_iter()).find(|it| it.index > self.index)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        (self.parent()?.children().into_iter()).rfind(|it| it.index < self.index)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.direct().find(|it| it.syntax().field == Some(name))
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
        self.direct().collect()
    }

    /// All its names, literals, keywords and signs, in order.
    pub(crate) fn words(self) -> Vec<Self> {
        match self.tokens() {
            _ if self.bytes().is_empty() => Vec::new(),
            tokens if tokens.is_empty() || self.is(Kind::Literal) => vec![self],
            tokens => tokens.into_iter().flat_map(Self::words).collect(),
        }
    }

    pub(crate) fn token(self, token: &str) -> Option<Self> {
        self.direct().find(|it| it.name() == token)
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
        self.direct().filter(|it| it.syntax().is_named).collect()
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
                waiting.extend(next.direct().rev().filter(|it| it.syntax().is_named));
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
