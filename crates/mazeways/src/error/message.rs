//! Sentences for people, in which a front end can find the settings that they name.
//!
//! A message is written as the command shows it, under three rules:
//!
//! - A setting is its flag, and then any value: a number, capitals, a `'quoted text'` or one of
//!   `VALUE_WORDS`.
//! - Users' own text goes through `excerpt`, and between backticks.
//! - No setting stands between two quotations. All from the first backtick to the last is taken as
//!   quoted, since a user's text may hold backticks too.

use std::fmt;

/// Characters shown of a long text.
pub(super) const EXCERPT_CHARS: usize = 48;

/// The words that are a setting's value where they follow it. Other words go on with the sentence.
const VALUE_WORDS: [(&str, &[&str]); 8] = [
    ("blocks", &["join", "mazes"]),
    ("cost", &["numbers"]),
    ("from", &["any", "random"]),
    ("kind", &["perfect", "braided", "scatter", "uniform"]),
    ("layout", &["grid"]),
    ("moves", &["knight"]),
    ("to", &["border", "any", "random"]),
    ("unit", &["cells", "moves", "octile"]),
];

/// What stands for a value that the user must choose.
const PLACEHOLDERS: [&str; 3] = ["ROW,COL", "FILE", "N"];

/// A problem, a remedy or a note. It displays with the command's flags; its
/// [`parts`](Self::parts) let another front end show keywords or controls in their place.
///
/// ```
/// use mazeways::{Maze, MessagePart};
///
/// let error = "s..".parse::<Maze>().unwrap_err();
/// let mut shown = String::new();
/// for part in error.remedy().expect("it has one").parts() {
///     match part {
///         MessagePart::Text(text) => shown += text,
///         MessagePart::Setting { name, value, .. } => {
///             shown += &format!("{name}={}", value.unwrap_or("..."));
///         }
///     }
/// }
/// assert_eq!(shown, "mark an exit with E, or give to=... or to=border");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(String);

/// A piece of a [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessagePart<'a> {
    /// Words to show as they are. They may quote the user's text.
    Text(&'a str),
    /// A setting that the user can change.
    #[non_exhaustive]
    Setting {
        /// The command's flag without its dashes, such as `start-mark`.
        name: &'a str,
        /// The value that the message proposes, without quotes.
        value: Option<&'a str>,
        /// The flag and what follows it, as the message displays them.
        written: &'a str,
    },
}

impl Message {
    /// Wraps a sentence of this library, such as one of [`Reading::notes`](crate::Reading::notes).
    pub fn new(sentence: impl Into<String>) -> Self {
        Self(sentence.into())
    }

    /// The text and the settings, in order. Nothing that is quoted from an input is a setting.
    pub fn parts(&self) -> Vec<MessagePart<'_>> {
        let text = self.0.as_str();
        let quoted = text.find('`').unwrap_or(0)..text.rfind('`').unwrap_or(0);
        let mut parts = Vec::new();
        let mut done = 0;
        for (at, _) in text.match_indices("--") {
            let begins_word = at == 0 || text[..at].ends_with([' ', '(']);
            if at < done || quoted.contains(&at) || !begins_word {
                continue;
            }
            if let Some(part @ MessagePart::Setting { written, .. }) = setting(&text[at..]) {
                parts.extend([MessagePart::Text(&text[done..at]), part]);
                done = at + written.len();
            }
        }
        parts.push(MessagePart::Text(&text[done..]));
        parts.retain(|&part| part != MessagePart::Text(""));
        parts
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The setting that `text`, which begins with two dashes, begins with.
fn setting(text: &str) -> Option<MessagePart<'_>> {
    let after = text[2..].trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '-');
    let flag = &text[..text.len() - after.len()];
    let name = Some(&flag[2..]).filter(|name| name.starts_with(char::is_alphabetic))?;
    let (value, len) = match after.strip_prefix(' ').and_then(|next| value(name, next)) {
        Some((value, len)) => (value, flag.len() + 1 + len),
        None => (None, flag.len()),
    };
    Some(MessagePart::Setting { name, value, written: &text[..len] })
}

/// The value of the setting `name` that `text` begins with, and the bytes that spell it.
/// A placeholder has bytes but no value.
fn value<'a>(name: &str, text: &'a str) -> Option<(Option<&'a str>, usize)> {
    if let Some(quoted) = text.strip_prefix('\'') {
        let (value, _) = quoted.split_once('\'')?;
        return Some((Some(value), value.len() + 2));
    }
    let word = text.split(char::is_whitespace).next()?.trim_end_matches([',', ';', ':', '.', ')']);
    let is_literal = word.starts_with(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase());
    let is_listed = VALUE_WORDS.iter().any(|&(of, words)| of == name && words.contains(&word));
    let value = Some(word).filter(|word| !PLACEHOLDERS.contains(word));
    (is_literal || is_listed).then_some((value, word.len()))
}

/// The beginning of `text`, on one line and safe to show in a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let ellipsis = text.chars().nth(EXCERPT_CHARS).map(|_| '…');
    text.chars().take(EXCERPT_CHARS).map(printable).chain(ellipsis).collect()
}

pub(super) fn printable(letter: char) -> char {
    match letter {
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}
