//! One tilt of a red and a blue, as a model plays it.

use std::cmp::Ordering;

use marbles_puzzle::{Color, Direction};

use super::grid::Ground;
use super::{
    BlueDrop, BothDrop, Collision, Grid, Hole, Place, Point, Points, Reach, Rolling, Rules, Scope,
    StartCells, State, StopTest, Tie,
};

/// The result of a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moved {
    pub(crate) state: State,
    /// Of several: those that the model needs for a win have all dropped.
    pub(crate) red_dropped: bool,
    pub(crate) blue_dropped: bool,
    /// Blue dropped, and the model holds that against the tilt.
    pub(crate) lost: bool,
}

impl Moved {
    pub(crate) fn won(self) -> bool {
        self.red_dropped && !self.lost
    }
}

#[derive(Clone, Copy)]
struct Rolled {
    at: Place,
    steps: u8,
    dropped: bool,
}

/// A model's tilts on one board.
pub(crate) struct Physics<'a> {
    pub(crate) grid: &'a Grid,
    pub(super) rules: &'a Rules,
    /// The points whose choice has had a say so far.
    pub(super) consulted: Points,
    /// A marble left the grid, after which a real program may do anything.
    pub(crate) strayed: bool,
}

impl<'a> Physics<'a> {
    pub(crate) fn new(grid: &'a Grid, rules: &'a Rules) -> Self {
        let mut consulted = Points::default();
        consulted.add(Point::Reach);
        Self {
            grid,
            rules,
            consulted,
            strayed: false,
        }
    }

