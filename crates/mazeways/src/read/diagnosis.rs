//! Names the real cause where an input is of a kind that cannot be read, however it is mended.

use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::cursor::{Cursor, is_separator, lines};
use super::{header, title};
use crate::error::{Error, InputError};

/// How much of an input is looked at.
const SAMPLE: usize = 1 << 16;

const CONVERT: &str = "save it as PNG, GIF or JPEG";
const EXPORT: &str = "export the grid as CSV";
/// The bytes that stand at a place in each kind of file, the kind, and the way on.
const SIGNATURES: [(usize, &[u8], &str, &str); 11] = [
    (8, b"WEBP", "a WebP picture", CONVERT),
    (4, b"ftyp", "a HEIC or AVIF picture, or a video", CONVERT),
    (0, b"II*\0", "a TIFF picture", CONVERT),
    (0, b"MM\0*", "a TIFF picture", CONVERT),
    (0, b"%PDF-", "a PDF document", "save the maze as a PNG picture"),
    (0, b"<svg", "an SVG drawing", CONVERT),
    (0, b"\x93NUMPY", "a binary NumPy array", "write it as text, with numpy.savetxt"),
    (
        0,
        b"PK\x03\x04",
        "a ZIP archive, or an office file such as a workbook",
        "unpack it, or export the grid as CSV",
    ),
    (0, b"\xd0\xcf\x11\xe0", "an old office file, such as a workbook", EXPORT),
    (0, b"\x1f\x8b", "compressed with gzip", "unpack it first"),
    (0, b"{\\rtf", "rich text", "save it as plain text"),
];

/// What is wrong with `input`, if it is no plain text.
pub(super) fn of_bytes(input: &[u8]) -> Option<Error> {
    let has = |at: usize, bytes: &[u8]| input.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let sample = &input[..input.len().min(SAMPLE)];
    let (kind, remedy) = match SIGNATURES.iter().find(|(at, bytes, ..)| has(*at, bytes)) {
        Some(&(.., kind, remedy)) => (kind, remedy),
        None if has(0, b"<?xml") && memchr::memmem::find(sample, b"<svg").is_some() => {
            ("an SVG drawing", CONVERT)
        }
        // A byte for each room of a square maze, with a bit for each of its walls.
        None if matches!(input.len(), 256 | 1024)
            && input.iter().all(|&byte| byte < 16)
            && !input.trim_ascii().is_empty() =>
        {
            (
                "a binary micromouse maze (.maz)",
                "give the same maze as text: a drawing with posts and walls, or a .num file",
            )
        }
        None => return None,
    };
    Some(InputError::new(format!("this is {kind}, which is not read"), remedy).into())
}

/// What is wrong with the text at `cursor`, which could not be read without a layout.
pub(super) fn of_text(cursor: Cursor, alphabet: &Alphabet) -> Option<Error> {
    let mut cursor = cursor.within(SAMPLE);
    if let Some(dots) = ellipsis(cursor) {
        let remedy = "print all of it: in NumPy with print(maze.tolist()), in pandas with to_csv";
        return Some(cursor.fault(
            dots,
            "the array was shortened for printing: cells are left out here",
            remedy,
        ));
    }
    title::skip_words(&mut cursor, &mut Vec::new());
    let first = cursor.peek_filled_line()?;
    let (problem, remedy) = if is_digit_grid(cursor, alphabet) {
        (
            "these digits could be costs, or stand for walls and roads",
            "give --cost numbers, or name each with --wall, --road, --start-mark or --exit-mark",
        )
    } else if !alphabet.terrain.has_numbers && is_edge_list(cursor, alphabet) {
        (
            "this is a list of edges or of cells, not a grid",
            "draw the maze as rows of walls and roads; if these are its walls, \
             put its size and their number first, and give --layout 'rows cols n walls'; \
             if they are the costs of cells, give --cost numbers",
        )
    } else if is_judges_header(cursor, alphabet) {
        (
            "these numbers are more than a size, and what they mean cannot be guessed",
            "say what the input holds, as in --layout 'rows cols n start exit walls' or \
             --layout 'cases rows cols grid', with --base 1 if it counts from 1; \
             if they are the costs of cells, give --cost numbers",
        )
    } else if is_flat_list(cursor, alphabet) {
        (
            "this list does not show where its rows end",
            "write a row a line, or put each row in brackets",
        )
    } else {
        return None;
    };
    Some(cursor.fault(first, problem, remedy))
}

