//! Which mistakes a program cannot have, given the boards that it has passed.

use marbles_puzzle::{Board, Directions, Task};

use crate::Mistake;
use crate::model::{Grid, Machine, Order, Output, Rules};
use crate::variants::variants;

/// Whether a search under these rules answers wrongly. `right` is what the true rules give.
pub(super) fn exposes(machine: &mut Machine, grid: &Grid, right: Output, rules: &Rules) -> bool {
    ![right, Output::Undefined].contains(&machine.predict(grid, rules).output)
}

/// The modelled mistakes in two lists. A program that makes one of the first and no other, in any
/// variant and order of directions, fails one of these boards. The second has the rest.
pub fn ruled_out(task: Task, passed: &[Board]) -> [Vec<Mistake>; 2] {
    if !task.asks_for_win() {
        return Default::default();
    }
    let mut machine = Machine::new(task);
    let answered = |grid: Grid| (machine.predict(&grid, &Rules::default()).output, grid);
    let mut grids: Vec<_> = passed.iter().map(Grid::new).map(answered).collect();
    grids.retain(|it| it.0 != Output::Undefined);
    let mut is_exposed = |rules: Rules| {
        let found =
            (grids.iter()).position(|(right, grid)| exposes(&mut machine, grid, *right, &rules));
        // The same board is likely to serve for the next order.
        found.map(|at| grids[..=at].rotate_right(1)).is_some()
    };
    let mut lists = [Vec::new(), Vec::new()];
    for alike in variants(task).chunk_by(|one, other| one.mistake == other.mistake) {
        let is_out = alike.iter().all(|variant| {
            let rules = Rules::default().with(variant.choice);
            Order::all().all(|order| is_exposed(Rules { order, ..rules }))
        });
        lists[usize::from(!is_out)].push(alike[0].mistake);
    }
    lists
}

/// Whether a search that makes the mistake in its usual way, and tries the directions in
/// alphabetical order, fails one of the boards.
pub fn catches(task: Task, boards: &[Board], mistake: Mistake) -> bool {
    let Some(usual) = variants(task).into_iter().find(|it| it.mistake == mistake) else {
        return false;
    };
    let order = Order::all().find(|it| it.0[..] == Directions::ALL.alphabetical());
    let rules = Rules {
        order: order.unwrap_or_default(),
        ..Rules::default().with(usual.choice)
    };
    let mut machine = Machine::new(task);
    boards.iter().map(Grid::new).any(|grid| {
        let right = machine.predict(&grid, &Rules::default()).output;
        right != Output::Undefined && exposes(&mut machine, &grid, right, &rules)
    })
}

#[cfg(test)]
pub(super) mod tests {
    use marbles_puzzle::Problem;
    use marbles_trials::suite::{boards, light};

    use super::*;

    #[test]
    fn a_few_dozen_boards_rule_out_every_modelled_mistake() {
        for task in [Problem::Count, Problem::Decide].map(Problem::task) {
            assert_eq!(ruled_out(task, &light(task).unwrap()[..48])[1], []);
            assert!(!ruled_out(task, &boards(task)[..48])[1].is_empty());
            assert!(ruled_out(task, &[])[0].is_empty());
        }
    }

    /// The variants that fewer than `wanted` of the boards expose, under some order of directions.
    pub fn rarely_exposed(task: Task, boards: &[Board], wanted: usize) -> Vec<Rules> {
        let mut machine = Machine::new(task);
        let answered = |grid: Grid| (machine.predict(&grid, &Rules::default()).output, grid);
        let grids: Vec<_> = boards.iter().map(Grid::new).map(answered).collect();
        let models = variants(task)
            .into_iter()
            .map(|it| Rules::default().with(it.choice));
        let models =
            models.flat_map(|rules| Order::all().map(move |order| Rules { order, ..rules }));
        let is_rare = |rules: &Rules| {
            let exposing = grids
                .iter()
                .filter(|(right, grid)| exposes(&mut machine, grid, *right, rules));
            exposing.take(wanted).count() < wanted
        };
        models.filter(is_rare).collect()
    }

    #[test]
    #[ignore = "slow: runs many models on many boards"]
    fn several_boards_expose_each_variant_under_every_order() {
        for task in Problem::ALL.map(Problem::task) {
            for suite in light(task).into_iter().chain([boards(task)]) {
                assert_eq!(rarely_exposed(task, &suite, 3), []);
            }
        }
    }
}
