//! Grows each core of a block into a room, whose doors are the narrowest places around it.

use hashbrown::{HashMap, HashSet};

use super::flood::flood;
use super::flow::{FIRST_NODE, Flow, SINK, SOURCE};
use super::room::Room;
use super::tiling::{SIDES, Tiling};
use crate::message::stages;
use crate::{Budget, GaveUp, sort};

/// The doors are first sought within so many moves of the core.
const FIRST_REACH: usize = 6;
/// A nook with no more loops than this has too few ways to deserve doors of its own.
const NOOK_LOOPS: usize = 8;
/// A smaller core that makes no room is left to the exact join, and a larger one grows on.
const FEWEST_GROWN: usize = 25;

/// How much work a finer cut is worth.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// The rooms take about as long as the whole block would.
    Usual,
    /// For a block on which that has failed.
    Utmost,
}

impl Effort {
    /// The ways to pair the doors are tabulated, and each door slows the sweep. So a room of 600
    /// tiles may have ten, and each doubling of its area takes two of them.
    fn most_doors(self, tiles: usize) -> usize {
        match self {
            Self::Usual => (10.0 - 2.0 * (tiles as f64 / 600.0).log2()).clamp(2.0, 10.0) as usize,
            Self::Utmost => 12,
        }
    }
}

struct Cutter<'a> {
    block: &'a Tiling,
    effort: Effort,
    budget: &'a Budget,
    /// For each tile, the core or the room that has it.
    owners: Vec<Option<usize>>,
    /// The tiles of each.
    cores: Vec<Vec<usize>>,
    rooms: Vec<Option<Room>>,
}

/// What lies around a core.
struct Surroundings {
    /// The core, and what lies on its side of the least cut.
    inside: Vec<usize>,
    /// The other cores that are within reach.
    neighbours: Vec<usize>,
    /// Whether a longer reach would find more.
    goes_on: bool,
}

/// The rooms that grow from `cores`. Cores become one room where they cannot be swept apart.
pub(super) fn cut(
    block: &Tiling,
    cores: Vec<Vec<usize>>,
    effort: Effort,
    budget: &Budget,
) -> Result<Vec<Room>, GaveUp> {
    let (owners, count) = (vec![None; block.tiles.len()], cores.len());
    let (empty, rooms) = cores.iter().map(|_| (Vec::new(), None)).unzip();
    let mut cutter = Cutter { block, effort, budget, owners, cores: empty, rooms };
    cores.into_iter().enumerate().for_each(|(core, tiles)| cutter.assign(core, tiles));
    for core in 0..count {
        let mut reach = FIRST_REACH;
        while !cutter.cores[core].is_empty() && cutter.rooms[core].is_none() {
            reach = cutter.grow(core, reach)?;
        }
    }
    Ok(cutter.rooms.into_iter().flatten().collect())
}

