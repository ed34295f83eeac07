//! Looks for parts of a room that no drawn path has entered, which may be lost branches.
//!
//! A branch is dropped only while it weighs less than the root of the threshold, beside the others.
//! To matter in the end it must make that up in a part where the others do not go. So the size of
//! those parts limits what can have been lost.

use super::flood::parts;
use super::floor::Floor;
use super::survey::threshold_in;

/// Each loop multiplies the ways through an open part by about this.
const GROWTH_PER_LOOP: f64 = 1.75;
/// Of a room that a smaller share of the paths enter, too little has been seen.
const LEAST_SHARE: f64 = 0.2;

/// How many paths might be missing for each that is counted. `usage` is the weight of the drawn
/// paths in each tile, and `weight` that of all.
pub(super) fn neglected(floor: &Floor, usage: &[f64], weight: f64, threshold: f64) -> f64 {
    let block = &floor.block;
    let mut lightness = vec![0.0; usage.len()];
    for room in &floor.rooms {
        if room.tiles.iter().any(|&at| usage[at] > LEAST_SHARE * weight) {
            let root = threshold_in(room, threshold).sqrt();
            room.tiles.iter().filter(|&&at| usage[at] == 0.0).for_each(|&at| lightness[at] = root);
        }
    }
    // A path ends at an exit, so that is part of no loop.
    let is_avoided = |at: usize| lightness[at] > 0.0 && !block.tiles[at].is_end();
    let hidden = |part: Vec<usize>| {
        let links = part.iter().flat_map(|&at| block.neighbours(at)).filter(|&at| is_avoided(at));
        let loops = links.count() / 2 + 1 - part.len();
        lightness[part[0]] * (GROWTH_PER_LOOP.powi(loops as i32) - 1.0)
    };
    parts(usage.len(), is_avoided, |at| block.neighbours(at)).into_iter().map(hidden).sum()
}
