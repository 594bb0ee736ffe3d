//! Reading the command line.

mod help;
mod usage_error;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use marbles_messages::Lang;

use crate::commands::Command;
use crate::failure::{Failure, Status};

#[derive(Parser)]
#[command(name = "marbles", bin_name = "marbles", version)]
struct Cli {
    #[arg(long, global = true, value_name = "en|ko", value_parser = lang_parser())]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Command,
}

fn lang_of_code(code: &str) -> Option<Lang> {
    Lang::ALL.into_iter().find(|lang| lang.code() == code)
}

fn lang_parser() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::code))
        .try_map(|code| lang_of_code(&code).ok_or("unknown language"))
}

/// The language to speak. It is needed before parsing, for help and for usage errors.
pub fn language(arguments: &[OsString]) -> Lang {
    let mut own = arguments
        .iter()
        .map(|argument| argument.to_str().unwrap_or_default())
        .take_while(|&argument| argument != "--" && argument != "--command");
    let mut chosen = None;
    while let Some(argument) = own.next() {
        if argument == "--lang" {
            chosen = own.next();
        } else if let Some(code) = argument.strip_prefix("--lang=") {
            chosen = Some(code);
        }
    }
    chosen
        .and_then(lang_of_code)
        .unwrap_or_else(crate::locale::language)
}

/// The whole command tree, with its help in that language.
pub fn documented(lang: Lang) -> clap::Command {
    help::add(Cli::command(), lang)
}

/// Bare `marbles`, with or without `solve`'s arguments, is `marbles solve`.
fn with_command(arguments: &[OsString]) -> Vec<OsString> {
    let mut arguments = arguments.to_vec();
    let mut first = 1;
    while let Some(flag) = arguments.get(first).and_then(|argument| argument.to_str()) {
        match flag {
            "--lang" => first += 2,
            _ if flag.starts_with("--lang=") => first += 1,
            _ => break,
        }
    }
    let names_no_command = arguments.get(first).is_none_or(|argument| {
        let word = argument.to_string_lossy();
        let is_own = matches!(&*word, "-h" | "--help" | "-V" | "--version");
        // Any other plain word is taken for a mistyped command, which gets a suggestion.
        let is_for_solve =
            || word.starts_with('-') || word.contains('.') || Path::new(argument).exists();
        !is_own && !Command::has_subcommand(&word) && is_for_solve()
    });
    if names_no_command {
        arguments.insert(arguments.len().min(1), "solve".into());
    }
    arguments
}

pub fn parse(arguments: &[OsString], lang: Lang) -> Result<Command, Failure> {
    let arguments = &with_command(arguments);
    // Help costs a parse of the catalogues, so it is added only when the bare parse fails.
    if let Ok(cli) = Cli::try_parse_from(arguments) {
        return Ok(cli.command);
    }
    let mut tree = documented(lang);
    let parsed = tree.try_get_matches_from_mut(arguments);
    match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(cli.command),
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
            ) =>
        {
            write!(anstream::stdout(), "{}", error.render().ansi())?;
            Err(Failure::Reported(Status::Done))
        }
        Err(error) => Err(Failure::BadInput(usage_error::word(
            &error, &tree, arguments, lang,
        ))),
    }
}
