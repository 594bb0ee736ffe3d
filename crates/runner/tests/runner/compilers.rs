//! Code on which compilers differ. Run these with each compiler first on `PATH`.

use marbles_runner::{Cancel, Error, Language, Warning};

use crate::support::{answer, build, roomy, run, runner_for, source, try_build, warning_ids};

#[test]
fn what_gcc_11_accepts_is_accepted() {
    let old_c = "f(a) { return a; } int g(void) { return; }
        main() { char c = -1; int *p = 0, n = p; long *q = p; printf(\"%d\", f(c) + n + (int)strlen(\"ab\")); }";
    let old_cpp = "#include <iostream>\n#include <vector>\n#include <algorithm>\nusing namespace std;
        int visit[2]; struct Cell { int at; };
        int main() { register long n = 1; Cell cell{n}; uint64_t u = visit[0]; cout << cell.at + u; }";
    let implied = "#include <algorithm>\n#include <cstdio>
        int main() { std::function<int()> f = [] { return 1; }; std::vector<int> v{f()}; printf(\"%d\", v[0]); }";
    for (name, text) in [("a.c", old_c), ("a.cpp", old_cpp), ("a.cpp", implied)] {
        let source = source(name, text);
        if let Some(program) = build(&source) {
            assert_eq!(program.language(), Some(source.language()));
            assert_eq!(answer(&program, ""), "1");
        }
    }
}

#[test]
fn what_gcc_11_refuses_is_refused_and_only_that() {
    let runner = or_skip!(runner_for(Language::Cpp));
    let build = |text| try_build(&runner, "a.cpp", text);
    for text in [
        "#include <variant>\nusing namespace std; int visit[2]; int main() { return visit[0]; }",
        "int main(int n, char **) { int row[n] = {0}; return missing; }",
        "int main(int n, char **) { char one{n}, other{1000}; }",
    ] {
        assert!(matches!(build(text), Err(Error::Compile(_))), "{text}");
    }
    match build("int main(int n, char **) { int row[n] = {0}; return row[0]; }") {
        Err(Error::LocalCompiler { version, .. }) => assert!(version.contains("clang")),
        result => drop(result.unwrap()),
    }
}

#[test]
fn java_is_held_to_version_11() {
    let runner = or_skip!(runner_for(Language::Java));
    let tool = runner.toolchain(Language::Java, &Cancel::new()).unwrap();
    let major = tool.version["javac ".len()..].split(['.', '-']).next();
    let major: u32 = major.unwrap().parse().unwrap();
    let warnings = |statement| {
        let text = format!(
            "public class Main {{ public static void main(String[] a) {{ {statement}; }} }}"
        );
        (try_build(&runner, "Main.java", &text)).map(|it| it.warnings().to_vec())
    };
    match warnings("var one = java.util.List.of(1)") {
        Err(Error::LocalCompiler { .. }) => assert!(major < 11),
        result => assert_eq!(result.unwrap(), []),
    }
    match warnings("java.util.stream.Stream.of(1).toList()") {
        Err(Error::Compile(_)) => assert!(major < 16),
        result => assert_eq!(result.unwrap(), [Warning::JavaTooNew]),
    }
}

#[test]
fn newer_c_sharp_than_monos_is_never_the_learners_error() {
    let runner = or_skip!(runner_for(Language::CSharp));
    let build = |text| try_build(&runner, "a.cs", text);
    for text in [
        "Console.Write(1);",
        "class A { static void Main() {\n\t\tQueue<int> q = new(); Console.Write(1); } }",
        "class A { static void Main() {\n    string? s = \"1\"; Console.Write(s); } }",
        "class A { static void Main() {\n    Console.Write(\"1\"!.Trim()); } }",
        "namespace Boj; class A { static void Main() { Console.Write(1); } }",
        "class A { static void Main() { Console.Write(new PriorityQueue<int, int>().Count + 1); } }",
    ] {
        match build(text) {
            Err(Error::LocalCompiler { version, .. }) => assert!(version.contains("Mono")),
            result => assert_eq!(answer(&result.unwrap(), ""), "1"),
        }
    }
    for wrong in [
        "class A { static void Main() { Console.Wirte(1); } }",
        "class A { static void Main() { int n = 3\nQueue<int> q = new(); } }",
        "class A { static void main() { Console.Write(1); } }",
        "class A { static void F() {\nstatic void Main() { Console.ReadLine()!.Trim(); } }",
        "class A { static void Main() { int n = 1 2;\nConsole.ReadLine()!.Trim(); } }",
    ] {
        assert!(matches!(build(wrong), Err(Error::Compile(_))), "{wrong}");
    }
}

#[test]
fn cpp20_is_built_with_a_warning_and_is_not_blamed_for_a_typo() {
    let runner = or_skip!(runner_for(Language::Cpp));
    let build = |rest| {
        let text = format!("#include <set>\nint main() {{ std::set<int>().contains(1); {rest} }}");
        try_build(&runner, "a.cpp", &text)
    };
    assert_eq!(warning_ids(&build("").unwrap()), ["needs-cpp20"]);
    let Err(Error::Compile(refusal)) = build("\ntypo();") else {
        panic!("it was built");
    };
    assert!(refusal.output.contains("typo") && !refusal.output.contains("contains"));
}

#[test]
fn a_question_about_the_system_still_compiles_and_gets_the_judges_answer() {
    for (name, text, wanted) in [
        (
            "a.py",
            "import os, sys\nprint(sys.platform.upper(), os.name, len(os.linesep))",
            "LINUX posix 1",
        ),
        (
            "Main.java",
            r#"class Main { public static void main(String[] a) { System.lineSeparator();
                System.out.print(System.getProperty("os.name") + System.lineSeparator().length()); } }"#,
            "Linux1",
        ),
        (
            "a.cs",
            "class A { static void Main() { Console.Write(System.Environment.NewLine.Length); } }",
            "1",
        ),
        (
            "a.go",
            "package main\nimport (\"fmt\"; \"runtime\")\nfunc main() { fmt.Print(runtime.GOOS) }",
            "linux",
        ),
        (
            "a.mjs",
            "import { EOL, type } from 'os';\nconsole.log(process.platform, type(), EOL.length)",
            "linux Linux 1",
        ),
    ] {
        if let Some(program) = build(&source(name, text)) {
            assert_eq!(answer(&program, ""), wanted);
        }
    }
    let no_import = or_skip!(build(&source("a.py", "print(sys.platform)")));
    let stderr = run(&no_import, "", roomy()).stderr.text();
    assert!(stderr.contains("NameError"));
}
