//! The classes and structs that a program keeps its states in.

use super::Kind::*;
use super::{Node, Parsed};

/// From a value to one of its parts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Index(usize),
    Field(String),
    /// A part of a C++ tuple.
    Part(usize),
    /// An `int` in memory of unknown type.
    Word(usize),
}

pub struct Record<'a> {
    pub name: &'a str,
    /// The name after `struct`, which a `typedef` may differ from.
    pub(crate) tag: &'a str,
    /// Each with its type as written, in the order of their declarations.
    pub fields: Vec<(&'a str, &'a str)>,
    /// For each constructor, the field that each of its parameters is for.
    pub constructors: Vec<Vec<&'a str>>,
}

impl Parsed<'_> {
    pub fn records(&self) -> Vec<Record<'_>> {
        self.root().all(Class).filter_map(Record::of).collect()
    }

    /// The smallest that has all these fields.
    pub(crate) fn record_with(&self, fields: &[&str]) -> Option<Record<'_>> {
        let records = self.records().into_iter();
        let fitting = records.filter(|record| fields.iter().all(|it| record.has(it)));
        fitting.min_by_key(|it| it.fields.len())
    }
}

impl<'a> Record<'a> {
    fn of(class: Node<'a>) -> Option<Self> {
        let alias = class.parent().filter(|it| !it.is(Declaration));
        let name = alias.and_then(|it| it.field("declarator"));
        let (name, members) = (
            name.or(class.field("name"))?.text(),
            class.first_field(&["body", "parameters"])?,
        );
        let members = members.children();
        let declarations = members.iter().filter(|it| it.is(Declaration));
        let typed = |&it: &Node<'a>| it.bound().into_iter().map(move |name| (name, it));
        let fields = declarations.flat_map(typed);
        let is_constructor = |it: &&Node| {
            (it.is(Function) || it.is(Unprobed))
                && (it.function_name())
                    .is_some_and(|it| [name, "constructor", "__init__"].contains(&it))
        };
        let constructors = members.iter().filter(is_constructor).chain([&class]);
        let constructors = constructors.map(|&it| fields_set_by(it));
        Some(Self {
            name,
            tag: class.text_of("name"),
            fields: Vec::from_iter(fields.map(|it| (it.0.text(), it.1.text_of("type")))),
            constructors: constructors.filter(|it| !it.is_empty()).collect(),
        })
    }

    fn has(&self, field: &str) -> bool {
        self.fields.iter().any(|it| it.0 == field)
            || self.constructors.iter().flatten().any(|&it| it == field)
    }

    /// The values for these fields, in the order that a constructor or a literal takes them. Other
    /// fields hold no number, and get `nothing`.
    pub(crate) fn arguments(&self, values: &[(&str, &str)], nothing: &str) -> String {
        let value = |field: &str| values.iter().find(|it| it.0 == field).map(|it| it.1);
        let given = |fields: &&Vec<&str>| fields.iter().filter_map(|it| value(it)).count();
        let declared = Vec::from_iter(self.fields.iter().map(|it| it.0));
        let order = self.constructors.iter().max_by_key(given);
        let order = order.unwrap_or(&declared).iter();
        Vec::from_iter(order.map(|it| value(it).unwrap_or(nothing))).join(", ")
    }
}

/// A parameter is for the field whose value it is, as in `this.x = a` or `x(a)`, or else its namesake.
fn fields_set_by(constructor: Node<'_>) -> Vec<&str> {
    let field = |parameter: Node<'_>| {
        let sets = |node: &Node| match node.sides() {
            Some((_, value)) => value.text() == parameter.text(),
            None => matches!(node.children()[..], [name, value] if name.is(Name)
                && !node.is(Call)
                && value.text().trim_matches(['(', ')', '{', '}']) == parameter.text()
                && value.text() != parameter.text()),
        };
        let setting = constructor.descendants().find(sets)?;
        Some(setting.children().first()?.all(Name).last()?.text())
    };
    let parameters = constructor.parameters().into_iter();
    let parameters = parameters.filter(|it| it.text() != "self");
    Vec::from_iter(parameters.map(|it| field(it).unwrap_or(it.text())))
}
