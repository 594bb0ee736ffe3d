use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Budget, Task, solve};

use crate::reshape::{nudged, random, symmetry};

/// How many edits a walk away from a suite board tries.
const WALK: usize = 60;

/// Aimed boards without end, the same for the same seed.
///
/// Three in four descend from a board of the suite. They are turned, mirrored and edited at
/// random, but only in ways that keep the answer near, so that deep boards stay deep. The rest
/// are random, for what the suite's aims have overlooked.
pub fn fresh(task: Task, seed: u64) -> impl Iterator<Item = Board> + Send {
    let suite = super::boards(task);
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || match rng.below(4) {
        0 => random(&mut rng, 10),
        _ => {
            let parent = symmetry(&suite[rng.below(suite.len())], rng.below(8));
            walk(parent, &mut rng)
        }
    })
}

fn walk(mut board: Board, rng: &mut Rng) -> Board {
    let budget = Budget::default();
    let answer = |board: &Board| solve(board, &budget).path().map(|path| path.len());
    let aim = answer(&board);
    for _ in 0..WALK {
        let next = nudged(&board, rng);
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
