//! How fast `generate` and `hardest` are, and how far they get.
//!
//! `cargo bench --bench generate -- [boards] [exhaustive] [minute]` runs the parts named, or all.
//! The last one takes five minutes.

mod common;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Budget, solve, solve_obviously};

fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 3] = [
        ("boards", boards),
        ("exhaustive", exhaustive),
        ("minute", minute),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            part();
            println!();
        }
    }
}

/// Runs `marbles`, and returns its wall time and the boards that it printed.
fn run(line: &str) -> (Duration, Vec<Board>) {
    let mut command = common::marbles(&line.split(' ').collect::<Vec<_>>());
    let start = Instant::now();
    let output = command.arg("--json").output().unwrap();
    let wall = start.elapsed();
    assert!(output.status.success(), "{line}: {output:?}");
    let board = |line: &str| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        object["input"].as_str().unwrap().parse().unwrap()
    };
    (
        wall,
        String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .map(board)
            .collect(),
    )
}

fn answer(board: &Board) -> usize {
    solve_obviously(board)
        .path()
        .expect("the board can be won")
        .len()
}

fn quick_answer(board: &Board) -> Option<usize> {
    solve(board, &Budget::default())
        .path()
        .map(|path| path.len())
}

/// The baseline keeps the random boards that `solve` gives the right answer, on one thread.
fn boards() {
    const ALLOWED: Duration = Duration::from_secs(10);
    println!(
        "| 10x10 boards | answer | `generate`, median of 5 seeds | slowest seed | solving random boards | ratio |"
    );
    println!("|---|---|---|---|---|---|");
    for (count, tilts) in [(200, 11), (5, 40), (5, 70)] {
        let time = |seed| {
            let (wall, boards) = run(&format!(
                "generate --size 10x10 --answer {tilts} --count {count} --seed {seed}"
            ));
            assert_eq!(boards.iter().collect::<BTreeSet<_>>().len(), count);
            assert!(boards.iter().all(|board| answer(board) == tilts));
            wall
        };
        let times: Vec<_> = (0..5).map(time).collect();
        let slowest = *times.iter().max().unwrap();
        let median = common::median(times);

        let (start, mut rng, mut found) = (Instant::now(), Rng::new(0), 0);
        while found < count && start.elapsed() < ALLOWED {
            let board = rng.board((10, 10), 25, (1, 1)).unwrap();
            found += usize::from(quick_answer(&board) == Some(tilts));
        }
        let baseline = start.elapsed();
        let bound = if found < count { "over " } else { "" };
        let ratio = baseline.div_duration_f64(median);
        println!(
            "| {count} | {tilts} | {median:.1?} | {slowest:.1?} | {found} in {baseline:.1?} | {bound}{ratio:.1}x |"
        );
    }
}

/// The baseline gives every board to `solve`, on one thread, where that ends in seconds.
fn exhaustive() {
    println!("| size | maximum | `hardest --exhaustive` | solving every board | ratio |");
    println!("|---|---|---|---|---|");
    let maxima = [
        (5, 5, 7),
        (5, 6, 10),
        (5, 7, 15),
        (4, 10, 17),
        (6, 6, 17),
        (5, 8, 21),
        (6, 7, 26),
        (7, 7, 34),
    ];
    for (rows, cols, maximum) in maxima {
        let (wall, boards) = run(&format!("hardest --size {rows}x{cols} --exhaustive"));
        assert_eq!(answer(&boards[0]), maximum);
        let mut baseline = "not run | ".to_owned();
        if (rows - 2) * (cols - 2) <= 15 {
            let start = Instant::now();
            assert_eq!(plain_maximum(rows, cols), Some(maximum));
            let plain = start.elapsed();
            baseline = format!("{plain:.1?} | {:.0}x", plain.div_duration_f64(wall));
        }
        println!("| {rows}x{cols} | {maximum} | {wall:.1?} | {baseline} |");
    }
}

fn plain_maximum(rows: usize, cols: usize) -> Option<usize> {
    let inner: Vec<usize> = (1..rows - 1)
        .flat_map(|row| (1..cols - 1).map(move |col| row * cols + col))
        .collect();
    let (mut marks, mut maximum) = (vec!['#'; rows * cols], None);
    for floor in 0..1_u32 << inner.len() {
        for (bit, &cell) in inner.iter().enumerate() {
            marks[cell] = ['#', '.'][(floor >> bit & 1) as usize];
        }
        with_pieces(&mut marks, &['O', 'R', 'B'], &mut |marks| {
            let board = Board::from_fn(rows, cols, |cell| marks[cell.row() * cols + cell.col()]);
            maximum = maximum.max(quick_answer(&board.unwrap()));
        });
    }
    maximum
}

/// Visits every way to put the pieces on the floor.
fn with_pieces(marks: &mut [char], pieces: &[char], visit: &mut dyn FnMut(&[char])) {
    let Some((&piece, rest)) = pieces.split_first() else {
        return visit(marks);
    };
    for cell in 0..marks.len() {
        if marks[cell] == '.' {
            marks[cell] = piece;
            with_pieces(marks, rest, visit);
            marks[cell] = '.';
        }
    }
}

fn minute() {
    println!("| seed | answer after `hardest --size 10x10 --seconds 60` |");
    println!("|---|---|");
    for seed in 0..5 {
        let (_, boards) = run(&format!("hardest --size 10x10 --seconds 60 --seed {seed}"));
        println!("| {seed} | {} |", answer(&boards[0]));
    }
}
