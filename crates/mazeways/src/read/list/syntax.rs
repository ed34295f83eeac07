//! The brackets, strings and comments that the languages have in common.

pub(super) use crate::read::cells::{CLOSING, OPENING};

use crate::read::Cursor;
use crate::read::cursor::{is_digit, is_separator};

pub(super) const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Moves past separators and comments.
pub(super) fn skip_filler(cursor: &mut Cursor) {
    while !cursor.at_end() {
        match cursor.rest().as_bytes() {
            [b'/', b'*', ..] => {
                cursor.at += cursor.rest().find("*/").map_or(cursor.rest().len(), |end| end + 2)
            }
            [b'/', b'/', ..] => drop(cursor.line()),
            [b'#', ..] if is_comment(*cursor) => drop(cursor.line()),
            _ => break,
        }
    }
}

/// A `#` may also be a wall that nobody quoted. Then another cell or a bracket follows it.
fn is_comment(mut cursor: Cursor) -> bool {
    let before = &cursor.text[..cursor.at];
    let follows_row = before.trim_end_matches([' ', '\t', ',']).ends_with(CLOSING);
    let stands_apart = before.ends_with(char::is_whitespace);
    cursor.at += 1;
    let is_spaced = !cursor.skip_while(|letter| letter == ' ').is_empty();
    let word = word(&mut cursor);
    let is_text = word.chars().nth(1).is_some() || word.starts_with(is_digit);
    follows_row
        || is_text && if is_spaced { stands_apart } else { word.starts_with(char::is_alphanumeric) }
}

/// The unquoted cell that comes next.
pub(super) fn word<'t>(cursor: &mut Cursor<'t>) -> &'t str {
    cursor.skip_while(|letter| !is_separator(letter) && !CLOSING.contains(&letter))
}

/// `1` for `1f`, `1.0d`, `1UL` or `1u8`. Any other word stays as it is.
pub(super) fn without_suffix(word: &str) -> &str {
    if word.len() < 2 {
        return word;
    }
    let suffix = word.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | '-'));
    let is_type = |letters: &str| letters.chars().all(|c| "fdlumniFDLUM".contains(c));
    let letters = suffix.trim_start_matches('_').trim_end_matches(is_digit);
    let number = &word[..word.len() - suffix.len()];
    let is_typed = !suffix.is_empty() && is_type(letters) && number.parse::<f64>().is_ok();
    if is_typed { number } else { word }
}

/// Whether a call of `name` makes a list of its arguments, as `listOf` does.
pub(in crate::read) fn makes_list(name: &str) -> bool {
    ["Of", ".of", "List", "list", "Array"].iter().any(|end| name.ends_with(end))
}

/// Moves past an opening bracket and any `vec!`, `listOf` or `new int[]` before it, and returns
/// the bracket that will close it.
pub(super) fn open(cursor: &mut Cursor) -> Option<char> {
    let mut ahead = *cursor;
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || "._!<>&:".contains(letter);
    if let Some(typed) = ahead.rest().strip_prefix("new ").or(ahead.rest().strip_prefix("[]")) {
        let brace = typed.bytes().take(40).position(|byte| b"{,\n\r".contains(&byte));
        if let Some(brace) = brace.filter(|&at| typed[at..].starts_with('{')) {
            ahead.at = ahead.offset(typed) + brace;
        }
    } else {
        let name = ahead.skip_while(is_name);
        if !matches!(name, "" | "vec!" | "&") && !makes_list(name) {
            return None;
        }
    }
    let kind = OPENING.iter().position(|&bracket| ahead.eat(&[bracket]))?;
    *cursor = ahead;
    Some(CLOSING[kind])
}

/// Moves past the list that opens at `cursor`, or to the end if it is not closed.
pub(in crate::read) fn skip_list(cursor: &mut Cursor) {
    let mut depth = 0_usize;
    cursor.skip_until(|letter| {
        depth += usize::from(OPENING.contains(&letter));
        depth = depth.saturating_sub(CLOSING.contains(&letter).into());
        depth == 0 && CLOSING.contains(&letter)
    });
    cursor.eat(&CLOSING);
}

/// Moves past the string that comes next and returns its inside, if it ends on this line.
pub(super) fn string<'t>(cursor: &mut Cursor<'t>, has_escapes: bool) -> Option<&'t str> {
    let quote = cursor.rest().chars().next()?;
    let mut ahead = *cursor;
    let mut is_escaped = false;
    ahead.eat(&QUOTES).then_some(())?;
    let inside = ahead.skip_until(|letter| {
        let closes = if quote.is_ascii() { letter == quote } else { QUOTES.contains(&letter) };
        let ends = closes && !is_escaped || matches!(letter, '\n' | '\r');
        is_escaped = has_escapes && letter == '\\' && !is_escaped;
        ends
    });
    ahead.eat(&QUOTES).then(|| *cursor = ahead)?;
    Some(inside)
}

/// Each character of a string, with the text that spells it: itself, or an escape like `\u2588`.
pub(super) fn letters(mut text: &str, has_escapes: bool) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let plain = text.chars().next()?;
        let escape = if plain == '\\' { escape(text, has_escapes) } else { None };
        let (letter, len) = escape.unwrap_or((plain, plain.len_utf8()));
        let written;
        (written, text) = text.split_at(len);
        Some((letter, written))
    })
}

/// The character that the escape at the beginning of `text` stands for, and the escape's length.
fn escape(text: &str, has_escapes: bool) -> Option<(char, usize)> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    match *text.as_bytes().get(1)? {
        b'u' => {
            let letter = char::decode_utf16([unit(0)?, unit(6).unwrap_or(0)]).next()?.ok()?;
            Some((letter, 6 * letter.len_utf16()))
        }
        byte @ (b'\\' | b'/' | b'"' | b'\'') if has_escapes => Some((byte.into(), 2)),
        _ => None,
    }
}
