//! Tells a title from a mistyped row.

use super::alphabet::{Alphabet, Role};
use super::cursor::Cursor;
use super::header;
use super::separator::{self, Cut};
use crate::error::excerpt;

/// More lines than this above a maze are no title.
pub(super) const MOST_LINES: usize = 8;
/// More lines than this above a code block are not searched.
pub(super) const MOST_LINES_OF_PROSE: usize = 200;
/// No title is a line with more bytes than this.
pub(super) const MOST_BYTES: usize = 1000;

/// Moves past the titles that come next, with a note on each.
pub(super) fn skip(cursor: &mut Cursor, alphabet: &Alphabet, notes: &mut Vec<String>) {
    let mut ahead = *cursor;
    let mut titles = Vec::new();
    while let Some(line) = ahead.filled_line().filter(|_| titles.len() < MOST_LINES) {
        match ahead.peek_filled_line() {
            Some(next) if is_title(line, next, alphabet) => titles.push(line),
            Some(_) => break,
            None if reads_as_words(line, alphabet).is_some() => return,
            None => break,
        }
    }
    for title in titles {
        cursor.filled_line();
        notes.push(skipped(title));
    }
}

/// Moves past the lines that begin with a word, above an input that should begin with a number.
pub(super) fn skip_words(cursor: &mut Cursor, notes: &mut Vec<String>) {
    let is_words = |line: &&str| {
        let before_digits =
            line.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default();
        before_digits.chars().filter(|letter| letter.is_alphabetic()).count() >= 2
    };
    while let Some(title) =
        cursor.peek_filled_line().filter(is_words).filter(|_| notes.len() < MOST_LINES)
    {
        cursor.filled_line();
        notes.push(skipped(title));
    }
}

pub(super) fn skipped(title: &str) -> String {
    format!("skipped the title `{}`", excerpt(title.trim()))
}

/// The note on `text` that is no part of a maze. `kind` says what it is.
pub(super) fn left_out(text: &str, kind: &str) -> String {
    let mut lines = text.trim().split(['\n', '\r']);
    let first = excerpt(lines.next().unwrap_or_default().trim());
    let more = if lines.next().is_some() { " and what follows it" } else { "" };
    format!("left out the {kind} `{first}`{more}; --layout reads an input that holds more")
}

struct Words {
    terrain: usize,
    /// How many different letters and digits are no symbols.
    strange: usize,
}

fn tally(line: &str, alphabet: &Alphabet) -> Words {
    let is_terrain =
        |&letter: &char| matches!(alphabet.role_of_char(letter), Some(Role::Wall | Role::Road));
    let mut strange: Vec<char> =
        line.chars().filter(|&c| alphabet.role_of_char(c).is_none()).collect();
    // Each byte of a title in an old encoding becomes the same replacement character.
    let undecoded = strange.iter().filter(|&&letter| letter == char::REPLACEMENT_CHARACTER).count();
    let has_letter = undecoded > 0 || strange.iter().any(|letter| letter.is_alphabetic());
    strange.retain(|letter| letter.is_alphanumeric() && has_letter);
    strange.sort_unstable();
    strange.dedup();
    let terrain = line.chars().filter(|letter| !letter.is_whitespace()).filter(is_terrain).count();
    Words { terrain, strange: strange.len() + undecoded }
}

/// A line of words has two different strange letters, and few walls and roads.
fn reads_as_words(line: &str, alphabet: &Alphabet) -> Option<Words> {
    let is_plain =
        |byte: u8| byte.is_ascii() && (!byte.is_ascii_alphabetic() || b"WOSE".contains(&byte));
    if line.len() > MOST_BYTES || line.bytes().all(is_plain) && !alphabet.has_named_symbols() {
        return None;
    }
    let words = tally(line, alphabet);
    let letters = line.chars().filter(|letter| !letter.is_whitespace()).count();
    let is_row =
        || separator::width_if(line, alphabet, |symbol| alphabet.is_cell(symbol)).is_some();
    (words.strange >= 2 && 3 * words.terrain <= letters && !is_row()).then_some(words)
}

pub(super) fn is_prose(line: &str, alphabet: &Alphabet) -> bool {
    reads_as_words(line, alphabet).is_some()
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

/// Whether `line` can stand above a form that is told by its first line.
pub(super) fn is_preamble(line: &str, alphabet: &Alphabet) -> bool {
    let text = line.trim();
    let is_code = || {
        ["//", "/*", "*/"].iter().any(|mark| text.starts_with(mark))
            || text.ends_with(['=', '{', '}', ':'])
            || text.contains(char::is_alphabetic)
                && text.contains(['=', '(', '"', '<', ':'])
                && !text.starts_with('(')
    };
    let has_words = || {
        text.split(|c: char| !c.is_alphabetic()).any(|word| {
            word.len() > 3
                && !separator::is_row(word, alphabet)
                && word.chars().any(char::is_lowercase)
        }) && text.contains(' ')
            && !text.contains(['#', '*'])
    };
    line.len() <= MOST_BYTES && (is_code() || has_words()) && !separator::is_row(line, alphabet)
        || is_prose(line, alphabet)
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
    let Some(words) = reads_as_words(line, alphabet) else {
        // Nothing above a header is a row, so a rule of dashes will do there.
        let has_symbol =
            line.contains(|c: char| c.is_ascii_digit() || alphabet.role_of_char(c).is_some());
        return !has_symbol && header::size(next).is_some();
    };
    // A spreadsheet's row may have a word, such as `inf`, in place of a cell.
    let width = |line| separator::width_if(line, alphabet, |_| true);
    let is_word = |symbol: &str| alphabet.role(symbol).is_none();
    if width(line) == width(next)
        && separator::width_if(next, alphabet, |symbol| !is_word(symbol)).is_some()
        && words.terrain > 0
        && matches!(separator::cut(line, alphabet), Cut::Separated(..))
        && separator::width_if(line, alphabet, is_word).is_none()
    {
        return false;
    }
    let width = |line| separator::width_if(line, alphabet, |symbol| symbol.chars().count() == 1);
    let fits = width(line)
        .is_some_and(|cells| Some(cells) == width(next) || cells == next.chars().count());
    !fits || header::size(next).is_some() || words.terrain == 0 && words.strange >= 3
}
