//! The floor plan of a block: rooms that are swept, and the cells between them, which are exact.
//!
//! A sweep drops what weighs little so far. That is safe in a room, which any path that enters can
//! fill. Among rooms it is not: a strand in a corridor weighs next to nothing, though the largest
//! room may lie ahead of it. So the block is cut as finely as the join can bear.

use super::cores::{Scale, cores};
use super::cutting::{Effort, cut};
use super::room::Room;
use super::tiling::Tiling;
use crate::engine::tables::{RegionGraph, RegionPlan};
use crate::{Budget, GaveUp, sort};

const SCALES: [Scale; 6] = [
    Scale { pillar: 5, depth: 3 },
    Scale { pillar: 5, depth: 2 },
    Scale { pillar: 15, depth: 3 },
    Scale { pillar: 15, depth: 2 },
    Scale { pillar: 5, depth: 1 },
    Scale { pillar: 15, depth: 1 },
];
/// These leave wider halls to the join, which is slow, but spares a hall with many doors its sweep.
const WIDE_SCALES: [Scale; 2] = [Scale { pillar: 5, depth: 4 }, Scale { pillar: 5, depth: 5 }];
/// A room with more doors than this is slow to sweep, and is avoided where another cut is as fine.
const EASY_DOORS: usize = 6;
/// The nanoseconds that the join may be planned to take: so many, and so many more for each cell.
const JOIN_TIME: [f64; 2] = [3e8, 2e5];

pub(super) struct Floor {
    pub(super) block: Tiling,
    pub(super) rooms: Vec<Room>,
    /// Its first links are the rooms, and the next are the `moves`.
    pub(super) join: RegionPlan,
    /// Those that lie in no room, each as a tile and a side.
    pub(super) moves: Vec<(usize, u8)>,
}

impl Floor {
    pub(super) fn new(block: &Tiling, effort: Effort, budget: &Budget) -> Result<Self, GaveUp> {
        let cells = block.cells().count();
        let cut_at = |scale| cut(block, cores(block, scale), effort, budget);
        let mut cuts = SCALES.into_iter().map(cut_at).collect::<Result<Vec<_>, GaveUp>>()?;
        let crowded =
            |rooms: &[Room]| rooms.iter().filter(|room| room.doors.len() > EASY_DOORS).count();
        let has_merged = cuts[0].len() < cores(block, SCALES[0]).len();
        if effort == Effort::Utmost || has_merged || crowded(&cuts[0]) > 0 {
            for scale in WIDE_SCALES {
                cuts.push(cut_at(scale)?);
            }
        }
        // What is swept as one can go wrong as one, so the smaller the largest room, the better.
        let largest = |rooms: &Vec<Room>| rooms.iter().map(|room| room.tiles.len()).max();
        cuts.retain(|rooms| largest(rooms) < Some(cells));
        let size = |tiles: usize| 1 + (tiles as f64).log(1.5) as u64;
        let mut cuts =
            sort::by_key(cuts, |it| largest(it).map_or(0, size) << 32 | crowded(it) as u64);
        cuts.dedup();
        let patience = if effort == Effort::Utmost { 10.0 } else { 1.0 };
        let brief = budget.clone().within(patience * (JOIN_TIME[0] + JOIN_TIME[1] * cells as f64));
        let brief = brief.memory(budget.memory_limit() / 4);
        for rooms in cuts {
            match Self::of_rooms(block, rooms, &brief) {
                Err(refusal) if refusal.is_too_large() => {}
                floor => return floor,
            }
        }
        let all = (0..block.tiles.len()).filter(|&at| block.tiles[at].cell.is_some());
        Self::of_rooms(block, Vec::from_iter(Room::new(block, all.collect(), 0)), budget)
    }

    pub(super) fn of_rooms(
        block: &Tiling,
        rooms: Vec<Room>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let mut owners = vec![None; block.tiles.len()];
        let mut is_vertex = Vec::from_iter(block.tiles.iter().map(|tile| tile.cell.is_some()));
        for (number, room) in rooms.iter().enumerate() {
            room.tiles.iter().for_each(|&at| (owners[at], is_vertex[at]) = (Some(number), false));
            room.doors.iter().for_each(|&at| is_vertex[at] = true);
        }
        let exits = Vec::from_iter(block.exits());
        exits.iter().for_each(|&exit| is_vertex[exit] = false);
        let vertices = Vec::from_iter((0..block.tiles.len()).filter(|&at| is_vertex[at]));
        let vertex = |at: usize| vertices.binary_search(&at).ok().map(|vertex| vertex as u32);

        let mut graph = RegionGraph::new(vertices.len());
        for room in &rooms {
            let doors = room.doors.iter().filter_map(|&door| vertex(door)).collect();
            let has_start = block.start.is_some_and(|start| room.has(start));
            graph.add_region(doors, has_start, exits.iter().any(|&exit| room.has(exit)));
        }
        let mut moves = Vec::new();
        for (from, &at) in (0..).zip(&vertices) {
            for (side, next) in block.ways(at) {
                let is_in_room = owners[at].is_some() && owners[at] == owners[next];
                if !is_in_room && vertex(next).is_none_or(|to| to > from) {
                    graph.add_move(from, vertex(next));
                    moves.push((at, side));
                }
            }
        }
        if let Some(start) = block.start.and_then(vertex) {
            graph.add_start(start);
        }
        Ok(Self { block: block.clone(), rooms, join: graph.plan(budget)?, moves })
    }
}
