//! What all fences share: the walls around each room, and the marks in it.

use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::read::alphabet::{Alphabet, Role};
use crate::read::cursor::Cursor;
use crate::read::header::require_size;
use crate::read::meter::Meter;
use crate::read::reading::{Draft, Format};

/// The open rooms of a fence that is drawn from its `top` line to `end`.
pub(super) fn rooms(end: Cursor, top: &str, (rows, cols): (usize, usize)) -> Result<Draft> {
    // Short lines would otherwise let a small file claim a huge maze.
    if rows.saturating_mul(cols) > 4 * (end.at - end.offset(top)) {
        return Err(end.fault(
            top,
            "most of this fence is missing",
            "draw every line to the right wall",
        ));
    }
    require_size(end, top, (rows, cols))?;
    // A bit for each room, and two for its fences.
    end.meter.hold(3 * rows * cols / 8)?;
    Ok(Draft::new(Grid::open(rows, cols)?, Format::Fence))
}

/// Gives the rooms of `draft` their walls, and returns how many gaps the outer wall has.
/// `stands(room, upright)` tells whether there is a wall left of a room, or else above it. It is
/// asked about one row and column past the last, too.
pub(super) fn raise(
    draft: &mut Draft,
    meter: &Meter,
    mut stands: impl FnMut(Cell, bool) -> Result<bool>,
) -> Result<usize> {
    let size = draft.grid.size();
    let (mut gaps, mut sides) = (Vec::new(), Vec::new());
    for row in 0..=size.0 {
        for upright in [false, true] {
            let (rows, cols) = (size.0 + usize::from(!upright), size.1 + usize::from(upright));
            for col in (0..cols).filter(|_| row < rows) {
                meter.tick(1)?;
                let after = Cell::new(row, col);
                let before = if upright {
                    Cell::new(row, col.wrapping_sub(1))
                } else {
                    Cell::new(row.wrapping_sub(1), col)
                };
                let inside = [before, after].map(|room| draft.grid.contains(room));
                match (inside, stands(after, upright)?) {
                    ([true, true], true) => draft.grid.fence(before, after),
                    ([true, true], false) | (_, true) => {}
                    ([is_before, _], false) => {
                        gaps.push(if is_before { before } else { after });
                        sides.push((upright, is_before));
                    }
                }
            }
        }
    }
    let count = gaps.len();
    // A maze runs from its left wall to its right.
    if sides == [(true, true), (true, false)] {
        gaps.reverse();
    }
    gaps.dedup();
    draft.gaps = gaps.try_into().ok();
    Ok(count)
}

/// Like [`raise`], where each room tells its own walls: north, east, south and west are the sides 0
/// to 3. `clash` is the fault of two rooms that disagree.
pub(super) fn raise_by_sides(
    draft: &mut Draft,
    meter: &Meter,
    has_wall: impl Fn(Cell, usize) -> bool,
    clash: impl Fn(Cell, Cell) -> Error,
) -> Result<usize> {
    let (rows, cols) = draft.grid.size();
    let wall =
        |room: Cell, side| (room.row < rows && room.col < cols).then(|| has_wall(room, side));
    raise(draft, meter, |room, upright| {
        let (before, sides) = match upright {
            true => (Cell::new(room.row, room.col.wrapping_sub(1)), [1, 3]),
            false => (Cell::new(room.row.wrapping_sub(1), room.col), [2, 0]),
        };
        match (wall(before, sides[0]), wall(room, sides[1])) {
            (Some(one), Some(other)) if one != other => Err(clash(before, room)),
            (one, other) => Ok(one.or(other) == Some(true)),
        }
    })
}

/// What `symbol`, a part of the text of `source`, means in a room. It is added to `symbols`.
pub(super) fn mark(
    source: Cursor,
    symbol: &str,
    alphabet: &Alphabet,
    symbols: &mut Vec<(String, Role)>,
) -> Result<Role> {
    // A `*` or `#` in a room more often marks a route than a wall.
    let usual = alphabet.role(symbol).filter(|&role| role != Role::Wall);
    let Some(role) = alphabet.named_role(symbol).or(usual) else {
        return Err(source.fault(
            symbol,
            format!("unknown symbol `{}`", symbol.escape_debug()),
            "S and G mark rooms; name others with --start-mark, --exit-mark, --road or --wall",
        ));
    };
    if !symbols.iter().any(|(seen, _)| seen == symbol) {
        symbols.push((symbol.to_owned(), role));
    }
    Ok(role)
}

/// Gives `room` the role of the mark `symbol`.
pub(super) fn put_mark(
    draft: &mut Draft,
    room: Cell,
    source: Cursor,
    symbol: &str,
    alphabet: &Alphabet,
) -> Result<()> {
    match mark(source, symbol, alphabet, &mut draft.symbols)? {
        Role::Road => {}
        Role::Wall => draft.grid.set_open(draft.grid.index(room), false),
        Role::Start => draft.starts.push((room, Some(source.offset(symbol)))),
        Role::Exit => draft.exits.push(room),
    }
    Ok(())
}
