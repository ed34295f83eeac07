//! Recognises the form of a grid, below any titles, code and header.

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::header::{self, require_agreement, unexpected};
use super::reading::Draft;
use super::table::Table;
use super::title::{self, Line};
use super::{cells, fence, list, moving_ai, symbols, wrapping};
use crate::error::Result;

/// More lines of code than this above a list are not searched.
const MOST_CODE_LINES: usize = 1000;

/// A form that is told by its first lines. All else is a bare symbol grid.
enum Form<'t> {
    List(list::Found<'t>),
    MovingAi,
    Table(Table<'t>),
    /// With the rows inside, and the place after it.
    Frame(Vec<&'t str>, usize),
    Fence,
}

fn recognise<'t>(cursor: Cursor<'t>, alphabet: &Alphabet) -> Result<Option<Form<'t>>> {
    Ok(if let Some(found) = list::in_line(cursor, alphabet) {
        Some(Form::List(found))
    } else if moving_ai::begins(cursor) {
        Some(Form::MovingAi)
    } else if let Some(table) = Table::at(cursor, alphabet)? {
        Some(Form::Table(table))
    } else if let Some((rows, end)) = wrapping::frame(cursor, alphabet)? {
        Some(Form::Frame(rows, end))
    } else {
        fence::begins(cursor, alphabet).then_some(Form::Fence)
    })
}

/// Reads a form other than a bare symbol grid, if one follows any titles, code and header.
pub(super) fn recognised(
    cursor: &mut Cursor,
    alphabet: &Alphabet,
    first: bool,
) -> Result<Option<Draft>> {
    let (mut ahead, mut above, mut size) = (*cursor, Vec::new(), None);
    // Lines such as `pass` could be rows, unless a declaration follows them.
    let mut is_program = false;
    let form = loop {
        if let Some(form) = recognise(ahead, alphabet)? {
            break form;
        }
        let Some(line) = ahead.line_of_code().filter(|_| size.is_none()) else { return Ok(None) };
        // The other values of a JSON object may look like anything.
        let is_in_object =
            above.first().is_some_and(|top: &&str| top.trim_start().starts_with('{'));
        size = header::size(line).filter(|_| !is_in_object);
        if size.is_none() {
            let kind = if is_in_object { Line::Code } else { title::classify(line, alphabet) };
            let is_row = kind == Line::Row && !title::is_filler(line)
                || !is_in_object && line.len() > title::MOST_BYTES;
            if is_row || above.len() == MOST_CODE_LINES {
                return Ok(None);
            }
            is_program |= matches!(kind, Line::Row | Line::Other);
            above.push(line);
        }
    };
    let is_list = matches!(form, Form::List(_));
    let is_declared = || {
        is_list
            && (!cells::bracket_is_next(ahead)
                || above.last().is_some_and(|line| line.trim_end().ends_with('=')))
    };
    if is_program && !is_declared() || !is_list && above.len() > title::MOST_LINES {
        return Ok(None);
    } else if size.is_none() && !first && !is_list {
        return Err(unexpected(*cursor));
    }
    let begin = std::mem::replace(cursor, ahead);
    let mut draft = read_form(form, cursor, size, alphabet)?;
    let code =
        begin.up_to(draft.at).rest().trim_start_matches(|c: char| c.is_whitespace() || c == '{');
    if above.len() <= 2
        && above.iter().all(|line| title::is_prose(line, alphabet))
        && !above.is_empty()
    {
        draft.remarks.notes.splice(0..0, above.into_iter().map(title::skipped));
    } else if code.trim_end().lines().count() > 1 + usize::from(size.is_some())
        || code.contains(',') && size.is_none()
    {
        draft.remarks.notes.insert(0, title::left_out(code, "text"));
    }
    Ok(Some(draft))
}

/// The grid, which must have `size` if that is given.
fn read_form<'t>(
    form: Form<'t>,
    cursor: &mut Cursor<'t>,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Draft> {
    let begin = *cursor;
    let draft = match form {
        Form::List(found) => list::read(found, cursor, alphabet)?,
        Form::MovingAi => moving_ai::read(cursor, alphabet)?,
        Form::Table(table) => table.read(cursor, alphabet)?,
        Form::Fence => fence::read(cursor, alphabet)?,
        Form::Frame(rows, end) => {
            cursor.at = end;
            symbols::framed(begin, rows, size, alphabet)?
        }
    };
    require_agreement(begin, size, &draft)?;
    Ok(Draft { at: draft.at.max(begin.at), has_header: size.is_some(), ..draft })
}

/// Reads a grid of any form, which must have `size` if that is given.
pub(super) fn grid(
    cursor: &mut Cursor,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Draft> {
    match recognise(*cursor, alphabet)? {
        Some(form) => read_form(form, cursor, size, alphabet),
        None => symbols::grid(cursor, size, alphabet),
    }
}
