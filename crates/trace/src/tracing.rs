//! All that tracing gives to a report.

use crate::facts::{HalfWritten, Roles, SeenSearch, Untraced, WrongStep};
use crate::lines::Line;
use crate::played::Playback;

/// What looking inside a program has shown.
#[derive(Clone, Debug, Default)]
pub struct Tracing {
    /// Why its states were not recovered, if they were not.
    pub untraced: Option<Untraced>,
    /// The first wrong step of each kind, the clearest first. A crash or an endless loop can
    /// be here even if the states were not recovered.
    pub wrong_steps: Vec<WrongStep>,
    /// The lines to look at, at most five. Those that an experiment confirmed come first.
    pub lines: Vec<Line>,
    /// Which of its values are the marbles and the count.
    pub roles: Option<Roles>,
    /// Its search on the boards that were asked for. Only `trace` fills this in.
    pub searches: Vec<SeenSearch>,
    /// Its runs on the failing board and on those of the wrong steps, if they were asked for.
    pub playbacks: Vec<Playback>,
    /// What there is of a program that has no search yet.
    pub half_written: Option<HalfWritten>,
}
