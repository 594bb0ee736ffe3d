//! A busy program that gets little of the CPU is not taken for one that sleeps.

use std::process::Command;

use marbles_runner::{Cancel, Error, Outcome};

use crate::support::{command, limits};

const SPIN: [&str; 3] = ["sh", "-c", "while :; do :; done"];

#[test]
#[ignore = "slow: fills a core for seconds"]
fn a_starved_loop_never_passes_the_wall_limit() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split("Cpus_allowed_list:").nth(1).unwrap();
    let core = allowed.trim_start().split(['-', ',', '\n']).next().unwrap();
    let pinned = ["taskset", "-c", core, "nice", "-n", "15"];
    let program = command(pinned.into_iter().chain(SPIN)).unwrap();

    let mut rival = Command::new("taskset")
        .args(["-c", core])
        .args(SPIN)
        .spawn()
        .unwrap();
    let result = program.run(b"", &limits(100, 512), &Cancel::new());
    rival.kill().unwrap();
    rival.wait().unwrap();
    match result {
        Ok(run) => assert_eq!(run.outcome, Outcome::CpuLimit),
        Err(error) => assert!(matches!(error, Error::Starved), "{error}"),
    }
}
