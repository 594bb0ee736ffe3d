//! The text of the new block.

use marbles_puzzle::Direction;
use marbles_source::Kind::*;
use marbles_source::{Change, Node, Parsed};
use marbles_trace::{Order, Role};

use super::letters;
use super::region::Region;
use crate::fragments::{Cells, Seen, step, step_back};
use crate::program::{Program, Search, distinct};

const COORDINATES: [&str; 4] = ["red_row", "red_col", "blue_row", "blue_col"];

/// The lines that hand one state on, and any that they need before and after the loop of tilts.
#[derive(Default, PartialEq)]
pub struct Handing {
    pub before: Option<String>,
    pub lines: String,
    pub after: Option<String>,
}

pub struct Block<'b, 'a> {
    pub program: &'b Program<'a>,
    pub parsed: &'a Parsed<'a>,
    pub search: &'b Search<'a>,
    pub region: &'b Region<'a>,
    /// The marbles before a tilt, and after it.
    pub old: [String; 4],
    pub new: [String; 4],
    /// The variable for the tilts so far, with this one.
    pub tilts: String,
    /// The counter of the new loop, and that of the old one.
    way: (String, Option<&'a str>),
    /// The lines that give `old` its values.
    opening: Vec<String>,
}

impl<'b, 'a> Block<'b, 'a> {
    pub fn new(
        program: &'b Program<'a>,
        search: &'b Search<'a>,
        region: &'b Region<'a>,
    ) -> Option<Self> {
        let parsed = program.parsed;
        let names =
            |prefix: &str| COORDINATES.map(|it| parsed.unused_name(&format!("{prefix}{it}")));
        let has_plain_names = names("").iter().any(|it| it.ends_with(char::is_numeric));
        let mut block = Self {
            program,
            parsed,
            search,
            region,
            old: names("old_"),
            new: names(if has_plain_names { "new_" } else { "" }),
            tilts: parsed.unused_name("tilts"),
            way: (parsed.unused_name("way"), counter(search)),
            opening: Vec::new(),
        };
        match &search.marbles {
            // The call for a new state would overwrite them.
            Some(own) if block.outer_roles().next().is_some() => {
                block.opening = block.declared(&block.old, own)
            }
            Some(own) => block.old.clone_from(own),
            None => {
                block.opening = letters::find(program, region.start(), search.grid()?, &block.old)?
            }
        }
        Some(block)
    }

    /// The numbers of a recursion's state that are kept outside the function.
    pub fn outer_roles(&self) -> impl Iterator<Item = (&'a str, Role)> {
        let (search, parameters) = (self.search, self.search.node.parameters().len());
        let outer = search.code.take.iter().filter(move |it| {
            search.code.order == Order::Recursion && !it.is_target && it.place >= parameters
        });
        outer.filter_map(|it| Some((it.expression.as_str(), it.role?)))
    }

    fn declared(&self, names: &[String], values: &[String]) -> Vec<String> {
        let integer = self.parsed.grammar.spelling.integer;
        Vec::from_iter(
            names
                .iter()
                .zip(values)
                .map(|(name, value)| integer(name, value)),
        )
    }

    /// Whether a name still means something without the old statements.
    pub fn has(&self, name: &str) -> bool {
        self.program.scopes.exists(name, self.region.start())
    }

    /// Old code as it can stand in the new block, with `otherwise` for each variable that is gone.
    pub fn carried(&self, node: Node, otherwise: Option<&str>) -> Option<String> {
        self.carried_with(node, Vec::new(), otherwise)
    }

    /// The same, for what lies outside these changes.
    pub fn carried_with(
        &self,
        node: Node,
        mut changes: Vec<Change>,
        otherwise: Option<&str>,
    ) -> Option<String> {
        let declared = if node.is(Declaration) {
            node.bound()
        } else {
            Vec::new()
        };
        for name in node.variables() {
            match name.text() {
                _ if changes.iter().any(|it| it.bytes.contains(&name.start()))
                    || declared.contains(&name) => {}
                own if Some(own) == self.way.1 => changes.push(name.replaced(&self.way.0)),
                own if self.has(own) => {}
                _ => changes.push(name.replaced(otherwise?)),
            }
        }
        let text = node.text_with(&changes);
        Some(
            node.line_break()
                .map_or(text.clone(), |it| text.replace(&it, "\n")),
        )
    }

