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
mod twins;

use crate::Rewrite;
pub use copies::{Edit, Edits};
pub use scopes::Scopes;
pub use twins::{Aspect, Twins};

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
pub fn general(scopes: &Scopes) -> Vec<Edit<Rewrite>> {
    let (root, mut edits) = (scopes.root, Edits::new(scopes.root.parsed));
    expressions::propose(root, &mut edits);
    names::propose(root, scopes, &mut edits);
    additions::propose(root, scopes, &mut edits);
    blanks::propose(root, scopes, &mut edits);
    statements::propose(root, &mut edits);
    scopes.buildable(edits.finish())
}
