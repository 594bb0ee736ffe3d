//! What a learner sees of a trace.

mod made;

use anstream::adapter::strip_str;
use marbles_judge::{Hinted, Hints, Report};
use marbles_messages::Lang;
use marbles_puzzle::Direction::{Down, Right, Up};
use marbles_puzzle::{Board, Color};
use marbles_report::view::ReportView;
use marbles_runner::Language;
use marbles_source::{
    TypoPattern,
    Value::{Letter, Number, Truth},
};
use marbles_trace::{
    Cure, Experiment, Grounds, Position, Replayed, Seen, StepKind, Tracing, Untraced, Whereabouts,
    WrongStep,
};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::programs::ChosenBy;
use made::{line, marbles, position, step, traced};

fn text(report: &Report, hints: Hints, lang: Lang) -> String {
    shown(report, hints, true, lang)
}

fn shown(report: &Report, hints: Hints, shows_all: bool, lang: Lang) -> String {
    let view = ReportView::new("main.py", &Hinted::new(report.clone(), hints), lang);
    strip_str(&super::report::render(
        &view,
        ChosenBy::Flag,
        shows_all,
        80,
        lang,
    ))
    .to_string()
}

fn object(report: &Report, hints: Hints) -> Value {
    json!(ReportView::new(
        "main.py",
        &Hinted::new(report.clone(), hints),
        Lang::En
    ))
}

fn misplaced(red: (i64, i64)) -> WrongStep {
    let kind = StepKind::WrongPosition {
        tilt: Some(Right),
        to: marbles(Position { red, blue: (3, 4) }),
        only_this_direction: false,
    };
    let confirmed = Grounds::Confirmed(Experiment::Changed, Cure::Step);
    let lines = vec![
        line(94, "                new_red_x -= 2 * dx[i]", "2", confirmed),
        line(92, "                new_red_y -= 2 * dy[i]", "2", confirmed),
    ];
    let statements = [
        (90, "grid[y][x]", Letter('#')),
        (91, "red_steps > blue_steps", Truth(true)),
        (94, "new_red_x", Number(red.1)),
    ];
    let replayed = |(line, name, value): (_, &str, _)| Replayed {
        line,
        values: vec![(name.to_owned(), value)],
    };
    WrongStep {
        replay: statements.map(replayed).into(),
        ..step("D", kind, "", lines)
    }
}

fn gives_up() -> WrongStep {
    let kind = StepKind::StoppedEarly {
        losing_tilt: Some(Right),
    };
    let lines = vec![line(
        103,
        "        return -1",
        "return -1",
        Grounds::Seen(Seen::Left),
    )];
    step("", kind, "blue-ends-search", lines)
}

#[test]
fn a_report_leads_with_the_line_and_ends_with_what_to_do() {
    let report = traced(vec![misplaced((3, 2)), gives_up()]);
    let [english, korean] = Lang::ALL.map(|lang| shown(&report, Hints::Line, false, lang));
    for whole in [&english, &korean] {
        let screen: Vec<_> = whole.lines().take(24).collect();
        assert!(
            screen.contains(&"#.BO.#") && screen.iter().any(|it| it.contains(" ^")),
            "{whole}"
        );
    }
    insta::assert_snapshot!("two_steps_en", english);
    insta::assert_snapshot!("two_steps_ko", korean);
}

#[test]
fn with_nothing_confirmed_it_says_that_the_line_was_not_found() {
    let report = traced(vec![gives_up()]);
    let whole = text(&report, Hints::Line, Lang::En);
    assert!(
        whole.contains("The faulty line was not found") && !whole.contains("Start at line"),
        "{whole}"
    );
    assert_eq!(object(&report, Hints::Line)["confirmed_lines"], json!([]));
    // Lines that are kept back are not lines that were not found.
    assert!(!text(&report, Hints::Cause, Lang::En).contains("not found"));
}

