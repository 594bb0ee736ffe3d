//! A report for the page, which offers a button where a terminal names a flag.

use marbles_judge::{Hinted, Hints, Report, Verdict};
use marbles_messages::{Lang, t};
use marbles_program::Language;
use marbles_source::grammar_of;
use serde::Serialize;

use super::playback::PlaybackView;
use super::{Action, ReportView, unfinished, verdict_text};
use crate::assignment::{Assignment, ProblemName};
use crate::choice::ChosenBy;

/// The object of `judge --json`, with what a terminal shows besides.
#[derive(Serialize)]
pub struct PageReport {
    #[serde(flatten)]
    view: ReportView,
    hints: &'static str,
    language_name: Option<&'static str>,
    usage: Option<String>,
    grounds: Option<String>,
    is_explained_without_model: bool,
    /// In words, for each of `own_boards`.
    own_verdicts: Vec<String>,
    offers: Offers,
    /// The problem in words, with how it was chosen.
    problem_text: String,
    /// The letters of the tilts that it allows.
    directions: String,
    /// The ids of the entries of `diagnosis` that go with the first mistake.
    first_mistakes: Vec<&'static str>,
    /// The titles of the rest.
    other_mistakes: Vec<String>,
    playbacks: Vec<PlaybackView>,
}

/// What is worth trying next.
#[derive(Serialize)]
struct Offers {
    /// The problem that it seems to be written for.
    problem: Option<ProblemName>,
    /// The seconds that would finish the judging, if they are known.
    budget: Option<u64>,
    /// A quicker way to run the same source.
    language: Option<&'static str>,
    fix: bool,
}

impl PageReport {
    pub fn new(
        source: &str,
        (assignment, chosen_by): (&Assignment, ChosenBy),
        hinted: &Hinted,
        lang: Lang,
    ) -> Self {
        let (report, hints) = (hinted.report(), hinted.hints());
        let mut view = ReportView::new(source, hinted, lang);
        view.problem = assignment.name_or(view.problem);
        match &report.unfinished {
            Some(it) => view.summary = unfinished::summary_for_page(report, it, lang),
            None if report.verdict == Verdict::Incomplete => {
                view.summary = t!(lang, "page-unsanitized", run = report.boards_run);
            }
            None => {}
        }
        for note in &mut view.observations {
            if let ("fits-other-problem", Some(problem)) = (note.id, report.fits_problem) {
                note.message = t!(
                    lang,
                    "page-fits-other",
                    problem = ProblemName::from(problem).label(lang)
                );
            }
        }
        // The page puts this first, where a terminal puts it last.
        match view.next.id {
            Action::ReadWarnings => view.next.message = t!(lang, "page-read-warnings"),
            Action::MendBuild => view.next.message = t!(lang, "page-mend-build"),
            Action::MendMistake => view.next.message = t!(lang, "page-mend-mistake"),
            _ => {}
        }
        Self {
            own_verdicts: (view.own_boards.iter())
                .map(|own| verdict_text(own.verdict, lang))
                .collect(),
            problem_text: t!(
                lang,
                "page-problem",
                problem = view.problem.label(lang),
                by = chosen_by.id(&view.problem)
            ),
            directions: report.problem.task().directions.to_string(),
            first_mistakes: view
                .shown_mistakes(false)
                .iter()
                .map(|it| it.id())
                .collect(),
            other_mistakes: view.other_mistakes(lang),
            playbacks: PlaybackView::all(report, lang),
            hints: hints.id(),
            language_name: view.language_name,
            usage: view.usage.take(),
            grounds: view.grounds.take(),
            is_explained_without_model: view.is_explained_without_model,
            offers: Offers::new(report, hints),
            view,
        }
    }
}

impl Offers {
    fn new(report: &Report, hints: Hints) -> Self {
        let unfinished = report.unfinished.as_ref();
        let is_parsed = report.language.and_then(grammar_of).is_some();
        Self {
            problem: report.fits_problem.map(ProblemName::from),
            budget: unfinished.and_then(|it| Some(it.budget_needed?.as_secs())),
            language: (unfinished.is_some() && unfinished::suits_pypy(report))
                .then_some(Language::PyPy.id()),
            fix: hints == Hints::Line && is_parsed && report.counterexample.is_some(),
        }
    }
}
