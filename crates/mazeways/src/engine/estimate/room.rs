//! A part of a block that is swept as one.

use std::ops::RangeInclusive;

use super::leads::with_leads;
use super::tiling::{Tile, Tiling};
use crate::sort;

/// Each door that a sweep has passed multiplies its work by about this.
const WORK_PER_DOOR: f64 = 1.5;

pub(super) struct Room {
    /// Its tiles of the block, ascending.
    pub(super) tiles: Vec<usize>,
    /// Those that have a neighbour outside it.
    pub(super) doors: Vec<usize>,
    /// Their share of the rectangle around them.
    pub(super) density: f64,
    /// Two sweeps that go different ways, so that they lose different paths: the cheapest two.
    pub(super) ways: [Tiling; 2],
}

impl Room {
    /// No end of a path may have a neighbour outside `tiles`, and no tile two. `None` if there are
    /// more than `most_doors`, or they cannot be led to the last row.
    pub(super) fn new(block: &Tiling, mut tiles: Vec<usize>, most_doors: usize) -> Option<Self> {
        tiles.sort_unstable();
        let has = |at: &usize| tiles.binary_search(at).is_ok();
        let is_door = |&at: &usize| block.neighbours(at).any(|next| !has(&next));
        let doors = Vec::from_iter(tiles.iter().copied().filter(is_door));
        if tiles.is_empty() || doors.len() > most_doors {
            return None;
        }
        let window = block.window(&tiles);
        let place = |at: usize| window.place(at);
        let mut alone = Tiling {
            rows: window.rows,
            cols: window.cols,
            tiles: vec![Tile::VACANT; window.rows * window.cols],
            start: block.start.filter(has).map(place),
            has_all_exits: block.exits().all(|exit| has(&exit)),
            doors: doors.iter().map(|&door| place(door)).collect(),
            turns: 0,
        };
        for &at in &tiles {
            let outwards: u8 = block.ways(at).filter(|way| !has(&way.1)).map(|way| way.0).sum();
            let allows = block.tiles[at].allows & !outwards;
            alone.tiles[place(at)] = Tile { allows, cell: Some(at as u32) };
        }
        let quarter = alone.turned();
        let half = quarter.turned();
        let led = |room: &Tiling| with_leads(room).map(|way| (relative_cost(room, &way), way));
        let ways =
            Vec::from_iter([&alone, &half, &quarter, &half.turned()].into_iter().filter_map(led));
        // Costs that are nearly equal tie, and then opposite ways come first.
        let least = ways.iter().map(|way| way.0).fold(f64::INFINITY, f64::min);
        let ways = sort::by_key(ways, |way| (way.0 / least).log(1.25) as u64);
        let ways = Vec::from_iter(ways.into_iter().take(2).map(|way| way.1));
        let density = tiles.len() as f64 / alone.tiles.len() as f64;
        Some(Self { ways: ways.try_into().ok()?, tiles, doors, density })
    }

    pub(super) fn has(&self, tile: usize) -> bool {
        self.tiles.binary_search(&tile).is_ok()
    }
}

impl PartialEq for Room {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

/// Of sweeping `room` with the leads of `way`. Each bar in a word multiplies the work, and a long
/// word needs larger matrices.
fn relative_cost(room: &Tiling, way: &Tiling) -> f64 {
    let of_row = |(row, ends): (usize, &RangeInclusive<usize>)| {
        let is_passed = |&&door: &&usize| door / room.cols + way.rows <= row + room.rows;
        [1.0, 3.0, 6.0][*ends.end()]
            * WORK_PER_DOOR.powi(room.doors.iter().filter(is_passed).count() as i32)
    };
    let rows: f64 = way.ends_by_row()[..way.rows - 1].iter().enumerate().map(of_row).sum();
    (rows + 1.0) * (way.cols as f64).powf(1.5)
}
