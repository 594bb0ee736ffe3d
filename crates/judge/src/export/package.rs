//! Which files each format holds.

use marbles_messages::Lang;
use marbles_messages::statement::{Statement, output, samples};
use marbles_puzzle::{Board, Problem};

use super::folder::File;
use super::template::for_task;
use super::{statement, submissions};

const TESTLIB_CHECKER: &str = concat!(
    include_str!("templates/check_path.cpp"),
    include_str!("templates/testlib_main.cpp"),
);
const OUTPUT_VALIDATOR: &str = concat!(
    include_str!("templates/check_path.cpp"),
    include_str!("templates/icpc_main.cpp"),
);
const ICPC_FILES: [(&str, &str); 2] = [
    // The legacy format has no key for a time limit. This is where DOMjudge looks for one.
    (".timelimit", "2\n"),
    (
        "input_validators/validate/validate.cpp",
        include_str!("templates/validate_input.cpp"),
    ),
];

#[derive(Default)]
pub(super) struct Package {
    pub files: Vec<File>,
    pub tests: usize,
}

impl Package {
    fn add_test(&mut self, problem: Problem, board: &Board, stem: &str, answer_extension: &str) {
        let answer = output(problem.task(), board);
        self.files.extend([
            (format!("{stem}.in"), board.to_string()),
            (format!("{stem}.{answer_extension}"), answer),
        ]);
        self.tests += 1;
    }
}

pub(super) fn plain(problem: Problem, suite: &[Board]) -> Package {
    let mut package = Package::default();
    for (number, board) in (1..).zip(suite) {
        package.add_test(problem, board, &format!("{number}"), "out");
    }
    if problem.task().asks_for_path() {
        let checker = (
            "checker.cpp".into(),
            for_task(TESTLIB_CHECKER, problem.task()),
        );
        package.files.push(checker);
    }
    package
}

pub(super) fn icpc(problem: Problem, suite: &[Board]) -> Package {
    let mut package = Package::default();
    let samples = samples();
    for (number, board) in (1..).zip(&samples) {
        package.add_test(problem, board, &format!("data/sample/{number}"), "ans");
    }
    // Judges run tests in order of name, so the padding keeps the small boards first.
    let digits = suite.len().to_string().len();
    let secret = suite.iter().filter(|board| !samples.contains(board));
    for (number, board) in (1..).zip(secret) {
        let stem = format!("data/secret/{number:0digits$}");
        package.add_test(problem, board, &stem, "ans");
    }
    package
        .files
        .push(("problem.yaml".into(), configuration(problem)));
    package
        .files
        .extend(ICPC_FILES.map(|(name, text)| (name.into(), text.into())));
    package.files.extend(statement::files(problem.task()));
    package.files.extend(submissions::all(problem.task()));
    if problem.task().asks_for_path() {
        let name = "output_validators/replay/replay.cpp";
        package
            .files
            .push((name.into(), for_task(OUTPUT_VALIDATOR, problem.task())));
    }
    package
}

fn configuration(problem: Problem) -> String {
    let uuid = match problem {
        Problem::Decide => "bff49bfc-eac2-40f5-ac51-c1be7e310373",
        Problem::Path => "05a159c3-98e0-4fcc-a5c3-41b1ecbcb9e2",
        Problem::Unlimited => "e53c867e-a611-448e-890d-81a9c2787d73",
        _ => "a2c5a01d-ea00-47f1-8d22-8d37e574468a",
    };
    let title = Statement::new(problem.task(), Lang::En).title;
    let rest = for_task(include_str!("templates/problem.yaml"), problem.task());
    format!("name: \"{title}\"\nuuid: {uuid}\n{rest}")
}
