//! One template serves all four problems.

use marbles_puzzle::Problem;

/// The template's text for one problem. A line that ends in a comment such as
/// `// only: 13459 13460` is kept, without that comment, for the problems that it lists.
pub(super) fn for_problem(template: &str, problem: Problem) -> String {
    let kept = template.lines().filter_map(|line| {
        let Some((text, numbers)) = line.split_once(" only: ") else {
            return Some(line);
        };
        let is_listed = numbers.split(' ').any(|one| one.parse() == Ok(problem));
        is_listed.then(|| text.trim_end_matches(['/', '#', '%']).trim_end())
    });
    kept.flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marked_lines_go_only_to_their_problems() {
        let template = "all\none;  // only: 13459\ntwo  % only: 13459 15644\n";
        assert_eq!(for_problem(template, Problem::Decide), "all\none;\ntwo\n");
        assert_eq!(for_problem(template, Problem::Path), "all\ntwo\n");
        assert_eq!(for_problem(template, Problem::Count), "all\n");
    }
}