    /// With no `win`, a state that has red in the hole is handed on like any other.
    pub fn lines(
        &self,
        cells: &Cells,
        win: Option<&str>,
        handing: &Handing,
        tests_limit: bool,
    ) -> Option<String> {
        let (parsed, spelling, new) = (self.parsed, &self.parsed.grammar.spelling, &self.new);
        let (seen, skip) = (Seen::new(self.search), parsed.statement("continue"));
        let tables = ["row_steps", "col_steps"].map(|it| parsed.unused_name(it));
        let steps = tables.clone().map(|it| format!("{it}[{}]", self.way.0));
        let steps = [steps[0].as_str(), steps[1].as_str()];

        let mut turn = Vec::new();
        if tests_limit {
            let test = format!("{} > {}", self.tilts, self.program.task.limit?);
            turn.push(parsed.guarded(&test, &parsed.statement("break")));
        }
        turn.extend(self.declared(new, &self.old));
        for marble in new.chunks(2) {
            let [row, column] = [0, 1].map(|it| format!("{} + {}", marble[it], steps[it]));
            let rolls = parsed.infix(
                &cells.hole(&marble[0], &marble[1], "!="),
                "&&",
                &cells.wall(&row, &column, "!="),
            );
            turn.push(parsed.repeated(&rolls, &step(parsed, marble, "+=", steps)));
        }
        turn.push(parsed.guarded(&cells.hole(&new[2], &new[3], "=="), &skip));
        turn.extend(win.map(|it| parsed.guarded(&cells.hole(&new[0], &new[1], "=="), it)));
        turn.push(step_back(parsed, &self.old, new, steps));
        turn.push(seen.skip(new, &self.tilts, &skip));
        turn.push(handing.lines.clone());

        let mut lines = self.opening.clone();
        let order = self.search.code.tilts.as_ref().map_or_else(
            || self.program.task.directions.iter().collect(),
            |it| it.1.clone(),
        );
        let count = order.len().to_string();
        let (rows, columns): (Vec<_>, Vec<_>) = order
            .into_iter()
            .map(Direction::offset)
            .map(|it| (it.0.to_string(), it.1.to_string()))
            .unzip();
        lines.push((spelling.numbers)(&tables[0], &rows.join(", ")));
        lines.push((spelling.numbers)(&tables[1], &columns.join(", ")));
        let from_table =
            (self.search.code.order == Order::Queue).then(|| seen.cell(&self.old) + " + 1");
        lines.push((spelling.integer)(
            &self.tilts,
            &self.search.next_count().or(from_table)?,
        ));
        lines.extend(handing.before.clone());
        lines.push(parsed.block(&(spelling.counting)(&self.way.0, &count), &turn.join("\n")));
        lines.extend(handing.after.clone());
        Some(lines.join("\n"))
    }

    /// Says which of the variables that these lines assign to are the module's, where that is needed.
    pub fn globals(&self, lines: &str) -> Option<Change> {
        let function = self.search.work[0].enclosing(Function)?;
        let root = self.parsed.root();
        let said = Vec::from_iter(
            function
                .all(Global)
                .filter(|it| !self.region.holds(*it))
                .flat_map(Node::names),
        );
        let is_assigned = |name: &&str| {
            lines
                .lines()
                .any(|it| it.trim_start().starts_with(&format!("{name} = ")))
        };
        let names = distinct(root.all(Global).flat_map(Node::names).filter(is_assigned));
        let parameters = Vec::from_iter(function.parameters().into_iter().map(Node::text));
        let names = Vec::from_iter(
            names
                .into_iter()
                .filter(|it| !said.contains(it) && !parameters.contains(it)),
        );
        (!names.is_empty())
            .then(|| function.body()[0].before(&format!("global {}", names.join(", "))))
    }
}

/// The variable that counts the old loop's turns from 0.
fn counter<'a>(search: &Search<'a>) -> Option<&'a str> {
    let tilts = search.tilts().filter(|_| search.code.tilts.is_some())?;
    let start = tilts
        .first_field(&["init", "initializer"])
        .map(Node::targets);
    let counted = tilts.field("left").filter(|_| {
        ["range(", "0"]
            .iter()
            .any(|it| tilts.text_of("right").starts_with(it))
    });
    Some(start.and_then(|it| it.first().copied()).or(counted)?.text())
}
