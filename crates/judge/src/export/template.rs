//! Filling a template in. The four problems share theirs, and so do the steps, and the variants.

use marbles_puzzle::{Path, Question, Task};

/// The template's text for one task, with its rules in place of names such as `MOST_TILTS`.
///
/// A line that ends in a comment such as `// only: can-win path` is kept, without that comment,
/// if one of those words fits the task. `only: template` marks what only a linter needs.
pub(super) fn for_task(template: &str, task: Task) -> String {
    let question = match task.question {
        Question::CanWin => "can-win",
        Question::FewestTilts => "count",
        Question::ShortestPath => "path",
        Question::FirstPath => "first-path",
        _ => "step",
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
    let (shape, letters) = (task.shape, task.directions.alphabetical());
    let values = [
        ("MOST_TILTS", task.likely_limit().to_string()),
        ("LEAST_ROWS", shape.rows[0].to_string()),
        ("MOST_ROWS", shape.rows[1].to_string()),
        ("LEAST_COLUMNS", shape.columns[0].to_string()),
        ("MOST_COLUMNS", shape.columns[1].to_string()),
        ("THE_REDS", shape.reds.to_string()),
        ("THE_BLUES", shape.blues.to_string()),
        ("THE_DIRECTIONS", Path::from(letters).to_string()),
        ("THE_HAS_PATH", task.asks_for_path().to_string()),
        (
            "THE_ANY_PATH",
            (task.question == Question::ShortestPath).to_string(),
        ),
        (
            "THE_STEP",
            task.practice_step().map_or("", |it| it.id()).to_owned(),
        ),
    ];
    (values.iter()).fold(text, |text, (name, value)| text.replace(name, value))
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
