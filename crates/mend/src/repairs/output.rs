//! Slips in keeping and printing the answer.

use marbles_source::Kind::*;
use marbles_source::edits::Odds::{Fair, Likely, Long};
use marbles_source::{Node, Rewrite};

use super::Repair::{KeepShortestWin, PrintAnswer, PrintNoWin};
use super::{Program, Proposed, Repair};
use crate::program::{distinct, printed};

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    counts_off_by_one(program, edits);
    if !program.task.asks_for_count() {
        yes_or_no(program, edits);
    }
    unprinted_results(program, edits);
    unprinted_variables(program, edits);
    let queues = program.search.iter().filter(|it| it.node.is(Loop));
    // A loop that ends the program at a win is a search too, whatever it takes from.
    let wins = program
        .nodes()
        .filter(|&it| printed(it).is_some() && it.next().is_some_and(Node::leaves));
    for search in queues
        .map(|it| it.node)
        .chain(wins.filter_map(|it| it.outer(Loop).last()))
    {
        answer_after_search(search, &program.no_win(), edits);
    }
    for print in program
        .nodes()
        .filter(|&it| it.outer(Loop).next().is_none())
    {
        no_count_for_no_win(program, print, edits);
    }
    let results = program.nodes().flat_map(|it| match it.is(Return) {
        true => it.children(),
        false => printed(it).unwrap_or_default(),
    });
    let names = results.flat_map(|it| it.all(Identifier));
    for name in names.filter(|it| it.outer(Loop).next().is_none()) {
        kept_answer(program, name, edits);
    }
}

/// A count that is printed or returned at a win is one more, or one less.
fn counts_off_by_one(program: &Program, edits: &mut Proposed) {
    let at_wins = program
        .nodes()
        .filter(|it| it.outer(If).next().is_some() && it.outer(Loop).next().is_some());
    for count in at_wins
        .filter_map(|it| {
            if it.is(Return) {
                it.children().pop()
            } else {
                printed(it)?.pop()
            }
        })
        .filter(|it| it.is(Place) && !program.has_fields(it.text()))
    {
        for more in [" + 1", " - 1"] {
            let why = (Repair::General(Rewrite::Constant), Long);
            edits.add_at(why, count, more, [count.followed_by(more)]);
        }
    }
}

/// The answers of 13460 become those of 13459.
fn yes_or_no(program: &Program, edits: &mut Proposed) {
    let (parsed, spelling) = (program.parsed, &program.parsed.grammar.spelling);
    let is_value = |it: &Node| it.quoted().is_none_or(|it| it.starts_with("-1"));
    let prints = program
        .nodes()
        .filter_map(|it| Some((it, printed(it)?.into_iter().find(is_value)?)));
    let change = |(print, value): (Node, Node)| {
        let is_at_win = print.outer(Loop).next().is_some() || print.outer(If).next().is_some();
        let answer = match value.quoted().unwrap_or(value.text()) {
            text if text.starts_with("-1") => "0".to_owned(),
            _ if value.number().is_some() => return None,
            _ if is_at_win => "1".to_owned(),
            _ if value.is(Call) || value.is(Place) => {
                (spelling.choice)(&format!("{} > 0", value.text()), "1", "0")
            }
            text => (spelling.choice)(&format!("({text}) > 0"), "1", "0"),
        };
        Some(print.instead(&(spelling.print)(parsed, &answer)))
    };
    edits.add(Repair::PrintYesOrNo, Likely, prints.filter_map(change));
}

/// What a function returns is printed where it is dropped, or what was written is flushed.
fn unprinted_results(program: &Program, edits: &mut Proposed) {
    let parsed = program.parsed;
    let functions = program
        .nodes()
        .filter(|it| it.is(Function) && !it.returns_nothing());
    let results: Vec<_> = functions.filter_map(Node::function_name).collect();
    let statements = program.nodes().filter(|it| it.is(ExpressionStatement));
    for statement in statements.filter(|&it| !program.is_in_search(it)) {
        let Some(call) = statement.children().pop().filter(|it| it.is(Call)) else {
            continue;
        };
        if call.calls(&results) {
            let printing = (parsed.grammar.spelling.print)(parsed, call.text());
            edits.add(PrintAnswer, Fair, [statement.instead(&printing)]);
        } else if let Some(writer) = call.callee().strip_suffix(".write") {
            let flush = parsed.statement(&format!("{writer}.flush()"));
            let is_lacking = !parsed.mentions(&[".flush(", &format!("{writer}.close("), "stdout"]);
            edits.add(
                PrintAnswer,
                Likely,
                is_lacking.then(|| statement.after(&flush)),
            );
        }
    }
}

