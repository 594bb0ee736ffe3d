//! What a statement writes, what it passes on, and what it calls.
//!
//! A probe never wraps the program's own expressions, which could change their types. It evaluates
//! them again, so it takes only those that have no effect.

use super::Kind::*;
use super::Node;

/// Library calls that only look.
const LOOKING: &[&str] = &[
    "len", "abs", "min", "max", "front", "back", "top", "size", "length", "get", "peek", "charAt",
];

/// Names that a stream takes, which are no values.
const MANIPULATORS: &[&str] = &["endl", "flush", "ends", "NULL"];

impl<'a> Node<'a> {
    /// Its descendants, without those of the functions and classes inside it.
    fn own_nodes(self) -> impl Iterator<Item = Self> {
        self.descendants_outside(|it| it.is(Function) || it.is(Members))
    }

    /// The outermost functions inside it.
    pub(crate) fn inner_functions(self) -> impl Iterator<Item = Self> {
        (self.descendants_outside(|it| it.is(Function))).filter(|it| it.is(Function))
    }

    /// What a statement calls, outermost first.
    pub(crate) fn callees(self) -> Vec<String> {
        let calls = |it: &Self| it.is(Call) || it.is(Identifier) && it.text() == "cout";
        let callees = self.own_nodes().filter(calls).map(Self::callee);
        callees.map(str::to_owned).collect()
    }

    fn stream_operator(self) -> Option<&'a str> {
        let operator = self.text_of("operator");
        let text = self.text().trim_start_matches("std::");
        let is_stream = ["cout", "cin", "cerr"]
            .iter()
            .any(|it| text.starts_with(it));
        (is_stream && matches!(operator, "<<" | ">>")).then_some(operator)
    }

    /// Whether evaluating it once more changes nothing.
    pub fn is_pure(self) -> bool {
        if self.is(Literal) || self.is(Atom) {
            return !self.has(Interpolation);
        }
        let only_looks = self.is(Pure)
            || self.is(Call) && self.is_looking()
            || self.is(Binary) && self.stream_operator().is_none()
            || self.is(Unary) && self.text_of("operator") != "delete";
        only_looks && self.children().into_iter().all(Self::is_pure)
    }

    /// `queue.get()` takes an item, and `cin.get(c)` a character.
    fn is_looking(self) -> bool {
        let takes = || self.arguments().is_empty() || self.callee().contains("cin");
        self.calls(LOOKING) && !(self.called_name() == "get" && takes())
    }

    /// The values that an expression is put together from, as far as they can be read beforehand.
    pub fn parts(self) -> Vec<Self> {
        let of_children = || Vec::from_iter(self.children().into_iter().flat_map(Self::parts));
        let of_field = |name| self.field(name).map_or(Vec::new(), Self::parts);
        if self.is(Name) && MANIPULATORS.iter().any(|it| self.text().ends_with(it)) {
            Vec::new()
        } else if self.is(Group) || self.is(Declaration) {
            of_children()
        } else if self.is(Binary) && self.stream_operator() == Some("<<") {
            let mut parts = of_children();
            parts.retain(|it| !it.text().ends_with("cout") && !it.text().ends_with("cerr"));
            parts
        } else if self.is(Arithmetic) && self.packs_numbers() {
            self.terms()
        } else if self.is_pure() {
            vec![self]
        } else if self.is(Call) {
            let mut parts = of_field("arguments");
            // `grid.clone()` passes on its receiver.
            if parts.is_empty() && self.calls(&["clone", "copy", "slice", "map"]) {
                let receiver = self.field("function").unwrap_or(self).field("object");
                parts.extend(receiver.filter(|it| it.is_pure()));
            }
            parts
        } else if self.is(Wrapper) {
            of_field("value")
        } else if self.is(Assignment) {
            of_field("right")
        } else {
            Vec::new()
        }
    }

    fn packs_numbers(self) -> bool {
        let operators = || self.descendants().map(|it| it.text_of("operator"));
        self.is_pure()
            && !operators().any(|it| matches!(it, "&&" | "||"))
            && operators().filter(|&it| matches!(it, "*" | "<<")).count() >= 3
    }

    /// What a calculation starts from, without its constants.
    fn terms(self) -> Vec<Self> {
        let calculates = |it: Self| it.is(Arithmetic) || it.is(Parentheses);
        let nodes = self.descendants_outside(|it| !it.is(Arithmetic) && !it.is(Parentheses));
        Vec::from_iter(nodes.filter(|&it| !calculates(it) && !it.is(Literal)))
    }

    /// The variables, fields and elements that a statement assigns to.
    pub fn targets(self) -> Vec<Self> {
        let target = |node: Self| match node {
            _ if node.is(Assignment) => node.field("right").and(node.field("left")),
            _ if node.is(Update) => node.children().first().copied(),
            _ if node.is(Declarator) => node.sides().map(|it| it.0),
            _ => None,
        };
        Vec::from_iter(self.own_nodes().filter_map(target).flat_map(Self::bound))
    }

    /// What a declaration, a pattern or a parameter binds.
    pub fn bound(self) -> Vec<Self> {
        let inner = if self.is(Pattern) || self.is(Declaration) {
            self.children()
        } else if self.calls(&["tie"]) {
            self.arguments()
        } else if self.is(Binding) {
            Vec::from_iter(self.first_field(&["declarator", "name", "left", "value"]))
        } else {
            return Vec::from_iter(self.is(Place).then_some(self));
        };
        inner.into_iter().flat_map(Self::bound).collect()
    }

    /// Whether a statement works a value out, as `x += dx` and `x = y - 1` do.
    pub(crate) fn computes(self) -> bool {
        let mut nodes = self.descendants_outside(|it| it.is(Arguments) || it.is(Element));
        nodes.any(|it| {
            let is_sum = it.is(Binary) && matches!(it.text_of("operator"), "+" | "-" | "*");
            is_sum || it.is(Update) || it.is(Assignment) && !it.is_plain()
        })
    }
}
