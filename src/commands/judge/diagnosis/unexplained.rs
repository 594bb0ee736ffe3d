//! What can still be said when no mistake is named.

use marbles_judge::{Check, Contradiction, Diagnosis, Onward};
use marbles_puzzle::Board;
use serde::Serialize;

use super::quoted;
use super::scene::Scene;
use crate::draw;
use crate::i18n::{Lang, t};

#[derive(Serialize)]
pub struct Unexplained {
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<WordedContradiction>,
    pub checklist: Vec<WordedCheck>,
}

#[derive(Serialize)]
pub struct WordedContradiction {
    pub message: String,
    pub input: String,
    pub answer: String,
    pub next: Vec<Next>,
}

#[derive(Serialize)]
pub struct Next {
    #[serde(flatten)]
    pub scene: Scene,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

#[derive(Serialize)]
pub struct WordedCheck {
    pub id: &'static str,
    pub title: String,
    pub passed: bool,
    pub tried: usize,
    #[serde(flatten)]
    pub miss: Option<WordedMiss>,
}

#[derive(Serialize)]
pub struct WordedMiss {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
}

impl Unexplained {
    /// `None` if mistakes were named, or no diagnosis was tried.
    pub fn new(diagnosis: &Diagnosis, lang: Lang) -> Option<Self> {
        let message = match diagnosis.checklist[..] {
            [] if diagnosis.cut_short => t!(lang, "diagnosis-cut-short"),
            [] => return None,
            _ => t!(lang, "diagnosis-no-match"),
        };
        let checks = diagnosis.checklist.iter();
        Some(Self {
            message,
            contradiction: (diagnosis.contradiction.as_ref()).map(|it| contradiction(it, lang)),
            checklist: checks.map(|it| check(it, lang)).collect(),
        })
    }
}

fn contradiction(found: &Contradiction, lang: Lang) -> WordedContradiction {
    let (answer, implied) = (quoted(Some(&found.answer), lang), &found.implied);
    let onward = found.onward.iter();
    WordedContradiction {
        message: t!(
            lang,
            "diagnosis-contradiction",
            answer = answer,
            implied = implied
        ),
        input: found.board.to_string(),
        answer: found.answer.clone(),
        next: onward
            .filter_map(|it| next(&found.board, it, lang))
            .collect(),
    }
}

fn next(board: &Board, Onward { tilt, answer, .. }: &Onward, lang: Lang) -> Option<Next> {
    let mut frame = draw::play(board, &[*tilt], lang).pop()?;
    frame.title = format!("{} ({})", draw::direction_name(*tilt, lang), tilt.letter());
    if let Some(answer) = answer {
        let answer = quoted(Some(answer), lang);
        frame.caption = t!(lang, "diagnosis-answer-from-here", answer = answer);
    }
    let tilt = Some(*tilt);
    Some(Next {
        scene: Scene { tilt, frame },
        answer: answer.clone(),
    })
}

fn check(check: &Check, lang: Lang) -> WordedCheck {
    WordedCheck {
        id: check.rule.id(),
        title: t!(lang, "diagnosis-rule-title", rule = check.rule.id()),
        passed: check.miss.is_none(),
        tried: check.tried,
        miss: check.miss.as_ref().map(|miss| WordedMiss {
            input: miss.board.to_string(),
            expected: miss.expected.clone(),
            actual: miss.actual.clone(),
        }),
    }
}
