//! Slips around the search, and a sanitized build that cannot start.

use marbles_program::{Exit, Finding, FindingKind, Outcome, Run, WrittenFile};
use marbles_puzzle::{Board, Problem};
use marbles_trials::reshape::area;

use super::fake::{Fake, crashing, is_one_board, printing, right};
use super::{judged, named};
use crate::{Caution, Fault, Slip, Verdict};

fn answer(problem: Problem, board: &Board) -> String {
    right(problem, board).stdout.text()
}

fn on_stderr(text: &str) -> Run {
    let mut run = printing(text);
    std::mem::swap(&mut run.stdout, &mut run.stderr);
    run
}

fn in_file(text: &str) -> Run {
    let mut run = printing("done");
    let (name, text) = ("out.txt".to_owned(), text.to_owned());
    run.written_file = Some(WrittenFile { name, text });
    run
}

fn with_code(text: &str) -> Run {
    let mut run = printing(text);
    run.outcome = Outcome::Failed(Exit::Code(1));
    run
}

/// A way to give an answer, and the ids that it earns.
type Way = (fn(&str) -> Run, &'static [&'static str]);

const WAYS: [Way; 7] = [
    (on_stderr, &["answer-on-stderr"]),
    (in_file, &["answer-in-file"]),
    (with_code, &["exit-code"]),
    (
        |it| printing(format!("N M:{it}")),
        &["text-joined-to-answer"],
    ),
    (
        |it| printing(format!("\x1b[32m{it}\x1b[0m")),
        &["text-joined-to-answer"],
    ),
    (
        |it| with_code(&format!("{it}번")),
        &["exit-code", "text-joined-to-answer"],
    ),
    (
        |it| match it {
            "-1" => with_code(it),
            _ => printing(it),
        },
        &["exit-code"],
    ),
];

#[test]
fn a_right_search_is_seen_to_be_right_beneath_each_slip() {
    for (give, ids) in WAYS {
        let report = judged(&|board| give(&answer(Problem::Count, board)));
        assert_eq!(named(&report), ids);
        assert!(
            report.diagnosis.is_none() && report.right_beneath > Some(250),
            "{ids:?}"
        );
        assert_ne!(report.verdict, Verdict::Accepted);
    }
}

#[test]
fn a_wrong_search_is_diagnosed_beneath_each_slip() {
    for (give, ids) in WAYS {
        let report = judged(&|board| {
            let right: i32 = answer(Problem::Count, board).parse().unwrap();
            give(&(right + i32::from(right > 0)).to_string())
        });
        assert_eq!(named(&report), [ids, &["count-off-by-one"]].concat());
        assert_eq!(report.right_beneath, None);
    }
}

#[test]
fn no_rule_is_blamed_for_what_happens_on_every_board() {
    type Program = fn(&Board) -> Run;
    let cases: [(Program, &str); 7] = [
        (|_| printing(""), "no-output"),
        (|_| with_code(""), "no-output"),
        (|board| on_stderr(&area(board).to_string()), "no-output"),
        (|_| printing("None"), "no-answer"),
        (
            |board| printing(format!("[[0, {}]]", area(board))),
            "no-answer",
        ),
        (
            |board| match board.rows() {
                3 => crashing(),
                _ => printing(""),
            },
            "no-output",
        ),
        (|_| crashing(), "crashes-always"),
    ];
    for (program, id) in cases {
        let report = judged(&program);
        assert_eq!(named(&report), [id]);
        assert!(report.diagnosis.is_none());
        assert_eq!(
            report.findings[0].trial.has_crashed(),
            id == "crashes-always"
        );
        assert_eq!(report.counterexample.unwrap().trial.verdict, report.verdict);
    }
    let shown = judged(&|_| crashing()).counterexample.unwrap().fault;
    let Fault::Slip(Slip::CrashesAlways { line, .. }) = shown else {
        panic!("{shown:?}")
    };
    assert_eq!(line.unwrap().0, 2);
}

