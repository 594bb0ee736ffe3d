//! What judging found. These are facts; wording them is the caller's job.

use std::time::Duration;

use marbles_program::{CompileError, Language, Layout, Limits, Warning};
use marbles_puzzle::{Board, Problem, Question};
use marbles_trace::{Anomaly, AnomalyKind, Tracing};

use crate::{Counterexample, Diagnosis, Mistake, SourceNote, Trial, Verdict};

/// All that was found out about one program.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The problem that it was judged as.
    pub problem: Problem,
    /// What it was built as, or `None` for a command.
    pub language: Option<Language>,
    /// What each run was allowed.
    pub limits: Limits,
    /// The time that a run was given in place of that limit, where programs run slowly.
    pub stretched_time: Option<Duration>,
    /// The verdict.
    pub verdict: Verdict,
    /// The boards judged, up to the first failure. Those used to explain a failure do not count.
    pub boards_run: usize,
    /// The boards that must pass: the user's own and the suite's.
    pub boards_planned: usize,
    /// The boards that passed under the sanitizers too.
    pub boards_sanitized: usize,
    /// The boards on which its steps were checked, after it had passed the others.
    pub boards_traced: usize,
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
    /// The mistakes that a single run proves. Each fault has a [`mistake`](crate::Fault::mistake).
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
    pub unfinished: Option<crate::Unfinished>,
    /// What was seen inside it, or `None` if tracing was not tried.
    pub tracing: Option<Tracing>,
    /// Where the lines that it names are in the user's files.
    pub layout: Layout,
    /// The program as it was judged, whose lines those are. It is empty for a command.
    pub text: String,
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
    /// Its search did something odd, and no board was found on which that matters.
    Anomaly(Anomaly),
}

impl Caution {
    /// A stable identifier, such as `no-visited-set`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::TimeGrows { .. } => Mistake::NoVisitedSet.id(),
            Self::TimedOutOnce(_) => "timed-out-once",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::NoSanitizer => "no-sanitizer",
            Self::LeadingWhitespace => "leading-whitespace",
            Self::Anomaly(it) => match it.kind {
                AnomalyKind::Skipped { .. } => "position-skipped",
                AnomalyKind::WrongTilt { .. } => "odd-tilt",
                AnomalyKind::FullQueue { .. } => "queue-nearly-full",
            },
        }
    }
}

impl Report {
    /// Whether it fits a problem that differs from its own in the limit alone.
    pub(crate) fn fits_but_for_the_limit(&self) -> bool {
        let prints_a_count = |it: Problem| it.task().question == Question::FewestTilts;
        prints_a_count(self.problem) && self.fits_problem.is_some_and(prints_a_count)
    }

    /// The report on a program of which nothing is known yet.
    pub(crate) fn new(problem: Problem, language: Option<Language>) -> Self {
        Self {
            problem,
            language,
            limits: language.map(Language::limits).unwrap_or_default(),
            ..Self::default()
        }
    }
}
