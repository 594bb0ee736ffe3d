//! A program answers the same in a worker as in a fresh process, whatever ran there before it.

use marbles_runner::{Cancel, Error, Language, Limits, Outcome, Program, Run, Source, Workers};

use crate::support::{limits, roomy, run, runner_for, source};

fn warm(workers: &Workers, program: &Program, input: &str, limits: Limits) -> Option<Run> {
    (workers.run(program, input.as_bytes(), &limits, &Cancel::new())).unwrap()
}

fn built(source: &Source) -> Option<(Workers, Program)> {
    let workers = Workers::new(&*runner_for(source.language())?);
    let program = workers.build(source, &Cancel::new()).unwrap();
    Some((workers, program))
}

fn leaks_nothing(name: &str, text: &str) {
    let (workers, program) = or_skip!(built(&source(name, text)));
    let seen = |run: Run| (run.outcome, run.stdout.text(), run.stderr.text());
    let fresh = |input| seen(run(&program, input, roomy()));
    let warm = |input, limits| warm(&workers, &program, input, limits);
    let plain = fresh("plain");
    assert_eq!(plain.0, Outcome::Success, "{plain:?}");
    let is_clean = |after| {
        let run = warm("plain", roomy()).map(seen);
        assert_eq!(run.as_ref(), Some(&plain), "after {after}");
    };
    for ending in [
        "plain", "exit", "unclosed", "streams", "thread", "stray", "crash",
    ] {
        match warm(ending, roomy()) {
            Some(run) => assert_eq!(seen(run), fresh(ending), "{ending}"),
            None => assert_eq!((name, ending), ("leaky.js", "crash")),
        }
        is_clean(ending);
    }
    for (ending, limits, outcome) in [
        ("spin", limits(200, 512), Some(Outcome::CpuLimit)),
        ("flood", roomy(), Some(Outcome::OutputLimit)),
        // Only a fresh process can tell the program's own memory.
        ("hog", limits(30_000, 256), None),
    ] {
        assert_eq!(warm(ending, limits).map(|run| run.outcome), outcome);
        is_clean(ending);
    }
}

#[test]
#[cfg(unix)]
fn python_leaks_nothing() {
    leaks_nothing("leaky.py", include_str!("../subjects/leaky.py"));
}

