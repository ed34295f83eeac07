//! Symbol grids: an optional title and header, and the rows.

use super::alphabet::Alphabet;
use super::cursor::Cursor;
use super::header::{self, require_size, unexpected};
use super::reading::Draft;
use super::{cells, rows, title};
use crate::error::Result;

/// Reads the grid at `cursor`, and tells whether it has a header. Only the `first` of an input may
/// lack one.
pub(super) fn read(cursor: &mut Cursor, alphabet: &Alphabet, first: bool) -> Result<(Draft, bool)> {
    let mut notes = Vec::new();
    title::skip(cursor, alphabet, &mut notes);
    let size = take_header(cursor, alphabet, first)?;
    if size.is_none() && !first {
        return Err(unexpected(*cursor));
    }
    let mut draft = grid(cursor, size, alphabet)?;
    let is_cell = |symbol: &str| alphabet.role(symbol).is_some();
    if let (Some((rows, _)), Some(line)) = (size, cursor.peek_filled_line())
        && header::size(line).is_none()
        && rows::width_if(line, alphabet, is_cell).is_some()
    {
        let problem = format!("the header says {rows} rows, but here is one more");
        return Err(cursor.fault(line, problem, "mend the header, or put one above each maze"));
    }
    notes.append(&mut draft.notes);
    Ok((Draft { notes, ..draft }, size.is_some()))
}

/// Moves past a header, if one comes next.
fn take_header(
    cursor: &mut Cursor,
    alphabet: &Alphabet,
    optional: bool,
) -> Result<Option<(usize, usize)>> {
    let mut after = *cursor;
    let Some((line, size)) = after.filled_line().and_then(|line| Some((line, header::size(line)?)))
    else {
        return Ok(None);
    };
    // The first row of a grid of digits looks like a header, but is as wide as the second.
    let is_cell = |symbol: &str| matches!(symbol, "0" | "1") || alphabet.role(symbol).is_some();
    let width = |line| rows::width_if(line, alphabet, is_cell);
    let has_digits = |next: &str| next.contains(['0', '1']) || alphabet.role("1").is_some();
    if let Some(cols) = width(line).filter(|_| optional)
        && after.peek_filled_line().is_none_or(|next| has_digits(next) && width(next) == Some(cols))
    {
        let rows_below = || rows::row_lines(after.rest(), false, after.meter).count();
        if size.1 == cols && size.0 == rows_below() {
            let remedy = "give --layout 'size grid', --layout 'rows cols grid' or --layout grid";
            return Err(cursor.fault(line, "this could be a header or the first row", remedy));
        }
        return Ok(None);
    }
    require_size(*cursor, line, size)?;
    *cursor = after;
    Ok(Some(size))
}

/// Reads the rows at `cursor`: as many as `size` says, or else all that there are.
pub(super) fn grid(
    cursor: &mut Cursor,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Result<Draft> {
    let (source, cols) = (*cursor, size.map(|size| size.1));
    let block = take_block(cursor, size, alphabet);
    let blank_road = rows::road_is_blank(block, cols, alphabet, source.meter);
    let mut lines = rows::row_lines(block, blank_road, source.meter);
    let Some(last) = lines.by_ref().take(size.map_or(usize::MAX, |size| size.0)).last() else {
        cursor.at_end();
        return Err(cursor.fault_here("expected the rows of a maze", "write them here, one a line"));
    };
    let block = &block[..source.offset(last) + last.len() - source.at];
    cursor.at = source.at + block.len();
    let mut draft = rows::read(source, block, cols, blank_road, alphabet)?;
    if let Some((rows, _)) = size.filter(|size| size.0 != draft.grid.rows()) {
        let problem = format!("the maze ends after {} of its {rows} rows", draft.grid.rows());
        let remedy = "add the missing rows, or mend the header";
        return Err(source.fault(&last[last.len()..], problem, remedy));
    }
    let looks_spaced = |line: &str| line.chars().skip(1).step_by(2).all(|letter| letter == ' ');
    if blank_road
        && draft.grid.cols() > 2
        && rows::row_lines(block, true, source.meter).all(looks_spaced)
    {
        draft.guess(
            "no other symbol is road, so each space is read as a cell",
            "--road ' ' says so",
        );
    }
    Ok(draft)
}

/// The lines that may be rows, up to a listed start or the next maze.
fn take_block<'t>(
    cursor: &mut Cursor<'t>,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> &'t str {
    let begin = *cursor;
    let is_cell = |symbol: &str| matches!(symbol, "0" | "1") || alphabet.role(symbol).is_some();
    let is_header =
        |line| header::size(line).is_some() && rows::width_if(line, alphabet, is_cell).is_none();
    for _ in 0..size.map_or(usize::MAX, |size| size.0) {
        let mut after = *cursor;
        let Some(line) = after.filled_line() else {
            cursor.at = cursor.text.len();
            break;
        };
        let first = line.trim_start().chars().next().unwrap_or(' ');
        let lists_starts =
            cells::OPENING.contains(&first) && alphabet.role_of_char(first).is_none();
        let heads_next = |next| is_header(next) && title::is_title(line, next, alphabet);
        let ends =
            lists_starts || is_header(line) || after.peek_filled_line().is_some_and(heads_next);
        if ends && (lists_starts || cursor.at > begin.at) {
            cursor.at = cursor.offset(line);
            break;
        }
        *cursor = after;
    }
    begin.until(cursor)
}
