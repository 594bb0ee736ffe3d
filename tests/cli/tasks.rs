//! The steps and teachers' variants, in the commands that run no program.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::plain_solver::{Dice, Grid};
use crate::support::{Run, marbles};

/// A task file in a folder of its own.
struct Task(TempDir);

impl Task {
    fn new(text: &str) -> Self {
        let task = Self(tempdir().unwrap());
        fs::write(task.path("task.toml"), text).unwrap();
        task
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, arguments: &[&str], input: &str) -> Run {
        marbles(
            &[arguments, &["--problem", &self.path("task.toml")]].concat(),
            input,
        )
    }
}

/// Rules that were drawn at random.
struct Variant {
    limit: Option<usize>,
    sides: [usize; 2],
    pieces: String,
    ways: String,
    output: &'static str,
}

impl Variant {
    fn seeded(seed: usize) -> Self {
        let dice = &mut Dice(seed as u64);
        let reds = dice.between(1, 3);
        let blues = dice.between(0, (4 - reds).min(2));
        let ways = ["DLRU", "DLRU", "DLR", "LRU", "DRU", "DL", "RU"][dice.between(0, 6)];
        Self {
            limit: (!seed.is_multiple_of(5)).then(|| dice.between(2, 14)),
            sides: [5, dice.between(5, 16 - 2 * (reds + blues))],
            pieces: format!("O{}{}", "R".repeat(reds), "B".repeat(blues)),
            ways: ways.to_owned(),
            output: ["decide", "count", "path", "first-path"][seed % 4],
        }
    }

    fn file(&self) -> Task {
        let Self {
            sides,
            ways,
            output,
            ..
        } = self;
        let limit = self.limit.map_or("'none'".into(), |it| it.to_string());
        let [reds, blues] = ['R', 'B'].map(|it| self.pieces.matches(it).count());
        let ways = String::from_iter(ways.chars().rev());
        Task::new(&format!(
            "version = 1\nlimit = {limit}\nrows = {sides:?}\ncolumns = {sides:?}\nreds = {reds}\nblues = {blues}\n\
             directions = '{ways}'\noutput = '{output}'"
        ))
    }

    /// Takes the answer for one board off the lines, and says whether it is a win.
    fn check<'a>(&self, grid: &Grid, lines: &mut impl Iterator<Item = &'a str>) -> bool {
        let win = grid.search(&self.ways).1;
        let win = win.filter(|it| self.limit.is_none_or(|most| it.len() <= most));
        let number = match self.output {
            "decide" => win.is_some().into(),
            _ => win.as_ref().map_or(-1, |it| it.len() as i64),
        };
        assert_eq!(lines.next(), Some(&*number.to_string()), "{}", grid.text());
        if let Some(first) = win.as_ref().filter(|_| self.output.ends_with("path")) {
            let path = lines.next().unwrap();
            let is_allowed =
                path.len() == first.len() && path.chars().all(|it| self.ways.contains(it));
            assert!(
                path == first || self.output == "path" && is_allowed && grid.is_won_by(path),
                "{}",
                grid.text()
            );
        }
        win.is_some()
    }
}

/// The inputs and the answers of a plain export.
fn exported(problem: &str) -> Vec<(Grid, String)> {
    let folder = tempdir().unwrap();
    let run = marbles(
        &[
            "export",
            "--problem",
            problem,
            folder.path().to_str().unwrap(),
        ],
        "",
    );
    assert_eq!(run.code, 0, "{run:?}");
    let read = |name: String| fs::read_to_string(folder.path().join(name)).ok();
    let test = |it| {
        Some((
            Grid::parse(&read(format!("{it}.in"))?),
            read(format!("{it}.out"))?,
        ))
    };
    (1..).map_while(test).collect()
}

#[test]
fn every_step_agrees_with_the_plain_solver() {
    let dice = &mut Dice(1);
    let mut random = || {
        let (rows, columns) = (dice.between(3, 10), dice.between(5, 10));
        Grid::random(dice, rows, columns, "ORB")
    };
    let grids = Vec::from_iter(std::iter::repeat_with(&mut random).take(200));
    let input = String::from_iter(grids.iter().map(Grid::text));
    for step in ["read", "roll", "tilt", "reach"] {
        let run = marbles(&["solve", "--problem", step], &input);
        assert_eq!(
            run.stdout,
            String::from_iter(grids.iter().map(|it| it.step(step)))
        );
        let tests = exported(step);
        assert!(
            tests.len() > 50
                && tests
                    .iter()
                    .all(|(grid, answer)| grid.step(step) == *answer),
            "{step}"
        );
    }
}

