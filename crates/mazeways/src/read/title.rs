//! Tells a title from a mistyped row.

use super::alphabet::{Alphabet, Role};
use super::cursor::Cursor;
use super::{header, rows};
use crate::error::excerpt;

/// More lines than this above a maze are no title.
pub(super) const MOST_LINES: usize = 8;
/// Nor is a line with more bytes than this.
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
    let words = (line.len() <= MOST_BYTES).then(|| tally(line, alphabet))?;
    let letters = line.chars().filter(|letter| !letter.is_whitespace()).count();
    (words.strange >= 2 && 3 * words.terrain <= letters).then_some(words)
}

/// Whether `line` can stand above a form that is told by its first line.
pub(super) fn is_preamble(line: &str, alphabet: &Alphabet) -> bool {
    let code = line.trim_start().starts_with("//") || line.trim_end().ends_with('=');
    line.len() <= MOST_BYTES && code || reads_as_words(line, alphabet).is_some()
}

pub(super) fn is_title(line: &str, next: &str, alphabet: &Alphabet) -> bool {
    if line.len() > MOST_BYTES || header::size(line).is_some() {
        return false;
    }
    let Some(words) = reads_as_words(line, alphabet) else {
        // Nothing above a header is a row, so a rule of dashes will do there.
        let has_symbol =
            line.contains(|c: char| c.is_ascii_digit() || alphabet.role_of_char(c).is_some());
        return !has_symbol && header::size(next).is_some();
    };
    // A spreadsheet's row may have a word, such as `inf`, in place of a cell.
    let width = |line| rows::width_if(line, alphabet, |_| true);
    let is_word = |symbol: &str| alphabet.role(symbol).is_none();
    if width(line) == width(next)
        && rows::width_if(next, alphabet, |symbol| !is_word(symbol)).is_some()
        && words.terrain > 0
        && rows::is_separated(line, alphabet)
        && rows::width_if(line, alphabet, is_word).is_none()
    {
        return false;
    }
    let width = |line| rows::width_if(line, alphabet, |symbol| symbol.chars().count() == 1);
    let fits = width(line)
        .is_some_and(|cells| Some(cells) == width(next) || cells == next.chars().count());
    !fits || header::size(next).is_some() || words.terrain == 0 && words.strange >= 3
}
