//! Spanning trees of a rectangle of rooms, as two bits a room: a door on its right, and one below.

use super::cells::toward;
use crate::grid::Bits;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Budget, Result};

pub(super) fn depth_first(
    (rows, cols): (usize, usize),
    first: usize,
    rng: &mut StableRng,
    budget: &Budget,
) -> Result<Bits> {
    // A rim of rooms that count as dug saves every test for the edge.
    let width = cols + 2;
    let mut fresh = vec![false; (rows + 2) * width];
    (1..=rows).for_each(|row| fresh[row * width + 1..][..cols].fill(true));
    let (mut doors, mut stack) = (Bits::filled(2 * rows * cols, false), Vec::new());
    let mut here = (first / cols + 1) * width + first % cols + 1;
    let mut pacer = budget.pacer(&stages::CELLS_MADE);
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
        here = next;
        pacer.advance(1)?;
    }
}

/// Wilson's method: each room joins the tree by a random walk with its loops erased.
/// The tree begins as the rooms of `trunk`, which is a path.
pub(super) fn uniform(
    size: (usize, usize),
    trunk: &[usize],
    rng: &mut StableRng,
    budget: &Budget,
) -> Result<Bits> {
    const IN_TREE: u8 = 4;
    let (rows, cols) = size;
    let mut doors = Bits::filled(2 * rows * cols, false);
    // Only the last way out of each room is kept, which erases the loops.
    let mut ways = vec![0; rows * cols];
    let mut pacer = budget.pacer(&stages::STEPS_TAKEN);
    trunk.iter().for_each(|&room| ways[room] = IN_TREE);
    for pair in trunk.windows(2) {
        let (first, second) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        doors.set(2 * first + usize::from(second - first == cols), true);
    }
    // Any order of the rooms will do. Along the short side, walks are short even in a long strip.
    for at in 0..ways.len() {
        let first = if rows < cols { at % rows * cols + at / rows } else { at };
        let mut here = first;
        while ways[here] != IN_TREE {
            pacer.advance(1)?;
            let way = rng.below(4);
            ways[here] = way as u8;
            here = toward(here, way, size).unwrap_or(here);
        }
        here = first;
        while ways[here] != IN_TREE {
            let way = usize::from(std::mem::replace(&mut ways[here], IN_TREE));
            let next = toward(here, way, size).expect("the walk left this way");
            doors.set(2 * here.min(next) + usize::from(way.is_multiple_of(2)), true);
            here = next;
        }
    }
    Ok(doors)
}
