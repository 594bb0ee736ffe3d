//! The boards that candidates are run on, and how far a run is from right.

use std::collections::BTreeMap;

use marbles_mistakes::practice::words;
use marbles_puzzle::{After, Answer, Board, Task};
use marbles_source::variants::{Ending, VariantRun};
use marbles_trials::answer_place::Parts;
use marbles_trials::reshape::{area, spread};

/// The loss of a plainly wrong answer on a board without a win.
pub(super) const WRONG: u32 = 10;

/// A board with its answer.
#[derive(Clone)]
pub(super) struct Case {
    pub board: Board,
    pub input: String,
    pub answer: Answer,
}

impl Case {
    pub fn new(task: Task, board: &Board) -> Self {
        Self {
            board: board.clone(),
            input: board.to_string(),
            answer: Answer::of(task, board),
        }
    }

    /// A step's answer counts as a win: no broken program comes to it by finding nothing.
    pub fn has_win(&self) -> bool {
        self.answer.win().is_some() || !self.answer.task.asks_for_win()
    }

    /// Whether it takes real work to get right.
    pub fn is_deep(&self) -> bool {
        self.answer.fewest_tilts() > Some(2) || !self.answer.task.asks_for_win()
    }

    /// Whether the final answer in an output is right, whatever came with it.
    pub fn is_answered_in(&self, printed: &str) -> bool {
        match self.answer.task.asks_for_lines() {
            true => self
                .answer
                .is_given_by(Parts::of_lines(printed, &self.answer.to_string()).answer),
            false => self.number_in(printed).0 == Some(self.answer.number()),
        }
    }

    /// 0 for a right run. Near misses cost less, so that mending one of several slips shows. Boards
    /// with a win count double, since any broken search finds no win.
    pub fn loss(&self, run: &VariantRun) -> u32 {
        let loss = match run.ending {
            Ending::Finished if self.answer.is_met_by(&self.board, &run.printed) => 0,
            Ending::Finished => self.loss_of_output(&run.printed),
            Ending::Overran => WRONG,
            Ending::Crashed => WRONG + 2,
            Ending::Endless => WRONG + 3,
        };
        loss * if self.has_win() { 2 } else { 1 }
    }

    /// The last number of an output, or the one before its path, and whether more came before.
    pub fn number_in(&self, printed: &str) -> (Option<i64>, bool) {
        let mut words = printed.split_ascii_whitespace().rev();
        let is_path =
            |word: &&str| self.answer.task.asks_for_path() && word.starts_with(char::is_uppercase);
        let number: Option<i64> = words.find(|it| !is_path(it)).and_then(|it| it.parse().ok());
        (number, words.next().is_some())
    }

    /// By the share of the right words that it lacks, counted from either end.
    fn loss_of_lines(&self, printed: &str) -> u32 {
        let (own, right) = (words(printed), words(&self.answer.to_string()));
        if self.is_answered_in(printed) {
            return 2;
        }
        let same = |pairs: &mut dyn Iterator<Item = (&String, &String)>| {
            pairs.filter(|it| it.0 == it.1).count()
        };
        let from_end = same(&mut own.iter().rev().zip(right.iter().rev()));
        let missed = right.len() - same(&mut own.iter().zip(&right)).max(from_end);
        3 + ((WRONG as usize - 3) * missed).div_ceil(right.len()) as u32
    }

    fn loss_of_output(&self, printed: &str) -> u32 {
        if self.answer.task.asks_for_lines() {
            return self.loss_of_lines(printed);
        }
        let (number, has_more) = self.number_in(printed);
        let more = if has_more { 2 } else { 0 };
        let right = self.answer.number();
        more + match number {
            Some(number) if number == right => 2,
            Some(number) if self.has_win() && (1..=40).contains(&number) => {
                5 + number.abs_diff(right).min(3) as u32
            }
            Some(1..=40) => WRONG,
            _ if self.has_win() => WRONG,
            // It found no win, and says so in the wrong way.
            _ => 4,
        }
    }
}

/// A few small boards of the suite for each length of win, in the suite's order.
pub(super) fn sample(suite: &[Case]) -> Vec<Case> {
    let Some(task) = suite.first().map(|it| it.answer.task) else {
        return Vec::new();
    };
    let limit = task.likely_limit();
    let shares = match task.asks_for_win() {
        true => &[
            (0, 0, 9),
            (1, 1, 8),
            (2, 2, 6),
            (3, 3, 4),
            (4, 5, 4),
            (6, limit - 1, 3),
            (limit, limit, 3),
            (limit + 1, limit + 1, 3),
            (limit + 2, usize::MAX, 1),
        ][..],
        false => &[(0, usize::MAX, 40)],
    };
    let mut chosen = Vec::new();
    for &(fewest, most, count) in shares {
        let is_alike =
            |it: &&Case| (fewest..=most).contains(&it.answer.fewest_tilts().unwrap_or(0));
        let alike = Vec::from_iter(suite.iter().filter(is_alike).map(|it| it.board.clone()));
        let smaller = (alike.len() * 2 / 3).max(count).min(alike.len());
        chosen.extend(spread(&alike[..smaller], count));
    }
    let sample = suite.iter().filter(|it| chosen.contains(&it.board));
    sample.cloned().collect()
}

/// Puts one board of each length of win first, and of those the ones with a `telling` length.
pub(super) fn mix_lengths(cases: &mut [Case], telling: [Option<usize>; 3]) {
    let mut lengths = BTreeMap::<_, usize>::new();
    cases.sort_by_cached_key(|case| {
        let length = case.answer.fewest_tilts();
        let earlier = *lengths.entry(length).and_modify(|it| *it += 1).or_default();
        (earlier, !telling.contains(&length))
    });
}

pub(super) fn inputs(cases: &[Case]) -> Vec<String> {
    cases.iter().map(|it| it.input.clone()).collect()
}

/// The board on which a search of every path has the most to do.
pub(super) fn heaviest(task: Task, suite: &[Board]) -> Option<&Board> {
    let paths = |board: &Board| {
        let mut ways = BTreeMap::from([(board.clone(), 1)]);
        for _ in 0..task.likely_limit().min(Task::CONTEST_LIMIT) {
            let mut longer = BTreeMap::new();
            for (board, count) in &ways {
                for tilt in task.directions.iter() {
                    if let After::Playing(next) = board.tilt(tilt).after {
                        *longer.entry(next).or_default() += count;
                    }
                }
            }
            ways = longer;
        }
        ways.values().sum::<usize>()
    };
    let without_win = suite
        .iter()
        .filter(|it| Answer::of(task, it).win().is_none());
    without_win.max_by_key(|it| paths(it) * area(it))
}
