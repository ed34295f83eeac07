//! All rooms of a block, swept and joined.

use std::sync::Arc;

use super::floor::Floor;
use super::room::Room;
use super::sweep::Sweep;
use super::tiling::opposite;
use crate::engine::tables::JoinedRegions;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

/// Below this, rounding outweighs what a finer sweep would keep.
pub(super) const LEAST_THRESHOLD: f64 = 1e-13;
/// Among many walls, a light word may be the only one that leads into a large region, and two sweeps
/// can lose the same region. Ranks are small there, so the threshold falls by up to this factor, as
/// the cells' share of their rectangle goes from the first figure to the second.
const AMONG_WALLS: (f64, [f64; 2]) = (0.003, [0.70, 0.48]);

pub(super) struct Survey {
    pub(super) floor: Arc<Floor>,
    /// One for each room.
    pub(super) sweeps: Vec<Sweep>,
    joined: JoinedRegions,
}

/// A path as far as the join knows it: all but its ways within the rooms.
#[derive(Clone)]
pub(super) struct Outline {
    /// For each tile of the block, the sides that the path crosses.
    pub(super) sides: Vec<u8>,
    /// For each room that it enters, which of the sweep's endings it has.
    pub(super) endings: Vec<Option<usize>>,
}

/// The threshold at which `room` is swept, where an open block has this `threshold`.
pub(super) fn threshold_in(room: &Room, threshold: f64) -> f64 {
    let way = &room.ways[0];
    let has_bars = way.ends_by_row().iter().rev().nth(1).is_some_and(|ends| *ends.end() > 0);
    let (factor, [dense, sparse]) = AMONG_WALLS;
    let caution = factor.powf(((dense - room.density) / (dense - sparse)).clamp(0.0, 1.0));
    // A room with doors has been cut where it is narrow, and its ranks are large.
    let caution = if room.doors.is_empty() { caution } else { caution.sqrt() };
    (threshold * caution * if has_bars { 0.5 } else { 1.0 }).max(LEAST_THRESHOLD)
}

impl Survey {
    /// Sweeps each room in the first or the second of its ways.
    pub(super) fn new(
        floor: Arc<Floor>,
        way: usize,
        threshold: f64,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let (mut sweeps, mut held) = (Vec::new(), 0);
        for room in &floor.rooms {
            let threshold = threshold_in(room, threshold);
            let sweep = Sweep::new(&room.ways[way], threshold, &budget.beside(held))?;
            held += sweep.bytes;
            sweeps.push(sweep);
        }
        let joined = floor.join.join(sweeps.iter().map(Sweep::crossings), &budget.beside(held))?;
        Ok(Self { floor, sweeps, joined })
    }

    pub(super) fn bytes(&self) -> u64 {
        self.joined.bytes() + self.sweeps.iter().map(|sweep| sweep.bytes).sum::<u64>()
    }

    /// The logarithm of the number of paths, as the compressed states have it.
    pub(super) fn total(&self) -> f64 {
        self.joined.total()
    }

    /// Draws so many outlines with `each` of the `rngs`, or none if no path is left.
    pub(super) fn outlines(
        &self,
        rngs: &mut [StableRng],
        each: usize,
    ) -> Result<Vec<Vec<Outline>>, GaveUp> {
        let Floor { block, rooms, moves, .. } = &*self.floor;
        let blank = Outline { sides: vec![0; block.tiles.len()], endings: vec![None; rooms.len()] };
        let mut outlines =
            vec![vec![blank; if self.total().is_finite() { each } else { 0 }]; rngs.len()];
        self.joined.draw(rngs, each, |path, link, crossing| {
            let Outline { sides, endings } = &mut outlines[path / each][path % each];
            if link < rooms.len() {
                endings[link] = Some(crossing);
            } else if let Some(&(at, side)) = moves.get(link - rooms.len()) {
                sides[at] |= side;
                block.beside(at, side).into_iter().for_each(|next| sides[next] |= opposite(side));
            }
        })?;
        Ok(outlines)
    }
}
