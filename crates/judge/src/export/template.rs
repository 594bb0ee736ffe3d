//! One template serves every task.

use marbles_puzzle::{Question, Task};

/// The template's text for one task, with its limit in place of `MOST_TILTS`.
///
/// A line that ends in a comment such as `// only: can-win path` is kept, without that comment,
/// if one of those words fits the task. `only: template` marks what only a linter needs.
pub(super) fn for_task(template: &str, task: Task) -> String {
    let question = match task.question {
        Question::CanWin => "can-win",
        Question::FewestTilts => "count",
        Question::ShortestPath => "path",
    };
    let fits = |word| word == question || word == "limit" && task.limit.is_some();
    let kept = template
        .lines()
        .filter_map(|line| match line.split_once(" only: ") {
            Some((text, words)) => {
                (words.split(' ').any(fits)).then(|| text.trim_end_matches(['/', '#']).trim_end())
            }
            None => Some(line),
        });
    let text: String = kept.flat_map(|line| [line, "\n"]).collect();
    text.replace("MOST_TILTS", &task.likely_limit().to_string())
}

#[cfg(test)]
mod tests {
    use marbles_puzzle::Problem;

    #[test]
    fn marked_lines_go_only_to_their_tasks() {
        let template = "all\nMOST_TILTS;  // only: limit\ntwo  # only: can-win path\n";
        let text = |problem: Problem| super::for_task(template, problem.task());
        assert_eq!(text(Problem::Decide), "all\n10;\ntwo\n");
        assert_eq!(text(Problem::Count), "all\n10;\n");
        assert_eq!(text(Problem::Unlimited), "all\n");
    }
}
