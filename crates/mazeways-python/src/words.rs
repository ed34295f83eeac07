//! The library's messages, with keywords in place of the command's flags.

use mazeways::{Error, Message, MessagePart};

/// The settings that one question names in its own way, each after the library's name.
pub(crate) type Renamed = &'static [(&'static str, &'static str)];

/// The settings whose keyword is not their flag. One that ends in a bracket is shown as it is.
const USUAL: Renamed = &[
    ("from", "start"),
    ("to", "exits"),
    ("by-cell", "count_by_cell()"),
    ("by-length", "count_by_length()"),
    ("longest", "longest()"),
    ("count", "count()"),
];

/// The keywords that take `True`.
const SWITCHES: [&str; 12] = [
    "any_order",
    "closed",
    "distinct",
    "estimate",
    "in_order",
    "nearest",
    "one_way",
    "pixels",
    "shortest",
    "strict",
    "visit_all",
    "xy",
];

pub(crate) fn sentence(text: impl ToString, renamed: Renamed) -> String {
    let shown = |part| match part {
        MessagePart::Text(text) => text.to_owned(),
        MessagePart::Setting { name, value, placeholder, .. } => {
            setting(name, value, placeholder.unwrap_or(""), renamed)
        }
    };
    Message::new(text.to_string()).parts().into_iter().map(shown).collect()
}

/// The problem with its place, and then any remedy. A quoted line of the input stays as it is.
pub(crate) fn of_error(error: &Error, renamed: Renamed) -> String {
    let whole = error.to_string();
    let problem = error.problem().to_string();
    let help = error.remedy().map(|remedy| format!("\nhelp: {remedy}")).unwrap_or_default();
    let head = whole.strip_suffix(&help).unwrap_or(&whole);
    head.replacen(&problem, &sentence(&problem, renamed), 1) + &sentence(help, renamed)
}

fn setting(name: &str, value: Option<&str>, written: &str, renamed: Renamed) -> String {
    let other = renamed.iter().chain(USUAL).find(|(flag, _)| *flag == name);
    let keyword = other.map_or_else(|| name.replace('-', "_"), |(_, other)| (*other).to_owned());
    match value {
        _ if keyword.ends_with(')') => keyword,
        _ if SWITCHES.contains(&&*keyword) => format!("{keyword}=True"),
        Some(value) => format!("{keyword}={}", literal(name, value)),
        None if written.ends_with("ROW,COL") => format!("{keyword}=(row, col)"),
        None => format!("{keyword}="),
    }
}

fn literal(name: &str, value: &str) -> String {
    let is_number = value.parse::<i64>().is_ok_and(|number| number.to_string() == value);
    match value.split_once(',') {
        Some((row, col)) if matches!(name, "from" | "to" | "via") => format!("({row}, {col})"),
        _ if is_number || matches!(value, "True" | "False") => value.to_owned(),
        _ => format!("{value:?}"),
    }
}
