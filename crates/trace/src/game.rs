//! The rules, for positions as a program has them.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};

use marbles_mistakes::Mistake;
use marbles_mistakes::wrong_tilts::WrongTilts;
use marbles_puzzle::{Board, Cell, Color, Direction, Directions, FastTilts, Marble, Task};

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
    directions: Directions,
    /// Only a contest board has them.
    tilts: Option<FastTilts>,
    /// Most boards are never asked for these.
    distances: OnceCell<Distances>,
}

struct Distances {
    depths: BTreeMap<Position, usize>,
    tilts_to_win: BTreeMap<Position, usize>,
}

pub(super) fn place(cell: Cell) -> Place {
    (cell.row() as i64, cell.col() as i64)
}

/// Red's cell and blue's, as [`FastTilts`] numbers them.
pub(super) type Pair = [usize; 2];

pub(super) fn cell_numbered(number: usize) -> Cell {
    Cell::new(number / 8 + 1, number % 8 + 1)
}

pub(super) fn pair(position: Position) -> Option<Pair> {
    let number = |(row, col): Place| {
        let is_inner = (1..=8).contains(&row) && (1..=8).contains(&col);
        is_inner.then(|| (8 * (row - 1) + col - 1) as usize)
    };
    Some([number(position.red)?, number(position.blue)?])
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

pub(super) fn position_of(board: &Board) -> Position {
    let of = |color| place(board.cells_of(color).next().unwrap_or(board.hole()));
    Position {
        red: of(Color::Red),
        blue: of(Color::Blue),
    }
}

impl Position {
    /// The board with the marbles here, if these are two cells of its floor.
    pub fn on(self, board: &Board) -> Option<Board> {
        let mark = |cell| match board.mark(cell) {
            mark @ ('#' | 'O') => mark,
            _ if place(cell) == self.red => 'R',
            _ if place(cell) == self.blue => 'B',
            _ => '.',
        };
        let placed = Board::from_fn(board.rows(), board.cols(), mark).ok()?;
        (placed.marbles().len() == 2).then_some(placed)
    }
}

impl Game {
    /// Its positions mean nothing unless the board has one red and one blue.
    pub fn new(task: Task, board: &Board) -> Self {
        Self {
            directions: task.directions,
            board: board.clone(),
            wrong_tilts: WrongTilts::on(board),
            start: position_of(board),
            hole: place(board.hole()),
            tilts: FastTilts::of(board).map(|it| it.0),
            distances: OnceCell::new(),
        }
    }

    fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| self.explored())
    }

    fn explored(&self) -> Distances {
        let start = self.start;
        let (mut depths, mut tilts_to_win) = (BTreeMap::from([(start, 0)]), BTreeMap::new());
        let (mut waiting, mut sources) =
            (VecDeque::from([(start, 0)]), BTreeMap::<_, Vec<_>>::new());
        let mut winning = VecDeque::new();
        while let Some((from, depth)) = waiting.pop_front() {
            for (_, tilted) in self.tilts(from) {
                if tilted.wins() {
                    winning.push_back((from, 1));
                } else if tilted.plays_on() {
                    sources.entry(tilted.to).or_default().push(from);
                    depths.entry(tilted.to).or_insert_with(|| {
                        waiting.push_back((tilted.to, depth + 1));
                        depth + 1
                    });
                }
            }
        }
        while let Some((to, left)) = winning.pop_front() {
            tilts_to_win.entry(to).or_insert(left);
            let before = sources.remove(&to).into_iter().flatten();
            winning.extend(before.map(|it| (it, left + 1)));
        }
        Distances {
            depths,
            tilts_to_win,
        }
    }

    /// The task's tilts from a position, or none unless the marbles are on two cells of the floor.
    pub fn tilts(&self, from: Position) -> impl Iterator<Item = (Direction, Tilted)> + use<> {
        let (all, allowed) = (self.played_from(from), self.directions);
        let tilts = Direction::ALL.into_iter().zip(all.into_iter().flatten());
        tilts.filter(move |it| allowed.contains(it.0))
    }

    fn played_from(&self, from: Position) -> Option<[Tilted; 4]> {
        let is_floor = |it: Place| !self.is_wall(it) && it != self.hole;
        let is_possible = is_floor(from.red) && is_floor(from.blue) && from.red != from.blue;
        let fast = self.tilts.as_ref().zip(pair(from));
        is_possible.then_some(())?;
        Some(Direction::ALL.map(|direction| {
            let to = position(match fast {
                Some((tilts, cells)) => tilts.tilt(cells, direction).map(cell_numbered),
                None => self.rolled(from, direction),
            });
            Tilted {
                to,
                red_drops: to.red == self.hole,
                blue_drops: to.blue == self.hole,
            }
        }))
    }

    fn rolled(&self, from: Position, tilt: Direction) -> [Cell; 2] {
        let mut ends = [from.red, from.blue].map(cell);
        let first = usize::from(leader(from, tilt) == Some(Color::Blue));
        let mut resting = Vec::new();
        for marble in [first, 1 - first] {
            // How it rolls does not depend on its colour.
            let at = |cell| Marble {
                cell,
                color: Color::Red,
            };
            ends[marble] = self.board.roll(at(ends[marble]), tilt, &resting).to;
            resting.extend((ends[marble] != self.board.hole()).then(|| at(ends[marble])));
        }
        ends
    }

    /// The fewest tilts that lead to a position.
    pub fn depth(&self, position: Position) -> Option<usize> {
        self.distances().depths.get(&position).copied()
    }

    /// The positions that so many tilts reach.
    pub fn within(&self, tilts: usize) -> impl Iterator<Item = Position> {
        (self.distances().depths.iter())
            .filter_map(move |(&position, &depth)| (depth <= tilts).then_some(position))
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
        self.distances().tilts_to_win.get(&from).copied()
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

    /// Whether red would drop in some tilt if blue were not there.
    pub fn red_can_drop(&self, red: Place) -> bool {
        let drops = |tilt| self.roll_alone(red, tilt) == self.hole;
        red == self.hole || self.directions.iter().any(drops)
    }

    /// Where one marble rolls to by itself. One that is in a wall, or off the board, stays there.
    pub fn roll_alone(&self, from: Place, tilt: Direction) -> Place {
        if self.is_wall(from) {
            return from;
        }
        let (color, cell) = (Color::Red, cell(from));
        place(self.board.roll(Marble { cell, color }, tilt, &[]).to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_board_tilts_as_a_contest_board_does() {
        let (task, mut rng) = (
            marbles_puzzle::Problem::Count.task(),
            marbles_puzzle::random::Rng::new(1),
        );
        for _ in 0..300 {
            let small = rng.board((5, 5), 15, (1, 1)).unwrap();
            let large = Board::from_fn(12, 12, |cell| small.mark(cell)).unwrap();
            let [small, large] = [small, large].map(|it| Game::new(task, &it));
            assert!(
                small.tilts(small.start).eq(large.tilts(large.start)),
                "{}",
                small.board
            );
        }
    }

    #[test]
    fn a_marble_that_a_program_has_put_off_the_board_does_not_roll() {
        let board = Board::from_rows(["######", "#.RBO#", "######"]).unwrap();
        let game = Game::new(marbles_puzzle::Problem::Count.task(), &board);
        assert_eq!(game.roll_alone((1, 2), Direction::Left), (1, 1));
        assert_eq!(game.roll_alone((-1, 2), Direction::Left), (-1, 2));
    }
}
