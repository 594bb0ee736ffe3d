//! Help in the user's language.
//!
//! A command's texts are the messages `help-COMMAND`, `help-COMMAND-examples` and, for each
//! argument, `help-COMMAND-FIELD`. They state defaults and choices themselves, because clap
//! would add those in English.

use clap::builder::styling::Style;
use clap::{Arg, ArgAction, Command};
use marbles_messages::{Lang, t};

const HEADING: Style = Style::new().bold().underline();

pub fn add(root: Command, lang: Lang) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let root = root.disable_version_flag(true).arg(version);
    describe(root, lang)
        .subcommand_help_heading(t!(lang, "heading-commands"))
        .disable_help_subcommand(true)
        .mut_subcommands(|command| describe(command, lang))
}

fn describe(command: Command, lang: Lang) -> Command {
    let prefix = format!("help-{}", command.get_name());
    let heading = |title: String| format!("{HEADING}{title}:{HEADING:#}");
    let examples: String = t!(lang, &format!("{prefix}-examples"))
        .lines()
        .map(|line| format!("\n  {line}"))
        .collect();
    let mut languages = marbles_report::errors::language_ids();
    let last_language = languages.pop().unwrap_or_default();
    let languages = languages.join(", ");
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(t!(lang, "help-help"))
        .help_heading(t!(lang, "heading-options"));
    command
        .about(t!(lang, &prefix))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            heading(t!(lang, "heading-usage"))
        ))
        .after_help(heading(t!(lang, "heading-examples")) + &examples)
        .mut_args(|argument| {
            let id = format!("{prefix}-{}", argument.get_id().as_str().replace('_', "-"));
            let section = match argument.is_positional() {
                true => t!(lang, "heading-arguments"),
                false => t!(lang, "heading-options"),
            };
            let takes_value = argument.get_action().takes_values();
            argument
                .help(t!(
                    lang,
                    &id,
                    languages = &languages,
                    last_language = last_language
                ))
                .long_help(None)
                .help_heading(section)
                .hide_default_value(takes_value)
                .hide_possible_values(takes_value)
        })
        .disable_help_flag(true)
        .arg(help)
}

#[cfg(test)]
mod tests {
    use marbles_messages::Lang;

    #[test]
    fn every_command_and_argument_has_help_in_korean() {
        let is_korean = |text: String| text.chars().any(|letter| ('가'..='힣').contains(&letter));
        let root = crate::cli::documented(Lang::Ko);
        root.clone().debug_assert();
        for command in root.get_subcommands().chain([&root]) {
            assert!(
                is_korean(command.get_about().unwrap().to_string()),
                "{command}"
            );
            for argument in command.get_arguments() {
                let id = argument.get_id();
                assert!(
                    is_korean(argument.get_help().unwrap().to_string()),
                    "{command} {id}"
                );
            }
        }
    }
}
