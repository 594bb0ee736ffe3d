//! The programs of the four problems.

use marbles_puzzle::Task;

use super::{Programs, applying};

pub(super) fn programs(task: Task) -> Programs {
    Programs {
        cpp: include_str!("../templates/solution.cpp"),
        python: include_str!("../templates/solution.py"),
        edits: applying([
            (
                task.limit.is_some(),
                "limit_too_high",
                "it allows one tilt too many",
                "from.tilts == MOST_TILTS",
                "from.tilts == MOST_TILTS + 1",
            ),
            (
                task.limit.is_some(),
                "limit_too_low",
                "it stops one tilt too soon",
                "from.tilts == MOST_TILTS",
                "from.tilts == MOST_TILTS - 1",
            ),
            (
                task.limit.is_none(),
                "limit_kept",
                "it stops after MOST_TILTS tilts, though this problem has no limit",
                "next < count;",
                "next < count && states[next].tilts < MOST_TILTS;",
            ),
            (
                true,
                "both_fall_wins",
                "a tilt that drops both marbles counts as a win",
                "if (blue == hole)",
                "if (blue == hole && red != hole)",
            ),
            (
                true,
                "blue_ends_search",
                "one tilt that drops blue ends the whole search",
                "hole) continue;",
                "hole) return nullptr;",
            ),
            (
                true,
                "marbles_overlap",
                "the marbles may share a cell",
                "            if (red == blue && red != hole) (red_leads ? blue : red) -= step;\n",
                "",
            ),
            (
                true,
                "visited_red_only",
                "it remembers only where red has been",
                "seen[red][blue]",
                "seen[red][0]",
            ),
            (
                task.asks_for_path(),
                "bad_path",
                "its count is right, but its path has U and D the wrong way round",
                "\"LRUD\"",
                "\"LRDU\"",
            ),
        ]),
    }
}
