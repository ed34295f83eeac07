//! The `.num` files of micromouse: a line `x y north east south west` for each room, with 1 for a
//! wall. `x` counts from the left and `y` from the bottom.

use super::walls;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::read::alphabet::Alphabet;
use crate::read::cursor::Cursor;
use crate::read::header::require_size;
use crate::read::reading::{Draft, Format};

/// The lines that tell such a file from a grid of 0 and 1, in which two of five must begin alike.
const TELLING_LINES: usize = 5;

#[derive(Clone, Copy)]
struct Room<'t> {
    x: usize,
    y: usize,
    walls: [bool; 4],
    line: &'t str,
}

fn room(line: &str) -> Option<Room<'_>> {
    let mut fields = line.split_ascii_whitespace();
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let mut walls = [false; 4];
    for wall in &mut walls {
        *wall = fields.next().filter(|bit| matches!(*bit, "0" | "1"))? == "1";
    }
    fields.next().is_none().then_some(Room { x, y, walls, line })
}

pub(super) fn begins(mut cursor: Cursor, alphabet: &Alphabet) -> bool {
    if alphabet.role("0").is_some() || alphabet.role("1").is_some() {
        return false;
    }
    let rooms = std::iter::from_fn(|| room(cursor.filled_line()?)).take(TELLING_LINES);
    let mut places: Vec<_> = rooms.map(|room| (room.x, room.y)).collect();
    places.sort_unstable();
    places.dedup();
    places.len() == TELLING_LINES
}

pub(super) fn read(cursor: &mut Cursor) -> Result<Draft> {
    let source = *cursor;
    let mut rooms = Vec::new();
    while let Some(room) = cursor.peek_filled_line().and_then(room) {
        cursor.meter.hold(size_of::<Room>())?;
        cursor.filled_line();
        rooms.push(room);
    }
    rooms.sort_by_key(|room| (room.y, room.x));
    let Some(&last) = rooms.last() else { return Err(source.fault_here("no room", "list some")) };
    let cols = rooms.iter().map(|room| room.x).max().unwrap_or(0).saturating_add(1);
    let rows = last.y.saturating_add(1);
    require_size(source, last.line, (rows, cols))?;
    for at in 0..rooms.len().max(rows * cols) {
        let (x, y) = (at % cols, at / cols);
        let problem = match rooms.get(at) {
            Some(room) if (room.y, room.x) == (y, x) => continue,
            Some(room) if (room.y, room.x) < (y, x) => "this room has a line already".to_owned(),
            _ => format!("the room at x {x}, y {y} has no line"),
        };
        let line = rooms.get(at).unwrap_or(&last).line;
        return Err(source.fault(line, problem, "list each room once; was the file cut off?"));
    }

    let mut draft = Draft::new(Grid::open(rows, cols)?, Format::Fence);
    let at = |room: Cell| &rooms[(rows - 1 - room.row) * cols + room.col];
    let clash = |one, other| {
        let Room { x, y, .. } = at(one);
        let problem =
            format!("this room and the one at x {x}, y {y} differ about the wall between them");
        source.fault(at(other).line, problem, "a line is: x y north east south west")
    };
    walls::raise_by_sides(&mut draft, source.meter, |room, side| at(room).walls[side], clash)?;
    draft
        .remarks
        .notes
        .push(format!("x 0, y 0 is the bottom left room, in the last of {rows} rows"));
    Ok(draft)
}
