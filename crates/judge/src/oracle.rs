//! How the diagnosis puts questions to a program.

use marbles_puzzle::Board;

/// What a program did on one board, with all that does not bear on its logic left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// Its final answer, without debug prints or a path. It is empty if nothing was printed.
    Answer(String),
    /// It ended with an error.
    Crashed,
    /// It passed the limit on time, memory or output.
    Exceeded,
}

/// A program that can be asked about boards, a limited number of times.
pub(crate) trait Oracle {
    /// One reply a board. Boards that are already [`known`](Self::known) cost no run.
    ///
    /// `None` means that the runs or the time are spent, or that judging was cancelled.
    fn ask(&self, boards: &[Board]) -> Option<Vec<Reply>>;

    /// Every board tried so far, in an order that does not depend on the number of threads.
    fn known(&self) -> Vec<(Board, Reply)>;

    /// How many more new boards may be asked about.
    fn runs_left(&self) -> usize;

    /// How many states the models may search for one that fits its answers. It stands for time,
    /// and is the same on every machine.
    fn most_work(&self) -> usize;
}
