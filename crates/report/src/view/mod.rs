//! A report in the user's language. Serialised, it is the object of `judge --json` and of the page.

mod advice;
mod around;
mod checklist;
mod grounds;
mod half_written;
mod keeping;
mod listing;
mod modelled;
mod next;
mod note;
mod notes;
mod observed;
mod others;
mod page;
mod playback;
mod run;
mod search;
mod source_line;
mod step;
mod summary;
mod trace;
mod traced;
mod unexplained;
mod unfinished;
mod wrong_step;

use marbles_judge::{Fault, Hinted, Hints, Report, Stage, Trial, Verdict};
use marbles_messages::{Lang, t};
use marbles_program::{Language, Place};
use serde::{Serialize, Serializer};

use crate::assignment::ProblemName;

pub use advice::Lesson;
pub use checklist::{CheckStatus, CheckView};
pub use grounds::Grounds;
pub use keeping::taken;
pub use listing::ListedLine;
pub use modelled::{ExampleView, ModelledMistake, StoryView};
pub use next::{Action, Next, Saved};
pub use note::Note;
pub use observed::ObservedMistake;
pub use page::PageReport;
pub use run::RunView;
pub use search::{SearchView, StateView};
pub use source_line::SourceLine;
pub use step::StepView;
pub use summary::{Cause, Witness};
pub use trace::TraceView;
pub use traced::{TracedMistake, TracingView};
pub use unexplained::Unexplained;
pub use wrong_step::{ReplayView, WrongStepView, place_text};

/// All that is said about one program. The skipped fields are no part of the JSON.
#[derive(Serialize)]
pub struct ReportView {
    pub source: String,
    pub problem: ProblemName,
    #[serde(serialize_with = "verdict_id")]
    pub verdict: Verdict,
    pub boards_run: usize,
    pub counterexample: Option<RunView>,
    pub diagnosis: Vec<MistakeView>,
    pub warnings: Vec<Note>,
    pub language: Option<&'static str>,
    pub verdict_text: String,
    pub summary: String,
    pub observations: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unexplained: Option<Unexplained>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiler_output: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_boards: Vec<OwnBoard>,
    #[serde(flatten)]
    pub tracing: TracingView,
    pub next: Next,
    /// The boards that failed in the round before, when a file is watched.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rechecked: Vec<OwnBoard>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved: Option<Saved>,
    #[serde(skip)]
    pub hints: Hints,
    #[serde(skip)]
    pub language_name: Option<&'static str>,
    /// The time and memory that it took, if it failed on no board.
    #[serde(skip)]
    pub usage: Option<String>,
    /// What is wrong, briefly enough for a table's cell.
    #[serde(skip)]
    pub phrases: Vec<String>,
    /// The same with titles for ids, and no line.
    #[serde(skip)]
    pub findings: Vec<String>,
    /// Those of them that name a cause, which other programs may share.
    #[serde(skip)]
    pub causes: Vec<Cause>,
    /// A board that shows each of them, as far as there is one.
    #[serde(skip)]
    pub witnesses: Vec<(Cause, Witness)>,
    /// The whole program.
    #[serde(skip)]
    pub listing: Vec<ListedLine>,
    /// Where the compiler's first error is.
    #[serde(skip)]
    compiler_place: Option<Place>,
    /// Why the modelled mistakes can be believed, if there are any.
    #[serde(skip)]
    pub grounds: Option<String>,
    /// After a wrong step, an invalid access or another problem's rules, failing to match a model
    /// is no news.
    #[serde(skip)]
    pub is_explained_without_model: bool,
}

/// A proved mistake. All kinds have an `id` and a `message`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum MistakeView {
    Observed(Box<ObservedMistake>),
    Modelled(Box<ModelledMistake>),
    Traced(Box<TracedMistake>),
}

/// The run on one of the user's own boards.
#[derive(Serialize)]
pub struct OwnBoard {
    pub input: String,
    pub expected: String,
    pub actual: String,
    #[serde(serialize_with = "verdict_id")]
    pub verdict: Verdict,
    /// Rows and columns.
    #[serde(skip)]
    pub size: (usize, usize),
}

/// The line, among those of several files, for one that could not be judged.
#[derive(Serialize)]
pub struct Unjudged<'a> {
    pub source: &'a str,
    pub error: String,
}

