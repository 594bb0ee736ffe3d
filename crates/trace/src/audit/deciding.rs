//! Boards on which an anomaly would decide the answer.
//!
//! A slip may depend on the board's size, on the walls of one tilt, or on positions that came earlier:
//! the *suspects*. A suspect is cleared when the anomaly is seen again without it. Then annealing keeps
//! the size and the suspects that are left, and takes away every *rival*: a win that does not need the
//! step, and is as good as those that do.

use std::collections::BTreeSet;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell, Direction, FastTilts, Task};

use super::anomalies::Lead;
use super::explored::{Explored, Span, game};
use crate::facts::Position;
use crate::game::{Pair, cell_numbered, place};

const VARIATIONS: usize = 16;
const STEPS_FOR_A_VARIATION: usize = 200;
const WALKS: usize = 4;
const STEPS_A_WALK: usize = 3000;
/// How many rivals it is worth to keep all the suspects.
const WORTH_OF_SUSPECTS: usize = 40;

pub struct Maker<'a> {
    lead: &'a Lead,
    task: Task,
    /// Where the four tilts lead from the anomaly's state, on its own board.
    results: [Pair; 4],
    suspects: BTreeSet<Pair>,
    /// Those on which the anomaly was seen.
    starts: Vec<Board>,
}

impl<'a> Maker<'a> {
    pub fn new(lead: &'a Lead, task: Task) -> Self {
        let (tilts, _) = game(&lead.anomaly.board, task);
        Self {
            lead,
            task,
            results: Direction::ALL.map(|it| tilts.tilt(lead.from, it)),
            suspects: lead.earlier.clone(),
            starts: vec![lead.anomaly.board.clone()],
        }
    }

    /// The tilts up to the anomaly's step, if the search comes to it, and how many suspects come no later.
    fn reached(
        &self,
        tilts: &FastTilts,
        right: &Explored,
        keeps_the_tilt: bool,
    ) -> Option<(usize, usize)> {
        let Lead { from, to, .. } = *self.lead;
        let results = Direction::ALL.map(|it| tilts.tilt(from, it));
        let depth = match self.lead.is_missed {
            true if !keeps_the_tilt => right.depth(to)?,
            true => right.depth(from).filter(|_| results.contains(&to))? + 1,
            false => right.depth(from).filter(|_| results == self.results)? + 1,
        };
        let is_earlier = |it: &&Pair| right.depth(**it).is_some_and(|it| it <= depth);
        (self.task.allows(depth + 1))
            .then(|| (depth, self.suspects.iter().filter(is_earlier).count()))
    }

    /// Boards that lead to the anomaly's step, each with at least half of the suspects.
    pub fn variations(&self, rng: &mut Rng) -> Vec<Board> {
        let mut one = || {
            let mut board = self.starts[rng.below(self.starts.len())].clone();
            for _ in 0..STEPS_FOR_A_VARIATION {
                let next = self.edited(&board, rng);
                let (tilts, span) = game(&next, self.task);
                let reached = self.reached(&tilts, &Explored::new(&tilts, span, None), true);
                if reached.is_some_and(|(_, kept)| 2 * kept >= self.suspects.len()) {
                    board = next;
                }
            }
            board
        };
        (0..VARIATIONS).map(|_| one()).collect()
    }

    /// Clears the suspects that the same slip did without.
    pub fn learn_from(&mut self, leads: impl Iterator<Item = Lead>) {
        for again in leads.filter(|it| it.to == self.lead.to) {
            self.suspects.retain(|it| again.earlier.contains(it));
            self.starts.push(again.anomaly.board);
        }
    }

    pub fn has_recurred(&self) -> bool {
        self.starts.len() > 1
    }

    /// Boards on which the slip changes the answer, each with as many of the suspects as may be.
    pub fn deciding(&self, keeps_the_tilt: bool, rng: &mut Rng) -> Vec<Board> {
        (0..WALKS)
            .filter_map(|_| self.walk(keeps_the_tilt, rng))
            .collect()
    }

