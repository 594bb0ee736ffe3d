use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell, Problem, Task, fewest_tilts};
use marbles_trials::reshape::symmetries;
use marbles_trials::{Reply, suite};

use super::{Diagnosis, Ending, Rule, diagnose};
use crate::diagnosis::Oracle;
use crate::model::{Choice, Grid, Machine, Output, Rules};
use crate::variants::{Variant, variants};

/// A function in the place of a program.
struct FakeOracle<F> {
    program: RefCell<F>,
    asked: RefCell<BTreeMap<Board, Reply>>,
    allowance: usize,
}

impl<F: FnMut(&Board) -> Reply> Oracle for FakeOracle<F> {
    fn ask(&self, boards: &[Board]) -> Option<()> {
        let mut asked = self.asked.borrow_mut();
        for board in boards {
            let run = || self.program.borrow_mut()(board);
            asked.entry(board.clone()).or_insert_with(run);
        }
        (asked.len() <= self.allowance).then_some(())
    }

    fn reply(&self, board: &Board) -> Option<Reply> {
        self.asked.borrow().get(board).cloned()
    }

    fn asked(&self) -> Vec<Board> {
        self.asked.borrow().keys().cloned().collect()
    }

    fn runs_left(&self) -> usize {
        self.allowance.saturating_sub(self.asked.borrow().len())
    }
}

fn number(number: impl ToString) -> Reply {
    Reply::Answer(number.to_string())
}

fn model(task: Task, rules: Rules) -> impl FnMut(&Board) -> Reply {
    let mut machine = Machine::new(task);
    move |board| match machine.predict(&Grid::new(board), &rules).output {
        Output::Number(printed) => number(printed),
        Output::Filler => Reply::Answer("None".to_owned()),
        Output::Never | Output::Undefined => Reply::Crashed,
    }
}

/// Judges as a judging does: the suite up to the first failure, and then the diagnosis.
fn judged(task: Task, allowance: usize, program: impl FnMut(&Board) -> Reply) -> Diagnosis {
    let oracle = FakeOracle {
        program: RefCell::new(program),
        asked: RefCell::default(),
        allowance,
    };
    let mut right = model(task, Rules::default());
    let fails = |board: &Board| {
        oracle.ask(std::slice::from_ref(board)).unwrap();
        oracle.reply(board) != Some(right(board))
    };

    let failing = suite::boards(task).into_iter().find(fails);
    failing.map_or_else(Diagnosis::default, |it| {
        diagnose(task, &it, 0, &oracle, Some(marbles_program::Language::Java))
    })
}

fn diagnosed(task: Task, program: impl FnMut(&Board) -> Reply) -> Diagnosis {
    judged(task, suite::boards(task).len() * 3 / 2, program)
}

fn ids(diagnosis: &Diagnosis) -> BTreeSet<&'static str> {
    (diagnosis.mistakes.iter().map(|named| named.mistake.id())).collect()
}

/// Habits are drawn again if they make the program leave the grid or blow up, since nothing can
/// be proved of what it does then, or if they make it right.
fn with_some_habits(task: Task, plain: Rules, rng: &mut Rng) -> Rules {
    let habits = Choice::habits();
    let suite = suite::boards(task);
    let mut machine = Machine::new(task);
    let mut output = |board: &Board, rules| machine.predict(&Grid::new(board), &rules).output;
    loop {
        let drawn = (0..4).map(|_| habits[rng.below(habits.len())]);
        let rules = drawn.fold(plain, Rules::with);
        let is_as_tame = suite.iter().all(|board| {
            output(board, rules) != Output::Undefined || output(board, plain) == Output::Undefined
        });
        let mut beyond_the_suite = suite.iter().flat_map(symmetries);
        if is_as_tame
            && beyond_the_suite.any(|it| output(&it, rules) != output(&it, Rules::default()))
        {
            return rules;
        }
    }
}

fn with_variants(chosen: &[Variant]) -> Rules {
    (chosen.iter().map(|variant| variant.choice)).fold(Rules::default(), Rules::with)
}