#[test]
#[cfg(unix)]
fn pypy_leaks_nothing() {
    leaks_nothing("leaky.pypy", include_str!("../subjects/leaky.py"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_fork_server_leaks_nothing_and_keeps_the_limits() {
    leaks_nothing("leaky.c", include_str!("../subjects/leaky.c"));
}

#[test]
#[cfg(not(target_os = "linux"))]
fn elsewhere_c_gets_fresh_processes() {
    let (workers, program) = or_skip!(built(&source("a.c", "int main() { return 0; }")));
    assert!(warm(&workers, &program, "", roomy()).is_none());
    assert_eq!(run(&program, "", roomy()).outcome, Outcome::Success);
}

#[test]
#[cfg(target_os = "linux")]
fn each_fork_constructs_its_globals_and_reads_only_its_own_input() {
    let text = "#include <iostream>
        std::string first = [] { std::string word; std::cin >> word; return word; }();
        int main() { std::cout << first << std::cin.rdbuf(); }";
    let (workers, program) = or_skip!(built(&source("a.cpp", text)));
    for input in ["a long input", "b c", "the longest input of all", "d e"] {
        assert_eq!(
            warm(&workers, &program, input, roomy())
                .unwrap()
                .stdout
                .text(),
            input
        );
    }
}

#[test]
fn java_leaks_nothing() {
    leaks_nothing("Main.java", include_str!("../subjects/leaky.java"));
}

#[test]
fn node_leaks_nothing() {
    leaks_nothing("leaky.js", include_str!("../subjects/leaky.js"));
}

fn java(statement: &str) -> Source {
    let main = "public static void main(String[] args) throws Exception";
    let text = format!("public class Main {{ {main} {{ {statement}; }} }}");
    source("Main.java", text)
}

#[test]
fn a_program_that_could_change_its_worker_is_left_to_fresh_processes() {
    let sources = [
        java(r#"System.setProperty("left", "yes")"#),
        java("java.util.Locale.setDefault(java.util.Locale.KOREA)"),
        java("Runtime.getRuntime().addShutdownHook(new Thread())"),
        java("new java.io.FileOutputStream(java.io.FileDescriptor.out).write(49)"),
        java(r#"Integer.class.getDeclaredField("value")"#),
        source("a.js", "require('fs').left = 1"),
        source("a.js", "try { setTimeout(() => console.log(1)) } catch {}"),
        source("a.js", "Buffer.prototype.left = 1"),
        source("a.js", "process.exitCode = 1"),
    ];
    let runner = or_skip!(runner_for(Language::Java).and(runner_for(Language::Node)));
    let workers = Workers::new(&runner);
    for source in sources {
        let program = workers.build(&source, &Cancel::new()).unwrap();
        let run = warm(&workers, &program, "", roomy());
        assert!(run.is_none(), "{}", source.text());
    }
}

#[test]
#[cfg(unix)]
fn a_worker_tells_whether_the_input_was_read() {
    for (source, reads) in [
        #[cfg(target_os = "linux")]
        (
            source(
                "a.c",
                "#include <stdio.h>\nint main() { return !getchar(); }",
            ),
            true,
        ),
        #[cfg(target_os = "linux")]
        (source("a.c", "int main() { return 0; }"), false),
        (source("a.py", "input()"), true),
        (source("a.py", "pass"), false),
        (source("a.js", "require('fs').readFileSync(0)"), true),
        (source("a.js", "0"), false),
        (java("System.in.read()"), true),
        (java(""), false),
    ] {
        if let Some((workers, program)) = built(&source) {
            let run = warm(&workers, &program, "3 5\n", roomy()).unwrap();
            assert_eq!(run.has_read_stdin, reads, "{}", source.text());
        }
    }
}

#[test]
fn node_reads_lines_as_it_does_in_a_process() {
    let start = "const lines = require('readline').createInterface({ input: process.stdin, output: process.stdout });";
    for rest in [
        "lines.on('line', (it) => console.log([it])).on('close', () => { console.log('end'); process.exit(); })",
        "lines.on('line', (it) => { console.log(it); lines.close(); }).on('close', () => console.log('end'))",
        "(async () => { for await (const it of lines) console.log(it); console.log('end'); })()",
    ] {
        let (workers, program) = or_skip!(built(&source("a.js", format!("{start}{rest}"))));
        let input = "3 5\n#.#\n###\n";
        let warm = warm(&workers, &program, input, roomy()).expect(rest);
        assert_eq!(warm.stdout, run(&program, input, roomy()).stdout, "{rest}");
    }
}

#[test]
#[cfg(unix)]
fn globals_buffers_and_exits_are_as_in_a_fresh_process() {
    let node = [
        "Infinity = 11; undefined = 3; NaN = 4; console.log(Infinity, undefined, NaN)",
        "globalThis.Math = 1; Map = 2; console.log(Math, globalThis.Map, delete Set, typeof Set)",
        "'use strict'; try { Infinity = 1 } catch (error) { console.log(error instanceof TypeError) }",
        "Array.prototype.runs = ([].runs ?? 0) + 1; loose = typeof loose; console.log([].runs, loose)",
        "try { console.log(1); process.exit() } finally { console.log(2) }",
        "Promise.resolve().then(() => console.log(require.main === module, this)); return",
    ];
    let python = [
        "import builtins, math\nprint(__name__, hasattr(builtins, 'x'), math.inf)\nbuiltins.x = math.inf = 1",
        "import sys\nprint(sys.stdin.readline(), repr(open(0).read()), sys.getrecursionlimit())",
        "import os\nprint(1, flush=True)\nprint(2)\nos._exit(0)",
        "out = open(1, 'w')\nout.write('late')\nprint('early')",
        "try:\n    exit(False)\nfinally:\n    print(1)",
        "import atexit\natexit.register(print, 2)\nprint(1)\nexit(3)",
    ];
    let javas = [
        "try { System.out.print(1); System.exit(256); } finally { System.out.print(2); }",
        "new java.util.Scanner(System.in).next(); System.out.println(System.in.read());
        System.out.write(49); new java.io.PrintWriter(System.out).print(2); System.in.close()",
    ];
    let sources = (node.map(|it| source("a.js", it)).into_iter())
        .chain(python.map(|it| source("a.py", it)))
        .chain(javas.map(java));
    for source in sources {
        let Some((workers, program)) = built(&source) else {
            continue;
        };
        let (seen, input) = (|run: Run| (run.outcome, run.stdout.text()), "3 5\n#####\n");
        let fresh = Some(seen(run(&program, input, roomy())));
        for _ in 0..2 {
            let warm = warm(&workers, &program, input, roomy()).map(seen);
            assert_eq!(warm, fresh, "{}", source.text());
        }
    }
}

#[test]
fn java_with_korean_names_has_a_worker_too() {
    let text = "package 구슬.탈출; class 풀이 { public static void main(String[] a) { System.out.print(1); } }";
    if let Some((workers, program)) = built(&source("풀이.java", text)) {
        let warm = warm(&workers, &program, "", roomy()).map(|run| run.stdout.text());
        assert_eq!(warm.as_deref(), Some("1"));
        assert_eq!(run(&program, "", roomy()).stdout.text(), "1");
    }
}

#[test]
fn programs_share_a_worker_and_a_compiler_and_nothing_else() {
    let (workers, first) = or_skip!(built(&java("System.out.print(1)")));
    let build = |statement| workers.build(&java(statement), &Cancel::new());
    let Err(Error::Compile(refusal)) = build("int x = missing") else {
        panic!("it was built");
    };
    assert!(
        refusal.output.starts_with("Main.java:1: error"),
        "{refusal:?}"
    );
    let second = build("System.out.print(2)").unwrap();
    for (program, printed) in [(&first, "1"), (&second, "2"), (&first, "1")] {
        let run = warm(&workers, program, "", roomy()).unwrap();
        assert_eq!(run.stdout.text(), printed);
    }
}

#[test]
#[ignore = "slow: Kotlin takes seconds to compile"]
fn kotlin_runs_in_javas_worker_and_leaks_nothing() {
    let text = "var runs = 0
        fun main() {
            val sum = readLine()!!.split(' ').map { it.toInt() }.sum()
            println(listOf(++runs, sum).joinToString())
            kotlin.system.exitProcess(0)
        }";
    let (workers, program) = or_skip!(built(&source("a.kt", text)));
    for (input, output) in [("1 2\nunread\n", "1, 3"), ("4 5", "1, 9")] {
        let run = warm(&workers, &program, input, roomy()).unwrap();
        assert_eq!(
            (run.outcome, run.stdout.text().trim()),
            (Outcome::Success, output)
        );
    }
}
