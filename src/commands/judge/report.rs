//! The report on one program, for a terminal.

use anstyle::{AnsiColor, Style};
use marbles_judge::{Fault, Report, Trial, Verdict};
use unicode_width::UnicodeWidthStr;

use super::diagnosis;
use super::entries::{ChosenBy, Entry};
use super::table::{Columns, painted_verdict};
use super::wording::{Evidence, Finding, Named, Note, megabytes, milliseconds, one_line, worded};
use crate::draw;
use crate::i18n::{Lang, t};
use crate::terminal::printable;

const BOLD: Style = Style::new().bold();
const RED: Style = AnsiColor::Red.on_default().bold();
const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const CYAN: Style = AnsiColor::Cyan.on_default().bold();

/// The widest that a paragraph gets, however wide the terminal.
const MOST_WIDTH: usize = 100;
/// The lines shown of a program's output, and of a compiler's.
const OUTPUT_LINES: usize = 12;
const COMPILER_LINES: usize = 40;
const LINE_LETTERS: usize = 200;

pub fn render(entry: &Entry, report: &Report, lang: Lang) -> String {
    let worded = worded(&entry.name, report, lang);
    let mut page = Page {
        blocks: Vec::new(),
        lang,
    };
    page.blocks.push(heading(entry, report, lang));
    if !report.own_trials.is_empty() {
        page.own_boards(&report.own_trials);
    }
    page.blocks.push(format!(
        "{}\n{}",
        painted_verdict(report.verdict, lang),
        prose(&worded.summary)
    ));
    if matches!(report.verdict, Verdict::Accepted | Verdict::Incomplete) && report.boards_run > 0 {
        page.usage(report);
    }
    if let Some(output) = &worded.compiler_output {
        page.blocks.push(excerpt(output, COMPILER_LINES).join("\n"));
    }
    if let Some(evidence) = &worded.counterexample {
        page.blocks.push(format!(
            "{BOLD}{}{BOLD:#}",
            t!(lang, "judge-counterexample")
        ));
        page.evidence(evidence);
    }
    for named in &worded.diagnosis {
        if let Named::Seen(finding) = named {
            page.finding(finding, worded.counterexample.as_ref());
        }
    }
    for note in &worded.observations {
        page.note(CYAN, &t!(lang, "label-notice"), note);
    }
    // An invalid access can give any answer at all, so failing to match one is no news.
    let is_explained = report.counterexample.as_ref().is_some_and(|shown| {
        matches!(shown.fault, Fault::InvalidAccess(_)) || report.fits_problem.is_some()
    });
    if let Some(diagnosis) = &report.diagnosis
        && !(is_explained && diagnosis.mistakes.is_empty())
    {
        page.blocks.push(
            diagnosis::render(diagnosis, lang)
                .trim_matches('\n')
                .to_owned(),
        );
    }
    for note in &worded.warnings {
        page.note(YELLOW, &t!(lang, "label-warning"), note);
    }
    page.blocks.retain(|block| !block.is_empty());
    page.blocks.join("\n\n") + "\n"
}

fn heading(entry: &Entry, report: &Report, lang: Lang) -> String {
    let by = match entry.chosen_by {
        ChosenBy::Flag => "flag",
        ChosenBy::Path => "path",
        ChosenBy::Default => "default",
    };
    let problem = t!(
        lang,
        "judge-problem",
        problem = report.problem.to_string(),
        by = by
    );
    let language = report
        .language
        .map_or(String::new(), |it| format!("{}, ", it.name()));
    format!(
        "{BOLD}{}{BOLD:#}: {language}{problem}",
        one_line(&entry.name)
    )
}

/// Paragraphs, to be joined by empty lines.
struct Page {
    blocks: Vec<String>,
    lang: Lang,
}

