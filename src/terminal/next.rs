//! The end of a report: the one thing to do next, and the command that helps with it.

use anstyle::{AnsiColor, Style};
use marbles_messages::t;
use marbles_report::assignment::ProblemName;
use marbles_report::text::one_line;
use marbles_report::view::{Action, ReportView};

use super::page::Page;
use crate::programs::ChosenBy;
use crate::shell;

pub const GREEN: Style = AnsiColor::Green.on_default().bold();

pub fn add(page: &mut Page, view: &ReportView, chosen_by: ChosenBy) {
    let lang = page.lang;
    page.labelled(GREEN, &t!(lang, "next-label"), &view.next.message);
    let ours = |command| own_command(command, &view.source, &view.problem, chosen_by);
    let is_step = matches!(view.problem, ProblemName::Step(_));
    let has_cure = is_step && !view.tracing.confirmed_lines.is_empty();
    match (view.next.id, &view.saved) {
        (_, Some(saved)) => {
            let (input, answer) = (&saved.input_file, &saved.answer_file);
            let told = t!(lang, "next-saved", input = input, answer = answer);
            page.attach(page.wrapped(&told));
            offer(page, "run", saved.command.clone());
        }
        (Action::TakeStep, _) => {
            let read = |name: &ProblemName| format!("marbles problem --problem {name}");
            offer(page, "read", view.next.problem.as_ref().map(read));
        }
        (Action::FindIt, _) => {
            let more = view.hints.more().unwrap_or_default();
            page.attach(page.wrapped(&t!(lang, "next-more-hints", hints = more.id())));
        }
        (Action::MendLine | Action::MendMistake, _) if view.tracing.traced || has_cure => {
            offer(page, "fix", ours("fix"))
        }
        (Action::Debug, _) if view.tracing.traced => offer(page, "trace", ours("trace")),
        (Action::Debug, _) => page.attach(page.wrapped(&t!(lang, "next-save"))),
        _ => {}
    }
}

fn offer(page: &mut Page, action: &str, command: Option<String>) {
    if command.is_some() {
        page.attach(page.wrapped(&t!(page.lang, "next-command", action = action)));
        attach_command(page, command);
    }
}

/// It is not broken into lines, so that it can be copied.
pub fn attach_command(page: &mut Page, command: Option<String>) {
    if let Some(command) = command {
        page.attach(format!("  {}", one_line(&command)));
    }
}

pub fn own_command(
    command: &str,
    file: &str,
    problem: &ProblemName,
    chosen_by: ChosenBy,
) -> Option<String> {
    let flag = match chosen_by {
        ChosenBy::Flag => format!(" --problem {}", shell::problem(problem)?),
        _ => String::new(),
    };
    Some(format!(
        "marbles {command}{flag} {}",
        shell::path(file.as_ref())?
    ))
}
