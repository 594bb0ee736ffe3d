//! Which statements of the work on a state make way for the new block.

use marbles_source::Kind::*;
use marbles_source::{Change, Node};
use marbles_trace::Order;

use crate::program::{Search, distinct};

pub struct Region<'a> {
    /// Each list is of neighbours. The new block takes the place of the last.
    runs: Vec<Vec<Node<'a>>>,
}

impl<'a> Region<'a> {
    /// The statements that make the tilts; and all that follow the taking of the state.
    pub fn all(search: &Search<'a>) -> Vec<Self> {
        let (work, containers) = (&search.work, search.containers());
        let places = search.putting();
        let (Some(&first), Some(&last)) = (places.iter().min(), places.iter().max()) else {
            return Vec::new();
        };
        // The new block ends with the result of a recursion that has one.
        let has_result = search.code.order == Order::Recursion && !search.node.returns_nothing();
        let is_needed = |at: usize| {
            let statement = work[at];
            let takes = statement.is_simple()
                && !places.contains(&at)
                && statement
                    .first_name()
                    .is_some_and(|it| containers.contains(&it));
            let gives_result = statement.is(Return) && at > last && !has_result;
            takes || gives_result || statement.is(Directive) || statement.is(Function)
        };
        // What a statement before the first put only prepares for it would be left unused.
        let is_preparing = |it: &&Node| {
            it.is_simple() && work[first].is_simple()
                || work[first].is(If) && !it.descendants().any(Node::leaves)
        };
        let start = first
            - work[search.heading.min(first)..first]
                .iter()
                .rev()
                .take_while(is_preparing)
                .count();
        // A state that has its direction with it is rolled before the loop that hands it on.
        let rolls = work[search.heading.min(start)..start]
            .iter()
            .any(|it| it.has(While));
        let start = if rolls {
            search.heading.min(first)
        } else {
            start
        };
        let ranges = [
            start..if has_result { work.len() } else { last + 1 },
            search.heading.min(first)..work.len(),
        ];
        let chosen = ranges.map(|it| Vec::from_iter(it.filter(|&it| !is_needed(it))));
        let region = |places: Vec<usize>| {
            let runs = places.chunk_by(|a, b| a + 1 == *b);
            let runs = Vec::from_iter(runs.map(|it| it.iter().map(|&at| work[at]).collect()));
            (!runs.is_empty()).then_some(Self { runs })
        };
        distinct(chosen).into_iter().filter_map(region).collect()
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.runs.iter().flatten().copied()
    }

    pub fn start(&self) -> usize {
        self.runs[0][0].start()
    }

    pub fn holds(&self, node: Node) -> bool {
        self.statements()
            .any(|it| it.bytes().contains(&node.start()))
    }

    /// The new block's change comes first.
    pub fn replaced(&self, lines: &str) -> Vec<Change> {
        let texts = std::iter::once(lines).chain(std::iter::repeat(""));
        let change = |(run, text): (&Vec<Node>, &str)| {
            run[0].instead_through(run[run.len() - 1], text).declaring()
        };
        self.runs.iter().rev().zip(texts).map(change).collect()
    }
}
