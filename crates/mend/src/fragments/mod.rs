//! Right pieces of a solution, written in a program's own language, names and layout.

mod cells;

use marbles_source::Kind::*;
use marbles_source::{Change, Parsed};
use marbles_trace::Order;

use crate::program::Search;
pub use cells::Cells;

/// Enough for the largest board, even if its cells are counted from 1.
const SIDE: usize = 12;

/// If both marbles are now in one cell, the one that was behind takes a step back.
pub fn step_back(
    parsed: &Parsed,
    old: &[String; 4],
    new: &[String; 4],
    steps: [&str; 2],
) -> String {
    let [same_row, same_column] = [0, 1].map(|it| parsed.infix(&new[it], "==", &new[it + 2]));
    let [rows, columns] =
        [0, 1].map(|it| format!("({} - {}) * {}", old[it], old[it + 2], steps[it]));
    let [red, blue] = [0, 2].map(|it| step(parsed, &new[it..], "-=", steps));
    let choice = parsed.either(&format!("{rows} + {columns} < 0"), &red, &blue);
    parsed.guarded(&parsed.infix(&same_row, "&&", &same_column), &choice)
}

/// Moves the marble whose row and column come first in the list.
pub fn step(parsed: &Parsed, marble: &[String], operator: &str, steps: [&str; 2]) -> String {
    let lines =
        [0, 1].map(|it| parsed.statement(&format!("{} {operator} {}", marble[it], steps[it])));
    lines.join("\n")
}

/// A new table of the positions that a search has had, each with its fewest tilts.
pub struct Seen<'s, 'a> {
    search: &'s Search<'a>,
    name: String,
}

impl<'s, 'a> Seen<'s, 'a> {
    pub fn new(search: &'s Search<'a>) -> Self {
        let name = search.node.parsed.unused_name("seen");
        Self { search, name }
    }

    pub fn declaration(&self) -> Change {
        let table = self.search.node.parsed.grammar.spelling.table_of_zeros;
        self.placed(|is_in_function| table(&self.name, SIDE, is_in_function))
    }

    /// Puts a declaration where it lasts for the whole search. It is told if that is in a function.
    pub fn placed(&self, declared: impl Fn(bool) -> String) -> Change {
        let (search, spelling) = (self.search, &self.search.node.parsed.grammar.spelling);
        let (outermost, function) = (search.outermost(), search.work[0].enclosing(Function));
        let take = search.take().and_then(|it| it.0.first_name());
        let is_restarted = |it: marbles_source::Node| {
            take.is_none() || it.all(Declarator).any(|it| it.first_name() == take)
        };
        let labelled = outermost
            .parent()
            .filter(|it| it.is(Labeled))
            .unwrap_or(outermost);
        match function {
            // A function may take one layer of a queue that outlives it.
            Some(it) if it == outermost || !is_restarted(it) && outermost.is(For) => match spelling
                .has_static_locals
            {
                true => it.body()[0].before(&declared(true)).declaring(),
                false => {
                    let holder = it
                        .enclosing(Statement)
                        .filter(|_| it.is(Closure))
                        .unwrap_or(it);
                    let gap = holder.line_break().unwrap_or(" ".to_owned());
                    Change::new(holder.start()..holder.start(), declared(false) + &gap).declaring()
                }
            },
            _ => labelled.before(&declared(true)).declaring(),
        }
    }

    pub fn cell(&self, marbles: &[String; 4]) -> String {
        format!("{}[{}]", self.name, marbles.join("]["))
    }

    /// Jumps if the position was had after no more tilts, and otherwise notes it.
    pub fn skip(&self, marbles: &[String; 4], tilts: &str, jump: &str) -> String {
        let (parsed, cell) = (self.search.node.parsed, self.cell(marbles));
        let mut test = format!("{cell} > 0");
        // Only a queue comes to each position by a shortest way first.
        if self.search.code.order != Order::Queue {
            test = parsed.infix(&test, "&&", &format!("{cell} <= {tilts}"));
        }
        [
            parsed.guarded(&test, jump),
            parsed.statement(&format!("{cell} = {tilts}")),
        ]
        .join("\n")
    }
}
