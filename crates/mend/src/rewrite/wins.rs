//! What the new block may do when red drops.

use marbles_source::Kind::*;
use marbles_source::Node;

use super::block::Block;
use crate::program::{distinct, printed};

/// How many of the program's own branches are tried, and how many statements one may have.
const MOST_OWN: usize = 3;
const MOST_STATEMENTS: usize = 5;
const MOST_ANSWERS: usize = 3;

/// The program's own ways come first. `None` leaves the win to a test where the state is taken.
pub fn all(block: &Block) -> Vec<Option<String>> {
    let (parsed, spelling) = (block.parsed, &block.parsed.grammar.spelling);
    let counts = block.program.task.asks_for_count();
    let value = if counts { block.tilts.as_str() } else { "1" };
    let mut wins = Vec::new();
    let function = block.search.work[0].enclosing(Function);
    let is_main = function.and_then(Node::function_name) == Some("main");
    let leave = match function {
        Some(it) if it.returns_nothing() && (is_main || block.search.node.is(Loop)) => {
            parsed.statement("return")
        }
        Some(_) if is_main => parsed.statement("return 0"),
        _ => spelling.exit.to_owned(),
    };
    if function.is_some_and(|it| !it.returns_nothing()) && !is_main {
        let values = [value, if counts { value } else { spelling.truths[1] }];
        wins.extend(values.map(|it| parsed.statement(&format!("return {it}"))));
    }
    for answer in answers(block) {
        let keeps = match counts {
            true => keep_least(block, answer, value).to_vec(),
            false => distinct(["1", spelling.truths[1]])
                .iter()
                .map(|it| parsed.statement(&format!("{answer} = {it}")))
                .collect(),
        };
        wins.extend(
            keeps
                .iter()
                .map(|it| format!("{it}\n{}", parsed.statement("continue"))),
        );
    }
    wins.push(format!("{}\n{leave}", (spelling.print)(parsed, value)));
    distinct(
        own(block)
            .into_iter()
            .map(Some)
            .chain([None])
            .chain(wins.into_iter().map(Some)),
    )
}

/// For a variable that starts large, and for one that starts at 0 or -1.
fn keep_least(block: &Block, answer: &str, value: &str) -> [String; 2] {
    let (parsed, is_less) = (block.parsed, format!("{value} < {answer}"));
    let tests = [
        is_less.clone(),
        parsed.infix(&format!("{answer} <= 0"), "||", &is_less),
    ];
    tests.map(|it| parsed.guarded(&it, &parsed.statement(&format!("{answer} = {value}"))))
}

/// The variables that are printed or returned by code that stays.
fn answers<'a>(block: &Block<'_, 'a>) -> Vec<&'a str> {
    let program = block.program;
    let gives = |it: &Node| !block.region.holds(*it) && (it.is(Return) || printed(*it).is_some());
    let guarded = |it: Node<'a>| [Some(it), it.outer(If).next().and_then(Node::condition)];
    let given = program
        .nodes()
        .filter(gives)
        .flat_map(guarded)
        .flatten()
        .flat_map(Node::variables);
    let set = Vec::from_iter(
        program
            .nodes()
            .filter(|it| it.is(ExpressionStatement) && it.assignment().is_some()),
    );
    let is_result = |name: &&str| {
        let sets = |it: &&Node| it.targets().iter().any(|it| it.text() == *name);
        let is_of_state = block
            .search
            .code
            .take
            .iter()
            .any(|it| it.role.is_some() && it.value == *name);
        let mut setters = set.iter().filter(sets);
        setters.any(|it| {
            program.is_in_search(*it)
                || it.enclosing(Function).is_some() && it.outer(If).next().is_some()
        }) && !is_of_state
    };
    let mut names = distinct(given.map(Node::text));
    names.retain(|it| block.has(it) && !program.has_fields(it) && is_result(it));
    names.truncate(MOST_ANSWERS);
    names
}

/// The old branches that print, return or note a result. Those that ran at a win come first.
fn own(block: &Block) -> Vec<String> {
    let (parsed, search) = (block.parsed, block.search);
    let tests = block.region.statements().flat_map(|it| it.all(If));
    let mut branches = Vec::from_iter(tests.flat_map(|it| {
        [
            it.body(),
            it.field("alternative").map_or(Vec::new(), Node::statements),
        ]
    }));
    let answers = answers(block);
    let tells = |it: Node| {
        let sets = it.is_simple() && it.targets().iter().any(|it| answers.contains(&it.text()));
        sets || printed(it).is_some() || it.is(Return) && !it.children().is_empty()
    };
    let is_own_work = |it: Node| search.puts.contains(&it) || it.is(While);
    let ran_at_a_win = |it: &Node| search.code.wins.iter().any(|win| win.start == it.start());
    branches.retain(|all| {
        let nodes = || all.iter().flat_map(|it| it.descendants());
        all.len() <= MOST_STATEMENTS
            && (nodes().any(tells) || all.iter().any(ran_at_a_win))
            && !nodes().any(is_own_work)
    });
    branches.sort_by_key(|it| !it.iter().any(ran_at_a_win));
    let carried = |all: &Vec<Node>| {
        // A number that is gone may have been the count. What else is gone served the old tilt.
        let carry = |it: &Node| {
            let is_count = it.descendants().any(tells)
                && it
                    .variables()
                    .all(|it| block.has(it.text()) || !block.program.has_fields(it.text()));
            block.carried(*it, is_count.then_some(&block.tilts))
        };
        let mut lines = Vec::from_iter(all.iter().filter(|it| !it.is(Global)).filter_map(carry));
        let has_work = lines.len() > usize::from(all.last()?.is(Jump));
        lines.extend((!all.last()?.leaves()).then(|| parsed.statement("continue")));
        has_work.then(|| lines.join("\n"))
    };
    let mut own = distinct(branches.iter().filter_map(carried));
    own.truncate(MOST_OWN);
    own
}
