//! Boards with as many positions as may be, on which a rare slip has the most chances to show.

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Task};
use marbles_trials::reshape::board_on_one_line;

use super::explored::Explored;

/// How crowded a search is: its states, those before a win, and the most that wait before one.
const SCORES: [fn(&Explored) -> usize; 3] = [
    |it| it.states.len(),
    |it| it.win().map_or(0, |_| it.states.len()),
    |it| it.win().map_or(0, |_| 4 * it.most_waiting),
];

const STEPS_AT_JUDGING: usize = 12_000;

/// The first of the boards that are kept: the records for each score, and then boards of many sizes.
pub fn sample(count: usize) -> Vec<Board> {
    let lines = include_str!("crowded.txt").lines();
    lines.take(count).map(board_on_one_line).collect()
}

/// The board, and for each score a more crowded one that is made from it, and the record.
pub fn more_so(board: &Board, task: Task, rng: &mut Rng) -> Vec<Board> {
    let made = SCORES.map(|score| annealed(board, task, score, STEPS_AT_JUDGING, rng).1);
    [board.clone()]
        .into_iter()
        .chain(made)
        .chain(sample(SCORES.len()))
        .collect()
}

fn annealed(
    start: &Board,
    task: Task,
    score: impl Fn(&Explored) -> usize,
    steps: usize,
    rng: &mut Rng,
) -> (usize, Board) {
    let scored = |board: Board| (score(&Explored::of(&board, task)), board);
    let mut best = scored(start.clone());
    let mut current = best.clone();
    for step in 0..steps {
        let next = scored(rng.nudged(&current.1));
        // The loss that is put up with falls from a fifth to nothing.
        let allowed = rng.below(1 + current.0 * (steps - step) / steps / 5);
        if next.0 + allowed >= current.0 {
            current = next;
        }
        if current.0 > best.0 {
            best = current.clone();
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use marbles_puzzle::Problem;

    use super::*;

    /// A key may go wrong on one shape of board only. Thin boards have few positions, so it takes more of them.
    #[rustfmt::skip]
    const SIZES: [(usize, usize); 29] = [
        (7, 10), (10, 7), (9, 9), (6, 10), (10, 6), (5, 10), (10, 5), (5, 10), (10, 5),
        (4, 10), (10, 4), (4, 10), (10, 4), (4, 10), (10, 4), (4, 10), (10, 4),
        (10, 10), (8, 9), (9, 8), (9, 10), (10, 9), (8, 10), (10, 8), (10, 10), (7, 10), (10, 7), (9, 9), (10, 10),
    ];

    fn explored(board: &Board) -> Explored {
        Explored::of(board, Problem::Count.task())
    }

    #[test]
    fn the_sample_is_more_crowded_than_the_suite_by_every_score() {
        let (sample, suite) = (
            sample(usize::MAX),
            marbles_trials::suite::boards(Problem::Count),
        );
        assert!(sample.iter().all(Board::is_contest));
        for score in SCORES {
            let best = |boards: &[Board]| boards.iter().map(|it| score(&explored(it))).max();
            assert!(best(&sample[..SCORES.len()]) > best(&suite));
        }
    }

    #[test]
    #[ignore = "writes crowded.txt"]
    fn rebuild_the_suites_crowded_boards() {
        let (task, mut rng) = (Problem::Count.task(), Rng::new(24));
        let mut best_of = |tries, size, score: &dyn Fn(&Explored) -> usize| {
            let one = |_| {
                let start = rng.board(size, 15, (1, 1)).unwrap();
                annealed(&start, task, score, 40_000, &mut rng)
            };
            (0..tries).map(one).max().unwrap().1
        };
        let mut boards = Vec::from(SCORES.map(|score| best_of(40, (10, 10), &score)));
        for size in SIZES {
            let positions = |is_counted: &dyn Fn(&Board) -> bool| {
                let counted = boards.iter().filter(|it| is_counted(it));
                BTreeSet::from_iter(counted.flat_map(|it| explored(it).states))
            };
            // A position counts again if no board has it yet, and again if none of this size does.
            let had = [
                positions(&|_| true),
                positions(&|it| (it.rows(), it.cols()) == size),
            ];
            let worth = |it| 1 + had.iter().filter(|had| !had.contains(&it)).count();
            boards.push(best_of(1, size, &|it| {
                it.states.iter().copied().map(worth).sum()
            }));
        }
        let line = |board: &Board| marbles_trials::reshape::on_one_line(board) + "\n";
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/audit/crowded.txt");
        std::fs::write(file, String::from_iter(boards.iter().map(line))).unwrap();
    }
}
