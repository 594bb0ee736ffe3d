//! A program as edits see it: its code that ran, and what a trace found its parts to be for.

mod puts;
mod search;
mod unused;

use marbles_puzzle::{Color, Task};
use marbles_source::Kind::*;
use marbles_source::edits::{Aspect, Scopes, Twins};
use marbles_source::{Node, Parsed};
use marbles_trace::{SearchCode, Trace};

pub use search::{Search, expression};
pub use unused::Unused;

pub struct Program<'a> {
    pub parsed: &'a Parsed<'a>,
    pub task: Task,
    pub scopes: Scopes<'a>,
    /// `None` if no trace recovered its states.
    pub search: Option<Search<'a>>,
    /// The names of the tables whose cells are compared with a wall or with the floor.
    pub grids: Vec<&'a str>,
    nodes: Vec<Node<'a>>,
}

/// Does `work` with a traced program, whose unused functions are blanked out.
pub fn with_program<T: Default>(trace: &Trace<'_>, work: impl FnOnce(&Program, &Unused) -> T) -> T {
    let unused = Unused::of(trace);
    let (text, code) = (unused.blanked(trace.batches.parsed.text), trace.code());
    let Some(parsed) = Parsed::new(&text, trace.batches.parsed.grammar) else {
        return T::default();
    };
    let twins = Twins::learn(&parsed, |name| {
        let own = trace.coordinate(name).unwrap_or_default();
        [own.color.map(|it| it == Color::Red), own.is_row]
    });
    let task = trace.batches.judging.task;
    work(&Program::new(&parsed, task, code.as_ref(), twins), &unused)
}

impl<'a> Program<'a> {
    pub fn new(
        parsed: &'a Parsed<'a>,
        task: Task,
        code: Option<&'a SearchCode>,
        twins: Twins,
    ) -> Self {
        let nodes: Vec<_> = parsed.root().descendants().collect();
        let tests = nodes.iter().filter_map(|&it| letter_test(it));
        let cells = tests.filter(|it| matches!(it.1, "#" | "."));
        let seen = code.and_then(|it| it.grid.as_deref());
        let scopes = Scopes::new(parsed.root(), twins);
        Self {
            parsed,
            task,
            search: code.and_then(|it| Search::new(parsed, &scopes, it)),
            scopes,
            grids: distinct(
                seen.into_iter()
                    .chain(cells.filter_map(|it| table_of(it.0))),
            ),
            nodes,
        }
    }

    /// Every node, in order.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied()
    }

    pub fn is_in_search(&self, node: Node) -> bool {
        self.search.iter().any(|it| it.place_of(node).is_some())
    }

    /// Whether a variable is a struct or an object, and so no number.
    pub fn has_fields(&self, name: &str) -> bool {
        let text = self.parsed.text;
        self.nodes().any(|it| {
            it.is(Identifier) && it.text() == name && text[it.end()..].starts_with(['.', '['])
        })
    }

    /// The same code for the other marble.
    pub fn for_other_marble(&self, node: Node) -> Option<String> {
        self.scopes.twins.exchanged(node, Aspect::Marble)
    }

    /// What is printed for a board without a win.
    pub fn no_win(&self) -> String {
        self.task.number_printed(None).to_string()
    }

    /// A letter, in the quotes that the source puts around its walls.
    pub fn letter(&self, letter: &str) -> String {
        let wall = self
            .nodes()
            .find(|it| matches!(it.quoted(), Some("#" | ".")));
        let quote = wall.map_or("'", |it| &it.text()[..1]);
        format!("{quote}{letter}{quote}")
    }
}

/// The value and the letter of a test such as `cell == '#'` or `cell.equals("#")`.
pub fn letter_test<'a>(node: Node<'a>) -> Option<(Node<'a>, &'a str)> {
    let (one, other) = match node.operation(&["==", "!="]) {
        Some(it) => (it.left, it.right),
        None if node.calls(&["equals"]) => (node.field("object")?, *node.arguments().first()?),
        None => return None,
    };
    let with = |value, literal: Node<'a>| Some((value, literal.quoted()?));
    with(one, other).or_else(|| with(other, one))
}

/// The name of the table in `table[row][column]`.
pub fn table_of(cell: Node<'_>) -> Option<&str> {
    Some(cell.element()?.0.element()?.0.text())
}

/// The values that a statement prints, if that is what it does.
pub fn printed(statement: Node<'_>) -> Option<Vec<Node<'_>>> {
    let inside = (statement.is(ExpressionStatement)).then(|| statement.children())?;
    let [expression] = inside.try_into().ok()?;
    let names = [
        "print", "println", "printf", "puts", "putchar", "log", "pprint", "write", "table",
    ];
    if expression.calls(&names) {
        return Some(expression.arguments());
    }
    let mut parts = expression.operands("<<");
    parts.retain(|it| !it.text().ends_with("endl"));
    (parts.first()?.text().ends_with("cout")).then(|| parts.split_off(1))
}

/// Each once, where it first comes.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// The variable that an expression such as `red.x` starts with.
pub fn first_word(expression: &str) -> &str {
    let mut words = expression.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.find(|it| !it.is_empty()).unwrap_or_default()
}

/// The variable of `count += 1` or `count++`.
pub fn incremented(statement: Node<'_>) -> Option<&str> {
    let [target] = statement
        .is(ExpressionStatement)
        .then(|| statement.targets())?
        .try_into()
        .ok()?;
    let text = statement.text().replace([' ', ';'], "");
    let is_it = |form: &&str| form.replace('x', target.text()) == text;
    let adds_one = ["x+=1", "x++", "++x", "x=x+1"].iter().any(is_it);
    (target.is(Identifier) && adds_one).then(|| target.text())
}
