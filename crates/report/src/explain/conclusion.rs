//! A board's answer together with its reason.

use std::time::Duration;

use marbles_messages::{Lang, t};
use marbles_puzzle::explore::{Obstacle, obstacle};
use marbles_puzzle::{Board, Budget, Color, Direction, Outcome, Path, Resource, Tilt, solve};

use crate::frames;

/// Once the answer is known, nobody wants to wait longer for its reason unless they say so.
const REASON_TIME: Duration = Duration::from_secs(10);

pub enum Conclusion {
    Won(Path),
    /// Nothing wins within the limit. `path` is the longer win, unless the budget ran out
    /// before it was settled whether there is one.
    OverLimit {
        limit: usize,
        path: Option<Path>,
    },
    /// The obstacle is unknown if the budget ran out before it was found.
    Impossible(Option<Obstacle>),
    GaveUp {
        at_least: usize,
        spent: Resource,
    },
}

impl Conclusion {
    /// `time` bounds each of the searches that this takes.
    pub fn of(
        board: &Board,
        limit: Option<usize>,
        budget: &Budget,
        time: Option<Duration>,
    ) -> Self {
        let for_answer = budget.clone().with_limit(limit).with_time(time);
        let for_reason = budget
            .clone()
            .with_limit(None)
            .with_time(time.or(Some(REASON_TIME)));
        let impossible = || Self::Impossible(obstacle(board, &for_reason));
        match solve(board, &for_answer) {
            Outcome::Won(path) => Self::Won(path),
            Outcome::Impossible => impossible(),
            Outcome::GaveUp { at_least, spent } => Self::GaveUp { at_least, spent },
            Outcome::OverLimit { .. } => match solve(board, &for_reason) {
                Outcome::Impossible => impossible(),
                unlimited => Self::OverLimit {
                    limit: limit.unwrap_or_default(),
                    path: unlimited.path().cloned(),
                },
            },
        }
    }

    /// A shortest win, within the limit or not.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Won(path) => Some(path),
            Self::OverLimit { path, .. } => path.as_ref(),
            Self::Impossible(_) | Self::GaveUp { .. } => None,
        }
    }

    /// The tilts that show it: the shortest win, or the example of a blue dropping.
    pub fn tilts(&self, board: &Board) -> Vec<(Direction, Tilt)> {
        match self {
            Self::Impossible(Some(Obstacle::BlueDrops(example))) => example.clone(),
            _ => frames::tilts(board, self.path().map_or(&[], |path| path)),
        }
    }

    pub fn outcome_id(&self) -> &'static str {
        match self {
            Self::Won(_) => "won",
            Self::OverLimit { .. } => "over-limit",
            Self::Impossible(_) => "impossible",
            Self::GaveUp { .. } => "gave-up",
        }
    }

    pub fn reason_id(&self) -> Option<&'static str> {
        match self {
            Self::OverLimit { path: Some(_), .. } => Some("too-long"),
            Self::Impossible(Some(Obstacle::OutOfReach)) => Some("out-of-reach"),
            Self::Impossible(Some(Obstacle::BlueDrops(_))) => Some("blue-drops"),
            _ => None,
        }
    }

    pub fn message(&self, board: &Board, lang: Lang) -> String {
        let reds = board.cells_of(Color::Red).count();
        let count = self.path().map_or(0, |path| path.len());
        let path = self.path().map(Path::to_string).unwrap_or_default();
        match self {
            Self::Won(_) => t!(lang, "explain-won", count = count, path = path),
            Self::OverLimit { limit, path: None } => t!(lang, "explain-unsettled", limit = limit),
            Self::OverLimit { limit, .. } => {
                t!(
                    lang,
                    "explain-too-long",
                    count = count,
                    limit = limit,
                    path = path
                )
            }
            Self::Impossible(Some(Obstacle::OutOfReach)) => {
                t!(lang, "explain-out-of-reach", reds = reds)
            }
            Self::Impossible(Some(Obstacle::BlueDrops(example))) => {
                let path: Path = example.iter().map(|&(direction, _)| direction).collect();
                t!(
                    lang,
                    "explain-blue-drops",
                    reds = reds,
                    path = path.to_string()
                )
            }
            Self::Impossible(_) => t!(lang, "explain-no-reason"),
            Self::GaveUp { at_least, spent } => {
                let spent = if *spent == Resource::Time {
                    "time"
                } else {
                    "memory"
                };
                t!(lang, "explain-gave-up", count = at_least, spent = spent)
            }
        }
    }
}
