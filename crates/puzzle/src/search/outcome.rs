use super::Resource;
use crate::Path;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This is a shortest win.
    Won(Path),
    /// No sequence of tilts wins, however long.
    Impossible,
    /// No win fits in the budget's limit of tilts.
    OverLimit {
        /// The length of the shortest win. A contest board always has it. For another board
        /// it is `None` when settling whether any longer win exists would be costly.
        needs: Option<usize>,
    },
    /// The budget ran out first. This says nothing of whether the board can be won.
    GaveUp {
        /// No win is shorter than this.
        at_least: usize,
        /// What ran out.
        spent: Resource,
    },
}

impl Outcome {
    /// The winning path, if one was found.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Won(path) => Some(path),
            _ => None,
        }
    }

    /// Applies a limit to the outcome of an unlimited search.
    pub(crate) fn within(self, limit: Option<usize>) -> Self {
        match (self, limit) {
            (Self::Won(path), Some(limit)) if path.len() > limit => Self::OverLimit {
                needs: Some(path.len()),
            },
            (outcome, _) => outcome,
        }
    }
}
