//! A place in a text, that moves by lines or by numbers.

use std::ops::Range;

use super::{Alphabet, Meter, say};
use crate::{Error, InputError, Message, Result};

/// What may stand between two numbers.
pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

pub(super) fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

pub(super) fn is_filled(line: &str) -> bool {
    !line.chars().all(is_separator)
}

/// What stands between the separators of `line`.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character of `text`, as a slice of it.
pub(super) fn each(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// Whether `word` is one of `words`, its plural, or one of two such as `x1` and `x2`.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    let word = word.to_ascii_lowercase();
    words.split(' ').any(|known| matches!(word.strip_prefix(known), Some("" | "s" | "1" | "2")))
}

/// How many spaces begin `line`.
pub(super) fn depth(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// How many characters `line` has before its trailing spaces.
pub(super) fn reach(line: &str) -> usize {
    line.trim_end().chars().count()
}

/// A place in a text, with all that it takes to read on from there.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'t> {
    pub(super) text: &'t str,
    pub(super) at: usize,
    pub(super) meter: &'t Meter,
    /// The one of the reader's alphabets that is being tried.
    pub(super) alphabet: &'t Alphabet,
}

impl<'t> Cursor<'t> {
    pub(super) fn new(text: &'t str, meter: &'t Meter, alphabet: &'t Alphabet) -> Self {
        Self { text, at: 0, meter, alphabet }
    }

    pub(super) fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    /// The place of `part`, which must be a slice of the text.
    pub(super) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text from here to a later place.
    pub(super) fn until(&self, end: &Self) -> &'t str {
        &self.text[self.at..end.at]
    }

    /// A fault at the beginning of `part`, a slice of the text.
    pub(super) fn fault(&self, part: &str, problem: Message) -> Error {
        InputError::from(problem).at(self.text, self.offset(part)).into()
    }

    /// A fault here or, if only spaces are left, after the last thing written.
    pub(super) fn fault_here(&self, problem: Message) -> Error {
        self.fault(&self.text[self.at.min(self.text.trim_end().len())..], problem)
    }

    /// The next line, without its break: LF, CRLF or CR. Once reading is stopped, the text ends.
    pub(super) fn line(&mut self) -> Option<&'t str> {
        let rest = Some(self.rest()).filter(|rest| !rest.is_empty())?;
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        if !self.meter.goes_on(end + 1) {
            self.at = self.text.len();
            return None;
        }
        self.at += rest.len().min(end + 1 + usize::from(rest[end..].starts_with("\r\n")));
        Some(&rest[..end])
    }

    /// The next line that has more than separators.
    pub(super) fn filled_line(&mut self) -> Option<&'t str> {
        std::iter::from_fn(|| self.line()).find(|line| is_filled(line))
    }

    /// The next filled line. If it opens a `/*` comment, the rest of that is passed over.
    pub(super) fn line_of_code(&mut self) -> Option<&'t str> {
        let line = self.filled_line()?;
        if line.trim_start().starts_with("/*") && !line.contains("*/") {
            while self.line().is_some_and(|line| !line.contains("*/")) {}
        }
        Some(line)
    }

    pub(super) fn filled_lines(mut self) -> impl Iterator<Item = &'t str> + Clone {
        std::iter::from_fn(move || self.filled_line())
    }

    pub(super) fn peek_filled_line(mut self) -> Option<&'t str> {
        self.filled_line()
    }

    pub(super) fn skip_while(&mut self, skip: impl FnMut(char) -> bool) -> &'t str {
        let rest = self.rest();
        let skipped = &rest[..rest.len() - rest.trim_start_matches(skip).len()];
        self.at += skipped.len();
        skipped
    }

    /// Moves to the first character for which `stop` holds, or to the end.
    pub(super) fn skip_until(&mut self, mut stop: impl FnMut(char) -> bool) -> &'t str {
        self.skip_while(|letter| !stop(letter))
    }

    /// This place, in the text as if it ended at `end`.
    pub(super) fn up_to(self, end: usize) -> Self {
        Self { text: &self.text[..end.max(self.at)], ..self }
    }

    /// The beginning of `range`, in the text as if it ended with it.
    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { at: range.start, ..self }.up_to(range.end)
    }

    /// This place, in the text as if it ended about `bytes` further on.
    pub(super) fn within(self, bytes: usize) -> Self {
        self.up_to(self.text.ceil_char_boundary(self.at + bytes))
    }

    /// Moves past one of `letters`, if it comes next.
    pub(super) fn eat(&mut self, letters: &[char]) -> bool {
        let after = self.rest().strip_prefix(letters);
        after.inspect(|after| self.at = self.offset(after)).is_some()
    }

    /// Skips separators, and tells whether the text ends there.
    pub(super) fn at_end(&mut self) -> bool {
        self.skip_while(is_separator);
        self.rest().is_empty()
    }

    /// The whole number after any separators; `what` names it in the fault.
    pub(super) fn number(&mut self, what: fn() -> Message) -> Result<usize> {
        let ended = self.at_end();
        let digits = self.skip_while(is_digit);
        self.meter.tick(digits.len())?;
        match digits.parse() {
            Ok(number) => Ok(number),
            Err(_) if ended => Err(self.fault_here(say::ends_before(what()))),
            Err(_) if digits.is_empty() => Err(self.fault_here(say::expected(what()))),
            Err(_) => Err(self.fault(digits, say::too_large(what()))),
        }
    }
}
