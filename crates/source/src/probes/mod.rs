//! Walking a source, and deciding where its probes go.

mod statement;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use marbles_program::RECORDING_FILE;

use crate::syntax::Kind::*;
use crate::syntax::{Functions, Grammar, Insertion, Node, Parsed};
use crate::{EVENTS_A_SITE, Probed, Site, SiteId, SiteKind, typo_patterns};

/// The letters whose places are recorded for a table of characters.
#[derive(Clone, Copy, Debug)]
pub struct Letters {
    /// What a table has all along its first row and column.
    pub border: char,
    pub sought: [char; 2],
}

/// Probes on the `bare_lines` record no values. Those are for lines that a compiler has refused.
pub fn add_probes(parsed: &Parsed, letters: Letters, bare_lines: &BTreeSet<u32>) -> Probed {
    let Parsed { text, grammar, .. } = parsed;
    let mut walk = Walk {
        grammar,
        functions: Functions::new(parsed.root()),
        bare_lines,
        insertions: Vec::new(),
        probed: Probed::default(),
    };
    walk.visit(parsed.root(), Context::default());
    let (mut insertions, mut probed) = (walk.insertions, walk.probed);

    let (sites, passes) = (probed.sites.len(), grammar.probes.most_passes);
    let letters = String::from_iter([letters.border].iter().chain(&letters.sought));
    let settings = format!("{sites}, {EVENTS_A_SITE}, {passes}, {letters:?}, {RECORDING_FILE:?}");
    insertions.insert(0, (grammar.probes.runtime)(parsed, &settings));
    // The sort is stable, so what was inserted at one place stays nested as it was walked.
    insertions.sort_by_key(|&(at, _)| at);
    let mut copied = 0;
    for (at, insertion) in insertions {
        probed.text.extend([&text[copied..at], &insertion]);
        copied = at;
    }
    probed.text += &text[copied..];
    probed.typo_patterns = typo_patterns::find(parsed.root());
    probed
}

struct Walk<'a> {
    grammar: &'static Grammar,
    functions: Functions<'a>,
    bare_lines: &'a BTreeSet<u32>,
    insertions: Vec<Insertion>,
    probed: Probed,
}

