//! All that `marbles trace` says. Serialised, it is the object of `trace --json`.

use marbles_judge::{Hints, Report};
use marbles_messages::{Lang, t};
use marbles_program::{Language, Layout};
use marbles_trace::{Order, Roles, Untraced};
use serde::Serialize;

use super::traced::{not_traced, wrong_steps};
use super::{Note, SearchView, TracingView, half_written, line_text, taken};
use crate::assignment::ProblemName;

#[derive(Serialize)]
pub struct TraceView {
    pub source: String,
    pub problem: ProblemName,
    pub language: Option<&'static str>,
    #[serde(flatten)]
    pub tracing: TracingView,
    /// How the program was understood.
    pub reading: Option<String>,
    pub searches: Vec<SearchView>,
    /// Which part of the file is the program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiler_output: Option<String>,
    #[serde(skip)]
    pub language_name: Option<&'static str>,
}

impl TraceView {
    pub fn new(source: &str, report: &Report, lang: Lang) -> Self {
        // No failing board is shown here, so no step may speak of one.
        let mut report = report.clone();
        report.counterexample = None;
        let report = &report;
        let mut tracing = TracingView::new(report, Hints::Line, lang);
        if report.compile_error.is_some() {
            tracing.not_traced = Some(Note::new(
                "compile-error",
                t!(lang, "judge-summary-compile"),
            ));
        }
        let facts = report.tracing.as_ref();
        if half_written::of(report).is_some() {
            tracing.not_traced = Some(Note::new("no-search", half_written::message(report, lang)));
        } else if let Some(why @ Untraced::NoSearch) = facts.and_then(|it| it.untraced) {
            tracing.not_traced = Some(not_traced(why, report.language, lang));
        }
        Self {
            source: source.to_owned(),
            problem: report.problem.into(),
            language: report.language.map(Language::id),
            tracing,
            taken: taken(&report.layout, report.language, lang),
            reading: facts.and_then(|it| Some(reading(it.roles.as_ref()?, &report.layout, lang))),
            searches: (facts.iter().flat_map(|it| &it.searches))
                .map(|seen| SearchView::new(seen, wrong_steps(report), report.problem, lang))
                .collect(),
            compiler_output: super::run::compiler_output(report),
            language_name: report.language.map(Language::name),
        }
    }
}

fn reading(roles: &Roles, layout: &Layout, lang: Lang) -> String {
    let Roles { order, take, .. } = roles;
    let order = match order {
        Some(Order::Queue) => "queue",
        Some(Order::Stack) => "stack",
        Some(Order::Recursion) => "recursion",
        Some(Order::Replay) => "replay",
        None => "unknown",
    };
    let mut sentences = vec![t!(
        lang,
        "trace-order",
        order = order,
        line = line_text(&layout.place(take.line), lang)
    )];
    let mut names: Vec<_> = take
        .marbles
        .iter()
        .map(|name| format!("`{name}`"))
        .collect();
    names.dedup();
    if !names.is_empty() {
        sentences.push(t!(lang, "trace-marbles", names = names.join(", ")));
    }
    sentences.extend((take.count.as_ref()).map(|name| t!(lang, "trace-count", name = name)));
    let others = [
        ("grid", &roles.grid),
        ("direction", &roles.direction),
        ("queue", &roles.queue),
        ("visited", &roles.visited),
    ];
    for (role, name) in others {
        sentences.extend(
            name.as_ref()
                .map(|name| t!(lang, "trace-role", role = role, name = name)),
        );
    }
    let lines = Vec::from_iter(roles.tilt_lines.iter().map(|&it| layout.place(it)));
    if !lines.is_empty()
        && lines
            .iter()
            .all(|it| it.cell.is_none() && it.file.is_none())
    {
        let runs = lines
            .chunk_by(|a, b| a.line + 1 == b.line)
            .map(|run| match run {
                [first, .., last] => format!("{}-{}", first.line, last.line),
                _ => run[0].line.to_string(),
            });
        sentences.push(t!(
            lang,
            "trace-tilt-lines",
            lines = Vec::from_iter(runs).join(", ")
        ));
    }
    sentences.join(" ")
}
