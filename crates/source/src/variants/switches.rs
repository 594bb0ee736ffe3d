//! Writing many variants of a compiled program as one source, which chooses as it runs.
//!
//! Each change is put behind a switch at the smallest test, value or statement around it:
//! `(!on_[3] ? (n > 10) : variant_ == 7 ? (n >= 10) : (n < 10))`. A run asks each switch only
//! whether it is on, which keeps a build of hundreds nearly as quick as the program.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::change::apply_within;
use crate::syntax::{Kind::*, Switches};
use crate::{Change, Node, Parsed};

/// Lines of a build that only one variant has, each with that variant.
pub(super) type OwnLines = Vec<(Range<usize>, usize)>;

/// What stands at one span of the original.
enum Piece {
    /// The same text in every variant.
    Fixed(String),
    /// Its number, and an expression or statements with the text of each variant that has its own.
    Switch(usize, Form, Vec<(usize, String)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Expression,
    Statements,
}

/// Whether a change can be chosen as the program runs. One of a type or a macro cannot.
pub fn is_switchable(parsed: &Parsed, change: &Change) -> bool {
    !parsed.grammar.driver.compiles() || switch_for(parsed.root(), change).is_some()
}

fn switch_for(root: Node, change: &Change) -> Option<(Range<usize>, Form)> {
    let Range { start, end } = change.bytes;
    let node = root.parsed.around(&change.bytes).next()?;
    if change.declares {
        let body = node.enclosing(Function)?.field("body")?;
        return Some((body.bytes(), Form::Statements));
    } else if change.bytes.is_empty() {
        return node.runs().then_some((start..end, Form::Statements));
    }
    let mut around = std::iter::once(node).chain(node.ancestors());
    around.find_map(|it| Some((it.bytes(), form(it)?)))
}

fn form(node: Node) -> Option<Form> {
    let (parent, switches) = (node.parent()?, node.parsed.grammar.driver.switches()?);
    let is_in_function = node.runs();
    // A loop macro's heading parses as a call that lacks its `;`. Braces would part it from its body.
    let is_heading =
        |it: Node| it.is(ExpressionStatement) && !it.text().ends_with(';') && it.has_error();
    if is_heading(node) {
        return None;
    } else if parent.is(Arguments)
        && node.previous().is_some()
        && node.enclosing(Statement).is_some_and(is_heading)
    {
        return Some(Form::Expression);
    }
    let is_value = parent.is(Declarator) && parent.field("value") == Some(node);
    // A declaration cannot be put behind a switch, nor can what a constructor gives its fields.
    let is_in_declaration = || {
        let holder = node
            .ancestors()
            .find(|it| it.is(Statement) || it.is(Function));
        parent.is(Arguments) && holder.is_some_and(|it| it.is(Declaration) || it.is(Function))
    };
    let is_tested = node.comparison().is_some() || node.decided().is_some();
    if is_value || parent.is(List) || is_tested || node.is(Identifier) && is_in_declaration() {
        let statement = node.enclosing(Statement);
        let declares = statement.is_none_or(|it| it.is(Declaration));
        let is_constant = is_value && is_needed_to_compile(parent);
        let is_array = node.is(List) || node.is(Arguments) || node.text().starts_with('"');
        let is_static = !is_in_function && (switches.has_constant_globals)(node.parsed);
        // An argument in braces has no type until it is passed.
        let is_argument = parent.is(List) && !declares;
        return (!is_constant && !is_array && !is_static && !is_argument)
            .then_some(Form::Expression);
    }
    let is_whole = node.is(Statement) && !node.is(Declaration) || node.is(Block) && !node.is(Case);
    (is_whole && !parent.is(Labeled) && is_in_function).then_some(Form::Statements)
}

/// Whether a declarator's variable is one whose value the compiler must know.
fn is_needed_to_compile(declarator: Node) -> bool {
    let text = declarator.parent().map_or("", Node::text);
    let is_needed = |name: Node| {
        name.is_in(CaseLabel)
            || name
                .ancestors()
                .take(3)
                .any(|it| it.is(Dimension) || it.is(Atom))
    };
    let mut uses = declarator.parsed.root().all(Name);
    text.contains("constexpr")
        || (text.contains("const") || text.contains("final"))
            && uses.any(|it| Some(it.text()) == declarator.first_name() && is_needed(it))
}

/// The source, the lines of it that belong to one variant alone, and what selects each variant:
/// its number, and those of its switches.
pub(super) fn write(
    parsed: &Parsed,
    syntax: &Switches,
    variants: &[Vec<Change>],
    counters: Vec<Change>,
) -> (String, OwnLines, Vec<String>) {
    let mut fixed = variants.first().cloned().unwrap_or_default();
    fixed.retain(|change| variants.iter().all(|it| it.contains(change)));
    let mut switches: BTreeMap<(usize, usize), (Form, Vec<_>)> = BTreeMap::new();
    for (number, changes) in variants.iter().enumerate() {
        let own = changes.iter().filter(|it| !fixed.contains(it));
        let mut spans: Vec<_> = own.filter_map(|it| switch_for(parsed.root(), it)).collect();
        spans.sort_by_key(|it| (it.0.start, it.0.end));
        spans.dedup();
        for (span, form) in &spans {
            let is_outer = |other: &Range<usize>| {
                other != span && Change::new(span.clone(), "").is_within(other)
            };
            if spans.iter().any(|it| is_outer(&it.0)) {
                continue;
            }
            let is_inside =
                |it: &&Change| it.is_within(span) || it.bytes == *span && !fixed.contains(it);
            let inside = changes.iter().chain(&counters).filter(is_inside);
            let text = apply_within(parsed.text, span.clone(), inside);
            let switch = switches.entry((span.start, span.end));
            switch.or_insert((*form, Vec::new())).1.push((number, text));
        }
    }
    let mut selectors = Vec::from_iter((0..variants.len()).map(|it| it.to_string()));
    for (switch, (_, texts)) in switches.values().enumerate() {
        texts
            .iter()
            .for_each(|it| selectors[it.0] += &format!(" {switch}"));
    }
    let switches =
        (switches.into_iter().enumerate()).map(|(switch, ((start, end), (form, texts)))| {
            (start..end, Piece::Switch(switch, form, texts))
        });
    fixed.extend(counters);
    let fixed = fixed
        .into_iter()
        .map(|it| (it.bytes, Piece::Fixed(it.text)));
    let mut pieces: Vec<_> = switches.chain(fixed).collect();
    pieces.sort_by_key(|(span, _)| (span.start, !span.is_empty(), !span.end));
    let mut writer = Writer {
        original: parsed.text,
        syntax,
        text: String::new(),
        line: 1,
        own_lines: Vec::new(),
    };
    writer.span(0..parsed.text.len(), &pieces);
    (writer.text, writer.own_lines, selectors)
}

struct Writer<'a> {
    original: &'a str,
    syntax: &'a Switches,
    text: String,
    line: usize,
    own_lines: OwnLines,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.text += text;
        self.line += text.matches('\n').count();
    }

    fn span(&mut self, span: Range<usize>, mut pieces: &[(Range<usize>, Piece)]) {
        let mut done = span.start;
        while let [(at, piece), rest @ ..] = pieces {
            let inner;
            (inner, pieces) = rest.split_at(rest.partition_point(|it| it.0.start < at.end));
            if at.start < done || at.end > span.end {
                continue;
            }
            self.push(&self.original[done..at.start]);
            done = at.end;
            match piece {
                Piece::Fixed(text) => self.push(text),
                Piece::Switch(switch, form, texts) => {
                    let test = format!("!{}[{switch}]", self.syntax.switches);
                    let (expression, marks) = (*form == Form::Expression, self.marks(*form, at));
                    self.push(
                        &[
                            marks.open,
                            marks.asks[0],
                            &test,
                            marks.asks[1],
                            marks.text[0],
                        ]
                        .concat(),
                    );
                    // Java reports a switch that cannot be reached at its brace.
                    let brace = self.line - 1..self.line;
                    self.span(at.clone(), inner);
                    self.push(&[marks.text[1], marks.otherwise].concat());
                    for (index, (number, text)) in texts.iter().enumerate() {
                        self.own_lines
                            .extend((!expression).then(|| (brace.clone(), *number)));
                        self.case(&marks, *number, text, index + 1 == texts.len());
                    }
                    self.push(marks.close);
                }
            }
        }
        self.push(&self.original[done..span.end]);
    }

    fn case(&mut self, marks: &Marks, number: usize, text: &str, is_last: bool) {
        let (test, first) = (format!("{} == {number}", self.syntax.variant), self.line);
        let text = [marks.text[0].trim_end(), text, marks.text[1]].concat();
        self.push(&match is_last {
            true => text + "\n",
            false => [marks.asks[0], &test, marks.asks[1], &text, marks.otherwise].concat(),
        });
        self.own_lines.push((first..self.line, number));
    }

    fn marks(&self, form: Form, span: &Range<usize>) -> Marks {
        let (asks, otherwise) = (["if (", ") "], " else\n");
        let is_block = self.original[span.clone()].starts_with('{');
        let ([open, close], asks, text, otherwise) = match (form, self.syntax.has_if_values) {
            (Form::Expression, false) => (["(", ")"], ["", " ? "], ["(", ")"], " :\n"),
            (Form::Expression, true) => (["(", ")"], asks, ["(", ")"], otherwise),
            (Form::Statements, false) => (["\n{ ", "}"], asks, ["{\n", "\n}"], otherwise),
            (Form::Statements, true) if is_block => (["{\n", "}"], asks, ["", ""], otherwise),
            (Form::Statements, true) => (["\n", ""], asks, ["{\n", "\n}"], otherwise),
        };
        Marks {
            open,
            close,
            asks,
            text,
            otherwise,
        }
    }
}

/// What a switch is written with.
struct Marks {
    open: &'static str,
    close: &'static str,
    /// What stands around each test, and around each variant's text.
    asks: [&'static str; 2],
    text: [&'static str; 2],
    otherwise: &'static str,
}
