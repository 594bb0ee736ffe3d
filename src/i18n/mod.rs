//! The English and Korean messages, kept as Fluent files under `locales/`.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

macro_rules! catalogues {
    ($($area:literal,)*) => {
        [
            &[$(include_str!(concat!("../../locales/en/", $area, ".ftl"))),*],
            &[$(include_str!(concat!("../../locales/ko/", $area, ".ftl"))),*],
        ]
    };
}

/// The text of each file, by language.
const CATALOGUES: [&[&str]; 2] = catalogues![
    // One a line, so that changes merge.
    "common",
    "diagnosis",
    "draw",
    "explain",
    "export",
    "generate",
    "input",
    "judge",
    "serve",
    "solve",
];

/// `t!(lang, "id", name = value)` is the message with that id, as a `String`.
/// Values are numbers or strings.
macro_rules! t {
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message($id, None)
    };
    ($lang:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut values = fluent_bundle::FluentArgs::new();
        $(values.set(stringify!($name), $value);)+
        $lang.message($id, Some(&values))
    }};
}
pub(crate) use t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    /// The language of the user's locale.
    pub fn of_locale() -> Self {
        // These variables come first on every system, in the order that POSIX gives them.
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|value| !value.is_empty())
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        match locale.split(['_', '-', '.']).next() {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// Use [`t!`], which the tests can check against the catalogues.
    pub fn message(self, id: &str, values: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let text = bundle
            .get_message(id)
            .and_then(|message| message.value())
            .map(|pattern| {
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
            let locale: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals show the bidirectional isolation marks as junk.
            bundle.set_use_isolating(false);
            for &text in CATALOGUES[self as usize] {
                let resource =
                    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}
