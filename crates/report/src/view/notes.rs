//! What is worth saying besides the verdict.

use marbles_judge::{Caution, Report};
use marbles_messages::{Lang, t};
use marbles_program::{Layout, Warning};
use marbles_trace::{AnomalyKind, Position};

use super::around::source_note;
use super::{Note, RunView};
use super::{keeping, line_text, place_text};
use crate::assignment::ProblemName;
use crate::text::milliseconds;

pub fn warnings(report: &Report, lang: Lang) -> Vec<Note> {
    let of_source = report
        .source_warnings
        .iter()
        .map(|warning| of_source(warning, &report.layout, lang));
    of_source
        .chain(
            report
                .cautions
                .iter()
                .map(|caution| of_runs(caution, &report.layout, lang)),
        )
        .collect()
}

fn of_source(warning: &Warning, layout: &Layout, lang: Lang) -> Note {
    let message = match warning {
        Warning::JavaPackage { package } => t!(lang, "judge-java-package", package = package),
        Warning::JavaClassName { class } => t!(lang, "judge-java-class-name", class = class),
        Warning::ReadsInputFile { file, line } => {
            t!(
                lang,
                "judge-reads-input-file",
                file = file,
                line = line_text(&layout.place(*line), lang)
            )
        }
        Warning::CppSavedAsC => t!(lang, "judge-cpp-saved-as-c"),
        Warning::NeedsCpp20 => t!(lang, "running-needs-cpp20"),
        Warning::JavaTooNew => t!(lang, "running-java-too-new"),
        other => keeping::warning(other, layout, lang),
    };
    Note {
        place: keeping::first_line(warning).map(|line| layout.place(line)),
        ..Note::new(warning.id(), message)
    }
}

fn of_runs(caution: &Caution, layout: &Layout, lang: Lang) -> Note {
    let note = |message| Note::new(caution.id(), message);
    match caution {
        Caution::TimeGrows { shallow, deep } => note(t!(
            lang,
            "judge-time-grows",
            shallow = milliseconds(*shallow),
            deep = milliseconds(*deep),
        )),
        Caution::TimedOutOnce(board) => Note {
            input: Some(board.to_string()),
            ..note(t!(lang, "judge-timed-out-once"))
        },
        Caution::UndefinedBehaviour(seen) => note(t!(
            lang,
            "judge-undefined-behaviour",
            note = source_note(seen, layout, lang)
        )),
        Caution::Anomaly(anomaly) => Note {
            input: Some(anomaly.board.to_string()),
            ..note(of_anomaly(anomaly.kind, lang))
        },
        Caution::LeadingWhitespace => note(t!(lang, "around-leading-whitespace")),
        Caution::NoSanitizer => note(t!(lang, "judge-no-sanitizer")),
        newer => note(newer.id().to_owned()),
    }
}

fn of_anomaly(kind: AnomalyKind, lang: Lang) -> String {
    let marbles = |it: Position| {
        t!(
            lang,
            "judge-anomaly-marbles",
            red = place_text(it.red),
            blue = place_text(it.blue)
        )
    };
    let seen = match kind {
        AnomalyKind::Skipped { from, to } => t!(
            lang,
            "judge-position-skipped",
            from = marbles(from),
            to = marbles(to)
        ),
        AnomalyKind::WrongTilt { from, to } => t!(
            lang,
            "judge-odd-tilt",
            from = marbles(from),
            to = marbles(to)
        ),
        AnomalyKind::FullQueue { held, room } => {
            t!(lang, "judge-queue-nearly-full", held = held, room = room)
        }
    };
    t!(lang, "judge-anomaly", seen = seen)
}

/// Facts that name no mistake.
pub fn observations(report: &Report, lang: Lang) -> Vec<Note> {
    let other_problem = report.fits_problem.map(|problem| {
        Note::new(
            "fits-other-problem",
            t!(
                lang,
                "judge-fits-other",
                problem = ProblemName::from(problem).label(lang),
                name = problem.to_string()
            ),
        )
    });
    let beneath = report.wrong_beneath.as_ref().map(|trial| Note {
        input: Some(trial.board.to_string()),
        evidence: Some(RunView::of_trial(trial, report, lang)),
        ..Note::new("also-wrong", t!(lang, "judge-also-wrong"))
    });
    let right = (report.right_beneath).map(|boards| {
        Note::new(
            "otherwise-right",
            t!(lang, "around-right-beneath", boards = boards),
        )
    });
    other_problem
        .into_iter()
        .chain(beneath)
        .chain(right)
        .chain(keeping::taken(&report.layout, report.language, lang))
        .collect()
}
