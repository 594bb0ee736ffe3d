//! The user's own tilts, measured against the best.

use marbles_messages::{Lang, t};
use marbles_puzzle::{After, Board, Budget, Direction, Directions, Outcome, Path, Tilt, solve};

use super::Conclusion;
use crate::frames;

const MOST_TILTS: usize = 1000;

/// Reads tilts as people type them: in either case, with spaces or commas between.
/// The error is a message for the user.
pub fn parse_moves(text: &str, allowed: Directions, lang: Lang) -> Result<Path, String> {
    let mut letters = text.to_ascii_uppercase();
    letters.retain(|letter| !letter.is_whitespace() && letter != ',');
    let message = match letters.parse::<Path>() {
        Ok(path) if path.iter().any(|&it| !allowed.contains(it)) => {
            t!(
                lang,
                "explain-moves-forbidden",
                letters = allowed.to_string()
            )
        }
        Ok(path) if path.len() <= MOST_TILTS => return Ok(path),
        Ok(_) => t!(lang, "explain-moves-too-many", most = MOST_TILTS),
        Err(bad) => t!(lang, "explain-moves-bad", letter = bad.0.to_string()),
    };
    Err(message)
}

pub struct Attempt {
    pub tilts: Vec<(Direction, Tilt)>,
    /// Tilts given after the game had ended.
    pub unplayed: usize,
    pub standing: Standing,
}

pub enum Standing {
    Won,
    Lost,
    /// These further tilts win soonest.
    Open(Path),
    /// No win is left. `since` is the tilt that threw the last one away: 0 if there never was
    /// one, and `None` if the budget ran out before that was settled.
    Stuck {
        since: Option<usize>,
    },
    GaveUp,
}

impl Attempt {
    pub fn of(start: &Board, moves: &Path, budget: &Budget) -> Self {
        let tilts = frames::tilts(start, moves);
        let budget = budget.clone().with_limit(None);
        let outcome_after = |played: usize| match start.replay(&moves[..played]).after {
            After::Playing(board) => solve(&board, &budget),
            _ => unreachable!("the game goes on after every tilt given"),
        };
        let standing = match tilts.last().map(|(_, tilt)| &tilt.after) {
            Some(After::Won) => Standing::Won,
            Some(After::Lost) => Standing::Lost,
            _ => match outcome_after(moves.len()) {
                Outcome::Won(rest) => Standing::Open(rest),
                Outcome::Impossible => Standing::Stuck {
                    since: first_hopeless(moves.len(), outcome_after),
                },
                _ => Standing::GaveUp,
            },
        };
        Self {
            unplayed: moves.len() - tilts.len(),
            tilts,
            standing,
        }
    }

    pub fn standing_id(&self) -> &'static str {
        match self.standing {
            Standing::Won => "won",
            Standing::Lost => "lost",
            Standing::Open(_) => "open",
            Standing::Stuck { .. } => "stuck",
            Standing::GaveUp => "gave-up",
        }
    }

    pub fn message(&self, best: &Conclusion, limit: Option<usize>, lang: Lang) -> String {
        let played = self.tilts.len();
        let (first, total) = match &self.standing {
            Standing::Won => (t!(lang, "explain-moves-won", count = played), Some(played)),
            Standing::Lost => (t!(lang, "explain-moves-lost", tilt = played), None),
            Standing::Open(rest) => (
                t!(
                    lang,
                    "explain-moves-open",
                    count = rest.len(),
                    path = rest.to_string()
                ),
                Some(played + rest.len()),
            ),
            Standing::Stuck { since: Some(tilt) } if *tilt > 0 => {
                (t!(lang, "explain-moves-stuck-since", tilt = tilt), None)
            }
            Standing::Stuck { .. } => (t!(lang, "explain-moves-stuck"), None),
            Standing::GaveUp => (t!(lang, "explain-moves-gave-up"), None),
        };
        let mut sentences = vec![first];
        if self.unplayed > 0 {
            sentences.push(t!(lang, "explain-moves-unplayed", count = self.unplayed));
        }
        if let Some((total, shortest)) = total.zip(best.path()) {
            let extra = total - shortest.len();
            sentences.push(t!(lang, "explain-moves-extra", count = extra));
        }
        if let Some((total, limit)) = total.zip(limit).filter(|(total, limit)| total > limit) {
            sentences.push(t!(lang, "explain-moves-over", count = total, limit = limit));
        }
        sentences.join(" ")
    }
}

/// Every position after a hopeless one is hopeless too, so halving finds the first.
fn first_hopeless(mut hopeless: usize, outcome_after: impl Fn(usize) -> Outcome) -> Option<usize> {
    let mut low = 0;
    while low < hopeless {
        let middle = low.midpoint(hopeless);
        match outcome_after(middle) {
            Outcome::Won(_) => low = middle + 1,
            Outcome::Impossible => hopeless = middle,
            _ => return None,
        }
    }
    Some(hopeless)
}
