mod evaluation;
mod generator;
mod hardest;

use std::ops::ControlFlow;

use super::*;
use crate::solve_obviously;

fn obvious_answer(board: &Board) -> Option<usize> {
    solve_obviously(board).path().map(|path| path.len())
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn generate(size: Size, answer: Answer, seed: u64, count: usize) -> Vec<Puzzle> {
    let mut generator = Generator::new(size, answer, seed).unwrap();
    (0..count)
        .map_while(|_| generator.next_puzzle(&|| false).ok())
        .collect()
}

fn prove(size: Size) -> Record {
    prove_hardest(size, &|_| ControlFlow::Continue(()))
        .unwrap()
        .unwrap()
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.unwrap().install(work)
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let work = || {
        let deep = generate(size("8x9"), Answer::Tilts(25), 5, 20);
        let scarce = generate(size("5x5"), Answer::Tilts(6), 5, usize::MAX);
        (deep, scarce, prove(size("6x6")))
    };
    assert_eq!(on_threads(1, work), on_threads(5, work));
}

#[test]
fn sizes_are_read_and_checked() {
    assert_eq!(" 7 X 32".parse(), Size::new(7, 32));
    for (error, texts) in [
        (BadSize::Malformed, ["10", "x", "5x5x5", "-5x5"]),
        (BadSize::NoRoom, ["3x4", "4x3", "2x10", "0x0"]),
        (
            BadSize::TooLarge,
            ["33x5", "5x33", "300x300", "5x99999999999999999999"],
        ),
    ] {
        assert_eq!(texts.map(str::parse::<Size>), [Err(error); 4]);
    }
}
