//! How a program can tell a wall and the hole, as its own reading and tests show.

use std::collections::BTreeSet;

use marbles_source::Kind::*;
use marbles_source::{Node, Parsed};

use crate::program::{Program, distinct, first_word, letter_test};

const MOST_WAYS: usize = 3;
const BRACKETS: [&str; 3] = ["[", "][", "]"];

#[derive(Clone)]
pub struct Cells<'a> {
    parsed: &'a Parsed<'a>,
    pub table: String,
    /// What stands before, between and after the row and the column.
    form: [String; 3],
    wall: String,
    hole: Hole,
}

#[derive(Clone, PartialEq)]
enum Hole {
    Value(String),
    /// Its row and its column.
    At([String; 2]),
}

impl<'a> Cells<'a> {
    /// The ways that can be written at a place, the likeliest first.
    pub fn all(program: &Program<'a>, at: usize) -> Vec<Self> {
        let exists = |table: &str| program.scopes.exists(first_word(table), at);
        let named = program.search.iter().flat_map(|search| {
            let seen = search
                .code
                .take
                .iter()
                .filter(|it| it.is_in_table)
                .map(|it| it.expression.as_str());
            let parameters = search.node.parameters().into_iter().map(Node::text);
            seen.chain(parameters.filter(|it| program.scopes.type_of(it, at) == Some(("char", 2))))
        });
        let named = Vec::from_iter(named);
        let plain = named.iter().map(|&it| (it, BRACKETS.map(str::to_owned)));
        let mut forms = distinct(
            program
                .nodes()
                .filter_map(form)
                .chain(plain)
                .filter(|it| exists(it.0)),
        );
        let stored =
            |letter| Vec::from_iter(branches(program, letter).filter_map(Node::assignment));
        let [walls, floors, holes] = ["#", ".", "O"].map(stored);
        let value = |all: &[(Node, Node)], table: &str| {
            let own = all
                .iter()
                .find(|it| form(it.0).is_some_and(|it| it.0 == table))?;
            Some(own.1.text().to_owned())
        };
        let has_letters = |table| program.grids.contains(&table) || named.contains(&table);
        let is_board = |table| has_letters(table) || value(&walls, table).is_some();
        if forms.iter().any(|it| is_board(it.0)) {
            forms.retain(|it| is_board(it.0));
        }
        let mut ways = Vec::new();
        for (table, form) in forms {
            let (wall, hole) = (value(&walls, table), value(&holes, table));
            let floor = value(&floors, table).unwrap_or(program.letter("."));
            let numbers = compared_numbers(program, table);
            let pairs = match (wall, hole) {
                (wall, Some(hole)) if hole != floor => vec![(wall, Hole::Value(hole))],
                (None, None) if !has_letters(table) && !numbers.is_empty() => {
                    let corner = format!("{table}{}", form.join("0"));
                    Vec::from_iter(
                        numbers
                            .into_iter()
                            .map(|it| (Some(corner.clone()), Hole::Value(it))),
                    )
                }
                (None, None) => vec![(None, Hole::Value(program.letter("O")))],
                (wall, _) => {
                    let places = hole_places(&holes).into_iter().map(Hole::At);
                    Vec::from_iter(places.map(|it| (wall.clone(), it)))
                }
            };
            ways.extend(pairs.into_iter().map(|(wall, hole)| Self {
                parsed: program.parsed,
                table: table.to_owned(),
                form: form.clone(),
                wall: wall.unwrap_or(program.letter("#")),
                hole,
            }));
        }
        ways.truncate(MOST_WAYS);
        ways
    }

    /// For a table of letters.
    pub fn of_letters(program: &Program<'a>, table: &str) -> Self {
        Self {
            parsed: program.parsed,
            table: table.to_owned(),
            form: BRACKETS.map(str::to_owned),
            wall: program.letter("#"),
            hole: Hole::Value(program.letter("O")),
        }
    }

    fn cell(&self, row: &str, column: &str) -> String {
        let [before, between, after] = &self.form;
        format!("{}{before}{row}{between}{column}{after}", self.table)
    }

    /// `operator` is `==` or `!=`.
    pub fn test(&self, row: &str, column: &str, operator: &str, value: &str) -> String {
        let cell = self.cell(row, column);
        match value.starts_with('"') && self.parsed.mentions(&[".equals("]) {
            true if operator == "==" => format!("{cell}.equals({value})"),
            true => format!("!{cell}.equals({value})"),
            false => self.parsed.infix(&cell, operator, value),
        }
    }

