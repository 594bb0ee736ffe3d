//! What Linux is made to forbid. Every target is a file or a socket of the test's own.

use std::io::{self, Write};
use std::net::TcpListener;
use std::path::Path;

use marbles_runner::{Cancel, Language, Workers};

use crate::support::{answer, build, command, is_running, roomy, runner_for, source};

/// Whether the kernel's Landlock is at least this version. One without it is no fault of CI's.
fn has_landlock(version: i64) -> bool {
    #[allow(unsafe_code)]
    // SAFETY: with the flag 1, the call only reports its version and reads nothing.
    let found = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1usize) };
    if found < version {
        let _ = writeln!(io::stderr(), "SKIPPED: Landlock is too old or off");
    }
    found >= version
}

fn shell(script: &str, input: &str) -> String {
    answer(&command(["sh", "-c", script]).unwrap(), input)
}

#[test]
fn writes_stay_in_the_run_s_folder() {
    if !has_landlock(1) {
        return;
    }
    let outside = tempfile::tempdir().unwrap();
    let script = r#"read outside; for file in here "$TMPDIR/temporary" /dev/null "$outside/file" ../file; do
        if (echo x > "$file"); then echo yes; else echo no; fi; done"#;
    assert_eq!(
        shell(script, &format!("{}\n", outside.path().display())),
        "yes\nyes\nyes\nno\nno"
    );
}

#[test]
fn tcp_is_denied() {
    let text = "import socket\ntry: socket.create_connection(('127.0.0.1', int(input())))\nexcept PermissionError: print('denied')";
    if let Some(program) = build(&source("a.py", text)).filter(|_| has_landlock(4)) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        assert_eq!(answer(&program, &port.to_string()), "denied");
    }
}

#[test]
fn a_fork_of_the_c_worker_is_confined_as_well() {
    let text = r#"#include <arpa/inet.h>
        #include <stdio.h>
        #include <unistd.h>
        int main() {
            char outside[999];
            int port, daemon;
            scanf("%d %998s", &port, outside);
            struct sockaddr_in place = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
            int refusal = connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&place, sizeof place);
            if ((daemon = fork()) == 0) setsid(), sleep(600);
            printf("%d %d %d %d", !!fopen("here", "w"), !!fopen(outside, "w"), refusal, daemon);
        }"#;
    let runner = or_skip!(runner_for(Language::C).filter(|_| has_landlock(4)));
    let (workers, cancel) = (Workers::new(&runner), Cancel::new());
    let program = workers.build(&source("a.c", text), &cancel).unwrap();
    let (outside, listener) = (
        tempfile::tempdir().unwrap(),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let port = listener.local_addr().unwrap().port();
    let input = format!("{port} {}/file", outside.path().display());
    let run = workers.run(&program, input.as_bytes(), &roomy(), &cancel);
    let printed = run.unwrap().unwrap().stdout.text();
    let (results, daemon) = printed.rsplit_once(' ').unwrap();
    assert_eq!((results, is_running(daemon)), ("1 0 -1", false));
}

#[test]
fn a_daemon_cannot_leave_the_group() {
    let text =
        "import subprocess\nprint(subprocess.Popen(['sleep', '600'], start_new_session=True).pid)";
    let program = or_skip!(build(&source("a.py", text)));
    assert!(!is_running(&answer(&program, "")));
}

#[test]
fn the_scratch_folder_goes_with_the_last_program() {
    let folder = shell("pwd", "");
    let scratch = Path::new(&folder).parent().unwrap();
    let name = scratch.file_name().unwrap().to_string_lossy();
    assert!(name.starts_with("marbles-") && !scratch.exists());
}
