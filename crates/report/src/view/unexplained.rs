//! What can still be said when no model matches.

use marbles_judge::{Contradiction, Diagnosis, Onward, Report};
use marbles_messages::{Lang, t};
use marbles_puzzle::Board;
use serde::Serialize;

use super::checklist::CheckView;
use super::step::StepView;
use super::traced::wrong_steps;
use crate::frames::{self, Frame};
use crate::text::quoted;

#[derive(Serialize)]
pub struct Unexplained {
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<ContradictionView>,
    pub checklist: Vec<CheckView>,
    /// What the checklist does and does not show.
    pub checklist_text: String,
}

#[derive(Serialize)]
pub struct ContradictionView {
    pub message: String,
    pub input: String,
    pub answer: String,
    pub next: Vec<OnwardView>,
    /// The position that `next` goes on from.
    #[serde(skip)]
    pub frame: Frame,
}

#[derive(Serialize)]
pub struct OnwardView {
    #[serde(flatten)]
    pub step: StepView,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

impl Unexplained {
    /// `None` if a model matched, or no diagnosis was tried.
    pub fn new(diagnosis: &Diagnosis, report: &Report, lang: Lang) -> Option<Self> {
        let is_traced = (report.tracing.as_ref()).is_some_and(|it| it.untraced.is_none());
        let message = match diagnosis.checklist[..] {
            [] if !diagnosis.cut_short && diagnosis.contradiction.is_none() => return None,
            _ if !wrong_steps(report).is_empty() => t!(lang, "diagnosis-steps-only"),
            [] if diagnosis.cut_short => t!(lang, "diagnosis-cut-short"),
            _ if is_traced => {
                let steps = t!(lang, "trace-no-wrong-step");
                format!("{steps} {}", t!(lang, "diagnosis-no-match"))
            }
            _ => t!(lang, "diagnosis-no-match"),
        };
        let checks = diagnosis.checklist.iter();
        Some(Self {
            message,
            contradiction: (diagnosis.contradiction.as_ref())
                .map(|it| contradiction(it, report, lang)),
            checklist_text: match checks.clone().all(|check| check.miss.is_none()) {
                true if diagnosis.checklist.is_empty() => String::new(),
                true => t!(lang, "diagnosis-all-passed"),
                false => t!(lang, "diagnosis-no-blame"),
            },
            checklist: checks.map(|it| CheckView::new(it, report, lang)).collect(),
        })
    }
}

fn contradiction(found: &Contradiction, report: &Report, lang: Lang) -> ContradictionView {
    let (answer, implied) = (quoted(Some(&found.answer), lang), &found.implied);
    let onward = found.onward.iter();
    ContradictionView {
        message: t!(
            lang,
            &lang.id_for(report.problem.task(), "diagnosis-contradiction"),
            answer = &answer,
            implied = implied
        ),
        input: found.board.to_string(),
        answer: found.answer.clone(),
        next: onward
            .filter_map(|it| next(&found.board, it, lang))
            .collect(),
        frame: Frame::of(&found.board)
            .titled(t!(lang, "diagnosis-this-position"))
            .captioned(t!(lang, "diagnosis-your-answer", answer = answer)),
    }
}

fn next(board: &Board, Onward { tilt, answer, .. }: &Onward, lang: Lang) -> Option<OnwardView> {
    let mut frame = frames::play(board, &[*tilt], lang).pop()?;
    frame.title = format!(
        "{} ({})",
        frames::direction_name(*tilt, lang),
        tilt.letter()
    );
    if let Some(answer) = answer {
        let answer = quoted(Some(answer), lang);
        frame.caption = t!(lang, "diagnosis-answer-from-here", answer = answer);
    }
    let tilt = Some(*tilt);
    Some(OnwardView {
        step: StepView { tilt, frame },
        answer: answer.clone(),
    })
}
