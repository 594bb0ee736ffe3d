use std::fs;

use tempfile::tempdir;

use crate::support::marbles;

fn sheet(flags: &[&str]) -> String {
    let folder = tempdir().unwrap();
    let file = folder.path().join("학습지.html");
    let run = marbles(
        &[&["worksheet", file.to_str().unwrap()], flags].concat(),
        "",
    );
    assert_eq!(run.code, 0, "{run:?}");
    fs::read_to_string(file).unwrap()
}

#[test]
fn each_exercise_has_its_answer_on_the_later_pages_alone() {
    for problem in ["13460", "tilt", "tests/tasks/variants/two-reds.toml"] {
        let page = sheet(&["--problem", problem, "--count", "2"]);
        let (questions, answers) = page.split_once(r#"<article class="answers">"#).unwrap();
        for half in [questions, answers] {
            assert_eq!(
                [
                    half.matches("<h2>").count(),
                    half.matches("<section>").count()
                ],
                [3, 6]
            );
        }
        assert!(!questions.contains("<figcaption>") && answers.contains("<figcaption>"));
        assert!(page.contains("break-before: page") && !page.contains("<script"));
    }
}

#[test]
fn a_seed_gives_its_own_exercises() {
    let drawings = |seed| {
        let page = sheet(&["--count", "1", "--seed", seed]);
        page[page.find("<svg").unwrap()..page.find("</article>").unwrap()].to_owned()
    };
    assert!(drawings("1") == drawings("1") && drawings("1") != drawings("2"));
}

#[test]
fn only_an_unchanged_worksheet_is_replaced() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a.html");
    let write = |flags: &[&str]| {
        marbles(
            &[
                &["worksheet", "--count", "1", file.to_str().unwrap()],
                flags,
            ]
            .concat(),
            "",
        )
        .code
    };
    assert_eq!([write(&[]), write(&["--seed", "1"])], [0, 0]);
    let edited = fs::read_to_string(&file)
        .unwrap()
        .replace("<h1>", "<h1>Class 2: ");
    fs::write(&file, &edited).unwrap();
    assert!(write(&[]) == 2 && fs::read_to_string(&file).unwrap() == edited);
    assert_eq!(write(&["--force"]), 0);
}
