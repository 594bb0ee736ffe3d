//! Which of the four problems a program is for. Every command asks here.

use std::path::{self, Path};

use marbles_puzzle::Problem;
use marbles_report::assignment::ProblemName;
use marbles_report::titles::{names_the_series, problem_in_name};
use marbles_runner::Source;

use super::Origin;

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

/// The problem, and the others that the program's answers may choose in its place.
type Choice = (Problem, Vec<Problem>, ChosenBy);

pub(super) fn choose(origin: &Origin, given: Option<Problem>) -> Choice {
    let named = match (given, origin) {
        (Some(problem), _) => Some((problem, Vec::new(), ChosenBy::Flag)),
        (_, Origin::Command(argv)) => argv.iter().rev().find_map(|it| in_path(Path::new(it))),
        // Run from inside `15653/`, a bare `Main.java` is still that problem's.
        (_, Origin::File(path) | Origin::Found(path)) => {
            in_path(&path::absolute(path).unwrap_or(path.clone())).or_else(|| in_text(path))
        }
    };
    named.unwrap_or((Problem::default(), Vec::new(), ChosenBy::Default))
}

fn in_path(path: &Path) -> Option<Choice> {
    let path = parts(path).join("/");
    let problem = problem_in_name(&path)?;
    Some(match names_the_series(&path) {
        true => (problem, Problem::ALL.into(), ChosenBy::Series),
        false => (problem, Vec::new(), ChosenBy::Path),
    })
}

fn in_text(path: &Path) -> Option<Choice> {
    // A pipe can be read only once.
    let source = path.is_file().then(|| Source::read(path, None))?.ok()?;
    let mut named: Vec<_> = source
        .as_saved()
        .lines()
        .filter_map(problem_in_name)
        .collect();
    // Its answers are those of a common mistake, so a passing mention is not enough.
    let address = format!("problem/{}", Problem::Unlimited);
    named.retain(|&it| it != Problem::Unlimited || source.as_saved().contains(&address));
    named.sort_unstable();
    named.dedup();
    let usual = Problem::default();
    (!named.is_empty() && !named.contains(&usual)).then_some((usual, named, ChosenBy::Code))
}

/// The names in a path, less the folders that it leaves again.
pub(super) fn parts(path: &Path) -> Vec<String> {
    let mut kept = Vec::new();
    for part in path.components() {
        match part {
            path::Component::ParentDir => drop(kept.pop()),
            part => kept.push(part.as_os_str().to_string_lossy().into_owned()),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_the_path_leaves_has_no_say() {
        let problem = |path| in_path(Path::new(path)).map(|it| it.0);
        assert_eq!(problem("15653/a/../Main.java"), Some(Problem::Unlimited));
        assert_eq!(problem("15653/../Main.java"), None);
    }
}
