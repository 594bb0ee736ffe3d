use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Task};

use crate::reshape::{random, symmetry};

/// How many edits a walk away from a suite board tries.
const WALK: usize = 60;

/// Aimed boards without end, the same for the same seed.
///
/// Three in four descend from a board of the suite. They are turned, mirrored and edited at
/// random, but only in ways that keep the answer near, so that deep boards stay deep. The rest
/// are random, for what the suite's aims have overlooked.
pub fn fresh(task: Task, suite: &[Board], seed: u64) -> impl Iterator<Item = Board> + Send {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || match rng.below(4) {
        0 => random(task, &mut rng, 10),
        _ => {
            let parent = &suite[rng.below(suite.len())];
            let turned = Some(symmetry(parent, rng.below(8))).filter(|it| task.is_fair(it));
            walk(task, turned.unwrap_or_else(|| parent.clone()), &mut rng)
        }
    })
}

fn walk(task: Task, mut board: Board, rng: &mut Rng) -> Board {
    let answer = |board: &Board| task.fewest_tilts(board);
    let aim = answer(&board);
    for _ in 0..WALK {
        let next = rng.nudged(&board);
        if !task.is_fair(&next) {
            continue;
        }
        let stays_near = match (answer(&next), aim) {
            (Some(tilts), Some(aim)) => tilts.abs_diff(aim) <= aim / 13 * 3,
            (tilts, aim) => tilts == aim,
        };
        if stays_near {
            board = next;
        }
    }
    board
}
