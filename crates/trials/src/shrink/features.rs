//! What a search meets on a board, as a set of yes-or-no features.
//!
//! A mistake shows only where something in particular happens: blue rests against red on the way to
//! the win, say, or the answer is 11. Boards that share such features are of the same kind.

use marbles_puzzle::{Direction, FastTilts};

use super::packed_board::{PackedBoard, SIDE};

/// Bits for what happens in any tilt of the search, for what happens on every shortest win, for
/// the measures of the search, and for the board's shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    bits: [u128; 4],
    /// The answer or, without one, how many tilts deep the search goes.
    pub depth: usize,
    pub winnable: bool,
}

/// The kinds of event in one tilt. Each has a bit for each direction, and a fifth for any of them.
const EVENTS: usize = 22;

impl Features {
    pub const COUNT: usize = 4 * 128;

    pub fn has(&self, feature: usize) -> bool {
        self.bits[feature / 128] >> (feature % 128) & 1 == 1
    }

    /// The same without all that depends on the answer.
    pub fn loosened(mut self) -> Self {
        self.bits[1..3].fill(0);
        self
    }

    pub fn shared_with(&self, other: &Self) -> u32 {
        self.bits
            .iter()
            .zip(other.bits)
            .map(|(own, other)| (own & other).count_ones())
            .sum()
    }
}

#[derive(Clone, Copy)]
struct Position {
    red: usize,
    blue: usize,
    depth: usize,
    /// The events that every shortest way here has.
    needed: u128,
    /// One bit for each direction that a shortest way here ends with.
    arrivals: u8,
}

/// Finds features. It keeps its tables from one board to the next.
pub struct FeatureFinder {
    positions: Vec<Position>,
    /// For each place of red and of blue, the position's index plus one.
    seen: Box<[[u16; SIDE * SIDE]; SIDE * SIDE]>,
}

impl FeatureFinder {
    pub fn new() -> Self {
        Self {
            positions: Vec::new(),
            seen: Box::new([[0; SIDE * SIDE]; SIDE * SIDE]),
        }
    }

    /// A breadth-first search that ends with the layer of the first win, as a solution's does.
    pub fn features(&mut self, packed: &PackedBoard) -> Features {
        for position in self.positions.drain(..) {
            self.seen[position.red][position.blue] = 0;
        }
        let [hole, red, blue] = packed.pieces;
        let rules = FastTilts::new(!packed.floor(), hole);
        self.add(Position {
            red,
            blue,
            depth: 0,
            needed: 0,
            arrivals: 0,
        });
        let (mut reds, mut blues) = (1u64 << red, 1u64 << blue);
        let (mut met, mut win) = (0, None::<Position>);

        let mut next = 0;
        while let Some(&from) = self.positions.get(next) {
            if win.is_some_and(|win| win.depth == from.depth) {
                break;
            }
            let mut blue_dropped = false;
            let marbles = [from.red, from.blue];
            let tilts = Direction::ALL.map(|way| (way, rules.tilt(marbles, way)));
            let blue_can_drop = tilts.iter().any(|(_, [_, blue])| *blue == hole);
            for (way, [red, blue]) in tilts {
                let is_new = self.seen[red][blue] == 0;
                let (red_known, blue_known) = (reds >> red & 1 == 1, blues >> blue & 1 == 1);
                let history = [
                    is_new && red_known,
                    is_new && blue_known,
                    is_new && red_known && blue_known,
                    self.seen[blue][red] != 0,
                    blue_can_drop,
                    blue_dropped,
                ];
                let alone = marbles.map(|at| rules.alone(at, way));
                let own = tilt_events(packed, marbles, alone, [red, blue]);
                let events = events(own, history, way as usize, from.arrivals);
                met |= events;
                blue_dropped |= blue == hole;
                let to = Position {
                    red,
                    blue,
                    depth: from.depth + 1,
                    needed: from.needed | events,
                    arrivals: 1 << way as u8,
                };
                if to.blue == hole {
                    continue;
                } else if to.red == hole {
                    win.get_or_insert(to).needed &= to.needed;
                } else {
                    self.add(to);
                    reds |= 1 << to.red;
                    blues |= 1 << to.blue;
                }
            }
            next += 1;
        }

        let depth = win
            .or(self.positions.last().copied())
            .map_or(0, |last| last.depth);
        let measures = self.measures(depth, win.is_some());
        let bits = [
            met,
            win.map_or(0, |win| win.needed),
            measures,
            shape(packed),
        ];
        Features {
            bits,
            depth,
            winnable: win.is_some(),
        }
    }

