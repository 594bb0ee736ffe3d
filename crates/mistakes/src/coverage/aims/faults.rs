//! Aims at faults that nobody has named: searches that mishandle one kind of tilt, or that
//! confuse one kind of state with another.

use marbles_puzzle::{Board, Cell, Color, Direction, Roll, Stop, Task};

use super::Aim;
use super::graph::{Edge, Leads};
use crate::model::Order;

/// A kind of tilt, told by one marble's roll and the other's.
type Kind = fn(&Board, Roll, Roll) -> bool;

fn distance(from: Cell, to: Cell) -> usize {
    from.row().abs_diff(to.row()) + from.col().abs_diff(to.col())
}

fn length(roll: Roll) -> usize {
    distance(roll.from, roll.to)
}

/// Whether the roll enters the cell.
fn enters(roll: Roll, cell: Cell) -> bool {
    cell != roll.from && distance(roll.from, cell) + distance(cell, roll.to) == length(roll)
}

fn in_line(a: Cell, b: Cell) -> bool {
    a.row() == b.row() || a.col() == b.col()
}

fn stacks(roll: Roll) -> bool {
    matches!(roll.stop, Stop::Marble(_))
}

/// Kinds of tilt that some win must need.
const NEEDED: &[Kind] = &[
    |_, this, other| length(this) > 0 && length(other) == 0,
    |_, this, other| length(this) == 1 && length(other) > 1,
    |_, this, _| length(this) == 7,
    |_, this, other| stacks(this) && length(this) > 0 && length(other) == 0,
    |_, this, other| stacks(this) && length(other) > 0 && length(this) == length(other),
    |_, this, other| stacks(this) && length(other) > 0 && length(this) > length(other),
    |_, this, other| stacks(this) && length(this) > length(other) + 2,
    |board, this, _| stacks(this) && distance(this.to, board.hole()) == 1,
    |board, this, _| !stacks(this) && distance(this.to, board.hole()) == 1 && length(this) > 0,
    |board, this, _| board.mark(this.to) == 'R' && length(this) > 0,
    |board, this, _| board.mark(this.to) == 'B' && length(this) > 0,
    |board, this, _| (board.marbles().iter()).any(|at| enters(this, at.cell) && this.to != at.cell),
    // In one line, but kept apart by a wall or the hole.
    |_, this, other| {
        in_line(this.from, other.from)
            && in_line(this.from, other.to)
            && length(this) > 0
            && length(other) > 0
            && distance(this.to, other.to) > 1
    },
    // Side by side at the end, without touching on the way.
    |_, this, other| {
        distance(this.to, other.to) == 1
            && !stacks(this)
            && !stacks(other)
            && length(this) > length(other)
    },
    |_, this, other| this.stop == Stop::Hole && length(this) == 1 && length(other) > 1,
    |_, this, other| this.stop == Stop::Hole && length(other) == 0,
    |_, this, other| this.stop == Stop::Hole && distance(this.to, other.to) == 1,
    // Red drops and blue, which was ahead of it or behind a wall, does not.
    |_, this, other| {
        this.stop == Stop::Hole && in_line(this.from, other.from) && in_line(this.from, other.to)
    },
    |board, this, _| this.stop == Stop::Hole && board.mark(this.from) != '.',
];

/// Kinds of tilt that drop the marble and must not pass for a win.
const TRAPS: &[Kind] = &[
    |_, this, other| other.stop == Stop::Hole && length(other) == length(this) + 1,
    |_, this, other| other.stop == Stop::Hole && length(other) > length(this) + 1,
    |_, this, other| other.stop == Stop::Hole && length(other) > length(this) + 3,
    |_, this, other| other.stop != Stop::Hole && length(this) == 1,
    |_, this, other| other.stop != Stop::Hole && length(this) > 4,
];

/// What a visited set keeps of red's row and column and blue's.
type Key = fn([usize; 4]) -> [usize; 4];

