//! A program sees the judge's system, its stack and a new process, whatever this machine is like.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use super::{Folder, PRINT, c_solver, can_build, judge_json};
use crate::support::{Run, command};

/// Judges with a shell script in the place of a tool.
fn judge_with(folder: &Folder, (tool, script): (&str, &str), file: &str) -> Run {
    let wrapper = folder.write(tool, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n"));
    fs::set_permissions(wrapper, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path(), env::var("PATH").unwrap());
    command(&["judge", "--budget", "600", file])
        .env("PATH", path)
        .output()
        .unwrap()
        .into()
}

#[test]
#[ignore = "slow: a process of Node for each board"]
fn javascript_is_on_linux_on_a_mac_too() {
    needs!("a.js");
    let folder = Folder::new();
    let elsewhere = folder.write(
        "elsewhere.cjs",
        r#"Object.defineProperty(process, "platform", { value: "darwin" });
        Object.defineProperty(require("os"), "EOL", { value: "\r\n" });"#,
    );
    let node = format!(r#"[ "$1" = -p ] && echo "$0" || exec node --require {elsewhere} "$@""#);
    let run = judge_with(
        &folder,
        ("node", &node),
        "tests/cli/judge/systems/asks_the_platform.js",
    );
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "slow: whole judgings"]
fn c_takes_the_branch_for_linux_unless_that_does_not_compile() {
    needs!("a.c");
    let on_a_mac = ("gcc", r#"exec cc -D__APPLE__ -U__linux__ "$@""#);
    for (condition, line) in [
        ("defined(__APPLE__)", "puts(\"at home\");"),
        ("__linux__", "#include <only_linux.h>"),
    ] {
        let folder = Folder::new();
        let text = c_solver(&format!("\n#if {condition}\n{line}\n#endif\n{PRINT}"));
        let run = judge_with(&folder, on_a_mac, &folder.write("a.c", text));
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
#[ignore = "slow: whole judgings"]
fn a_small_stack_here_does_not_fail_a_deep_recursion() {
    // Python's cache goes through C, so each call takes stack in every version.
    let python = "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\n\
        def f(n): return n and 1 + f(n - 1)\nprint(f(60000), input())\nexit(0)";
    let node = "const f = (n) => n && 1 + f(n - 1), input = process.stdin;\n\
        require('readline').createInterface({ input }).on('line', (it) => {\n\
        console.log(f(300000) / 5, it); process.exit(); });";
    for (name, text) in [("a.py", python), ("a.js", node)]
        .into_iter()
        .filter(|it| can_build(it.0))
    {
        let folder = Folder::new();
        let (file, boards) = (
            folder.write(name, text),
            folder.write("boards", "#####\n#BOR#\n#####"),
        );
        let mut shell = Command::new("sh");
        let script = r#"ulimit -s 4096; exec "$0" judge --json --budget 0.2 --boards "$1" "$2""#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_marbles"), &boards, &file]);
        let report: Value = serde_json::from_slice(&shell.output().unwrap().stdout).unwrap();
        let own = &report["own_boards"][0];
        assert!(
            own["actual"] == "60000 3 5" && own["verdict"] == "wrong-answer",
            "{report}"
        );
    }
}

#[test]
fn a_worker_lets_no_program_assign_to_infinity() {
    if can_build("a.js") {
        let (_, report) = judge_json(&[
            "--budget",
            "600",
            "tests/cli/judge/systems/assigns_infinity.js",
        ]);
        assert_eq!(report["counterexample"]["actual"], "Infinity", "{report}");
    }
}
