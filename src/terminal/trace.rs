//! A program's search beside the right one, for a terminal.

use anstyle::Style;
use marbles_messages::{Lang, t};
use marbles_report::view::{SearchView, StateView, TraceView, place_text};

use super::columns::Columns;
use super::next::{GREEN, attach_command, own_command};
use super::page::Page;
use super::report::{COMPILER_LINES, heading};
use super::style::{BOLD, RED};
use super::{run, steps};
use crate::programs::ChosenBy;

const DIM: Style = Style::new().dimmed();
/// The rows of one layer. Those of wrong steps are the last to be left out.
const MOST_ROWS: usize = 8;
/// The layers past the right search's last, where a search with no limit can go on for hundreds.
const MOST_EXTRA_LAYERS: usize = 3;

pub fn render(view: &TraceView, chosen_by: ChosenBy, width: usize, lang: Lang) -> String {
    let mut page = Page::new(width, lang);
    let tracing = &view.tracing;
    page.push(heading(
        &view.source,
        view.language_name,
        &view.problem,
        chosen_by,
        lang,
    ));
    match &tracing.not_traced {
        Some(note) => page.attach(page.wrapped(&note.message)),
        None => {
            let found = t!(lang, "trace-found", count = tracing.wrong_steps.len());
            page.attach(format!("{BOLD}{}{BOLD:#}", page.wrapped(&found)));
        }
    }
    if let Some(output) = &view.compiler_output {
        page.push(run::excerpt(output, COMPILER_LINES).join("\n"));
    }
    view.taken.iter().for_each(|note| page.notice(note));
    page.prose(view.reading.as_deref().unwrap_or_default());
    if !view.searches.is_empty() {
        page.prose(&t!(lang, "trace-how-to-read"));
    }
    for (number, search) in (1..).zip(&view.searches) {
        let title = t!(
            lang,
            "trace-board",
            number = number,
            count = view.searches.len()
        );
        page.drawing(&[search.frame.clone().titled(title)]);
        add_layers(&mut page, search);
    }
    steps::add(&mut page, &view.source, tracing, true);
    add_next(&mut page, view, chosen_by);
    page.finish()
}

fn add_next(page: &mut Page, view: &TraceView, chosen_by: ChosenBy) {
    let (lang, label) = (page.lang, t!(page.lang, "next-label"));
    let message = match view.tracing.source_lines.first() {
        _ if view.compiler_output.is_some() => t!(lang, "next-mend-build"),
        None if view.tracing.wrong_steps.is_empty() => t!(lang, "next-judge"),
        Some(line) if view.tracing.line_not_found.is_some() => {
            t!(lang, "next-follow-to-line", line = line.line_text(lang))
        }
        Some(line) => t!(lang, "next-mend-line", line = line.line_text(lang)),
        None => t!(lang, "next-mend-mistake"),
    };
    page.labelled(GREEN, &label, &message);
    attach_command(
        page,
        own_command("judge", &view.source, &view.problem, chosen_by),
    );
}

fn add_layers(page: &mut Page, search: &SearchView) {
    let lang = page.lang;
    let is_right_at = |depth: usize, state: &StateView| {
        state
            .right_path
            .as_ref()
            .is_some_and(|path| path.len() == depth)
    };
    let right_layers = (search.layers.iter().enumerate())
        .take_while(|(depth, layer)| layer.iter().any(|state| is_right_at(*depth, state)))
        .count();
    let shown = search.layers.len().min(right_layers + MOST_EXTRA_LAYERS);
    let mut rows = Vec::new();
    for (depth, layer) in search.layers[..shown].iter().enumerate() {
        let first = rows.len();
        rows.extend(
            chosen(layer)
                .into_iter()
                .map(|state| row(state, depth, lang)),
        );
        if layer.len() > MOST_ROWS {
            let more = t!(lang, "trace-more-states", count = layer.len() - MOST_ROWS);
            rows.push(["", "", "", "", &more].map(str::to_owned));
        }
        if let Some(row) = rows.get_mut(first) {
            row[0] = depth.to_string();
        }
    }
    let titles = ["tilts", "red", "blue", "right", "yours"]
        .map(|column| t!(lang, "trace-column", column = column));
    let columns = Columns::fitting(rows.iter().chain([&titles]));
    page.push(columns.heading(&titles));
    rows.iter().for_each(|row| page.attach(columns.line(row)));

    let mut notes = vec![search.ending.clone()];
    if shown < search.layers.len() {
        notes.push(t!(
            lang,
            "trace-goes-deeper",
            depth = search.layers.len() - 1
        ));
    }
    notes.extend((!search.is_whole).then(|| t!(lang, "trace-not-whole")));
    page.attach(page.wrapped(&notes.join(" ")));
}

fn chosen(layer: &[StateView]) -> Vec<&StateView> {
    let is_plain = |state: &StateView| {
        state.wrong_steps.is_empty() && state.taken.as_ref().is_none_or(|it| !it.is_wrong)
    };
    let mut indexes: Vec<_> = (0..layer.len()).collect();
    indexes.sort_by_key(|&index| is_plain(&layer[index]));
    indexes.truncate(MOST_ROWS);
    indexes.sort_unstable();
    indexes.into_iter().map(|index| &layer[index]).collect()
}

fn row(state: &StateView, depth: usize, lang: Lang) -> [String; 5] {
    let right = match state.right_path.as_deref() {
        Some("") if depth == 0 => t!(lang, "draw-start"),
        Some(path) if path.len() == depth => path.to_owned(),
        Some(path) if path.len() < depth => format!("{DIM}{}{DIM:#}", t!(lang, "trace-sooner")),
        _ => format!("{DIM}-{DIM:#}"),
    };
    let mut words = Vec::new();
    match &state.taken {
        None => words.push(format!("{DIM}{}{DIM:#}", t!(lang, "trace-not-taken"))),
        Some(taken) => {
            let tilt = taken.tilt.map_or(String::new(), |tilt| format!(" {tilt}"));
            let from = taken
                .parent
                .map_or(String::new(), |it| format!(" (#{it}{tilt})"));
            words.push(format!("#{}{from}", taken.number));
            words.extend(
                (taken.count).map(|it| t!(lang, "trace-its-count", count = it.to_string())),
            );
            words.extend((taken.times > 1).then(|| format!("x{}", taken.times)));
            words.extend(
                (taken.is_wrong).then(|| format!("{RED}{}{RED:#}", t!(lang, "trace-wrong"))),
            );
        }
    }
    for index in &state.wrong_steps {
        let see = t!(lang, "trace-see-step", number = index + 1);
        words.push(format!("{RED}{see}{RED:#}"));
    }
    let [red, blue] = [(state.red, &state.reds), (state.blue, &state.blues)].map(|(first, all)| {
        let places = all.clone().unwrap_or_else(|| Vec::from_iter(first));
        let texts = places.into_iter().map(place_text);
        texts
            .reduce(|all, next| format!("{all} {next}"))
            .unwrap_or("-".to_owned())
    });
    [String::new(), red, blue, right, words.join(" ")]
}
