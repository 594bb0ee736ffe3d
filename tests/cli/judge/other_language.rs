//! A language that is not built in gets a command line that judges it.

use std::path::Path;
use std::process::Command;

use super::{Folder, judge};

fn offered(file: &str) -> String {
    let run = judge(&[file]);
    assert_eq!(run.code, 2);
    run.stderr.lines().last().unwrap().trim().to_owned()
}

#[test]
fn the_offered_command_judges_the_file_for_its_problem() {
    let folder = Folder::new();
    let command = offered(&folder.write("13459 구슬's.pl", "<STDIN>; print 7;"));
    let binaries = Path::new(env!("CARGO_BIN_EXE_marbles")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("PATH=$0:$PATH; {command}")])
        .arg(binaries)
        .output()
        .unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{command}: {report}");
    assert!(command.contains("--problem 13459") && report.contains('7'));
}

#[test]
fn a_compiled_language_is_built_first() {
    let folder = Folder::new();
    let command = offered(&folder.write("main.swift", "print(-1)"));
    assert!(command.starts_with("swiftc -O ") && command.contains(" && marbles judge "));
}
