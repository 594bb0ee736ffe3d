//! `judge`, `trace` and `fix` hold a program to the same problem.

use serde_json::Value;

use super::{Folder, PRINT, c_solver};

const RIGHT: &str = include_str!("../../../solutions/solution.py");

/// The exit code and the problem.
fn chosen(folder: &Folder, line: &str) -> (i32, u64) {
    let run = folder.run(".", &format!("{line} --json"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    (run.code, report["problem"].as_u64().unwrap())
}

#[test]
#[ignore = "slow: whole judgings"]
fn under_the_bare_title_every_command_goes_by_the_answers() {
    needs!("a.py");
    let folder = Folder::new();
    folder.write("구슬탈출/main.py", RIGHT);
    for command in ["judge", "trace", "fix"] {
        let line = format!("{command} 구슬탈출/main.py");
        assert_eq!(chosen(&folder, &line), (0, 13460), "{command}");
    }
}

#[test]
#[ignore = "slow: whole judgings"]
fn a_missing_limit_is_not_excused_by_a_passing_mention() {
    needs!("a.c");
    let (folder, text) = (Folder::new(), c_solver(PRINT).replace("13460", "it"));
    let unlimited = text.replace("> 10) break", "> 9999) break");
    folder.write("a.c", format!("// from my 15653\n{unlimited}"));
    assert_eq!(chosen(&folder, "judge a.c"), (1, 13460));
    folder.write("a.c", format!("// acmicpc.net/problem/15653\n{unlimited}"));
    let run = folder.run(".", "judge a.c");
    assert!(
        run.code == 0 && run.stdout.contains("as 13460 it would be wrong"),
        "{run:?}"
    );
}

#[test]
#[ignore = "slow: whole judgings"]
fn a_mistake_or_a_copied_comment_does_not_change_the_problem() {
    needs!("a.c");
    let (decides, comment) = (r#"printf("%d\n", answer > 0);"#, "// problem/13459\n");
    let zero_for_none = &*format!("if (answer < 0) answer = 0; {PRINT}");
    for (name, head, ending, wanted) in [
        ("구슬탈출.c", "", decides, (0, 13459)),
        ("구슬탈출.c", "", zero_for_none, (1, 13460)),
        ("main.c", comment, decides, (0, 13459)),
        ("main.c", comment, PRINT, (0, 13460)),
    ] {
        let folder = Folder::new();
        folder.write(
            name,
            head.to_owned() + &c_solver(ending).replace("13460", "it"),
        );
        assert_eq!(
            chosen(&folder, &format!("judge {name}")),
            wanted,
            "{name} {ending}"
        );
    }
}
