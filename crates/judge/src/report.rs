//! What judging found. These are facts; wording them is the caller's job.

use std::time::Duration;

use marbles_program::{AccessCause, CompileError, Language, Layout, Limits, Warning};
use marbles_puzzle::{Board, Problem};

use crate::tracing::facts::Tracing;
use crate::{BadPath, Diagnosis, Slip, Trial, Verdict};

/// All that was found out about one program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The problem that it was judged as.
    pub problem: Problem,
    /// What it was built as, or `None` for a command.
    pub language: Option<Language>,
    /// What each run was allowed.
    pub limits: Limits,
    /// The verdict.
    pub verdict: Verdict,
    /// The boards judged, up to the first failure. Those used to explain a failure do not count.
    pub boards_run: usize,
    /// The boards that must pass: the user's own and the suite's.
    pub boards_planned: usize,
    /// The boards that passed under the sanitizers too.
    pub boards_sanitized: usize,
    /// The most CPU time that a board of `boards_run` took.
    pub slowest: Duration,
    /// The most memory that one of them took, if it could be measured.
    pub peak_memory_bytes: Option<u64>,
    /// The runs on the user's own boards, in order.
    pub own_trials: Vec<Trial>,
    /// What the compiler said, for [`Verdict::CompileError`].
    pub compile_error: Option<CompileError>,
    /// The smallest board found on which it fails.
    pub counterexample: Option<Counterexample>,
    /// A board with a wrong final answer, when the counterexample only shows prints or a bad path.
    pub wrong_beneath: Option<Trial>,
    /// On how many boards the final answer was right, if none was wrong beneath the findings.
    pub right_beneath: Option<usize>,
    /// The mistakes that a single run proves. Each has a [`Fault::mistake_id`].
    pub findings: Vec<Counterexample>,
    /// The mistakes in its logic, or `None` if there was no wrong final answer to explain.
    pub diagnosis: Option<Diagnosis>,
    /// Another problem, whose rules it followed on every board.
    pub fits_problem: Option<Problem>,
    /// What a real judge would refuse in the source.
    pub source_warnings: Vec<Warning>,
    /// What was noticed in its runs, and does not change the verdict.
    pub cautions: Vec<Caution>,
    /// How far it got, if the budget ended before the suite did.
    #[doc(hidden)]
    pub unfinished: Option<crate::Unfinished>,
    /// What was seen inside it, or `None` if nothing failed.
    #[doc(hidden)]
    pub tracing: Option<Tracing>,
    /// Where the lines that it names are in the user's files.
    #[doc(hidden)]
    pub layout: Layout,
}

/// A run that shows a fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The run of the plain build.
    pub trial: Trial,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with one run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fault {
    /// It crashed or passed a limit. [`Trial::outcome`] says which.
    Ended,
    /// The final answer is wrong or missing.
    WrongAnswer,
    /// The answer is right, and more was printed.
    ExtraOutput,
    /// The count is right, and the path is not a shortest win.
    BadPath(BadPath),
    /// The sanitizer saw memory used outside an array, whatever the answer was.
    InvalidAccess(SourceNote),
    /// Another run on the same board, this one, came out differently.
    Unstable(Box<Trial>),
    /// Something around the search is wrong.
    Slip(Slip),
    /// The level of hints keeps it back.
    Withheld,
}

impl Fault {
    /// The catalogue's id for the mistake, if this fault is one by itself.
    pub fn mistake_id(&self) -> Option<&'static str> {
        match self {
            Self::ExtraOutput => Some("debug-output"),
            Self::BadPath(_) => Some("bad-path"),
            Self::InvalidAccess(_) => Some("out-of-bounds"),
            Self::Slip(slip) => Some(slip.id()),
            Self::Ended | Self::WrongAnswer | Self::Unstable(_) | Self::Withheld => None,
        }
    }
}

/// What a sanitizer said about a place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceNote {
    /// The line's number, from 1, and its text, if the sanitizer named a line.
    pub line: Option<(u32, String)>,
    /// The sanitizer's own words.
    pub message: String,
    /// What kind of invalid access it was, if it was one and the report tells.
    #[doc(hidden)]
    pub cause: Option<AccessCause>,
}

/// Something worth knowing that changes no verdict.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Caution {
    /// Its time grows with the number of tilts as if it tried every sequence of them.
    TimeGrows {
        /// The usual CPU time on boards that are won at once.
        shallow: Duration,
        /// A time that a quarter of the boards with few positions and no quick win reached.
        deep: Duration,
    },
    /// It ran out of time on this board, and passed when run again.
    TimedOutOnce(Board),
    /// The sanitizer saw undefined behaviour other than an invalid access.
    UndefinedBehaviour(SourceNote),
    /// The sanitizers are missing or cannot start, so invalid accesses were not looked for.
    NoSanitizer,
    /// White space comes before a right answer, which an online judge may refuse.
    LeadingWhitespace,
}

impl Caution {
    /// A stable identifier, such as `no-visited-set`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::TimeGrows { .. } => "no-visited-set",
            Self::TimedOutOnce(_) => "timed-out-once",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::NoSanitizer => "no-sanitizer",
            Self::LeadingWhitespace => "leading-whitespace",
        }
    }
}

impl Report {
    /// Whether it fits a problem that differs from its own in the limit alone.
    pub(crate) fn fits_but_for_the_limit(&self) -> bool {
        let prints_a_count = |problem| matches!(problem, Problem::Count | Problem::Unlimited);
        prints_a_count(self.problem) && self.fits_problem.is_some_and(prints_a_count)
    }

    /// The report on a program of which nothing is known yet.
    pub(crate) fn new(problem: Problem, language: Option<Language>) -> Self {
        Self {
            problem,
            language,
            limits: language.map(Language::limits).unwrap_or_default(),
            verdict: Verdict::Incomplete,
            boards_run: 0,
            boards_planned: 0,
            boards_sanitized: 0,
            slowest: Duration::ZERO,
            peak_memory_bytes: None,
            own_trials: Vec::new(),
            compile_error: None,
            counterexample: None,
            wrong_beneath: None,
            right_beneath: None,
            findings: Vec::new(),
            diagnosis: None,
            fits_problem: None,
            source_warnings: Vec::new(),
            cautions: Vec::new(),
            unfinished: None,
            tracing: None,
            layout: Layout::default(),
        }
    }
}
