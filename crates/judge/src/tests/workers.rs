//! Judging on an executor whose workers may lie, and whose runs take the time that they report.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use marbles_program::{Outcome, Run};
use marbles_puzzle::{Board, Problem, fewest_tilts};
use marbles_trials::Start;
use marbles_trials::reshape::area;

use super::fake::{Fake, printing, right};
use crate::{Options, Report, Verdict, suite};

/// The report, and the boards that were run in fresh processes.
fn judged(seconds: u64, program: &dyn Fn(&Board, Start) -> Run) -> (Report, Vec<Board>) {
    let (start, fresh_boards) = (Cell::new(Start::Fresh), RefCell::new(Vec::new()));
    let program = |board: &Board| {
        let is_fresh = start.get() != Start::MayBeWarm;
        (fresh_boards.borrow_mut()).extend(is_fresh.then(|| board.clone()));
        program(board, start.get())
    };
    let fake = Fake {
        workers: Some(&start),
        sanitizer: None,
        ..Fake::new(&program)
    };
    let options = Options {
        budget: Duration::from_secs(seconds),
        ..Options::default()
    };
    (fake.judge(&options).unwrap(), fresh_boards.take())
}

fn taking(milliseconds: u64, mut run: Run) -> Run {
    run.cpu_time = Duration::from_millis(milliseconds);
    run
}

fn solved(board: &Board) -> Run {
    right(Problem::Count, board)
}

#[test]
fn a_right_program_has_few_fresh_runs_and_their_figures() {
    let (report, fresh) = judged(60, &|board, start| {
        taking(if start == Start::Fresh { 7 } else { 9 }, solved(board))
    });
    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(report.slowest, Duration::from_millis(7));
    // Up to six for their cost, and one for each of the thirteen answers that those leave.
    assert!((13..=18).contains(&fresh.len()));
}

#[test]
fn a_worker_does_not_hide_a_slip_in_any_one_answer() {
    for answer in (1..=11).map(Some).chain([None]) {
        let (report, _) = judged(60, &|board, start| match start == Start::Fresh
            && fewest_tilts(board) == answer
        {
            true => printing(77),
            false => solved(board),
        });
        assert_eq!(report.verdict, Verdict::WrongAnswer, "{answer:?}");
    }
}

#[test]
fn a_program_that_never_ends_has_a_time_limit_under_any_budget() {
    for budget in [1, 10, 20] {
        let (report, _) = judged(budget, &|_, _| taking(8000, Run::new(Outcome::CpuLimit)));
        assert_eq!(report.verdict, Verdict::TimeLimit, "{budget}");
    }
}

#[test]
fn a_failure_in_a_worker_alone_does_not_count() {
    for lie in [printing(77), Run::new(Outcome::CpuLimit)] {
        let (report, fresh) = judged(60, &|board, start| match (start, board.rows()) {
            (Start::MayBeWarm, 7) => lie.clone(),
            _ => solved(board),
        });
        assert_eq!(report.verdict, Verdict::Accepted);
        assert!(report.cautions.is_empty());
        // Only a wrong answer shows that the worker is not to be believed.
        let is_all_fresh = fresh.len() >= report.boards_run;
        assert_eq!(is_all_fresh, lie.outcome == Outcome::Success);
    }
}

#[test]
fn a_worker_that_gives_another_wrong_answer_is_not_believed() {
    let (_, fresh) = judged(60, &|_, start| printing(77 + start as u8));
    let (_, if_believed) = judged(60, &|_, _| printing(77));
    assert!(fresh.len() > 2 * if_believed.len());
}

#[test]
fn every_board_that_a_worker_ends_near_the_limit_is_run_fresh() {
    let near = &suite::boards(Problem::Count)[100..120];
    let time = |board: &Board| 900 * u64::from(near.contains(board));
    let (_, fresh) = judged(6000, &|board, _| taking(time(board), solved(board)));
    assert!(near.iter().all(|board| fresh.contains(board)));
}

#[test]
fn a_smaller_board_that_fails_only_in_a_worker_is_not_shown() {
    let suite = suite::boards(Problem::Count);
    let (report, fresh) = judged(60, &|board, start| match area(board) == 100
        || (start == Start::MayBeWarm && !suite.contains(board))
    {
        true => printing(77),
        false => solved(board),
    });
    let shown = report.counterexample.unwrap().trial;
    assert!(area(&shown.board) == 100 && !shown.is_warm && fresh.contains(&shown.board));
}

