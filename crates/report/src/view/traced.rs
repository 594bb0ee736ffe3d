//! What was seen inside the program, as both `judge` and `trace` tell it.

use marbles_judge::{Fault, Hints, Report, Slip};
use marbles_messages::{Lang, t};
use marbles_program::Language;
use marbles_puzzle::Task;
use marbles_trace::{Line, Seen, Tracing, Untraced, WrongStep};
use serde::Serialize;

use super::advice::Lesson;
use super::source_line::{self, SourceLine};
use super::wrong_step::{self, WrongStepView};
use super::{ExampleView, Grounds, MistakeView, Note, RunView};

#[derive(Serialize)]
pub struct TracingView {
    pub traced: bool,
    /// Why not, if tracing was called for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_traced: Option<Note>,
    pub wrong_steps: Vec<WrongStepView>,
    pub lines: Vec<u32>,
    /// The first of `lines`, which an experiment confirmed.
    pub confirmed_lines: Vec<u32>,
    pub source_lines: Vec<SourceLine>,
    /// Says that experiments were made, and confirmed no line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line_not_found: Option<String>,
}

/// A mistake that a wrong step proves. It has the keys of both other kinds, since a script may
/// expect either for its id.
#[derive(Serialize)]
pub struct TracedMistake {
    pub id: &'static str,
    pub message: String,
    pub grounds: Grounds,
    #[serde(flatten)]
    pub lesson: Lesson,
    pub example: ExampleView,
    pub evidence: RunView,
}

impl TracingView {
    pub fn new(report: &Report, hints: Hints, lang: Lang) -> Self {
        let nothing = Tracing::default();
        let tracing = report.tracing.as_ref().unwrap_or(&nothing);
        let steps = tracing.wrong_steps.iter();
        let lines = match tracing.lines[..] {
            [] => &Vec::from_iter(line_of_failure(report)),
            _ => &tracing.lines,
        };
        let confirmed = Vec::from_iter(lines.iter().filter(|it| it.is_confirmed()).cloned());
        let was_sought = hints == Hints::Line
            && report.tracing.is_some()
            && tracing.untraced != Some(Untraced::Language)
            && tracing.half_written.is_none()
            && (report.counterexample.is_some() || !tracing.wrong_steps.is_empty());
        // Prints that are too many need no experiment, nor does a digit for the letter O.
        let is_plain = lines.first().is_some_and(|it| {
            matches!(
                it.grounds,
                marbles_trace::Grounds::Seen(Seen::Printed | Seen::Typo(_))
            )
        });
        Self {
            line_not_found: (was_sought && confirmed.is_empty() && !is_plain)
                .then(|| t!(lang, "line-not-found", seen = lines.len())),
            confirmed_lines: source_line::numbers(&confirmed, &report.layout),
            traced: report.tracing.is_some() && tracing.untraced.is_none(),
            // The report has said that there is no search, or its task asks for none.
            not_traced: (tracing.untraced)
                .filter(|&why| tracing.half_written.is_none() && why != Untraced::NoSearch)
                .map(|why| not_traced(why, report.language, lang)),
            wrong_steps: steps
                .map(|it| WrongStepView::new(it, report, lang))
                .collect(),
            lines: match super::run::compiler_place(report) {
                Some(place) => vec![place.line],
                None => source_line::numbers(lines, &report.layout),
            },
            source_lines: SourceLine::all(lines, &report.layout, lang),
        }
    }

    /// A mistake that a run shows may have advice that is more exact than its usual text.
    pub(super) fn take_lessons_from(&mut self, mistakes: &[MistakeView]) {
        for step in &mut self.wrong_steps {
            let proved = mistakes.iter().find(|it| step.mistake == Some(it.id()));
            if let Some(MistakeView::Observed(observed)) = proved {
                step.lesson = Some(observed.lesson.clone());
            }
        }
    }

    /// The lines to look at that no wrong step shows: the confirmed ones, and the seen ones.
    pub fn other_lines(&self) -> (Vec<SourceLine>, Vec<SourceLine>) {
        let shown = self.wrong_steps.iter().flat_map(|step| &step.source_lines);
        let shown: Vec<_> = shown.map(SourceLine::place).collect();
        let mut others = self.source_lines.clone();
        others.retain(|other| !shown.contains(&other.place()));
        (others.into_iter()).partition(|it| it.grounds == Grounds::Confirmed)
    }

    /// Whether a wrong step tells of the mistake with that id.
    pub fn tells(&self, mistake: &str) -> bool {
        (self.wrong_steps.iter()).any(|step| step.mistake == Some(mistake))
    }
}

impl TracedMistake {
    pub fn of(step: &WrongStep, view: &WrongStepView, task: Task, lang: Lang) -> Option<Self> {
        let mistake = step.mistake?;
        let [should, acts_as_if] = wrong_step::stories(step, task, lang);
        let lesson = view.lesson.clone()?;
        Some(Self {
            id: mistake.id(),
            grounds: view.grounds,
            message: format!("{} {}", lesson.does, view.summary),
            lesson,
            example: ExampleView {
                input: view.input.clone(),
                expected: view.expected.lines().next().unwrap_or_default().to_owned(),
                actual: view.actual.clone(),
                should,
                acts_as_if,
                agreed_tilts: view.path.as_ref().map_or(0, String::len),
            },
            evidence: RunView {
                input: view.input.clone(),
                expected: view.expected.clone(),
                actual: view.actual.clone().unwrap_or_default(),
                message: view.summary.clone(),
                ..RunView::default()
            },
        })
    }
}

pub fn wrong_steps(report: &Report) -> &[WrongStep] {
    (report.tracing.as_ref()).map_or(&[], |tracing| &tracing.wrong_steps)
}

/// The line that a sanitizer or a traceback named, which needs no trace.
fn line_of_failure(report: &Report) -> Option<Line> {
    let (number, text) = match &report.counterexample.as_ref()?.fault {
        Fault::InvalidAccess(note) => note.line.clone()?,
        Fault::Slip(Slip::CrashesAlways { line, .. }) => line.clone()?,
        _ => return None,
    };
    let span = text.len() - text.trim_start().len()..text.trim_end().len();
    Some(Line {
        number,
        text,
        span,
        grounds: marbles_trace::Grounds::Seen(Seen::Crashed),
    })
}

pub(super) fn not_traced(why: Untraced, language: Option<Language>, lang: Lang) -> Note {
    let id = match (why, language) {
        (Untraced::Language, None) => "command",
        (Untraced::Language, Some(_)) => "language",
        (Untraced::Probes, _) => "probes",
        (Untraced::OutputDiffers, _) => "output-differs",
        (Untraced::NoStates, _) => "no-states",
        (Untraced::NoSearch, _) => "no-search",
        (Untraced::OutOfTime, _) => "out-of-time",
    };
    let name = language.map_or("", Language::name);
    Note::new(id, t!(lang, "trace-not-traced", why = id, language = name))
}
