//! The sanitizers' reports are told apart by what the access did.

use marbles_runner::{Cancel, Language};

use crate::support::{runner_for, skip, source};

/// With `n` at 10, each statement has its cause.
const CASES: [(&str, &str); 13] = [
    ("return seen[9 - n][0];", "negative-index"),
    ("return seen[9u - n][0];", "negative-index"),
    ("return heap[9 - n];", "negative-index"),
    ("return *(local + 9 - n);", "negative-index"),
    ("return seen[0][n];", "past-the-end"),
    ("return heap[n];", "past-the-end"),
    (
        r#"return sscanf("0123456789", "%s", board[9]);"#,
        "past-the-end",
    ),
    ("return row[9 - n];", "outside-container"),
    ("row.clear(); return row.front();", "empty-container"),
    ("free(heap); return *heap;", "dangling-pointer"),
    (r#"return sscanf("1", "%d", n - 10);"#, "bad-pointer"),
    (
        r#"return fscanf(fopen("/no/such", "r"), "%d", &n);"#,
        "unopened-file",
    ),
    (
        r#"return fprintf(fopen("/no/such", "w"), "%d", n);"#,
        "unopened-file",
    ),
];

#[test]
fn each_kind_of_access_has_its_cause() {
    let runner = or_skip!(runner_for(Language::Cpp));
    let case = |(number, (code, _)): (usize, &(&str, &str))| format!("case {number}: {code}\n");
    let cases: String = CASES.iter().enumerate().map(case).collect();
    let text = format!(
        "#include <cstdio>\n#include <cstdlib>\n#include <vector>\n\
         char board[10][10]; int seen[10][10];\n\
         int main() {{ int choice, n, local[10] = {{}}, *heap = (int *) malloc(40);\n\
         std::vector<int> row(10); scanf(\"%d %d\", &choice, &n);\n\
         switch (choice) {{\n{cases}}} }}"
    );
    let built = runner.build_sanitized(&source("main.cpp", text), &Cancel::new());
    let Some(sanitized) = built.unwrap() else {
        return skip("the compiler has no sanitizers");
    };
    for (number, (code, cause)) in CASES.into_iter().enumerate() {
        let input = format!("{number} 10");
        let findings = sanitized.run(input.as_bytes(), &Cancel::new()).unwrap();
        let found = findings.iter().find_map(|finding| finding.cause);
        assert_eq!(found.map(|it| it.id()), Some(cause), "{code} {findings:?}");
    }
}
