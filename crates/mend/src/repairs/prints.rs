//! Edits that take out what is printed besides the answer.

use marbles_source::Kind::*;
use marbles_source::edits::Odds::{Certain, Likely};
use marbles_source::{Change, Node};

use super::Proposed;
use super::Repair::RemovePrint;
use crate::program::{Program, distinct, printed};

fn looks_like_debugging(program: &Program, print: Node) -> bool {
    let values = printed(print).unwrap_or_default();
    let has_words = values.iter().filter_map(|it| it.quoted()).any(|text| {
        let words = text.replace("%d", "").replace("%s", "").replace("\\n", "");
        words.contains(|it: char| it.is_alphabetic() || ":=".contains(it))
    });
    let variables = values.iter().filter(|it| it.quoted().is_none()).count();
    let last = print.parent().and_then(|it| it.statements().pop());
    let is_last_word = last.is_some_and(|it| it.leaves() && !it.is(Continue));
    let is_repeated = print.outer(Loop).next().is_some() || program.is_in_search(print);
    has_words || variables > 2 || is_repeated && !is_last_word
}

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    let prints = || program.nodes().filter(|&it| printed(it).is_some());
    let debugging = Vec::from_iter(prints().filter(|&it| looks_like_debugging(program, it)));
    // A loop or a test that is left with nothing to do goes too.
    let works = |it: &Node| it.is_simple() && (it.is_in(Block) || !it.is(Declaration));
    let only_prints =
        |it: &Node| (it.descendants().filter(works)).all(|it| debugging.contains(&it));
    let widest = |print: &Node| {
        let outer = print.outer(Statement).take_while(only_prints);
        outer.last().map_or_else(|| print.removed(), Node::removed)
    };
    let prompts = program
        .nodes()
        .filter(|it| it.calls(&["input"]))
        .flat_map(Node::arguments);
    let prompts = Vec::from_iter(
        prompts
            .filter(|it| it.quoted().is_some())
            .map(|it| it.replaced("")),
    );
    let removals = distinct(debugging.iter().map(widest).chain(prompts.clone()));
    // The last words may have the answer among them.
    if let Some(bare) = debugging.last().and_then(|&it| without_words(it)) {
        let others = removals.iter().filter(|it| !it.overlaps(&bare)).cloned();
        edits.add(RemovePrint, Likely, others.chain([bare.clone()]));
    }
    edits.add(RemovePrint, Likely, prompts);
    edits.add(RemovePrint, Certain, removals.clone());
    for removal in removals.into_iter().chain(prints().map(Node::removed)) {
        edits.add(RemovePrint, Likely, [removal]);
    }
}

/// For a print of one value and some text, that of the value alone.
fn without_words(print: Node) -> Option<Change> {
    let mut values = printed(print)?;
    let parts = values
        .iter()
        .flat_map(|it| it.operands("+"))
        .filter(|it| it.quoted().is_none());
    values = parts.collect();
    let [value] = values[..] else { return None };
    Some(print.instead(&(print.parsed.grammar.spelling.print)(
        print.parsed,
        value.text(),
    )))
}