#[test]
fn every_example_of_a_mistake_was_run_fresh() {
    let (report, fresh) = judged(60, &|board, _| right(Problem::Unlimited, board));
    let mistakes = report.diagnosis.unwrap().mistakes;
    assert_eq!(mistakes.len(), 1);
    assert!(fresh.contains(&mistakes[0].example.board));
    assert!(!report.counterexample.unwrap().trial.is_warm);
}

#[test]
fn time_and_memory_are_measured_in_fresh_processes() {
    let costly = &suite::boards(Problem::Count)[100];
    let mut heavy = solved(costly);
    heavy.memory_bytes = Some(1 << 28);
    for (warm, fresh, verdict) in [
        (
            taking(50, solved(costly)),
            Outcome::CpuLimit,
            Verdict::TimeLimit,
        ),
        (heavy, Outcome::MemoryLimit, Verdict::MemoryLimit),
    ] {
        let (report, _) = judged(60, &|board, start| match (board == costly, start) {
            (false, _) => taking(1, solved(board)),
            (true, Start::MayBeWarm) => warm.clone(),
            (true, _) => Run::new(fresh),
        });
        assert_eq!(report.verdict, verdict);
    }
}

/// As a search of all sequences of tilts takes.
fn slowly(board: &Board, run: Run) -> Run {
    taking(1 << fewest_tilts(board).unwrap_or(10).min(10), run)
}

#[test]
fn a_program_that_is_slow_to_search_gets_the_light_suite() {
    let (usual, light) = (
        suite::boards(Problem::Count),
        marbles_trials::suite::light(Problem::Count.task()).unwrap(),
    );
    let verdict = |wrong: &Board, time: &dyn Fn(&Board, Run) -> Run| {
        let program = |board: &Board, _| {
            time(
                board,
                if board == wrong {
                    printing(77)
                } else {
                    solved(board)
                },
            )
        };
        judged(600, &program).0.verdict
    };
    let last_only_in =
        |one: &[Board], other: &[Board]| one.iter().rfind(|it| !other.contains(it)).cloned();
    for (wrong, is_light) in [
        (last_only_in(&usual, &light), false),
        (last_only_in(&light, &usual), true),
    ] {
        let is_caught = |time| verdict(wrong.as_ref().unwrap(), time) == Verdict::WrongAnswer;
        assert_eq!(is_caught(&slowly), is_light);
        // One that is only slow to start would gain nothing.
        assert_eq!(is_caught(&|_, run| taking(240, run)), !is_light);
    }
}

#[test]
fn a_time_out_is_confirmed_alone() {
    let costly = &suite::boards(Problem::Count)[100];
    let (report, _) = judged(60, &|board, start| match (board == costly, start) {
        (true, Start::MayBeWarm) => taking(900, solved(board)),
        (true, Start::Fresh) => Run::new(Outcome::CpuLimit),
        _ => solved(board),
    });
    assert_eq!(
        (report.verdict, report.cautions[0].id()),
        (Verdict::Accepted, "timed-out-once")
    );
}

#[test]
fn an_unfinished_judging_tells_what_is_ruled_out_and_a_budget_that_does() {
    let program = |board: &Board, _| slowly(board, solved(board));
    let (report, _) = judged(100, &program);
    assert_eq!(report.verdict, Verdict::Incomplete);
    let unfinished = report.unfinished.unwrap();
    assert!(unfinished.ruled_out.len() > 10 && unfinished.not_ruled_out.is_empty());
    let (brief, _) = judged(2, &program);
    assert!(!brief.unfinished.unwrap().not_ruled_out.is_empty());

    let (report, _) = judged(unfinished.budget_needed.unwrap().as_secs(), &program);
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(
        report.boards_run
            >= marbles_trials::suite::light(Problem::Count.task())
                .unwrap()
                .len()
    );
    assert!(report.unfinished.is_none());
    let too_little = 100 + unfinished.time_left.unwrap().as_secs() * 3 / 4;
    assert_eq!(judged(too_little, &program).0.verdict, Verdict::Incomplete);
}
