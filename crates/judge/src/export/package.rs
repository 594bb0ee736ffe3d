//! Which files each format holds.

use marbles_messages::Lang;
use marbles_messages::statement::{Statement, output};
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Problem, TaskFile};

use super::folder::File;
use super::template::for_task;
use super::{statement, submissions};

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

/// The source of the checker, if the problem has one, with one of the ways to call it.
fn checker(problem: Problem, main: &str) -> Option<String> {
    let check = match problem {
        Problem::Variant(_) => include_str!("templates/variant/check.cpp"),
        Problem::Path => include_str!("templates/check_path.cpp"),
        _ => return None,
    };
    Some(for_task(&[check, main].concat(), problem.task()))
}

pub(super) fn plain(problem: Problem, suite: &[Board]) -> Package {
    let mut package = Package::default();
    for (number, board) in (1..).zip(suite) {
        package.add_test(problem, board, &format!("{number}"), "out");
    }
    let checker = checker(problem, include_str!("templates/testlib_main.cpp"));
    (package.files).extend(checker.map(|it| ("checker.cpp".into(), it)));
    package
}

pub(super) fn icpc(problem: Problem, file: Option<&TaskFile>, suite: &[Board]) -> Package {
    let (task, mut package) = (problem.task(), Package::default());
    let statements = Lang::ALL.map(|lang| Statement::new(task, file, lang));
    let samples = Vec::from_iter(statements[0].samples.iter().map(|it| &it.0));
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
    let checker = checker(problem, include_str!("templates/icpc_main.cpp"));
    let validator = match problem {
        Problem::Variant(_) => include_str!("templates/variant/validate_input.cpp"),
        _ => include_str!("templates/validate_input.cpp"),
    };
    let files = [
        (
            "problem.yaml",
            configuration(problem, &statements[0].title, checker.is_some()),
        ),
        // The legacy format has no key for a time limit. This is where DOMjudge looks for one.
        (".timelimit", "2\n".to_owned()),
        (
            "input_validators/validate/validate.cpp",
            for_task(validator, task),
        ),
    ];
    let checker = checker.map(|it| ("output_validators/replay/replay.cpp", it));
    (package.files).extend(
        files
            .into_iter()
            .chain(checker)
            .map(|it| (it.0.into(), it.1)),
    );
    package.files.extend(statement::files(task, &statements));
    package.files.extend(submissions::all(problem, suite));
    package
}

fn configuration(problem: Problem, title: &str, has_checker: bool) -> String {
    let validation = match problem {
        _ if has_checker => "validation: custom",
        // The default validator would take `WIN` for `win`.
        Problem::Step(_) => "validation: default\nvalidator_flags: case_sensitive",
        _ => "validation: default",
    };
    let rest = include_str!("templates/problem.yaml").replace("VALIDATION", validation);
    let name = statement::plain(title)
        .replace('\\', r"\\")
        .replace('"', r#"\""#);
    format!("name: \"{name}\"\nuuid: {}\n{rest}", uuid(problem, title))
}

/// That of a step or a variant follows from its rules and its title, so that it stays the same.
fn uuid(problem: Problem, title: &str) -> String {
    let fixed = match problem {
        Problem::Decide => "bff49bfc-eac2-40f5-ac51-c1be7e310373",
        Problem::Count => "a2c5a01d-ea00-47f1-8d22-8d37e574468a",
        Problem::Path => "05a159c3-98e0-4fcc-a5c3-41b1ecbcb9e2",
        Problem::Unlimited => "e53c867e-a611-448e-890d-81a9c2787d73",
        _ => "",
    };
    if !fixed.is_empty() {
        return fixed.to_owned();
    }
    let mix = |seed: u64, byte: u8| Rng::new(seed ^ u64::from(byte)).next_u64();
    let mut rng = Rng::new(format!("{:?} {title}", problem.task()).bytes().fold(0, mix));
    let digit = |place: char| match place {
        'x' => char::from_digit(rng.below(16) as u32, 16).unwrap_or('0'),
        fixed => fixed,
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
        .chars()
        .map(digit)
        .collect()
}
