//! Brings the doors and the ends of a room down to its last row, by corridors over vacant tiles.
//!
//! ```text
//!      ┌───┐
//!      │ ..D..        The ways through the room stay the same. The word below the last row then
//!      │ .....        tells which doors they join, and no word above it needs a bar for a door or
//!      │ ....D─┐      an end that has been passed.
//!      │ ..... │
//! ```

use super::flow::{FIRST_NODE, Flow, SINK, SOURCE};
use super::tiling::{ALL_SIDES, DOWN, END, LEFT, PASS, RIGHT, SKIP, Tile, Tiling, UP, opposite};

/// `room` with a *lead* from each door, and from each end that every path has and that can be led.
/// `None` if the doors cannot all be led.
pub(super) fn with_leads(room: &Tiling) -> Option<Tiling> {
    let is_single_end = |tile: &Tile| tile.allows & (END | SKIP) == END;
    let margin = room.doors.len() + room.tiles.iter().filter(|tile| is_single_end(tile)).count();
    let (rows, cols) = (room.rows + margin, room.cols + 2 * margin);
    let place = |at: usize| (at / room.cols + margin) * cols + at % room.cols + margin;
    let mut wide = room.moved(rows, cols, place);
    let ends = Vec::from_iter((0..wide.tiles.len()).filter(|&at| is_single_end(&wide.tiles[at])));

    // A tile is two nodes with one arc between them, so that leads never meet.
    let (into, out_of) = (|at| FIRST_NODE + 2 * at, |at| FIRST_NODE + 2 * at + 1);
    let mut flow = Flow::new(2 * wide.tiles.len());
    let vacant = (0..wide.tiles.len()).filter(|&at| wide.tiles[at] == Tile::VACANT);
    for at in vacant.chain(wide.doors.iter().chain(&ends).copied()) {
        flow.add(into(at), out_of(at));
        if at / cols + 1 == rows {
            flow.add(out_of(at), SINK);
        }
        let around = [DOWN, LEFT, RIGHT, UP].into_iter().filter_map(|side| wide.beside(at, side));
        for next in around.filter(|&next| wide.tiles[next] == Tile::VACANT) {
            flow.add(out_of(at), into(next));
        }
    }
    wide.doors.iter().for_each(|&door| flow.add(SOURCE, into(door)));
    wide.doors.iter().try_for_each(|_| flow.augment().ok())?;
    ends.iter().for_each(|&end| flow.add(SOURCE, into(end)));
    while flow.augment().is_ok() {}

    let lead = |from: usize| {
        let next = |&at: &usize| Some(flow.next(out_of(at))?.checked_sub(FIRST_NODE)? / 2);
        Vec::from_iter(std::iter::successors(Some(from), next))
    };
    for door in 0..wide.doors.len() {
        let lead = lead(wide.doors[door]);
        let last = dig(&mut wide, &lead, SKIP | PASS);
        wide.tiles[last].allows |= DOWN;
        wide.doors[door] = last;
    }
    for end in ends {
        let last = dig(&mut wide, &lead(end), PASS);
        wide.tiles[last].allows ^= PASS | END;
        wide.start = wide.start.map(|start| if start == end { last } else { start });
    }
    let used = Vec::from_iter((0..wide.tiles.len()).filter(|&at| wide.tiles[at] != Tile::VACANT));
    let kept = wide.window(&used);
    Some(wide.moved(kept.rows, kept.cols, |at| kept.place(at)))
}

/// Joins the tiles of `lead`, gives each this `role`, and returns the last.
fn dig(tiling: &mut Tiling, lead: &[usize], role: u8) -> usize {
    for &at in lead {
        tiling.tiles[at].allows = tiling.tiles[at].allows & ALL_SIDES | role;
    }
    for pair in lead.windows(2) {
        let side = tiling.side_between(pair[0], pair[1]);
        tiling.tiles[pair[0]].allows |= side;
        tiling.tiles[pair[1]].allows |= opposite(side);
    }
    lead[lead.len() - 1]
}
