//! What the program has answered so far.

use std::collections::{BTreeMap, BTreeSet};

use marbles_program::Language;
use marbles_puzzle::{Answer, Board, Task};
use marbles_trials::Reply;
use marbles_trials::reshape::area;

use crate::diagnosis::Oracle;
use crate::model::{Grid, Machine, Output, Prediction, Rules};

/// The program may not be run any more.
#[derive(Debug)]
pub(super) struct OutOfRuns;

/// A board of the task, ready for the models.
#[derive(Clone)]
pub(super) struct Question {
    pub(super) board: Board,
    pub(super) grid: Grid,
}

impl Question {
    pub(super) fn new(board: Board) -> Self {
        Self {
            grid: Grid::new(&board),
            board,
        }
    }
}

/// A board and the program's answer to it.
pub(super) struct Fact {
    pub(super) grid: Grid,
    number: Option<i16>,
    is_filler: bool,
}

impl Fact {
    /// An undefined output rules nothing out. It is never counted in a model's favour either.
    pub(super) fn allows(&self, output: Output) -> bool {
        match output {
            Output::Number(number) => self.number == Some(number),
            Output::Filler => self.is_filler,
            Output::Never => false,
            Output::Undefined => true,
        }
    }
}

/// One program's answers, the means to get more, and the models' answers to set beside them.
pub(super) struct Answers<'a> {
    pub(super) task: Task,
    pub(super) suite: Vec<Board>,
    /// Set aside all that the program did on boards that are not square.
    pub(super) squares_only: bool,
    /// The board that the learner is shown anyway.
    pub(super) failing: Option<Board>,
    oracle: &'a dyn Oracle,
    /// States that the models may search for one that fits. A million take about 0.2 s.
    pub(super) model_states: usize,
    pub(super) machine: Machine,
}

impl<'a> Answers<'a> {
    pub(super) fn new(task: Task, oracle: &'a dyn Oracle, language: Option<Language>) -> Self {
        Self {
            task,
            suite: crate::coverage::suite(task),
            squares_only: false,
            failing: None,
            oracle,
            // About as long as the program's runs take.
            model_states: match language {
                None | Some(Language::C | Language::Rust | Language::Go) => 800_000,
                Some(Language::Cpp) => 5_000_000,
                Some(Language::Python) => 8_000_000,
                Some(_) => 12_000_000,
            },
            machine: Machine::new(task),
        }
    }

    /// A board that the task could not have is passed over.
    pub(super) fn ask(&mut self, boards: impl IntoIterator<Item = Board>) -> Result<(), OutOfRuns> {
        let mut listed = BTreeSet::new();
        let is_new = |board: &Board| {
            !self.knows(board) && self.task.is_fair(board) && listed.insert(board.clone())
        };
        let new: Vec<_> = boards.into_iter().filter(is_new).collect();
        self.oracle.ask(&new).ok_or(OutOfRuns)
    }

    pub(super) fn runs_left(&self) -> usize {
        self.oracle.runs_left()
    }

    pub(super) fn knows(&self, board: &Board) -> bool {
        self.oracle.reply(board).is_some()
    }

    /// The boards that count as evidence, the smallest first.
    pub(super) fn boards(&self) -> Vec<Board> {
        let mut boards = self.oracle.asked();
        boards.retain(|it| !self.squares_only || it.rows() == it.cols());
        boards.sort();
        boards.sort_by_key(area);
        boards
    }

    /// What the program printed, or `None` if it crashed, passed a limit or was not asked.
    pub(super) fn actual(&self, board: &Board) -> Option<String> {
        match self.oracle.reply(board) {
            Some(Reply::Answer(text)) => Some(text),
            _ => None,
        }
    }

    /// What a right program prints, without the path.
    pub(super) fn expected(&self, board: &Board) -> String {
        Answer::of(self.task, board).without_path()
    }

    pub(super) fn is_right_on(&self, board: &Board) -> bool {
        (self.actual(board)).is_some_and(|it| Answer::of(self.task, board).is_given_by(&it))
    }

    pub(super) fn predict(&mut self, question: &Question, rules: &Rules) -> Prediction {
        self.machine.predict(&question.grid, rules)
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        let boards = self.boards();
        let filler = self.filler(&boards);
        let fact = |board| {
            let text = self.actual(board);
            Fact {
                grid: Grid::new(board),
                number: text.as_deref().and_then(plain_number),
                is_filler: text.is_some() && text == filler,
            }
        };
        boards.iter().map(fact).collect()
    }

    /// What the program prints in place of "no win", if it has such a word: its most common
    /// answer to boards with no win, among those that cannot be a proper answer.
    fn filler(&self, boards: &[Board]) -> Option<String> {
        let no_win = self.task.output(None);
        let counts = 1..=self.task.likely_limit() as i16;
        let mut times = BTreeMap::new();
        for board in boards.iter().filter(|board| self.expected(board) == no_win) {
            let is_proper = |text: &String| {
                *text == no_win || plain_number(text).is_some_and(|it| counts.contains(&it))
            };
            if let Some(text) = self.actual(board).filter(|text| !is_proper(text)) {
                *times.entry(text).or_insert(0) += 1;
            }
        }
        let commonest = times.into_iter().max_by_key(|&(_, count)| count);
        commonest.map(|(text, _)| text)
    }
}

/// The number, if it is written as a judge expects: `+1` and `01` are not.
pub(super) fn plain_number(text: &str) -> Option<i16> {
    let number: i16 = text.parse().ok()?;
    (number.to_string() == text).then_some(number)
}
