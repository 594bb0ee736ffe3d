//! The code that did not run, and so is never edited.

use std::collections::BTreeSet;
use std::ops::Range;

use marbles_source::Kind::*;
use marbles_source::{Change, Node};
use marbles_trace::Trace;

#[derive(Default)]
pub struct Unused {
    /// The functions that were never entered, and that nothing else names.
    functions: Vec<Range<usize>>,
    /// Other statements and blocks. A run that was cut short may not have got to them.
    code: Vec<Range<usize>>,
}

impl Unused {
    pub fn of(trace: &Trace<'_>) -> Self {
        let (root, mut coverage) = (trace.batches.parsed.root(), trace.coverage());
        coverage.sort_unstable();
        let never_ran = |node: &Node| {
            let [first, end] =
                [node.start(), node.end()].map(|at| coverage.partition_point(|it| it.0 < at));
            first < end && coverage[first..end].iter().all(|it| !it.1)
        };
        let is_outermost = |it: &Node| !it.is(Closure) && it.enclosing(Function).is_none();
        let mut functions =
            Vec::from_iter(root.all(Function).filter(is_outermost).filter(never_ran));
        let names = Vec::from_iter(root.all(Name));
        loop {
            let is_outside = |name: &&Node| {
                let at = functions.partition_point(|it| it.end() <= name.start());
                functions.get(at).is_none_or(|it| name.start() < it.start())
            };
            let named = BTreeSet::from_iter(names.iter().filter(is_outside).map(|it| it.text()));
            let count = functions.len();
            functions.retain(|it| it.function_name().is_some_and(|it| !named.contains(it)));
            if functions.len() == count {
                break;
            }
        }
        // The start of a loop is probed only if it turns, and its heading may be why it does not.
        let is_code = |it: &Node| (it.is(Block) || it.is_simple()) && !it.is_in(For);
        let code = root
            .descendants()
            .filter(|_| trace.is_whole())
            .filter(is_code);
        // A case's label may be why it is never entered.
        let after_label = |it: Node| match it.statements().first().filter(|_| it.is(Case)) {
            Some(first) => first.start()..it.end(),
            None => it.bytes(),
        };
        Self {
            functions: functions.into_iter().map(Node::bytes).collect(),
            code: code.filter(never_ran).map(after_label).collect(),
        }
    }

    /// The text with spaces for its unused functions. All else keeps its place.
    pub fn blanked(&self, text: &str) -> String {
        let mut blanked = text.to_owned();
        for function in &self.functions {
            let spaces = text[function.clone()]
                .bytes()
                .map(|it| if it == b'\n' { '\n' } else { ' ' });
            blanked.replace_range(function.clone(), &String::from_iter(spaces));
        }
        blanked
    }

    pub fn holds(&self, change: &Change) -> bool {
        let Range { start, end } = change.bytes;
        let holds = |it: &Range<usize>| {
            it.start <= start && end <= it.end && it.start < end && start < it.end
        };
        self.code.iter().any(holds)
    }
}
