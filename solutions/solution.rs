//! Problem 13460: the fewest tilts, at most ten, that drop red and not blue.
//!
//! A state is where both marbles are. Breadth-first search meets the states in
//! order of the tilts they need, so the first win it finds is the shortest.

use std::collections::{HashSet, VecDeque};
use std::io;

type Grid<'a> = [&'a [u8]];
/// Row and column.
type Cell = (usize, usize);
/// Change of row and change of column.
type Direction = (isize, isize);

const MAX_TILTS: u32 = 10;
/// Left, right, up and down.
const DIRECTIONS: [Direction; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The cell that holds `mark`.
fn find(grid: &Grid, mark: u8) -> Cell {
    (0..grid.len())
        .find_map(|row| Some((row, grid[row].iter().position(|&here| here == mark)?)))
        .expect("every board has one R, one B and one O")
}

fn at(grid: &Grid, (row, col): Cell) -> u8 {
    grid[row][col]
}

fn step((row, col): Cell, (dr, dc): Direction) -> Cell {
    (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc))
}

/// Where a lone marble stops or drops, and how many cells it rolls.
fn roll(grid: &Grid, mut cell: Cell, direction: Direction) -> (Cell, u32) {
    let mut distance = 0;
    // Only '#' blocks: the letters R and B are floor once the marbles move.
    while at(grid, cell) != b'O' && at(grid, step(cell, direction)) != b'#' {
        cell = step(cell, direction);
        distance += 1;
    }
    (cell, distance)
}

/// Red and blue after one tilt. A marble that dropped is at the hole.
fn tilt(grid: &Grid, (red, blue): (Cell, Cell), direction: Direction) -> (Cell, Cell) {
    let (mut red, red_distance) = roll(grid, red, direction);
    let (mut blue, blue_distance) = roll(grid, blue, direction);
    // The hole takes both marbles, but a floor cell holds one. The marble that
    // rolled farther started behind the other, so it stops one cell short.
    if red == blue && at(grid, red) != b'O' {
        let back = (-direction.0, -direction.1);
        if red_distance > blue_distance {
            red = step(red, back);
        } else {
            blue = step(blue, back);
        }
    }
    (red, blue)
}

/// The answer, or `None` if there is no win within `MAX_TILTS`.
fn fewest_tilts(grid: &Grid) -> Option<u32> {
    let hole = find(grid, b'O');
    let start = (find(grid, b'R'), find(grid, b'B'));
    let mut visited = HashSet::from([start]);
    // The count belongs to the state, so it travels with it in the queue.
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, tilts)) = queue.pop_front() {
        if tilts == MAX_TILTS {
            break;
        }
        for direction in DIRECTIONS {
            let (red, blue) = tilt(grid, state, direction);
            if blue == hole {
                continue; // This tilt loses even if red dropped too; another may win.
            }
            if red == hole {
                return Some(tilts + 1);
            }
            if visited.insert((red, blue)) {
                queue.push_back(((red, blue), tilts + 1));
            }
        }
    }
    None
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    // The rows show their own size, so the two numbers before them are skipped.
    let rows = input.split_whitespace().skip(2);
    let grid: Vec<&[u8]> = rows.map(str::as_bytes).collect();
    match fewest_tilts(&grid) {
        Some(tilts) => println!("{tilts}"),
        None => println!("-1"),
    }
    Ok(())
}
