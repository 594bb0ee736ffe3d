//! The report on one program, for a terminal.
//!
//! The first screen has the verdict, the board, one sentence and the line. The last lines say
//! what to do next.

use anstyle::{AnsiColor, Style};
use marbles_judge::Verdict;
use marbles_messages::{Lang, t};
use marbles_report::assignment::ProblemName;
use marbles_report::text::one_line;
use marbles_report::view::{MistakeView, Note, ObservedMistake, OwnBoard, ReportView, RunView};

use super::page::Page;
use super::style::{BOLD, painted_verdict};
use super::{diagnosis, next, run, steps};
use crate::programs::ChosenBy;

const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const COMPILER_LINES: usize = 40;

/// Without `shows_all`, one mistake is shown, and the titles of the others.
pub fn render(
    view: &ReportView,
    chosen_by: ChosenBy,
    shows_all: bool,
    width: usize,
    lang: Lang,
) -> String {
    let mut page = Page::new(width, lang);
    let (source, language) = (&view.source, view.language_name);
    page.push(heading(source, language, &view.problem, chosen_by, lang));
    if view.own_boards.is_empty() {
        page.attach(painted_verdict(view.verdict, lang));
    } else {
        run::add_table(&mut page, t!(lang, "judge-your-board"), &view.own_boards);
        page.push(painted_verdict(view.verdict, lang));
    }
    // If it was written for another problem, nothing else matters.
    let is_first = |note: &&Note| note.id == "fits-other-problem";
    let (first, observations): (Vec<_>, Vec<_>) = view.observations.iter().partition(is_first);
    for note in first {
        page.attach(page.wrapped(&note.message));
    }
    match &view.counterexample {
        Some(shown) => add_failure(&mut page, view, shown, shows_all),
        None => page.attach(page.wrapped(&view.summary)),
    }
    page.prose(view.usage.as_deref().unwrap_or_default());
    if let Some(output) = &view.compiler_output {
        page.push(run::excerpt(output, COMPILER_LINES).join("\n"));
    }
    let mistakes = view.shown_mistakes(shows_all);
    for mistake in &mistakes {
        if let MistakeView::Observed(mistake) = mistake {
            add_observed(&mut page, mistake, view.counterexample.as_ref());
        }
    }
    for note in observations {
        page.notice(note);
        add_evidence(&mut page, note);
    }
    diagnosis::add(&mut page, view, &mistakes);
    if view.tracing.wrong_steps.is_empty() && view.tracing.source_lines.is_empty() {
        page.prose(view.tracing.line_not_found.as_deref().unwrap_or_default());
    }
    if !shows_all {
        add_other_titles(&mut page, view);
    }
    if let Some(note) = &view.tracing.not_traced {
        page.notice(note);
    }
    for note in &view.warnings {
        page.labelled(YELLOW, &t!(lang, "label-warning"), &note.message);
        add_evidence(&mut page, note);
    }
    add_rechecked(&mut page, &view.rechecked);
    next::add(&mut page, view, chosen_by);
    page.finish()
}

pub fn heading(
    source: &str,
    language: Option<&str>,
    problem: &ProblemName,
    chosen_by: ChosenBy,
    lang: Lang,
) -> String {
    let problem = t!(
        lang,
        "judge-problem",
        problem = problem.label(lang),
        by = chosen_by.id(problem)
    );
    let language = language.map_or(String::new(), |name| format!("{name}, "));
    format!("{BOLD}{}{BOLD:#}: {language}{problem}", one_line(source))
}

fn add_failure(page: &mut Page, view: &ReportView, shown: &RunView, shows_all: bool) {
    let smallest = t!(page.lang, "judge-counterexample");
    page.attach(page.wrapped(&format!("{} {smallest}", view.summary)));
    if view.tracing.wrong_steps.is_empty() && view.tracing.source_lines.is_empty() {
        return run::add(page, shown);
    }
    run::add_briefly(page, shown);
    steps::add(page, &view.source, &view.tracing, shows_all);
    run::add_stderr(page, shown);
}

fn add_observed(page: &mut Page, mistake: &ObservedMistake, shown: Option<&RunView>) {
    let label = mistake.grounds.label(page.lang);
    page.finding(&label, &mistake.lesson.title, mistake.id);
    let own = &mistake.evidence;
    match shown {
        Some(shown) if shown.input != own.input => {
            page.attach(page.wrapped(&t!(page.lang, "judge-on-another-board")));
            run::add(page, own);
        }
        Some(shown) if shown.message == own.message => {}
        _ => page.attach(page.wrapped(&own.message)),
    }
    page.rule(&mistake.lesson);
    page.look_for(&mistake.lesson);
}

fn add_other_titles(page: &mut Page, view: &ReportView) {
    let (lang, titles) = (page.lang, view.other_mistakes(page.lang));
    if !titles.is_empty() {
        page.push(format!(
            "{BOLD}{}{BOLD:#}",
            page.wrapped(&t!(lang, "judge-other-mistakes", count = titles.len()))
        ));
        titles
            .iter()
            .for_each(|it| page.attach(page.wrapped(&format!("- {it}"))));
    }
}

/// It comes last, where it is in sight after a long report.
fn add_rechecked(page: &mut Page, boards: &[OwnBoard]) {
    if !boards.is_empty() {
        let (lang, count) = (page.lang, boards.len());
        let passed = boards
            .iter()
            .filter(|it| it.verdict == Verdict::Accepted)
            .count();
        page.prose(&t!(lang, "watch-rechecked", count = count, passed = passed));
        run::add_table(page, t!(lang, "watch-board"), boards);
    }
}

fn add_evidence(page: &mut Page, note: &Note) {
    match (&note.evidence, &note.input) {
        (Some(shown), _) => run::add(page, shown),
        (None, Some(input)) => page.board(input),
        (None, None) => {}
    }
}
