//! A diagnosis drawn for a terminal.

use anstyle::{AnsiColor, Style};
use marbles_judge::{Check, Diagnosis, Named};
use unicode_width::UnicodeWidthStr;

use super::named::{WordedExample, WordedStory};
use super::{Unexplained, WordedMistake, quoted};
use crate::draw::{self, Frame};
use crate::i18n::{Lang, t};

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
/// Longer lines of prose are hard to read.
const WIDEST_PROSE: usize = 100;
/// When more tilts than this agree, they are drawn once and not on both sides.
const MOST_REPEATED: usize = 2;
/// When more tilts than this agree, only their letters are given.
const MOST_DRAWN: usize = 12;

/// The text, with styles. It is empty if the diagnosis has nothing to say.
pub fn render(diagnosis: &Diagnosis, lang: Lang) -> String {
    let mut page = Page {
        blocks: Vec::new(),
        width: draw::terminal_width(),
        lang,
    };
    if let Some(unexplained) = Unexplained::new(diagnosis, lang) {
        page.unexplained(diagnosis, unexplained);
    } else if !diagnosis.mistakes.is_empty() {
        let (count, boards) = (diagnosis.mistakes.len(), diagnosis.boards_matched);
        page.prose(&t!(
            lang,
            "diagnosis-proved",
            count = count,
            boards = boards
        ));
        for (number, named) in (1..).zip(&diagnosis.mistakes) {
            page.mistake(named, number, count);
        }
        page.prose(&draw::legend(lang));
    }
    page.blocks.join("\n")
}

/// Blocks of whole lines, to be set apart by blank ones.
struct Page {
    blocks: Vec<String>,
    width: usize,
    lang: Lang,
}

impl Page {
    fn wrapped(&self, text: &str) -> String {
        draw::wrap(text, self.width.min(WIDEST_PROSE)) + "\n"
    }

    fn prose(&mut self, text: &str) {
        self.blocks.push(self.wrapped(text));
    }

    fn labelled(&mut self, label: &str, text: &str) {
        self.prose(&format!("{BOLD}{label}:{BOLD:#} {text}"));
    }

    fn mistake(&mut self, named: &Named, number: usize, count: usize) {
        let lang = self.lang;
        let mistake = WordedMistake::new(named, lang);
        let label = t!(lang, "diagnosis-mistake", number = number, count = count);
        let (title, id) = (mistake.title, mistake.id);
        let heading = format!("{BAD}{label}:{BAD:#} {BOLD}{title}{BOLD:#} [{id}]");
        self.prose(&format!("{heading}\n{}", mistake.message));
        let rule = format!("{} {}", mistake.rule, mistake.why);
        self.labelled(&t!(lang, "diagnosis-rule"), &rule);
        let (should, acts_as_if) = (&named.example.should, &named.example.acts_as_if);
        let pairs = should.steps.iter().zip(&acts_as_if.steps);
        let agreed = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        self.example(&mistake.example, agreed);
        self.labelled(&t!(lang, "diagnosis-look-for"), mistake.look_for);
    }

    fn example(&mut self, example: &WordedExample, agreed: usize) {
        let frames_of = |story: &WordedStory| -> Vec<Frame> {
            story.frames.iter().map(|it| it.frame.clone()).collect()
        };
        let stories = [&example.should, &example.acts_as_if];
        let mut sides = stories.map(frames_of);
        if agreed > MOST_REPEATED {
            let shared = &example.should.frames[..agreed];
            let letters = shared.iter().filter_map(|scene| scene.tilt);
            let letters: String = letters.map(|tilt| tilt.letter()).collect();
            self.prose(&t!(self.lang, "diagnosis-agreed", tilts = letters));
            let drawn = if agreed > MOST_DRAWN { 1 } else { agreed };
            self.blocks
                .push(draw::frames(&sides[0][..drawn], self.width));
            sides = sides.map(|mut side| side.split_off(agreed));
        }
        for (side, story) in sides.iter_mut().zip(stories) {
            if let Some(last) = side.last_mut() {
                let gap = if last.caption.is_empty() { "" } else { "\n\n" };
                last.caption += &format!("{gap}{}", story.ending);
            }
        }
        let columns = [0, 1].map(|at| (&stories[at].title[..], &sides[at][..]));
        self.blocks.push(draw::compare(columns, self.width));
    }

    fn unexplained(&mut self, diagnosis: &Diagnosis, words: Unexplained) {
        let lang = self.lang;
        self.prose(&words.message);
        if let Some((found, words)) = diagnosis.contradiction.as_ref().zip(words.contradiction) {
            self.labelled(&t!(lang, "diagnosis-where"), &words.message);
            let answer = quoted(Some(&found.answer), lang);
            let here = Frame::of(&found.board)
                .titled(t!(lang, "diagnosis-this-position"))
                .captioned(t!(lang, "diagnosis-your-answer", answer = answer));
            let next = words.next.into_iter().map(|next| next.scene.frame);
            let frames: Vec<_> = [here].into_iter().chain(next).collect();
            self.blocks.push(draw::frames(&frames, self.width));
        }
        if !diagnosis.checklist.is_empty() {
            let titles = words.checklist.into_iter().map(|check| check.title);
            self.checklist(diagnosis.checklist.iter().zip(titles).collect());
        }
    }

    fn checklist(&mut self, checks: Vec<(&Check, String)>) {
        let lang = self.lang;
        let marks = [t!(lang, "diagnosis-passed"), t!(lang, "diagnosis-failed")];
        let mark_width = marks[0].width().max(marks[1].width());
        let heading = t!(lang, "diagnosis-checklist");
        let mut list = self.wrapped(&format!("{BOLD}{heading}{BOLD:#}"));
        let mut misses = Vec::new();
        for (check, title) in checks {
            let (style, mark) = match check.miss {
                None => (GOOD, &marks[0]),
                Some(_) => (BAD, &marks[1]),
            };
            let padding = " ".repeat(mark_width - mark.width());
            list += &self.wrapped(&format!("  {style}{mark}{style:#}{padding}  {title}"));
            if let Some(miss) = &check.miss {
                let actual = quoted(miss.actual.as_deref(), lang);
                let answers = [
                    t!(lang, "diagnosis-right-answer", answer = &miss.expected),
                    t!(lang, "diagnosis-your-answer", answer = actual),
                ];
                let frame = Frame::of(&miss.board).titled(title);
                misses.push(frame.captioned(answers.join("\n")));
            }
        }
        self.blocks.push(list);
        match misses[..] {
            [] => self.prose(&t!(lang, "diagnosis-all-passed")),
            _ => self.blocks.push(draw::frames(&misses, self.width)),
        }
    }
}
