use marbles_program::{Language, line_at};
use marbles_puzzle::{Problem, Task};
use marbles_source::edits::Twins;
use marbles_source::{Parsed, apply, grammar_of, tidy};

use super::*;

/// Each case is a line `== REPAIR LANGUAGE PROBLEM`, and then a program. The edits that need a trace
/// are tested through the command.
const CASES: &str = include_str!("cases.txt");

fn parse<'a>(text: &'a str, language: &str) -> Parsed<'a> {
    let grammar = Language::from_id(language).and_then(grammar_of).unwrap();
    Parsed::new(text, grammar).unwrap()
}

fn proposed(text: &str, language: &str, task: Task) -> Vec<Edit<Repair>> {
    propose(&Program::new(
        &parse(text, language),
        task,
        None,
        Twins::default(),
    ))
}

/// A line for each edit of the case's repair: its odds, and what it changes on which lines.
fn check(case: &str) -> String {
    let (heading, text) = case.split_once('\n').unwrap();
    let [repair, language, problem] = Vec::from_iter(heading.split(' ')).try_into().unwrap();
    let task = problem.parse::<Problem>().unwrap().task();
    let mut edits = proposed(text, language, task);
    edits.retain(|it| format!("{:?}", it.kind) == repair);
    assert!(!edits.is_empty(), "nothing is proposed for {case}");
    let mut shown = format!("== {heading}\n");
    for edit in edits {
        let edited = apply(text, &edit.changes);
        assert!(!parse(&edited, language).root().has_error(), "{edited}");
        shown += &format!("{:?}", edit.odds);
        for change in tidy(text, &edit.changes) {
            let line = line_at(text, change.bytes.start);
            shown += &format!(" | {line}: {:?} -> {:?}", &text[change.bytes], change.text);
        }
        shown += "\n";
    }
    shown
}

#[test]
fn edits_of_each_case() {
    let cases = format!("\n{CASES}");
    insta::assert_snapshot!(String::from_iter(cases.split("\n== ").skip(1).map(check)));
}

#[test]
fn a_cap_is_never_raised_where_there_is_no_limit() {
    let text = "def go(n):\n  if n > 10:\n    return\n  go(n + 1)\n";
    let mut edits = proposed(text, "python", Problem::Unlimited.task());
    let numbers = [Repair::CorrectLimit, Repair::General(Rewrite::Constant)];
    edits.retain(|it| numbers.contains(&it.kind));
    let keeps_cap = |it: &Edit<Repair>| apply(text, &it.changes).contains("n > 10");
    assert!(!edits.is_empty() && edits.iter().all(keeps_cap));
}
