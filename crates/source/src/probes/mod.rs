//! Walking a source, and deciding where its probes go.

mod copy;
mod statement;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::syntax::Kind::*;
use crate::syntax::{Around, Functions, Grammar, Node, Parsed};
use crate::{Site, SiteId, SiteKind, Span, TypoPattern, typo_patterns};
use copy::Inserted;

/// The letters whose places are recorded for a table of characters.
#[derive(Clone, Copy, Debug)]
pub struct Letters {
    /// What a table has all along its first row and column.
    pub border: char,
    pub sought: [char; 2],
}

/// Which probes a copy gets.
#[derive(Clone, Debug)]
pub struct Probing {
    pub letters: Letters,
    /// How many times each site is recorded in a run. Inner loops fall silent first, and the
    /// outline of a long search goes on being recorded.
    pub events_a_site: usize,
    /// Probes on these lines record no values, as a compiler has refused them.
    pub bare_lines: BTreeSet<u32>,
    /// The sites that get a probe, unless all do. No site's number depends on it.
    pub only: Option<BTreeSet<SiteId>>,
}

impl Probing {
    pub fn of_all(letters: Letters, events_a_site: usize) -> Self {
        Self {
            letters,
            events_a_site,
            bare_lines: BTreeSet::new(),
            only: None,
        }
    }
}

/// The probes of one source.
#[derive(Clone, Debug)]
pub struct Probed {
    pub probing: Probing,
    /// In the order of the source.
    pub sites: Vec<Site>,
    pub typo_patterns: Vec<(TypoPattern, Span)>,
    inserted: Vec<Inserted>,
}

pub fn add_probes(parsed: &Parsed, probing: Probing) -> Probed {
    let mut walk = Walk {
        grammar: parsed.grammar,
        functions: Functions::new(parsed.root()),
        probed: Probed {
            probing,
            sites: Vec::new(),
            typo_patterns: typo_patterns::find(parsed.root()),
            inserted: Vec::new(),
        },
    };
    walk.visit(parsed.root(), Context::default());
    // The sort is stable, so what was inserted at one place stays nested as it was walked.
    walk.probed.inserted.sort_by_key(|it| it.at);
    walk.probed
}

struct Walk<'a> {
    grammar: &'static Grammar,
    functions: Functions<'a>,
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
            // Nothing runs here.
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
        let is_bare = self.probed.probing.bare_lines.contains(&node.span().line);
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
            indices: 0,
            keeps_result: false,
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

    fn is_wanted(&self, site: SiteId) -> bool {
        (self.probed.probing.only.as_ref()).is_none_or(|it| it.contains(&site))
    }

    fn probe(&self, site: SiteId) -> Option<String> {
        let Site { values, kind, .. } = &self.probed.sites[site];
        let Grammar { probes, .. } = self.grammar;
        (self.is_wanted(site)).then(|| match kind {
            SiteKind::Tables => {
                let values = Vec::from_iter(values.iter().map(|it| (probes.if_defined)(it)));
                (probes.record)("first", site, &values)
            }
            _ => (probes.record)("begin", site, values),
        })
    }

    /// Visits some parts of `owner`, between the two halves of its probes.
    fn visit_between(
        &mut self,
        owner: Node,
        around: Option<Around>,
        parts: impl IntoIterator<Item = Node<'a>>,
        context: Context,
    ) {
        let (open, close) = around.map(|it| Inserted::pair(owner, it)).unzip();
        self.probed.inserted.extend(open);
        parts.into_iter().for_each(|it| self.visit(it, context));
        self.probed.inserted.extend(close);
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
        let probe = (self.is_wanted(enter)).then(|| (probes.record)("begin", enter, &values));
        let around = probe.map(|it| (layout.probe_function)(node, body, &it, frame));
        self.visit_between(node, around, [body], inside);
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
        let tables = texts(&tables_read(node));
        let tables =
            (!tables.is_empty()).then(|| self.heading(SiteKind::Tables, node, tables, inside));
        let probes = Vec::from_iter(
            [Some(turn), tables]
                .into_iter()
                .filter_map(|it| self.probe(it?)),
        );
        let around = (!probes.is_empty())
            .then(|| (self.grammar.layout.probe_turn)(body, &probes.join("; ")));
        self.visit_between(node, around, [body], inside);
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
        self.visit_between(test, self.is_wanted(site).then_some(around), [], context);
        Some(site)
    }
}

/// The variables from outside a loop whose cells it compares, unless a loop inside it does.
fn tables_read(repetition: Node<'_>) -> Vec<Node<'_>> {
    let own = repetition
        .all(Declaration)
        .flat_map(Node::bound)
        .map(Node::text);
    let mut known: BTreeSet<_> = own.collect();
    let cells = repetition
        .descendants()
        .filter_map(Node::comparison)
        .map(|it| it.left);
    let cells = cells.filter(|it| it.is(Element) && it.enclosing(Loop) == Some(repetition));
    let tables = cells.filter_map(|it| Some(it.element()?.0.element()?.0));
    tables
        .filter(|it| it.is(Identifier) && known.insert(it.text()))
        .collect()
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
