//! The rules, for positions as a program has them.

use std::collections::{BTreeMap, VecDeque};

use marbles_mistakes::Mistake;
use marbles_mistakes::wrong_tilts::WrongTilts;
use marbles_puzzle::{After, Board, Cell, Color, Direction, Marble};

use crate::facts::{Place, Position};

/// What one tilt leads to. A marble that drops is at the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tilted {
    pub to: Position,
    pub red_drops: bool,
    pub blue_drops: bool,
}

impl Tilted {
    pub fn wins(self) -> bool {
        self.red_drops && !self.blue_drops
    }

    pub fn plays_on(self) -> bool {
        !self.red_drops && !self.blue_drops
    }
}

/// One board, with every position that can be reached on it.
pub(super) struct Game {
    pub board: Board,
    pub start: Position,
    pub hole: Place,
    wrong_tilts: WrongTilts,
    tilts: BTreeMap<Position, [Tilted; 4]>,
    tilts_to_win: BTreeMap<Position, usize>,
}

pub(super) fn place(cell: Cell) -> Place {
    (cell.row() as i64, cell.col() as i64)
}

pub(super) fn ahead((row, col): Place, tilt: Direction) -> Place {
    match tilt {
        Direction::Left => (row, col - 1),
        Direction::Right => (row, col + 1),
        Direction::Up => (row - 1, col),
        Direction::Down => (row + 1, col),
    }
}

/// How far `to` lies from `from` in a tilt's direction, if it lies on that line.
pub(super) fn advance(from: Place, to: Place, tilt: Direction) -> Option<i64> {
    let (unit, moved) = (
        ahead((0, 0), tilt),
        (to.0.checked_sub(from.0)?, to.1.checked_sub(from.1)?),
    );
    let is_in_line = if tilt.is_horizontal() {
        moved.0 == 0
    } else {
        moved.1 == 0
    };
    is_in_line.then(|| moved.0.saturating_mul(unit.0) + moved.1.saturating_mul(unit.1))
}

/// The marble that is in front for a tilt, if they are in one line.
pub(super) fn leader(from: Position, tilt: Direction) -> Option<Color> {
    advance(from.red, from.blue, tilt).map(|it| if it > 0 { Color::Blue } else { Color::Red })
}

fn cell((row, col): Place) -> Cell {
    Cell::new(row as usize, col as usize)
}

fn position([red, blue]: [Cell; 2]) -> Position {
    let (red, blue) = (place(red), place(blue));
    Position { red, blue }
}

fn position_of(board: &Board) -> Position {
    let of = |color| place(board.cells_of(color).next().unwrap_or(board.hole()));
    Position {
        red: of(Color::Red),
        blue: of(Color::Blue),
    }
}

impl Game {
    pub fn new(board: &Board) -> Self {
        let (start, hole) = (position_of(board), place(board.hole()));
        let mut tilts = BTreeMap::new();
        let mut waiting = VecDeque::from([board.clone()]);
        while let Some(board) = waiting.pop_front() {
            tilts.entry(position_of(&board)).or_insert_with(|| {
                Direction::ALL.map(|direction| {
                    let tilt = board.tilt(direction);
                    let end = |color| {
                        tilt.rolls
                            .iter()
                            .find(|it| it.color == color)
                            .map_or(hole, |it| place(it.to))
                    };
                    let to = Position {
                        red: end(Color::Red),
                        blue: end(Color::Blue),
                    };
                    if let After::Playing(next) = tilt.after {
                        waiting.push_back(next);
                    }
                    Tilted {
                        to,
                        red_drops: to.red == hole,
                        blue_drops: to.blue == hole,
                    }
                })
            });
        }
        let mut tilts_to_win = BTreeMap::new();
        for count in 1.. {
            let is_one_further =
                |it: &Tilted| it.wins() || it.plays_on() && tilts_to_win.contains_key(&it.to);
            let layer = tilts.iter().filter(|(from, all)| {
                !tilts_to_win.contains_key(*from) && all.iter().any(is_one_further)
            });
            let layer: Vec<_> = layer.map(|(&from, _)| (from, count)).collect();
            if layer.is_empty() {
                break;
            }
            tilts_to_win.extend(layer);
        }
        Self {
            board: board.clone(),
            wrong_tilts: WrongTilts::on(board),
            start,
            hole,
            tilts,
            tilts_to_win,
        }
    }

