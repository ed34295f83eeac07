//! Reads the command line. clap parses it, but the help and the errors are worded here, since clap
//! speaks only English and cannot wrap Chinese.

mod help;
mod mistakes;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::Write;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command, FromArgMatches, Subcommand};
pub(crate) use help::described;
use mazeways::Language;

use crate::commands;
use crate::failure::{Failure, Outcome, bad};
use crate::language::CHOSEN;

/// Every command and flag, without any help.
pub(crate) fn tree() -> Command {
    let root = Command::new("mazeways").version(env!("CARGO_PKG_VERSION")).args([
        Arg::new("lang").long("lang").value_name("LANGUAGE").global(true),
        Arg::new("help").long("help").short('h').action(ArgAction::Help).global(true),
    ]);
    commands::Command::augment_subcommands(root.arg_required_else_help(true))
}

/// Runs the command that `arguments` name, or shows its help.
pub(crate) fn obey(arguments: Vec<OsString>) -> Outcome {
    let tree = tree();
    let (arguments, names) = choose_language(&tree, arguments)?;
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let parsed = tree.try_get_matches_from(arguments);
    let error = match parsed.and_then(|mut it| commands::Command::from_arg_matches_mut(&mut it)) {
        Ok(command) => return command.run(),
        Err(error) => error,
    };
    let text = match error.kind() {
        ErrorKind::DisplayVersion => error.to_string(),
        ErrorKind::DisplayHelp => help::page(&names),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            anstream::stderr().write_all(help::page(&names).as_bytes())?;
            return Err(Failure::Told(2));
        }
        _ => return bad(mistakes::message(&error, &names)),
    };
    Ok(anstream::stdout().write_all(text.as_bytes())?)
}

/// Obeys `--lang` first, since clap stops at `--help` and at the first mistake. Returns the other
/// arguments, with `help COMMAND` turned into `COMMAND --help`, and the names of the command.
fn choose_language(root: &Command, all: Vec<OsString>) -> Outcome<(Vec<OsString>, Vec<String>)> {
    let (mut command, mut names) = (root, vec![root.get_name().to_owned()]);
    let (mut rest, mut asked, mut help) = (all.into_iter(), None, None);
    let mut kept = Vec::from_iter(rest.next());
    while let Some(argument) = rest.next() {
        let word = &*argument.to_string_lossy();
        if let Some(name) = word.strip_prefix("--lang=") {
            asked = Some(name.parse::<Language>());
        } else if word == "--lang" && rest.len() > 0 {
            asked = rest.next().map(|name| name.to_string_lossy().parse());
        } else if word == "help" && command.has_subcommands() {
            help = Some("--help".into());
        } else {
            kept.push(argument.clone());
            if let Some(inner) = command.find_subcommand(word) {
                command = inner;
                names.push(word.to_owned());
            } else if word == "--" {
                kept.extend(&mut rest);
            } else if command.get_arguments().any(|flag| awaits_value(flag, word)) {
                kept.extend(rest.next());
            }
        }
    }
    if let Some(language) = asked.transpose()? {
        CHOSEN.get_or_init(|| language);
    }
    Ok((kept.into_iter().chain(help).collect(), names))
}

/// Whether `word` is `flag`, and the next word its value.
fn awaits_value(flag: &Arg, word: &str) -> bool {
    let is_named = match word.strip_prefix("--") {
        Some(long) => flag.get_long_and_visible_aliases().is_some_and(|all| all.contains(&long)),
        None => flag.get_short().is_some_and(|short| word.chars().eq(['-', short])),
    };
    is_named && flag.get_action().takes_values()
}
