//! The rules on a sketch. They are written again here because a climb tries a million tilts.

use super::features::Position;
use super::sketch::{BLUE, HOLE, RED, SIDE, Sketch};

/// One tilt of a sketch. A marble that drops is left at the hole's place.
pub(super) struct Tilt {
    pub red: usize,
    pub blue: usize,
    /// The places that each marble rolled over or onto.
    trails: [u64; 2],
    /// Whether red was in front, if both were bound for one place.
    met_with_red_ahead: Option<bool>,
}

impl Tilt {
    pub fn new(floor: u64, hole: usize, from: &Position, way: usize) -> Self {
        let step = [-1, 1, -(SIDE as isize), SIDE as isize][way];
        let roll = |mut at: usize| {
            let mut trail = 0u64;
            let at_edge =
                |at: usize| [at % SIDE, !at % SIDE, at / SIDE, !at / SIDE % SIDE][way] == 0;
            while at != hole && !at_edge(at) && floor >> at.wrapping_add_signed(step) & 1 == 1 {
                at = at.wrapping_add_signed(step);
                trail |= 1 << at;
            }
            (at, trail)
        };
        let ((mut red, red_trail), (mut blue, blue_trail)) = (roll(from.red), roll(from.blue));
        let met_with_red_ahead =
            (red == blue).then_some(red_trail.count_ones() < blue_trail.count_ones());
        match met_with_red_ahead {
            Some(true) if red != hole => blue = blue.wrapping_add_signed(-step),
            Some(false) if red != hole => red = red.wrapping_add_signed(-step),
            _ => {}
        }
        Self {
            red,
            blue,
            trails: [red_trail, blue_trail],
            met_with_red_ahead,
        }
    }

    /// Which kinds of thing happened in it.
    pub fn events(&self, sketch: &Sketch, from: &Position) -> [bool; 16] {
        let hole = sketch.pieces[HOLE];
        let (red_drops, blue_drops) = (self.red == hole, self.blue == hole);
        let trail = self.trails[0] | self.trails[1];
        let longest = self.trails[0].count_ones().max(self.trails[1].count_ones());
        let in_line = from.red / SIDE == from.blue / SIDE || from.red % SIDE == from.blue % SIDE;
        [
            self.red == from.red && self.blue != from.blue,
            self.blue == from.blue && self.red != from.red,
            self.red != from.red && self.blue != from.blue,
            !red_drops && self.met_with_red_ahead == Some(true),
            !red_drops && self.met_with_red_ahead == Some(false),
            !red_drops && self.met_with_red_ahead.is_some(),
            red_drops && self.met_with_red_ahead == Some(true),
            red_drops && self.met_with_red_ahead == Some(false),
            blue_drops && !red_drops,
            red_drops && !blue_drops,
            red_drops && !blue_drops && in_line,
            longest >= 3,
            longest >= 5,
            longest >= 7,
            trail >> sketch.pieces[RED] & 1 == 1,
            trail >> sketch.pieces[BLUE] & 1 == 1,
        ]
    }
}
