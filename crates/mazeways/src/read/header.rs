//! The size that a text gives above a maze, and the maze's agreement with it.

use super::cursor::{self, Cursor, is_separator};
use super::reading::Draft;
use crate::error::{Error, Result};
use crate::grid::Grid;

/// The remedy for a size that does not fit its grid.
pub(super) const MEND: &str = "mend the size or the maze, or say what the numbers are, as in \
                               --layout 'cols rows grid' if the width comes first";

/// The numbers of `line`, if it has nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<&str>> {
    let words = cursor::words(line);
    words.map(|word| word.bytes().all(|byte| byte.is_ascii_digit()).then_some(word)).collect()
}

/// Whether `line` could be one cell or two, without brackets.
pub(super) fn is_bare_cell(line: &str) -> bool {
    line.len() < 40 && numbers(line).is_some_and(|numbers| matches!(numbers.len(), 2 | 4))
}

/// The size that `line` gives, if it is `N`, `ROWS COLS` or `ROWSxCOLS`.
pub(super) fn size(line: &str) -> Option<(usize, usize)> {
    let line = Some(line.trim_matches(is_separator)).filter(|line| line.len() <= 100)?;
    let number = |word: &str| {
        let digits = word.trim_matches(|letter| is_separator(letter) || letter == '"');
        let all_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        all_digits.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let parted = line.split_once(['x', '×']).or_else(|| line.split_once(is_separator));
    let (rows, cols) = parted.unwrap_or((line, line));
    Some((number(rows)?, number(cols)?))
}

/// Refuses a size that no grid may have; `part` is where the source gives it.
pub(super) fn require_size(source: Cursor, part: &str, size: (usize, usize)) -> Result<()> {
    let remedy = "a maze has from 1 to 268,435,456 cells";
    Grid::area(size.0, size.1).map(drop).map_err(|why| source.fault(part, why.to_string(), remedy))
}

pub(super) fn require_agreement(
    mut begin: Cursor,
    size: Option<(usize, usize)>,
    draft: &Draft,
) -> Result<()> {
    let (rows, cols) = draft.grid.size();
    let Some((said_rows, said_cols)) = size.filter(|&size| size != (rows, cols)) else {
        return Ok(());
    };
    begin.at_end();
    let problem =
        format!("this maze is {rows}x{cols}, but its size is given as {said_rows}x{said_cols}");
    Err(begin.fault_here(problem, MEND))
}

/// The fault of text that follows a maze, and has no header to make it the next one.
pub(super) fn unexpected(mut cursor: Cursor) -> Error {
    let remedy = "write starts as (5,7), and a size above each of several mazes; \
                  describe any other input, as in --layout 'grid start' or --layout 'rows cols grid start exit'";
    cursor.at_end();
    cursor.fault_here("this follows a whole maze, and is not understood", remedy)
}
