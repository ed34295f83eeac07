//! Fences: rooms with thin walls between them, typed as `+--+` or drawn with boxes.

mod drawing;
mod strokes;

use drawing::{Axis, FenceDrawing};
use strokes::{DOWN, LEFT, LEVEL, RIGHT, UP, UPRIGHT};

use super::alphabet::{Alphabet, Role};
use super::cursor::Cursor;
use super::header::require_size;
use super::reading::{Draft, Format};
use crate::error::Result;
use crate::grid::{Bits, Cell, Grid};

const POSTS: [char; 5] = ['+', 'o', 'O', '.', '*'];

/// What the first line has for a post.
fn post(line: &str) -> char {
    line.trim_start().chars().next().filter(|letter| POSTS.contains(letter)).unwrap_or('+')
}

pub(super) fn begins(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    let Some(line) = cursor.filled_line().map(str::trim) else { return false };
    let is_drawn = |letter: char| strokes::of(letter, post(line)) != 0;
    let is_wall = |letter: char| letter == '|' || strokes::of_box(letter) != 0;
    let is_named = |letter: char| alphabet.named_role(letter.encode_utf8(&mut [0; 4])).is_some();
    line.starts_with(|first: char| is_drawn(first) && first != '-' && !is_named(first))
        && (line.contains('-')
            && line.chars().all(|letter| is_drawn(letter) || letter.is_whitespace())
            && cursor.peek_filled_line().is_none_or(|next| next.contains(['-', '|']))
            || cursor.peek_filled_line().is_some_and(|next| next.contains(is_wall)))
}

pub(super) fn read(cursor: &mut Cursor, alphabet: &Alphabet) -> Result<Draft> {
    let (source, first_line) = (*cursor, cursor.peek_filled_line().unwrap_or(cursor.rest()));
    cursor.at = source.offset(first_line);
    let drawing = FenceDrawing::take(cursor, post(first_line))?;
    let [down, across] = drawing.lattice()?;
    // Short lines would otherwise let a small file claim a huge maze.
    if down.rooms.saturating_mul(across.rooms) > 4 * (cursor.at - source.at) {
        return Err(drawing.fault(
            (0, 0),
            "most of this fence is missing",
            "draw every line to the right wall",
        ));
    }
    require_size(source, first_line, (down.rooms, across.rooms))?;
    // A bit for each room, and two for its fences.
    source.meter.hold(3 * down.rooms * across.rooms / 8)?;
    let mut draft = rooms(source, &drawing, [down, across], alphabet)?;
    let mut gaps = Vec::new();
    for row in 0..=down.rooms {
        for upright in [false, true] {
            let (rows, cols) =
                (down.rooms + usize::from(!upright), across.rooms + usize::from(upright));
            for col in (0..cols).filter(|_| row < rows) {
                source.meter.tick(1)?;
                let after = Cell::new(row, col);
                let before = if upright {
                    Cell::new(row, col.wrapping_sub(1))
                } else {
                    Cell::new(row.wrapping_sub(1), col)
                };
                let stands = stands(&drawing, [down, across], after, upright)?;
                let inside = [before, after].map(|room| draft.grid.contains(room));
                match (inside, stands) {
                    ([true, true], true) => draft.grid.fence(before, after),
                    ([true, true], false) | (_, true) => {}
                    ([is_before, _], false) => gaps.push(if is_before { before } else { after }),
                }
            }
        }
    }
    gaps.dedup();
    draft.gaps = gaps.try_into().ok();
    Ok(draft)
}

/// Whether there is a wall from the top left post of `room`: down if `upright`, else to the right.
fn stands(
    drawing: &FenceDrawing,
    [down, across]: [Axis; 2],
    room: Cell,
    upright: bool,
) -> Result<bool> {
    let (line, place) = (down.wall(room.row), across.wall(room.col));
    let at = |step: usize| if upright { (line + step, place) } else { (line, place + step) };
    let has = |step: usize, arm: u8| drawing.stroke(at(step).0, at(step).1) & arm != 0;
    let (pitch, leaving, arriving) =
        if upright { (down.pitch, DOWN, UP) } else { (across.pitch, RIGHT, LEFT) };
    let (stands, broken) = match pitch {
        1 => (has(0, leaving), (has(0, leaving) != has(1, arriving)).then_some(1)),
        _ => (has(1, leaving), (2..pitch).find(|&step| has(step, leaving) != has(1, leaving))),
    };
    match broken {
        Some(step) => Err(drawing.fault(
            at(step),
            "this wall does not run from post to post",
            "draw the whole wall, or none of it",
        )),
        None => Ok(stands),
    }
}

/// The rooms and their marks. Every other character must be in its place on the lattice.
fn rooms(
    source: Cursor,
    drawing: &FenceDrawing,
    [down, across]: [Axis; 2],
    alphabet: &Alphabet,
) -> Result<Draft> {
    let mut open = Bits::filled(down.rooms * across.rooms, true);
    let (mut starts, mut exits, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
    for (line, text) in drawing.lines.iter().enumerate() {
        for (place, symbol) in text
            .split_inclusive(|_| true)
            .enumerate()
            .filter(|(_, symbol)| !matches!(*symbol, " " | "\u{a0}"))
        {
            source.meter.tick(1)?;
            let fault = |problem: &str, remedy| Err(drawing.fault((line, place), problem, remedy));
            if symbol == "\t" {
                return fault("a tab has no fixed width", "replace tabs with spaces");
            } else if !down.holds(line) {
                return fault(
                    "this lies past the last line of posts",
                    "close the fence below it; was the file cut off?",
                );
            }
            let (stroke, on_line, on_column) =
                (drawing.stroke(line, place), down.is_wall(line), across.is_wall(place));
            let in_place = match stroke {
                0 => true,
                LEVEL => on_line,
                UPRIGHT => on_column,
                _ => on_line && on_column,
            };
            if !in_place || !across.holds(place) {
                return fault(
                    "this is out of line with the rest of the fence",
                    "add or remove spaces before it",
                );
            } else if stroke != 0 {
                continue;
            }
            // A `*` or `#` in a room more often marks a route than a wall.
            let usual = alphabet.role(symbol).filter(|&role| role != Role::Wall);
            let Some(role) = alphabet.named_role(symbol).or(usual) else {
                return fault(
                    &format!("unknown symbol `{}`", symbol.escape_debug()),
                    "S and G mark rooms; name others with --start-mark, --exit-mark, --road or --wall",
                );
            };
            if !symbols.iter().any(|(seen, _)| seen == symbol) {
                symbols.push((symbol.to_owned(), role));
            }
            // A mark in a gap of the outer wall belongs to the room behind it.
            let room = |axis: Axis, at: usize| {
                let index = (at - axis.first) / axis.pitch;
                (!axis.is_wall(at) || index == 0 || index == axis.rooms)
                    .then(|| index.min(axis.rooms - 1))
            };
            match (role, room(down, line).zip(room(across, place)).map(Cell::from)) {
                (Role::Road, _) => {}
                (_, None) => return fault("this mark lies between two rooms", "move it into one"),
                (Role::Wall, Some(room)) => open.set(room.row * across.rooms + room.col, false),
                (Role::Start, Some(room)) => starts.push((room, Some(source.offset(symbol)))),
                (Role::Exit, Some(room)) => exits.push(room),
            }
        }
    }
    starts.dedup_by_key(|start| start.0);
    Ok(Draft {
        starts,
        exits,
        symbols,
        ..Draft::new(Grid::from_bits(across.rooms, open), Format::Fence)
    })
}
