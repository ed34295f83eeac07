//! Lists, as JSON and programming languages write them.

mod cells;
mod find;
mod syntax;

use cells::Dialect;
use find::Shape;
pub(super) use find::{Found, in_line};
use syntax::{OPENING, QUOTES, skip_filler};
pub(super) use syntax::{makes_list, skip_list};

use super::alphabet::Alphabet;
use super::cursor::{Cursor, is_separator};
use super::header::require_size;
use super::reading::Draft;
use crate::error::{Error, Result};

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
pub(super) fn read(first: Found, cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
    let longer = |first| others(end_of(first), alphabet).find(|&other| bytes(other) > bytes(first));
    let other = match first.is_named_otherwise() {
        true => others(end_of(first), alphabet).next(),
        false => first.has_pairs().then(|| longer(first)).flatten(),
    };
    let first = other.unwrap_or(first);
    let (found, (mut draft, end)) = match grid(first, alphabet) {
        Err(fault @ Error::Input(_)) if !first.code.is_empty() => {
            let longer = longer(first).ok_or(fault)?;
            (longer, grid(longer, alphabet)?)
        }
        outcome => (first, outcome?),
    };
    cursor.at = end;
    skip_closing_code(cursor, found.code, &mut draft);
    Ok(draft)
}

/// Where the code of the next maze begins, after a list of `len` bytes. Short lists that are no
/// mazes are passed over.
pub(super) fn next_maze(cursor: Cursor, len: usize, alphabet: &Alphabet) -> Option<usize> {
    let is_maze = |&found: &Found| {
        2 * bytes(found) > len && found.shape != Shape::Lines || grid(found, alphabet).is_ok()
    };
    others(cursor, alphabet).find(is_maze).map(|found| cursor.offset(found.code))
}

/// The lists from `cursor` on that may be mazes.
fn others<'t>(mut cursor: Cursor<'t>, alphabet: &Alphabet) -> impl Iterator<Item = Found<'t>> {
    let next = move || loop {
        if let Some(found) = in_line(cursor, alphabet) {
            cursor = end_of(found);
            return Some(found);
        }
        cursor.line_of_code()?;
    };
    std::iter::from_fn(next)
        .take(MOST_OTHERS)
        .filter(|found| !found.is_named_otherwise() && !found.has_pairs())
}

fn bytes(found: Found) -> usize {
    end_of(found).at - found.cursor.at
}

fn end_of(mut found: Found) -> Cursor {
    syntax::skip_list(&mut found.cursor);
    found.cursor
}

/// The grid, and the place after the list.
fn grid(found: Found, alphabet: &Alphabet) -> Result<(Draft, usize)> {
    let usual = Dialect { has_escapes: true, filled_to: None };
    let mut outcome = cells::read(found, alphabet, usual);
    if matches!(outcome, Err(Error::Input(_))) && alphabet.role("\\").is_some() {
        outcome = cells::read(found, alphabet, Dialect { has_escapes: false, ..usual }).or(outcome);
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
    let declared = format!("the array is declared as {rows}x{cols}");
    let remedy = "declare the size that its rows have";
    if is_partial && !has_text() && require_size(found.cursor, found.code, (rows, cols)).is_ok() {
        match cells::read(found, alphabet, Dialect { filled_to: Some((rows, cols)), ..usual }) {
            Ok((mut draft, end)) if draft.grid.size() == (rows, cols) => {
                draft
                    .remarks
                    .guess(format!("{declared}, so its missing cells are 0, as in C"), remedy);
                return Ok((draft, end));
            }
            Err(stop @ Error::GaveUp(_)) => return Err(stop),
            _ => {}
        }
    }
    if let (Ok((draft, _)), Some((rows, cols))) = (&mut outcome, given) {
        draft.remarks.guess(
            format!("{declared}, but only its {rows}x{cols} written cells are read"),
            remedy,
        );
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
