//! The rules, written to be read. Every faster search is tested against this file.

use std::cmp::Reverse;

use crate::{Board, Cell, Color, Direction, Marble};

/// What ended a marble's roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It rests against a wall.
    Wall,
    /// It rests against a marble of this colour.
    Marble(Color),
    /// It dropped.
    Hole,
}

/// What one marble did during a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// The marble's colour.
    pub color: Color,
    /// Where it started.
    pub from: Cell,
    /// Where it ended: the hole if it dropped, and `from` if it could not move.
    pub to: Cell,
    /// What stopped it.
    pub stop: Stop,
}

/// How the game stands after a tilt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum After {
    /// The last red dropped, and no blue.
    Won,
    /// A blue dropped.
    Lost,
    /// Play goes on from this position.
    Playing(Board),
}

/// One tilt, in full.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tilt {
    /// Every marble's roll, the frontmost marble first.
    pub rolls: Vec<Roll>,
    /// The result.
    pub after: After,
}

/// Where a sequence of tilts leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// How many tilts were played: fewer than given if the game ended early.
    pub played: usize,
    /// How the game stands after them.
    pub after: After,
}

impl Board {
    /// Rolls every marble as far as it goes.
    ///
    /// ```
    /// use marbles_puzzle::{After, Board, Direction};
    ///
    /// // Red drops first, but blue follows in the same tilt.
    /// let board = Board::from_rows(["#####", "#ORB#", "#####"])?;
    /// assert_eq!(board.tilt(Direction::Left).after, After::Lost);
    /// # Ok::<(), marbles_puzzle::BoardError>(())
    /// ```
    pub fn tilt(&self, direction: Direction) -> Tilt {
        // A marble can only be stopped by one ahead of it, so those in front settle first.
        let (down, right) = direction.offset();
        let mut marbles = self.marbles().to_vec();
        marbles.sort_by_key(|Marble { cell, .. }| {
            Reverse(cell.row() as i32 * i32::from(down) + cell.col() as i32 * i32::from(right))
        });

        let mut resting = Vec::with_capacity(marbles.len());
        let mut rolls = Vec::with_capacity(marbles.len());
        for marble in marbles {
            let roll = self.roll(marble, direction, &resting);
            if roll.stop != Stop::Hole {
                resting.push(Marble {
                    cell: roll.to,
                    ..marble
                });
            }
            rolls.push(roll);
        }

        let after = if rolls
            .iter()
            .any(|roll| roll.color == Color::Blue && roll.stop == Stop::Hole)
        {
            After::Lost
        } else if resting.iter().all(|marble| marble.color == Color::Blue) {
            After::Won
        } else {
            After::Playing(self.with_marbles(resting))
        };
        Tilt { rolls, after }
    }

    /// Rolls one marble, among others that stay where they are.
    pub fn roll(&self, marble: Marble, direction: Direction, resting: &[Marble]) -> Roll {
        let mut at = marble.cell;
        let stop = loop {
            let next = at.step(direction);
            if at == self.hole() {
                break Stop::Hole;
            } else if self.is_wall(next) {
                break Stop::Wall;
            } else if let Some(ahead) = resting.iter().find(|other| other.cell == next) {
                break Stop::Marble(ahead.color);
            }
            at = next;
        };
        Roll {
            color: marble.color,
            from: marble.cell,
            to: at,
            stop,
        }
    }

    /// Plays the tilts in order, until they run out or the game ends.
    pub fn replay(&self, path: &[Direction]) -> Replay {
        let mut replay = Replay {
            played: 0,
            after: After::Playing(self.clone()),
        };
        for &direction in path {
            let After::Playing(board) = &replay.after else {
                break;
            };
            replay = Replay {
                played: replay.played + 1,
                after: board.tilt(direction).after,
            };
        }
        replay
    }

    /// Whether the path wins with its very last tilt.
    pub fn is_won_by(&self, path: &[Direction]) -> bool {
        self.replay(path)
            == Replay {
                played: path.len(),
                after: After::Won,
            }
    }
}
