//! A weight for each edge between two rows, so that compression keeps the words that matter.
//!
//! A word matters by its ways from above times its ways on below, but compression sees only the
//! square of the first. An edge is therefore weighted by the root of their ratio, as belief
//! propagation estimates it for the looser rule that a cell has two edges or none.

use super::tiling::{DOWN, END, SIDES, SKIP, Tiling, opposite};

const ROUNDS: usize = 30;
/// About those of an edge in the open.
const USUAL_ODDS: f64 = 0.7;
/// Edges that are nearly forced or forbidden would make the matrices ill-conditioned.
const GREATEST_ODDS: f64 = 5.0;
/// The looser rule is not trusted with the whole root, whose power is a half.
const DAMPED_ROOT: f64 = 0.35;
/// It also allows loops, which makes the ways from above seem more than they are.
const STRAND_BONUS: f64 = 1.12;

/// For each tile, the weight of the edge below it.
pub(super) fn gauge(tiling: &Tiling) -> Vec<f64> {
    // What a tile tells each neighbour: its ways with their common edge, over those without.
    let mut odds = vec![[USUAL_ODDS; 4]; tiling.tiles.len()];
    let heard = |odds: &[[f64; 4]], at: usize, side: u8| {
        let from = |other: usize| odds[other][opposite(side).ilog2() as usize];
        match tiling.tiles[at].allows & side {
            0 => 0.0,
            // What lies beyond a door is not known.
            _ => tiling.beside(at, side).map_or(USUAL_ODDS, from),
        }
    };
    for _ in 0..ROUNDS {
        for (at, tile) in tiling.tiles.iter().enumerate() {
            let from = SIDES.map(|side| heard(&odds, at, side));
            let skipped = f64::from(tile.allows & SKIP != 0);
            for side in 0..4 {
                let [a, b, c] = [1, 2, 3].map(|turn| from[(side + turn) % 4]);
                let (with, without) = match tile.allows & END {
                    0 => (a + b + c, skipped + a * b + a * c + b * c),
                    // Of several exits, any one is seldom used.
                    _ => (1.0 - skipped, skipped + a + b + c),
                };
                let new = (with / (without + 1e-9)).clamp(1.0 / GREATEST_ODDS, GREATEST_ODDS);
                odds[at][side] = (odds[at][side] * new).sqrt();
            }
        }
    }
    let weight = |at: usize| match heard(&odds, at, DOWN) {
        0.0 => 1.0,
        below => STRAND_BONUS * (below / odds[at][DOWN.ilog2() as usize]).powf(DAMPED_ROOT),
    };
    (0..tiling.tiles.len()).map(weight).collect()
}
