//! Boards to work by hand: a tilt to predict, a shortest win to find, and a wrong tilt to spot.

use std::collections::BTreeSet;

use marbles_puzzle::generate::Walk;
use marbles_puzzle::random::Rng;
use marbles_puzzle::{After, Board, Direction, Path, Stop, Task, Tilt};

use crate::Mistake;
use crate::diagnosis::play;
use crate::model::{Grid, Rules};
use crate::variants::variants;

/// The boards that are tried for one exercise, before it asks for less.
const ATTEMPTS: usize = 1500;
/// The edits by which a board is led toward a win of some length.
const EDITS: usize = 1500;
const TILTS_SHOWN: usize = 4;
/// Those whose result looks like any other position.
const MISTAKES: [Mistake; 4] = [
    Mistake::WrongMarbleFirst,
    Mistake::HoleOnlyAtStop,
    Mistake::WrongMarbleStepsBack,
    Mistake::OneCellPerTilt,
];

pub struct Exercises {
    pub tilts: Vec<(Board, Direction)>,
    pub paths: Vec<(Board, Path)>,
    pub wrong_tilts: Vec<WrongTilt>,
}

/// Some tilts in a row, of which one breaks a rule.
pub struct WrongTilt {
    pub start: Board,
    /// Each with the position after it. Those after the wrong one go on from its result.
    pub tilts: Vec<(Direction, Board)>,
    /// An index into them.
    pub wrong: usize,
    pub mistake: Mistake,
}

struct Maker {
    task: Task,
    rng: Rng,
    /// The few that are nearest to 6 by 7.
    sizes: Vec<(usize, usize)>,
    used: BTreeSet<Board>,
}

/// So many of each kind, on distinct boards. `None` if the task has too few.
pub fn exercises(task: Task, seed: u64, count: usize) -> Option<Exercises> {
    let mut sizes = task.shape.sizes();
    sizes.sort_by_key(|&(rows, cols)| rows.abs_diff(6) + cols.abs_diff(7));
    sizes.truncate(5);
    let (rng, used) = (Rng::new(seed), BTreeSet::new());
    let mut maker = Maker {
        task,
        rng,
        sizes,
        used,
    };
    Some(Exercises {
        tilts: (0..count).map(|it| maker.tilt(it)).collect::<Option<_>>()?,
        paths: (0..count)
            .map(|it| maker.path(2 + it * 4 / count))
            .collect::<Option<_>>()?,
        wrong_tilts: (0..count)
            .map(|it| maker.wrong_tilt(it))
            .collect::<Option<_>>()?,
    })
}

impl Maker {
    fn size(&mut self) -> (usize, usize) {
        self.sizes[self.rng.below(self.sizes.len())]
    }

    fn direction(&mut self) -> Direction {
        let ways = Vec::from_iter(self.task.directions.iter());
        ways[self.rng.below(ways.len())]
    }

    /// The first new board of which something can be made.
    fn find<T>(&mut self, mut make: impl FnMut(&mut Self, &Board) -> Option<T>) -> Option<T> {
        (0..ATTEMPTS).find_map(|_| {
            let (size, shape) = (self.size(), self.task.shape);
            let board = self.rng.board(size, 15, (shape.reds, shape.blues)).ok()?;
            make(self, &board).filter(|_| self.used.insert(board))
        })
    }

    /// In turn: marbles meet, one follows another into the hole, a red drops, and all roll.
    fn tilt(&mut self, index: usize) -> Option<(Board, Direction)> {
        let moves = |tilt: &Tilt| tilt.rolls.iter().filter(|it| it.from != it.to).count();
        let drops = |tilt: &Tilt| tilt.rolls.iter().filter(|it| it.stop == Stop::Hole).count();
        let is_wanted = |kind: usize, tilt: &Tilt| match kind {
            0 => {
                moves(tilt) > 1
                    && tilt
                        .rolls
                        .iter()
                        .any(|it| matches!(it.stop, Stop::Marble(_)))
            }
            1 => drops(tilt) > 1,
            2 => drops(tilt) == 1 && tilt.after != After::Lost,
            3 => moves(tilt) == tilt.rolls.len() && drops(tilt) == 0,
            _ => moves(tilt) > 0,
        };
        [index % 4, 4].into_iter().find_map(|kind| {
            self.find(|maker, board| {
                let way = maker.direction();
                is_wanted(kind, &board.tilt(way)).then(|| (board.clone(), way))
            })
        })
    }

