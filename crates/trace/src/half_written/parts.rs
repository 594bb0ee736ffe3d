//! The functions and the loops that could make a tilt, and what each pass through one ends with.

use std::collections::BTreeMap;
use std::ops::Range;

use marbles_source::{Kind, Node, Parsed, SiteId, SiteKind};

use crate::recorded::{Case, Recorded, Slot};

/// Four directions for each of two marbles. What runs more often than that on a board is no tilt.
const MOST_PASSES: usize = 8;

/// A function, or the body of a loop.
#[derive(Clone)]
pub struct Part {
    pub function: Option<String>,
    /// The probe with which a pass begins.
    pub start: SiteId,
    pub bytes: Range<usize>,
    /// Whether it has a loop that looks at walls, or calls a function that has.
    pub rolls: bool,
}

/// One call, or one turn.
pub struct Pass<'a> {
    pub case: &'a Case,
    /// Each expression's last value.
    pub values: BTreeMap<String, i64>,
    pub events: Vec<usize>,
}

/// `None` if the source has what could be a search, even in code that never runs: a recursion, or
/// rolling inside a `while` or inside two loops.
pub fn all(recorded: &Recorded<'_>, parsed: &Parsed<'_>) -> Option<Vec<Part>> {
    let root = parsed.root();
    if root
        .all(Kind::Function)
        .any(|it| depth_around(it, 0).is_none())
    {
        return None;
    }
    let rolling = Vec::from_iter(root.all(Kind::Loop).filter(|&it| is_rolling(it)));
    if rolling
        .iter()
        .any(|&it| depth_around(it, 0).is_none_or(|loops| loops > 1))
    {
        return None;
    }
    let part = |start: SiteId| {
        let site = recorded.site(start);
        let kind = match site.kind {
            SiteKind::Enter { .. } => Kind::Function,
            SiteKind::Turn => Kind::Loop,
            _ => return None,
        };
        let node = parsed.around(&site.span.bytes).find(|it| it.is(kind))?;
        let is_brief =
            (recorded.cases.iter()).all(|it| it.recording.of_site(start).len() <= MOST_PASSES);
        let function = node.function_name().filter(|_| kind == Kind::Function);
        (is_brief && function != Some("main")).then(|| Part {
            function: function.map(str::to_owned),
            start,
            bytes: node.bytes(),
            rolls: rolling.iter().any(|&it| leads_to(node, it)),
        })
    };
    Some(recorded.site_ids().filter_map(part).collect())
}

/// An innermost loop that tests for a wall, or an element, and is not one over the cells of a row.
fn is_rolling(node: Node<'_>) -> bool {
    let is_innermost = node.descendants().skip(1).all(|it| !it.is(Kind::Loop));
    let has = |letters: &[&str]| {
        node.descendants()
            .any(|it| it.quoted().is_some_and(|it| letters.contains(&it)))
    };
    let is_reading =
        node.is(Kind::For) && node.outer(Kind::For).next().is_some() && has(&["R", "B"]);
    is_innermost
        && !is_reading
        && (has(&["#", "."]) || node.is(Kind::While) && node.has(Kind::Element))
}

fn calls_of<'a>(function: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let calls = function.parsed.root().all(Kind::Call);
    calls.filter(move |it| Some(it.called_name()) == function.function_name())
}

/// The most loops around a node, through the calls that lead to it. A `while` counts as two. `None`
/// if those calls go round in a circle.
fn depth_around(node: Node<'_>, calls: usize) -> Option<usize> {
    const MOST_CALLS: usize = 6;
    let weight = |it: Node| 1 + usize::from(!it.is(Kind::For));
    let own: usize = node.outer(Kind::Loop).map(weight).sum();
    let function = Some(node).filter(|it| it.is(Kind::Function));
    let callers = function
        .or_else(|| node.enclosing(Kind::Function))
        .into_iter()
        .flat_map(calls_of);
    let mut depths = callers.map(|it| (calls < MOST_CALLS).then(|| depth_around(it, calls + 1))?);
    Some(own + depths.try_fold(0, |most, it| Some(it?.max(most)))?)
}

/// Whether running `outer` can come to `inner`. There is no recursion by now.
fn leads_to(outer: Node<'_>, inner: Node<'_>) -> bool {
    outer.bytes().contains(&inner.start())
        || (inner
            .enclosing(Kind::Function)
            .into_iter()
            .flat_map(calls_of))
        .any(|it| leads_to(outer, it))
}

impl Part {
    pub fn holds(&self, recorded: &Recorded<'_>, site: SiteId) -> bool {
        self.bytes.contains(&recorded.site(site).span.bytes.start)
    }

    pub fn passes<'a>(&self, recorded: &Recorded<'_>, case: &'a Case) -> Vec<Pass<'a>> {
        let (recording, mut values) = (&case.recording, BTreeMap::new());
        let mut passes = Vec::<Pass<'a>>::new();
        for index in 0..recording.len() {
            let (event, site) = (recording.event(index), recording.event(index).site);
            let is_inside = self.holds(recorded, site);
            // What was set before the first pass may be the marbles, if they are global.
            if !is_inside && (!passes.is_empty() || recorded.site(site).kind == SiteKind::Test) {
                continue;
            }
            for &(member, number) in event
                .numbers
                .iter()
                .filter(|_| recorded.site(site).kind != SiteKind::Test)
            {
                values.insert(name(recorded, Slot { site, member }), number);
            }
            if site == self.start {
                let (values, events) = (BTreeMap::new(), Vec::new());
                passes.push(Pass {
                    case,
                    values,
                    events,
                });
            }
            if let Some(pass) = passes.last_mut().filter(|_| is_inside) {
                pass.values.clone_from(&values);
                pass.events.push(index);
            }
        }
        passes
    }
}

/// Several numbers of one table or struct may share an expression.
fn name(recorded: &Recorded<'_>, slot: Slot) -> String {
    match recorded.members.is_exact(slot.member) {
        true => recorded.expression(slot),
        false => format!(
            "{} {}",
            recorded.expression(slot),
            recorded.members.label(slot.member)
        ),
    }
}
