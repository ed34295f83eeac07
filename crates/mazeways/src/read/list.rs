//! Nested lists, as JSON, Python and C write them. Nothing here recurses.

use super::alphabet::{Alphabet, Role};
use super::builder::GridBuilder;
use super::cursor::{Cursor, is_separator};
use super::header::require_agreement;
use super::reading::{Draft, Format};
use super::title;
use crate::error::Result;

const OPENING: [char; 6] = ['[', '{', '(', '［', '（', '【'];
const CLOSING: [char; 6] = [']', '}', ')', '］', '）', '】'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const SHAPE: &str = "write a list of rows, as in [[0,1],[0,0]] or [\"S#\",\".E\"]";

/// Moves past separators and comments, and Rust's `vec!`.
fn skip_filler(cursor: &mut Cursor) {
    while !cursor.at_end() {
        let rest = cursor.rest();
        if rest.starts_with("/*") {
            cursor.at += rest.find("*/").map_or(rest.len(), |end| end + 2);
        } else if rest.starts_with("//")
            || rest.starts_with("# ")
                && cursor.text[..cursor.at].ends_with(char::is_whitespace)
                && is_comment(*cursor)
        {
            cursor.line();
        } else if rest.starts_with("vec!") {
            cursor.at += 4;
        } else {
            break;
        }
    }
}

/// A `#` may also be a wall that nobody quoted. Then another cell or a bracket follows it.
fn is_comment(mut cursor: Cursor) -> bool {
    cursor.at += 1;
    cursor.skip_while(|letter| letter == ' ');
    let word = cursor.skip_while(|letter| !is_separator(letter) && !CLOSING.contains(&letter));
    word.chars().nth(1).is_some() || word.starts_with(|letter: char| letter.is_ascii_digit())
}

/// Whether a bracket comes next, and then a row.
fn opens(mut cursor: Cursor) -> bool {
    cursor.eat(&OPENING) && {
        skip_filler(&mut cursor);
        cursor.rest().starts_with(OPENING) || cursor.rest().starts_with(QUOTES)
    }
}

/// Whether a later line begins with a list.
pub(super) fn is_next_line(mut cursor: Cursor) -> bool {
    cursor.skip_while(is_separator).contains(['\n', '\r']) && opens(cursor)
}

/// The code that declares a list, such as `int maze[5][8] =`. It moves to the list.
fn declaration<'t>(cursor: &mut Cursor<'t>) -> Option<&'t str> {
    cursor.at_end();
    let begin = *cursor;
    let line = begin
        .rest()
        .char_indices()
        .take(title::MOST_BYTES)
        .take_while(|(_, letter)| !matches!(letter, '\n' | '\r'));
    let mut brackets = line.filter(|(_, letter)| OPENING.contains(letter)).take(8);
    brackets.find_map(|(at, bracket)| {
        let code = &begin.rest()[..at];
        cursor.at = begin.at + at;
        let assigned =
            code.trim_end().ends_with(['=', ':', '(', '!']) || bracket == '{' && code.contains('=');
        let flat = bracket == '{' && declared_size(code).is_some();
        ((code.is_empty() || assigned) && (flat || opens(*cursor))).then_some(code)
    })
}

/// The `[ROWS][COLS]` of a C array.
fn declared_size(code: &str) -> Option<(usize, usize)> {
    let mut sides = code.split('[').skip(1).map(|side| side.split_once(']')?.0.trim().parse().ok());
    Some((sides.next()??, sides.next()??))
}

pub(super) fn begins(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    declaration(&mut cursor).is_some()
        && cursor.rest().chars().next().and_then(|bracket| alphabet.role_of_char(bracket)).is_none()
}

struct List<'a> {
    cursor: Cursor<'a>,
    alphabet: &'a Alphabet,
    builder: GridBuilder<'a>,
    /// The first space in a row that is one string.
    space: Option<&'a str>,
}

