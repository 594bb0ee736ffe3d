//! The right and wrong programs of an ICPC package.
//!
//! Each wrong one is the right C++ program with one edit, so that a teacher can see the
//! mistake with `diff`.

use marbles_puzzle::Task;

use super::folder::File;
use super::template::for_task;

struct Edit {
    name: &'static str,
    applies: fn(Task) -> bool,
    what: &'static str,
    right: &'static str,
    wrong: &'static str,
}

const EDITS: [Edit; 8] = [
    Edit {
        name: "limit_too_high",
        applies: |task| task.limit.is_some(),
        what: "it allows one tilt too many",
        right: "from.tilts == MOST_TILTS",
        wrong: "from.tilts == MOST_TILTS + 1",
    },
    Edit {
        name: "limit_too_low",
        applies: |task| task.limit.is_some(),
        what: "it stops one tilt too soon",
        right: "from.tilts == MOST_TILTS",
        wrong: "from.tilts == MOST_TILTS - 1",
    },
    Edit {
        name: "limit_kept",
        applies: |task| task.limit.is_none(),
        what: "it stops after MOST_TILTS tilts, though this problem has no limit",
        right: "next < count;",
        wrong: "next < count && states[next].tilts < MOST_TILTS;",
    },
    Edit {
        name: "both_fall_wins",
        applies: |_| true,
        what: "a tilt that drops both marbles counts as a win",
        right: "if (blue == hole)",
        wrong: "if (blue == hole && red != hole)",
    },
    Edit {
        name: "blue_ends_search",
        applies: |_| true,
        what: "one tilt that drops blue ends the whole search",
        right: "hole) continue;",
        wrong: "hole) return nullptr;",
    },
    Edit {
        name: "marbles_overlap",
        applies: |_| true,
        what: "the marbles may share a cell",
        right: "            if (red == blue && red != hole) (red_leads ? blue : red) -= step;\n",
        wrong: "",
    },
    Edit {
        name: "visited_red_only",
        applies: |_| true,
        what: "it remembers only where red has been",
        right: "seen[red][blue]",
        wrong: "seen[red][0]",
    },
    Edit {
        name: "bad_path",
        applies: Task::asks_for_path,
        what: "its count is right, but its path has U and D the wrong way round",
        right: "\"LRUD\"",
        wrong: "\"LRDU\"",
    },
];

pub(super) fn all(task: Task) -> Vec<File> {
    let cpp = include_str!("templates/solution.cpp");
    let python = for_task(include_str!("templates/solution.py"), task);
    let mut files: Vec<File> = EDITS
        .iter()
        .filter(|edit| (edit.applies)(task))
        .map(|edit| {
            debug_assert!(cpp.contains(edit.right), "{} changes nothing", edit.name);
            let name = format!("submissions/wrong_answer/{}.cpp", edit.name);
            let source = cpp.replace(edit.right, edit.wrong);
            (
                name,
                for_task(&format!("// Wrong: {}.\n{source}", edit.what), task),
            )
        })
        .collect();
    files.push((
        "submissions/accepted/solution.cpp".into(),
        for_task(cpp, task),
    ));
    files.push(("submissions/accepted/solution.py".into(), python));
    files
}
