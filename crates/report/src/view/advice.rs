//! The words for a mistake, with advice in the terms of the learner's language.

use marbles_judge::{Mistake, Report};
use marbles_messages::{Lang, t};
use marbles_program::Language;
use serde::Serialize;

/// The mistakes that have a message `advice-ID`, which may be empty for some languages.
const WITH_ADVICE: [Mistake; 5] = [
    Mistake::DebugOutput,
    Mistake::FirstWinReturned,
    Mistake::NoFailureOutput,
    Mistake::ShallowCopy,
    Mistake::VisitedRedOnly,
];

/// What there is to learn from a mistake.
#[derive(Clone, Serialize)]
pub struct Lesson {
    pub title: String,
    /// What a program with the mistake does.
    #[serde(skip)]
    pub does: String,
    pub rule: String,
    pub why: String,
    pub look_for: String,
}

impl Lesson {
    pub fn new(mistake: Mistake, report: &Report, lang: Lang) -> Self {
        let texts = mistake.texts(report.problem.task(), lang);
        let own = advice(mistake, report.language, lang);
        Self {
            title: texts.title,
            does: texts.does,
            rule: texts.rule,
            why: texts.why,
            look_for: format!("{} {own}", texts.look_for).trim_end().to_owned(),
        }
    }
}

fn advice(mistake: Mistake, language: Option<Language>, lang: Lang) -> String {
    let language = match language {
        Some(Language::PyPy) => Language::Python.id(),
        Some(language) => language.id(),
        None => "none",
    };
    match WITH_ADVICE.contains(&mistake) {
        true => t!(
            lang,
            &format!("advice-{}", mistake.id()),
            language = language
        ),
        false => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_python_is_advised_in_python() {
        let python = ["popleft", "None", "input(", "deepcopy", " and ry"];
        for (mistake, lang) in Mistake::all().flat_map(|it| Lang::ALL.map(|lang| (it, lang))) {
            for &language in Language::ALL {
                let general = mistake
                    .texts(marbles_puzzle::Problem::Count.task(), lang)
                    .look_for;
                let all = general + &advice(mistake, Some(language), lang);
                let is_python = matches!(language, Language::Python | Language::PyPy);
                assert!(
                    is_python || !python.iter().any(|it| all.contains(it)),
                    "{all}"
                );
            }
        }
        let advised = |language| advice(Mistake::FirstWinReturned, Some(language), Lang::Ko);
        assert!(advised(Language::PyPy).contains("popleft()"));
        assert!(advised(Language::Cpp).contains("front()"));
    }
}