/// Keys that lose something.
const KEYS: &[Key] = &[
    |[_, b, c, d]| [0, b, c, d],
    |[a, _, c, d]| [a, 0, c, d],
    |[a, b, _, d]| [a, b, 0, d],
    |[a, b, c, _]| [a, b, c, 0],
    |[_, _, c, d]| [0, 0, c, d],
    |[a, b, c, d]| [a, b, c, d].min([c, d, a, b]),
    |[a, b, c, d]| [0, 0, a + c, b + d],
    |[a, b, c, d]| [0, 0, a ^ c, b ^ d],
    |[a, b, c, d]| [0, a + b, c, d],
    |[a, b, c, d]| [a, b, 0, c + d],
    |[a, b, c, d]| [a, b + c, 0, d],
    |[a, b, c, d]| [0, 0, a * b, c * d],
    |[a, b, c, d]| [a.min(b), a.max(b), c.min(d), c.max(d)],
    |[a, b, c, d]| [a / 2, b / 2, c / 2, d / 2],
    |[a, b, c, d]| [0, 0, a * 4 + b, c * 4 + d],
    |[a, b, c, d]| [a, b, c, d].map(|at| at.min(7)),
];

pub(in crate::coverage) fn all(task: Task) -> Vec<Aim> {
    let mut aims = Vec::new();
    for way in Direction::ALL {
        for color in [Color::Red, Color::Blue] {
            let is = move |kind: Kind, board: &Board, edge: &Edge| {
                let (this, other) = edge.rolls(color);
                edge.way == way && kind(board, this, other)
            };
            for &kind in NEEDED {
                aims.push(misled(task, 5, move |board, _, edge| {
                    is(kind, board, edge).then_some(Leads::Loss)
                }));
            }
            for &kind in TRAPS {
                aims.push(misled(task, 3, move |board, _, edge| {
                    let drops = edge.leads == Leads::Loss && edge.rolls(color).0.stop == Stop::Hole;
                    (drops && is(kind, board, edge)).then_some(Leads::Win)
                }));
            }
        }
        let turns = Direction::ALL.map(Some).into_iter().chain([None]);
        let is_turn = |before: &Option<Direction>| {
            before.is_none_or(|before| before.is_horizontal() != way.is_horizontal())
        };
        for turn in turns.filter(is_turn) {
            aims.push(misled(task, 3, move |_, before, edge| {
                (before == turn && edge.way == way).then_some(Leads::Loss)
            }));
        }
    }
    for &key in KEYS {
        aims.extend(Order::all().map(|order| confused(task, key, order)));
    }
    aims
}

/// Boards that are answered wrongly if the tilts that `redirect` picks lead where it says.
fn misled(
    task: Task,
    wanted: usize,
    redirect: impl Fn(&Board, Option<Direction>, &Edge) -> Option<Leads> + Sync + 'static,
) -> Aim {
    Aim::new(wanted, move |subject| {
        let answer = subject.graph.search(
            Direction::ALL,
            |state, way| state * 5 + way.map_or(4, |way| way as usize),
            |before, edge| redirect(&subject.board, before, edge).unwrap_or(edge.leads),
        );
        task.number_printed(answer) != task.number_printed(subject.graph.answer)
    })
}

/// Boards that are answered wrongly if states with the same key pass for one.
fn confused(task: Task, key: Key, order: Order) -> Aim {
    Aim::new(5, move |subject| {
        let graph = &subject.graph;
        let number = |state, _| {
            let (red, blue) = graph.cells(state);
            let [a, b, c, d] = key([red.row(), red.col(), blue.row(), blue.col()]);
            if a + b == 0 {
                c * 100 + d
            } else {
                ((a * 17 + b) * 17 + c) * 17 + d
            }
        };
        graph.answer.is_some() && {
            let answer = graph.search(order.0, number, |_, edge| edge.leads);
            task.number_printed(answer) != task.number_printed(graph.answer)
        }
    })
}
