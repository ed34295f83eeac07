//! The knight's classroom input: `N ROW COL`, again and again.

use super::cursor::Cursor;
use super::{InputError, Reader, cells, decode, title};
use crate::{Board, Cell, Error, Result};

impl Reader {
    /// Reads `N ROW COL` until the input ends: the side of a square board, and a start on it.
    /// Returns notes on any titles that were skipped, and the boards. Nothing follows an error.
    pub fn read_boards(
        &self,
        input: &[u8],
    ) -> (Vec<String>, impl Iterator<Item = Result<(Board, Cell)>>) {
        let text = decode(input);
        let (mut cursor, mut notes) = (Cursor::new(&text), Vec::new());
        title::skip_words(&mut cursor, &mut notes);
        let (mut at, mut first) = (Some(cursor.at), true);
        let boards = std::iter::from_fn(move || {
            let mut cursor = Cursor { text: &text, at: at.take()? };
            let may_end = !std::mem::take(&mut first);
            // Many tasks end their input with a size of zero.
            if may_end && (cursor.at_end() || cursor.rest().trim_end() == "0") {
                return None;
            }
            let board = self.board(&mut cursor);
            at = board.is_ok().then_some(cursor.at);
            Some(board.map_err(Error::from))
        });
        (notes, boards)
    }

    fn board(&self, cursor: &mut Cursor) -> Result<(Board, Cell), InputError> {
        cursor.at_end();
        let here = *cursor;
        let side = cursor.number("the side of a board")?;
        let remedy = "write N ROW COL, with N from 1 to 100000";
        let board =
            Board::new(side, side).map_err(|why| here.fault_here(why.to_string(), remedy))?;
        Ok((board, cells::cell(cursor, self.coordinates, (side, side))?.0))
    }
}