    fn add(&mut self, position: Position) {
        let index = &mut self.seen[position.red][position.blue];
        if *index == 0 {
            self.positions.push(position);
            *index = self.positions.len() as u16;
        }
        let known = &mut self.positions[usize::from(*index) - 1];
        if known.depth == position.depth {
            known.needed &= position.needed;
            known.arrivals |= position.arrivals;
        }
    }

    fn measures(&self, depth: usize, winnable: bool) -> u128 {
        let mut bits = 0;
        let mut add = |holds: bool| bits = bits << 1 | u128::from(holds);
        add(winnable);
        add(!winnable);
        for tilts in 1..=13 {
            add(winnable && depth == tilts);
            add(winnable && depth > tilts);
            add(winnable && depth <= tilts);
            add(!winnable && depth >= tilts);
        }
        for tilts in [15, 20, 25, 30, 40, 50, 60] {
            add(depth >= tilts);
        }
        for count in [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256] {
            add(self.positions.len() >= count);
        }
        let last_layer = self
            .positions
            .iter()
            .filter(|at| at.depth + 1 == depth)
            .count();
        add(last_layer == 1);
        add(last_layer > 1);
        bits
    }
}

fn shape(packed: &PackedBoard) -> u128 {
    let mut bits = 0;
    let mut add = |holds: bool| bits = bits << 1 | u128::from(holds);
    let [rows, cols] = packed.size;
    for holds in [rows < cols, rows > cols, rows != cols, rows == cols] {
        add(holds);
    }
    for side in 2..=SIDE {
        add(rows >= side);
        add(cols >= side);
        add(rows.max(cols) >= side);
    }
    let [hole, red, blue] = packed.pieces;
    for (first, second) in [(red, blue), (red, hole), (blue, hole)] {
        add(first < second);
        add(first > second);
        add(first / SIDE == second / SIDE);
        add(first % SIDE == second % SIDE);
    }
    bits
}

/// Which kinds of thing happen in one tilt. `alone` is where each marble would stop by itself.
fn tilt_events(
    packed: &PackedBoard,
    from: [usize; 2],
    alone: [usize; 2],
    to: [usize; 2],
) -> [bool; EVENTS - 6] {
    let [hole, red_start, blue_start] = packed.pieces;
    let distance =
        |a: usize, b: usize| (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE);
    let lengths = [0, 1].map(|it| distance(from[it], alone[it]));
    let is_entered = |cell: usize| {
        (0..2).any(|it| {
            cell != from[it] && distance(from[it], cell) + distance(cell, alone[it]) == lengths[it]
        })
    };
    let [red_moves, blue_moves] = [0, 1].map(|it| to[it] != from[it]);
    let [red_drops, blue_drops] = to.map(|at| at == hole);
    let red_leads = (alone[0] == alone[1]).then_some(lengths[0] < lengths[1]);
    let longest = lengths[0].max(lengths[1]);
    let in_line = from[0] / SIDE == from[1] / SIDE || from[0] % SIDE == from[1] % SIDE;
    [
        !red_moves && blue_moves,
        red_moves && !blue_moves,
        red_moves && blue_moves,
        !red_drops && red_leads == Some(true),
        !red_drops && red_leads == Some(false),
        !red_drops && red_leads.is_some(),
        red_drops && red_leads == Some(true),
        red_drops && red_leads == Some(false),
        blue_drops && !red_drops,
        red_drops && !blue_drops,
        red_drops && !blue_drops && in_line,
        longest >= 3,
        longest >= 5,
        longest >= 7,
        is_entered(red_start),
        is_entered(blue_start),
    ]
}

fn events(own: [bool; EVENTS - 6], history: [bool; 6], way: usize, arrivals: u8) -> u128 {
    let pack = |bits: u32, happens: &bool| bits << 1 | u32::from(*happens);
    let packed = u128::from(history.iter().fold(own.iter().fold(0, pack), pack));
    let mut bits = packed << (way * EVENTS) | packed << (4 * EVENTS);
    // The sixteen bits above the events are for this tilt together with the one before it.
    if arrivals.is_power_of_two() {
        bits |= 1 << (5 * EVENTS + 4 * arrivals.trailing_zeros() as usize + way);
    }
    bits
}

#[cfg(test)]
mod tests {
    use marbles_puzzle::random::Rng;
    use marbles_puzzle::solve_obviously;

    use super::*;

    #[test]
    fn the_search_agrees_with_the_rules() {
        let (mut rng, mut finder) = (Rng::new(2), FeatureFinder::new());
        for _ in 0..3000 {
            let size = (rng.between(4, 10), rng.between(4, 10));
            let board = rng.board(size, 20, (1, 1)).unwrap();
            let features = finder.features(&PackedBoard::of(&board).unwrap());
            let answer = solve_obviously(&board).path().map(|path| path.len());
            assert_eq!(
                features.winnable.then_some(features.depth),
                answer,
                "{board}"
            );
        }
    }
}
