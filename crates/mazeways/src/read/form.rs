//! Recognises the form of a text, and reads what all forms share: titles, a header, listed starts.

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::header::{self, require_agreement, unexpected};
use super::reading::{Draft, Format};
use super::{cells, fence, list, moving_ai, symbols, title};
use crate::error::Result;
use crate::grid::Coordinates;

type Read = fn(&mut Cursor, &Alphabet) -> Result<Draft>;

/// The reader of the form that begins at `cursor`, unless that is a symbol grid.
fn recognise(cursor: Cursor, alphabet: &Alphabet) -> Option<Read> {
    if list::begins(cursor, alphabet) {
        Some(list::read)
    } else if moving_ai::begins(cursor) {
        Some(moving_ai::read)
    } else if fence::begins(cursor, alphabet) {
        Some(fence::read)
    } else {
        None
    }
}

/// Reads one maze. Only the `first` of an input may lack a header, unless it is a list.
pub(super) fn read(
    cursor: &mut Cursor,
    alphabet: &Alphabet,
    coordinates: Coordinates,
    first: bool,
) -> Result<Draft> {
    let (mut draft, more_may_follow) = match other_than_symbols(cursor, alphabet, first)? {
        Some(found) => found,
        None => symbols::read(cursor, alphabet, first)?,
    };
    while cells::bracket_is_next(*cursor) && !list::is_next_line(*cursor) {
        let (start, at) = cells::cell(cursor, coordinates, draft.grid.size())?;
        cursor.meter.hold(size_of_val(&(start, Some(at))))?;
        draft.starts.push((start, Some(at)));
    }
    let mut after = *cursor;
    // Many tasks end their input with a size of zero.
    if more_may_follow
        && after.filled_line().and_then(header::size) == Some((0, 0))
        && after.at_end()
    {
        *cursor = after;
    }
    let another_list = draft.format == Format::List && list::is_next_line(*cursor);
    if !more_may_follow && !another_list && !cursor.at_end() {
        return Err(unexpected(*cursor));
    }
    Ok(draft)
}

/// The grid, and whether it has a header.
fn other_than_symbols(
    cursor: &mut Cursor,
    alphabet: &Alphabet,
    first: bool,
) -> Result<Option<(Draft, bool)>> {
    let (mut ahead, mut titles, mut size) = (*cursor, Vec::new(), None);
    while recognise(ahead, alphabet).is_none() {
        let Some(line) = ahead.filled_line().filter(|_| size.is_none()) else { return Ok(None) };
        size = header::size(line);
        if size.is_none() {
            if titles.len() == title::MOST_LINES || !title::is_preamble(line, alphabet) {
                return Ok(None);
            }
            titles.push(line);
        }
    }
    if size.is_none() && !first && !list::is_next_line(*cursor) {
        return Err(unexpected(*cursor));
    }
    *cursor = ahead;
    let mut draft = grid(cursor, size, alphabet)?;
    draft.notes.splice(0..0, titles.into_iter().map(title::skipped));
    Ok(Some((draft, size.is_some())))
}

/// Reads a grid of any form, which must have `size` if that is given.
pub(super) fn grid(
    cursor: &mut Cursor,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Draft> {
    let (begin, Some(read)) = (*cursor, recognise(*cursor, alphabet)) else {
        return symbols::grid(cursor, size, alphabet);
    };
    let draft = read(cursor, alphabet)?;
    require_agreement(begin, size, &draft)?;
    Ok(draft)
}
