//! The programs of a teacher's variant. A mistake that changes none of its answers gets none.

use marbles_mistakes::Mistake::*;
use marbles_mistakes::coverage::catches;
use marbles_puzzle::explore::{End, trace_within};
use marbles_puzzle::{Answer, Board, Question, Task};

use super::{Programs, applying};

pub(super) fn programs(task: Task, suite: &[Board]) -> Programs {
    let is_caught = |mistake| catches(task, suite, mistake);
    let (has_limit, usual_order) = (task.limit.is_some(), format!("\"{}\"", task.directions));
    let (letters, limit_test) = ("\"THE_DIRECTIONS\"", "size() == MOST_TILTS");
    let blue_test = "< count(start, 'B')) continue;";
    let is_order_caught =
        task.question == Question::FirstPath && suite.iter().any(|it| has_other_path(task, it));
    Programs {
        cpp: include_str!("../templates/variant/solution.cpp"),
        python: include_str!("../templates/variant/solution.py"),
        edits: applying([
            (
                is_caught(LimitTooHigh),
                "limit_too_high",
                "it allows one tilt too many",
                limit_test,
                "size() == MOST_TILTS + 1",
            ),
            (
                has_limit && is_caught(LimitTooLow),
                "limit_too_low",
                "it stops one tilt too soon",
                limit_test,
                "size() == MOST_TILTS - 1",
            ),
            (
                !has_limit && is_caught(LimitTooLow),
                "limit_kept",
                "it stops after MOST_TILTS tilts, though this problem has no limit",
                "next < queue.size();",
                "next < queue.size() && queue[next].path.size() < MOST_TILTS;",
            ),
            (
                is_caught(ForbiddenDirection),
                "forbidden_direction",
                "it tilts in all four directions",
                letters,
                "\"DLRU\"",
            ),
            (
                is_order_caught,
                "path_not_first",
                "it tries the directions in another order than the alphabet's",
                letters,
                &usual_order,
            ),
            (
                is_caught(BothFallWins),
                "both_fall_wins",
                "the last red dropping wins, even if a blue drops too",
                blue_test,
                "< count(start, 'B') && count(marbles, 'R') > 0) continue;",
            ),
            (
                is_caught(BlueEndsSearch),
                "blue_ends_search",
                "one tilt that drops a blue ends the whole search",
                blue_test,
                "< count(start, 'B')) return \"\";",
            ),
            (
                is_caught(FirstRedWins),
                "first_red_wins",
                "it wins as soon as one red drops",
                "count(marbles, 'R') == 0",
                "count(marbles, 'R') < count(start, 'R')",
            ),
            (
                is_caught(MarblesOverlap),
                "marbles_overlap",
                "marbles may share a cell",
                "        for (const Marble& ahead : resting) marble.cell -= marble.cell == ahead.cell ? step : 0;\n",
                "",
            ),
            (
                is_caught(HoleNotSeen),
                "hole_not_seen",
                "it looks for the digit 0 as the hole",
                "'O'",
                "'0'",
            ),
        ]),
    }
}

/// Whether a search in the order `LRUD` finds another path than the first.
fn has_other_path(task: Task, board: &Board) -> bool {
    let mut in_usual_order = task;
    in_usual_order.question = Question::ShortestPath;
    let found = trace_within(board, &in_usual_order.budget(), Task::MOST_POSITIONS).end;
    matches!(found, End::Won(path) if Answer::of(task, board).win() != Some(&path))
}
