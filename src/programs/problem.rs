//! Which of the four problems a program is for. Every command asks here.

use std::path::{self, Path};

use marbles_puzzle::Problem;
use marbles_report::choice::{Choice, mentions};
use marbles_runner::Source;

use super::Origin;

pub(super) fn choose(origin: &Origin, given: Option<Problem>) -> Choice {
    let named = match (given, origin) {
        (Some(problem), _) => Some(Choice::given(problem)),
        (_, Origin::Command(argv)) => argv.iter().rev().find_map(|it| in_path(Path::new(it))),
        // Run from inside `15653/`, a bare `Main.java` is still that problem's.
        (_, Origin::File(path) | Origin::Found(path)) => {
            in_path(&path::absolute(path).unwrap_or(path.clone())).or_else(|| in_text(path))
        }
    };
    named.unwrap_or_else(|| Choice::of_mentions(&[]))
}

fn in_path(path: &Path) -> Option<Choice> {
    Choice::of_path(&parts(path).join("/"))
}

fn in_text(path: &Path) -> Option<Choice> {
    // A pipe can be read only once.
    let source = path.is_file().then(|| Source::read(path, None))?.ok()?;
    Some(Choice::of_mentions(&mentions(source.as_saved())))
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
        let problem = |path| in_path(Path::new(path)).map(|it| it.problem);
        assert_eq!(problem("15653/a/../Main.java"), Some(Problem::Unlimited));
        assert_eq!(problem("15653/../Main.java"), None);
    }
}