/// Where a walk is. The fields are those of a [`Site`].
#[derive(Clone, Copy, Default)]
struct Context {
    block: usize,
    function: Option<SiteId>,
    guard: Option<SiteId>,
    in_loop: Option<SiteId>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, node: Node<'a>, mut context: Context) {
        if node.is(Unprobed) {
            return;
        } else if node.is(Function) {
            return self.function(node, context);
        } else if context.function.is_none() && !self.grammar.is_script {
            if node.is(Declaration) {
                let names = node.bound().into_iter();
                let declarations = names.map(|it| (it.text().to_owned(), it.span()));
                self.probed.declarations.extend(declarations);
            }
        } else if node.is(Loop) {
            return self.repetition(node, context);
        } else if node.is(If) {
            return self.branches(node, context);
        } else if node.is(Block) {
            context.block = node.start() + 1;
        } else if statement::takes_probes(node) {
            return self.statement(node, context);
        }
        for child in node.children() {
            self.visit(child, context);
        }
    }

    fn site(&mut self, kind: SiteKind, node: Node, values: Vec<String>, at: Context) -> SiteId {
        let is_bare = self.bare_lines.contains(&node.span().line);
        self.probed.sites.push(Site {
            kind,
            span: node.span(),
            values: if is_bare { Vec::new() } else { values },
            block: at.block,
            function: at.function,
            guard: at.guard,
            in_loop: at.in_loop,
            names: node.names().into_iter().map(str::to_owned).collect(),
            callees: node.callees(),
        });
        self.probed.sites.len() - 1
    }

    /// Adds a site for the heading of a function or a loop, which stands before its body.
    fn heading(&mut self, kind: SiteKind, node: Node, values: Vec<String>, at: Context) -> SiteId {
        let id = self.site(kind, node, values, at);
        let (site, heading) = (&mut self.probed.sites[id], node.heading());
        let body = node.start() + heading.len();
        let first_line = heading.lines().next().unwrap_or_default();
        let parts = node.children().into_iter().filter(|it| it.end() <= body);
        site.block = body + 1;
        site.span.bytes.end = node.start() + first_line.trim_end().len();
        site.names = parts.flat_map(Node::names).map(str::to_owned).collect();
        site.callees.clear();
        id
    }

    fn probe(&self, site: SiteId) -> String {
        (self.grammar.probes.record)(site, &self.probed.sites[site].values)
    }

    fn visit_between(&mut self, [open, close]: [Insertion; 2], body: Node<'a>, context: Context) {
        self.insertions.push(open);
        self.visit(body, context);
        self.insertions.push(close);
    }

    fn function(&mut self, node: Node<'a>, context: Context) {
        let Grammar { probes, layout, .. } = self.grammar;
        let Some(body) = node.field("body") else {
            return;
        };
        let name = node.function_name().unwrap_or_default();
        if self.functions.macros.contains(name) {
            return self.visit(body, context);
        } else if !body.is(Block) || (probes.skips)(node) {
            return;
        }
        let is_recursive = self.functions.is_recursive(node) && !body.has(Yield);
        let mut values = texts(&node.parameters());
        let parameters = values.len();
        if is_recursive {
            let mut outer = self.functions.outer_variables(node);
            outer.retain(|name| !values.iter().any(|it| it == name));
            values.extend(outer.into_iter().map(str::to_owned));
        }
        let inside = Context {
            function: Some(self.probed.sites.len()),
            ..Context::default()
        };
        let enter = self.heading(SiteKind::Enter { is_recursive }, node, values, inside);
        let exit = is_recursive.then(|| self.heading(SiteKind::Exit, node, Vec::new(), inside));

        let mut values = self.probed.sites[enter].values.clone();
        for outer in values.iter_mut().skip(parameters) {
            *outer = (probes.if_defined)(outer);
        }
        let frame = exit.map(probes.frame).unwrap_or_default();
        let around = (layout.probe_function)(node, body, &(probes.record)(enter, &values), frame);
        self.visit_between(around, body, inside);
    }

    fn repetition(&mut self, node: Node<'a>, context: Context) {
        let Some(body) = node.field("body") else {
            return;
        };
        let start = node.first_field(&["init", "initializer"]);
        let variables = match node.first_field(&["left", "name", "declarator"]) {
            Some(pattern) => pattern.bound(),
            None => start.map_or(Vec::new(), Node::targets),
        };
        let turn = self.heading(SiteKind::Turn, node, texts(&variables), context);
        let mut inside = context;
        (inside.in_loop, inside.block) = (Some(turn), body.start() + 1);
        if !node.is(For) {
            inside.guard = self.test(node, inside).or(context.guard);
        }
        let around = (self.grammar.layout.probe_turn)(body, &self.probe(turn));
        self.visit_between(around, body, inside);
        if let Some(otherwise) = node.field("alternative") {
            self.visit(otherwise, context);
        }
    }

    fn branches(&mut self, node: Node<'a>, mut context: Context) {
        context.guard = self.test(node, context).or(context.guard);
        let test = node.field("condition");
        for branch in node.children().into_iter().filter(|&it| Some(it) != test) {
            context.block = branch.start() + 1;
            if branch.is(ElseIf) {
                context.guard = self.test(branch, context).or(context.guard);
                (branch.field("consequence")).inspect(|&it| self.visit(it, context));
            } else {
                self.visit(branch, context);
            }
        }
    }

    fn test(&mut self, statement: Node, context: Context) -> Option<SiteId> {
        // A compiler must be able to see that `while (true)` is endless, and what a test declares.
        let is_free = |it: &Node| !it.is(Literal) && !it.has_error() && !it.has(DeclaringTest);
        let test = statement.condition().filter(is_free)?;
        let site = self.site(SiteKind::Test, test, Vec::new(), context);
        let (open, close) = (self.grammar.probes.test)(site);
        let around = [(test.start(), open), (test.end(), close.to_owned())];
        self.insertions.extend(around);
        Some(site)
    }
}

/// The nodes' texts, each on one line and without comments.
fn texts(nodes: &[Node]) -> Vec<String> {
    let text = |node: &Node| {
        let text = node.text();
        let has_comment = ["//", "#", "'''"].iter().any(|it| text.contains(it));
        match has_comment && text.contains('\n') || text.contains("\"\"\"") {
            true => "0".to_owned(),
            false => text.replace("\\\n", " ").replace('\n', " "),
        }
    };
    nodes.iter().map(text).collect()
}
