//! Tells what a line is that may be no row, and a title from a mistyped row.

use std::collections::BTreeSet;

use super::alphabet::usual;
use super::separator::Cut;
use super::{Alphabet, Cursor, Role, header, mentions, say, separator};
use crate::Message;
use crate::message::excerpt;

/// More lines than this above a maze are no title.
pub(super) const MOST_LINES: usize = 8;
/// More lines than this above a code block are not searched.
pub(super) const MOST_LINES_OF_PROSE: usize = 200;
/// No title is a line with more bytes than this.
pub(super) const MOST_BYTES: usize = 1000;

/// Moves past the titles that come next, and returns a note on each.
pub(super) fn skip(cursor: &mut Cursor) -> Vec<Message> {
    let (alphabet, mut ahead, mut count) = (cursor.alphabet, *cursor, 0);
    while let Some(line) = ahead.filled_line().filter(|_| count < MOST_LINES) {
        match ahead.peek_filled_line() {
            Some(next) if is_title(line, next, alphabet) => count += 1,
            None if is_prose(line, alphabet) => count = 0,
            _ => break,
        }
    }
    (0..count).filter_map(|_| cursor.filled_line()).map(skipped).collect()
}

/// Moves past the lines that begin with a word, above an input that should begin with a number.
pub(super) fn skip_words(cursor: &mut Cursor) -> Vec<Message> {
    let is_words = |line: &&str| {
        let before_digits = line.chars().take_while(|letter| !letter.is_ascii_digit());
        before_digits.filter(|letter| letter.is_alphabetic()).count() >= 2
    };
    let count = cursor.filled_lines().take(MOST_LINES).take_while(is_words).count();
    (0..count).filter_map(|_| cursor.filled_line()).map(skipped).collect()
}

pub(super) fn skipped(title: &str) -> Message {
    say::skipped_title(excerpt(title.trim()))
}

/// The note on `text` that is no part of a maze. `kind` says what it is.
pub(super) fn left_out(text: &str, kind: Message) -> Message {
    let mut lines = text.trim().split(['\n', '\r']);
    let first = excerpt(lines.next().unwrap_or_default().trim());
    say::left_out(kind, first, lines.next().map(|_| say::what_follows()))
}

/// What a line is, taken alone.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    /// Nothing but cells.
    Row,
    /// Few walls and roads, and two or more different `strange` letters, which are no symbols.
    Words { terrain: usize, strange: usize },
    /// Not such, but it has the signs or the long words of a program.
    Code,
    /// Perhaps a mistyped row.
    Other,
}

pub(super) fn classify(line: &str, alphabet: &Alphabet) -> Line {
    let uncommented = line.split_once("//").filter(|(row, _)| row.trim().len() > 1);
    if line.len() > MOST_BYTES {
        return Line::Other;
    } else if separator::is_row(uncommented.map_or(line, |it| it.0), alphabet) {
        return Line::Row;
    } else if mentions::is_label(line) {
        return Line::Words { terrain: 0, strange: usize::MAX };
    }
    let is_terrain = |role: &Role| role.is_terrain();
    let role = |c: char| alphabet.role_of_char(c).or(usual(&c.to_string()).filter(is_terrain));
    let letters = line.chars().filter(|letter| !letter.is_whitespace());
    let terrain = letters.clone().filter_map(role).filter(is_terrain).count();
    let strange: BTreeSet<char> =
        letters.clone().filter(|&c| c.is_alphanumeric() && role(c).is_none()).collect();
    // Each byte of a title in an old encoding becomes the same replacement character.
    // Beside a start, or where a symbol outside ASCII is named, those may as well be cells.
    let may_be_row = line.starts_with(['S', 's']) || !alphabet.named().all(str::is_ascii);
    let undecoded = if may_be_row { 0 } else { line.matches(char::REPLACEMENT_CHARACTER).count() };
    let has_letter = undecoded > 0 || strange.iter().any(|letter| letter.is_alphabetic());
    let (strange, text) = (strange.len() + undecoded, line.trim());
    let is_word = |word: &str| {
        word.len() > 3 && word.contains(char::is_lowercase) && !separator::is_row(word, alphabet)
    };
    if has_letter && strange >= 2 && 3 * terrain <= letters.count() {
        Line::Words { terrain, strange }
    } else if ["//", "/*", "*/"].iter().any(|mark| text.starts_with(mark))
        || text.ends_with(['=', '{', '}', ':'])
        || text.contains(char::is_alphabetic)
            && text.contains(['=', '(', '"', '<', ':'])
            && !text.starts_with('(')
        || text.contains(' ')
            && !text.contains(['#', '*'])
            && text.split(|c: char| !c.is_alphabetic()).any(is_word)
    {
        Line::Code
    } else {
        Line::Other
    }
}

pub(super) fn is_prose(line: &str, alphabet: &Alphabet) -> bool {
    matches!(classify(line, alphabet), Line::Words { .. })
}

/// Whether `line` looks like a row, but is common in programs.
pub(super) fn is_filler(line: &str) -> bool {
    matches!(line.trim(), "#" | "*" | "...")
}

/// Whether all of `line` is a comment, as a program or a file of levels has them.
pub(super) fn is_comment(line: &str, alphabet: &Alphabet) -> bool {
    match line.trim_start().as_bytes() {
        [b'/', b'/', ..] => alphabet.role("/").is_none(),
        // A row with a few strange symbols is no comment: that takes a word of three letters.
        [b'#' | b';' | b'%', b' ', text @ ..] => {
            text.len() < MOST_BYTES
                && text.windows(3).any(|word| word.iter().all(u8::is_ascii_lowercase))
                && !line.trim_end().ends_with('#')
                && is_prose(line, alphabet)
        }
        _ => false,
    }
}

/// What follows the `=` in `line`, if it is a row in quotes.
pub(super) fn assigned_row<'t>(line: &'t str, alphabet: &Alphabet) -> Option<&'t str> {
    let value = line.split_once('=')?.1.trim_start();
    let (row, _) = value.strip_prefix(['"', '\''])?.split_once(&value[..1])?;
    let row = row.trim_end_matches("\\n");
    (row.len() > 1 && separator::is_row(row, alphabet)).then_some(value)
}

pub(super) fn is_title(line: &str, next: &str, alphabet: &Alphabet) -> bool {
    if line.len() > MOST_BYTES || header::size(line).is_some() {
        return false;
    }
    if next.contains(['"', '\'']) && assigned_row(line, alphabet).is_some() {
        return false;
    }
    let Line::Words { terrain, strange } = classify(line, alphabet) else {
        // Nothing above a header is a row, so a rule of dashes will do there.
        let has_symbol = line.contains(|c: char| c.is_ascii_digit() || !alphabet.is_free(c));
        return !has_symbol && header::size(next).is_some();
    };
    // A spreadsheet's row may have a word, such as `inf`, in place of a cell.
    let width = |line| separator::width_if(line, alphabet, |_| true);
    let is_word = |symbol: &str| alphabet.role(symbol).is_none();
    if width(line) == width(next)
        && separator::width_if(next, alphabet, |symbol| !is_word(symbol)).is_some()
        && terrain > 0
        && matches!(separator::cut(line, alphabet), Cut::Separated(..))
        && separator::width_if(line, alphabet, is_word).is_none()
    {
        return false;
    }
    let width = |line| separator::width_if(line, alphabet, |symbol| symbol.chars().count() == 1);
    let fits = width(line)
        .is_some_and(|cells| Some(cells) == width(next) || cells == next.chars().count());
    !fits || header::size(next).is_some() || terrain == 0 && strange >= 3
}
