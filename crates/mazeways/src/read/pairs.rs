//! Pairs of cells, one pair a line.

use super::cells::{CLOSING, OPENING, is_punctuation};
use super::cursor::Cursor;
use super::meter::Meter;
use super::reader::Reader;
use crate::error::{InputError, Result};
use crate::grid::{Cell, Grid};

const FORM: &str = "write one pair a line, as in 0 0 5 7 or (0,0) (5,7)";

impl Reader {
    /// Reads a start and a goal in `grid` from each line, such as `0 0 5 7` or `(0,0) (5,7)`. Any
    /// brackets may stand round the numbers, and a JSON list of pairs may be laid out in any way.
    pub fn read_pairs(&self, input: &[u8], grid: &Grid) -> Result<Vec<(Cell, Cell)>> {
        let meter = Meter::for_text(self.budget.as_ref(), 0);
        let text = meter.decode(input, self.encoding)?;
        let mut cursor = Cursor::new(&text, &meter);
        let mut pairs = Vec::new();
        let mut numbers = Vec::new();
        let mut depth = 0usize;
        loop {
            let (mut closes, mut breaks, mut ends_line) = (false, false, false);
            for letter in cursor.skip_while(is_punctuation).chars() {
                if OPENING.contains(&letter) {
                    depth += 1;
                } else if CLOSING.contains(&letter) {
                    depth = depth.saturating_sub(1);
                    closes = true;
                } else if matches!(letter, '\n' | '\r') {
                    breaks = true;
                    // Inside brackets a line may break anywhere.
                    ends_line |= depth == 0;
                }
            }
            let at_end = cursor.rest().is_empty();
            let is_cut = ends_line || at_end || closes && numbers.len() != 2;
            if let Some(&(_, first)) = numbers.first().filter(|_| is_cut) {
                let problem = format!("this pair has only {} of its 4 numbers", numbers.len());
                return meter.outcome(Err(InputError::new(problem, FORM).at(&text, first).into()));
            } else if at_end && pairs.is_empty() {
                return meter.outcome(Err(InputError::new("there are no pairs", FORM).into()));
            } else if at_end {
                return meter.outcome(Ok(pairs));
            } else if numbers.is_empty() && !pairs.is_empty() && !closes && !breaks {
                return Err(cursor.fault_here("this follows the 4 numbers of a pair", FORM));
            }
            let at = cursor.at;
            numbers.push((cursor.number("a row or a column")?, at));
            if let [a, b, c, d] = numbers[..] {
                let cell = |(first, at): (usize, usize), (second, _): (usize, usize)| {
                    let cell = self.coordinates.inside((first, second), grid.size());
                    cell.map_err(|problem| InputError::from(problem).at(&text, at))
                };
                meter.hold(size_of::<(Cell, Cell)>())?;
                pairs.push((cell(a, b)?, cell(c, d)?));
                numbers.clear();
            }
        }
    }
}