    /// The four tilts from a position, or none if it cannot be reached.
    pub fn tilts(&self, from: Position) -> impl Iterator<Item = (Direction, Tilted)> + use<> {
        let all = self.tilts.get(&from).copied();
        Direction::ALL.into_iter().zip(all.into_iter().flatten())
    }

    pub fn tilt(&self, from: Position, direction: Direction) -> Option<Tilted> {
        self.tilts(from)
            .find(|&(it, _)| it == direction)
            .map(|(_, tilted)| tilted)
    }

    /// The first tilt from a position whose result is of some kind.
    pub fn tilt_that(
        &self,
        from: Position,
        is_wanted: impl Fn(Tilted) -> bool,
    ) -> Option<Direction> {
        self.tilts(from)
            .find(|&(_, it)| is_wanted(it))
            .map(|(direction, _)| direction)
    }

    pub fn tilts_to_win(&self, from: Position) -> Option<usize> {
        self.tilts_to_win.get(&from).copied()
    }

    pub fn is_wall(&self, (row, col): Place) -> bool {
        let is_inside = (0..self.board.rows() as i64).contains(&row)
            && (0..self.board.cols() as i64).contains(&col);
        !is_inside || self.board.is_wall(Cell::new(row as usize, col as usize))
    }

    /// Programs keep a marble that has dropped on the hole, or at some place such as (-1, -1), (0, 0)
    /// or (rows, columns), which no slip in rolling leads to.
    pub fn is_dropped(&self, (row, col): Place) -> bool {
        let is_outside = |at: i64, length: usize| at < 1 || at > length as i64 - 2;
        let is_far = |at: i64, length: usize| at < 0 || at > length as i64;
        let (rows, cols) = (self.board.rows(), self.board.cols());
        (row, col) == self.hole
            || is_outside(row, rows) && is_outside(col, cols)
            || is_far(row, rows)
            || is_far(col, cols)
    }

    /// Whether a program's position stands for the result of a tilt.
    pub fn is_result(&self, seen: Position, tilted: Tilted) -> bool {
        // Once blue has dropped, nothing depends on red. Once red has, only on blue being there.
        match (tilted.red_drops, tilted.blue_drops) {
            (_, true) => self.is_dropped(seen.blue),
            (true, false) => self.is_dropped(seen.red) && !self.is_dropped(seen.blue),
            (false, false) => seen == tilted.to,
        }
    }

    /// Where a program with this mistake may put the marbles, from a position that can be reached.
    pub fn wrong_results(
        &self,
        mistake: Mistake,
        from: Position,
        tilt: Direction,
    ) -> Vec<Position> {
        let from = self
            .tilt(from, tilt)
            .map(|_| [from.red, from.blue].map(cell));
        let results = from
            .into_iter()
            .flat_map(|from| self.wrong_tilts.results(mistake, from, tilt));
        results.map(position).collect()
    }

    /// Whether the marbles stop as they would if some of these places were walls.
    pub fn is_blocked_by(
        &self,
        places: &[Place],
        from: Position,
        tilt: Direction,
        to: Position,
    ) -> bool {
        let stoppers = [to.red, to.blue].map(|it| ahead(it, tilt)).into_iter();
        let stoppers: Vec<_> = stoppers.filter(|it| places.contains(it)).collect();
        let walls = stoppers
            .iter()
            .filter(|&&it| !self.is_wall(it))
            .map(|&it| cell(it));
        let results = self
            .wrong_tilts
            .with_walls(walls, [from.red, from.blue].map(cell), tilt);
        !stoppers.is_empty() && results.map(position).contains(&to)
    }

    /// Where one marble rolls to by itself. It must not have [dropped](Self::is_dropped).
    pub fn roll_alone(&self, from: Place, tilt: Direction) -> Place {
        let (color, cell) = (Color::Red, cell(from));
        place(self.board.roll(Marble { cell, color }, tilt, &[]).to)
    }
}
