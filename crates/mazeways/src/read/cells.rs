//! Cells written as two numbers: `(5,7)`, `[5, 7]` or `5 7`.

use super::cursor::{Cursor, is_separator};
use crate::error::{InputError, Result};
use crate::grid::{Cell, Coordinates};

pub(super) const OPENING: [char; 3] = ['(', '[', '{'];
pub(super) const CLOSING: [char; 3] = [')', ']', '}'];

pub(super) fn is_punctuation(letter: char) -> bool {
    is_separator(letter) || OPENING.contains(&letter) || CLOSING.contains(&letter)
}

/// A cell as a text has it, before the size of the grid is known.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub(super) pair: (usize, usize),
    /// Whether the text itself says which number is the row.
    pub(super) is_row_first: bool,
    pub(super) at: usize,
}

impl Written {
    fn order(self, coordinates: Coordinates) -> Coordinates {
        if self.is_row_first { coordinates.column_first(false) } else { coordinates }
    }

    pub(super) fn cell(self, coordinates: Coordinates) -> Option<Cell> {
        self.order(coordinates).cell(self.pair.0, self.pair.1)
    }

    pub(super) fn inside(
        self,
        source: Cursor,
        coordinates: Coordinates,
        size: (usize, usize),
    ) -> Result<Cell> {
        let fault = |problem| InputError::from(problem).at(source.text, self.at);
        Ok(self.order(coordinates).inside(self.pair, size).map_err(fault)?)
    }
}

/// Whether the next thing after any separators is a bracket.
pub(super) fn bracket_is_next(mut cursor: Cursor) -> bool {
    !cursor.at_end() && cursor.rest().starts_with(['(', '['])
}

/// Reads two numbers, with or without brackets.
pub(super) fn pair(cursor: &mut Cursor) -> Result<Written> {
    cursor.at_end();
    let at = cursor.at;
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
    Ok(Written { pair, is_row_first: false, at })
}
