//! The knight's classroom input: `N ROW COL`, again and again.

use super::cursor::Cursor;
use super::meter::Meter;
use super::reader::Reader;
use super::{cells, title};
use crate::{Board, Cell, Result};

impl Reader {
    /// Reads `N ROW COL` until the input ends: the side of a square board, and a start on it.
    /// Returns notes on any titles that were skipped, and the boards. Nothing follows an error.
    pub fn read_boards(
        &self,
        input: &[u8],
    ) -> (Vec<String>, impl Iterator<Item = Result<(Board, Cell)>>) {
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let mut notes = Vec::new();
        let text = meter.decode(input).and_then(|text| {
            let mut cursor = Cursor::new(&text, &meter);
            title::skip_words(&mut cursor, &mut notes);
            let begin = cursor.at;
            meter.outcome(Ok((text, begin)))
        });
        let mut done = meter.done();
        let mut at = Some(text.as_ref().map_or(0, |&(_, begin)| begin));
        let boards = std::iter::from_fn(move || {
            let here = at.take()?;
            let (text, begin) = match &text {
                Ok(found) => found,
                Err(stop) => return Some(Err(stop.clone().into())),
            };
            let meter = Meter::for_text(self.budget.as_ref(), done);
            let mut cursor = Cursor { text, at: here, meter: &meter };
            // Many tasks end their input with a size of zero.
            if here > *begin && (cursor.at_end() || cursor.rest().trim_end() == "0") {
                return None;
            }
            let board = self.board(&mut cursor);
            at = board.is_ok().then_some(cursor.at);
            done = meter.done();
            Some(board)
        });
        (notes, boards)
    }

    fn board(&self, cursor: &mut Cursor) -> Result<(Board, Cell)> {
        cursor.at_end();
        let here = *cursor;
        let side = cursor.number("the side of a board")?;
        let remedy = "write N ROW COL, with N from 1 to 100000";
        let board =
            Board::new(side, side).map_err(|why| here.fault_here(why.to_string(), remedy))?;
        Ok((board, cells::cell(cursor, self.coordinates, (side, side))?.0))
    }
}
