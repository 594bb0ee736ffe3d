//! Messages on standard error, and making users' text safe to show.

use std::io::Write;

use anstyle::{AnsiColor, Style};

use crate::i18n::{Lang, t};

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

pub fn error(lang: Lang, message: &str) {
    labelled(AnsiColor::Red, &t!(lang, "label-error"), message);
}

pub fn warning(lang: Lang, message: &str) {
    labelled(AnsiColor::Yellow, &t!(lang, "label-warning"), message);
}

pub fn notice(lang: Lang, message: &str) {
    labelled(AnsiColor::Cyan, &t!(lang, "label-notice"), message);
}

fn labelled(color: AnsiColor, label: &str, message: &str) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    let line = format!("{style}{label}:{style:#} {}\n", printable(message));
    // With standard error closed there is nowhere left to complain.
    let _ = anstream::stderr().write_all(line.as_bytes());
}

#[cfg(test)]
mod tests {
    #[test]
    fn escape_sequences_are_spelled_out() {
        let shown = super::printable("구슬\x1b[2J\r\u{9b}\u{202e}\n");
        assert_eq!(shown, "구슬\\u{1b}[2J\\r\\u{9b}\\u{202e}\n");
    }
}
