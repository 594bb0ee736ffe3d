//! The words for how a program was kept: where its lines are, what was taken, and what was cleaned.

use marbles_messages::{Lang, t};
use marbles_program::{Language, Layout, Taken, Warning};

use super::{Note, line_text};

/// A longer list of lines or cells is cut short.
const MOST_LISTED: usize = 8;

/// Which part of the file was taken for the program, unless that goes without saying.
pub fn taken(layout: &Layout, language: Option<Language>, lang: Lang) -> Option<Note> {
    let language = language.map_or("", Language::name);
    let numbers = |all: &[u32]| listed(all.iter().map(u32::to_string));
    Some(match layout.taken.as_ref()? {
        Taken::Guessed => Note::new(
            "language-guessed",
            t!(lang, "files-guessed", language = language),
        ),
        Taken::Block { lines, others } => Note::new(
            "code-block",
            t!(
                lang,
                "files-block",
                language = language,
                first = lines.0,
                last = lines.1,
                count = others.len(),
                others = numbers(others),
            ),
        ),
        Taken::Cells { cells, others } => Note::new(
            "notebook-cells",
            t!(
                lang,
                "files-cells",
                taken = cells.len(),
                cells = numbers(cells),
                count = others.len(),
                others = numbers(others),
            ),
        ),
    })
}

/// The message of a warning about how the file was kept.
pub(super) fn warning(warning: &Warning, layout: &Layout, lang: Lang) -> String {
    let at = |line: &u32| line_text(&layout.place(*line), lang);
    let at_all = |lines: &[u32]| {
        let (count, lines) = (lines.len(), listed(lines.iter().map(at)));
        t!(lang, "files-lines", count = count, lines = lines)
    };
    match warning {
        Warning::InvisibleCharacters { characters, lines } => {
            let name = |&it: &char| {
                let code = format!("{:04X}", u32::from(it));
                t!(
                    lang,
                    "files-character",
                    code = format!("U{code}"),
                    hex = code
                )
            };
            let names = listed(characters.iter().map(name));
            t!(
                lang,
                "files-invisible",
                names = names,
                lines = at_all(lines)
            )
        }
        Warning::CurlyQuotes { lines } => t!(lang, "files-quotes", lines = at_all(lines)),
        Warning::LineNumbers => t!(lang, "files-line-numbers"),
        Warning::VisualStudio { uses } => {
            let told = |&(name, line): &(&str, u32)| {
                let (advice, stem) = match name.strip_suffix("_s") {
                    Some("gets") => ("plain", "fgets"),
                    Some(stem) => ("plain", stem),
                    None if name.ends_with(".h") => ("remove", ""),
                    None if name == "__int64" => ("plain", "long long"),
                    None => ("plain", "int main"),
                };
                let line = at(&line);
                t!(
                    lang,
                    "files-use",
                    name = name,
                    line = line,
                    advice = advice,
                    plain = stem
                )
            };
            let uses: Vec<_> = uses.iter().map(told).collect();
            t!(lang, "files-visual-studio", uses = uses.join(" "))
        }
        Warning::SeveralFiles { files } => t!(lang, "files-several", files = files.join(", ")),
        newer => newer.id().to_owned(),
    }
}

/// The first line of the text that a warning is about.
pub(super) fn first_line(warning: &Warning) -> Option<u32> {
    match warning {
        Warning::InvisibleCharacters { lines, .. } | Warning::CurlyQuotes { lines } => {
            lines.first().copied()
        }
        Warning::VisualStudio { uses } => uses.first().map(|&(_, line)| line),
        Warning::ReadsInputFile { line, .. } => Some(*line),
        _ => None,
    }
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
    let shown: Vec<_> = items.take(MOST_LISTED).chain(more).collect();
    shown.join(", ")
}