#[test]
fn every_kind_of_step_is_worded_and_fits_the_screen() {
    let (stale, to) = (position("DR"), marbles(position("LDR")));
    let lost = [Whereabouts::At((3, 4)), Whereabouts::At((1, 3))];
    let lacking = |blue| StepKind::WrongPosition {
        tilt: Some(Down),
        to: [Whereabouts::At((2, 1)), blue],
        only_this_direction: false,
    };
    let letter = StepKind::LetterInTheWay {
        color: Color::Blue,
        cell: (3, 2),
        letter: 'R',
    };
    let kinds = [
        ("", lacking(Whereabouts::Missing), ""),
        ("", lacking(Whereabouts::Unknown), ""),
        ("", letter, "value-left-over"),
        ("D", misplaced((3, 5)).kind, ""),
        ("D", misplaced((-1, 300)).kind, ""),
        ("D", misplaced((3, 4)).kind, "marbles-overlap"),
        (
            "",
            StepKind::WrongPosition {
                tilt: None,
                to,
                only_this_direction: false,
            },
            "",
        ),
        (
            "",
            StepKind::PlayAfterLoss {
                tilt: Right,
                to: lost,
            },
            "",
        ),
        ("D", StepKind::StateChanged { stale, to }, ""),
        ("", StepKind::StateDropped { tilt: Down }, ""),
        (
            "DR",
            StepKind::WrongCount {
                tilts: 3,
                counted: 7,
            },
            "",
        ),
        ("DR", StepKind::MissedWin { tilt: Up }, ""),
        ("D", StepKind::FalseWin { both_drop: None }, ""),
        (
            "",
            StepKind::LongerWin {
                tilts: 7,
                found_shorter: true,
            },
            "",
        ),
        (
            "DR",
            StepKind::StoppedEarly { losing_tilt: None },
            "limit-too-low",
        ),
        ("", StepKind::StoppedLate { tilts: 11 }, ""),
        ("", StepKind::WrongPath, ""),
        ("", StepKind::WrongOutput, ""),
        ("", StepKind::ExtraOutput, ""),
        ("LD", StepKind::Crash, ""),
        ("", StepKind::EndlessLoop, ""),
    ];
    let steps = kinds.map(|(path, kind, mistake)| step(path, kind, mistake, Vec::new()));
    let report = traced(steps.into());
    for lang in Lang::ALL {
        let whole = text(&report, Hints::Line, lang);
        assert!(whole.lines().all(|line| line.width() <= 80), "{whole}");
        insta::assert_snapshot!(format!("every_kind_{}", lang.code()), whole);
    }
}

#[test]
fn a_step_on_another_board_says_so_and_gives_it() {
    let mut other = gives_up();
    other.board =
        Board::from_rows(["#######", "#.BO.##", "#....##", "#R...##", "#######"]).unwrap();
    let whole = text(&traced(vec![other]), Hints::Line, Lang::En);
    assert!(whole.contains("At the start of another board"), "{whole}");
    assert!(whole.contains("yours: 7):\n\n5 7\n#######\n"), "{whole}");
}

#[test]
fn source_stays_text_whatever_its_span() {
    let mut step = gives_up();
    let code = "\tif 구슬 == 구슬: print('\x1b[2J\u{202e}')";
    step.lines = vec![line(
        7,
        code,
        "구슬 == 구슬",
        Grounds::Seen(Seen::Typo(TypoPattern::SelfComparison)),
    )];
    for span in [step.lines[0].span.clone(), 5..6, 0..999, 3..3] {
        step.lines[0].span = span;
        let view = ReportView::new(
            "a\x1b]0;.py",
            &Hinted::new(traced(vec![step.clone()]), Hints::Line),
            Lang::En,
        );
        let styled = super::report::render(&view, ChosenBy::Flag, true, 80, Lang::En);
        assert!(
            !styled.contains("\x1b[2J")
                && !styled.contains("\x1b]")
                && !styled.contains('\u{202e}')
        );
        assert!(
            strip_str(&styled)
                .to_string()
                .contains(r"7 | if 구슬 == 구슬: print('\u{1b}[2J"),
            "{styled}"
        );
    }
}

