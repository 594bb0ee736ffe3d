//! Why a program could not be judged.

use marbles_messages::{Lang, t};
use marbles_program::{Error, Language};

use super::io_cause;
use crate::text::megabytes;

pub fn error_message(error: &Error, lang: Lang) -> String {
    match error {
        Error::Cancelled => t!(lang, "judge-interrupted"),
        Error::MissingToolchain(language) => t!(
            lang,
            "judge-missing-toolchain",
            language = language.name(),
            install = language.install_hint(),
        ),
        Error::LocalCompiler {
            language,
            version,
            output,
        } => t!(
            lang,
            "running-local-compiler",
            language = language.id(),
            version = version,
            output = output,
        ),
        Error::UnknownLanguage { name } => {
            t!(
                lang,
                "judge-unknown-language",
                file = name,
                languages = language_ids().join(", ")
            )
        }
        Error::NotText { name } => t!(lang, "judge-not-text", file = name),
        Error::EmptySource { name } => t!(lang, "judge-empty-source", file = name),
        Error::NoCode { name } => t!(lang, "files-no-code", file = name),
        Error::BadNotebook { name, line } => {
            t!(lang, "files-bad-notebook", file = name, line = *line)
        }
        Error::NoMain { name } => t!(lang, "files-no-main", file = name),
        Error::SourceTooLarge { name, limit_bytes } => {
            t!(
                lang,
                "judge-source-too-large",
                file = name,
                mb = megabytes(*limit_bytes)
            )
        }
        Error::ReadSource { path, source } => t!(
            lang,
            "judge-cannot-read",
            file = path.display().to_string(),
            cause = io_cause(source, lang),
        ),
        Error::CommandNotFound { program } => {
            t!(
                lang,
                "judge-no-command",
                program = program.to_string_lossy()
            )
        }
        Error::Start { program, source } => t!(
            lang,
            "judge-cannot-start",
            program = program.display().to_string(),
            cause = io_cause(source, lang),
        ),
        Error::AddressLimit { limit_bytes } => {
            t!(lang, "machine-address-limit", mb = megabytes(*limit_bytes))
        }
        Error::Starved => t!(lang, "machine-starved"),
        Error::Io(error) if error.kind() == std::io::ErrorKind::StorageFull => {
            t!(lang, "machine-disk-full")
        }
        Error::Io(error) => t!(lang, "judge-scratch-failed", cause = io_cause(error, lang)),
        other => other.to_string(),
    }
}

/// What `--language` takes.
pub fn language_ids() -> Vec<&'static str> {
    Language::ALL.iter().map(|language| language.id()).collect()
}
