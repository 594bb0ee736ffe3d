//! The search of a program, found in its source by what a trace saw each part do.

use marbles_source::Kind::*;
use marbles_source::edits::Scopes;
use marbles_source::{Node, Parsed, Step};
use marbles_trace::{Held, Order, Role, SearchCode};

use super::{distinct, first_word, incremented};

/// A loop that takes states from a container, or a function that calls itself.
pub struct Search<'a> {
    pub code: &'a SearchCode,
    pub node: Node<'a>,
    /// The statements that work on one state.
    pub work: Vec<Node<'a>>,
    /// How many of those it takes to get the state's numbers.
    pub heading: usize,
    /// The statements that hand a new state on. They may be in other functions.
    pub puts: Vec<Node<'a>>,
    /// The expressions for the state that was taken, in the order of [`Role::MARBLES`].
    pub marbles: Option<[String; 4]>,
    pub count: Option<String>,
}

impl<'a> Search<'a> {
    pub fn new(parsed: &'a Parsed<'a>, scopes: &Scopes, code: &'a SearchCode) -> Option<Self> {
        let repeats = |it: &Node| it.is(Function) || it.is(Loop) && code.order != Order::Recursion;
        let node = parsed.around(&code.taken_by).find(repeats)?;
        let taking = parsed
            .around(&code.taken_by)
            .find(|it| it.is(Statement) || it.is(Function))?;
        let work = if taking == node {
            node.body()
        } else {
            taking.siblings()
        };
        let mut search = Self {
            code,
            node,
            work: Some(work).filter(|it| !it.is_empty())?,
            heading: 0,
            puts: Vec::new(),
            marbles: None,
            count: None,
        };
        search.puts = search.find_puts();
        let marbles = Role::MARBLES.map(|it| search.plainest(scopes, it));
        // A count that is looked up by the marbles is no part of the state.
        let is_looked_up = |at: usize| {
            let statement = parsed.around(&(at..at + 1)).find(|it| it.is(Statement));
            let value = statement
                .and_then(Node::assignment)
                .map_or("", |it| it.1.text());
            marbles
                .iter()
                .flatten()
                .filter(|it| value.contains(&it.1))
                .count()
                == 4
        };
        let count = search
            .plainest(scopes, Role::Count)
            .filter(|it| !is_looked_up(it.0));
        let ends = marbles
            .iter()
            .chain([&count])
            .flatten()
            .map(|it| it.0)
            .chain([code.taken_by.start]);
        let last = ends.max().unwrap_or_default();
        search.heading = search.work.partition_point(|it| it.start() <= last);
        search.marbles = Vec::from_iter(marbles.into_iter().flatten().map(|it| it.1))
            .try_into()
            .ok();
        search.count = count.map(|it| it.1);
        Some(search)
    }

    /// The expression that reads a role most directly before any test or loop, and where it is set.
    fn plainest(&self, scopes: &Scopes, role: Role) -> Option<(usize, String)> {
        let later = self
            .work
            .iter()
            .filter(|it| it.start() > self.code.taken_by.start);
        let end = later
            .filter(|it| !it.is_simple())
            .map(|it| it.start())
            .min();
        let mut all = Vec::from_iter(self.code.take.iter().filter(|it| it.role == Some(role)));
        let first = all.first()?.span.start;
        all.retain(|it| it.span.start == first || end.is_none_or(|end| it.span.start < end));
        // A field may be private, and an index may stand for a call such as `get(0)`.
        let held = all.into_iter().min_by_key(|it| it.path.len())?;
        Some((held.span.start, expression(scopes, self.node.parsed, held)))
    }

