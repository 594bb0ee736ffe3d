use marbles_program::Language;

use super::*;
use crate::Parsed;

fn parse(text: &str, language: Language) -> Parsed<'_> {
    Parsed::new(text, crate::grammar_of(language).unwrap()).unwrap()
}

fn edited(text: &str, language: Language) -> Vec<String> {
    let edits = general(&Scopes::new(parse(text, language).root(), Twins::default()));
    Vec::from_iter(edits.iter().map(|it| crate::apply(text, &it.changes)))
}

fn assert_reaches(language: Language, text: &str, wanted: &[&str]) {
    let edited = edited(text, language);
    for &wanted in wanted {
        assert!(edited.contains(&wanted.into()), "no edit gives\n{wanted}");
    }
}

#[test]
fn python_keeps_its_indentation_and_comments() {
    assert_reaches(
        Language::Python,
        "while q:\n\tif a: return 1\n\tif b:\n\t\tgo() # why\n",
        &[
            "while q:\n\tif b:\n\t\tgo() # why\n",
            "while q:\n\tif a: continue\n\tif b:\n\t\tgo() # why\n",
            "while q:\n\tif a: return 1\n\tif b:\n\t\tgo() # why\n\t\tbreak\n",
        ],
    );
}

#[test]
fn a_lone_statement_gains_braces() {
    assert_reaches(
        Language::C,
        "void f() { for (;;) { if (b) continue; go(); undo(); } }",
        &["void f() { for (;;) { if (b) { undo(); continue; } go(); undo(); } }"],
    );
}

#[test]
fn the_same_edit_in_copied_code_is_one() {
    assert_reaches(
        Language::Node,
        "if (ry < by) up();\nif (rx > bx) right();\n",
        &[
            "if (ry > by) up();\nif (rx < bx) right();\n",
            "if (rx < bx) up();\nif (rx > bx) right();\n",
        ],
    );
}

#[test]
fn every_edit_of_a_real_program_still_parses() {
    let python = include_str!("../languages/python/driver.py");
    let javascript = include_str!("../languages/javascript/driver.js");
    for (text, language) in [(python, Language::Python), (javascript, Language::Node)] {
        let edited = edited(text, language);
        assert!(edited.len() > 50);
        for text in edited {
            assert!(!parse(&text, language).root().has_error(), "{text}");
        }
    }
}

#[test]
fn a_missing_statement_comes_from_a_copy_of_its_neighbour() {
    assert_reaches(
        Language::C,
        "void f(int x, int y, int u, int v) { x = u; y = v; while (y) y--; x = u; go(); }",
        &[
            "void f(int x, int y, int u, int v) { x = u; y = v; while (y) y--; x = u; y = v; go(); }",
        ],
    );
    assert_reaches(
        Language::Java,
        "class A { int i, j; A(int i, int j) { this.i = i; ; } }",
        &["class A { int i, j; A(int i, int j) { this.i = i; this.j = j;; } }"],
    );
}

#[test]
fn no_edit_names_a_variable_that_a_compiler_would_not_know() {
    let text = "void f(int rx) { { int ry = 1; g(ry); } char bx; g(rx); }";
    let edited = edited(text, Language::C);
    assert!(edited.iter().any(|it| it.contains("1; g(rx);")));
    assert!(
        !edited
            .iter()
            .any(|it| it.contains("bx; g(ry)") || it.contains("g(bx)"))
    );
}

#[test]
fn a_loop_macro_declares_its_counter() {
    let text = "#define REP(i, n) for (int i = 0; i < n; i++)\nvoid f() {\n  REP(x, 9) {\n    REP(y, 9) {\n      a[x][x] = 0;\n    }\n  }\n}";
    assert_reaches(Language::Cpp, text, &[&text.replace("[x][x]", "[x][y]")]);
}
