use marbles_runner::{Cancel, Finding, FindingKind, Language, Workers};

use crate::support::{runner_for, source};

/// Each `case` is run, and its comment says what must be found on its line, or the cause of that.
fn check(name: &str, text: &str) {
    let source = source(name, text);
    let runner = or_skip!(runner_for(source.language()));
    let Some(sanitized) = runner.build_sanitized(&source, &Cancel::new()).unwrap() else {
        // MinGW has no sanitizers.
        return if cfg!(windows) {
        } else {
            crate::support::skip("the compiler has no sanitizers")
        };
    };
    let workers = Workers::new(&runner);
    let is_case = |(line, _): &(&str, u32)| line.trim().starts_with("case");
    for (line, number) in text.lines().zip(1..).filter(is_case) {
        let input = format!("{} 10", &line.trim()[6..7]);
        let findings = sanitized.run(input.as_bytes(), &Cancel::new()).unwrap();
        let found: Vec<_> = findings.iter().map(|it| (it.kind, it.line)).collect();
        if cfg!(target_os = "linux") {
            let warm = workers.observe(&sanitized, input.as_bytes(), &Cancel::new());
            let (_, warm) = warm.unwrap().expect(line);
            let told =
                |all: &[Finding]| Vec::from_iter(all.iter().map(|it| (it.kind, it.line, it.cause)));
            assert_eq!(told(&warm), told(&findings), "in a fork: {line}");
        }
        let wanted = match line.rsplit("// ").next().unwrap() {
            cause if cause.contains('-') => {
                let found = findings.iter().find_map(|it| Some(it.cause?.id()));
                assert_eq!(found, Some(cause), "{line}: {findings:?}");
                continue;
            }
            "access" => vec![(FindingKind::InvalidAccess, Some(number))],
            "other" => vec![(FindingKind::Other, Some(number))],
            "harmless" => found.iter().map(|it| (FindingKind::Other, it.1)).collect(),
            _ => Vec::new(),
        };
        assert_eq!(found, wanted, "{line}: {findings:?}");
        if !line.ends_with("// harmless") {
            let seen = sanitized.probe(input.as_bytes(), &Cancel::new()).unwrap();
            assert_eq!(seen, line.ends_with("// access"), "{line}");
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
#[cfg(unix)]
fn each_kind_of_access_has_its_cause() {
    check("main.cpp", include_str!("../subjects/causes.cpp"));
}

#[test]
fn other_languages_have_no_sanitized_build() {
    let runner = or_skip!(runner_for(Language::Python));
    let built = runner.build_sanitized(&source("a.py", "pass"), &Cancel::new());
    assert!(built.unwrap().is_none());
}
