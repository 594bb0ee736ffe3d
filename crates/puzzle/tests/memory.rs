//! Holds the searches' own count of their memory against the allocator's.
//!
//! The allocator's counters belong to the whole process, so this file has one test.

use std::alloc::System;

use cap::Cap;
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Budget, Outcome, Resource, solve};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

fn assert_runs_out(board: &Board, budget: &Budget) {
    let outcome = solve(board, budget);
    assert!(
        matches!(
            outcome,
            Outcome::GaveUp {
                spent: Resource::Memory,
                ..
            }
        ),
        "{outcome:?}\n{board}"
    );
}

#[test]
fn a_search_keeps_to_its_memory_and_survives_a_refused_allocation() {
    // One for the large search, a bitboard and a list. Each needs more than any budget below.
    let boards = [(17, 256, (1, 1)), (1, 16, (12, 4)), (1, 40, (16, 4))]
        .map(|(seed, side, marbles)| Rng::new(seed).board((side, side), 8, marbles).unwrap());
    let held_before = ALLOCATOR.allocated();

    // The peak cannot be reset, so each budget is larger than the last.
    let mut memory = 2 << 20;
    for board in boards.iter().cycle().take(9) {
        assert_runs_out(board, &Budget::default().with_memory(memory));
        let peak = ALLOCATOR.max_allocated() - held_before;
        assert!(
            peak <= memory && peak > memory / 10 * 8,
            "{peak} of {memory} bytes"
        );
        memory += memory / 4;
    }

    for board in &boards {
        for spare in (14..23).map(|power| 1 << power) {
            ALLOCATOR.set_limit(ALLOCATOR.allocated() + spare).unwrap();
            assert_runs_out(board, &Budget::default());
            ALLOCATOR.set_limit(usize::MAX).unwrap();
        }
    }
}
