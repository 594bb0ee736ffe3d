//! In every language: a program that works, one for each way of failing, and one that does not compile.

use std::path::Path;

use marbles_runner::{Cancel, Error, Language, Outcome, Source};

use crate::support::{answer, build, limits, roomy, run, runner_for};

fn check(language: Language, extension: &str) {
    let runner = or_skip!(runner_for(language));
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/subjects/subject")
        .with_extension(extension);
    let source = Source::read(&file, Some(language)).unwrap();
    let program = build(&source).unwrap();
    assert_eq!(program.language(), Some(language));
    assert_eq!(program.warnings(), []);
    let ending = |input, limits| run(&program, input, limits).outcome;

    assert_eq!(answer(&program, "greet\n"), "구슬");
    // Elsewhere an interpreter's stack is fixed in its own executable.
    if cfg!(target_os = "linux")
        || !matches!(language, Language::Python | Language::PyPy | Language::Node)
    {
        assert_eq!(answer(&program, "recurse\n"), "100000");
    }
    assert_eq!(ending("flood\n", roomy()), Outcome::OutputLimit);
    assert_eq!(ending("eat\n", limits(30_000, 128)), Outcome::MemoryLimit);
    #[cfg(unix)]
    assert!(!crate::support::is_running(&answer(&program, "stray\n")));

    let crash = run(&program, "crash\n", roomy());
    assert!(matches!(crash.outcome, Outcome::Failed(_)), "{crash:?}");
    if !matches!(language, Language::C | Language::Cpp) {
        let crashes = |line: &str| line.contains("blocks[1]") || line.contains("blocks.get(1)");
        let line = source.text().lines().position(crashes).unwrap() + 1;
        assert_names_line(&crash.stderr.text(), source.name(), line);
    }

    // Starting a JVM takes CPU time of its own.
    let to_start = match language {
        Language::Java | Language::Kotlin => 1500,
        _ => 500,
    };
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(ending("sleep\n", limits(to_start, 512)), Outcome::WallLimit));
        // On a busy machine the wall clock may run out first.
        let spin = ending("spin\n", limits(400, 512));
        assert!(matches!(spin, Outcome::CpuLimit | Outcome::WallLimit));

        let name = format!("틀린 코드.{extension}");
        let text = format!("{}oops oops )\n", source.text());
        let broken = Source::from_bytes(&name, text.as_bytes(), Some(language)).unwrap();
        let Err(Error::Compile(error)) = runner.build(&broken, &Cancel::new()) else {
            panic!("it compiled")
        };
        assert!(matches!(error.outcome, Outcome::Failed(_)));
        assert_names_line(&error.output, &name, broken.text().lines().count());
    });
}

fn assert_names_line(message: &str, name: &str, line: usize) {
    let spellings = [
        format!("{name}:{line}"),
        format!("\"{name}\", line {line}"),
        format!("{name}:line {line}"),
        format!("{name}({line},"),
    ];
    let is_named = spellings.iter().any(|place| message.contains(place));
    assert!(is_named, "no {name}:{line} in {message}");
    assert!(!message.contains("marbles-"), "scratch folder: {message}");
}

macro_rules! languages {
    ($($(#[$slow:meta])? $test:ident: $language:ident $extension:literal,)*) => {
        $(#[test] $(#[$slow])? fn $test() { check(Language::$language, $extension) })*

        #[test]
        fn none_is_left_out() {
            assert_eq!(Language::ALL, [$(Language::$language),*]);
        }
    };
}

languages! {
    c: C "c",
    cpp: Cpp "cpp",
    java: Java "java",
    python: Python "py",
    pypy: PyPy "py",
    node: Node "js",
    rust: Rust "rs",
    go: Go "go",
    #[ignore = "slow: Kotlin takes seconds to compile"]
    kotlin: Kotlin "kt",
    csharp: CSharp "cs",
}

#[test]
fn a_runtime_that_gives_up_on_memory_is_over_the_limit() {
    let program = or_skip!(build(&crate::support::source("a.py", "bytearray(1 << 60)")));
    assert_eq!(run(&program, "", roomy()).outcome, Outcome::MemoryLimit);
}
