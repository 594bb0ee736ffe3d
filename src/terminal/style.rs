//! How a report and a table both show their text.

use anstyle::{AnsiColor, Style};
use marbles_judge::Verdict;
use marbles_messages::Lang;
use marbles_report::text::printable;
use marbles_report::view::verdict_text;

use super::draw;

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();
/// The widest that a paragraph gets, however wide the terminal.
pub const WIDEST_PROSE: usize = 100;

pub fn prose(text: &str) -> String {
    draw::wrap(&printable(text), draw::terminal_width().min(WIDEST_PROSE))
}

pub fn verdict_style(verdict: Verdict) -> Style {
    let color = match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::Incomplete => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    color.on_default().bold()
}

pub fn painted_verdict(verdict: Verdict, lang: Lang) -> String {
    let style = verdict_style(verdict);
    format!("{style}{}{style:#}", verdict_text(verdict, lang))
}
