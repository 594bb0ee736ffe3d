//! A job's phase, as the page is told it.

use std::iter;

use marbles_judge::{Hinted, Report};
use marbles_mend::{Mended, Mending, Stop};
use marbles_messages::{Lang, t};
use marbles_program::Error;
use marbles_report::errors::error_message;
use marbles_report::mending::{MendingView, activity_text};
use marbles_report::view::{PageReport, stage_text};
use serde_json::{Value, json};

use super::{Job, diff};
use crate::Phase;

impl Job {
    /// The object of the route `judge/ID`, less its `id`.
    pub fn describe(&self, phase: &Phase, lang: Lang) -> Value {
        let (state, message) = match phase {
            Phase::Waiting { ahead } => ("waiting", t!(lang, "serve-waiting", ahead = *ahead)),
            Phase::Judging { stage, .. } => ("running", stage_text(*stage, lang)),
            Phase::Mending(activity) => ("running", activity_text(*activity, lang)),
            Phase::Judged(_) | Phase::Mended(_) => ("done", String::new()),
            Phase::Cancelled => ("cancelled", t!(lang, "serve-cancelled")),
            Phase::Failed(error) => match **error {
                Error::Starved => ("failed", t!(lang, "page-starved")),
                _ => ("failed", error_message(error, lang)),
            },
            Phase::Broken => ("failed", t!(lang, "serve-broke")),
        };
        let mut answer = json!({ "state": state, "message": message });
        match phase {
            Phase::Judging { done, total, .. } => {
                (answer["done"], answer["total"]) = (json!(done), json!(total));
            }
            Phase::Mending(_) => (answer["done"], answer["total"]) = (json!(0), json!(null)),
            Phase::Judged(report) => {
                let mut reports = self.reports(report, lang);
                answer["report"] = json!(reports.remove(0));
                answer["fuller_reports"] = json!(reports);
            }
            Phase::Mended(mending) => answer["fix"] = self.fix(mending, lang),
            _ => {}
        }
        answer
    }

    /// At the level that was asked for and at each one above, so that a further hint needs no judging.
    fn reports(&self, report: &Report, lang: Lang) -> Vec<PageReport> {
        iter::successors(Some(self.hints), |hints| hints.more())
            .map(|hints| Hinted::new(report.clone(), hints))
            .map(|hinted| {
                PageReport::new(
                    self.source.name(),
                    (&self.assignment, self.choice.by),
                    &hinted,
                    lang,
                )
            })
            .collect()
    }

    fn fix(&self, mending: &Mending, lang: Lang) -> Value {
        let (name, old) = (self.source.name(), self.source.text());
        let spans: Vec<_> = (mending.changes.iter())
            .map(|it| (it.bytes.clone(), &*it.text))
            .collect();
        let new = marbles_text::splice(old.as_bytes(), old, &spans)
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .unwrap_or_else(|| old.to_owned());
        let (diff, rows) = diff::of(name, old, &new);
        let mut view = MendingView::for_page(name, mending, diff, lang);
        view.problem = self.assignment.name_or(view.problem);
        let mut fix = json!(view);
        let result = fix["result"].as_str().unwrap_or_default();
        fix["title"] = t!(lang, "fix-title", result = result).into();
        fix["out_of_time"] = is_out_of_time(mending).into();
        fix["rows"] = rows.into();
        fix["text"] = new.into();
        fix
    }
}

fn is_out_of_time(mending: &Mending) -> bool {
    matches!(
        mending.outcome,
        Mended::Unproved(Stop::Budget)
            | Mended::Unjudged(Stop::Budget)
            | Mended::Wrong {
                stop: Stop::Budget,
                ..
            }
    )
}
