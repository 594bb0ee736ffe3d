use marbles_runner::{Cancel, FindingKind, Language};

use crate::support::{runner_for, source};

/// Each `case` is run, and its comment says what must be found on its line.
fn check(name: &str, text: &str) {
    let source = source(name, text);
    let Some(runner) = runner_for(source.language()) else {
        return;
    };
    let Some(sanitized) = runner.build_sanitized(&source, &Cancel::new()).unwrap() else {
        // MinGW has no sanitizers.
        return if cfg!(windows) {
        } else {
            crate::support::skip("the compiler has no sanitizers")
        };
    };
    for (line, number) in text
        .lines()
        .zip(1..)
        .filter(|(line, _)| line.trim().starts_with("case"))
    {
        let input = format!("{} 10", &line.trim()[6..7]);
        let findings = sanitized.run(input.as_bytes(), &Cancel::new()).unwrap();
        if !line.ends_with("// harmless") {
            let seen = sanitized.probe(input.as_bytes(), &Cancel::new()).unwrap();
            assert_eq!(seen, line.ends_with("// access"), "{line}");
        }
        let found: Vec<_> = findings
            .iter()
            .map(|finding| (finding.kind, finding.line))
            .collect();
        match line.rsplit("// ").next().unwrap() {
            "access" => assert_eq!(
                found,
                [(FindingKind::InvalidAccess, Some(number))],
                "{line}: {findings:?}"
            ),
            "other" => assert_eq!(
                found,
                [(FindingKind::Other, Some(number))],
                "{line}: {findings:?}"
            ),
            "harmless" => assert!(
                found.iter().all(|&(kind, _)| kind == FindingKind::Other),
                "{line}: {findings:?}"
            ),
            _ => assert_eq!(found, [], "{line}: {findings:?}"),
        }
    }
}

#[test]
fn findings_in_c() {
    check("구슬.c", include_str!("../subjects/undefined.c"));
}

#[test]
fn findings_in_cpp() {
    check("구슬.cpp", include_str!("../subjects/undefined.cpp"));
}

#[test]
fn other_languages_have_no_sanitized_build() {
    let Some(runner) = runner_for(Language::Python) else {
        return;
    };
    assert!(
        runner
            .build_sanitized(&source("a.py", "pass"), &Cancel::new())
            .unwrap()
            .is_none()
    );
}
