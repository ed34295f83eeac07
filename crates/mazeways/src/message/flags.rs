//! Finds the flags in a sentence that is not in a catalogue yet.

use super::catalogue::common;
use super::compose::{self, joined, verbatim};
use super::value::Message;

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

impl Message {
    /// Wraps an English sentence that is not in a catalogue yet.
    pub fn new(sentence: impl Into<String>) -> Self {
        let sentence = sentence.into();
        match sentence.rsplit_once("\nhelp: ") {
            Some((problem, remedy)) => common::remedied(parsed(problem), parsed(remedy)),
            None => parsed(&sentence),
        }
    }
}

impl From<String> for Message {
    fn from(sentence: String) -> Self {
        Self::new(sentence)
    }
}

impl From<&str> for Message {
    fn from(sentence: &str) -> Self {
        Self::new(sentence)
    }
}

fn parsed(text: &str) -> Message {
    let quoted = text.find('`').unwrap_or(0)..text.rfind('`').unwrap_or(0);
    let mut parts = Vec::new();
    let mut done = 0;
    for (at, _) in text.match_indices("--") {
        let begins_word = at == 0 || text[..at].ends_with([' ', '(']);
        if at < done || quoted.contains(&at) || !begins_word {
            continue;
        }
        if let Some((part, len)) = setting(&text[at..]) {
            parts.extend([verbatim(&text[done..at]), part]);
            done = at + len;
        }
    }
    parts.push(verbatim(&text[done..]));
    joined(parts, verbatim(""))
}

/// The setting that `text`, which begins with two dashes, begins with.
fn setting(text: &str) -> Option<(Message, usize)> {
    let after = text[2..].trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '-');
    let flag = &text[..text.len() - after.len()];
    let name = Some(&flag[2..]).filter(|name| name.starts_with(char::is_alphabetic))?;
    Some(match after.strip_prefix(' ').and_then(|next| value(name, next)) {
        Some((Some(value), len)) => (compose::setting(name, Some(value)), flag.len() + 1 + len),
        _ => (compose::setting(name, None), flag.len()),
    })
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
