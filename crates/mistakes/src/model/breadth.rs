//! The search as a loop over a queue, or over a stack by mistake.

use std::ops::ControlFlow::{self, Break, Continue};

use marbles_puzzle::Direction;

use super::run::Run;
use super::{
    BlueDrop, Collision, Count, Cutoff, End, Frontier, Halt, Hole, Key, LimitTest, Marking, Node,
    Point, Print, State, WinTest,
};

/// The variables of the loop.
#[derive(Default)]
struct Progress {
    /// The next node of the queue.
    head: usize,
    /// The one count that all states share, under the mistakes that keep one.
    counter: i16,
    /// The search ends when this layer does.
    last_layer: Option<i16>,
}

impl Run<'_> {
    pub(super) fn search_by_loop(&mut self) -> End {
        self.consult_all([Point::Count, Point::Key]);
        let rules = self.rules;
        if rules.frontier == Frontier::Stack
            || rules.count != Count::Layers
            || rules.key != Key::Pair
            || matches!(rules.hole, Hole::RollsOn { .. })
        {
            self.consult_all([Point::Order, Point::Marking, Point::WinTest]);
        }
        if matches!(rules.blue_drop, BlueDrop::Stops(..)) {
            self.consult_all([Point::Order, Point::WinTest]);
        }
        if matches!(rules.collision, Collision::OneAxis { .. }) {
            self.physics.consulted.add(Point::WinTest);
        }
        if rules.marking == Marking::Enqueue {
            self.machine.visited.mark(self.physics.grid.start);
        }
        self.machine.stack.push(0);
        let mut progress = Progress::default();
        while let Some(at) = self.dequeue(&mut progress) {
            if let Break(end) = self.take_up(at, &mut progress) {
                if matches!(end, End::Won(_)) && !self.physics.consulted.has(Point::Order) {
                    self.survey_layer(at);
                }
                return end;
            }
        }
        let deepest = self.machine.nodes.last().map_or(0, |node| node.count);
        match progress.last_layer {
            Some(_) => End::BlueDropped,
            None if self.over_limit(deepest + 2).is_some()
                && self.cutoff() == Cutoff::ReturnsAfterLayer =>
            {
                End::AtLimit
            }
            None => End::Exhausted,
        }
    }

    fn dequeue(&mut self, progress: &mut Progress) -> Option<usize> {
        if self.is_wild() {
            return None;
        }
        if self.rules.frontier == Frontier::Stack {
            return self.machine.stack.pop().map(usize::from);
        }
        progress.head += 1;
        (progress.head <= self.machine.nodes.len()).then_some(progress.head - 1)
    }

    fn cutoff(&mut self) -> Cutoff {
        let rules = self.rules;
        if rules.frontier == Frontier::Stack
            || rules.count != Count::Layers
            || matches!(rules.print, Print::Filler { .. })
        {
            self.consult_all([Point::Cutoff, Point::Marking]);
        }
        rules.cutoff
    }

    fn take_up(&mut self, at: usize, progress: &mut Progress) -> ControlFlow<End> {
        let node = self.machine.nodes[at];
        if progress.last_layer.is_some_and(|last| node.count > last) {
            return Break(End::BlueDropped);
        }
        let (mut new, mut expands) = (true, true);
        if let Marking::Dequeue { expands_seen, .. } = self.rules.marking {
            new = node.won || !self.machine.visited.has(node.state);
            expands = new || expands_seen;
            if expands {
                self.machine.visited.mark(node.state);
            }
        }
        let count = match self.rules.count {
            Count::Layers | Count::Siblings { .. } => node.count + 1,
            Count::Enqueues => progress.counter + 1,
            Count::Dequeues | Count::NewStates => {
                progress.counter += i16::from(new || self.rules.count == Count::Dequeues);
                progress.counter
            }
        };
        if node.won {
            return self.win(Node {
                count: count - 1,
                ..node
            });
        }
        let over = self.over_limit(count);
        if over == Some(LimitTest::BeforeState) {
            match self.cutoff() {
                Cutoff::Returns | Cutoff::ReturnsAfterLayer => {
                    // A win that waits in the queue was counted in time.
                    let waiting = &self.machine.nodes[at..];
                    let in_time = |other: &Node| other.won && other.count == node.count;
                    return match self.rules.count == Count::Layers && waiting.iter().any(in_time) {
                        true => Continue(()),
                        false => Break(End::AtLimit),
                    };
                }
                Cutoff::SkipsState => return Continue(()),
                Cutoff::RefusesWin => {}
            }
        }
        match expands {
            true => self.expand(at, count, over, progress),
            false => Continue(()),
        }
    }

    fn expand(
        &mut self,
        at: usize,
        mut count: i16,
        over: Option<LimitTest>,
        progress: &mut Progress,
    ) -> ControlFlow<End> {
        let node = self.machine.nodes[at];
        let mut ending = (over == Some(LimitTest::AfterState)).then_some(End::AtLimit);
        for way in self.rules.order.0 {
            if !self.tries(way) {
                continue;
            }
            let moved = self.physics.tilt(node.state, way);
            let next = Node {
                state: moved.state,
                way,
                parent: at as u16,
                count,
                won: moved.won(),
            };
            let mut enqueued = false;
            if moved.lost {
                if self.rules.hole == (Hole::RollsOn { marks_losses: true }) {
                    self.machine.visited.mark(moved.state);
                }
                if let Some(halt) = self.halt_for(moved) {
                    self.machine.decisive.get_or_insert(next);
                    match halt {
                        Halt::StatesOtherTilts => break,
                        Halt::SearchAtOnce => return Break(End::BlueDropped),
                        Halt::SearchAfterState => ending = Some(End::BlueDropped),
                        Halt::SearchAfterLayer => progress.last_layer = Some(node.count),
                    }
                }
            } else if next.won && self.rules.win_test == WinTest::AtOnce {
                if !self.hides_win(moved.state) {
                    return self.win(next);
                }
            } else {
                enqueued = self.enqueue(next);
            }
            let stops = match over {
                Some(LimitTest::AfterTilt) => true,
                Some(LimitTest::AfterSafeTilt) => !moved.lost,
                Some(LimitTest::AfterEnqueue) => enqueued,
                _ => false,
            };
            if stops {
                return Break(End::AtLimit);
            }
            match self.rules.count {
                Count::Siblings { pushed_only } => count += i16::from(enqueued || !pushed_only),
                Count::Enqueues if enqueued => (progress.counter, count) = (count, count + 1),
                _ => {}
            }
        }
        ending.map_or(Continue(()), Break)
    }

    fn hides_win(&self, end: State) -> bool {
        matches!(self.rules.hole, Hole::RollsOn { .. }) && self.machine.visited.has(end)
    }

    fn enqueue(&mut self, node: Node) -> bool {
        let machine = &mut *self.machine;
        // Under the full key a win is a state of its own, unless red rolled on past the hole.
        let is_apart = node.won
            && self.rules.key == Key::Pair
            && !matches!(self.rules.hole, Hole::RollsOn { .. });
        let seen = !is_apart && machine.visited.has(node.state);
        match self.rules.marking {
            Marking::Dequeue { enqueues_seen, .. } if enqueues_seen || !seen => {}
            _ if seen => return false,
            _ => machine.visited.mark(node.state),
        }
        if self.rules.frontier == Frontier::Stack {
            machine.stack.push(machine.nodes.len() as u16);
        }
        machine.nodes.push(node);
        true
    }

    fn win(&mut self, node: Node) -> ControlFlow<End> {
        if self.over_limit(node.count) == Some(LimitTest::BeforeState) {
            return Break(End::AtLimit);
        }
        self.machine.decisive = Some(node);
        Break(End::Won(node.count))
    }

    /// Plays the tilts that other habits would have played before the win, so that the points
    /// which those consult have a say too.
    fn survey_layer(&mut self, at: usize) {
        let nodes = &self.machine.nodes;
        let layer = nodes.iter().filter(|node| node.count == nodes[at].count);
        let tilts = layer.flat_map(|node| Direction::ALL.map(|way| (node.state, way)));
        for (state, way) in tilts.clone() {
            self.physics.tilt(state, way);
        }
        // A win that waits in the queue can still be lost to a drop in the next layer.
        let strayed = self.physics.strayed;
        for (state, way) in tilts {
            if self.physics.consulted.has(Point::BlueDrop) {
                break;
            }
            let moved = self.physics.tilt(state, way);
            for way in Direction::ALL.into_iter().filter(|_| !moved.won()) {
                self.physics.tilt(moved.state, way);
            }
        }
        self.physics.strayed = strayed;
    }
}
