use std::collections::BTreeSet;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Budget, Problem, solve};
use marbles_trials::reshape::{board_on_one_line, random};
use marbles_trials::suite::boards;

use super::{Choice, Grid, Machine, Order, Output, Rules};
use crate::variants::variants;

#[test]
fn there_are_24_orders() {
    let orders: BTreeSet<_> = Order::all().map(|order| order.0).collect();
    assert_eq!(orders.len(), 24);
    assert_eq!(Order::all().next(), Some(Order::default()));
}

#[test]
fn without_a_mistake_every_habit_gives_the_solvers_answer() {
    let (mut rng, habits) = (Rng::new(1), Choice::habits());
    for task in Problem::ALL.map(Problem::task) {
        let mut machine = Machine::new(task);
        let budget = Budget::default().with_limit(task.limit);
        let randoms: Vec<_> = (0..500).map(|_| random(task, &mut rng, 10)).collect();
        for board in boards(task).into_iter().chain(randoms) {
            let answer = task.output(solve(&board, &budget).path());
            let right = Output::Number(answer.lines().next().unwrap().parse().unwrap());
            let mut rules = Rules::default();
            for _ in 0..12 {
                let output = machine.predict(&Grid::new(&board), &rules).output;
                // Expanding a state again each time that it is dequeued can blow up.
                let may_blow_up = rules.marking != Default::default();
                let blew_up = may_blow_up && output == Output::Undefined;
                assert!(output == right || blew_up, "{rules:?}\n{board}");
                rules = rules.with(habits[rng.below(habits.len())]);
            }
        }
    }
}

/// The diagnosis tries no change at a point that was not consulted.
#[test]
fn points_that_were_not_consulted_do_not_matter() {
    let mut rng = Rng::new(2);
    for task in Problem::ALL.map(Problem::task) {
        let mut machine = Machine::new(task);
        let mut choices: Vec<_> = variants(task).iter().map(|it| it.choice).collect();
        choices.extend(Choice::habits());
        let grids: Vec<_> = boards(task).iter().map(Grid::new).collect();
        for _ in 0..20_000 {
            let at = rng.below(grids.len());
            let mut pick = |count| -> Vec<_> {
                let count = rng.below(count);
                (0..count)
                    .map(|_| choices[rng.below(choices.len())])
                    .collect()
            };
            let rules = pick(4).into_iter().fold(Rules::default(), Rules::with);
            let before = machine.predict(&grids[at], &rules);
            let mut unheard = pick(30);
            unheard.retain(|choice| !before.consulted.has(choice.point()));
            let changed = unheard.into_iter().fold(rules, Rules::with);
            let after = machine.predict(&grids[at], &changed).output;
            assert!(
                before.output == after || [before.output, after].contains(&Output::Undefined),
                "{task:?} board {at}: {before:?} but {after:?}\n{rules:?}\n{changed:?}"
            );
        }
    }
}

/// These answers were measured on programs with each mistake.
#[test]
fn the_models_give_the_known_wrong_answers() {
    let known = [
        (
            "limit-too-high",
            "#######/#...BR#/#..#O.#/#.#...#/#######",
            11,
        ),
        ("limit-too-low", "######/#....#/#RB#.#/##.O.#/######", -1),
        ("both-fall-wins", "#####/#ORB#/#####", 1),
        ("both-fall-plays-on", "####/#B.#/#R.#/#.##/#O.#/####", 3),
        ("blue-ends-search", "#####/#BOR#/#####", -1),
        ("marbles-overlap", "#####/#...#/#BRO#/#####", -1),
        ("wrong-marble-first", "###/#O#/#R#/#B#/###", 1),
        ("visited-red-only", "####/#O.#/#.R#/#B.#/####", -1),
        ("visited-separately", "####/#B.#/#R##/#.O#/#..#/####", -1),
        ("visited-before-win", "######/#..O.#/#B..R#/######", -1),
        ("depth-per-state", "####/#.B#/#.O#/#R.#/####", 4),
        ("start-cells-block", "#####/#ORB#/#####", 1),
        ("hole-not-seen", "#####/#BOR#/#####", -1),
    ];
    let mut machine = Machine::new(Problem::Count.task());
    for (id, board, wrong) in known {
        let grid = Grid::new(&board_on_one_line(board));
        let mut all = variants(Problem::Count.task()).into_iter();
        let usual = all.find(|variant| variant.mistake.id() == id).unwrap();
        let gives_it = Order::all().any(|order| {
            let rules = Rules::default().with(usual.choice);
            machine.predict(&grid, &Rules { order, ..rules }).output == Output::Number(wrong)
        });
        assert!(gives_it, "{id}");
    }
}
