//! A report's paragraphs and drawings, set apart by empty lines.

use anstyle::{AnsiColor, Style};
use marbles_messages::{Lang, t};
use marbles_report::frames::{Frame, legend_of};
use marbles_report::text::printable;
use marbles_report::view::{Lesson, Note};
use unicode_width::UnicodeWidthStr;

use super::draw;
use super::style::{BLUE, BOLD, RED, WIDEST_PROSE};

const CYAN: Style = AnsiColor::Cyan.on_default().bold();
const LEGEND: Style = Style::new().dimmed();
const LEGEND_GAP: &str = "   ";

pub struct Page {
    blocks: Vec<String>,
    pub width: usize,
    pub lang: Lang,
}

impl Page {
    pub fn new(width: usize, lang: Lang) -> Self {
        let blocks = Vec::new();
        Self {
            blocks,
            width,
            lang,
        }
    }

    /// Adds text that is already safe, styled and broken into lines.
    pub fn push(&mut self, block: impl AsRef<str>) {
        let block = block.as_ref().trim_matches('\n');
        self.blocks
            .extend((!block.is_empty()).then(|| block.to_owned()));
    }

    /// As `push`, with no empty line before it.
    pub fn attach(&mut self, block: impl AsRef<str>) {
        let last = self.blocks.pop().unwrap_or_default();
        self.push(format!("{last}\n{}", block.as_ref()));
    }

    /// Any text, made safe and broken into lines.
    pub fn wrapped(&self, text: &str) -> String {
        draw::wrap(&printable(text), self.width.min(WIDEST_PROSE))
    }

    pub fn prose(&mut self, text: &str) {
        self.push(self.wrapped(text));
    }

    pub fn labelled(&mut self, style: Style, label: &str, text: &str) {
        let line = format!("{style}{label}:{style:#} {}", printable(text));
        self.push(draw::wrap(&line, self.width.min(WIDEST_PROSE)));
    }

    pub fn notice(&mut self, note: &Note) {
        self.labelled(CYAN, &t!(self.lang, "label-notice"), &note.message);
    }

    /// What kind of thing was found, its title, and its id for scripts.
    pub fn finding(&mut self, label: &str, title: &str, id: &str) {
        let line = format!("{RED}{label}:{RED:#} {BOLD}{title}{BOLD:#} [{id}]");
        self.push(draw::wrap(&line, self.width));
    }

    pub fn rule(&mut self, Lesson { rule, why, .. }: &Lesson) {
        self.labelled(
            BOLD,
            &t!(self.lang, "diagnosis-rule"),
            &format!("{rule} {why}"),
        );
    }

    pub fn look_for(&mut self, lesson: &Lesson) {
        self.labelled(BOLD, &t!(self.lang, "diagnosis-look-for"), &lesson.look_for);
    }

    /// The input as it is, at the margin, so that it can be copied. Only colour is added.
    pub fn board(&mut self, input: &str) {
        let coloured = |mark| match mark {
            'R' => format!("{RED}R{RED:#}"),
            'B' => format!("{BLUE}B{BLUE:#}"),
            'O' => format!("{BOLD}O{BOLD:#}"),
            other => other.to_string(),
        };
        self.push(input.chars().map(coloured).collect::<String>());
    }

    /// The frames side by side, with their legend.
    pub fn drawing(&mut self, frames: &[Frame]) {
        if !frames.is_empty() {
            self.push(draw::frames(frames, self.width));
            self.legend(frames);
        }
    }

    /// Goes under a drawing of these frames. No entry is split between lines.
    pub fn legend(&mut self, frames: &[Frame]) {
        let mut lines: Vec<String> = Vec::new();
        for entry in legend_of(frames, self.lang) {
            match lines.last_mut() {
                Some(line) if line.width() + LEGEND_GAP.len() + entry.width() <= self.width => {
                    *line += &format!("{LEGEND_GAP}{entry}");
                }
                _ => lines.push(entry),
            }
        }
        self.attach(format!("{LEGEND}{}{LEGEND:#}", lines.join("\n")));
    }

    pub fn finish(self) -> String {
        self.blocks.join("\n\n") + "\n"
    }
}
