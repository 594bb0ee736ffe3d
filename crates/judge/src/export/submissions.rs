//! The right and wrong programs of an ICPC package.
//!
//! Each wrong one is the right C++ program with one edit, so that a teacher can see the
//! mistake with `diff`.

use marbles_puzzle::Problem::{self, Count, Decide, Path, Unlimited};

use super::folder::File;
use super::template::for_problem;

struct Edit {
    name: &'static str,
    problems: &'static [Problem],
    what: &'static str,
    right: &'static str,
    wrong: &'static str,
}

const EDITS: [Edit; 8] = [
    Edit {
        name: "limit_too_high",
        problems: &[Decide, Count, Path],
        what: "it allows an eleventh tilt",
        right: "from.tilts == 10",
        wrong: "from.tilts == 11",
    },
    Edit {
        name: "limit_too_low",
        problems: &[Decide, Count, Path],
        what: "it stops after nine tilts",
        right: "from.tilts == 10",
        wrong: "from.tilts == 9",
    },
    Edit {
        name: "limit_kept",
        problems: &[Unlimited],
        what: "it stops after ten tilts, though this problem has no limit",
        right: "next < count;",
        wrong: "next < count && states[next].tilts < 10;",
    },
    Edit {
        name: "both_fall_wins",
        problems: &Problem::ALL,
        what: "a tilt that drops both marbles counts as a win",
        right: "if (blue == hole)",
        wrong: "if (blue == hole && red != hole)",
    },
    Edit {
        name: "blue_ends_search",
        problems: &Problem::ALL,
        what: "one tilt that drops blue ends the whole search",
        right: "hole) continue;",
        wrong: "hole) return nullptr;",
    },
    Edit {
        name: "marbles_overlap",
        problems: &Problem::ALL,
        what: "the marbles may share a cell",
        right: "            if (red == blue && red != hole) (red_leads ? blue : red) -= step;\n",
        wrong: "",
    },
    Edit {
        name: "visited_red_only",
        problems: &Problem::ALL,
        what: "it remembers only where red has been",
        right: "seen[red][blue]",
        wrong: "seen[red][0]",
    },
    Edit {
        name: "bad_path",
        problems: &[Path],
        what: "its count is right, but its path has U and D the wrong way round",
        right: "\"LRUD\"",
        wrong: "\"LRDU\"",
    },
];

pub(super) fn all(problem: Problem) -> Vec<File> {
    let cpp = for_problem(include_str!("templates/solution.cpp"), problem);
    let python = for_problem(include_str!("templates/solution.py"), problem);
    let mut files: Vec<File> = EDITS
        .iter()
        .filter(|edit| edit.problems.contains(&problem))
        .map(|edit| {
            debug_assert!(cpp.contains(edit.right), "{} changes nothing", edit.name);
            let name = format!("submissions/wrong_answer/{}.cpp", edit.name);
            let source = cpp.replace(edit.right, edit.wrong);
            (name, format!("// Wrong: {}.\n{source}", edit.what))
        })
        .collect();
    files.push(("submissions/accepted/solution.cpp".into(), cpp));
    files.push(("submissions/accepted/solution.py".into(), python));
    files
}
