//! Edits that fill in a statement which does nothing: `pass`, a lone `;` or an empty block.

use std::collections::BTreeSet;

use super::Odds::{Fair, Long, Remote};
use super::mirrors::{likeness, mirrorings};
use super::scopes::{Known, Scopes, set_in};
use super::statements::jumps;
use super::{Edits, Odds};
use crate::syntax::Kind::*;
use crate::{Change, Node, Parsed, Rewrite};

/// More blanks than this are a habit, and no sign that something is missing.
const MOST_BLANKS: usize = 3;

pub(super) fn propose(root: Node, scopes: &Scopes, edits: &mut Edits<Rewrite>) {
    let blanks = Vec::from_iter(root.descendants().flat_map(blanks_of));
    for &blank in &blanks {
        let mut texts = Vec::from_iter(jumps(blank).into_iter().map(|it| (Fair, it)));
        if blanks.len() <= MOST_BLANKS {
            texts.extend(copied(blank, scopes));
            let assignments = stores(blank, scopes)
                .into_iter()
                .chain(cell_copies(blank, scopes).unwrap_or_default())
                .chain(assignments(blank, scopes));
            texts.extend(assignments.map(|(odds, it)| (odds, root.parsed.statement(&it))));
        }
        for (odds, text) in texts {
            edits.add(Rewrite::Blank, odds, [filled(blank, &text)]);
        }
    }
}

