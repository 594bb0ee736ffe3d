//! clap's complaints, in the user's language.

use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};
use marbles_messages::{Lang, t};

pub fn word(error: &Error, root: &Command, arguments: &[OsString], lang: Lang) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let command = arguments
        .iter()
        .skip(1)
        .find_map(|name| root.find_subcommand(name));

    let mut lines = vec![match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            t!(lang, "usage-no-value", argument = &argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            t!(lang, "usage-bad-value", argument = &argument, value = value)
        }
        ErrorKind::UnknownArgument => t!(lang, "usage-unknown", argument = &argument),
        ErrorKind::InvalidSubcommand => {
            t!(
                lang,
                "usage-unknown-command",
                name = context(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", argument = &argument),
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == argument => {
            t!(lang, "usage-twice", argument = &argument)
        }
        ErrorKind::ArgumentConflict => {
            t!(
                lang,
                "usage-conflict",
                argument = &argument,
                other = context(ContextKind::PriorArg)
            )
        }
        ErrorKind::InvalidUtf8 => t!(lang, "usage-not-utf8"),
        _ => t!(lang, "usage-other"),
    }];

    // The argument's own help says which values it takes.
    let flag = argument
        .strip_prefix("--")
        .and_then(|rest| rest.split(' ').next());
    let mut known = command
        .into_iter()
        .chain([root])
        .flat_map(Command::get_arguments);
    if let Some(known) = known.find(|known| flag.is_some() && known.get_long() == flag) {
        lines.extend(known.get_help().map(|help| format!("{argument}: {help}")));
    }
    let similar = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    if !similar.is_empty() {
        lines.push(t!(lang, "usage-similar", name = similar));
    }
    let name = command.map_or("marbles".to_owned(), |command| format!("marbles {command}"));
    lines.push(t!(lang, "usage-see-help", command = name));
    lines.join("\n  ")
}
