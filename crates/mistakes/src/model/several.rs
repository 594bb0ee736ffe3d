//! One tilt of any other marbles than a red and a blue, as a model plays it.

use std::cmp::Reverse;

use marbles_puzzle::{Color, Direction};

use super::grid::Ground;
use super::{
    BlueDrop, BothDrop, Collision, Grid, Hole, Marbles, Moved, Physics, Place, Point, Reach,
    StartCells, State,
};

impl Physics<'_> {
    pub(super) fn tilt_several(&mut self, from: State, way: Direction) -> Moved {
        let (grid, marbles) = (self.grid, self.consult(Point::Marbles).marbles);
        let mut state = from;
        if let Marbles::OneOfEach { last } = marbles {
            let (reds, blues) = state.0[..grid.marbles].split_at_mut(grid.reds);
            for alike in [reds, blues] {
                let kept = if last {
                    alike.len().saturating_sub(1)
                } else {
                    0
                };
                let others = alike.iter_mut().enumerate().filter(|it| it.0 != kept);
                others.for_each(|it| *it.1 = Place::GONE);
            }
        }
        let before = state;
        let mut is_plugged = false;
        let mut alone = [Place::GONE; 4];
        for marble in self.turns(state, way) {
            if state.0[marble] != Place::GONE {
                let is_hole_shut = is_plugged && marbles == Marbles::DroppedBlocks;
                state.0[marble] = self.roll_among(state, marble, way, is_hole_shut, &mut alone);
                is_plugged |= state.0[marble] == Place::GONE;
            }
        }

        let has_dropped = |it: usize| before.0[it] != Place::GONE && state.0[it] == Place::GONE;
        let red_dropped = match marbles {
            Marbles::AnyRedWins => (0..grid.reds).any(has_dropped),
            _ => state.0[..grid.reds].iter().all(|&it| it == Place::GONE),
        };
        let blue_dropped = (grid.reds..grid.marbles).any(has_dropped);
        Moved {
            state,
            red_dropped,
            blue_dropped,
            lost: blue_dropped && !self.excuses_blue(red_dropped),
        }
    }

    /// The marbles' indices, in the order in which they are moved.
    fn turns(&mut self, state: State, way: Direction) -> [usize; 4] {
        let (mut turns, grid) = ([0, 1, 2, 3], self.grid);
        let lead = |&it: &usize| state.0[it].lead(way);
        match self.consult(Point::Collision).collision {
            Collision::RearMovesFirst(scope) if scope.red_behind.has(way) => {
                turns.sort_by_key(lead)
            }
            Collision::ByColor(first) => turns.sort_by_key(|&it| grid.color(it) != first),
            _ => turns.sort_by_key(|it| Reverse(lead(it))),
        }
        turns
    }

    /// `alone` has where the marbles before this one would have stopped by themselves.
    fn roll_among(
        &mut self,
        state: State,
        marble: usize,
        way: Direction,
        is_hole_shut: bool,
        alone: &mut [Place; 4],
    ) -> Place {
        let collision = self.rules.collision;
        let sees_others = !matches!(collision, Collision::Overlap(_) | Collision::StepsBackOnce);
        let mut at = state.0[marble];
        loop {
            let next = at.step(way);
            let is_blocked = match self.grid.ground(next) {
                Ground::Wall | Ground::Outside => true,
                Ground::Hole => is_hole_shut,
                Ground::Start => self.consult(Point::StartCells).start_cells != StartCells::Floor,
                Ground::Floor => false,
            };
            if is_blocked || sees_others && state.0.contains(&next) {
                break;
            }
            at = next;
            if at == self.grid.hole && self.consult(Point::Hole).hole == Hole::Catches {
                return Place::GONE;
            } else if self.rules.reach != Reach::AllTheWay {
                break;
            }
        }
        let is_taken = alone.contains(&at);
        alone[marble] = at;
        match self.rules.hole {
            Hole::AtStop { .. } if at == self.grid.hole => Place::GONE,
            _ if is_taken && collision == Collision::StepsBackOnce && at != state.0[marble] => {
                at.step(way.opposite())
            }
            _ => at,
        }
    }

    fn excuses_blue(&mut self, red_dropped: bool) -> bool {
        let is_a_win = red_dropped && self.consult(Point::BothDrop).both_drop != BothDrop::Loses;
        is_a_win
            || match self.consult(Point::BlueDrop).blue_drop {
                BlueDrop::PlaysOn { both_win, .. } => !red_dropped || both_win,
                _ => false,
            }
    }
}

impl Moved {
    /// Whether the marble with this index in a state has dropped.
    pub(crate) fn has_dropped(self, grid: &Grid, marble: usize) -> bool {
        match grid.color(marble) {
            _ if !grid.is_pair() => self.state.0[marble] == Place::GONE,
            Color::Red => self.red_dropped,
            Color::Blue => self.blue_dropped,
        }
    }
}
