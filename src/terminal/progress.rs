//! The progress bar. It draws on standard error, and only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use marbles_judge::{Event, Hints, Stage};
use marbles_messages::{Lang, t};
use marbles_report::text::{one_line, printable};
use marbles_report::view::{stage_text, verdict_text};

const WITH_TOTAL: &str = "{spinner} [{bar:24}] {pos}/{len}  {wide_msg}";
const WITHOUT_TOTAL: &str = "{spinner} {wide_msg}";
const COUNTING: &str = "{spinner} {pos}  {wide_msg}";

/// It leaves the terminal when dropped.
pub struct Progress {
    bar: ProgressBar,
    label: String,
    hints: Hints,
    lang: Lang,
}

impl Progress {
    pub fn new(label: String, hints: Hints, lang: Lang) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        bar.set_style(style(WITHOUT_TOTAL));
        bar.set_message(one_line(&label));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        Self {
            bar,
            label: one_line(&label),
            hints,
            lang,
        }
    }

    pub fn show(&self, event: Event<'_>) {
        if self.bar.is_hidden() || !self.hints.allows(event) {
            return;
        }
        match event {
            Event::Stage(stage) => {
                self.bar
                    .set_message(self.label.clone() + &stage_text(stage, self.lang));
                self.bar.set_style(style(match stage {
                    Stage::Testing | Stage::Sanitizing => WITH_TOTAL,
                    Stage::Exploring => COUNTING,
                    _ => WITHOUT_TOTAL,
                }));
            }
            Event::Progress { done, total } => self.bar.update(|state| {
                state.set_len(total.unwrap_or(0) as u64);
                state.set_pos(done as u64);
            }),
            Event::Failed(trial) => {
                let printed = trial
                    .stdout
                    .split_whitespace()
                    .take(3)
                    .collect::<Vec<_>>()
                    .join(" ");
                let news = t!(
                    self.lang,
                    "judge-first-failure",
                    verdict = verdict_text(trial.verdict, self.lang),
                    expected = trial.expected.replace('\n', " "),
                    printed = printed.chars().take(24).collect::<String>(),
                );
                self.bar
                    .println(printable(&format!("{news}\n{}", trial.board)) + "\n");
            }
            _ => {}
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    style.tick_chars("-\\|/ ").progress_chars("=> ")
}

/// It shows only on a terminal, and goes when it is dropped.
pub fn spinner(lang: Lang) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_message(t!(lang, "explain-searching"));
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
