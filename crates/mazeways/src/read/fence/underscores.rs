//! Fences of underscores and bars, with one line for each row of rooms:
//!
//! ```text
//!  _____
//! |_  | |     An underscore is the wall below its room.
//! |___ _|     Between two rooms it only fills the line.
//! ```

use num_integer::Integer;

use super::walls;
use crate::message::excerpt;
use crate::read::cursor::each;
use crate::read::{Cursor, Draft, say};
use crate::{Cell, Result};

/// Each character of a line.
type Line<'t> = Vec<&'t str>;

/// What may stand where walls meet.
fn is_filler(symbol: &str) -> bool {
    matches!(symbol, "_" | " " | "\u{a0}" | "." | ",")
}

pub(super) fn begins(mut cursor: Cursor) -> bool {
    let alphabet = cursor.alphabet;
    let is_top = |line: &str| line.contains('_') && each(line).all(is_filler);
    cursor.filled_line().is_some_and(is_top)
        && cursor.filled_line().is_some_and(|line| line.contains('|'))
        && alphabet.role("_").is_none()
        && alphabet.role("|").is_none()
}

pub(super) fn read(cursor: &mut Cursor) -> Result<Draft> {
    let source = *cursor;
    let top = cursor.peek_filled_line().unwrap_or(cursor.rest());
    let mut lines: Vec<Line> = Vec::new();
    while let Some(line) = cursor.peek_filled_line().map(str::trim_end) {
        if !lines.is_empty() && !line.contains('|') {
            break;
        }
        cursor.meter.hold(size_of::<&str>() * line.len())?;
        cursor.filled_line();
        lines.push(each(line).collect());
    }
    let bars = || lines.iter().flat_map(|line| (0..line.len()).filter(|&place| line[place] == "|"));
    let (left, right) = (bars().min().unwrap_or(0), bars().max().unwrap_or(0));
    let spacing = bars().fold(0, |spacing, place| spacing.gcd(&(place - left)));
    // Pasting often drops the space before the first line.
    if lines[0].first() == Some(&"_") && lines[0].len() + 1 == right - left {
        lines[0].splice(0..0, std::iter::repeat_n(" ", left + 1));
    }

    // The rooms are as wide as they can be while each has a whole floor or none.
    let floors_are_whole = |&pitch: &usize| {
        let is_whole = |room: &[&str]| {
            let inside = &room[1..];
            !(inside.contains(&"_")
                && inside.iter().any(|&symbol| symbol != "_" && is_filler(symbol)))
        };
        lines.iter().all(|line| line.get(left..).unwrap_or_default().chunks(pitch).all(is_whole))
    };
    let mut pitches = (2..=spacing).filter(|pitch| spacing % pitch == 0).filter(floors_are_whole);
    let Some(pitch) = pitches.next_back() else {
        return Err(source.fault(top, say::uneven_bars()));
    };
    let (rows, cols) = (lines.len() - 1, (right - left) / pitch);
    let mut draft = walls::rooms(*cursor, top, (rows, cols))?;
    if let Some(narrower) = pitches.next_back() {
        draft.remarks.guesses.push(say::assumed_room_width(pitch, narrower));
    }

    for (row, line) in lines[1..].iter().enumerate() {
        let marks = line.iter().enumerate().filter(|it| *it.1 != "|" && !is_filler(it.1));
        for (place, symbol) in marks {
            if !(left..right).contains(&place) || (place - left) % pitch == 0 {
                return Err(source.fault(symbol, say::between_rooms()));
            }
            let room = Cell::new(row, (place - left) / pitch);
            walls::put_mark(&mut draft, room, source, symbol)?;
            if pitch == 2 && row + 1 < rows {
                draft.remarks.guesses.push(say::hidden_floor(excerpt(symbol)));
            }
        }
    }
    walls::raise(&mut draft, source.meter, |Cell { row, col }, upright| {
        let first = left + col * pitch;
        if upright {
            return Ok(lines[row + 1].get(first) == Some(&"|"));
        }
        Ok(lines[row].iter().skip(first + 1).take(pitch - 1).any(|&symbol| symbol == "_"))
    })?;
    Ok(draft)
}
