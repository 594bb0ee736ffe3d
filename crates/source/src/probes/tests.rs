use marbles_program::Language;

use super::*;

/// Each site that records values, as its line and those values.
fn recorded(text: &str, language: Language) -> String {
    let parse = |text| Parsed::new(text, crate::grammar_of(language).unwrap()).unwrap();
    let (border, sought) = ('#', ['R', 'B']);
    let probed = add_probes(&parse(text), Probing::of_all(Letters { border, sought }, 1));
    let copy = probed.copy_of(text);
    // The grammar does not know all that GCC allows in the probes' own code.
    let parses = !parse(&copy).root().has_error();
    assert!(parses || language == Language::Cpp, "{copy}");
    let sites = probed.sites.iter().filter(|site| !site.values.is_empty());
    Vec::from_iter(sites.map(|it| format!("{}: {}", it.span.line, it.values.join(", ")))).join("; ")
}

#[test]
fn python_records_targets_arguments_and_loop_variables() {
    let text = "best = 9\ndef go(a, n=0):\n    global best\n    for x, y in q:\n        if x: best = min(best, n)\n        q.append((x, [y], n + 1, q.pop()))\n    go(a)\n";
    let expected =
        "1: best; 2: a, n, best; 4: x, y; 5: min(best, n); 5: best; 6: x, y, n + 1; 7: a; 7: a";
    assert_eq!(recorded(text, Language::Python), expected);
}

#[test]
fn cpp_reads_only_what_has_no_effect() {
    let text = "#define REP(i, n) for (int i = 0; i < n; i++)\nint main() {\nauto [a, b] = q.front();\nREP(i, 4) {\nq[t++] = {a, b + 1};\n}\ncout << a << f(b) << endl;\n}";
    let expected = "3: q.front(); 3: a, b; 5: a, b + 1; 5: t; 7: a, b";
    assert_eq!(recorded(text, Language::Cpp), expected);
}

#[test]
fn java_sees_the_static_fields_that_change() {
    let text = "class A {\nstatic int x, fixed; int own;\nstatic void go(int n) {\nx++;\nwhile (true) go(n);\n}\nvoid f() { own = 1; }\n}";
    let expected = "3: n, x; 4: x; 5: n; 5: n; 7: own";
    assert_eq!(recorded(text, Language::Java), expected);
}

#[test]
fn javascript_needs_no_semicolons() {
    let text = "const [a, {b}] = q.shift()\nif (a) q.push([...a, b])\nelse b++\n";
    let expected = "1: a, b; 2: a, b; 3: b";
    assert_eq!(recorded(text, Language::Node), expected);
}

#[test]
fn kotlin_has_statements_in_branches_and_in_the_lambdas_that_run_in_place() {
    let text = "fun main() = with(reader) {\nval (a, b) = q.poll()\nrepeat(4) { d ->\nif (a > 0) n++ else q.add(S(a, d))\n}\nval all = rows.map { it + 1 }\n}\n";
    let expected = "2: a, b; 3: d; 4: n; 4: a, d; 6: all";
    assert_eq!(recorded(text, Language::Kotlin), expected);
}

#[test]
fn absurd_nesting_is_refused() {
    let text = format!("x = {}1{}", "(".repeat(100_000), ")".repeat(100_000));
    assert!(Parsed::new(&text, crate::grammar_of(Language::Python).unwrap()).is_none());
}

#[test]
fn an_edit_keeps_the_probes_around_it_and_loses_those_that_it_replaces() {
    let text = "for a in b:\n    x = a + 1\n";
    let parsed = Parsed::new(text, crate::grammar_of(Language::Python).unwrap()).unwrap();
    let probed = add_probes(
        &parsed,
        Probing::of_all(
            Letters {
                border: '#',
                sought: ['R', 'B'],
            },
            1,
        ),
    );
    let edited = |bytes, new| {
        crate::apply(
            &probed.copy_of(text),
            &[probed.moved(&crate::Change::new(bytes, new))],
        )
    };
    let turn = "for a in b:\n    _probe_begin(0) and _probe_record(a)\n    ";
    let after = "; _probe_begin(1) and _probe_record(x)";
    assert_eq!(edited(24..25, "2"), format!("{turn}x = a + 2{after}\n"));
    assert_eq!(edited(16..25, "break"), format!("{turn}break\n"));
    assert_eq!(
        edited(25..25, "\n    y = x"),
        format!("{turn}x = a + 1{after}\n    y = x\n")
    );
}
