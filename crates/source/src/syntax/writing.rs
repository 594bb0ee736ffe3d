//! Writing code in a source's own language and layout.

use super::{Kind, Node, Parsed};
use crate::Change;

impl Parsed<'_> {
    /// How the language writes one of C's operators.
    pub fn operator<'o>(&self, operator: &'o str) -> &'o str {
        let mut own = self.grammar.spelling.operators.iter();
        own.find(|it| it.0 == operator).map_or(operator, |it| it.1)
    }

    pub fn infix(&self, left: &str, operator: &str, right: &str) -> String {
        format!("{left} {} {right}", self.operator(operator))
    }

    /// A simple statement, with its terminator.
    pub fn statement(&self, text: &str) -> String {
        format!("{text}{}", self.grammar.layout.terminator)
    }

    /// An `if` around some lines.
    pub fn guarded(&self, test: &str, lines: &str) -> String {
        self.block(&(self.grammar.layout.heading)("if", test), lines)
    }

    pub fn either(&self, test: &str, then: &str, otherwise: &str) -> String {
        let is_apart = self.has_braces_below() || !then.contains('\n');
        let joint = if is_apart {
            "\n"
        } else {
            self.grammar.layout.before_else
        };
        [self.guarded(test, then), self.block("else", otherwise)].join(joint)
    }

    pub fn repeated(&self, test: &str, lines: &str) -> String {
        self.block(&(self.grammar.layout.heading)("while", test), lines)
    }

    /// Lines under a heading, such as `else`.
    pub fn block(&self, heading: &str, lines: &str) -> String {
        let indented = format!("\n{lines}").replace('\n', &format!("\n{}", self.indent_step()));
        let block = (self.grammar.layout.block)(heading, lines, &indented);
        match block[heading.len()..].strip_prefix(" {") {
            Some(rest) if self.has_braces_below() => format!("{heading}\n{{{rest}"),
            _ => block,
        }
    }

    /// Whether most opening braces have a line to themselves.
    fn has_braces_below(&self) -> bool {
        let opening = self
            .text
            .lines()
            .map(str::trim)
            .filter(|it| it.ends_with('{'));
        let (below, beside): (Vec<_>, Vec<_>) = opening.partition(|&it| it == "{");
        below.len() > beside.len()
    }

    /// `name` as the language would spell it, or a name like that which the source does not use.
    pub fn unused_name(&self, name: &str) -> String {
        let (used, mut name) = (self.root().names(), name.to_owned());
        while let Some(at) = name
            .find('_')
            .filter(|_| self.grammar.spelling.is_camel_case)
        {
            name.remove(at);
            name.get_mut(at..=at).map(str::make_ascii_uppercase);
        }
        while used.contains(&&*name) {
            name.push('2');
        }
        name
    }

    /// One level of the source's indentation.
    pub(crate) fn indent_step(&self) -> &str {
        let blocks = self.root().all(Kind::Block);
        let mut steps = blocks.filter_map(|block| {
            let (inner, holder) = (*block.statements().first()?, block.parent()?);
            inner
                .line_break()
                .and(inner.indent().strip_prefix(holder.indent()))
        });
        steps.find(|it| !it.is_empty()).unwrap_or("    ")
    }
}

impl<'a> Node<'a> {
    pub fn replaced(self, text: impl Into<String>) -> Change {
        Change::new(self.bytes(), text)
    }

    pub fn followed_by(self, text: &str) -> Change {
        self.replaced(self.text().to_owned() + text)
    }

    /// The opposite of a test.
    pub(crate) fn negated(self) -> String {
        let (test, parsed) = (self.unwrapped(), self.parsed);
        let (text, not) = (test.text(), parsed.operator("!"));
        let Some(binary) = test.binary() else {
            return match test.children()[..] {
                [inner] if test.is_negation() => inner.text().to_owned(),
                _ => format!("{not}{text}"),
            };
        };
        let opposites = [("==", "!="), ("<", ">="), (">", "<="), ("in", "not in")];
        let mut both_ways = opposites.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        match both_ways.find(|it| binary.is(it.0)) {
            Some((_, other)) => test.text_with(&[binary.operator.replaced(parsed.operator(other))]),
            None => format!("{not}({text})"),
        }
    }

    pub fn text_with(self, changes: &[Change]) -> String {
        crate::change::apply_within(self.parsed.text, self.bytes(), changes)
    }

    /// A test as an operand of `and`.
    pub fn as_conjunct(self) -> String {
        match self.operation(&["||"]) {
            Some(_) => format!("({})", self.text()),
            None => self.text().to_owned(),
        }
    }

    /// A statement's text, as if it stood at the margin.
    pub fn lines(self) -> String {
        self.text().replace(&format!("\n{}", self.indent()), "\n")
    }

    /// Puts lines before a statement.
    pub fn before(self, lines: &str) -> Change {
        let at = self.start();
        match self.gap(lines) {
            Some(gap) => Change::new(at..at, format!("{lines}\n").replace('\n', &gap)),
            None => self.instead(&format!("{lines}\n{}", self.lines())),
        }
    }

    /// Puts lines after a statement, and after the comment on its line.
    pub fn after(self, lines: &str) -> Change {
        let Some(gap) = self.gap(lines) else {
            return self.instead(&format!("{}\n{lines}", self.lines()));
        };
        let (mut at, Parsed { text, grammar, .. }) = (self.end(), self.parsed);
        let rest = text[at..].split('\n').next().unwrap_or_default();
        let ends_line = rest.trim().is_empty() || rest.trim().starts_with(grammar.layout.comment);
        if gap.contains('\n') && ends_line {
            at += rest.len();
        }
        Change::new(at..at, format!("\n{lines}").replace('\n', &gap))
    }

    /// Puts lines in the place of a statement, with a block around them if they need one.
    pub fn instead(self, lines: &str) -> Change {
        match self.gap(lines) {
            Some(gap) => self.replaced(lines.replace('\n', &gap)),
            None => (self.parsed.grammar.layout.new_block)(self, lines),
        }
    }

    /// Puts lines in the place of this statement and its neighbours up to `last`.
    pub fn instead_through(self, last: Self, lines: &str) -> Change {
        let change = self.instead(lines);
        let end = change.bytes.end.max(last.end());
        Change::new(change.bytes.start..end, change.text)
    }

    pub fn removed(self) -> Change {
        (self.parsed.grammar.layout.remove)(self)
    }

    fn gap(self, lines: &str) -> Option<String> {
        let gap = self.parsed.grammar.layout.gap;
        self.is_in(Kind::Block).then(|| gap(self, lines))?
    }

    pub(crate) fn line_before(self) -> &'a str {
        let before = &self.parsed.text[..self.start()];
        before.rsplit('\n').next().unwrap_or_default()
    }

    /// If it starts a line, what would start another like it.
    pub fn line_break(self) -> Option<String> {
        let before = self.line_before();
        before.trim().is_empty().then(|| format!("\n{before}"))
    }

    /// The white space that starts its line.
    pub(crate) fn indent(self) -> &'a str {
        let line = self.line_before();
        &line[..line.len() - line.trim_start().len()]
    }
}
