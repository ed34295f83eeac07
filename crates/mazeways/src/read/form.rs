//! Recognises the form of a grid, below any titles, code and header.

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::header::{self, require_agreement, unexpected};
use super::reading::Draft;
use super::{fence, list, moving_ai, symbols, title, wrapping};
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
pub(super) struct Body {
    pub(super) draft: Draft,
    /// Where the grid itself begins.
    pub(super) at: usize,
    pub(super) has_header: bool,
}

/// Reads a form other than a bare symbol grid, if one follows any titles, code and header.
pub(super) fn recognised(
    cursor: &mut Cursor,
    alphabet: &Alphabet,
    first: bool,
) -> Result<Option<Body>> {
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
