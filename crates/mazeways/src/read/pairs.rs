//! Pairs of cells, one pair a line.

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
        let text = meter.decode(input)?;
        let mut cursor = Cursor::new(&text, &meter);
        let mut pairs = Vec::new();
        let mut numbers = Vec::new();
        let mut depth = 0usize;
        loop {
            // Inside brackets a line may break anywhere.
            let mut is_ended = false;
            for letter in cursor.skip_while(is_punctuation).chars() {
                match letter {
                    _ if OPENING.contains(&letter) => depth += 1,
                    _ if CLOSING.contains(&letter) => depth = depth.saturating_sub(1),
                    _ => is_ended |= depth == 0 && matches!(letter, '\n' | '\r'),
                }
            }
            let at_end = cursor.rest().is_empty();
            if let Some(&(_, first)) = numbers.first().filter(|_| is_ended || at_end) {
                let problem = format!("this pair has only {} of its 4 numbers", numbers.len());
                return meter.outcome(Err(InputError::new(problem, FORM).at(&text, first).into()));
            } else if at_end && pairs.is_empty() {
                return meter.outcome(Err(InputError::new("there are no pairs", FORM).into()));
            } else if at_end {
                return meter.outcome(Ok(pairs));
            }
            let at = cursor.at;
            numbers.push((cursor.number("a row or a column")?, at));
            if let [a, b, c, d] = numbers[..] {
                let cell = |(first, at): (usize, usize), (second, _): (usize, usize)| {
                    let cell = self.coordinates.inside((first, second), grid.size());
                    cell.map_err(|(problem, remedy)| InputError::new(problem, remedy).at(&text, at))
                };
                meter.hold(size_of::<(Cell, Cell)>())?;
                pairs.push((cell(a, b)?, cell(c, d)?));
                numbers.clear();
            }
        }
    }
}

const OPENING: [char; 4] = ['(', '（', '[', '{'];
const CLOSING: [char; 4] = [')', '）', ']', '}'];

fn is_punctuation(letter: char) -> bool {
    super::cursor::is_separator(letter) || OPENING.contains(&letter) || CLOSING.contains(&letter)
}