impl Cutter<'_> {
    fn assign(&mut self, core: usize, tiles: Vec<usize>) {
        self.cores[core].iter().for_each(|&at| self.owners[at] = None);
        tiles.iter().for_each(|&at| self.owners[at] = Some(core));
        self.cores[core] = tiles;
    }

    /// Tries to make a room of `core`. Returns the reach for the next try, should that be needed.
    fn grow(&mut self, core: usize, reach: usize) -> Result<usize, GaveUp> {
        let Surroundings { inside, neighbours, goes_on } = self.surroundings(core, reach)?;
        let tiles = self.with_enclosed(&self.with_nooks(inside));
        let owners = tiles.iter().filter_map(|&at| self.owners[at]);
        let mut swallowed = Vec::from_iter(owners.filter(|&other| other != core));
        if swallowed.is_empty() {
            let most_doors = self.effort.most_doors(tiles.len());
            if let Some(room) = Room::new(self.block, self.with_plain_doors(tiles), most_doors) {
                self.assign(core, room.tiles.clone());
                self.rooms[core] = Some(room);
            } else if self.cores[core].len() < FEWEST_GROWN {
                self.assign(core, Vec::new());
            } else if goes_on {
                return Ok(3 * reach);
            } else {
                let size = |&other: &usize| self.cores[other].len() as u64;
                let neighbours = sort::by_key(sort::distinct(neighbours), size);
                swallowed.extend(&neighbours[..neighbours.len().div_ceil(2)]);
            }
        }
        for other in swallowed {
            self.rooms[other] = None;
            for at in std::mem::take(&mut self.cores[other]) {
                self.owners[at] = Some(core);
                self.cores[core].push(at);
            }
        }
        Ok(reach)
    }

    /// Cuts as few moves as can be between `core` and all that is out of `reach` or another's.
    fn surroundings(&self, core: usize, reach: usize) -> Result<Surroundings, GaveUp> {
        let is_free = |&next: &usize| self.owners[next].is_none();
        let onward = |at, distance| {
            self.block.neighbours(at).filter(move |it| distance < reach && is_free(it))
        };
        let own = &self.cores[core];
        let near = Vec::from_iter(flood(own.iter().copied(), onward).map(|(at, _)| at));
        let band = &near[own.len()..];
        let nodes: HashMap<usize, usize> = band.iter().copied().zip(FIRST_NODE..).collect();
        let node = |at: usize| match self.owners[at] == Some(core) {
            true => SOURCE,
            false => nodes.get(&at).copied().unwrap_or(SINK),
        };
        let (mut flow, mut neighbours, mut goes_on) = (Flow::new(band.len()), Vec::new(), false);
        let moves = near.iter().flat_map(|&at| self.block.neighbours(at).map(move |to| (at, to)));
        for (at, next) in moves {
            if node(next) != SOURCE {
                flow.add(node(at), node(next));
            }
            if node(next) == SINK {
                neighbours.extend(self.owners[next]);
                goes_on |= self.owners[next].is_none();
            }
        }
        let is_reached = loop {
            self.budget.check(
                &stages::PLANNING_STEPS,
                core as u64,
                Some(self.cores.len() as u64),
            )?;
            if let Err(is_reached) = flow.augment() {
                break is_reached;
            }
        };
        let is_inside = |&at: &usize| node(at) == SOURCE || is_reached[node(at)];
        let inside = near.iter().copied().filter(is_inside).collect();
        Ok(Surroundings { inside, neighbours, goes_on })
    }

    /// Adds each part outside `tiles` that has few loops, and touches no other core.
    fn with_nooks(&self, mut tiles: Vec<usize>) -> Vec<usize> {
        let mut inside: HashSet<usize> = tiles.iter().copied().collect();
        let entries = Vec::from_iter(tiles.iter().flat_map(|&at| self.block.neighbours(at)));
        for entry in entries {
            if inside.contains(&entry) {
                continue;
            }
            let onward = |at, _| self.block.neighbours(at).filter(|next| !inside.contains(next));
            // Each loop has two more ends of moves than a corridor has.
            let mut forks = 0;
            let is_small = |(at, _): (usize, usize)| {
                forks += self.block.neighbours(at).count().saturating_sub(2);
                (self.owners[at].is_none() && forks <= 2 * NOOK_LOOPS).then_some(at)
            };
            if let Some(nook) = flood([entry], onward).map(is_small).collect::<Option<Vec<usize>>>()
            {
                inside.extend(&nook);
                tiles.extend(nook);
            }
        }
        tiles
    }

    /// Adds all that `tiles` enclose, since no door to it could be led to the last row.
    fn with_enclosed(&self, tiles: &[usize]) -> Vec<usize> {
        let (block, window) = (self.block, self.block.window(tiles));
        let inside: HashSet<usize> = tiles.iter().copied().collect();
        let (rows, cols) =
            (window.top..window.top + window.rows, window.left..window.left + window.cols);
        let all =
            || rows.clone().flat_map(|row| cols.clone().map(move |col| row * block.cols + col));
        let is_within =
            |at: &usize| rows.contains(&(at / block.cols)) && cols.contains(&(at % block.cols));
        let is_free = |at: &usize| is_within(at) && !inside.contains(at);
        let around = |at: usize| SIDES.map(|side| block.beside(at, side).filter(is_within));
        let rim = all().filter(|&at| around(at).contains(&None)).filter(is_free);
        let outside = flood(rim, |at, _| around(at).into_iter().flatten().filter(is_free));
        let outside: HashSet<usize> = outside.map(|(at, _)| at).collect();
        all().filter(|at| block.tiles[*at].cell.is_some() && !outside.contains(at)).collect()
    }

    /// Leaves out each tile by which a path could touch the room without entering it: one with two
    /// doors, or an end with one. The sweep would lose that one way among the room's many.
    fn with_plain_doors(&self, mut tiles: Vec<usize>) -> Vec<usize> {
        let mut inside: HashSet<usize> = tiles.iter().copied().collect();
        let mut doubtful = tiles.clone();
        while let Some(at) = doubtful.pop() {
            let doors = self.block.neighbours(at).filter(|next| !inside.contains(next)).count();
            if doors + usize::from(self.block.tiles[at].is_end()) > 1 && inside.remove(&at) {
                doubtful.extend(self.block.neighbours(at));
            }
        }
        tiles.retain(|at| inside.contains(at));
        tiles
    }
}