    pub fn wall(&self, row: &str, column: &str, operator: &str) -> String {
        self.test(row, column, operator, &self.wall)
    }

    pub fn hole(&self, row: &str, column: &str, operator: &str) -> String {
        match &self.hole {
            Hole::Value(value) => self.test(row, column, operator, value),
            Hole::At([own_row, own_column]) => {
                let rows = self.parsed.infix(row, operator, own_row);
                let columns = self.parsed.infix(column, operator, own_column);
                match operator {
                    "==" => self.parsed.infix(&rows, "&&", &columns),
                    _ => format!("({})", self.parsed.infix(&rows, "||", &columns)),
                }
            }
        }
    }
}

/// The holder and the index of `row[column]` or `row.charAt(column)`.
fn lookup(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let call = || Some((node.field("object")?, *node.arguments().first()?));
    (node.element()).or_else(|| call().filter(|_| node.calls(&["charAt", "get"])))
}

/// The table of an expression that looks into one with just two indices, and what surrounds those.
fn form(cell: Node<'_>) -> Option<(&str, [String; 3])> {
    let (line, column) = lookup(cell)?;
    let (table, row) = lookup(line)?;
    let is_whole = cell.parent().and_then(lookup).is_none_or(|it| it.0 != cell);
    let parts = [
        table.end()..row.start(),
        row.end()..column.start(),
        column.end()..cell.end(),
    ];
    let form = parts.map(|it| cell.parsed.text[it].replace(char::is_whitespace, ""));
    (is_whole && lookup(table).is_none() && !column.is(Literal)).then_some((table.text(), form))
}

/// The numbers that a table's cells are compared with, the largest first.
fn compared_numbers(program: &Program, table: &str) -> Vec<String> {
    let tests = program.nodes().filter_map(|it| it.operation(&["==", "!="]));
    let own = tests.filter(|it| form(it.left).is_some_and(|it| it.0 == table));
    let numbers = BTreeSet::from_iter(own.filter_map(|it| it.right.number()));
    numbers.iter().rev().map(i64::to_string).collect()
}

/// The statements that run where the reading meets a letter.
fn branches<'a>(program: &Program<'a>, letter: &'static str) -> impl Iterator<Item = Node<'a>> {
    let statements = move |node: Node<'a>| match node.if_condition().map(Node::unwrapped) {
        Some(test)
            if test.operation(&["!="]).is_none()
                && letter_test(test).is_some_and(|it| it.1 == letter) =>
        {
            node.body()
        }
        None if node.is(Case)
            && node.all(Literal).next().and_then(Node::quoted) == Some(letter) =>
        {
            node.statements()
        }
        _ => Vec::new(),
    };
    let is_reading = |it: &Node| !program.is_in_search(*it) && it.outer(For).next().is_some();
    let rolls = |all: &Vec<Node>| {
        all.iter()
            .any(|it| it.leaves() && !it.is_in(Case) && !it.is(Continue))
    };
    Vec::from_iter(
        program
            .nodes()
            .filter(is_reading)
            .map(statements)
            .filter(|it| !rolls(it))
            .flatten(),
    )
    .into_iter()
}

/// The hole's row and column, as these assignments may have noted them.
fn hole_places(assignments: &[(Node, Node)]) -> Vec<[String; 2]> {
    let noted = Vec::from_iter(assignments.iter().filter(|it| form(it.0).is_none()));
    let pairs: Vec<[String; 2]> = match noted[..] {
        [(both, _), ..] if both.is(Pattern) => Vec::from_iter(
            Vec::from_iter(both.children().iter().map(|it| it.text().to_owned()))
                .try_into()
                .ok(),
        ),
        [(one, _), (other, _), ..] => vec![[one, other].map(|it| it.text().to_owned())],
        [(whole, _)] => {
            let records = whole.parsed.records();
            let own = records
                .iter()
                .filter_map(|it| Some([it.fields.first()?.0, it.fields.get(1)?.0]))
                .take(1);
            let is_pair = whole.parsed.mentions(&["pair<"]);
            let fields = is_pair
                .then_some(["first", "second"])
                .into_iter()
                .chain(own)
                .next();
            let steps = fields.map_or(["[0]", "[1]"].map(str::to_owned), |it| {
                it.map(|it| format!(".{it}"))
            });
            vec![steps.map(|it| format!("{}{it}", whole.text()))]
        }
        [] => Vec::new(),
    };
    Vec::from_iter(
        pairs
            .into_iter()
            .flat_map(|[a, b]| [[a.clone(), b.clone()], [b, a]]),
    )
}
