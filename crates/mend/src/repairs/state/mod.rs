//! Slips in remembering states, and in keeping one tilt from spoiling the next.

mod copies;
mod restoring;
mod visited;

use super::{Proposed, Shape};
use copies::deep_copies;
use restoring::restore;
use visited::{remember, visited_set, visited_table};

pub(super) fn propose<'a>(shape: &Shape<'a>, edits: &mut Proposed<'_>) {
    visited_table(shape, edits);
    deep_copies(shape, edits);
    for search in &shape.searches {
        restore(shape, search, edits);
        if shape.parsed.is_python() {
            visited_set(shape, search, edits);
            remember(shape, search, edits);
        }
    }
}
