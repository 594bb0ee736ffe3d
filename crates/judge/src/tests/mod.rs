mod fake;
mod slips;
mod workers;

use std::cell::{Cell, RefCell};

use marbles_program::{Error, Finding, FindingKind, Outcome, Run};
use marbles_puzzle::{Board, Problem, fewest_tilts};
use marbles_trials::reshape::area;

use self::fake::{Fake, TICK, printing, right};
use crate::{Caution, Fault, Options, Report, Verdict, suite};

fn solver(board: &Board) -> Run {
    right(Problem::Count, board)
}

fn judged(program: &dyn Fn(&Board) -> Run) -> Report {
    Fake::new(program).report()
}

fn named(report: &Report) -> Vec<&str> {
    let modelled = report.diagnosis.iter().flat_map(|it| &it.mistakes);
    let seen = report
        .findings
        .iter()
        .filter_map(|it| it.fault.mistake_id());
    seen.chain(modelled.map(|it| it.mistake.id())).collect()
}

#[test]
fn a_right_program_runs_each_board_once_and_a_sample_sanitized() {
    let fake = Fake::new(&solver);
    let report = fake.report();
    let suite = suite::boards(Problem::Count).len();
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!((report.boards_run, report.boards_sanitized), (suite, 48));
    assert_eq!(fake.runs.get() as usize, suite + 48);
    assert!(report.cautions.is_empty());
}

#[test]
fn a_budget_that_ends_early_accepts_nothing() {
    let suite = suite::boards(Problem::Count).len();
    for (runs, boards_run) in [(10, 10), (suite + 5, suite)] {
        let budget = TICK * runs as u32;
        let options = Options {
            budget,
            ..Options::default()
        };
        let report = Fake::new(&solver).judge(&options).unwrap();
        assert_eq!(report.verdict, Verdict::Incomplete);
        assert_eq!(report.boards_run, boards_run);
    }
}

#[test]
fn an_interruption_gives_no_report() {
    let fake = Fake {
        patience: 5,
        ..Fake::new(&solver)
    };
    let result = fake.judge(&Options::default());
    assert!(matches!(result, Err(Error::Cancelled)));
}

#[test]
fn a_source_that_does_not_build_is_never_run() {
    let fake = Fake {
        compiles: false,
        ..Fake::new(&solver)
    };
    assert_eq!(fake.report().verdict, Verdict::CompileError);
    assert_eq!(fake.runs.get(), 0);
}

#[test]
fn own_boards_are_all_run_even_after_a_failure() {
    let own_boards = suite::boards(Problem::Count)[..3].to_vec();
    let options = Options {
        own_boards,
        ..Options::default()
    };
    let report = Fake::new(&|_| printing(77)).judge(&options).unwrap();
    assert_eq!((report.own_trials.len(), report.boards_run), (3, 3));
}

#[test]
fn thorough_judging_finds_what_the_suite_lacks() {
    let suite = suite::boards(Problem::Count);
    let knows_the_suite = |board: &Board| match suite.contains(board) {
        true => solver(board),
        false => printing(77),
    };
    assert_eq!(judged(&knows_the_suite).verdict, Verdict::Accepted);
    let options = Options {
        thorough: true,
        ..Options::default()
    };
    let fake = Fake::new(&knows_the_suite);
    assert_eq!(fake.judge(&options).unwrap().verdict, Verdict::WrongAnswer);
    assert!(TICK * fake.runs.get() < options.budget / 2);
}

#[test]
fn a_time_out_stands_only_if_it_comes_again() {
    let is_first = Cell::new(true);
    let report = judged(&|board| match is_first.replace(false) {
        true => Run::new(Outcome::CpuLimit),
        false => solver(board),
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(matches!(report.cautions[..], [Caution::TimedOutOnce(_)]));
    let always = judged(&|_| Run::new(Outcome::CpuLimit));
    assert_eq!(always.verdict, Verdict::TimeLimit);
}

#[test]
fn a_wrong_answer_is_shrunk_and_named_within_the_allowance() {
    let boards = RefCell::new(Vec::new());
    let no_limit = |board: &Board| {
        boards.borrow_mut().push(board.clone());
        right(Problem::Unlimited, board)
    };
    let fake = Fake {
        sanitizer: None,
        ..Fake::new(&no_limit)
    };
    let report = fake.report();
    assert_eq!(named(&report), ["limit-too-high"]);
    assert_eq!(report.fits_problem, Some(Problem::Unlimited));
    assert!(matches!(report.cautions[..], [Caution::NoSanitizer]));
    let board = report.counterexample.unwrap().trial.board;
    assert!(fewest_tilts(&board) > Some(10) && area(&board) <= 42);

    let mut distinct = boards.take();
    distinct.sort();
    distinct.dedup();
    assert!(distinct.len() <= suite::boards(Problem::Count).len() * 3 / 2);
    // Only the first failure and the last are run again.
    assert_eq!(fake.runs.get() as usize, distinct.len() + 8);
}

#[test]
fn a_fault_of_the_machine_while_shrinking_or_diagnosing_gives_no_report() {
    let no_limit = |board: &Board| right(Problem::Unlimited, board);
    let fake = |failing_run| Fake {
        sanitizer: None,
        failing_run,
        ..Fake::new(&no_limit)
    };
    let sound = fake(u32::MAX);
    sound.report();
    for quarter in 1..4 {
        let result = fake(sound.runs.get() * quarter / 4).judge(&Options::default());
        assert!(matches!(result, Err(Error::Io(_))), "{quarter}");
    }
}

#[test]
fn the_answer_is_judged_beneath_debug_prints() {
    let report = judged(&|board| {
        let answer = right(Problem::Unlimited, board).stdout.text();
        printing(format!("{answer}\nvisited {}", area(board)))
    });
    assert_eq!(named(&report), ["debug-output", "limit-too-high"]);
    assert!(fewest_tilts(&report.wrong_beneath.unwrap().board) > Some(10));
}

#[test]
fn a_program_with_two_answers_is_not_diagnosed() {
    let count = Cell::new(100);
    let report = judged(&|_| printing(count.replace(count.get() + 1)));
    let shown = report.counterexample.unwrap();
    assert!(matches!(shown.fault, Fault::Unstable(_)));
    assert!(report.diagnosis.is_none());
}

#[test]
fn an_invalid_access_fails_a_program_whose_answers_are_right() {
    let on_wide_boards = |board: &Board| {
        let finding = Finding::new(FindingKind::InvalidAccess, Some(2), "index 10".to_owned());
        Vec::from_iter((board.cols() == 10).then_some(finding))
    };
    let fake = Fake {
        sanitizer: Some(&on_wide_boards),
        ..Fake::new(&solver)
    };
    let report = fake.report();
    assert_eq!(report.verdict, Verdict::RuntimeError);
    assert_eq!(named(&report), ["out-of-bounds"]);
    let shown = report.counterexample.unwrap();
    let line = Some((2, "second line".to_owned()));
    assert!(matches!(shown.fault, Fault::InvalidAccess(note) if note.line == line));
    assert_eq!(shown.trial.board.cols(), 10);
}
