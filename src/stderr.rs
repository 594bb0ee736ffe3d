//! Errors, warnings and notices.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use marbles_messages::{Lang, t};
use marbles_report::text::printable;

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
