//! Running a model on a board, and what both kinds of search share.

use marbles_puzzle::{Direction, Task};

use super::visited::Visited;
use super::{
    BlueDrop, Frontier, Grid, Halt, Limit, LimitTest, Losses, Moved, Physics, Point, Points, Print,
    Rules, State, WinTest,
};

/// A model that takes up more states than this has blown up, and predicts nothing.
const MOST_NODES: usize = 6000;
/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Won(i16),
    Exhausted,
    AtLimit,
    BlueDropped,
    Endless,
    Undefined,
}

/// What a model prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Output {
    Number(i16),
    /// Whatever the program prints where it should say "no win".
    Filler,
    /// Nothing, as its recursion never ends.
    Never,
    /// It depends on the language or on luck.
    Undefined,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prediction {
    pub(crate) end: End,
    pub(crate) output: Output,
    /// A change at any other point, or at several others, leaves the output as it is.
    pub(crate) consulted: Points,
}

/// A state that the search reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) state: State,
    /// The tilt that led here, from the node at `parent`. Neither means anything at the start.
    pub(crate) way: Direction,
    pub(super) parent: u16,
    /// The tilts that the model has counted on reaching it.
    pub(crate) count: i16,
    pub(super) won: bool,
}

/// Runs models. It keeps its buffers, so a run allocates nothing.
pub(crate) struct Machine {
    task: Task,
    pub(super) visited: Visited,
    pub(super) nodes: Vec<Node>,
    pub(super) stack: Vec<u16>,
    /// The win, or the losing tilt, that decided the last run.
    pub(super) decisive: Option<Node>,
}

impl Machine {
    pub(crate) fn new(task: Task) -> Self {
        Self {
            task,
            visited: Visited::new(task.shape),
            nodes: Vec::with_capacity(MOST_NODES + 4),
            stack: Vec::with_capacity(MOST_NODES + 4),
            decisive: None,
        }
    }

    pub(crate) fn predict(&mut self, grid: &Grid, rules: &Rules) -> Prediction {
        self.visited.begin(grid, rules.key);
        self.nodes.clear();
        self.stack.clear();
        self.decisive = None;
        self.nodes.push(Node {
            state: grid.start,
            way: Direction::Left,
            parent: 0,
            count: 0,
            won: false,
        });
        let mut run = Run {
            machine: self,
            physics: Physics::new(grid, rules),
            rules,
        };
        let end = match run.physics.consult(Point::Frontier).frontier {
            Frontier::Queue | Frontier::Stack => run.search_by_loop(),
            Frontier::FirstWin { .. } | Frontier::Least { .. } => run.search_by_recursion(),
        };
        let end = if run.is_wild() { End::Undefined } else { end };
        Prediction {
            end,
            output: run.print(end),
            consulted: run.physics.consulted,
        }
    }

    /// The states that the last run reached, in order.
    pub(crate) fn reached(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether the last run both reached the state and took it for a new one.
    pub(crate) fn went_on_from(&self, state: State) -> bool {
        self.visited.note(state).is_some() && self.nodes.iter().any(|node| node.state == state)
    }

    /// The way to the win, or to the losing tilt, that decided the last run; without the start.
    pub(crate) fn decisive_path(&self) -> Vec<Node> {
        let before = |node: &Node| (node.parent != 0).then(|| self.nodes[usize::from(node.parent)]);
        let mut path: Vec<_> = std::iter::successors(self.decisive, before).collect();
        path.reverse();
        path
    }
}

/// One model at work on one board.
pub(super) struct Run<'a> {
    pub(super) machine: &'a mut Machine,
    pub(super) physics: Physics<'a>,
    pub(super) rules: &'a Rules,
}

impl Run<'_> {
    pub(super) fn is_wild(&self) -> bool {
        self.physics.strayed || self.machine.nodes.len() > MOST_NODES
    }

    /// Whether the model tilts that way.
    pub(super) fn tries(&mut self, way: Direction) -> bool {
        self.machine.task.directions.contains(way)
            || self.physics.consult(Point::Forbidden).forbidden.0.has(way)
    }

    /// If tilt number `count` is over the limit, where the model tests for that.
    pub(super) fn over_limit(&mut self, count: i16) -> Option<LimitTest> {
        // No model's limit stops a search before it has counted this far.
        if count <= self.machine.task.likely_limit().min(Task::CONTEST_LIMIT) as i16 - 2 {
            return None;
        }
        let (mut most, test) = match self.physics.consult(Point::Limit).limit {
            Limit::Stated => (self.machine.task.limit? as i16, LimitTest::BeforeState),
            Limit::Missing => return None,
            Limit::At(most, test) => (most, test),
        };
        if test != LimitTest::BeforeState {
            self.consult_all([Point::Order, Point::Marking, Point::WinTest]);
            // A win that waits in the queue is seen a layer later. Without this, a limit that is
            // named too high would lose wins of 10 tilts and never accept one of 11.
            let is_loop = matches!(self.rules.frontier, Frontier::Queue | Frontier::Stack);
            most += i16::from(is_loop && self.rules.win_test == WinTest::OnDequeue);
        }
        let offset = self.physics.consult(Point::Offset).offset;
        (count + if offset.moves_limit { offset.by } else { 0 } > most).then_some(test)
    }

    /// What a losing tilt cuts short, if anything.
    pub(super) fn halt_for(&self, loss: Moved) -> Option<Halt> {
        let BlueDrop::Stops(halt, losses) = self.rules.blue_drop else {
            return None;
        };
        match losses {
            Losses::Any => Some(halt),
            Losses::BlueAlone => (!loss.red_dropped).then_some(halt),
            Losses::BothMarbles => loss.red_dropped.then_some(halt),
        }
    }

    pub(super) fn consult_all<const N: usize>(&mut self, points: [Point; N]) {
        for point in points {
            self.physics.consulted.add(point);
        }
    }

    fn print(&mut self, end: End) -> Output {
        let print = self.physics.consult(Point::Print).print;
        let asks_yes_or_no = !self.machine.task.asks_for_count();
        let yes_or_no = match (print, end) {
            (Print::OtherProblem { .. }, End::Won(_)) => !asks_yes_or_no,
            (Print::OtherProblem { keeps_failure }, _) => asks_yes_or_no == keeps_failure,
            _ => asks_yes_or_no,
        };
        match (end, print) {
            (End::Endless, _) => Output::Never,
            (End::Undefined, _) => Output::Undefined,
            (End::Won(_), _) if yes_or_no => Output::Number(1),
            (End::Won(count), _) => {
                Output::Number(count + self.physics.consult(Point::Offset).offset.by)
            }
            (
                _,
                Print::Filler {
                    exhausted,
                    at_limit,
                },
            ) if match end {
                End::Exhausted => exhausted,
                End::AtLimit => at_limit,
                _ => exhausted && at_limit,
            } =>
            {
                Output::Filler
            }
            _ => Output::Number(if yes_or_no { 0 } else { -1 }),
        }
    }
}
