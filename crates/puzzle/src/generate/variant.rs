//! Boards for a teacher's variant, whose marbles and directions the fast generator does not know.

use std::collections::HashSet;

use super::{Answer, Puzzle, Shortfall, Stop};
use crate::random::Rng;
use crate::{Board, Survey, Task};

/// A walk that has not risen for so many edits starts again from another board.
const PATIENCE: usize = 20_000;
/// One edit in so many is kept although it loses a little, which leads off a false peak.
const SETBACK_ODDS: usize = 400;
const SETBACK: i64 = 24;

/// A walk from edit to edit of one board, which keeps those that do not lower its score. Every
/// board on it is [fair](Task::is_fair).
pub struct Walk {
    task: Task,
    rng: Rng,
    /// Where it stands.
    pub board: Board,
    /// That board's.
    pub survey: Survey,
}

impl Walk {
    /// From a random board.
    ///
    /// # Panics
    /// Unless the task's shape [has the size](crate::Shape::has_size).
    pub fn new(task: Task, size: (usize, usize), seed: u64) -> Self {
        let (mut rng, marbles) = (Rng::new(seed), (task.shape.reds, task.shape.blues));
        // More walls leave fewer positions.
        let mut walls = rng.between(5, 35);
        loop {
            let board = (rng.board(size, walls, marbles)).expect("the size has room");
            if let Some(survey) = task.survey(&board) {
                return Self {
                    task,
                    rng,
                    board,
                    survey,
                };
            }
            walls += 3;
        }
    }

    /// Tries one edit, and says whether it was kept.
    pub fn step(&mut self, score: impl Fn(&Survey) -> i64) -> bool {
        let mut board = self.rng.nudged(&self.board);
        // Often a wall can only move, which takes two edits.
        if self.rng.below(3) == 0 {
            board = self.rng.nudged(&board);
        }
        let setback = SETBACK * i64::from(self.rng.below(SETBACK_ODDS) == 0);
        let is_kept = |it: &Survey| score(it) + setback >= score(&self.survey);
        let Some(survey) = self.task.survey(&board).filter(is_kept) else {
            return false;
        };
        (self.board, self.survey) = (board, survey);
        true
    }

    /// Tries one edit toward a shortest win of so many tilts.
    pub fn step_toward(&mut self, tilts: usize) -> bool {
        let nearness = |it: &Survey| match it.fewest_tilts {
            Some(own) => -(own.abs_diff(tilts) as i64),
            // A long way to nowhere is soon a long way to the hole.
            None => it.depth.min(tilts) as i64 / 4 - 2 * tilts as i64 - 8,
        };
        // Of equals, those with few positions are kept: they are quick to try, and have room to grow.
        self.step(|it| {
            SETBACK / 2 * nearness(it) - (it.positions * 10 / Task::MOST_POSITIONS) as i64
        })
    }
}

/// As a [`Generator`](super::Generator), for any task. Nothing is known of its largest answers, so
/// it ends only when it is stopped.
pub struct VariantGenerator {
    task: Task,
    size: (usize, usize),
    answer: Answer,
    seeds: Rng,
    given: HashSet<Board>,
    deepest: usize,
}

impl VariantGenerator {
    /// `None` unless the task's boards may have so many rows and columns.
    pub fn new(task: Task, size: (usize, usize), answer: Answer, seed: u64) -> Option<Self> {
        task.shape.has_size(size).then(|| Self {
            task,
            size,
            answer,
            seeds: Rng::new(seed),
            given: HashSet::new(),
            deepest: 0,
        })
    }

    /// Searches until it has a new board, or `stop` returns true.
    pub fn next_puzzle(&mut self, stop: Stop<'_>) -> Result<Puzzle, Shortfall> {
        while !stop() {
            let mut walk = Walk::new(self.task, self.size, self.seeds.next_u64());
            if let Answer::Tilts(tilts) = self.answer {
                self.deepen(&mut walk, tilts, stop);
            }
            let (board, answer) = (walk.board, walk.survey.fewest_tilts);
            if self.answer.admits(answer) && self.given.insert(board.clone()) {
                return Ok(Puzzle { board, answer });
            }
        }
        let deepest = self.deepest;
        Err(Shortfall::Stopped { deepest })
    }

    fn deepen(&mut self, walk: &mut Walk, tilts: usize, stop: Stop<'_>) {
        let (mut best, mut idle) = (0, 0);
        while walk.survey.fewest_tilts != Some(tilts) && idle < PATIENCE && !stop() {
            walk.step_toward(tilts);
            let depth = walk.survey.fewest_tilts.unwrap_or(0).min(tilts);
            idle = if depth > best { 0 } else { idle + 1 };
            best = best.max(depth);
        }
        self.deepest = self.deepest.max(best);
    }
}