impl Page {
    fn own_boards(&mut self, trials: &[Trial]) {
        let lang = self.lang;
        let brief = |output: &str| {
            let words = output.split_whitespace().collect::<Vec<_>>().join(" ");
            clipped(&one_line(&words), 24)
        };
        let row = |(index, trial): (usize, &Trial)| {
            let size = format!("{}x{}", trial.board.rows(), trial.board.cols());
            let verdict = painted_verdict(trial.verdict, lang);
            [
                (index + 1).to_string(),
                size,
                brief(&trial.expected),
                brief(&trial.stdout),
                verdict,
            ]
        };
        let titles = [
            t!(lang, "judge-your-board"),
            t!(lang, "judge-size"),
            t!(lang, "judge-expected"),
            t!(lang, "judge-printed"),
            t!(lang, "judge-result"),
        ];
        let rows: Vec<_> = trials.iter().enumerate().map(row).collect();
        let columns = Columns::fitting(rows.iter().chain([&titles]));
        let lines = rows.iter().map(|row| columns.line(row));
        self.blocks.push(
            [columns.heading(&titles)]
                .into_iter()
                .chain(lines)
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }

    fn usage(&mut self, report: &Report) {
        let lang = self.lang;
        let (ms, limit) = (
            milliseconds(report.slowest),
            report.limits.cpu_time.as_secs(),
        );
        let mut sentences = vec![t!(lang, "judge-slowest", ms = ms, seconds = limit)];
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
        self.blocks.push(prose(&sentences.join(" ")));
    }

    fn evidence(&mut self, evidence: &Evidence) {
        let lang = self.lang;
        let shown = |output: &str| match output.trim().is_empty() {
            true => vec![t!(lang, "judge-nothing")],
            false => excerpt(output, OUTPUT_LINES),
        };
        let mut fields = vec![
            (t!(lang, "judge-expected"), shown(&evidence.expected)),
            (t!(lang, "judge-printed"), shown(&evidence.actual)),
        ];
        if let Some(other) = &evidence.other_actual {
            fields.push((t!(lang, "judge-printed-again"), shown(other)));
        }
        if !evidence.stderr.is_empty() {
            fields.push((t!(lang, "judge-stderr"), shown(&evidence.stderr)));
        }
        self.blocks.extend([
            board(&evidence.input),
            labelled(&fields),
            prose(&evidence.message),
        ]);
    }

    fn finding(&mut self, finding: &Finding, already_shown: Option<&Evidence>) {
        let lang = self.lang;
        self.blocks
            .push(format!("{BOLD}{}{BOLD:#} ({})", finding.title, finding.id));
        let own = &finding.evidence;
        if already_shown
            .is_none_or(|shown| (&shown.input, &shown.message) != (&own.input, &own.message))
        {
            self.evidence(own);
        }
        let rule = format!("{} {}", finding.rule, finding.why);
        let advice = t!(lang, "judge-look-for", advice = finding.look_for);
        self.blocks.extend([prose(&rule), prose(&advice)]);
    }

    fn note(&mut self, style: Style, label: &str, note: &Note) {
        let text = prose(&format!("{label}: {}", note.message));
        let rest = text.strip_prefix(label).unwrap_or(&text);
        self.blocks.push(format!("{style}{label}{style:#}{rest}"));
        match (&note.evidence, &note.input) {
            (Some(evidence), _) => self.evidence(evidence),
            (None, Some(input)) => self.blocks.push(board(input)),
            (None, None) => {}
        }
    }
}

pub fn prose(text: &str) -> String {
    draw::wrap(&printable(text), draw::terminal_width().min(MOST_WIDTH))
}

/// The input as it is, at the margin, so that it can be copied. Only colour is added.
fn board(input: &str) -> String {
    let coloured = |mark| match mark {
        'R' => format!("{RED}R{RED:#}"),
        'B' => format!("{BLUE}B{BLUE:#}"),
        'O' => format!("{BOLD}O{BOLD:#}"),
        other => other.to_string(),
    };
    input.trim_end().chars().map(coloured).collect()
}

fn labelled(fields: &[(String, Vec<String>)]) -> String {
    let width = fields
        .iter()
        .map(|(label, _)| label.width())
        .max()
        .unwrap_or(0)
        + 2;
    let field = |(label, lines): &(String, Vec<String>)| {
        let (padding, margin) = (" ".repeat(width - label.width()), " ".repeat(width));
        format!(
            "{BOLD}{label}{BOLD:#}{padding}{}",
            lines.join(&format!("\n{margin}"))
        )
    };
    fields.iter().map(field).collect::<Vec<_>>().join("\n")
}

/// Both ends of a long text, as the first error and the final answer matter most.
fn excerpt(text: &str, most_lines: usize) -> Vec<String> {
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > most_lines {
        lines.splice(most_lines * 2 / 3 - 1..lines.len() - most_lines / 3, ["…"]);
    }
    lines
        .iter()
        .map(|line| clipped(&printable(line), LINE_LETTERS))
        .collect()
}

fn clipped(line: &str, letters: usize) -> String {
    match line.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
