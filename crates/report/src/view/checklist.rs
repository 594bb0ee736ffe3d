//! Small boards that are each aimed at one rule. A fault anywhere in a search can spoil any of
//! them, so a rule is called broken only when a wrong step breaks it.

use marbles_judge::{Check, Mistake, Report, Rule};
use marbles_messages::{Lang, t};
use marbles_puzzle::{Color, Direction, Stop};
use marbles_trace::{StepKind, WrongStep};
use serde::Serialize;

use super::traced::wrong_steps;
use super::wrong_step::{place_of, right_tilt};
use crate::frames::Frame;
use crate::text::quoted;

#[derive(Serialize)]
pub struct CheckView {
    pub id: &'static str,
    pub title: String,
    pub passed: bool,
    pub tried: usize,
    pub status: CheckStatus,
    pub status_text: String,
    #[serde(flatten)]
    pub miss: Option<MissView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckStatus {
    /// Every board was answered rightly.
    Right,
    /// A board was not, and the program was not traced.
    WrongAnswer,
    /// A board was not, but no step of the traced program breaks the rule.
    NotBlamed,
    /// A wrong step breaks the rule.
    Broken,
}

#[derive(Serialize)]
pub struct MissView {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
    #[serde(skip)]
    pub frame: Frame,
}

impl CheckView {
    pub fn new(check: &Check, report: &Report, lang: Lang) -> Self {
        let is_traced = (report.tracing.as_ref()).is_some_and(|it| it.untraced.is_none());
        let mut broken = wrong_steps(report).iter().filter_map(broken_rule);
        let (status, id) = match check.miss {
            _ if broken.any(|rule| rule == check.rule) => (CheckStatus::Broken, "broken"),
            None => (CheckStatus::Right, "right"),
            Some(_) if is_traced => (CheckStatus::NotBlamed, "not-blamed"),
            Some(_) => (CheckStatus::WrongAnswer, "wrong-answer"),
        };
        let miss = check.miss.as_ref().map(|miss| {
            let actual = quoted(miss.actual.as_deref(), lang);
            let answers = [
                t!(lang, "diagnosis-right-answer", answer = &miss.expected),
                t!(lang, "diagnosis-your-answer", answer = actual),
            ];
            MissView {
                input: miss.board.to_string(),
                expected: miss.expected.clone(),
                actual: miss.actual.clone(),
                frame: Frame::of(&miss.board)
                    .titled(t!(lang, "diagnosis-missed"))
                    .captioned(answers.join("\n")),
            }
        });
        Self {
            id: check.rule.id(),
            title: t!(lang, "diagnosis-rule-title", rule = check.rule.id()),
            passed: matches!(status, CheckStatus::Right | CheckStatus::NotBlamed),
            tried: check.tried,
            status,
            status_text: t!(lang, "diagnosis-status", status = id),
            miss,
        }
    }
}

fn broken_rule(step: &WrongStep) -> Option<Rule> {
    let of_loss = |tilt: Direction| {
        let rolls = right_tilt(step, tilt)?.rolls;
        Some(match rolls.iter().all(|roll| roll.stop == Stop::Hole) {
            true => Rule::BothDrop,
            false => Rule::BlueDrops,
        })
    };
    match (&step.kind, step.mistake) {
        (_, Some(Mistake::RowsColsSwapped)) => Some(Rule::NonSquare),
        (_, Some(Mistake::NoFailureOutput)) => Some(Rule::NoSolution),
        (_, Some(Mistake::LimitTooLow)) | (StepKind::StoppedLate { .. }, _) => Some(Rule::Limit),
        (&StepKind::WrongPosition { tilt, to, .. }, _) => {
            let is_stacked_wrongly = right_tilt(step, tilt?)?.rolls.iter().any(|roll| {
                let place = to[usize::from(roll.color == Color::Blue)].place();
                matches!(roll.stop, Stop::Marble(_))
                    && place.is_some_and(|it| it != place_of(roll.to))
            });
            Some(match tilt?.is_horizontal() {
                _ if !is_stacked_wrongly => Rule::Rolling,
                true => Rule::StackingInRows,
                false => Rule::StackingInColumns,
            })
        }
        (&StepKind::PlayAfterLoss { tilt, .. }, _) => of_loss(tilt),
        (&StepKind::StoppedEarly { losing_tilt }, _) => of_loss(losing_tilt?),
        (&StepKind::FalseWin { both_drop }, _) => of_loss(both_drop?),
        _ => None,
    }
}
