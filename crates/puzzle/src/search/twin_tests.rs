//! Compares a tuned search with the obvious one.

use crate::explore::{End, trace};
use crate::random::Rng;
use crate::{Board, Budget, Outcome, solve_obviously};

/// Seeded boards of one size, whose share of walls runs through that range.
pub(super) fn boards(
    count: usize,
    size: (usize, usize),
    (fewest_walls, most_walls): (usize, usize),
    marbles: (usize, usize),
) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new((size.0 << 24 | size.1 << 16 | marbles.0 << 8 | marbles.1) as u64);
    (0..count).map(move |_| {
        let walls = rng.between(fewest_walls, most_walls);
        rng.board(size, walls, marbles).unwrap()
    })
}

/// Whether the obvious search ends soon. With many marbles, a few boards would take it hours.
pub(super) fn is_quick(board: &Board) -> bool {
    trace(board, None, 2000).end != End::Full
}

/// Checks a search with no limit and with limits on both sides of the answer.
/// Returns the answer.
pub(super) fn check(board: &Board, search: impl Fn(&Board, &Budget) -> Outcome) -> Option<usize> {
    let answer = solve_obviously(board).path().map(|path| path.len());
    // The effort past the limit is enough to settle any small board of these tests.
    let is_small = board.rows() * board.cols() <= 100;
    for limit in [None, Some(10), answer, answer.map(|tilts| tilts - 1)] {
        let outcome = search(board, &Budget::default().with_limit(limit));
        let fits = answer.is_some_and(|tilts| limit.is_none_or(|limit| tilts <= limit));
        let right = match &outcome {
            Outcome::Won(path) => fits && Some(path.len()) == answer && board.is_won_by(path),
            Outcome::Impossible => answer.is_none(),
            Outcome::OverLimit { needs: None } => !fits && limit.is_some() && !is_small,
            Outcome::OverLimit { needs } => !fits && *needs == answer,
            Outcome::GaveUp { .. } => false,
        };
        assert!(
            right,
            "{outcome:?}, but the answer is {answer:?} and the limit {limit:?}\n{board}"
        );
    }
    answer
}

/// Checks every board, and that both winnable and impossible ones were among them.
pub(super) fn check_all(
    boards: impl IntoIterator<Item = Board>,
    search: impl Fn(&Board, &Budget) -> Outcome,
) {
    let answers: Vec<_> = boards
        .into_iter()
        .map(|board| check(&board, &search))
        .collect();
    assert!(answers.iter().any(Option::is_some), "no board could be won");
    assert!(
        answers.iter().any(Option::is_none),
        "every board could be won"
    );
}
