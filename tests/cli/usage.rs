use crate::support::{command, marbles};

#[test]
fn help_has_examples_in_both_languages() {
    assert!(
        marbles(&["solve", "--help"], "")
            .stdout
            .contains("Examples:\n  marbles")
    );
    assert!(
        marbles(&["solve", "--help", "--lang", "ko"], "")
            .stdout
            .contains("예시:\n  marbles")
    );
}

#[test]
fn the_locale_picks_the_language() {
    let output = command(&["--help"])
        .env("LC_ALL", "ko_KR.UTF-8")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("사용법:")
    );
}

#[test]
fn a_bad_value_is_exit_2_with_the_values_allowed() {
    let run = marbles(&["--lang=ko", "solve", "--problem", "1\x1b[2J"], "");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert!(
        run.stderr.starts_with("오류: ") && run.stderr.contains("15653"),
        "{}",
        run.stderr
    );
    assert!(!run.stderr.contains('\x1b'));
}

#[test]
fn a_mistyped_command_gets_a_suggestion_and_a_file_is_solved() {
    assert!(
        marbles(&["slove"], "")
            .stderr
            .contains("Did you mean serve, solve?")
    );
    assert_eq!(
        marbles(&["--lang", "ko", "boards/example.txt"], "").stdout,
        "5\n"
    );
}

#[test]
fn completions_and_the_manual_page_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            marbles(&["completions", shell], "")
                .stdout
                .contains("threads"),
            "{shell}"
        );
    }
    let page = marbles(&["man", "--lang", "ko"], "").stdout;
    assert!(
        page.contains(".SH \"marbles solve\"") && page.contains("스레드 수"),
        "{page}"
    );
}
