//! The verdict is that of Baekjoon's GCC 11 on x86-64, whichever compiler is here.
//!
//! `MARBLES_TEST_COMPILERS` lists, as `PATH` does, further folders with a `gcc` and a `g++` to try.

use std::env;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Folder, ids, judge_json};
use crate::support::command;

fn judged(file: &str, compilers: Option<&Path>) -> Value {
    let usual = env::var_os("PATH").unwrap();
    let folders = compilers.map(Path::to_owned).into_iter();
    let path = env::join_paths(folders.chain(env::split_paths(&usual))).unwrap();
    let file = format!("tests/cli/judge/compilers/{file}");
    let output = command(&["judge", "--json", "--problem", "13460", &file])
        .env("PATH", path)
        .output();
    serde_json::from_slice(&output.as_ref().unwrap().stdout)
        .unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
#[ignore = "slow: four judgings with each compiler"]
fn each_case_has_the_judges_verdict_with_every_compiler() {
    needs!("main.cpp");
    let listed = env::var_os("MARBLES_TEST_COMPILERS");
    let others: Vec<PathBuf> = listed.iter().flat_map(env::split_paths).collect();
    for folder in others.iter().map(|it| Some(it.as_path())).chain([None]) {
        assert!(
            folder.is_none_or(|it| it.join("g++").exists()),
            "{folder:?}"
        );
        for file in ["no_string_h.c", "global_named_visit.cpp", "negative_char.c"] {
            let report = judged(file, folder);
            assert_eq!(report["verdict"], "accepted", "{folder:?}: {report}");
        }
        let report = judged("vector_overrun.cpp", folder);
        assert_eq!(ids(&report["diagnosis"]), ["out-of-bounds"], "{folder:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_char_is_signed_where_the_compiler_would_have_it_unsigned() {
    needs!("main.c");
    let folder = Folder::new();
    let as_on_arm = "#!/bin/sh\nPATH=${PATH#*:} exec cc -funsigned-char \"$@\"\n";
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(folder.write("gcc", as_on_arm), executable).unwrap();
    let report = judged("negative_char.c", Some(Path::new(folder.path())));
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
#[ignore = "slow: a judging of C++, with its trace"]
fn cpp20_is_judged_and_traced_with_a_warning() {
    needs!("main.cpp");
    let (folder, text) = (Folder::new(), include_str!("compilers/cpp20.cpp"));
    let (_, report) = judge_json(&[&folder.write("a.cpp", text.replace(">= 10", ">= 7"))]);
    assert_eq!(ids(&report["warnings"]), ["needs-cpp20"], "{report}");
    assert!(
        report["verdict"] == "wrong-answer" && report["traced"] == true,
        "{report}"
    );
}
