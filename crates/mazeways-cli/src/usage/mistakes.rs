//! Words a mistake in the command line, from the kind and the context that clap gives it.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind as Context, ContextValue, ErrorKind};
use clap::{Arg, Command};
use mazeways::Message;
use mazeways::front::{all_of, any_of, excerpt, verbatim, with_help};

use super::help::placeholder;
use crate::catalogue::errors;

/// `names` are those of the command, such as `mazeways count`.
pub(super) fn message(error: &clap::Error, names: &[&str]) -> Message {
    let all = |context| match error.get(context) {
        Some(ContextValue::String(one)) => std::slice::from_ref(one),
        Some(ContextValue::Strings(many)) => many,
        _ => &[],
    };
    let first = |context| all(context).first().map_or("", String::as_str);
    let flags = |context| all(context).iter().map(|it| named(it));
    let (word, value) = (first(Context::InvalidArg), excerpt(first(Context::InvalidValue)));
    let flag = named(word);
    let source = error.source().and_then(|source| source.downcast_ref::<mazeways::Error>());
    let problem = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            errors::unknown_command(excerpt(first(Context::InvalidSubcommand)))
        }
        ErrorKind::UnknownArgument if word.parse::<i8>().is_ok_and(i8::is_negative) => {
            errors::negative()
        }
        ErrorKind::UnknownArgument if word.starts_with('-') => errors::unknown_flag(excerpt(word)),
        ErrorKind::UnknownArgument => errors::extra_argument(excerpt(word)),
        ErrorKind::InvalidValue if value.is_empty() => errors::missing_value(flag),
        ErrorKind::InvalidValue => {
            let valid = any_of(all(Context::ValidValue).iter().map(verbatim));
            errors::bad_value(value, flag, errors::expected_one_of(valid))
        }
        ErrorKind::ValueValidation => errors::bad_value(
            value,
            flag,
            source.map_or_else(|| expected(error), |it| it.problem()),
        ),
        ErrorKind::TooManyValues => errors::extra_value(flag),
        ErrorKind::ArgumentConflict if all(Context::PriorArg) == [word] => errors::repeated(flag),
        ErrorKind::ArgumentConflict => errors::conflict(flag, any_of(flags(Context::PriorArg))),
        ErrorKind::MissingRequiredArgument => errors::missing(all_of(flags(Context::InvalidArg))),
        ErrorKind::InvalidUtf8 => errors::not_unicode(),
        _ => errors::misused(),
    };
    let similar = [Context::SuggestedArg, Context::SuggestedSubcommand, Context::SuggestedValue];
    let tree = super::tree();
    let has_flag = |it: &&Command| {
        it.get_arguments().filter_map(Arg::get_long).any(|it| word.strip_prefix("--") == Some(it))
    };
    let name = |command: &Command| verbatim(command.get_name());
    let owners = Vec::from_iter(tree.get_subcommands().filter(has_flag).map(name));
    let inner = names.get(1).and_then(|name| tree.find_subcommand(name));
    let remedy = match similar.map(all).concat() {
        _ if error.kind() == ErrorKind::UnknownArgument && !owners.is_empty() => {
            Some(errors::flag_of(named(word), all_of(owners)))
        }
        _ if error.kind() == ErrorKind::InvalidSubcommand && inner.is_some() => {
            inner.map(|it| errors::begin_with(any_of(it.get_subcommands().map(name))))
        }
        similar if similar.is_empty() => source.and_then(mazeways::Error::remedy),
        similar => Some(errors::did_you_mean(any_of(similar.iter().map(verbatim)))),
    };
    with_help(problem, remedy.or_else(|| Some(errors::see_help(names.join(" ")))))
}

/// The name in what clap spells as `--limit <N>`, `<SIZE>` or `[FILE]`.
fn named(spelled: &str) -> Message {
    match spelled.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', '.']) {
        flag if flag.starts_with('-') => verbatim(flag),
        value => verbatim(format_args!("<{}>", placeholder(value))),
    }
}

/// What one of Rust's own parsers wanted. Only characters and whole numbers are left to them.
fn expected(error: &clap::Error) -> Message {
    let overflows = |it: &ParseIntError| *it.kind() == IntErrorKind::PosOverflow;
    match error.source() {
        Some(source) if source.is::<std::char::ParseCharError>() => errors::expected_character(),
        Some(source) if source.downcast_ref().is_some_and(overflows) => errors::expected_smaller(),
        _ => errors::expected_whole(),
    }
}
