use marbles_program::Grammar;
use marbles_puzzle::Problem;
use marbles_source::apply;

use super::*;

/// The texts that the edits for one repair make.
fn mends(grammar: Grammar, task: Task, repair: Repair, text: &str) -> Vec<String> {
    let parsed = Parsed::new(text, grammar).unwrap();
    let edits = propose(&parsed, task)
        .into_iter()
        .filter(|it| it.kind == repair);
    edits.map(|it| apply(text, &it.changes)).collect()
}

fn assert_proposes(grammar: Grammar, repair: Repair, text: &str, wanted: &str) {
    let mends = mends(grammar, Problem::Count.task(), repair, text);
    assert!(mends.iter().any(|it| it.contains(wanted)), "{mends:#?}");
}

#[test]
fn the_limit_is_tested_with_the_programs_own_count() {
    assert_proposes(
        Grammar::Java,
        Repair::AddLimitTest,
        "class A { void f() {\n  while (more()) {\n    S s = q.poll();\n    for (;;) q.add(new S(s.turns + 1));\n  }\n} }",
        "    S s = q.poll();\n    if (s.turns >= 10) break;\n",
    );
}

#[test]
fn the_count_joins_the_state() {
    assert_proposes(
        Grammar::Python,
        Repair::CountPerTilt,
        "n = 1\nq = [(r, b)]\nwhile q:\n  r, b = q.pop(0)\n  for d in D:\n    q.append((f(r), f(b)))\n  n += 1\n",
        "q = [(r, b, n)]\nwhile q:\n  r, b, n = q.pop(0)\n  for d in D:\n    q.append((f(r), f(b), n + 1))\n",
    );
}

#[test]
fn visited_gains_the_other_marble() {
    assert_proposes(
        Grammar::C,
        Repair::VisitBothMarbles,
        "int seen[9][8];\nvoid f(int ry, int rx, int by, int bx) { seen[ry][rx] = 1; }",
        "int seen[9][8][9][8];\nvoid f(int ry, int rx, int by, int bx) { seen[ry][rx][by][bx] = 1; }",
    );
}

#[test]
fn only_a_compared_zero_becomes_the_hole() {
    assert_proposes(
        Grammar::C,
        Repair::UseLetterO,
        "void f() { if (g[y][x] == '0') n = c - '0'; else puts(\"0\"); }",
        "if (g[y][x] == 'O') n = c - '0'; else puts(\"0\");",
    );
}

#[test]
fn a_cap_is_never_raised_where_there_is_no_limit() {
    let text = "def go(n):\n  if n > 10:\n    return\n  go(n + 1)\n";
    let mends = |repair| mends(Grammar::Python, Problem::Unlimited.task(), repair, text);
    assert_eq!(mends(Repair::RemoveLimit), ["def go(n):\n  go(n + 1)\n"]);
    let others = [Repair::CorrectLimit, Repair::General(Rewrite::Constant)]
        .map(mends)
        .concat();
    assert!(!others.is_empty() && others.iter().all(|it| it.contains("n > 10")));
}
