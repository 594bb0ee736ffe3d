//! What a program's answers alone show, for a terminal.

use anstyle::AnsiColor;
use marbles_messages::t;
use marbles_report::frames::Frame;
use marbles_report::view::{
    CheckStatus, CheckView, ExampleView, MistakeView, ReportView, StoryView, Unexplained,
};

use super::columns::Columns;
use super::draw;
use super::page::Page;
use super::style::BOLD;

/// When more tilts than this agree, they are drawn once and not on both sides.
const MOST_REPEATED: usize = 2;
/// When more tilts than this agree, only their letters are given.
const MOST_DRAWN: usize = 12;

/// Of the mistakes, those that a model makes are shown.
pub fn add(page: &mut Page, view: &ReportView, mistakes: &[&MistakeView]) {
    let lang = page.lang;
    if let Some(unexplained) = &view.unexplained
        && !view.is_explained_without_model
    {
        add_unexplained(page, unexplained);
    }
    let untold: Vec<_> = (mistakes.iter())
        .filter_map(|mistake| match mistake {
            MistakeView::Modelled(it) => Some(it),
            _ => None,
        })
        .collect();
    for (number, mistake) in (1..).zip(&untold) {
        let count = untold.len();
        let label = t!(lang, "diagnosis-mistake", number = number, count = count);
        page.finding(&label, &mistake.lesson.title, mistake.id);
        page.attach(page.wrapped(&mistake.message));
        if let Some(introduction) = &mistake.introduction {
            page.prose(introduction);
            add_example(page, &mistake.example);
        }
        page.rule(&mistake.lesson);
        page.look_for(&mistake.lesson);
    }
    if !untold.is_empty() {
        page.prose(view.grounds.as_deref().unwrap_or_default());
    }
}

fn add_example(page: &mut Page, example: &ExampleView) {
    let agreed = example.agreed_tilts;
    let frames_of = |story: &StoryView| -> Vec<Frame> {
        story.frames.iter().map(|it| it.frame.clone()).collect()
    };
    let stories = [&example.should, &example.acts_as_if];
    let mut sides = stories.map(frames_of);
    let all = sides.concat();
    if agreed > MOST_REPEATED {
        let shared = &example.should.frames[..agreed];
        let letters = shared.iter().filter_map(|step| step.tilt);
        let letters: String = letters.map(|tilt| tilt.letter()).collect();
        page.prose(&t!(page.lang, "diagnosis-agreed", tilts = letters));
        let drawn = if agreed > MOST_DRAWN { 1 } else { agreed };
        page.push(draw::frames(&sides[0][..drawn], page.width));
        sides = sides.map(|mut side| side.split_off(agreed));
    }
    for (side, story) in sides.iter_mut().zip(stories) {
        if let Some(last) = side.last_mut().filter(|_| !story.ending.is_empty()) {
            let gap = if last.caption.is_empty() { "" } else { "\n\n" };
            last.caption += &format!("{gap}{}", story.ending);
        }
    }
    let columns = [0, 1].map(|at| (&stories[at].title[..], &sides[at][..]));
    page.push(draw::compare(columns, page.width));
    page.legend(&all);
}

fn add_unexplained(page: &mut Page, unexplained: &Unexplained) {
    page.prose(&unexplained.message);
    if let Some(found) = &unexplained.contradiction {
        page.labelled(BOLD, &t!(page.lang, "diagnosis-where"), &found.message);
        let next = found.next.iter().map(|next| &next.step.frame);
        let frames: Vec<_> = [&found.frame].into_iter().chain(next).cloned().collect();
        page.drawing(&frames);
    }
    if !unexplained.checklist.is_empty() {
        add_checklist(page, &unexplained.checklist);
        page.prose(&unexplained.checklist_text);
    }
}

fn add_checklist(page: &mut Page, checks: &[CheckView]) {
    let row = |check: &CheckView| {
        let style = match check.status {
            CheckStatus::Right => AnsiColor::Green.on_default(),
            CheckStatus::Broken => AnsiColor::Red.on_default().bold(),
            CheckStatus::WrongAnswer | CheckStatus::NotBlamed => AnsiColor::Yellow.on_default(),
        };
        let status = format!("{style}{}{style:#}", check.status_text);
        [format!("  {}", check.title), status]
    };
    let rows: Vec<_> = checks.iter().map(row).collect();
    let columns = Columns::fitting(&rows);
    let heading = page.wrapped(&t!(page.lang, "diagnosis-checklist"));
    page.push(format!("{BOLD}{heading}{BOLD:#}"));
    rows.iter().for_each(|row| page.attach(columns.line(row)));
    let misses = checks.iter().filter_map(|check| check.miss.as_ref());
    page.drawing(&misses.map(|miss| miss.frame.clone()).collect::<Vec<_>>());
}
