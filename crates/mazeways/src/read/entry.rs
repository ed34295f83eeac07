//! One maze of an input without a layout: its grid, its listed starts, and the words around it.

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::form::{self, Body};
use super::header::{self, unexpected};
use super::reader::Reader;
use super::reading::{Draft, Format};
use super::{cells, list, surroundings, symbols, title};
use crate::error::Result;

/// Reads one maze, and tells whether it has a header. Only the `first` of an input may lack one,
/// unless it is a list.
pub(super) fn read(
    cursor: &mut Cursor,
    alphabet: &Alphabet,
    reader: &Reader,
    first: bool,
) -> Result<(Draft, bool)> {
    skip_separator_hint(cursor);
    let begin = *cursor;
    let Body { mut draft, at, has_header } = match form::recognised(cursor, alphabet, first)? {
        Some(body) => body,
        None => {
            let (draft, has_header) = symbols::read(cursor, alphabet, first)?;
            let mut titles = begin;
            title::skip(&mut titles, alphabet, &mut Vec::new());
            Body { draft, at: titles.at, has_header }
        }
    };
    let len = cursor.at.saturating_sub(at);
    while cells::bracket_is_next(*cursor) && !list::is_next_line(*cursor) {
        let (start, at) = cells::cell(cursor, reader.coordinates, draft.grid.size())?;
        cursor.meter.hold(size_of_val(&(start, Some(at))))?;
        draft.starts.push((start, Some(at)));
    }
    let mut ahead = *cursor;
    // Many tasks end their input with a size of zero.
    if has_header && ahead.filled_line().and_then(header::size) == Some((0, 0)) && ahead.at_end() {
        *cursor = ahead;
    }

    let mut after = *cursor;
    let is_list = draft.format == Format::List;
    if !(is_list && list::is_next_line(after)) {
        let next = if is_list { list::next_maze(after, len, alphabet) } else { None };
        let words = after.up_to(next.unwrap_or(after.text.len()));
        if !(has_header && next.is_some()) && surroundings::are_words(words, draft.format, alphabet)
        {
            surroundings::leave_out(&mut draft, words.rest());
            cursor.at = words.text.len();
        } else if !has_header {
            return Err(unexpected(after));
        }
    }
    after = after.up_to(cursor.at);
    surroundings::take_ends(&mut draft, [after, begin.up_to(at)], reader)?;
    Ok((draft, has_header))
}

/// Moves past the `sep=;` that tells a spreadsheet the delimiter.
fn skip_separator_hint(cursor: &mut Cursor) {
    let mut after = *cursor;
    let hint = after.filled_line().map(|line| line.trim_matches([' ', '"', ',', ';', '\t']));
    if hint.is_some_and(|hint| hint.eq_ignore_ascii_case("sep=")) {
        *cursor = after;
    }
}
