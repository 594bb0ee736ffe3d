//! Where a printed path goes wrong.

use marbles_puzzle::{After, Board, Path, Task, solve};

/// The first tilt of a printed path that cannot be part of a shortest win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadPath {
    /// The path, as it was printed.
    pub printed: String,
    /// That tilt, counted from 1.
    pub tilt: usize,
    /// What is wrong with it.
    pub flaw: PathFlaw,
}

/// What is wrong with one tilt of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFlaw {
    /// The path has ended, and red has not dropped.
    Missing,
    /// This character is not `L`, `R`, `U` or `D`, or the task forbids that direction.
    NotATilt(char),
    /// It drops blue.
    DropsBlue,
    /// After it, the tilts that are left cannot win.
    Strays,
    /// The game was already won.
    AfterTheWin,
}

/// Replays a path on a board whose shortest win has `tilts` tilts.
pub(crate) fn bad_path(task: Task, board: &Board, tilts: usize, printed: &str) -> Option<BadPath> {
    let bad = |tilt, flaw| {
        Some(BadPath {
            printed: printed.to_owned(),
            tilt,
            flaw,
        })
    };
    let mut letters = printed.chars();
    let mut position = board.clone();
    for tilt in 1..=tilts {
        let Some(letter) = letters.next() else {
            return bad(tilt, PathFlaw::Missing);
        };
        let step = letter.to_string().parse::<Path>().ok();
        let Some(step) = step.filter(|it| task.directions.contains(it[0])) else {
            return bad(tilt, PathFlaw::NotATilt(letter));
        };
        match position.replay(&step).after {
            After::Won => {}
            After::Lost => return bad(tilt, PathFlaw::DropsBlue),
            After::Playing(next) => {
                let rest = solve(&next, &task.budget().with_limit(Some(tilts - tilt)));
                if rest.path().is_none() {
                    return bad(tilt, PathFlaw::Strays);
                }
                position = next;
            }
        }
    }
    letters
        .next()
        .and_then(|_| bad(tilts + 1, PathFlaw::AfterTheWin))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Won by `RD` and by `DR`.
    fn board() -> Board {
        Board::from_rows(["######", "#R.#B#", "#.O###", "######"]).unwrap()
    }

    #[test]
    fn a_bad_path_is_traced_to_its_first_bad_tilt() {
        let flaw = |board: &Board, tilts, path| {
            bad_path(marbles_puzzle::Problem::Path.task(), board, tilts, path)
                .map(|bad| (bad.tilt, bad.flaw))
        };
        assert_eq!(flaw(&board(), 2, "DR"), None);
        assert_eq!(flaw(&board(), 2, "R"), Some((2, PathFlaw::Missing)));
        assert_eq!(flaw(&board(), 2, "R D"), Some((2, PathFlaw::NotATilt(' '))));
        assert_eq!(flaw(&board(), 2, "LRD"), Some((1, PathFlaw::Strays)));
        assert_eq!(flaw(&board(), 2, "RR"), Some((2, PathFlaw::Strays)));
        assert_eq!(flaw(&board(), 2, "RDL"), Some((3, PathFlaw::AfterTheWin)));
        let between = Board::from_rows(["#####", "#BOR#", "#####"]).unwrap();
        assert_eq!(flaw(&between, 1, "R"), Some((1, PathFlaw::DropsBlue)));
    }
}
