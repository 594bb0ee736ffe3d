//! What the walls and the hole alone say about a board: its segments, and how far each of
//! them is from a win.

mod axis;
mod bound;
mod segments;

pub(super) use axis::{Axis, End};
pub(super) use bound::{Bound, Bounds, NEVER};
pub(super) use segments::Segments;
