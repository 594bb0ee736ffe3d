//! The search as a recursion.

use std::ops::ControlFlow::{self, Break, Continue};

use super::run::Run;
use super::{Avoids, End, Frontier, Halt, Marking, Node, Point};

/// A recursion that goes deeper than this is going round in circles.
const DEEPEST: i16 = 600;

impl Run<'_> {
    pub(super) fn search_by_recursion(&mut self) -> End {
        self.physics.consulted.add(Point::Order);
        if self.keeps_visited() {
            self.consult_all([Point::Key, Point::Marking]);
            if self.rules.marking == Marking::Enqueue {
                self.machine.visited.mark(self.physics.grid.start);
            }
        }
        match self.descend(0) {
            Break(end) => end,
            Continue(()) => self.best().map_or(End::Exhausted, End::Won),
        }
    }

    fn avoids(&self) -> Avoids {
        match self.rules.frontier {
            Frontier::FirstWin { avoids, .. } => avoids,
            _ => Avoids::StatesEverSeen,
        }
    }

    fn keeps_visited(&self) -> bool {
        matches!(self.avoids(), Avoids::StatesOnPath | Avoids::StatesEverSeen)
    }

    fn best(&self) -> Option<i16> {
        let win = self.machine.decisive.filter(|node| node.won);
        win.map(|node| node.count)
    }

    fn descend(&mut self, at: usize) -> ControlFlow<End> {
        let node = self.machine.nodes[at];
        let count = node.count + 1;
        if self.is_wild() {
            return Break(End::Undefined);
        } else if count > DEEPEST {
            return Break(End::Endless);
        }
        let bounded = matches!(self.rules.frontier, Frontier::Least { bounded: true, .. });
        if self.over_limit(count).is_some() || bounded && self.best().is_some_and(|b| count >= b) {
            return Continue(());
        }
        if self.keeps_visited() && matches!(self.rules.marking, Marking::Dequeue { .. }) {
            self.machine.visited.mark(node.state);
        }
        let wins_first = matches!(
            self.rules.frontier,
            Frontier::FirstWin {
                wins_first: true,
                ..
            }
        );
        if wins_first {
            self.try_tilts(at, false)?;
        }
        self.try_tilts(at, true)
    }

    fn try_tilts(&mut self, at: usize, goes_deeper: bool) -> ControlFlow<End> {
        let node = self.machine.nodes[at];
        for way in self.rules.order.0 {
            if !self.tries(way) {
                continue;
            }
            let moved = self.physics.tilt(node.state, way);
            let next = Node {
                state: moved.state,
                way,
                parent: at as u16,
                count: node.count + 1,
                won: moved.won(),
            };
            if self.passes_over(node, next) {
                continue;
            }
            if moved.lost {
                match self.halt_for(moved) {
                    None => {}
                    Some(Halt::StatesOtherTilts) => break,
                    Some(_) => {
                        self.machine.decisive = Some(next);
                        return Break(End::BlueDropped);
                    }
                }
            } else if next.won {
                if self.best().is_none_or(|best| next.count < best) {
                    self.machine.decisive = Some(next);
                }
                match self.rules.frontier {
                    Frontier::Least { returns_on_win, .. } if returns_on_win => break,
                    Frontier::Least { .. } => {}
                    _ => return Break(End::Won(next.count)),
                }
            } else if goes_deeper {
                self.enter(next)?;
            }
        }
        Continue(())
    }

    fn passes_over(&self, node: Node, next: Node) -> bool {
        let still = next.state == node.state;
        let same_axis = node.count > 0 && node.way.is_horizontal() == next.way.is_horizontal();
        match self.avoids() {
            Avoids::StillTilts => still,
            Avoids::SameWay => node.count > 0 && node.way == next.way,
            Avoids::SameAxis => same_axis,
            Avoids::SameAxisAndStillTilts => same_axis || still,
            Avoids::Nothing | Avoids::StatesOnPath | Avoids::StatesEverSeen => false,
        }
    }

    fn enter(&mut self, node: Node) -> ControlFlow<End> {
        let (avoids, keeps_visited) = (self.avoids(), self.keeps_visited());
        let visited = &mut self.machine.visited;
        // The program would search on in vain where this state has failed with as many tilts
        // to spare. Skipping that keeps the model fast and its answer the same.
        let skips_repeats = matches!(
            avoids,
            Avoids::Nothing | Avoids::StillTilts | Avoids::SameWay
        );
        let failed_before = || visited.note(node.state).is_some_and(|at| at <= node.count);
        if keeps_visited && visited.has(node.state) || skips_repeats && failed_before() {
            return Continue(());
        }
        if keeps_visited && !matches!(self.rules.marking, Marking::Dequeue { .. }) {
            visited.mark(node.state);
        }
        self.machine.nodes.push(node);
        self.descend(self.machine.nodes.len() - 1)?;
        if skips_repeats {
            self.machine.visited.mark_with_note(node.state, node.count);
        } else if avoids == Avoids::StatesOnPath {
            self.machine.visited.unmark(node.state);
        }
        Continue(())
    }
}