pub(super) fn read(cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
    let code = declaration(cursor).unwrap_or_default();
    let mut list = List {
        cursor: *cursor,
        alphabet,
        builder: GridBuilder::new(*cursor, alphabet, None),
        space: None,
    };
    let flat = declared_size(code).filter(|_| !opens(*cursor));
    let closing = list.open().unwrap_or(']');
    let (begin, mut rows) = (*cursor, 0);
    while !list.close(closing)? {
        match (flat, list.cursor.rest().starts_with(QUOTES)) {
            (Some((_, cols)), _) => (0..cols.max(1)).try_for_each(|_| list.cell())?,
            (None, true) => list.string_row()?,
            (None, false) => list.row()?,
        }
        list.builder.end_row(&list.cursor.rest()[..0])?;
        rows += 1;
    }
    if rows == 0 {
        return Err(begin.fault_here("this list has no rows", SHAPE));
    }
    cursor.at = list.cursor.at;
    if code.trim_end().ends_with('(') {
        cursor.skip_while(|letter| !matches!(letter, ')' | '\n' | '\r'));
        cursor.eat(&[')']);
    }
    let mut after = *cursor;
    skip_filler(&mut after);
    if after.at_end() {
        *cursor = after;
    }
    let draft = list.builder.finish(Format::List)?;
    require_agreement(begin, flat, &draft)?;
    let rules_out_spaces = |(symbol, role): &(String, Role)| {
        symbol != " "
            && (*role == Role::Road || symbol.starts_with(|letter: char| letter.is_ascii_digit()))
    };
    match list.space.filter(|_| draft.symbols.iter().any(rules_out_spaces)) {
        Some(space) => Err(begin.fault(
            space,
            "this space could be a road or a separator",
            "take the spaces out, or give --road ' '",
        )),
        None => Ok(draft),
    }
}

impl<'a> List<'a> {
    /// Moves past an opening bracket, and returns the one that will close it.
    fn open(&mut self) -> Option<char> {
        let kind = OPENING.iter().position(|&bracket| self.cursor.eat(&[bracket]))?;
        Some(CLOSING[kind])
    }

    fn close(&mut self, bracket: char) -> Result<bool> {
        skip_filler(&mut self.cursor);
        let closed = self.cursor.eat(&[bracket]);
        if !closed && (self.cursor.rest().is_empty() || self.cursor.rest().starts_with(CLOSING)) {
            return Err(self.cursor.fault_here(
                format!("expected `{bracket}`"),
                "close each list; was the file cut off?",
            ));
        }
        Ok(closed)
    }

    fn row(&mut self) -> Result<()> {
        let closing = self.open().ok_or_else(|| self.cursor.fault_here("expected a row", SHAPE))?;
        while !self.close(closing)? {
            self.cell()?;
        }
        Ok(())
    }

    fn cell(&mut self) -> Result<()> {
        skip_filler(&mut self.cursor);
        if self.cursor.rest().starts_with(OPENING) {
            return Err(self.cursor.fault_here("the lists are nested too deeply", SHAPE));
        } else if self.cursor.rest().starts_with(QUOTES) {
            let text = self.string()?;
            return match letters(text).take(2).collect::<Vec<_>>()[..] {
                [(letter, written)] => self.letter(letter, written),
                _ => self.builder.push(text),
            };
        }
        let word =
            self.cursor.skip_while(|letter| !is_separator(letter) && !CLOSING.contains(&letter));
        let whole = word
            .strip_suffix(".0")
            .or(word.strip_suffix('.'))
            .filter(|digits| digits.parse::<i64>().is_ok());
        match word {
            "" => Err(self.cursor.fault_here("expected a cell", "give every row all its cells")),
            _ => self.builder.push(whole.unwrap_or(word)),
        }
    }

    fn string_row(&mut self) -> Result<()> {
        letters(self.string()?).try_for_each(|(letter, written)| {
            if letter == ' ' && self.space.is_none() && self.alphabet.role(" ").is_none() {
                self.space = Some(written);
            }
            self.letter(letter, written)
        })
    }

    fn letter(&mut self, letter: char, written: &str) -> Result<()> {
        if letter == ' ' && self.alphabet.role(" ").is_none() {
            return self.builder.push_blank();
        }
        self.builder.push_written_as(letter.encode_utf8(&mut [0; 4]), written)
    }

    /// The text between the quotes that come next.
    fn string(&mut self) -> Result<&'a str> {
        let begin = self.cursor;
        self.cursor.eat(&QUOTES);
        let text = self
            .cursor
            .skip_while(|letter| !QUOTES.contains(&letter) && !matches!(letter, '\n' | '\r'));
        match self.cursor.eat(&QUOTES) {
            true => Ok(text),
            false => Err(begin
                .fault_here("this string is not closed", "end it with a quote, on the same line")),
        }
    }
}

/// Each character of a string, with the text that spells it: itself, or an escape like `\u2588`.
fn letters(mut text: &str) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let code =
            text.strip_prefix("\\u").and_then(|code| u32::from_str_radix(code.get(..4)?, 16).ok());
        let plain = text.chars().next().map(|letter| (letter, letter.len_utf8()));
        let (letter, len) = code.and_then(char::from_u32).map(|letter| (letter, 6)).or(plain)?;
        let written;
        (written, text) = text.split_at(len);
        Some((letter, written))
    })
}