#[test]
fn seeded_variants_agree_with_the_plain_solver() {
    let mut wins = 0;
    for seed in 0..24 {
        let (variant, dice) = (Variant::seeded(seed), &mut Dice(99));
        let mut random = || {
            let [rows, columns] = [0; 2].map(|_| dice.between(variant.sides[0], variant.sides[1]));
            Grid::random(dice, rows, columns, &variant.pieces)
        };
        let grids = Vec::from_iter(std::iter::repeat_with(&mut random).take(30));
        let run = variant
            .file()
            .run(&["solve"], &String::from_iter(grids.iter().map(Grid::text)));
        assert_eq!((run.code, &*run.stderr), (0, ""));
        let mut lines = run.stdout.lines();
        wins += grids
            .iter()
            .filter(|it| variant.check(it, &mut lines))
            .count();
        assert_eq!(lines.next(), None);
    }
    assert!(wins > 100, "{wins}");
}

#[test]
#[ignore = "slow: makes the suites"]
fn the_suites_of_seeded_variants_have_the_plain_solver_s_answers() {
    for variant in crate::judge::share((0..24).collect()).map(Variant::seeded) {
        let (task, mut wins) = (variant.file(), 0);
        let tests = exported(&task.path("task.toml"));
        for (grid, answer) in &tests {
            wins += usize::from(variant.check(grid, &mut answer.lines()));
        }
        assert!(
            wins > 10 && tests.len() - wins > 10,
            "{wins} of {}",
            tests.len()
        );
    }
}

#[test]
fn generate_and_explain_follow_a_variant() {
    let task =
        Task::new("version = 1\nreds = 2\nrows = [4, 6]\ncolumns = [4, 7]\ndirections = 'LRD'");
    let board = task.run(&["generate", "--answer", "4"], "").stdout;
    assert!(
        board.starts_with("6 7\n") && board.matches('R').count() == 2,
        "{board}"
    );
    assert_eq!(Grid::parse(&board).search("DLR").1.unwrap().len(), 4);
    let explained = task.run(&["explain"], &board).stdout;
    assert!(
        explained.contains("4. ") && !explained.contains("Up"),
        "{explained}"
    );
}

#[test]
fn an_error_in_a_task_file_names_the_line() {
    for (text, words) in [
        ("version = 1\n\nlimt = 3", ["task.toml:3:", "limt"]),
        ("version = 1\nrows = [9, 4]", ["task.toml:2:", "rows"]),
        (
            "# Ours\nversion = 2\nholes = 2",
            ["task.toml:2:", "Upgrade"],
        ),
        ("version = 1\ntitle = Two reds", ["task.toml:2:", "TOML"]),
    ] {
        let run = Task::new(text).run(&["problem"], "");
        assert!(
            run.code == 2 && words.iter().all(|it| run.stderr.contains(it)),
            "{run:?}"
        );
    }
}

#[test]
fn the_title_and_the_story_stay_text() {
    let task = Task::new(
        r#"version = 1
title = "<script>: \\input{x} \u001b[31m"
story = "</p><b>$5 & 10%"
rows = [4, 5]
columns = [4, 5]
limit = 3"#,
    );
    let shown = task.run(&["problem"], "").stdout;
    assert!(
        shown.starts_with(r"<script>: \input{x} \u{1b}[31m") && shown.contains("</p><b>$5 & 10%"),
        "{shown}"
    );
    assert_eq!(
        task.run(&["export", "--format", "icpc", &task.path("out")], "")
            .code,
        0
    );
    assert_eq!(
        task.run(&["worksheet", "--count", "1", &task.path("sheet.html")], "")
            .code,
        0
    );
    for page in [task.read("out/problem.html"), task.read("sheet.html")] {
        assert!(
            page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<b>$"),
            "{page}"
        );
    }
    let tex = task.read("out/problem_statement/problem.en.tex");
    assert!(
        !tex.contains(r"\input{x}") && tex.contains(r"\$5 \& 10\%"),
        "{tex}"
    );
    assert!(
        task.read("out/problem.yaml")
            .starts_with(r#"name: "<script>: \\input{x} "#)
    );
}
