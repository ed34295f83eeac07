//! Lists, as JSON and programming languages write them.

mod cells;
mod find;
mod syntax;

use cells::Dialect;
use find::Shape;
pub(super) use find::{Found, in_line};
use syntax::{OPENING, QUOTES, skip_filler};
pub(super) use syntax::{makes_list, skip_list};

use super::cursor::is_separator;
use super::header::require_size;
use super::{Cursor, Draft, say};
use crate::{Error, Result};

/// More lists than this that are no mazes are not passed over.
const MOST_OTHERS: usize = 16;

/// Whether a later line begins with a list of rows.
pub(super) fn is_next_line(mut cursor: Cursor) -> bool {
    cursor.skip_while(is_separator).contains(['\n', '\r']) && cursor.eat(&OPENING) && {
        skip_filler(&mut cursor);
        cursor.rest().starts_with(QUOTES) || syntax::open(&mut cursor).is_some()
    }
}

/// Reads the `first` list from `cursor` on. A program has other lists too, such as its directions: one
/// that is no maze gives way to a longer one that is.
pub(super) fn read(first: Found, cursor: &mut Cursor) -> Result<Draft> {
    let longer = |first| others(end_of(first)).find(|&other| bytes(other) > bytes(first));
    let other = match first.is_named_otherwise() {
        true => others(end_of(first)).next(),
        false => first.has_pairs().then(|| longer(first)).flatten(),
    };
    let first = other.unwrap_or(first);
    let (found, (mut draft, end)) = match grid(first) {
        Err(fault @ Error::Input(_)) if !first.code.is_empty() => {
            let longer = longer(first).ok_or(fault)?;
            (longer, grid(longer)?)
        }
        outcome => (first, outcome?),
    };
    cursor.at = end;
    skip_closing_code(cursor, found.code, &mut draft);
    Ok(draft)
}

/// Where the code of the next maze begins, after a list of `len` bytes. Short lists that are no
/// mazes are passed over.
pub(super) fn next_maze(cursor: Cursor, len: usize) -> Option<usize> {
    let is_maze = |&found: &Found| {
        2 * bytes(found) > len && found.shape != Shape::Lines || grid(found).is_ok()
    };
    let code = others(cursor).find(is_maze)?.code;
    // On one line, what precedes a closing brace belongs to the object before.
    Some(cursor.offset(code) + code.rfind("},").map_or(0, |brace| brace + 2))
}

/// The lists from `cursor` on that may be mazes.
fn others<'t>(mut cursor: Cursor<'t>) -> impl Iterator<Item = Found<'t>> {
    let next = move || loop {
        if let Some(found) = in_line(cursor) {
            cursor = end_of(found);
            return Some(found);
        }
        cursor.line_of_code()?;
    };
    let may_be_maze = |found: &Found| !found.is_named_otherwise() && !found.has_pairs();
    std::iter::from_fn(next).take(MOST_OTHERS).filter(may_be_maze)
}

fn bytes(found: Found) -> usize {
    end_of(found).at - found.cursor.at
}

fn end_of(mut found: Found) -> Cursor {
    syntax::skip_list(&mut found.cursor);
    found.cursor
}

/// The grid, and the place after the list.
fn grid(found: Found) -> Result<(Draft, usize)> {
    let usual = Dialect { has_escapes: true, filled_to: None };
    let mut outcome = cells::read(found, usual);
    if matches!(outcome, Err(Error::Input(_))) && found.cursor.alphabet.role("\\").is_some() {
        outcome = cells::read(found, Dialect { has_escapes: false, ..usual }).or(outcome);
    }
    let Some((rows, cols)) = found.size.filter(|_| found.shape == Shape::Nested) else {
        return outcome;
    };
    let has_text = || found.cursor.until(&end_of(found)).contains(QUOTES);
    let (given, is_partial) = match &outcome {
        // A row that is a string takes one place more, for the byte that ends it.
        Ok((draft, _)) => match draft.grid.size() {
            size if size == (rows, cols) || (size.0, size.1 + 1) == (rows, cols) && has_text() => {
                return outcome;
            }
            // An array that is larger both ways only has room to spare.
            size => {
                (Some(size), size.0 == rows && size.1 < cols || size.0 < rows && size.1 == cols)
            }
        },
        Err(fault) => (None, matches!(fault, Error::Input(_))),
    };
    if is_partial && !has_text() && require_size(found.cursor, found.code, (rows, cols)).is_ok() {
        match cells::read(found, Dialect { filled_to: Some((rows, cols)), ..usual }) {
            Ok((mut draft, end)) if draft.grid.size() == (rows, cols) => {
                draft.remarks.guesses.push(say::filled_array(rows, cols));
                return Ok((draft, end));
            }
            Err(stop @ Error::GaveUp(_)) => return Err(stop),
            _ => {}
        }
    }
    if let (Ok((draft, _)), Some(given)) = (&mut outcome, given) {
        draft.remarks.guesses.push(say::roomy_array(rows, cols, given.0, given.1));
    }
    outcome
}

/// Moves past the rest of a call such as `array(`, and past comments that end the input.
fn skip_closing_code(cursor: &mut Cursor, code: &str, draft: &mut Draft) {
    if code.ends_with('(') {
        let mut ahead = *cursor;
        if !ahead.at_end() && ahead.rest().starts_with("dtype") {
            *cursor = ahead;
        }
        cursor.skip_while(|letter| !matches!(letter, ')' | '\n' | '\r'));
        cursor.eat(&[')']);
    }
    let mut after = *cursor;
    skip_filler(&mut after);
    if after.at_end() {
        draft.remarks.comments.push(cursor.at..after.at);
        *cursor = after;
    }
}