    /// The rules, for reading the choice at `point`.
    pub(super) fn consult(&mut self, point: Point) -> &'a Rules {
        self.consulted.add(point);
        self.rules
    }

    pub(crate) fn tilt(&mut self, from: State, way: Direction) -> Moved {
        if !self.grid.is_pair() {
            return self.tilt_several(from, way);
        }
        let mut red = self.roll(Color::Red, from.red(), way, Place::GONE);
        let mut blue = Rolled {
            at: from.blue(),
            steps: 0,
            dropped: false,
        };
        match self.rules.reach {
            Reach::RedWalks { blue_blocks: true } if red.at == from.blue() => red.at = from.red(),
            Reach::RedWalks { .. } => {}
            Reach::OneCellIfRedMoves if red.steps == 0 => {}
            _ if from.blue() == Place::GONE => {}
            _ => {
                blue = self.roll(Color::Blue, from.blue(), way, Place::GONE);
                if red.at.row() == blue.at.row() || red.at.col() == blue.at.col() {
                    self.meet(from, way, &mut red, &mut blue);
                }
            }
        }
        if let Hole::AtStop { test, .. } = self.rules.hole
            && test != StopTest::Before
        {
            red.dropped |= red.at == self.grid.hole;
            blue.dropped |= blue.at == self.grid.hole;
        }
        self.settle(from, way, red, blue)
    }

    /// Red by itself, but for an obstacle.
    pub(crate) fn roll_red(&mut self, from: Place, way: Direction, obstacle: Place) -> Moved {
        let red = self.roll(Color::Red, from, way, obstacle);
        Moved {
            state: State::pair(red.at, Place::GONE),
            red_dropped: red.dropped,
            blue_dropped: false,
            lost: false,
        }
    }

    fn roll(&mut self, color: Color, from: Place, way: Direction, obstacle: Place) -> Rolled {
        let mut marble = Rolled {
            at: from,
            steps: 0,
            dropped: false,
        };
        if let ground @ (Ground::Hole | Ground::Wall) = self.grid.ground(from) {
            match (ground, self.consult(Point::Rolling).rolling) {
                (Ground::Wall, Rolling::Overshoots) => {
                    self.step_back(&mut marble, way);
                    return marble;
                }
                (Ground::Wall, _) | (_, Rolling::MovesFirst) => {}
                _ if color == Color::Blue && self.lets_blue_out() => {}
                _ if self.reaches_hole(color, &mut marble) => return marble,
                _ => {}
            }
        }
        loop {
            let next = marble.at.step(way);
            let ground = self.grid.ground(next);
            self.strayed |= ground == Ground::Outside;
            let blocked = match ground {
                Ground::Wall | Ground::Outside => true,
                Ground::Start => self.letter_blocks(color, next),
                Ground::Floor | Ground::Hole => false,
            };
            if blocked || next == obstacle {
                break;
            }
            marble.at = next;
            marble.steps += 1;
            if ground == Ground::Hole && self.reaches_hole(color, &mut marble) {
                return marble;
            }
            if self.rules.reach != Reach::AllTheWay {
                break;
            }
        }
        if let Hole::AtStop { test, .. } = self.rules.hole
            && (test == StopTest::Before || test == StopTest::BlueTwice && color == Color::Blue)
        {
            marble.dropped = marble.at == self.grid.hole;
        }
        marble
    }

    /// Whether the hole stops the marble that is on it.
    fn reaches_hole(&mut self, color: Color, marble: &mut Rolled) -> bool {
        let (drops, stops) = match self.consult(Point::Hole).hole {
            Hole::Catches => (true, true),
            Hole::AtStop {
                only: Some(only), ..
            } if only != color => (true, true),
            Hole::Unseen | Hole::AtStop { .. } => (false, false),
            Hole::RollsOn { .. } => (true, false),
        };
        marble.dropped = drops;
        stops
    }

    fn lets_blue_out(&mut self) -> bool {
        let rule = self.consult(Point::BlueDrop).blue_drop;
        matches!(rule, BlueDrop::PlaysOn { rolls_out, .. } if rolls_out)
    }

    fn letter_blocks(&mut self, rolling: Color, place: Place) -> bool {
        let letter = match place == self.grid.start.red() {
            true => Color::Red,
            false => Color::Blue,
        };
        match self.consult(Point::StartCells).start_cells {
            StartCells::Floor => false,
            StartCells::BothBlock => true,
            StartCells::OneBlocks(color) => letter == color,
            StartCells::OthersBlock => letter != rolling,
        }
    }

    /// Settles two marbles that each rolled as if alone and ended in one row or column.
    fn meet(&mut self, from: State, way: Direction, red: &mut Rolled, blue: &mut Rolled) {
        // `Less` when red is at the rear.
        let by_start = from.red().lead(way).cmp(&from.blue().lead(way));
        let applies = |scope: Scope| match by_start {
            Ordering::Less => scope.red_behind.has(way),
            _ => scope.blue_behind.has(way),
        };
        let in_hole = |marble: &Rolled| marble.dropped && marble.at == self.grid.hole;
        let (red_in_hole, blue_in_hole) = (in_hole(red), in_hole(blue));
        let rolls_on = matches!(self.rules.hole, Hole::RollsOn { .. });
        let collide = red.at == blue.at && (rolls_on || !red_in_hole && !blue_in_hole);
        let backs_up = match self.consult(Point::Collision).collision {
            Collision::Overlap(scope) if applies(scope) => return,
            Collision::RearMovesFirst(scope) if applies(scope) => {
                match by_start {
                    Ordering::Less => *red = self.roll(Color::Red, from.red(), way, from.blue()),
                    _ => *blue = self.roll(Color::Blue, from.blue(), way, from.red()),
                }
                return;
            }
            Collision::FrontStepsBack(scope) if collide && applies(scope) => by_start.reverse(),
            Collision::OneAxis {
                rows,
                by_position,
                before_drops,
            } => {
                let shared = match rows {
                    true => red.at.row() == blue.at.row(),
                    false => red.at.col() == blue.at.col(),
                };
                blue.dropped |= shared && before_drops && red_in_hole;
                match by_position {
                    _ if !shared || red_in_hole || blue_in_hole => return,
                    true => by_start,
                    false => blue.steps.cmp(&red.steps),
                }
            }
            _ if collide => by_start,
            Collision::EitherAxis(_) if red_in_hole || blue_in_hole => return,
            Collision::EitherAxis(Color::Red) => Ordering::Less,
            Collision::EitherAxis(Color::Blue) => Ordering::Greater,
            _ => return,
        };
        match backs_up {
            Ordering::Less => self.step_back(red, way),
            Ordering::Greater => self.step_back(blue, way),
            Ordering::Equal => match self.consult(Point::Tie).tie {
                Tie::Neither => {}
                Tie::Red(ways) if ways.has(way) => self.step_back(red, way),
                Tie::Red(_) | Tie::Blue => self.step_back(blue, way),
            },
        }
    }

    fn step_back(&mut self, marble: &mut Rolled, way: Direction) {
        let back = marble.at.step(way.opposite());
        match self.grid.ground(back) {
            Ground::Outside => self.strayed = true,
            _ => marble.at = back,
        }
    }

    /// Decides what the drops of a tilt come to.
    fn settle(&mut self, from: State, way: Direction, mut red: Rolled, mut blue: Rolled) -> Moved {
        let mut lost = blue.dropped;
        if red.dropped && blue.dropped {
            let red_first = from.red().lead(way) > from.blue().lead(way);
            match self.consult(Point::BothDrop).both_drop {
                BothDrop::Wins { if_red_first } if red_first || !if_red_first => lost = false,
                BothDrop::StopShort { if_red_first } if red_first || !if_red_first => {
                    for marble in [&mut red, &mut blue] {
                        (marble.at, marble.dropped) = (self.grid.hole, false);
                        self.step_back(marble, way);
                    }
                    self.step_back(if red_first { &mut blue } else { &mut red }, way);
                    lost = false;
                }
                _ => {}
            }
        }
        if lost
            && let BlueDrop::PlaysOn {
                rolls_out,
                both_win,
            } = self.consult(Point::BlueDrop).blue_drop
        {
            lost = red.dropped && !both_win;
            if !rolls_out && !red.dropped {
                blue.at = Place::GONE;
            }
        }
        Moved {
            state: State::pair(red.at, blue.at),
            red_dropped: red.dropped,
            blue_dropped: blue.dropped,
            lost,
        }
    }
}
