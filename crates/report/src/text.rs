//! Users' text made safe to show, and quantities as messages give them.

use std::time::Duration;

use marbles_messages::{Lang, t};
use unicode_normalization::UnicodeNormalization;

/// Spells out the characters that a terminal would obey, so that text stays text.
/// Line feeds and tabs are kept.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || character.is_control() && !matches!(character, '\n' | '\t') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// What a program printed, as part of a sentence.
pub(crate) fn quoted(actual: Option<&str>, lang: Lang) -> String {
    const MOST_CHARACTERS: usize = 24;
    match actual {
        None => t!(lang, "diagnosis-no-answer"),
        Some("") => t!(lang, "diagnosis-nothing"),
        Some(text) => match text.char_indices().nth(MOST_CHARACTERS) {
            Some((cut, _)) => printable(&text[..cut]) + "...",
            None => printable(text),
        },
    }
}

/// Users' text, made safe to stand in one line of a terminal.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// Korean as syllables. macOS saves a name as separate letters, which Windows shows apart.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

pub(crate) fn milliseconds(time: Duration) -> u64 {
    time.as_micros().div_ceil(1000) as u64
}

pub(crate) fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

#[cfg(test)]
mod tests {
    #[test]
    fn escape_sequences_are_spelled_out() {
        let shown = super::printable("구슬\x1b[2J\r\u{9b}\u{202e}\n");
        assert_eq!(shown, "구슬\\u{1b}[2J\\r\\u{9b}\\u{202e}\n");
    }
}
