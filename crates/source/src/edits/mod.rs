//! Small edits that may fix a program, whatever it is for.

mod additions;
mod blanks;
mod copies;
mod expressions;
mod mirrors;
mod names;
mod scopes;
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
    /// It is one of many guesses.
    Remote,
}

/// Every general edit of a source.
pub fn general(parsed: &Parsed) -> Vec<Edit<Rewrite>> {
    let mut edits = Edits::new(parsed);
    expressions::propose(parsed.root(), &mut edits);
    let scopes = scopes::Scopes::new(parsed.root());
    names::propose(parsed.root(), &scopes, &mut edits);
    additions::propose(parsed.root(), &scopes, &mut edits);
    blanks::propose(parsed.root(), &scopes, &mut edits);
    statements::propose(parsed.root(), &mut edits);
    scopes.buildable(parsed.root(), edits.finish())
}

/// Without those that a compiler is sure to refuse.
pub fn buildable<K>(parsed: &Parsed, edits: Vec<Edit<K>>) -> Vec<Edit<K>> {
    scopes::Scopes::new(parsed.root()).buildable(parsed.root(), edits)
}
