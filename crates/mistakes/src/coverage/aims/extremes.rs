//! The ways in which a board can be the most work for a search.

use marbles_puzzle::Task;

use super::graph::{Graph, Leads};

/// What a fixed-size queue, a cap on the loop, a weak hash or a missing visited set dreads,
/// as scores of a game and its limit.
pub(in crate::coverage) const EXTREMES: [fn(&Graph, usize) -> usize; 6] = [
    // The most states, with no win to end the search.
    |graph, limit| searched(graph, limit) * usize::from(graph.answer.is_none()),
    // The most states before a win that counts.
    |graph, limit| searched(graph, limit) * usize::from(is_won(graph, limit)),
    // The most states for a search that ignores the limit.
    |graph, _| searched(graph, usize::MAX),
    // The widest layer on the way to a win.
    |graph, limit| match graph.answer {
        Some(tilts) if tilts <= limit => (0..tilts).map(|at| graph.layer(at)).max().unwrap_or(0),
        _ => 0,
    },
    // The most pairs of states that differ in one coordinate, on the way to a win.
    |graph, limit| {
        let states = searched(graph, limit) * usize::from(is_won(graph, limit));
        let coordinates = |state| {
            let (red, blue) = graph.cells(state);
            [red.row(), red.col(), blue.row(), blue.col()]
        };
        let all: Vec<_> = (0..states).map(coordinates).collect();
        let near = |a: &[usize; 4], b: &[usize; 4]| (0..4).filter(|&i| a[i] != b[i]).count() == 1;
        (all.iter()
            .map(|a| all.iter().filter(|b| near(a, b)).count()))
        .sum()
    },
    // The most paths within the limit that all move something.
    |graph, _| {
        let mut paths = vec![1; graph.edges.len()];
        for _ in 0..Task::CONTEST_LIMIT {
            let onward = |state: usize| {
                let counts = graph.edges[state].iter().map(|edge| match edge.leads {
                    Leads::State(next) if next != state => paths[next],
                    _ => 0,
                });
                counts.sum()
            };
            paths = (0..paths.len()).map(onward).collect();
        }
        paths[0] * usize::from(!is_won(graph, Task::CONTEST_LIMIT))
    },
];

fn is_won(graph: &Graph, limit: usize) -> bool {
    graph.answer.is_some_and(|tilts| tilts <= limit)
}

/// The states that a right search reaches before its last layer.
fn searched(graph: &Graph, limit: usize) -> usize {
    graph.states_within(graph.answer.map_or(limit, |tilts| limit.min(tilts - 1)))
}
