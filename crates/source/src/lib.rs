//! Parses a learner's source file, adds probes to a copy of it, and reads what they record.
//!
//! This crate is internal, and may change in any release.

mod change;
mod recording;
mod site;

pub mod edits;
mod expression;
mod functions;
mod oddities;
mod probes;
pub mod syntax;
pub mod variants;

pub use change::{Change, Rewrite, apply, tidy};
pub use probes::add_probes;
pub use recording::{Event, Member, Members, Recording};
pub use site::{Oddity, Probed, Site, SiteId, SiteKind, Span};
pub use tree_sitter::Node;

/// How many times each site is recorded. Inner loops fall silent first, and the outline of a long
/// search goes on being recorded.
pub const EVENTS_A_SITE: usize = 2000;

/// The letters whose places are recorded for a table of characters.
#[derive(Clone, Copy, Debug)]
pub struct Letters {
    /// What a table has all along its first row and column.
    pub border: char,
    /// The two to look for.
    pub sought: [char; 2],
}