    fn walk(&self, keeps_the_tilt: bool, rng: &mut Rng) -> Option<Board> {
        let mut board = self.starts[rng.below(self.starts.len())].clone();
        let (all, mut current, mut best) = (self.suspects.len(), usize::MAX, None);
        for _ in 0..STEPS_A_WALK {
            let next = self.edited(&board, rng);
            let Some((rivals, kept)) = self.rivals(&next, keeps_the_tilt) else {
                continue;
            };
            let distance = rivals + (WORTH_OF_SUSPECTS * (all - kept)).div_ceil(all.max(1));
            if rivals == 0 {
                best = best.max(Some((kept, next.clone())));
            }
            match distance {
                0 => break,
                _ if distance.saturating_sub(rng.below(4)) <= current => {
                    (board, current) = (next, distance)
                }
                _ => {}
            }
        }
        best.map(|it| it.1)
    }

    /// How many there are, and how many suspects, if the step leads to a win in time.
    fn rivals(&self, board: &Board, keeps_the_tilt: bool) -> Option<(usize, usize)> {
        let (to, (tilts, span)) = (self.lead.to, game(board, self.task));
        // A search cannot skip its start, nor stand in a wall.
        started_at(board, to).filter(|_| span.start != to)?;
        let onward = Explored::new(&tilts, Span { start: to, ..span }, None).win()?;
        let most_tilts = span.most_tilts.checked_sub(onward)?;
        let span = Span {
            ends_at_win: false,
            ..span
        };
        let right = Explored::new(&tilts, Span { most_tilts, ..span }, None);
        let (depth, kept) = self.reached(&tilts, &right, keeps_the_tilt)?;
        let tilts_in_all = Some(depth + onward).filter(|&it| it <= span.most_tilts)?;
        let most_tilts = if self.task.asks_for_count() {
            tilts_in_all
        } else {
            span.most_tilts
        };
        let others = Explored::new(
            &tilts,
            Span { most_tilts, ..span },
            self.lead.is_missed.then_some(to),
        );
        Some((others.winning.len(), kept))
    }

    /// The hole decides which positions matter, and a later start does without those before it.
    fn edited(&self, board: &Board, rng: &mut Rng) -> Board {
        let cell = Cell::new(
            rng.between(1, board.rows() - 2),
            rng.between(1, board.cols() - 2),
        );
        let suspect = self
            .suspects
            .iter()
            .nth(rng.below(self.suspects.len().max(1)));
        let edited = match rng.below(8) {
            0 => suspect.and_then(|&it| started_at(board, it)),
            1 | 2 if board.mark(cell) == '.' => Some(board.exchanged(board.hole(), cell)),
            _ => None,
        };
        edited.unwrap_or_else(|| rng.nudged(board))
    }
}

fn started_at(board: &Board, position: Pair) -> Option<Board> {
    let [red, blue] = position.map(|it| place(cell_numbered(it)));
    Position { red, blue }.on(board)
}

#[cfg(test)]
mod tests {
    use marbles_puzzle::Problem;

    use super::*;
    use crate::audit::crowded;
    use crate::facts::{Anomaly, AnomalyKind};

    #[test]
    fn losing_the_position_changes_the_answer_of_each_board_that_is_made() {
        for task in [Problem::Decide, Problem::Count, Problem::Unlimited].map(Problem::task) {
            let board = crowded::sample(1).remove(0);
            let states = Explored::of(&board, task).states;
            let (suspect, to) = (states[10], states[60]);
            let lead = Lead {
                anomaly: Anomaly {
                    kind: AnomalyKind::FullQueue { held: 0, room: 0 },
                    board,
                },
                from: states[0],
                to,
                is_missed: true,
                earlier: BTreeSet::from([suspect]),
            };
            let boards = Maker::new(&lead, task).deciding(false, &mut Rng::new(1));
            assert!(
                boards
                    .iter()
                    .any(|it| Explored::of(it, task).depth(suspect).is_some()),
                "{task:?}"
            );
            for board in boards {
                let (tilts, span) = game(&board, task);
                let wrong = Explored::new(&tilts, span, Some(to)).win();
                assert_ne!(
                    task.number_printed(wrong),
                    task.number_printed(marbles_puzzle::fewest_tilts(&board))
                );
            }
        }
    }
}
