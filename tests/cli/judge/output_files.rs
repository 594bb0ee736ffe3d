//! No flag that writes, and no diff, costs anyone a file.

use std::process::Command;

use super::Folder;

const SEVEN: &str = include_str!("../../programs/logic/limit_seven.py");

#[test]
fn only_our_own_unchanged_output_is_replaced_without_force() {
    needs!("a.py");
    let folder = Folder::new();
    folder.write("a.py", "(");
    folder.write("board.txt", "3 5\n#####\n#BOR#\n#####\n");
    for (line, file) in [
        ("judge a.py --csv notes.csv", "notes.csv"),
        ("judge a.py --html out", "out/index.html"),
        ("explain board.txt --svg a.svg", "a.svg"),
        ("explain board.txt --gif a.gif", "a.gif"),
    ] {
        let is_refused = || {
            let before = std::fs::read(format!("{}/{file}", folder.path())).unwrap();
            let run = folder.run(".", line);
            let is_kept = std::fs::read(format!("{}/{file}", folder.path())).unwrap() == before;
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains("--force") && is_kept
        };
        let path = folder.write(file, "my notes");
        assert!(is_refused(), "{line}");
        assert!(
            folder.run(".", &format!("{line} --force")).code < 2,
            "{line}"
        );
        assert!(
            folder.run(".", &format!("{line} --lang ko")).code < 2,
            "{line}"
        );
        let mut ours = std::fs::read(path).unwrap();
        assert_ne!(ours, b"my notes");
        ours.extend(b"my remark");
        folder.write(file, ours);
        assert!(is_refused(), "{line}");
    }
}

#[test]
fn a_page_that_has_moved_is_ours_until_it_is_edited() {
    needs!("a.py");
    let (there, line) = (Folder::new(), "judge a.py --html out");
    there.write("a.py", "(");
    there.run(".", line);
    for (remark, code) in [("", 1), ("my remark", 2)] {
        let here = Folder::new();
        for name in ["a.py", "out/index.html", "out/a-py.html"] {
            here.write(
                name,
                there
                    .read(name)
                    .replace("<body>", &format!("<body>{remark}")),
            );
        }
        assert_eq!(here.run(".", line).code, code);
        assert_eq!(here.names_in("out"), ["a-py.html", "index.html"]);
        assert!(here.read("out/a-py.html").contains(remark));
    }
}

#[test]
fn each_program_keeps_a_page_of_its_own() {
    needs!("a.py");
    let folder = Folder::new();
    for member in ["kim", "lee", "kim"] {
        folder.write(&format!("{member}/main.py"), format!("({member}"));
        folder.run(member, "judge main.py --html ../out");
    }
    folder.run(".", "judge lee --html out");
    assert_eq!(
        folder.names_in("out"),
        ["index.html", "main-py-2.html", "main-py.html"]
    );
    assert!(folder.read("out/main-py.html").contains("(kim"));
    assert!(folder.read("out/main-py-2.html").contains("(lee"));
}

#[test]
#[ignore = "slow: whole judgings"]
fn fixing_a_friends_file_leaves_mine_alone() {
    needs!("a.py");
    let folder = Folder::new();
    folder.write("me/main.py", SEVEN);
    folder.write("friend/main.py", SEVEN);
    let refused = folder.run("me", "fix ../friend/main.py --output main.py");
    assert!(
        refused.code == 2 && refused.stderr.contains("--force"),
        "{refused:?}"
    );

    let run = folder.run("me", "fix ../friend/main.py --budget 600");
    assert!(
        run.stdout.contains("\n+++ b/../friend/main.py\n"),
        "{run:?}"
    );
    assert!(run.stderr.contains("outside this folder"), "{run:?}");
    let mut git = Command::new("git");
    git.args(["apply", &folder.write("diff", run.stdout)]);
    let applied = git.current_dir(format!("{}/me", folder.path())).output();
    assert!(!applied.unwrap().status.success());
    assert_eq!(folder.read("me/main.py"), SEVEN);
}
