//! Cells written as two numbers: `(5,7)`, `（5，7）`, `[5, 7]` or `5 7`.

use super::cursor::Cursor;
use crate::error::{InputError, Result};
use crate::grid::{Cell, Coordinates};

pub(super) const OPENING: [char; 3] = ['(', '（', '['];
const CLOSING: [char; 3] = [')', '）', ']'];

/// Whether the next thing after any separators is a bracket.
pub(super) fn bracket_is_next(mut cursor: Cursor) -> bool {
    !cursor.at_end() && cursor.rest().starts_with(OPENING)
}

/// Reads two numbers, with or without brackets.
pub(super) fn pair(cursor: &mut Cursor) -> Result<(usize, usize)> {
    cursor.at_end();
    let bracketed = cursor.eat(&OPENING);
    let pair = (cursor.number("a cell's first number")?, cursor.number("a cell's second number")?);
    if bracketed {
        let is_closed = cursor.rest().trim_start().starts_with(CLOSING);
        cursor.skip_while(|c| c.is_whitespace() && (is_closed || !matches!(c, '\n' | '\r')));
        if !cursor.eat(&CLOSING) {
            return Err(
                cursor.fault_here("this cell's bracket is not closed", "write a cell as (5,7)")
            );
        }
    }
    Ok(pair)
}

/// Reads a cell of a grid of `size`, and returns it with its place in the text.
pub(super) fn cell(
    cursor: &mut Cursor,
    coordinates: Coordinates,
    size: (usize, usize),
) -> Result<(Cell, usize)> {
    cursor.at_end();
    let at = cursor.at;
    match coordinates.inside(pair(cursor)?, size) {
        Ok(cell) => Ok((cell, at)),
        Err((problem, remedy)) => Err(InputError::new(problem, remedy).at(cursor.text, at).into()),
    }
}
