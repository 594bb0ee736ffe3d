//! Programs that spin, sleep, flood, crash or leave children. What is left is read from `/proc`.

use std::fs;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use super::{Folder, PRINT, c_solver, can_build, ids};
use crate::support::{command, send};

/// `marbles judge`, with a temporary folder of its own.
struct Watched {
    judge: Child,
    files: Folder,
    scratch: Folder,
}

struct Ending {
    code: i32,
    stdout: String,
    peak_kb: u64,
}

impl Watched {
    fn start(ending: &str) -> Self {
        let (files, scratch) = (Folder::new(), Folder::new());
        let stdout = fs::File::create(files.write("report", "")).unwrap();
        let judge = command(&["judge", "--json", &files.write("main.c", c_solver(ending))])
            .env("TMPDIR", scratch.path())
            .stdout(stdout)
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Self {
            judge,
            files,
            scratch,
        }
    }

    /// The working folders of the processes that the judge has started.
    fn started(&self) -> Vec<String> {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let folders =
            processes.filter_map(|process| fs::read_link(process.path().join("cwd")).ok());
        let ours = folders.filter(|folder| folder.starts_with(self.scratch.path()));
        ours.map(|folder| folder.display().to_string()).collect()
    }

    /// Waits for the end, and checks that neither a process nor a file is left.
    fn finish(mut self) -> Ending {
        let mut peak_kb = 0;
        let status = loop {
            let memory = fs::read_to_string(format!("/proc/{}/status", self.judge.id())).unwrap();
            let peak = memory.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            peak_kb = peak.map_or(peak_kb, |kb| {
                kb.trim_end_matches("kB").trim().parse().unwrap()
            });
            match self.judge.try_wait().unwrap() {
                Some(status) => break status,
                None => sleep(Duration::from_millis(2)),
            }
        };
        assert_eq!(self.started(), [""; 0]);
        assert_eq!(fs::read_dir(self.scratch.path()).unwrap().count(), 0);
        let stdout = fs::read_to_string(format!("{}/report", self.files.path())).unwrap();
        Ending {
            code: status.code().unwrap(),
            stdout,
            peak_kb,
        }
    }
}

/// Judges the solver with that ending, and checks the verdict and the judge's own memory.
fn judged(ending: &str, verdict: &str) -> Option<Value> {
    let end = can_build("main.c").then(|| Watched::start(ending).finish())?;
    let report: Value = serde_json::from_str(&end.stdout).unwrap();
    assert_eq!(report["verdict"], verdict, "{report}");
    assert_eq!(end.code, i32::from(verdict != "accepted"));
    assert!(
        (1..64 << 10).contains(&end.peak_kb),
        "the judge took {} kB",
        end.peak_kb
    );
    Some(report)
}

#[test]
#[ignore = "slow: waits out time limits"]
fn spinning_is_a_time_limit() {
    judged("for (volatile int forever = 1; forever;);", "time-limit");
}

#[test]
#[ignore = "slow: waits out time limits"]
fn sleeping_is_a_time_limit() {
    judged("sleep(600);", "time-limit");
}

#[test]
#[ignore = "slow: waits out time limits"]
fn a_time_out_on_some_boards_is_reported_on_one_of_them() {
    let ending = format!("for (volatile int stuck = answer == 4; stuck;); {PRINT}");
    if let Some(report) = judged(&ending, "time-limit") {
        assert_eq!(report["counterexample"]["expected"], "4");
    }
}

#[test]
fn a_flood_is_an_output_limit() {
    judged(
        r#"for (;;) puts("flood flood flood flood");"#,
        "output-limit",
    );
}

#[test]
#[ignore = "slow: hundreds of runs print a megabyte each"]
fn much_output_on_every_board_does_not_pile_up_in_the_judge() {
    let noise = r#"static char noise[1 << 19]; memset(noise, 'x', sizeof noise - 1);"#;
    let ending = format!("{noise} puts(noise); fputs(noise, stderr); {PRINT}");
    if let Some(report) = judged(&ending, "wrong-answer") {
        assert_eq!(ids(&report["diagnosis"]), ["debug-output"]);
    }
}

#[test]
fn eating_memory_is_a_memory_limit() {
    let ending = "for (char *volatile block;;) block = malloc(1 << 24), memset(block, 1, 1 << 24);";
    judged(ending, "memory-limit");
}

#[test]
#[ignore = "slow: several whole judgings"]
fn a_crash_or_an_exit_code_is_a_runtime_error() {
    for (ending, words) in [
        ("abort();", "SIGABRT"),
        (&format!("{PRINT} return 7;"), "code 7"),
    ] {
        if let Some(report) = judged(ending, "runtime-error") {
            assert!(
                report["counterexample"]["message"]
                    .as_str()
                    .unwrap()
                    .contains(words)
            );
        }
    }
}

#[test]
fn a_source_that_does_not_compile_is_shown_with_its_own_name() {
    if let Some(report) = judged("return undeclared;", "compile-error") {
        assert!(
            report["compiler_output"]
                .as_str()
                .unwrap()
                .contains("main.c:39"),
            "{report}"
        );
        assert_eq!(report["boards_run"], 0);
    }
}

#[test]
fn a_child_left_behind_is_killed_and_changes_no_verdict() {
    judged(
        &format!("if (!fork()) {{ sleep(600); _exit(0); }} {PRINT}"),
        "accepted",
    );
}

#[test]
fn an_interrupt_kills_the_runs_and_gives_no_verdict() {
    needs!("main.c");
    for signal in ["-INT", "-TERM"] {
        let mut watched = Watched::start("fork(); sleep(600);");
        while !watched
            .started()
            .iter()
            .any(|folder| folder.contains("run-"))
        {
            assert_eq!(watched.judge.try_wait().unwrap(), None);
            sleep(Duration::from_millis(10));
        }
        send(signal, &watched.judge);
        let end = watched.finish();
        assert_eq!((end.code, end.stdout.as_str()), (3, ""));
    }
}
