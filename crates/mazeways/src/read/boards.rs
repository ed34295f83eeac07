//! The knight's classroom input: `N ROW COL`, again and again.

use super::cursor::Cursor;
use super::meter::Meter;
use super::reader::Reader;
use super::{cells, title};
use crate::{Board, Cell, Result};

impl Reader {
    /// Reads `N ROW COL` until the input ends: the side of a square board, and a start on it.
    /// Lines of four numbers, or of two and two, are `ROWS COLS ROW COL`.
    /// Returns notes on any titles that were skipped, and the boards. Nothing follows an error.
    pub fn read_boards(
        &self,
        input: &[u8],
    ) -> (Vec<String>, impl Iterator<Item = Result<(Board, Cell)>>) {
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let mut notes = Vec::new();
        let text = meter.decode(input, self.encoding).and_then(|text| {
            let mut cursor = Cursor::new(&text, &meter);
            title::skip_words(&mut cursor, &mut notes);
            let (begin, has_cols) = (cursor.at, has_cols(cursor));
            notes.extend(has_cols.then(|| "read the numbers as ROWS COLS ROW COL".to_owned()));
            meter.outcome(Ok((text, begin, has_cols)))
        });
        let mut done = meter.done();
        let mut at = Some(text.as_ref().map_or(0, |&(_, begin, _)| begin));
        let boards = std::iter::from_fn(move || {
            let here = at.take()?;
            let (text, begin, has_cols) = match &text {
                Ok(found) => found,
                Err(stop) => return Some(Err(stop.clone().into())),
            };
            let meter = Meter::for_text(self.budget.as_ref(), done);
            let mut cursor = Cursor { text, at: here, meter: &meter };
            // Many tasks end their input with a size of zero.
            if here > *begin && (cursor.at_end() || is_zero_size(cursor.rest(), *has_cols)) {
                return None;
            }
            let board = self.board(&mut cursor, *has_cols);
            at = board.is_ok().then_some(cursor.at);
            done = meter.done();
            Some(board)
        });
        (notes, boards)
    }

    fn board(&self, cursor: &mut Cursor, has_cols: bool) -> Result<(Board, Cell)> {
        cursor.at_end();
        let here = *cursor;
        let rows = cursor.number("the side of a board")?;
        let cols = if has_cols { cursor.number("the number of columns")? } else { rows };
        let remedy = "write N ROW COL or ROWS COLS ROW COL, with sides from 1 to 100000";
        let board =
            Board::new(rows, cols).map_err(|why| here.fault_here(why.to_string(), remedy))?;
        Ok((board, cells::pair(cursor)?.inside(here, self.coordinates, (rows, cols))?))
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn is_zero_size(rest: &str, has_cols: bool) -> bool {
    rest.trim_end() == "0" || has_cols && rest.split_whitespace().eq(["0", "0"])
}

/// Whether the lines at `cursor` hold their numbers in fours.
fn has_cols(mut cursor: Cursor) -> bool {
    let cols = numbers(cursor.within(100).rest()).nth(1);
    let mut count = || cursor.filled_line().map_or(0, |line| numbers(line).take(5).count());
    let first = count();
    cols.is_some_and(|cols| cols != "0") && (first == 4 || first == 2 && count() == 2)
}
