//! Aims at the modelled mistakes, and at a spread of shapes and answers.

use marbles_puzzle::{Cell, Direction, Task};
use marbles_trials::reshape::area;

use super::graph::Leads;
use super::{Aim, Subject};
use crate::model::{Choice, Hole, Limit, LimitTest, Order, Output, Rules};
use crate::variants::variants;

pub(super) fn all(task: Task) -> Vec<Aim> {
    let mut aims = mistakes(task);
    aims.extend(shapes(task));
    aims.extend(answers(task));
    aims
}

fn exposing(task: Task, rules: Rules, wanted: usize, largest: usize) -> Aim {
    Aim {
        wanted,
        test: Box::new(move |subject, machine| {
            // Running the model on boards that no limit can touch would double the time.
            let is_deep = subject
                .graph
                .answer
                .is_some_and(|tilts| tilts + 1 >= task.likely_limit());
            area(&subject.board) <= largest && (is_deep || rules.limit == Limit::Stated) && {
                let right = Output::Number(task.number_printed(subject.graph.answer) as i16);
                let output = machine.predict(&subject.grid, &rules).output;
                output != right && output != Output::Undefined
            }
        }),
    }
}

fn mistakes(task: Task) -> Vec<Aim> {
    let mut aims = Vec::new();
    let mut queue_habits = Choice::habits();
    queue_habits.retain(|habit| matches!(habit, Choice::Marking(_) | Choice::WinTest(_)));
    for variant in variants(task) {
        let rules = Rules::default().with(variant.choice);
        let (orders, habits) = match variant.choice {
            // The record boards expose every cap, and a board for each would crowd the suite.
            Choice::Limit(Limit::At(most, _)) if most as usize > task.likely_limit() + 2 => {
                continue;
            }
            Choice::Limit(Limit::At(_, LimitTest::BeforeState) | Limit::Missing) => (1, &[][..]),
            Choice::Limit(_) | Choice::Hole(Hole::RollsOn { .. }) => (24, &queue_habits[..]),
            Choice::Frontier(_) | Choice::Count(_) | Choice::Key(_) | Choice::BlueDrop(_) => {
                (24, &[][..])
            }
            _ => (1, &[][..]),
        };
        for order in Order::all().take(orders) {
            let rules = Rules { order, ..rules };
            aims.push(exposing(task, rules, 5, 100));
            aims.push(exposing(task, rules, 1, 30));
            aims.extend((habits.iter()).map(|&it| exposing(task, rules.with(it), 3, 100)));
        }
    }
    aims
}

/// Whether the win, or red's way to it, needs a marble to end on such a cell.
fn needs_cell(subject: &Subject, task: Task, wanted: impl Fn(Cell) -> bool) -> bool {
    let without = subject.graph.search(
        Direction::ALL,
        |state, _| state,
        |_, edge| match wanted(edge.red.to) {
            true => Leads::Loss,
            false => edge.leads,
        },
    );
    task.number_printed(without) != task.number_printed(subject.graph.answer)
}

fn shapes(task: Task) -> Vec<Aim> {
    let mut aims = Vec::new();
    for (rows, cols) in (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols))) {
        if (rows - 2) * (cols - 2) >= 3 {
            aims.push(Aim::new(1, move |subject| {
                (subject.board.rows(), subject.board.cols()) == (rows, cols)
                    && needs_cell(subject, task, |cell| cell.row() == rows - 2)
                    && needs_cell(subject, task, |cell| cell.col() == cols - 2)
            }));
        }
    }
    // Each piece in each corner of the largest board, on a board that is won.
    for corner in [(1, 1), (1, 8), (8, 1), (8, 8)] {
        for mark in ['R', 'B', 'O'] {
            aims.push(Aim::new(1, move |subject| {
                area(&subject.board) == 100
                    && subject.board.mark(Cell::new(corner.0, corner.1)) == mark
                    && subject
                        .graph
                        .answer
                        .is_some_and(|tilts| tilts <= task.likely_limit())
            }));
        }
    }
    aims
}

fn answers(task: Task) -> Vec<Aim> {
    let mut aims = Vec::new();
    let limit = task.likely_limit();
    let deepest = task.limit.map_or(40, |limit| limit + 3);
    for tilts in 1..=deepest {
        let wanted = match tilts {
            _ if tilts < limit - 1 => 8,
            _ if tilts <= limit + 2 => 12,
            _ => 1,
        };
        aims.push(Aim::new(wanted, move |subject| {
            subject.graph.answer == Some(tilts)
        }));
    }
    for (tilts, wanted) in (limit - 1..).zip([2, 4, 4, 1]) {
        for widths in [1..=1, 2..=3, 4..=usize::MAX] {
            for way in Direction::ALL {
                let widths = widths.clone();
                aims.push(Aim::new(wanted, move |Subject { graph, .. }| {
                    let wins = |state: usize| graph.edges[state][way as usize].leads == Leads::Win;
                    graph.answer == Some(tilts)
                        && widths.contains(&graph.layer(tilts - 1))
                        && (0..graph.states_within(tilts - 1)).any(wins)
                }));
            }
        }
    }
    // Boards with no win, whose queue runs empty at once, early, near the limit and after it.
    let near = (limit - 1..=limit + 1).map(|depth| depth..=depth);
    let early = [0..=0, 1..=2, 3..=limit - 2].into_iter();
    for depths in early.chain(near).chain([limit + 2..=usize::MAX]) {
        aims.push(Aim::new(3, move |Subject { graph, .. }| {
            graph.answer.is_none() && depths.contains(&graph.depths[graph.depths.len() - 1])
        }));
    }
    if task.asks_for_count() && task.limit.is_some() {
        aims.extend(only_paths(limit));
    }
    aims
}

/// Wins that must start with one tilt and end with another, for paths that are put together wrongly.
fn only_paths(limit: usize) -> impl Iterator<Item = Aim> {
    let pairs = Direction::ALL
        .into_iter()
        .flat_map(|a| Direction::ALL.map(|b| (a, b)));
    pairs.map(move |(first, last)| {
        Aim::new(1, move |Subject { graph, .. }| {
            let without = |banned: &dyn Fn(Option<Direction>, Direction, Leads) -> bool| {
                graph.search(
                    Direction::ALL,
                    |state, _| state,
                    |before, edge| match banned(before, edge.way, edge.leads) {
                        true => Leads::Loss,
                        false => edge.leads,
                    },
                )
            };
            graph
                .answer
                .is_some_and(|tilts| (3..=limit).contains(&tilts))
                && without(&|before, way, _| before.is_none() && way == first) != graph.answer
                && without(&|_, way, leads| leads == Leads::Win && way == last) != graph.answer
        })
    })
}
