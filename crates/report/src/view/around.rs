//! The words for slips around the search, and for the causes of an invalid access.

use marbles_judge::{Fault, Slip, SourceNote, Trial};
use marbles_messages::{Lang, t};
use marbles_program::Layout;

use super::line_text;

/// The most of a line of code, or of a file, that is quoted.
const MOST_LETTERS: usize = 120;

/// What one run shows of a slip. `ending` says how that run ended.
pub fn slip(slip: &Slip, ending: &str, layout: &Layout, lang: Lang) -> String {
    match slip {
        Slip::NoOutput(boards) => t!(lang, "around-no-output", boards = *boards),
        Slip::NoAnswer(boards) => t!(lang, "around-no-answer", boards = *boards),
        Slip::AnswerOnStderr => t!(lang, "around-on-stderr"),
        Slip::AnswerInFile(file) => t!(lang, "around-in-file", file = file),
        Slip::TextJoined => t!(lang, "around-text-joined"),
        Slip::ExitCode(code) => t!(lang, "around-exit-code", code = code.to_string()),
        Slip::ExpectsCaseCount => t!(lang, "around-case-count"),
        Slip::InputNotRead(boards) => t!(lang, "around-input-not-read", boards = *boards),
        Slip::CrashesAlways { boards, line } => {
            let place = line.as_ref().map_or(ending.to_owned(), |(number, code)| {
                t!(
                    lang,
                    "around-crash-line",
                    line = line_text(&layout.place(*number), lang),
                    code = brief(code)
                )
            });
            format!(
                "{} {place}",
                t!(lang, "around-crashes-always", boards = *boards)
            )
        }
        newer => newer.id().to_owned(),
    }
}

/// The line of the source that a slip was seen at.
pub fn line(slip: &Slip) -> Option<u32> {
    match slip {
        Slip::CrashesAlways { line, .. } => line.as_ref().map(|&(number, _)| number),
        _ => None,
    }
}

/// A message about a run, with what that run put in a file in place of printing it.
pub fn with_file(message: String, trial: &Trial, lang: Lang) -> String {
    let Some(file) = &trial.written_file else {
        return message;
    };
    let text = brief(&file.text.split_whitespace().collect::<Vec<_>>().join(" "));
    format!(
        "{message} {}",
        t!(lang, "around-file-holds", file = &file.name, text = text)
    )
}

/// What an invalid access did, and where.
pub fn access(note: &SourceNote, layout: &Layout, lang: Lang) -> String {
    let place = source_note(note, layout, lang);
    match note.cause {
        Some(cause) => format!("{} {place}", t!(lang, "around-access", cause = cause.id())),
        None => t!(lang, "judge-invalid-access", note = place),
    }
}

/// The id of an invalid access's cause, and what to look for with that cause.
pub fn cause(fault: &Fault, lang: Lang) -> Option<(&'static str, String)> {
    let Fault::InvalidAccess(note) = fault else {
        return None;
    };
    let id = note.cause?.id();
    Some((id, t!(lang, "around-access-look-for", cause = id)))
}

fn brief(text: &str) -> String {
    text.chars().take(MOST_LETTERS).collect()
}

pub fn source_note(note: &SourceNote, layout: &Layout, lang: Lang) -> String {
    match &note.line {
        Some((number, text)) => t!(
            lang,
            "judge-at-line",
            line = line_text(&layout.place(*number), lang),
            code = text.chars().take(MOST_LETTERS).collect::<String>(),
            words = &note.message,
        ),
        None => note.message.clone(),
    }
}