#[test]
#[ignore = "slow: runs many models on many boards"]
fn each_variant_is_named_alone_and_shown_on_a_board() {
    let mut rng = Rng::new(1);
    let mut wrong = Vec::new();
    for (task, stride) in [
        (Problem::Count.task(), 1),
        (Problem::Decide.task(), 3),
        (Problem::Unlimited.task(), 7),
    ] {
        for variant in variants(task).into_iter().step_by(stride) {
            let rules = with_some_habits(task, with_variants(&[variant]), &mut rng);
            let diagnosis = diagnosed(task, model(task, rules));
            if ids(&diagnosis) != BTreeSet::from([variant.mistake.id()]) {
                wrong.push(format!("{task:?} {:?} in {rules:?}", ids(&diagnosis)));
                continue;
            }
            let example = &diagnosis.mistakes[0].example;
            assert_ne!(example.actual.as_ref(), Some(&example.expected));
            assert_ne!(example.should, example.acts_as_if, "{rules:?}");
            assert!(diagnosis.boards_matched >= 100 && diagnosis.checklist.is_empty());
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// One mistake can hide another, so all are not always named. But none is ever made up.
#[test]
#[ignore = "slow: runs many models on many boards"]
fn random_combinations_get_no_mistake_that_they_lack() {
    let mut rng = Rng::new(2);
    let all = variants(Problem::Count.task());
    let mistakes: Vec<_> = all.chunk_by(|a, b| a.mistake == b.mistake).collect();
    let (mut whole, mut wrong) = (0, Vec::new());
    const TRIED: usize = 30;
    for round in 0..TRIED {
        let mut chosen: Vec<Variant> = Vec::new();
        while chosen.len() < 2 + round % 3 {
            let ways = mistakes[rng.below(mistakes.len())];
            let next = ways[rng.below(ways.len())];
            if chosen
                .iter()
                .all(|it| it.choice.point() != next.choice.point())
            {
                chosen.push(next);
            }
        }
        let rules = with_some_habits(Problem::Count.task(), with_variants(&chosen), &mut rng);
        let diagnosis = diagnosed(Problem::Count.task(), model(Problem::Count.task(), rules));
        let made: BTreeSet<_> = chosen.iter().map(|it| it.mistake.id()).collect();
        whole += usize::from(ids(&diagnosis) == made);
        if !ids(&diagnosis).is_subset(&made) {
            wrong.push(format!("{:?} for {rules:?}", ids(&diagnosis)));
        }
        let boards: BTreeSet<_> = diagnosis
            .mistakes
            .iter()
            .map(|it| &it.example.board)
            .collect();
        assert_eq!(boards.len(), diagnosis.mistakes.len());
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(whole * 2 > TRIED, "{whole}");
}

#[test]
fn a_program_that_is_one_board_off_a_model_gets_no_name() {
    let both_fall = variants(Problem::Count.task())
        .into_iter()
        .find(|it| it.mistake.id() == "both-fall-wins");
    let mut near = model(Problem::Count.task(), with_variants(&[both_fall.unwrap()]));
    let odd_one = suite::boards(Problem::Count.task()).pop().unwrap();
    let diagnosis = diagnosed(Problem::Count.task(), |board| match *board == odd_one {
        true => number(77),
        false => near(board),
    });
    assert!(diagnosis.mistakes.is_empty() && !diagnosis.cut_short);
    let missed = diagnosis
        .checklist
        .iter()
        .filter(|check| check.miss.is_some());
    assert_eq!(
        Vec::from_iter(missed.map(|check| check.rule)),
        [Rule::BothDrop]
    );
}

#[test]
fn an_unknown_mistake_is_traced_to_a_position_that_contradicts_the_next() {
    let mut right = model(Problem::Count.task(), Rules::default());
    let diagnosis = diagnosed(Problem::Count.task(), |board| match fewest_tilts(board) {
        Some(tilts @ 4..=9) => number(tilts + 1),
        _ => right(board),
    });
    assert!(diagnosis.mistakes.is_empty());
    let found = diagnosis.contradiction.unwrap();
    assert_eq!(fewest_tilts(&found.board), Some(4));
    assert_eq!((&found.answer[..], &found.implied[..]), ("5", "4"));
}

#[test]
#[ignore = "slow: runs many models on many boards"]
fn failing_only_on_oblong_boards_is_named_but_failing_at_an_edge_is_not() {
    let mut right = model(Problem::Count.task(), Rules::default());
    let oblong = diagnosed(Problem::Count.task(), |board| {
        match board.rows() > board.cols() {
            true => Reply::Crashed,
            false => right(board),
        }
    });
    assert_eq!(ids(&oblong), BTreeSet::from(["rows-cols-swapped"]));
    let ending = &oblong.mistakes[0].example.acts_as_if.ending;
    assert!(matches!(ending, Ending::NeedsSquare(_)));

    let edge = diagnosed(Problem::Count.task(), |board| match board.hole() {
        hole if hole == Cell::new(board.rows() - 2, hole.col()) => number(-1),
        _ => right(board),
    });
    assert!(edge.mistakes.is_empty() && !edge.checklist.is_empty());
}

#[test]
fn running_out_of_runs_names_nothing() {
    let diagnosis = judged(Problem::Count.task(), 40, |_| number(-1));
    assert!(diagnosis.cut_short && diagnosis.mistakes.is_empty());
}

#[test]
fn the_checklists_boards_have_the_answers_that_their_rules_need() {
    let answers = |rule: Rule| BTreeSet::from_iter(rule.boards().iter().map(fewest_tilts));
    let wanted: [&[_]; 8] = [
        &[Some(1), Some(2)],
        &[Some(2)],
        &[Some(2)],
        &[None, Some(1)],
        &[None],
        &[Some(10), Some(11)],
        &[None],
        &[Some(1)],
    ];
    for (rule, wanted) in Rule::ALL.into_iter().zip(wanted) {
        assert_eq!(Vec::from_iter(answers(rule)), wanted, "{rule:?}");
    }
}
