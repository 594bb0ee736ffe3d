//! What mending found. These are facts; wording them is the caller's job.

use marbles_program::{CompileError, Layout};
use marbles_puzzle::{Board, Problem};
use marbles_source::{Change, Rewrite};
use marbles_trials::Verdict;

/// What came of trying to mend a program.
#[derive(Clone, Debug)]
pub struct Mending {
    /// The problem that it was held to.
    pub problem: Problem,
    pub outcome: Mended,
    /// In the order of the source.
    pub edits_made: Vec<NeededEdit>,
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
        stop: Stop,
        /// A board that it fails, with the edits made.
        remaining: Box<Symptom>,
    },
    /// Nothing failed before the search ended, so it is not known to need a change.
    Unjudged(Stop),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// No edit was left that promised anything.
    NoIdeas,
    Budget,
    Interrupted,
}

/// An edit that was made, and the evidence that it is needed.
#[derive(Clone, Debug)]
pub struct NeededEdit {
    pub repair: Repair,
    /// The lines of the original that it changes or adds to, the main one first.
    pub lines: Vec<u32>,
    /// The text that its main change takes out.
    pub old: String,
    /// The text that it puts in.
    pub new: String,
    pub symptom: Symptom,
    pub evidence: Evidence,
}

/// What an edit's symptom shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The program fails the board with all the other edits made.
    Needed,
    /// It failed the board before this edit, and passes it with all of them.
    Fixes,
    /// It fails the board before and after, and the edit removes a wrong step on it.
    CuresStep,
}

/// A board that a program fails.
#[derive(Clone, Debug)]
pub struct Symptom {
    pub board: Board,
    pub expected: String,
    pub verdict: Verdict,
    /// The last words that it printed.
    pub printed: String,
    /// For a step that prints lines: the first that is wrong, by its number, as it was printed.
    pub wrong_line: Option<(usize, String)>,
}

/// What an edit does. Each variant's comment says what is wrong without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repair {
    /// One that any program could have.
    General(Rewrite),
    /// The hole is looked for as the digit 0.
    UseLetterO,
    /// The letters of the start cells stop a marble.
    PassStartCells,
    /// A marble rolls on over the hole.
    StopAtHole,
    /// Nothing keeps the marbles out of one cell.
    AddStepBack,
    /// More than the answer is printed.
    RemovePrint,
    /// The answer for a board without a win is missing or wrong.
    PrintNoWin,
    /// The answer is worked out, and never printed.
    PrintAnswer,
    /// A later win replaces a shorter one.
    KeepShortestWin,
    /// All states share one path.
    CopyPath,
    /// The limit has the wrong value.
    CorrectLimit,
    /// The limit is not tested where a state is taken.
    AddLimitTest,
    /// There is a limit in the problem that has none.
    RemoveLimit,
    /// The count rises with each state, and not with each tilt.
    CountPerTilt,
    /// The newest state is taken first.
    TakeOldest,
    /// The search gives up while other tilts are left.
    KeepSearching,
    /// Red's drop counts although blue drops too.
    TestBlue,
    /// A visited state is known by one marble.
    VisitBothMarbles,
    /// Two positions get the same visited key.
    SeparateKeys,
    /// The same state is searched again and again.
    AddVisited,
    /// A tilt starts from what the one before left behind.
    RestoreState,
    /// A copy of the grid shares its rows.
    CopyRows,
    /// A marble that has dropped is put off the board, and still used as an index.
    GuardIndex,
    /// A count is printed where the problem asks for 1 or 0.
    PrintYesOrNo,
    /// The directions are tried in another order than the output needs.
    OrderDirections,
    /// A direction that the task forbids is tried.
    RemoveDirection,
    /// No small edit was found that makes the tilts right.
    RewriteTilts,
}

/// What a mending is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Judging the program as it is.
    Judging,
    /// Trying edits, of which this many have been run.
    Searching(usize),
    /// Trying a block that is written anew.
    Rewriting,
    /// Judging an edited copy.
    Proving,
}