#[test]
fn a_proved_mistake_joins_the_diagnosis_once_with_the_released_keys() {
    let report = object(
        &traced(vec![misplaced((3, 2)), gives_up(), gives_up()]),
        Hints::Line,
    );
    assert_eq!(
        (&report["traced"], &report["lines"]),
        (&json!(true), &json!([94, 92, 103]))
    );
    let first = &report["wrong_steps"][0];
    assert_eq!(
        (&first["id"], &first["lines"]),
        (&json!("wrong-position"), &json!([94, 92]))
    );
    assert_eq!(first["input"], report["counterexample"]["input"]);
    assert!(
        first["message"]
            .as_str()
            .unwrap()
            .contains("Line 94: with this changed, a copy got that step right")
    );
    assert_eq!(report["confirmed_lines"], json!([94, 92]));
    let values = first["replay"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["values"]);
    assert_eq!(
        json!(Vec::from_iter(values)),
        json!([{"grid[y][x]": "#"}, {"red_steps > blue_steps": true}, {"new_red_x": 2}])
    );

    let [named] = &report["diagnosis"].as_array().unwrap()[..] else {
        panic!("{report}");
    };
    assert_eq!(named["id"], "blue-ends-search");
    for key in ["message", "title", "rule", "why", "look_for"] {
        assert!(named[key].is_string(), "{key}");
    }
    assert_eq!(named["example"]["should"]["frames"][1]["tilt"], "R");
    assert!(
        !report["unexplained"]["message"]
            .as_str()
            .unwrap()
            .contains("named")
    );
}

#[test]
fn only_a_wrong_step_puts_the_blame_on_a_rule() {
    let with = |report: &Report, key: &str, value: Value| -> Vec<Value> {
        let checklist = object(report, Hints::Line)["unexplained"]["checklist"].clone();
        let checks = checklist
            .as_array()
            .unwrap()
            .iter()
            .filter(|check| check[key] == value);
        checks.map(|check| check["id"].clone()).collect()
    };
    let miscount = step(
        "DR",
        StepKind::WrongCount {
            tilts: 3,
            counted: 7,
        },
        "",
        Vec::new(),
    );
    assert!(with(&traced(vec![miscount]), "passed", json!(false)).is_empty());
    let both = traced(vec![misplaced((3, 2)), gives_up()]);
    assert_eq!(
        with(&both, "passed", json!(false)),
        ["stacking-in-rows", "blue-drops"]
    );

    let untraced = Some(Untraced::Language);
    let mut go = made::report(Tracing {
        untraced,
        ..Tracing::default()
    });
    go.language = Some(Language::Go);
    assert_eq!(with(&go, "status", json!("wrong-answer")).len(), 8);
    let whole = text(&go, Hints::Line, Lang::En);
    assert!(whole.contains("Go programs are not traced"), "{whole}");
    assert!(
        whole.contains("does not show that the rule is broken"),
        "{whole}"
    );
}

#[test]
fn each_level_of_hints_gives_away_no_more_than_its_own() {
    let mut report = traced(vec![misplaced((3, 2)), gives_up()]);
    report.counterexample.as_mut().unwrap().trial.stderr = "File main.py, line 94".to_owned();
    let secrets = [
        (Hints::Board, "#.BO.#"),
        (Hints::Cause, "blue-ends-search"),
        (Hints::Line, "94"),
        (Hints::Line, "new_red_x"),
    ];
    for hints in Hints::ALL {
        for shown in [
            text(&report, hints, Lang::Ko),
            object(&report, hints).to_string(),
        ] {
            for (level, secret) in secrets {
                assert_eq!(
                    shown.contains(secret),
                    hints >= level,
                    "{hints:?} {secret}: {shown}"
                );
            }
        }
        let cell = ReportView::new("main.py", &Hinted::new(report.clone(), hints), Lang::En)
            .phrases
            .join(", ");
        let expected = [
            "",
            "prints 7 instead of 3 on 5x6",
            "blue-ends-search",
            "blue-ends-search, line 94",
        ];
        assert_eq!(cell, expected[hints as usize]);
    }
}