impl ReportView {
    /// `source` is what the program is called.
    pub fn new(source: &str, hinted: &Hinted, lang: Lang) -> Self {
        let (report, hints) = (hinted.report(), hinted.hints());
        let mut tracing = TracingView::new(report, hints, lang);
        let (diagnosis, shown) = (report.diagnosis.as_ref(), report.counterexample.as_ref());
        let mistakes = MistakeView::all(report, &tracing, lang);
        tracing.take_lessons_from(&mistakes);
        let causes = summary::causes(report, &mistakes, &tracing, lang);
        let grounds = diagnosis.filter(|it| !it.mistakes.is_empty()).map(|it| {
            let (count, boards) = (it.mistakes.len(), it.boards_matched);
            t!(lang, "diagnosis-proved", count = count, boards = boards)
        });
        let has_other_cause = shown.is_some_and(|shown| {
            matches!(shown.fault, Fault::InvalidAccess(_)) || report.fits_problem.is_some()
        });
        Self {
            source: source.to_owned(),
            problem: report.problem.into(),
            verdict: report.verdict,
            boards_run: report.boards_run,
            counterexample: shown.map(|shown| RunView::of(shown, report, lang)),
            phrases: summary::phrases(report, &causes, &tracing, lang),
            findings: summary::findings(report, &causes, |it| &it.title, lang),
            witnesses: summary::witnesses(&causes, &mistakes, &tracing),
            listing: listing::of(report, &tracing, hints, lang),
            causes,
            compiler_place: run::compiler_place(report),
            next: Next::new(report, &tracing, &mistakes, hints, lang),
            diagnosis: mistakes,
            warnings: notes::warnings(report, lang),
            language: report.language.map(Language::id),
            verdict_text: verdict_text(report.verdict, lang),
            summary: summary::summary(report, lang),
            observations: notes::observations(report, lang),
            unexplained: diagnosis.and_then(|it| Unexplained::new(it, report, lang)),
            compiler_output: run::compiler_output(report),
            own_boards: report.own_trials.iter().map(OwnBoard::new).collect(),
            language_name: report.language.map(Language::name),
            usage: summary::usage(report, lang),
            is_explained_without_model: has_other_cause
                || !tracing.wrong_steps.is_empty()
                || !tracing.confirmed_lines.is_empty(),
            grounds,
            tracing,
            hints,
            rechecked: hinted.rechecked().iter().map(OwnBoard::new).collect(),
            saved: None,
        }
    }

    /// The line to look at first, be it a compiler's or a trace's.
    pub fn likeliest_place(&self) -> Option<Place> {
        let traced = self.tracing.source_lines.first().map(SourceLine::place);
        traced.or_else(|| self.compiler_place.clone())
    }
}

impl MistakeView {
    fn all(report: &Report, tracing: &TracingView, lang: Lang) -> Vec<Self> {
        let observed = (report.findings.iter())
            .filter_map(|found| ObservedMistake::of(found, report, lang))
            .map(|mistake| Self::Observed(Box::new(mistake)));
        let modelled = (report.diagnosis.iter())
            .flat_map(|diagnosis| &diagnosis.mistakes)
            .map(|named| Self::Modelled(Box::new(ModelledMistake::new(named, report, lang))));
        let mut all: Vec<_> = observed.chain(modelled).collect();
        for (step, view) in traced::wrong_steps(report).iter().zip(&tracing.wrong_steps) {
            if all.iter().all(|named| view.mistake != Some(named.id())) {
                all.extend(
                    TracedMistake::of(step, view, report.problem.task(), lang)
                        .map(|it| Self::Traced(it.into())),
                );
            }
        }
        all
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Observed(mistake) => mistake.id,
            Self::Modelled(mistake) => mistake.id,
            Self::Traced(mistake) => mistake.id,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Observed(mistake) => &mistake.lesson.title,
            Self::Modelled(mistake) => &mistake.lesson.title,
            Self::Traced(mistake) => &mistake.lesson.title,
        }
    }
}

impl OwnBoard {
    fn new(trial: &Trial) -> Self {
        Self {
            input: trial.board.to_string(),
            expected: trial.expected.clone(),
            actual: trial.stdout.trim_end().to_owned(),
            verdict: trial.verdict,
            size: (trial.board.rows(), trial.board.cols()),
        }
    }
}

pub fn verdict_text(verdict: Verdict, lang: Lang) -> String {
    t!(lang, "judge-verdict", verdict = verdict.id())
}

pub fn stage_text(stage: Stage, lang: Lang) -> String {
    t!(lang, "judge-stage", stage = stage.id())
}

fn verdict_id<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(verdict.id())
}

/// What stands for `$line` in a message: `7`, or `7 of cell 3`.
pub fn line_text(place: &Place, lang: Lang) -> String {
    let line = place.line.to_string();
    match (&place.file, place.cell) {
        (Some(file), _) => t!(lang, "files-line-in-file", line = line, file = file),
        (None, Some(cell)) => t!(lang, "files-line-in-cell", line = line, cell = cell),
        (None, None) => line,
    }
}