/// In a program that prints nothing after its search, a variable that holds the result is printed.
fn unprinted_variables(program: &Program, edits: &mut Proposed) -> Option<()> {
    let parsed = program.parsed;
    let functions = Vec::from_iter(program.nodes().filter_map(Node::function_name));
    let calls = program
        .nodes()
        .filter(|it| it.calls(&functions) && !program.is_in_search(*it));
    let statement = calls.last()?.enclosing(Statement)?;
    let last = statement.outer(Statement).last().unwrap_or(statement);
    let is_later = |it: &Node| {
        it.start() >= statement.start() && it.enclosing(Function) == statement.enclosing(Function)
    };
    if program
        .nodes()
        .filter(is_later)
        .any(|it| printed(it).is_some())
        || last.leaves()
    {
        return None;
    }
    let inside = program
        .nodes()
        .filter(|&it| program.is_in_search(it) && it.is(ExpressionStatement));
    let targets = inside.chain([statement]).flat_map(Node::targets);
    let is_set_outside = |name: &Node| {
        let outside = program
            .nodes()
            .filter(|it| it.is_simple() && !program.is_in_search(*it));
        outside
            .flat_map(Node::targets)
            .any(|it| it.text() == name.text())
    };
    for name in distinct(
        targets
            .filter(|it| it.is(Identifier))
            .filter(is_set_outside)
            .map(Node::text),
    ) {
        let printing = (parsed.grammar.spelling.print)(parsed, name);
        edits.add(PrintAnswer, Fair, [last.after(&printing)]);
    }
    Some(())
}

/// A result that is too large or too small for a count stands for no win.
fn no_count_for_no_win(program: &Program, print: Node, edits: &mut Proposed) -> Option<()> {
    let (parsed, spelling) = (program.parsed, &program.parsed.grammar.spelling);
    let value = printed(print)?
        .into_iter()
        .find(|it| !it.is(Literal) && it.number().is_none() && it.quoted().is_none())?;
    let most = program
        .task
        .limit
        .filter(|_| program.task.asks_for_count())?;
    let name = if value.is_pure() {
        value.text().to_owned()
    } else {
        parsed.unused_name("answer")
    };
    for test in [format!("{name} > {most}"), format!("{name} < 1")] {
        let choice = (spelling.choice)(&test, &program.no_win(), &name);
        let change = if value.is_pure() {
            value.replaced(choice)
        } else {
            let keeping = (spelling.integer)(&name, value.text());
            print.instead(&format!("{keeping}\n{}", (spelling.print)(parsed, &choice)))
        };
        edits.add(PrintNoWin, Fair, [change]);
    }
    Some(())
}

/// When the queue empties, the answer for no win is printed or returned.
fn answer_after_search(search: Node, no_win: &str, edits: &mut Proposed) {
    let (parsed, outermost) = (search.parsed, search.outer(Loop).last().unwrap_or(search));
    let mut add = |change| edits.add(PrintNoWin, Likely, [change]);
    if search.enclosing(Function).map(Node::returns_nothing) == Some(false) {
        let returning = parsed.statement(&format!("return {no_win}"));
        add(match outermost.siblings().pop() {
            Some(last) if last.is(Return) => last.instead(&returning),
            _ => outermost.after(&returning),
        });
    }
    let printing = (parsed.grammar.spelling.print)(parsed, no_win);
    add(outermost.after(&printing));
    if parsed.grammar.layout.has_loop_else && outermost.field("alternative").is_none() {
        add(outermost.after(&parsed.block("else", &printing)));
    }
}

/// Edits of the variable that holds the answer, where `shown` prints or returns it.
fn kept_answer(program: &Program, shown: Node, edits: &mut Proposed) -> Option<()> {
    let (parsed, name, no_win) = (program.parsed, shown.text(), program.no_win());
    if program.has_fields(name) {
        return None;
    }
    let mut writes = Vec::from_iter(program.nodes().filter_map(|it| Some((it, it.sides()?))));
    writes.retain(|(write, (target, _))| !write.is(Loop) && target.text() == name);
    let first = writes.iter().position(|it| !program.is_in_search(it.0));
    let (_, (_, start)) = writes.remove(first.filter(|_| writes.len() > 1)?);
    let is_small =
        (start.text().parse()).is_ok_and(|it: i64| it < program.task.likely_limit() as i64);
    edits.add(
        PrintNoWin,
        Likely,
        is_small.then(|| start.replaced(&no_win)),
    );
    let values = shown.enclosing(Statement).and_then(printed);
    let is_unset = parsed.infix(name, "==", start.text());
    if values.is_some_and(|it| it.contains(&shown)) && start.text() != no_win {
        let text = (parsed.grammar.spelling.choice)(&is_unset, &no_win, name);
        edits.add(PrintNoWin, Likely, [shown.replaced(text)]);
    }
    // A constant is a flag, and no count of tilts.
    writes.retain(|(write, (_, value))| {
        !value.is(Literal)
            && value.number().is_none()
            && (program.is_in_search(*write) || write.enclosing(Function).is_some())
    });
    for (write, (_, value)) in writes {
        let Some(statement) = write.enclosing(Statement).filter(|it| !it.is(Declaration)) else {
            continue;
        };
        let mut is_shorter = format!("{} < {name}", value.text());
        if is_small {
            is_shorter = parsed.infix(&is_unset, "||", &is_shorter);
        }
        let change = statement.instead(&parsed.guarded(&is_shorter, statement.text()));
        edits.add_at((KeepShortestWin, Likely), statement, "", [change]);
    }
    Some(())
}
