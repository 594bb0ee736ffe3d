//! The right and wrong programs of an ICPC package.
//!
//! Each wrong one is the right C++ program with one edit, so that a teacher can see the
//! mistake with `diff`.

mod contest;
mod step;
mod variant;

use marbles_puzzle::{Board, Problem};

use super::folder::File;
use super::template::for_task;

/// The right programs' templates, and the edits that the suite catches.
struct Programs {
    cpp: &'static str,
    python: &'static str,
    edits: Vec<Edit>,
}

struct Edit {
    name: &'static str,
    what: &'static str,
    right: &'static str,
    wrong: String,
}

pub(super) fn all(problem: Problem, suite: &[Board]) -> Vec<File> {
    let task = problem.task();
    let Programs { cpp, python, edits } = match problem {
        Problem::Step(step) => step::programs(step),
        Problem::Variant(_) => variant::programs(task, suite),
        _ => contest::programs(task),
    };
    let wrong = edits.iter().map(|edit| {
        debug_assert!(cpp.contains(edit.right), "{} changes nothing", edit.name);
        let source = cpp.replace(edit.right, &edit.wrong);
        let name = format!("wrong_answer/{}.cpp", edit.name);
        (name, format!("// Wrong: {}.\n{source}", edit.what))
    });
    let right = [("cpp", cpp), ("py", python)];
    let right =
        right.map(|(extension, it)| (format!("accepted/solution.{extension}"), it.to_owned()));
    let file =
        |(name, source): (String, String)| (format!("submissions/{name}"), for_task(&source, task));
    wrong.chain(right).map(file).collect()
}

/// Of edits that are given as whether each applies, its name, its words, and its two texts.
fn applying<const N: usize>(
    edits: [(bool, &'static str, &'static str, &'static str, &str); N],
) -> Vec<Edit> {
    let kept = edits.into_iter().filter(|it| it.0);
    let edit = |(_, name, what, right, wrong): (_, _, _, _, &str)| Edit {
        name,
        what,
        right,
        wrong: wrong.to_owned(),
    };
    kept.map(edit).collect()
}
