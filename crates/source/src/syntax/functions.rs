//! A program's functions: their names, which are recursive, and what they share.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use super::Kind::*;
use super::{Node, Parsed};

/// More than a search's state could be spread over.
const MOST_OUTER_VARIABLES: usize = 24;

impl<'a> Node<'a> {
    /// A function's own name, or that of the variable that it is assigned to.
    pub fn function_name(self) -> Option<&'a str> {
        let holder = self.parent().filter(|_| self.is(Closure)).unwrap_or(self);
        let named = |it: &Self| it.inner(&["declarator", "name", "left"]);
        successors(named(&holder), named).last().map(Self::text)
    }

    pub fn parameters(self) -> Vec<Self> {
        let mut headings = successors(Some(self), |it| it.inner(&["declarator"]));
        let list = headings.find_map(|it| it.first_field(&["parameters", "parameter"]));
        list.map_or(Vec::new(), Self::bound)
    }

    fn inner(self, fields: &[&str]) -> Option<Self> {
        let referred = || self.is(Reference).then(|| self.children().pop())?;
        self.first_field(fields).or_else(referred)
    }

    /// The text of a function or a loop before its body.
    pub(crate) fn heading(self) -> &'a str {
        &self.parsed.text[self.start()..self.field("body").map_or(self.end(), Self::start)]
    }

    pub fn returns_nothing(self) -> bool {
        (self.parsed.grammar.returns_nothing)(self)
    }

    /// Whether some `return` in it has a value.
    pub(crate) fn returns_value(self) -> bool {
        self.all(Return).any(|it| !it.children().is_empty())
    }
}

impl Parsed<'_> {
    pub fn recursive_functions(&self) -> impl Iterator<Item = Node<'_>> {
        let functions = Functions::new(self.root());
        (self.root().all(Function)).filter(move |&it| functions.is_recursive(it))
    }
}

#[derive(Default)]
pub(crate) struct Functions<'a> {
    /// For each function, the names that it calls.
    calls: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// Names that some function assigns to, or passes on.
    changed: BTreeSet<&'a str>,
    /// A macro may stand for a loop's heading, or anything else, so its uses are left alone.
    pub macros: BTreeSet<&'a str>,
}

impl<'a> Functions<'a> {
    pub fn new(root: Node<'a>) -> Self {
        let mut all = Self::default();
        (all.macros).extend(root.all(Macro).map(|it| it.text_of("name")));
        for (function, body) in (root.all(Function)).filter_map(|it| Some((it, it.field("body")?)))
        {
            let passed = body.all(Call).flat_map(Node::arguments);
            let changed = body.targets().into_iter().chain(passed);
            let names = changed.filter_map(|it| it.all(Identifier).next());
            all.changed.extend(names.map(Node::text));
            if let Some(name) = function.function_name() {
                let called = body.all(Call).map(Node::called_name);
                all.calls.entry(name).or_default().extend(called);
            }
        }
        all
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.calls.contains_key(name)
    }

    pub fn is_recursive(&self, function: Node) -> bool {
        let name = function.function_name();
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(name));
        while let Some(caller) = waiting.pop() {
            let called = self.calls.get(caller).into_iter().flatten();
            waiting.extend(called.filter(|&&it| reached.insert(it)));
        }
        name.is_some_and(|it| reached.contains(it))
    }

    /// The variables around a function that it can see, and that change.
    pub fn outer_variables(&self, function: Node<'a>) -> Vec<&'a str> {
        let mut names = Vec::new();
        for scope in function.ancestors() {
            let mut found = (function.parsed.grammar.variables)(scope, function);
            if scope.is(Function) {
                found.extend(scope.parameters());
            }
            for name in found.into_iter().map(Node::text) {
                if self.changed.contains(name) && !self.is_defined(name) && !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        names.truncate(MOST_OUTER_VARIABLES);
        names
    }
}
