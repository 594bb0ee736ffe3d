//! No output gives away more than `--hints` allows.

use super::{Folder, PRINT, c_solver, wrong_solver};

#[test]
fn no_board_is_saved_at_the_lowest_level() {
    needs!("a.c");
    let folder = Folder::new();
    folder.write("a.c", wrong_solver());
    let run = folder.run(".", "judge a.c --hints verdict --save out");
    assert!(
        run.code == 1 && run.stderr.contains("no board was saved"),
        "{run:?}"
    );
    assert_eq!(folder.names_in("out"), [""; 0]);
}

#[test]
fn a_crash_keeps_its_cause_back() {
    needs!("a.c");
    let overrun = format!("volatile int row[3] = {{0}}, at = answer; at = row[at + 1]; {PRINT}");
    let division = format!("volatile int zero = answer - 2; zero = 100 / zero; {PRINT}");
    for (ending, secrets) in [
        (overrun, ["array", "bounds"]),
        (division, ["SIGFPE", "zero"]),
    ] {
        let folder = Folder::new();
        folder.write("a.c", c_solver(&ending));
        let run = folder.run(
            ".",
            "judge a.c --hints board --html out --csv a.csv --github",
        );
        let shown = run.stdout + &folder.read("out/a-c.html") + &folder.read("a.csv");
        assert!(
            shown.contains("Runtime error") && shown.contains("#\n#"),
            "{shown}"
        );
        assert!(!secrets.iter().any(|it| shown.contains(it)), "{shown}");
    }
}

#[test]
fn a_lower_level_leaves_no_fuller_page() {
    needs!("a.py");
    let folder = Folder::new();
    for name in ["kim.py", "lee.py", "out/notes.html"] {
        folder.write(name, "(");
    }
    // As the last release wrote them.
    folder.write(
        "out/jo-py.html",
        r#"<meta name="generator" content="marbles 0.1.0"><title>jo.py: "#,
    );
    folder.run(".", "judge kim.py --html out");
    folder.run(".", "judge lee.py --html out");
    let all = [
        "index.html",
        "jo-py.html",
        "kim-py.html",
        "lee-py.html",
        "notes.html",
    ];
    assert_eq!(folder.names_in("out"), all);
    // Nothing shows that the oldest was not edited.
    assert_eq!(
        folder
            .run(".", "judge lee.py --html out --hints board")
            .code,
        2
    );
    assert_eq!(folder.names_in("out"), all);
    let run = folder.run(".", "judge lee.py --html out --hints board --force");
    assert!(run.stderr.contains("earlier pages were removed"), "{run:?}");
    folder.run(".", "judge kim.py --html out --hints board");
    folder.run(".", "judge lee.py --html out --hints verdict");
    assert_eq!(
        folder.names_in("out"),
        ["index.html", "lee-py.html", "notes.html"]
    );
}