#[test]
fn a_number_printed_before_a_crash_is_not_taken_for_the_answer() {
    let mut run = crashing();
    run.stdout = printing("-1").stdout;
    assert_eq!(named(&judged(&|_| run.clone())), ["crashes-always"]);
}

#[test]
fn a_program_that_reads_and_never_wins_is_told_from_one_that_never_reads() {
    for (has_read_stdin, id) in [(false, "input-not-read"), (true, "hole-not-seen")] {
        let mut run = printing(-1);
        run.has_read_stdin = has_read_stdin;
        let fake = Fake {
            reader: &|_| Some(run.clone()),
            ..Fake::new(&|_| unreachable!())
        };
        assert_eq!(named(&fake.report()), [id]);
    }
    // This one crashes with no input, so it must have read it somehow.
    assert_eq!(named(&judged(&|_| printing(-1))), ["hole-not-seen"]);
}

#[test]
fn the_search_is_judged_with_the_count_of_cases_that_it_expects() {
    for without_count in [crashing(), Run::new(Outcome::CpuLimit), printing("-1\n-1")] {
        for (problem, beneath) in [
            (Problem::Count, &[][..]),
            (Problem::Unlimited, &["limit-too-high"]),
        ] {
            let program = |board: &Board| right(problem, board);
            let fake = Fake {
                reader: &|input| is_one_board(input).then(|| without_count.clone()),
                ..Fake::new(&program)
            };
            let report = fake.report();
            assert_eq!(named(&report), [&["expects-case-count"], beneath].concat());
            assert_eq!(report.right_beneath.is_some(), beneath.is_empty());
            assert_eq!(report.wrong_beneath.is_none(), beneath.is_empty());
            assert_eq!(report.verdict, report.counterexample.unwrap().trial.verdict);
            assert_eq!(report.fits_problem, None);
        }
    }
}

#[test]
fn a_program_that_reads_past_a_count_is_not_said_to_expect_one() {
    let program = |board: &Board| printing(format!("{}\nbye", answer(Problem::Count, board)));
    let fake = Fake {
        reader: &|_| None,
        ..Fake::new(&program)
    };
    assert_eq!(named(&fake.report()), ["debug-output"]);
}

#[test]
fn another_problems_path_is_no_debug_print() {
    let report = judged(&|board| right(Problem::Path, board));
    assert!(named(&report).is_empty());
    assert_eq!(report.fits_problem, Some(Problem::Path));
}

#[test]
fn an_invalid_access_leaves_nothing_unexplained() {
    let program = |board: &Board| printing(area(board) % 7);
    let access = Finding::new(FindingKind::InvalidAccess, Some(1), String::new());
    let fake = Fake {
        sanitizer: Some(&|_| vec![access.clone()]),
        ..Fake::new(&program)
    };
    let report = fake.report();
    assert_eq!(named(&report), ["out-of-bounds"]);
    assert!(report.diagnosis.unwrap().checklist.is_empty());
    let program = &|_: &Board| crashing();
    assert_eq!(named(&Fake { program, ..fake }.report()), ["out-of-bounds"]);
}

#[test]
fn white_space_before_the_answer_is_a_warning() {
    let report = judged(&|board| printing(format!("\n{}", answer(Problem::Count, board))));
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(matches!(report.cautions[..], [Caution::LeadingWhitespace]));
}

#[test]
fn sanitized_runs_that_never_started_are_not_counted() {
    let seen = std::cell::RefCell::new(std::collections::BTreeSet::new());
    // A board's second run is the sanitized one.
    let report = judged(&|board| match seen.borrow_mut().insert(board.clone()) {
        true => right(Problem::Count, board),
        false => crashing(),
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.boards_sanitized, 0);
    assert!(matches!(report.cautions[..], [Caution::NoSanitizer]));
}
