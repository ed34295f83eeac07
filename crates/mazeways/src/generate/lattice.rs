//! Perfect mazes, dug depth first through a lattice of rooms.

use super::recipe::{Recipe, Skeleton};
use crate::grid::Bits;
use crate::rng::StableRng;
use crate::{Grid, Result};

/// A perfect maze with the walls that would give it loops: `all` of them, or just those wanted.
pub(super) fn skeleton(recipe: &Recipe, rng: &mut StableRng, all: bool) -> Result<Skeleton> {
    let (rows, cols) = recipe.size;
    let pitch = if recipe.fenced { 1 } else { 2 };
    let rooms = (rows.div_ceil(pitch), cols.div_ceil(pitch));
    let doors = dig(rooms, rng, recipe)?;

    let mut grid = Grid::from_bits(cols, Bits::filled(rows * cols, recipe.fenced));
    let mut openings = Vec::new();
    let mut pacer = recipe.budget.pacer("rooms laid out");
    for (row, col) in (0..rooms.0).flat_map(|row| (0..rooms.1).map(move |col| (row, col))) {
        pacer.advance(2)?;
        let (room, cell) = (row * rooms.1 + col, pitch * (row * cols + col));
        grid.set_open(cell, true);
        for below in [false, true] {
            if if below { row + 1 == rooms.0 } else { col + 1 == rooms.1 } {
                continue;
            }
            let side = 2 * room + usize::from(below);
            let (between, is_door) = (cell + if below { cols } else { 1 }, doors.get(side));
            if !recipe.fenced {
                grid.set_open(between, is_door);
            } else if !is_door {
                grid.set_fence(side, true);
            }
            if !is_door {
                openings.push(if recipe.fenced { side } else { between } as u32);
            }
        }
    }
    grid.set_open(pitch * (rooms.0 - 1) * cols + cols - 1, true);
    grid.set_open(rows * cols - 1, true);

    let (wanted, allowed) = recipe.share(openings.len());
    let drawn = if all { openings.len() } else { wanted };
    rng.draw_first(drawn, &mut openings, &recipe.budget)?;
    Ok(Skeleton { grid, openings, wanted, allowed })
}

/// Two bits a room: a door on its right, and one below it.
fn dig((rows, cols): (usize, usize), rng: &mut StableRng, recipe: &Recipe) -> Result<Bits> {
    // A rim of rooms that count as dug saves every test for the edge.
    let width = cols + 2;
    let mut fresh = vec![false; (rows + 2) * width];
    (1..=rows).for_each(|row| fresh[row * width + 1..][..cols].fill(true));
    let (mut doors, mut stack) = (Bits::filled(2 * rows * cols, false), Vec::new());
    let (mut here, mut dug) = (width + 1, 1u64);
    loop {
        fresh[here] = false;
        let (mut choices, mut count) = ([0; 4], 0);
        for next in [here - width, here + 1, here + width, here - 1] {
            choices[count & 3] = next;
            count += usize::from(fresh[next]);
        }
        if count == 0 {
            let Some(back) = stack.pop() else { return Ok(doors) };
            here = back as usize;
            continue;
        }
        let next = choices[rng.below(count)];
        let first = here.min(next);
        let room = (first / width - 1) * cols + first % width - 1;
        doors.set(2 * room + usize::from(here.abs_diff(next) > 1), true);
        if count > 1 {
            stack.push(here as u32);
        }
        (here, dug) = (next, dug + 1);
        if dug.is_multiple_of(1 << 18) {
            recipe.budget.check("rooms dug", dug, Some((rows * cols) as u64))?;
        }
    }
}
