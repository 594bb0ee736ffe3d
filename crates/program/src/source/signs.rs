//! What a piece of code seems to be, from a glance at its text.

use super::{Syntax, pasted};
use crate::Language;

pub(super) fn guess(text: &str) -> Option<Language> {
    Language::guess(&pasted::cleaned(text, Syntax::Slashes).0)
}

pub(super) fn reads(code: &str) -> bool {
    pattern!(r"\binput\s*\(|stdin|\bopen\(0\)|readline|readFile").is_match(code)
}

pub(super) fn prints(code: &str) -> bool {
    pattern!(r"\bprint\s*\(|stdout|console\.log").is_match(code)
}

/// Whether it has what every program has, and is not just a function that a write-up quotes.
pub(super) fn is_whole(code: &str, language: Language) -> bool {
    let has_main = || pattern!(r"\b(_t)?[Mm]ain\s*\(").is_match(code);
    match language {
        Language::Python | Language::PyPy | Language::Node => reads(code) && prints(code),
        Language::C | Language::Cpp => code.contains("include") && has_main(),
        _ => has_main(),
    }
}

/// Whether it looks for the letters of a board: both marbles, and some other cell.
pub(super) fn knows_the_board(code: &str) -> bool {
    let literals = pattern!(r#"['"‘“]([#.RBO]{1,5}|[GWY])['"’”]"#).captures_iter(code);
    let letters: String = literals.map(|found| found[1].to_owned()).collect();
    let has = |letter: char| letters.contains(letter);
    // Other problems have R and B among more colours, and O for orange.
    let has_floor = letters.contains(['O', '.']) && !letters.contains(['G', 'W', 'Y']);
    has('R') && has('B') && (has('#') || has_floor)
}
