//! Lays out a page of help from clap's flags and the catalogue's words.

use clap::{Arg, Command};
use unicode_width::UnicodeWidthStr;

use crate::catalogue::{
    COMMANDS, EXAMPLES, FLAGS, HEADINGS, PLACEHOLDERS, Table, VALUES, page_name,
};
use crate::language::worded;

const WIDEST: usize = 100;
const BOLD: &str = "\x1b[1m";
const PLAIN: &str = "\x1b[0m";

/// The help of the command with these `names`, such as `mazeways check tour`.
pub(super) fn page(names: &[&str]) -> String {
    let mut root = super::tree();
    root.build();
    let command = names[1..].iter().fold(&root, |it, name| it.find_subcommand(name).unwrap_or(it));
    let width = terminal_size::terminal_size().map_or(WIDEST, |size| WIDEST.min(size.0.0.into()));
    let row = |left: &str, column, text: &str| row(left, column, text, width);
    let column = if width < 70 { 8 } else { 28 };

    let mut usage = format!("{} [{}]", names.join(" "), placeholder("OPTIONS"));
    let mut rows = Vec::new();
    for inner in command.get_subcommands().map(Command::get_name) {
        rows.push(("commands", row(&format!("  {inner}"), 15, &summary(names, inner))));
    }
    if command.has_subcommands() {
        usage += &format!(" <{}>", placeholder("COMMAND"));
    }
    for flag in command.get_arguments().filter(|flag| !flag.is_hide_set()) {
        let mut heading = flag.get_help_heading().unwrap_or("options");
        if flag.is_positional() {
            (heading, usage) = ("arguments", usage + " " + &spelled(flag));
        }
        let text = words(&FLAGS, names, &key(flag));
        rows.push((heading, row(&format!("  {}", spelled(flag)), column, &text)));
        for (value, text) in VALUES.under(flag.get_id().as_str()) {
            let value = format!("{:column$}  {value}", "");
            rows.push((heading, row(&value, column + 14, &worded(&text))));
        }
    }
    rows.push(("usage", usage + "\n"));
    for (name, comment) in EXAMPLES.under(&page_name(names)) {
        let line = name.split_once("$ ").map_or(name, |(_, line)| line);
        rows.push(("examples", format!("  # {}\n  {line}\n", worded(&comment))));
    }

    let mut page = row("", 0, &COMMANDS.find(names).as_ref().map(worded).unwrap_or_default());
    for &(name, _) in HEADINGS.0 {
        let section: String = rows.iter().filter(|it| it.0 == name).map(|it| &*it.1).collect();
        if !section.is_empty() {
            let gap = if name == "usage" { "" } else { "\n" };
            page += &format!("\n{BOLD}{}{PLAIN}{gap}{section}", words(&HEADINGS, &[], name));
        }
    }
    page
}

/// `left`, and `text` wrapped between `column` and `width`: beside it, or else below it.
fn row(left: &str, column: usize, text: &str, width: usize) -> String {
    let mut lines = vec![left.to_owned()];
    if !left.is_empty() && left.width() + 2 > column {
        lines.push(String::new());
    }
    for piece in pieces(text) {
        let line = lines.last_mut().expect("there is a first line");
        if piece == "\n" {
            lines.push(String::new());
        } else if line.width() > column && line.width() + piece.trim_end().width() > width {
            lines.push(" ".repeat(column) + piece);
        } else {
            *line += &(" ".repeat(column.saturating_sub(line.width())) + piece);
        }
    }
    let text: String = lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect();
    format!("{BOLD}{left}{PLAIN}{}", &text[left.len()..])
}

/// `text`, cut where a line may break: after a space, and in Chinese between two characters, unless
/// that would part a mark from its word.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    let may_break = |before: char, after: char| {
        let is_chinese = before >= '、' || after >= '、';
        let is_tied = "（“".contains(before) || " ，。；：、？）”".contains(after);
        before == '\n' || after == '\n' || (before == ' ' || is_chinese) && !is_tied
    };
    std::iter::from_fn(move || {
        let mut pairs = text.chars().zip(text.char_indices().skip(1));
        let cut = pairs.find(|&(before, (_, after))| may_break(before, after));
        let piece;
        (piece, text) = text.split_at(cut.map_or(text.len(), |(_, (at, _))| at));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

/// `-o, --output <FILE>` or `[FILE]`
fn spelled(flag: &Arg) -> String {
    let value = flag.get_value_names().map(|names| placeholder(&names[0])).unwrap_or_default();
    let short = flag.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let is_repeated = matches!(flag.get_action(), clap::ArgAction::Append);
    match flag.get_long() {
        None if flag.is_required_set() && is_repeated => format!("<{value}>..."),
        None if flag.is_required_set() => format!("<{value}>"),
        None if is_repeated => format!("[{value}]..."),
        None => format!("[{value}]"),
        Some(long) if flag.get_action().takes_values() => format!("{short}--{long} <{value}>"),
        Some(long) => format!("{short}--{long}"),
    }
}

/// What the catalogue calls `flag`.
pub(super) fn key(flag: &Arg) -> String {
    let value = || flag.get_value_names().map(|names| names[0].to_string());
    flag.get_long().map(|long| format!("--{long}")).or_else(value).unwrap_or_default()
}

/// A letter such as `N` is the same in every language.
pub(super) fn placeholder(name: &str) -> String {
    PLACEHOLDERS.find(&[name]).as_ref().map_or_else(|| name.to_owned(), worded)
}

fn words(table: &Table, names: &[&str], name: &str) -> String {
    table.find(&[names, &[name]].concat()).as_ref().map(worded).unwrap_or_default()
}

fn summary(names: &[&str], name: &str) -> String {
    words(&COMMANDS, names, name).lines().next().unwrap_or_default().to_owned()
}

/// `command`, which stands under the `outer` ones, with the help and the values that a shell shows
/// when it completes a word.
pub(crate) fn described(command: Command, outer: &[&str]) -> Command {
    let name = command.get_name().to_owned();
    let names = [outer, &[&name]].concat();
    let command = command.about(summary(outer, &name)).mut_args(|flag| {
        let (help, values) =
            (words(&FLAGS, &names, &key(&flag)), VALUES.names(flag.get_id().as_str()));
        if values.is_empty() { flag.help(help) } else { flag.help(help).value_parser(values) }
    });
    command.mut_subcommands(|inner| described(inner, &names))
}
