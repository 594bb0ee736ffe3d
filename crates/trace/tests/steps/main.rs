//! The roles and wrong steps of the test programs, from saved runs and with no process.
//!
//! After a change to the probes, the boards or a program, `RECORD=1 cargo test -p marbles-trace`
//! runs the programs and saves their runs again. `cargo insta review` accepts other results.

mod playbacks;
mod saved;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use marbles_program::Source;
use marbles_puzzle::{Board, Problem};
use marbles_runner::{Cancel, Runner};
use marbles_trace::{Trace, Tracing};
use marbles_trials::{Mode, Options, Processes, Submission, find_answer_place, with_judging};

use saved::Saved;

const PROGRAMS: &str = "../../tests/programs";

/// `shown` are traced first, as the smallest failing board is in a judging.
fn traced(path: &str, shown: &[Board]) -> Tracing {
    let name = path.rsplit('/').next().unwrap();
    let text = std::fs::read(format!("{PROGRAMS}/{path}")).unwrap();
    let source = Source::from_bytes(name, &text, None).unwrap();
    let listed = rows("manifest.tsv").into_iter().find(|row| row[0] == path);
    let label = listed.as_ref().map_or(name, |row| &row[1]);
    let named = Problem::ALL
        .into_iter()
        .find(|it| label.contains(&it.to_string()));
    let options = Options {
        problem: named.unwrap_or_default(),
        budget: Duration::MAX,
        // The boards are shared out among the jobs, and a saved run is known by its input.
        jobs: NonZeroUsize::MIN,
        ..Options::default()
    };
    let (runner, cancel) = (
        std::env::var_os("RECORD").map(|_| Runner::new().unwrap()),
        Cancel::new(),
    );
    let real = runner
        .as_ref()
        .map(|it| Processes::new(it, options.jobs, &cancel));
    let saved = Saved::open(
        path.trim_start_matches("../"),
        real.as_ref().map(|it| it as _),
    );
    let tracing = with_judging(
        &saved,
        Submission::Source(&source),
        &options,
        &marbles_trials::suite::boards,
        &|_| {},
        |judging| {
            let trials = judging.scan(Mode::Plain, judging.suite, |it| it.verdict.is_overrun())?;
            marbles_trace::with_trace(judging, find_answer_place(&trials), shown, |it| {
                Ok(first_of_each(it))
            })
        },
    );
    saved.close();
    tracing.unwrap().unwrap()
}

/// The first wrong step of each kind and name.
fn first_of_each(trace: &Trace) -> Tracing {
    let mut met = BTreeSet::new();
    let steps = trace.findings.iter().map(|it| it.step.clone());
    let wrong_steps = Vec::from_iter(steps.filter(|it| met.insert((it.kind.id(), it.mistake))));
    Tracing {
        untraced: trace.untraced,
        playbacks: trace.playbacks(
            trace.boards.last().map_or(&[], std::slice::from_ref),
            &wrong_steps,
        ),
        wrong_steps,
        roles: trace.roles(),
        ..Tracing::default()
    }
}

/// A line for the roles (the last are the grid, direction, queue and visited set), and one for each wrong step.
fn describe(path: &str, tracing: &Tracing, out: &mut String) {
    let roles = tracing.roles.as_ref().map(|roles| {
        let (take, puts) = (
            &roles.take,
            Vec::from_iter(roles.puts.iter().map(|it| it.line)),
        );
        let state = Vec::from_iter(take.marbles.iter().chain(&take.count).cloned()).join(", ");
        let others = [&roles.grid, &roles.direction, &roles.queue, &roles.visited];
        let others = others.map(|it| it.as_deref().unwrap_or("-")).join(" | ");
        format!(
            "{:?} takes ({state}) at {}, puts at {puts:?}; {others}",
            roles.order.unwrap(),
            take.line
        )
    });
    let _ = writeln!(
        out,
        "{path}: {}",
        roles.unwrap_or_else(|| format!("{:?}", tracing.untraced))
    );
    for step in &tracing.wrong_steps {
        let mistake = step.mistake.map_or("-", |it| it.id());
        let lines = Vec::from_iter(step.lines.iter().map(|it| it.number));
        let part = step.lines.first().map(|it| it.grounds);
        let _ = writeln!(out, "  {mistake} at {lines:?}: {:?}, {part:?}", step.kind);
    }
}

/// The rows of one of the programs' tables, for the languages that are traced.
fn rows(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{PROGRAMS}/{table}")).unwrap();
    let rows = text
        .lines()
        .skip(1)
        .map(|row| Vec::from_iter(row.split('\t').map(str::to_owned)));
    let is_traced = |path: &str| {
        [".c", ".cpp", ".java", ".js", ".py"]
            .iter()
            .any(|it| path.ends_with(it))
    };
    rows.filter(|row| is_traced(&row[0])).collect()
}

#[test]
fn slips_show_as_steps_however_the_state_is_kept() {
    let (mut all, mut played) = (String::new(), String::new());
    for row in rows("logic/lines.tsv") {
        let two_wins = Board::from_rows(["####", "#B.#", "#.O#", "#R.#", "####"]).ok();
        let shown = two_wins.filter(|_| row[1].contains("longer-win"));
        let tracing = traced(&row[0], shown.as_slice());
        describe(&row[0], &tracing, &mut all);
        playbacks::describe(&row[0], &tracing, &mut played);
        let has_step = |id| tracing.wrong_steps.iter().any(|it| it.kind.id() == id);
        assert!(
            row[1].split(',').all(has_step) && tracing.untraced.is_none(),
            "{all}"
        );
    }
    insta::assert_snapshot!("lines", all);
    insta::assert_snapshot!("playbacks", played);
}

#[test]
fn each_mistake_alone_shows_in_the_steps() {
    let (mut all, elsewhere) = (String::new(), rows("logic/lines.tsv"));
    for row in rows("manifest.tsv") {
        let is_new = elsewhere.iter().all(|it| it[0] != row[0]);
        if row[0].starts_with("single/") && row[2] == "wrong-answer" && is_new {
            describe(&row[0], &traced(&row[0], &[]), &mut all);
        }
    }
    insta::assert_snapshot!("single", all);
}

#[test]
fn right_programs_take_no_wrong_step() {
    let paths = rows("manifest.tsv").into_iter().map(|row| row[0].clone());
    let solutions =
        ["Main.java", "solution.cpp", "solution.py"].map(|it| format!("../../solutions/{it}"));
    let mut all = String::new();
    for path in paths.filter(|it| it.starts_with("right/")).chain(solutions) {
        let tracing = traced(&path, &[]);
        describe(&path, &tracing, &mut all);
        // It replays each plan from the start, and the start alone must not pass for its states.
        let is_unread = path.ends_with("direction_bits_13459.c");
        assert_eq!(tracing.untraced.is_some(), is_unread, "{all}");
        assert!(tracing.wrong_steps.is_empty(), "{all}");
        playbacks::assert_right(&path, &tracing);
    }
    insta::assert_snapshot!("right", all);
}
