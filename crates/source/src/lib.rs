//! Parses a learner's source file, edits it or adds probes to it, and reads what they record.
//!
//! Only `languages` tells one grammar from another. The rest asks a [`Grammar`].

#![allow(missing_docs, reason = "internal, and most names say enough")]

mod change;
pub mod edits;
mod languages;
mod probes;
mod recording;
mod remedies;
mod site;
mod syntax;
mod typo_patterns;
pub mod variants;

pub use change::{Change, Rewrite, apply, tidy};
pub use languages::{JavaOutline, grammar_of};
pub use probes::{Letters, Probed, Probing, add_probes};
pub use recording::{Event, Member, Members, Recording, Value};
pub use remedies::remedies;
pub use site::{Site, SiteId, SiteKind, Span, TypoPattern};
pub use syntax::{Grammar, Kind, Node, Parsed, Record, Step};
