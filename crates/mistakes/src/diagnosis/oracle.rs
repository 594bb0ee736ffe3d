//! How the diagnosis puts questions to a program.

use marbles_puzzle::Board;
use marbles_trials::{Metered, Reply};

/// A program that can be asked about boards, a limited number of times.
pub trait Oracle {
    /// Runs the program on those of the boards that are new.
    ///
    /// `None` means that the runs or the time are spent, or that judging was cancelled.
    fn ask(&self, boards: &[Board]) -> Option<()>;

    /// What it did on a board, if it has been asked.
    fn reply(&self, board: &Board) -> Option<Reply>;

    /// Every board that it has been asked about.
    fn asked(&self) -> Vec<Board>;

    /// How many more new boards may be asked about.
    fn runs_left(&self) -> usize;
}

impl Oracle for Metered<'_> {
    fn ask(&self, boards: &[Board]) -> Option<()> {
        loop {
            let is_new = |board: &&Board| self.recall(board).is_none();
            let new: Vec<_> = boards.iter().filter(is_new).cloned().collect();
            if new.is_empty() {
                return Some(());
            }
            if new.len() > self.runs_left() {
                return None;
            }
            // An overrun is costly, so after each the allowance is looked at again.
            self.scan(&new, |trial| trial.verdict.is_overrun())?;
        }
    }

    fn reply(&self, board: &Board) -> Option<Reply> {
        Some(self.recall(board)?.reply(self.place))
    }

    fn asked(&self) -> Vec<Board> {
        self.trials()
            .iter()
            .map(|trial| trial.board.clone())
            .collect()
    }

    fn runs_left(&self) -> usize {
        Metered::runs_left(self)
    }
}
