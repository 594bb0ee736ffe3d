//! What mending found. These are facts; wording them is the caller's job.

use marbles_program::{CompileError, Layout};
use marbles_puzzle::{Board, Problem};
pub use marbles_source::{Change, Rewrite};

use crate::Verdict;

/// What came of trying to mend a program.
#[derive(Clone, Debug)]
pub struct Mending {
    /// The problem that it was held to.
    pub problem: Problem,
    /// How far it got.
    pub outcome: Mended,
    /// The edits, in the order of the source.
    pub cures: Vec<Cure>,
    /// All their changes, in order and apart, as spans of [`marbles_program::Source::text`].
    pub changes: Vec<Change>,
    /// How many edited copies were run.
    pub candidates: usize,
    /// Where the lines that it names are in the user's files.
    pub layout: Layout,
}

/// How far a mending got.
#[derive(Clone, Debug)]
pub enum Mended {
    /// The program passes as it is.
    Right,
    /// The edited file, built plainly, passed all of these.
    Proved(Proof),
    /// The edits passed every board that was run, and the search ended before their proof did.
    Unproved(Stop),
    /// The program is still wrong. Any edits mend a part of it.
    Wrong {
        /// Why the search ended.
        stop: Stop,
        /// A board that it fails, with the edits made.
        remaining: Box<Symptom>,
    },
    /// Nothing failed before the search ended, so it is not known to need a change.
    Unjudged(Stop),
    /// It does not compile.
    Refused(CompileError),
    /// It is wrong, and in a language that is not parsed.
    Unparsed,
}

/// The boards that a mended program has passed.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// Those of the suite.
    pub suite: usize,
    /// New ones, on which no candidate had been run.
    pub fresh: usize,
    /// Those that also ran under the sanitizers.
    pub sanitized: usize,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// No edit was left that promised anything.
    NoIdeas,
    /// The budget ended.
    Budget,
    /// The user asked.
    Interrupted,
}

/// One edit, and the evidence for it.
#[derive(Clone, Debug)]
pub struct Cure {
    /// What was wrong.
    pub flaw: Flaw,
    /// The lines of the original that it changes or adds to, the main one first.
    pub lines: Vec<u32>,
    /// The text that its main change takes out.
    pub old: String,
    /// The text that it puts in.
    pub new: String,
    /// A board that fails without it, and passes with it.
    pub symptom: Symptom,
}

/// A board that a program fails.
#[derive(Clone, Debug)]
pub struct Symptom {
    /// The input.
    pub board: Board,
    /// What a right program prints.
    pub expected: String,
    /// How it fails.
    pub verdict: Verdict,
    /// The last words that it printed.
    pub printed: String,
}

/// What an edit mends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// One that any program could have.
    General(Rewrite),
    /// The hole is looked for as the digit 0.
    ZeroForO,
    /// The letters of the start cells stop a marble.
    StartCells,
    /// Nothing keeps the marbles out of one cell.
    Overlap,
    /// More than the answer is printed.
    DebugOutput,
    /// The answer for a board without a win is missing or wrong.
    NoWinAnswer,
    /// A later win replaces a shorter one.
    LastWin,
    /// All states share one path.
    SharedPath,
    /// The limit has the wrong value.
    Limit,
    /// The limit is not tested where a state is taken.
    LimitUntested,
    /// There is a limit in the problem that has none.
    LimitUnwanted,
    /// The count rises with each state, and not with each tilt.
    CountPerState,
    /// The newest state is taken first.
    StackForQueue,
    /// The search gives up while other tilts are left.
    GivesUp,
    /// Red's drop counts although blue drops too.
    BlueIgnored,
    /// A visited state is known by one marble.
    VisitedOneMarble,
    /// The same state is searched again and again.
    NoVisited,
    /// A tilt starts from what the one before left behind.
    NotRestored,
    /// A copy of the grid shares its rows.
    ShallowCopy,
}

/// What a mending is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Judging the program as it is.
    Judging,
    /// Trying edits, of which this many have been run.
    Searching(usize),
    /// Judging an edited copy.
    Proving,
}
