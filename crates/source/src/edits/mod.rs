//! Small edits that may fix a program, whatever it is for.

mod copies;
mod expressions;
mod names;

mod statements;
#[cfg(test)]
mod tests;

use crate::{Parsed, Rewrite};
pub use copies::{Edit, Edits};

/// How often an edit of some form is the right one. Likelier ones are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    /// What it replaces is a slip in nearly any program.
    Certain,
    /// It fixes a slip that is often seen.
    Likely,
    /// It is a common typing slip.
    Fair,
    /// It is worth a try when the others have failed.
    Long,
}

/// Every general edit of a source.
pub fn general(parsed: &Parsed) -> Vec<Edit<Rewrite>> {
    let mut edits = Edits::new(parsed);
    expressions::propose(parsed.root(), &mut edits);
    names::propose(parsed.root(), &mut edits);
    statements::propose(parsed.root(), &mut edits);
    edits.finish()
}
