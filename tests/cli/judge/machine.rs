//! A machine that is short of something gives no verdict against a program, and loses nothing.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use super::{Folder, PRINT, c_solver, can_build, ids};
use crate::support::{command, send};

/// A shell script in which `marbles` is the binary, and `$1` is the folder.
fn shell(wrapper: &[&str], script: &str, folder: &Folder) -> Output {
    let script = format!(r#"marbles() {{ "$0" --lang en "$@"; }}; {script}"#);
    let argv = [
        wrapper,
        &[
            "sh",
            "-c",
            &script,
            env!("CARGO_BIN_EXE_marbles"),
            folder.path(),
        ],
    ]
    .concat();
    let mut shell = Command::new(argv[0]);
    shell
        .args(&argv[1..])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    shell.output().unwrap()
}

/// The same, with a disk of this many KiB on the folder. Not every system lets a user mount one.
fn on_small_disk(kibibytes: u32, script: &str) -> Option<Output> {
    let mount = format!(r#"mount -t tmpfs -o size={kibibytes}k tmpfs "$1""#);
    let folder = Folder::new();
    if !shell(
        &[],
        &format!(r#"unshare -Urm sh -c '{mount}' sh "$1""#),
        &folder,
    )
    .status
    .success()
    {
        let _ = writeln!(std::io::stderr(), "SKIPPED: no tmpfs can be mounted");
        return None;
    }
    Some(shell(
        &["unshare", "-Urm"],
        &format!("{mount}; {script}"),
        &folder,
    ))
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn a_full_temporary_folder_is_no_verdict() {
    for file in ["solutions/solution.cpp", "solutions/solution.py"] {
        for kibibytes in [48, 120, 500].into_iter().filter(|_| can_build(file)) {
            let script = format!(r#"export TMPDIR="$1"; marbles judge {file}"#);
            if let Some(end) = on_small_disk(kibibytes, &script) {
                assert_eq!(end.status.code(), Some(3), "{end:?}");
                assert!(text(&end.stderr).contains("is full"), "{end:?}");
            }
        }
    }
}

#[test]
fn a_picture_that_does_not_fit_leaves_the_earlier_one() {
    let script = r#"echo earlier > "$1/a.gif"; cat /dev/zero > "$1/filler" 2> /dev/null
        marbles generate --size 7x7 --answer 8 | marbles explain --gif "$1/a.gif" > /dev/null
        echo $?; cat "$1/a.gif"; ls -A "$1""#;
    if let Some(end) = on_small_disk(16, script) {
        assert_eq!(text(&end.stdout), "2\nearlier\na.gif\nfiller\n", "{end:?}");
    }
}

#[test]
fn no_sanitized_run_is_claimed_under_an_address_limit() {
    let file = "tests/programs/around/lucky_overrun.c";
    if can_build(file) {
        let script = format!("ulimit -v 3000000; marbles judge --json {file}");
        let report: Value =
            serde_json::from_slice(&shell(&[], &script, &Folder::new()).stdout).unwrap();
        assert!(
            ids(&report["warnings"]).contains(&"no-sanitizer"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow: several whole judgings"]
fn a_runtime_under_an_address_limit_works_or_names_the_limit() {
    for file in [
        "solutions/Main.java",
        "tests/programs/right/memoised_13460.js",
        "tests/programs/right/front_first_15653.go",
    ] {
        for kibibytes in [500_000, 3_000_000].into_iter().filter(|_| can_build(file)) {
            let script = format!("ulimit -v {kibibytes}; marbles judge --json --budget 2 {file}");
            let end = shell(&[], &script, &Folder::new());
            match serde_json::from_slice::<Value>(&end.stdout) {
                Ok(report) => assert!(
                    end.status.code() != Some(1) && report["boards_run"] != 0,
                    "{report}"
                ),
                Err(_) => assert!(
                    end.status.code() == Some(3) && text(&end.stderr).contains("ulimit -v"),
                    "{file}: {end:?}"
                ),
            }
        }
    }
}

#[test]
fn work_goes_on_with_the_threads_that_can_start() {
    let folder = Folder::new();
    folder.write("many.txt", "3 5\n#####\n#BOR#\n#####\n".repeat(20_000));
    let work = r#"marbles solve --threads 64 "$1/many.txt" | uniq -c
        RAYON_NUM_THREADS=64 marbles generate --size 6x6 --answer 5 --count 3"#;
    let free = shell(&[], work, &folder);
    assert!(text(&free.stdout).starts_with("  20000 1\n"), "{free:?}");
    // No thread at all can have a stack of the last size.
    for limit in [
        "ulimit -v 100000",
        "ulimit -v 600000",
        "export RUST_MIN_STACK=1000000000000000",
    ] {
        assert_eq!(
            shell(&[], &format!("{limit}; {work}"), &folder),
            free,
            "{limit}"
        );
    }
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    needs!("main.c");
    let (files, scratch) = (Folder::new(), Folder::new());
    let mut judge = Command::new("nohup")
        .args([
            env!("CARGO_BIN_EXE_marbles"),
            "judge",
            &files.write("main.c", c_solver(PRINT)),
        ])
        .env("TMPDIR", scratch.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // The scratch folder is made once the handlers are set.
    while fs::read_dir(scratch.path()).unwrap().count() == 0 {
        assert_eq!(judge.try_wait().unwrap(), None);
        sleep(Duration::from_millis(2));
    }
    send("-HUP", &judge);
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn a_reader_that_leaves_does_not_turn_failure_into_success() {
    needs!("main.c");
    let folder = Folder::new();
    let [a, b] = ["a.c", "b.c"].map(|name| folder.write(name, "not C"));
    for (arguments, code) in [(&[&*a][..], 1), (&["--json", &a, &b], 1), (&[&a, &b], 3)] {
        let (_, writer) = std::io::pipe().unwrap();
        let status = command(&[&["judge"], arguments].concat())
            .stdout(writer)
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{arguments:?}");
    }
}

#[test]
fn a_locked_subfolder_is_removed_too() {
    let (folder, script) = (
        Folder::new(),
        "mkdir -p a/b && touch a/b/c && chmod 0 a/b && chmod 500 a . && echo locked",
    );
    let judge = format!(r#"export TMPDIR="$1"; marbles judge --command sh -c '{script}'"#);
    // Root would remove it whatever its permissions were.
    let is_root = shell(&[], "id -u", &folder).stdout == b"0\n";
    let as_a_user: &[&str] = &[
        "setpriv",
        "--bounding-set=-dac_override,-dac_read_search",
        "--inh-caps=-all",
    ];
    let end = shell(if is_root { as_a_user } else { &[] }, &judge, &folder);
    assert!(text(&end.stdout).contains("no-answer"), "{end:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