/// A grammar may have no node for a lone `;`, so the holder is asked.
fn blanks_of(node: Node<'_>) -> Vec<Node<'_>> {
    let is_blank = |it: &Node| it.text() == node.parsed.grammar.layout.filler.unwrap_or(";");
    let mut blanks = Vec::from_iter(node.first_field(&["consequence", "body"]));
    blanks.extend(node.field("alternative"));
    blanks.retain(|it| !it.is(Block));
    if node.is(Block) || node.is(Else) {
        blanks = node.tokens();
    }
    blanks.retain(is_blank);
    let is_empty =
        node.is(Block) && !node.is(Case) && node.tokens().len() == 2 && node.children().is_empty();
    blanks.extend(
        node.token("}")
            .filter(|_| is_empty && !node.is_in(Function)),
    );
    blanks.retain(|it| it.runs());
    blanks
}

fn filled(blank: Node, text: &str) -> Change {
    match blank.is(Statement) || !blank.is_in(Block) {
        true => blank.replaced(text),
        false => Change::new(blank.start()..blank.start(), text),
    }
}

/// Any other statement of the program, as it is or mirrored.
fn copied(blank: Node, scopes: &Scopes) -> Vec<(Odds, String)> {
    let mut texts = Vec::new();
    for other in blank.parsed.root().all(ExpressionStatement) {
        if !other.targets().is_empty() && scopes.fits_at(other, blank.start()) {
            let is_near = other.parent() == blank.parent()
                || other
                    .enclosing(Loop)
                    .is_some_and(|it| blank.enclosing(Loop) == Some(it));
            let odds = if is_near { Fair } else { Long };
            let copies = scopes.copies(other, blank.start()).into_iter();
            texts.extend(
                copies
                    .map(|it| (odds, it))
                    .chain([(Long, other.text().to_owned())]),
            );
        }
    }
    // A whole branch, as the one for blue is a copy of the one for red.
    let branches = blank.parsed.root().all(If).map(Node::body);
    for body in branches
        .filter(|it| (2..=3).contains(&it.len()) && it.iter().all(|it| it.is(ExpressionStatement)))
    {
        for mirroring in mirrorings().filter(|_| {
            blank.is_in(Block) && body.iter().all(|&it| scopes.fits_at(it, blank.start()))
        }) {
            let mirrored = body
                .iter()
                .map(|&it| it.text_with(&scopes.mirror(it, mirroring, blank.start())));
            let joint = if blank.parsed.grammar.layout.terminator.is_empty() {
                "; "
            } else {
                " "
            };
            texts.push((Long, Vec::from_iter(mirrored).join(joint)));
        }
    }
    texts
}

/// An element that the function names is given a value that the program has for such.
fn stores(blank: Node, scopes: &Scopes) -> Vec<(Odds, String)> {
    let (root, at) = (blank.parsed.root(), blank.start());
    let function = (blank
        .ancestors()
        .find(|it| it.is(Function) || it.is(Unprobed)))
    .unwrap_or(root);
    let is_whole = |it: &Node| it.is(Element) && it.indexed().is_none() && it.is_pure();
    let is_read = |it: &Node| !it.is_in(Call) && !it.is_in(Place) && scopes.fits_at(*it, at);
    let places = function.descendants().filter(is_whole).filter(is_read);
    let letters = root
        .descendants()
        .filter(|it| it.quoted().is_some_and(|it| it.len() == 1));
    let letters = BTreeSet::from_iter(letters.map(Node::text));
    let visible = scopes.visible(at);
    let mut texts = Vec::new();
    for place in places {
        let table = visible
            .iter()
            .find(|it| Some(it.name) == place.first_name());
        let values = match table
            .filter(|_| place.is(Element))
            .map_or("int", |it| it.written)
        {
            _ if table.is_some_and(|it| {
                it.is_constant
                    || place.is(Element)
                        && !it.written.is_empty()
                        && it.depth > place.indices().len()
            }) =>
            {
                Vec::new()
            }
            "char" => Vec::from_iter(letters.iter().copied()),
            "" => [Vec::from_iter(letters.iter().copied()), vec!["0", "1"]].concat(),
            "bool" | "boolean" => vec!["true", "false"],
            "int" => vec!["0", "1"],
            _ => Vec::new(),
        };
        texts.extend(
            values
                .iter()
                .map(|it| (Remote, format!("{} = {it}", place.text()))),
        );
    }
    for parameter in function.parameters().into_iter().map(Node::text) {
        let owners = ["this.", "this->", "self."].into_iter();
        let owners = owners.filter(|it| function.text().contains(it));
        texts.extend(owners.map(|it| (Fair, format!("{it}{parameter} = {parameter}"))));
    }
    texts
}

/// In two nested loops, a table's cell is filled from another table, or from a line of text.
fn cell_copies(blank: Node, scopes: &Scopes) -> Option<Vec<(Odds, String)>> {
    let mut counters = blank.outer(Loop).filter_map(|it| {
        let start = it.first_field(&["init", "initializer", "left"])?;
        start
            .targets()
            .first()
            .or(start.bound().first())
            .map(|it| it.text())
    });
    let (col, row) = (counters.next()?, counters.next()?);
    let visible = scopes.visible(blank.start());
    let mut texts = Vec::new();
    for table in visible.iter().filter(|it| it.depth == 2 && !it.is_constant) {
        let value = |other: &&Known| match (other.written, other.depth) {
            _ if other.name == table.name => None,
            ("String", 0) => Some(format!("{}.charAt({col})", other.name)),
            ("string" | "std::string", 0) | ("" | "char", 1) => {
                Some(format!("{}[{col}]", other.name))
            }
            (written, 2) if written == table.written => {
                Some(format!("{}[{row}][{col}]", other.name))
            }
            _ => None,
        };
        let values = visible.iter().filter_map(value);
        texts.extend(values.map(|it| (Long, format!("{}[{row}][{col}] = {it}", table.name))));
    }
    Some(texts)
}

/// A variable is counted up or down, or is given a constant or another's value.
fn assignments(blank: Node, scopes: &Scopes) -> Vec<(Odds, String)> {
    let (parsed, root) = (blank.parsed, blank.parsed.root());
    let named = blank.enclosing(Function).unwrap_or(root).names();
    // A variable with a type is declared whether or not anything sets it.
    let set = match parsed.grammar.is_script {
        true => set_in(root),
        false => BTreeSet::from_iter(
            root.descendants()
                .filter_map(Node::sides)
                .map(|it| it.0.text()),
        ),
    };
    let visible = scopes.visible(blank.start());
    let is_number = |it: &Known| it.depth == 0 && ["", "int", "long"].contains(&it.written);
    let numbers = Vec::from_iter(visible.iter().filter(|it| is_number(it)));

    let mut texts = Vec::new();
    for variable in visible.iter().filter(|it| !it.is_constant) {
        let name = variable.name;
        let mut give = |odds, value: &str| texts.push((odds, format!("{name} = {value}")));
        if !set.contains(name) {
            first_values(parsed, variable)
                .iter()
                .for_each(|it| give(Long, it));
        }
        if variable.depth == 0 && variable.written.starts_with("bool") {
            ["true", "false"].iter().for_each(|it| give(Fair, it));
        } else if is_number(variable) {
            [&format!("{name} + 1"), "0", "1"]
                .iter()
                .for_each(|it| give(Fair, it));
            [&format!("{name} - 1"), "-1", "11"]
                .iter()
                .for_each(|it| give(Long, it));
            for other in numbers
                .iter()
                .map(|it| it.name)
                .filter(|it| named.contains(it))
            {
                give(likeness(name, other).map_or(Remote, |_| Long), other);
                if !set.contains(name) || !named.contains(&name) || variable.written.is_empty() {
                    give(Remote, &format!("{other} + 1"));
                }
            }
        }
    }
    texts
}

/// What a variable that nothing sets could start as.
fn first_values(parsed: &Parsed, variable: &Known) -> Vec<String> {
    let mut assigned = parsed.root().all(ExpressionStatement).map(Node::targets);
    let lines = assigned
        .find(|it| it.len() == 2)
        .map_or("0", |it| it[0].text());
    let mut values = (parsed.grammar.idioms.first_values)(variable.written, variable.depth, lines);
    // A table of four, such as `dy`, holds what its twin does in another order.
    let tables = parsed.root().all(List).map(Node::children);
    let mut tables = tables.filter(|it| it.len() == 4 && it.iter().all(|it| it.number().is_some()));
    if let Some(items) = tables
        .next()
        .filter(|_| variable.written.is_empty() && variable.depth == 1)
    {
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let orders = orders.filter(|it| BTreeSet::from(*it).len() == 4);
        values.extend(orders.map(|it| format!("[{}]", it.map(|at| items[at].text()).join(", "))));
    }
    values
}
