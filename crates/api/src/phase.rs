//! How far a job has got.

use std::sync::Arc;

use marbles_judge::{Report, Stage};
use marbles_mend::{Activity, Mending};
use marbles_program::Error;

/// How far a [`Job`](crate::Job) has got. It is cheap to clone.
#[derive(Clone)]
#[allow(missing_docs, reason = "most names say enough")]
pub enum Phase {
    /// That many others must end first.
    Waiting { ahead: usize },
    /// `done` and `total` count the runs of the stage.
    Judging {
        stage: Stage,
        done: usize,
        total: Option<usize>,
    },
    /// A fix is being looked for.
    Mending(Activity),
    /// The end of a judging.
    Judged(Arc<Report>),
    /// The end of a mending, with or without a fix.
    Mended(Arc<Mending>),
    /// The user stopped it.
    Cancelled,
    /// Nothing can be said of the program.
    Failed(Arc<Error>),
    /// The judge panicked.
    Broken,
}

impl Phase {
    /// The start of a stage of judging.
    pub fn start(stage: Stage) -> Self {
        Self::Judging {
            stage,
            done: 0,
            total: None,
        }
    }

    /// Whether no other phase will follow.
    pub fn has_ended(&self) -> bool {
        !matches!(
            self,
            Self::Waiting { .. } | Self::Judging { .. } | Self::Mending(_)
        )
    }
}