    /// The table that has the marbles as letters, if the state has no other record of them.
    pub fn grid(&self) -> Option<&'a str> {
        let held = self
            .code
            .take
            .iter()
            .find(|it| it.role == Some(Role::Grid))?;
        Some(&held.expression)
    }

    /// What the states are taken from.
    pub fn containers(&self) -> Vec<&'a str> {
        let taking = self
            .work
            .iter()
            .filter(|it| it.start() <= self.code.taken_by.start && it.is_simple());
        let taking = Vec::from_iter(taking.copied());
        let set = Vec::from_iter(taking.iter().flat_map(|it| it.targets()).map(Node::text));
        let values = taking
            .iter()
            .flat_map(|it| it.descendants().filter_map(Node::sides))
            .map(|it| it.1);
        let names = values
            .chain(self.node.first_field(&["right", "value"]))
            .flat_map(|it| it.all(Identifier));
        let is_called = |it: &Node| it.parsed.text[it.end()..].starts_with('(');
        distinct(
            names
                .filter(|it| !is_called(it))
                .map(Node::text)
                .filter(|it| !set.contains(it)),
        )
    }

    /// The call that takes a state from a container, and its statement.
    pub fn take(&self) -> Option<(Node<'a>, Node<'a>)> {
        let containers = self.containers();
        let takes = |call: &Node| call.first_name().is_some_and(|it| containers.contains(&it));
        let mut taking = self.work[..self.heading].iter().filter(|it| it.is_simple());
        taking.find_map(|&it| Some((it.all(Call).find(takes)?, it)))
    }

    /// The expressions that may count the tilts, the state's own first.
    pub fn counts(&self) -> Vec<&str> {
        let outermost = self.outermost();
        let others = outermost
            .descendants()
            .filter_map(|it| counted(it).or(incremented(it)));
        let mut counts = distinct(self.count.as_deref().into_iter().chain(others));
        counts.truncate(if self.count.is_some() { 2 } else { 4 });
        counts
    }

    /// How many tilts led to the state that was taken, and one more.
    pub fn next_count(&self) -> Option<String> {
        let count = self.count.as_ref()?;
        Some(match 1 - self.code.first_count? {
            0 => count.clone(),
            less @ ..0 => format!("{count} - {}", -less),
            more => format!("{count} + {more}"),
        })
    }

    /// The search, with the loops around it.
    pub fn outermost(&self) -> Node<'a> {
        let loops = self.node.outer(Loop).filter(|_| self.node.is(Loop));
        loops.last().unwrap_or(self.node)
    }

    /// The place in `work` of the statement that holds a node.
    pub fn place_of(&self, node: Node) -> Option<usize> {
        (self.work.iter()).position(|it| it.bytes().contains(&node.start()))
    }

    /// The ancestors of a node that are inside the search, the innermost first.
    pub fn around(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        node.ancestors().take_while(|&it| it != self.node)
    }

    /// The loop over the four tilts.
    pub fn tilts(&self) -> Option<Node<'a>> {
        let around = self.around(
            *self
                .puts
                .last()
                .filter(|&&it| self.place_of(it).is_some())?,
        );
        around.filter(|it| it.is(Loop)).last()
    }
}

/// With the field that a word of memory is.
pub fn expression(scopes: &Scopes, parsed: &Parsed, held: &Held) -> String {
    let (Some(&Step::Word(word)), value) = (held.path.last(), &held.expression) else {
        return held.expression.clone();
    };
    let name = first_word(value);
    let (written, depth) = scopes.type_of(name, held.span.end).unwrap_or_default();
    match (parsed.grammar.idioms.word_of)(parsed, written, word) {
        Some(field) if depth > value.matches('[').count() => format!("{value}->{field}"),
        Some(field) => format!("{value}.{field}"),
        None => format!("{value}[{word}]"),
    }
}

/// What an expression adds one to, or holds against a number near the limit.
fn counted(node: Node<'_>) -> Option<&str> {
    let it = node.binary()?;
    let counts = match it.right.number()? {
        1 => it.is("+") && node.ancestors().take(2).all(|it| it.element().is_none()),
        5..=12 => node.comparison().is_some(),
        _ => false,
    };
    (counts && it.left.binary().is_none() && it.left.is_pure()).then(|| it.left.text())
}
