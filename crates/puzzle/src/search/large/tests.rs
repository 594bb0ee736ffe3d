use super::solve;
use crate::search::twins::{boards, check_all};

#[test]
fn equals_the_obvious_search_on_small_boards() {
    for size in [(3, 6), (6, 3), (4, 4), (5, 6), (7, 7), (10, 10)] {
        for blues in [0, 1] {
            check_all(boards(400, size, (0, 40), (1, blues)), solve);
        }
    }
}

#[test]
fn equals_the_obvious_search_on_large_boards() {
    for size in [(20, 20), (12, 31), (256, 4), (4, 256)] {
        check_all(boards(60, size, (2, 30), (1, 1)), solve);
    }
    check_all(boards(12, (256, 256), (10, 30), (1, 0)), solve);
}
