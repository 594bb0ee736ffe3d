//! A diagnosis in words: as data for `--json` and the page, and drawn for a terminal.

mod named;
mod scene;
mod terminal;
mod unexplained;

use marbles_judge::Diagnosis;

use crate::i18n::{Lang, t};
pub use named::WordedMistake;
pub use terminal::render;
pub use unexplained::Unexplained;

pub struct WordedDiagnosis {
    pub mistakes: Vec<WordedMistake>,
    pub unexplained: Option<Unexplained>,
}

pub fn worded(diagnosis: &Diagnosis, lang: Lang) -> WordedDiagnosis {
    let word = |named| WordedMistake::new(named, lang);
    WordedDiagnosis {
        mistakes: diagnosis.mistakes.iter().map(word).collect(),
        unexplained: Unexplained::new(diagnosis, lang),
    }
}

/// What a program printed, as part of a sentence.
fn quoted(actual: Option<&str>, lang: Lang) -> String {
    const MOST_CHARACTERS: usize = 24;
    match actual {
        None => t!(lang, "diagnosis-no-answer"),
        Some("") => t!(lang, "diagnosis-nothing"),
        Some(text) => match text.char_indices().nth(MOST_CHARACTERS) {
            Some((cut, _)) => crate::terminal::printable(&text[..cut]) + "...",
            None => crate::terminal::printable(text),
        },
    }
}
