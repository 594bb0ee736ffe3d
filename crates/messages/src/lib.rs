//! The English and Korean messages, kept as Fluent files under `locales/`.

#![allow(missing_docs, reason = "internal")]

pub mod statement;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::Pattern;
use marbles_puzzle::{PracticeStep, Problem, Task};
use unic_langid::LanguageIdentifier;

macro_rules! catalogues {
    ($($area:literal,)*) => {
        [
            &[$(include_str!(concat!("../locales/en/", $area, ".ftl"))),*],
            &[$(include_str!(concat!("../locales/ko/", $area, ".ftl"))),*],
        ]
    };
}

/// The text of each file, by language.
const CATALOGUES: [&[&str]; 2] = catalogues![
    // One a line, so that changes merge.
    "around",
    "common",
    "diagnosis",
    "draw",
    "explain",
    "export",
    "files",
    "fix",
    "generate",
    "group",
    "half-written",
    "input",
    "judge",
    "machine",
    "mistakes",
    "mistakes-practice",
    "mistakes-variant",
    "page",
    "practice",
    "problem",
    "running",
    "serve",
    "solve",
    "statement",
    "statement-practice",
    "statement-variant",
    "steps",
    "task",
    "trace",
    "worksheet",
];

/// `t!(lang, "id", name = value)` is the message with that id, as a `String`.
/// Values are numbers or strings.
#[macro_export]
macro_rules! t {
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message($id, None)
    };
    ($lang:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut values = $crate::FluentArgs::new();
        $(values.set(stringify!($name), $value);)+
        $lang.message($id, Some(&values))
    }};
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// The language of a tag such as `ko`, `ko-KR` or `ko_KR`, if it is one of ours.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.parse::<LanguageIdentifier>().ok()?.language;
        Self::ALL.into_iter().find(|lang| language == lang.code())
    }

    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// The id of a message as it is worded for a task. Most speak of the four problems, and one with
    /// a prefix such as `for-variant-` takes their place where that would be false.
    pub fn id_for(self, task: Task, id: &str) -> String {
        let is_variant = !Problem::named().any(|it| it.task() == task);
        let prefixes = [
            task.practice_step().map(PracticeStep::id),
            task.practice_step().map(|_| "step"),
            (task.shape.marbles() == 1).then_some("one-marble"),
            (!task.shape.is_pair()).then_some("several"),
            (is_variant && task.limit.is_none()).then_some("no-limit"),
            is_variant.then_some("variant"),
        ];
        let mut ids = prefixes
            .into_iter()
            .flatten()
            .map(|it| format!("for-{it}-{id}"));
        (ids.find(|it| self.pattern(it).is_some())).unwrap_or_else(|| id.to_owned())
    }

    fn pattern(self, id: &str) -> Option<&'static Pattern<&'static str>> {
        let (name, attribute) = id.split_once('.').unwrap_or((id, ""));
        let message = self.bundle().get_message(name)?;
        match attribute {
            "" => message.value(),
            _ => Some(message.get_attribute(attribute)?.value()),
        }
    }

    /// Use [`t!`], which the tests can check against the catalogues.
    pub fn message(self, id: &str, values: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let text = (self.pattern(id)).map(|pattern| {
            bundle
                .format_pattern(pattern, values, &mut errors)
                .into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "message {id}: {errors:?}"
        );
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Parsed at the first message, so that a run that says nothing pays nothing.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let locale: LanguageIdentifier = self.code().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals show the bidirectional isolation marks as junk.
            bundle.set_use_isolating(false);
            let texts = CATALOGUES[self as usize].iter().map(|&it| it.to_owned());
            for text in texts.chain([contest_terms()]) {
                let resource = FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

/// Defines the terms by which messages give the contests' limit and numbers, such as `{ -unlimited }`.
fn contest_terms() -> String {
    let numbers = Problem::ALL.map(|it| format!("-{it:?} = {it}\n").to_lowercase());
    let limit = Task::CONTEST_LIMIT;
    numbers.concat() + &format!("-limit = {limit}\n-over-limit = {}\n", limit + 1)
}