    fn path(&mut self, tilts: usize) -> Option<(Board, Path)> {
        let task = self.task;
        let lengths = (1..=tilts).rev().filter(|&it| task.allows(it));
        lengths.flat_map(|it| [it; 4]).find_map(|tilts| {
            let mut walk = Walk::new(task, self.size(), self.rng.next_u64());
            let mut has_arrived = || {
                walk.step_toward(tilts);
                walk.survey.fewest_tilts == Some(tilts) && self.used.insert(walk.board.clone())
            };
            (0..EDITS).find(|_| has_arrived())?;
            Some((walk.board.clone(), task.shortest_win(&walk.board)?))
        })
    }

    /// A task with few directions may have only a shorter row of tilts, or only another mistake.
    fn wrong_tilt(&mut self, index: usize) -> Option<WrongTilt> {
        let all = variants(self.task);
        let mistakes = MISTAKES.iter().cycle().skip(index).take(MISTAKES.len());
        let usual =
            Vec::from_iter(mistakes.filter_map(|&it| all.iter().find(|own| own.mistake == it)));
        let lengths = (1..=TILTS_SHOWN).rev();
        let mut kinds = lengths.flat_map(|length| usual.iter().map(move |it| (length, it)));
        kinds.find_map(|(length, variant)| {
            let (rules, wrong) = (
                Rules::default().with(variant.choice),
                self.rng.below(length),
            );
            self.find(|maker, start| {
                let mut tilts: Vec<(Direction, Board)> = Vec::new();
                for at in 0..length {
                    let from = tilts.last().map_or(start, |it| &it.1);
                    tilts.push(maker.onward(from, (at == wrong).then_some(&rules))?);
                }
                let (start, mistake) = (start.clone(), variant.mistake);
                Some(WrongTilt {
                    start,
                    tilts,
                    wrong,
                    mistake,
                })
            })
        })
    }

    /// A tilt that moves something and drops nothing: a right one, or one that these rules get wrong.
    fn onward(&mut self, from: &Board, wrong_rules: Option<&Rules>) -> Option<(Direction, Board)> {
        let first = self.direction();
        let mut ways = [first].into_iter().chain(self.task.directions.iter());
        ways.find_map(|way| {
            let rules = wrong_rules.copied().unwrap_or_default();
            let moved = play(&Grid::new(from), &rules, &[way]).steps.pop()?.marbles;
            let mark = |cell| match moved.iter().find(|it| it.to == cell) {
                Some(marble) => ['R', 'B'][marble.color as usize],
                None if matches!(from.mark(cell), 'R' | 'B') => '.',
                None => from.mark(cell),
            };
            let to = Board::from_fn(from.rows(), from.cols(), mark).ok()?;
            let is_right = from.tilt(way).after == After::Playing(to.clone());
            let is_whole = to != *from && to.marbles().len() == from.marbles().len();
            (is_whole && is_right == wrong_rules.is_none()).then_some((way, to))
        })
    }
}

#[cfg(test)]
mod tests {
    use marbles_puzzle::TaskFile;

    use super::*;

    #[test]
    fn exactly_the_marked_tilt_is_wrong() {
        for keys in [
            "",
            "reds = 2\ndirections = 'LRD'",
            "blues = 0\nlimit = 2",
            "directions = 'U'",
        ] {
            let task = TaskFile::parse(&format!("version = 1\n{keys}"))
                .unwrap()
                .variant
                .task();
            let made = exercises(task, 7, 8).unwrap();
            assert!(
                made.paths
                    .iter()
                    .all(|(board, path)| board.is_won_by(path) && task.allows(path.len()))
            );
            for WrongTilt {
                start,
                tilts,
                wrong,
                ..
            } in made.wrong_tilts
            {
                assert!(task.shape.admits(&start));
                for (index, (way, to)) in tilts.iter().enumerate() {
                    let from = index.checked_sub(1).map_or(&start, |it| &tilts[it].1);
                    assert!(task.directions.contains(*way));
                    assert_eq!(
                        from.tilt(*way).after != After::Playing(to.clone()),
                        index == wrong
                    );
                }
            }
        }
    }
}
