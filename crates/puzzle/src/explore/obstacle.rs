//! Why a board cannot be won.
//!
//! The question is put to a lenient game, in which a blue that drops is simply gone. If the reds
//! cannot all drop even then, the walls are to blame; if they can, the blues are.

use std::collections::{HashSet, VecDeque};
use std::time::Instant;

use crate::{Board, Budget, Cell, Color, Direction, Marble, Stop, Tilt};

/// The reason is a courtesy, so it never gets more than a few seconds' worth of marbles to roll.
const MOST_STORED_MARBLES: usize = 2_000_000;
/// What a stored position costs apart from its marbles, with room for its tables to double.
const POSITION_BYTES: usize = 256;

/// What stands in the way of a win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// No tilts drop every red, even if blues were allowed to drop.
    OutOfReach,
    /// Every red can drop, but a blue always drops too, or first. These tilts are a shortest
    /// example; they play on after a blue is gone.
    BlueDrops(Vec<(Direction, Tilt)>),
}

/// The reason why a board is [impossible](crate::Outcome::Impossible).
///
/// It is `None` if the budget's time or memory runs out, or the board has millions of positions;
/// neither happens to a contest board. It means nothing for a board that can be won.
///
/// ```
/// use marbles_puzzle::explore::{Obstacle, obstacle};
/// use marbles_puzzle::{Board, Budget};
///
/// let board = Board::from_rows(["######", "#O#RB#", "######"])?;
/// assert_eq!(obstacle(&board, &Budget::default()), Some(Obstacle::OutOfReach));
/// # Ok::<(), marbles_puzzle::BoardError>(())
/// ```
pub fn obstacle(start: &Board, budget: &Budget) -> Option<Obstacle> {
    if !start.cells_of(Color::Red).all(|red| might_drop(start, red)) {
        return Some(Obstacle::OutOfReach);
    }
    let marbles = start.marbles().len();
    let most_states = (MOST_STORED_MARBLES / marbles)
        .min(budget.memory / (POSITION_BYTES + 2 * size_of_val(start.marbles())));
    let began = Instant::now();
    let is_spent = |states: usize| {
        states > most_states || budget.time.is_some_and(|time| began.elapsed() > time)
    };

    let mut seen = HashSet::from([start.marbles().to_vec()]);
    let mut came_from = vec![(0, Direction::Left)];
    let mut queue = VecDeque::from([(0, start.marbles().to_vec())]);
    while let Some((number, marbles)) = queue.pop_front() {
        if !start.is_contest() && is_spent(seen.len()) {
            return None;
        }
        let board = start.with_marbles(marbles);
        for direction in budget.directions.iter() {
            let left = resting(&board.tilt(direction));
            if left.iter().all(|marble| marble.color == Color::Blue) {
                came_from.push((number, direction));
                return Some(Obstacle::BlueDrops(example(start, &came_from)));
            }
            if seen.insert(left.clone()) {
                queue.push_back((came_from.len(), left));
                came_from.push((number, direction));
            }
        }
    }
    Some(Obstacle::OutOfReach)
}

/// Whether a marble could drop if the others were always just where it needs them: each of them
/// can make it stop one cell short of a wall. This settles most large boards without a search.
fn might_drop(board: &Board, from: Cell) -> bool {
    let mut seen = HashSet::from([from]);
    let mut open = vec![from];
    while let Some(cell) = open.pop() {
        for direction in Direction::ALL {
            let way: Vec<_> = std::iter::successors(Some(cell), |at| Some(at.step(direction)))
                .take_while(|&at| !board.is_wall(at))
                .collect();
            if way.contains(&board.hole()) {
                return true;
            }
            let stops = way.into_iter().rev().take(board.marbles().len());
            open.extend(stops.filter(|&stop| seen.insert(stop)));
        }
    }
    false
}

fn resting(tilt: &Tilt) -> Vec<Marble> {
    let mut marbles: Vec<_> = (tilt.rolls.iter())
        .filter(|roll| roll.stop != Stop::Hole)
        .map(|roll| Marble {
            cell: roll.to,
            color: roll.color,
        })
        .collect();
    marbles.sort_unstable();
    marbles
}

/// The tilts that lead to the last entry of `came_from`.
fn example(start: &Board, came_from: &[(usize, Direction)]) -> Vec<(Direction, Tilt)> {
    let mut backward = Vec::new();
    let mut number = came_from.len() - 1;
    while number != 0 {
        backward.push(came_from[number].1);
        number = came_from[number].0;
    }
    let mut marbles = start.marbles().to_vec();
    let play = |direction| {
        let tilt = start.with_marbles(marbles.clone()).tilt(direction);
        marbles = resting(&tilt);
        (direction, tilt)
    };
    backward.into_iter().rev().map(play).collect()
}
