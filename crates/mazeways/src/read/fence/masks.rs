//! Rooms that are each a number, whose bits 1, 2, 4 and 8 are the walls on four sides.

use super::walls;
use crate::error::{InputError, Result};
use crate::grid::{Cell, Coordinates, Grid};
use crate::read::meter::Meter;
use crate::read::reading::{Draft, Format};

/// Gives `draft` the walls of `masks`, a grid that has them as its costs, and returns how many gaps
/// the outer wall has. `sides` are the bits of north, east, south and west.
pub(in crate::read) fn raise(
    draft: &mut Draft,
    masks: &Grid,
    sides: [u32; 4],
    coordinates: Coordinates,
    meter: &Meter,
) -> Result<usize> {
    (draft.grid, draft.format) = (Grid::open(masks.rows(), masks.cols())?, Format::Fence);
    (draft.symbols, draft.lettering) = Default::default();
    let has_wall = |room: Cell, side: usize| masks.cost(room) & sides[side] != 0;
    walls::raise_by_sides(draft, meter, has_wall, |one, other| {
        let (one, other) = (coordinates.name(one), coordinates.name(other));
        let problem = format!("the rooms {one} and {other} differ about the wall between them");
        InputError::new(problem, "give --masks the sides of the bits 1, 2, 4 and 8, in that order")
            .into()
    })
}