/// The dots that stand for numbers or truth values that were not printed.
fn ellipsis<'t>(cursor: Cursor<'t>) -> Option<&'t str> {
    let is_value = |word: &&str| {
        let is_quoted = word.len() == 3 && word.starts_with(['\'', '"']);
        is_quoted || word.parse::<f64>().is_ok() || matches!(*word, "True" | "False")
    };
    lines(cursor.rest(), cursor.meter).find_map(|line| {
        let words =
            line.split(|c| is_separator(c) || "[]".contains(c)).filter(|word| !word.is_empty());
        let dots = words.clone().find(|word| matches!(*word, "..." | "…"))?;
        let is_in_list = line.trim().trim_end_matches(',') == dots
            && cursor.text[..cursor.offset(line)].trim_end_matches(is_separator).ends_with(']');
        (words.filter(is_value).count() > 1 || is_in_list).then_some(dots)
    })
}

/// The numbers of `text`, if it has nothing else but punctuation.
fn numbers(text: &str) -> Option<Vec<&str>> {
    let words =
        text.split(|c| is_separator(c) || "[](){}->:".contains(c)).filter(|word| !word.is_empty());
    words.map(|word| word.bytes().all(|byte| byte.is_ascii_digit()).then_some(word)).collect()
}

/// Whether the text is packed rows of digits beyond 0 and 1, of which none has a meaning.
fn is_digit_grid(cursor: Cursor, alphabet: &Alphabet) -> bool {
    let rows: Vec<&str> = cursor.rest().lines().map(str::trim).take(4).collect();
    let is_digits = |row: &&str| row.bytes().all(|byte| byte.is_ascii_digit());
    rows.len() > 1
        && rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1 && is_digits(row))
        && rows.iter().any(|row| row.contains(|digit| digit > '1'))
        && ('0'..='9').all(|digit| alphabet.role_of_char(digit).is_none())
}

fn is_edge_list(cursor: Cursor, alphabet: &Alphabet) -> bool {
    let text = cursor.rest();
    let is_link = |line: &&str| {
        [" -> ", " -- ", ")-(", ") - ("].iter().any(|link| line.contains(link))
            && line.contains(char::is_alphanumeric)
    };
    let list = text.split_once('=').map_or(text, |(_, list)| list);
    let groups: Option<Vec<_>> = list.split(['\n', ']', ')', '}']).map(numbers).collect();
    let groups: Vec<_> = groups.into_iter().flatten().filter(|group| !group.is_empty()).collect();
    let strange: BTreeSet<_> =
        groups.iter().skip(1).flatten().filter(|word| !alphabet.is_cell(word)).collect();
    let is_even = |width| groups.iter().skip(1).all(|group| group.len() == width);
    let is_weighted = || is_even(3) && groups[0].len() == 2 && groups[0][1] != "3";
    text.lines().filter(is_link).count() > 1
        || groups.len() > 2
            && strange.len() > 1
            && groups[0].len() <= 2
            && (is_even(2) || is_weighted())
}

fn is_judges_header(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    let (Some(first), second) = (cursor.filled_line(), cursor.filled_line().unwrap_or_default())
    else {
        return false;
    };
    let plain = |line| numbers(line).filter(|_| !line.contains(['[', '{', '(']));
    let Some(top) =
        plain(first).filter(|top| top.iter().any(|word| !alphabet.is_cell(word) && word.len() < 7))
    else {
        return false;
    };
    match (header::size(first), plain(second)) {
        (Some((_, cols)), Some(next)) => {
            let is_digits = next.iter().all(|word| word.chars().all(|c| matches!(c, '0' | '1')));
            let is_as_wide = next.len() == cols || second.trim().len() == cols;
            let has_symbols = cursor.peek_filled_line().is_some_and(|row| numbers(row).is_none());
            (1..=4).contains(&next.len())
                && if is_digits { has_symbols && !is_as_wide } else { has_symbols || !is_as_wide }
        }
        (Some(_), None) => false,
        (None, next) => {
            top.len() > 2 && next.is_none_or(|next| next.len() != top.len() && !next.is_empty())
        }
    }
}

fn is_flat_list(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    let is_list = |line: &str| {
        let inside = line.split_once(['[', '{']).and_then(|(_, rest)| rest.rsplit_once([']', '}']));
        inside.is_some_and(|(inside, _)| {
            inside.contains([',', ' '])
                && inside.split(is_separator).all(|word| word.is_empty() || alphabet.is_cell(word))
        })
    };
    let is_next_row = |line: &str| line.trim_start().starts_with(['[', '{']);
    cursor.filled_line().is_some_and(is_list) && !cursor.filled_line().is_some_and(is_next_row)
}
