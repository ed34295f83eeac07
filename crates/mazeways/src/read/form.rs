//! Recognises the form of a text, and reads what all forms share: titles, a header, listed starts,
//! and the words or code around a maze.

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::header::{self, require_agreement, unexpected};
use super::reader::Reader;
use super::reading::{Draft, Format};
use super::{cells, fence, list, moving_ai, surroundings, symbols, title, wrapping};
use crate::error::Result;

/// More lines of code than this above a list are not searched.
const MOST_CODE_LINES: usize = 1000;

/// A form that is told by its first lines. All else is a bare symbol grid.
enum Form<'t> {
    List,
    MovingAi,
    /// With the rows inside, and the place after it.
    Frame(Vec<&'t str>, usize),
    Fence,
}

fn recognise<'t>(cursor: Cursor<'t>, alphabet: &Alphabet) -> Result<Option<Form<'t>>> {
    Ok(if list::begins(cursor, alphabet) {
        Some(Form::List)
    } else if moving_ai::begins(cursor) {
        Some(Form::MovingAi)
    } else if let Some((rows, end)) = wrapping::frame(cursor, alphabet)? {
        Some(Form::Frame(rows, end))
    } else {
        fence::begins(cursor, alphabet).then_some(Form::Fence)
    })
}

/// A grid, and what was found above it.
struct Body {
    draft: Draft,
    /// Where the grid itself begins.
    at: usize,
    has_header: bool,
}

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
    let Body { mut draft, at, has_header } = match recognised(cursor, alphabet, first)? {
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

/// Reads a form other than a bare symbol grid, if one follows any titles, code and header.
fn recognised(cursor: &mut Cursor, alphabet: &Alphabet, first: bool) -> Result<Option<Body>> {
    let (mut ahead, mut above, mut size) = (*cursor, Vec::new(), None);
    let form = loop {
        if let Some(form) = recognise(ahead, alphabet)? {
            break form;
        }
        let Some(line) = ahead.filled_line().filter(|_| size.is_none()) else { return Ok(None) };
        // The other values of a JSON object may look like anything.
        let is_in_object =
            above.first().is_some_and(|top: &&str| top.trim_start().starts_with('{'));
        size = header::size(line).filter(|_| !is_in_object);
        if size.is_none() {
            if above.len() == MOST_CODE_LINES
                || !is_in_object && !title::is_preamble(line, alphabet)
            {
                return Ok(None);
            }
            above.push(line);
        }
    };
    let is_list = matches!(form, Form::List);
    if !is_list && above.len() > title::MOST_LINES {
        return Ok(None);
    } else if size.is_none() && !first && !is_list {
        return Err(unexpected(*cursor));
    }
    let begin = std::mem::replace(cursor, ahead);
    let (mut draft, at) = read_form(form, cursor, size, alphabet)?;
    let code = begin.up_to(at).rest().trim_start_matches(|c: char| c.is_whitespace() || c == '{');
    if above.len() <= 2
        && above.iter().all(|line| title::is_prose(line, alphabet))
        && !above.is_empty()
    {
        draft.notes.splice(0..0, above.into_iter().map(title::skipped));
    } else if code.trim_end().lines().count() > 1 + usize::from(size.is_some())
        || code.contains(',') && size.is_none()
    {
        draft.notes.insert(0, title::left_out(code, "text"));
    }
    Ok(Some(Body { draft, at, has_header: size.is_some() }))
}

/// The grid, which must have `size` if that is given, and where it begins.
fn read_form<'t>(
    form: Form<'t>,
    cursor: &mut Cursor<'t>,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<(Draft, usize)> {
    let begin = *cursor;
    let (draft, at) = match form {
        Form::List => list::read(cursor, alphabet)?,
        Form::MovingAi => (moving_ai::read(cursor, alphabet)?, begin.at),
        Form::Fence => (fence::read(cursor, alphabet)?, begin.at),
        Form::Frame(rows, end) => {
            cursor.at = end;
            (symbols::framed(begin, rows, size, alphabet)?, begin.at)
        }
    };
    require_agreement(begin, size, &draft)?;
    Ok((draft, at))
}

/// Reads a grid of any form, which must have `size` if that is given.
pub(super) fn grid(
    cursor: &mut Cursor,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Draft> {
    match recognise(*cursor, alphabet)? {
        Some(form) => Ok(read_form(form, cursor, size, alphabet)?.0),
        None => symbols::grid(cursor, size, alphabet),
    }
}
