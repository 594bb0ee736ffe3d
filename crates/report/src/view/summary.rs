//! A report in a few words.

use marbles_judge::{Fault, Mistake, Report, Trial, Verdict};
use marbles_messages::{Lang, t};
use marbles_program::Outcome;

use super::run::compiler_place;
use super::wrong_step::brief;
use super::{ExampleView, MistakeView, SourceLine, TracingView, line_text};
use crate::assignment::ProblemName;
use crate::text::{megabytes, milliseconds};

pub fn summary(report: &Report, lang: Lang) -> String {
    let run = report.boards_run;
    if let Some(unfinished) = &report.unfinished {
        return super::unfinished::summary(report, unfinished, lang);
    }
    match (report.verdict, &report.compile_error) {
        (Verdict::Accepted, _) => t!(lang, "judge-summary-accepted", run = run),
        (Verdict::Incomplete, _) => t!(lang, "judge-summary-unsanitized", run = run),
        (_, Some(error)) if matches!(error.outcome, Outcome::Failed(_)) => {
            t!(lang, "judge-summary-compile")
        }
        (_, Some(_)) => t!(lang, "judge-summary-compile-limit"),
        _ => t!(lang, "judge-summary-failed", run = run),
    }
}

/// The time and memory of a program that failed on no board.
pub fn usage(report: &Report, lang: Lang) -> Option<String> {
    if !matches!(report.verdict, Verdict::Accepted | Verdict::Incomplete) || report.boards_run == 0
    {
        return None;
    }
    let (ms, limit) = (
        milliseconds(report.slowest),
        report.limits.cpu_time.as_secs(),
    );
    let mut sentences = vec![match report.stretched_time {
        None => t!(lang, "judge-slowest", ms = ms, seconds = limit),
        Some(time) => {
            let allowed = time.as_secs_f64().ceil() as u64;
            t!(
                lang,
                "page-slowest",
                ms = ms,
                allowed = allowed,
                seconds = limit
            )
        }
    }];
    if let Some(bytes) = report.peak_memory_bytes {
        let limit = megabytes(report.limits.memory_bytes);
        sentences.push(t!(
            lang,
            "judge-peak-memory",
            mb = megabytes(bytes),
            limit = limit
        ));
    }
    if report.boards_sanitized > 0 {
        sentences.push(t!(
            lang,
            "judge-sanitized",
            boards = report.boards_sanitized
        ));
    }
    if report.boards_traced > 0 {
        sentences.push(t!(lang, "judge-traced", boards = report.boards_traced));
    }
    Some(sentences.join(" "))
}

/// One reason why a program fails.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    /// Its id, if it is a proved mistake.
    pub id: Option<&'static str>,
    pub title: String,
}

pub fn causes(
    report: &Report,
    mistakes: &[MistakeView],
    tracing: &TracingView,
    lang: Lang,
) -> Vec<Cause> {
    // `fits_problem` is the same news, with the number.
    let is_news = |it: &&MistakeView| {
        report.fits_problem.is_none() || it.id() != Mistake::OtherProblemOutput.id()
    };
    let proved = mistakes.iter().filter(is_news).map(|it| Cause {
        id: Some(it.id()),
        title: it.title().to_owned(),
    });
    let steps = tracing.wrong_steps.iter().filter(|_| mistakes.is_empty());
    let mut titles: Vec<_> = steps.map(|step| step.title.clone()).collect();
    if let Some(problem) = report.fits_problem {
        titles.push(t!(
            lang,
            "judge-note-fits",
            problem = ProblemName::from(problem).label(lang)
        ));
    }
    if (report.counterexample.as_ref()).is_some_and(|it| matches!(it.fault, Fault::Unstable(_))) {
        titles.push(t!(lang, "judge-note-unstable"));
    }
    let seen = titles.into_iter().map(|title| Cause { id: None, title });
    proved.chain(seen).collect()
}

/// A board on which a cause shows.
#[derive(Clone)]
pub struct Witness {
    pub input: String,
    pub expected: String,
    /// `None` if the program did not finish.
    pub actual: Option<String>,
}

impl Witness {
    pub fn answers(&self, lang: Lang) -> String {
        let (expected, printed) = (
            brief(Some(&self.expected), lang),
            brief(self.actual.as_deref(), lang),
        );
        t!(
            lang,
            "group-witness",
            expected = expected,
            printed = printed
        )
    }
}

pub fn witnesses(
    causes: &[Cause],
    mistakes: &[MistakeView],
    tracing: &TracingView,
) -> Vec<(Cause, Witness)> {
    let witness = |input: &String, expected: &String, actual: Option<&String>| Witness {
        input: input.clone(),
        expected: expected.clone(),
        actual: actual.cloned(),
    };
    let of_example = |it: &ExampleView| witness(&it.input, &it.expected, it.actual.as_ref());
    let of_cause = |cause: &Cause| {
        let found = match mistakes.iter().find(|it| Some(it.id()) == cause.id) {
            Some(MistakeView::Observed(it)) => witness(
                &it.evidence.input,
                &it.evidence.expected,
                Some(&it.evidence.actual),
            ),
            Some(MistakeView::Modelled(it)) => of_example(&it.example),
            Some(MistakeView::Traced(it)) => of_example(&it.example),
            None => {
                let step = tracing
                    .wrong_steps
                    .iter()
                    .find(|it| it.title == cause.title)?;
                witness(&step.input, &step.expected, step.actual.as_ref())
            }
        };
        Some((cause.clone(), found))
    };
    causes.iter().filter_map(of_cause).collect()
}

/// The causes by `name`, or else what was seen on the failing board.
pub fn findings(
    report: &Report,
    causes: &[Cause],
    name: fn(&Cause) -> &str,
    lang: Lang,
) -> Vec<String> {
    match &report.counterexample {
        Some(shown) if causes.is_empty() => vec![seen(&shown.trial, lang)],
        _ => causes.iter().map(|it| name(it).to_owned()).collect(),
    }
}

/// For a table's cell: the mistakes by id, and the likeliest line.
pub fn phrases(
    report: &Report,
    causes: &[Cause],
    tracing: &TracingView,
    lang: Lang,
) -> Vec<String> {
    let mut notes = findings(report, causes, |it| it.id.unwrap_or(&it.title), lang);
    let place = tracing.source_lines.first().map(SourceLine::place);
    let line = place
        .or_else(|| compiler_place(report))
        .map(|it| line_text(&it, lang));
    notes.extend(line.map(|line| t!(lang, "judge-note-line", line = line)));
    notes
}

fn seen(trial: &Trial, lang: Lang) -> String {
    let size = format!("{}x{}", trial.board.rows(), trial.board.cols());
    if trial.verdict != Verdict::WrongAnswer {
        return t!(lang, "judge-note-fails-on", size = size);
    }
    let [printed, expected] = [&trial.stdout, &trial.expected].map(|it| brief(Some(it), lang));
    t!(
        lang,
        "group-printed",
        printed = printed,
        expected = expected,
        size = size
    )
}
