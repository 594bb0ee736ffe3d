//! Which problem a program is for, when nobody has said. The command and the page both ask here.

use marbles_puzzle::Problem;

use crate::assignment::ProblemName;
use crate::titles::{names_the_series, problem_in_name};

/// Where the problem's number came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChosenBy {
    Flag,
    Path,
    /// The path has a bare 구슬 탈출, which may mean any of the four.
    Series,
    /// The file's text names a problem, which a copied comment can do too.
    Code,
    Default,
}

impl ChosenBy {
    /// As messages select by it, for a program that was judged as the problem of that name.
    pub fn id(self, problem: &ProblemName) -> &'static str {
        match self {
            // A 13460 program that lacks its limit answers just the same, so this must be said.
            Self::Series | Self::Code if *problem == Problem::Unlimited.into() => "no-limit",
            _ => ["flag", "path", "series", "code", "default"][self as usize],
        }
    }
}

#[derive(Clone)]
pub struct Choice {
    pub problem: Problem,
    /// Those that the program's answers may choose in its place.
    pub others: Vec<Problem>,
    pub by: ChosenBy,
}

impl Choice {
    pub fn given(problem: Problem) -> Self {
        Self::new(problem, &[], ChosenBy::Flag)
    }

    pub fn of_path(path: &str) -> Option<Self> {
        let problem = problem_in_name(path)?;
        Some(match names_the_series(path) {
            true => Self::new(problem, &Problem::ALL, ChosenBy::Series),
            false => Self::new(problem, &[], ChosenBy::Path),
        })
    }

    /// By what [`mentions`] has found.
    pub fn of_mentions(named: &[Problem]) -> Self {
        let usual = Problem::default();
        match named.is_empty() || named.contains(&usual) {
            true => Self::new(usual, &[], ChosenBy::Default),
            false => Self::new(usual, named, ChosenBy::Code),
        }
    }

    fn new(problem: Problem, others: &[Problem], by: ChosenBy) -> Self {
        let others = others.to_vec();
        Self {
            problem,
            others,
            by,
        }
    }
}

/// The problems that a file's text names.
pub fn mentions(text: &str) -> Vec<Problem> {
    let mut named: Vec<_> = text.lines().filter_map(problem_in_name).collect();
    // Its answers are those of a common mistake, so a passing mention is not enough.
    let address = format!("problem/{}", Problem::Unlimited);
    named.retain(|&it| it != Problem::Unlimited || text.contains(&address));
    named.sort_unstable();
    named.dedup();
    named
}
