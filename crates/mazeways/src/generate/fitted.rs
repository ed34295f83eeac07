//! Mazes whose shortest path has a wanted length, or whose moves are not the four ways.
//!
//! At first, skeletons are drawn as usual until one fits. After that they are built around a way of
//! the right length. Either way a skeleton is measured under the real moves, and then only walls
//! that shorten nothing may be opened. Effort is measured in work, as in `steer`.

use std::collections::VecDeque;

use super::cells::near;
use super::ends::{self, Ends};
use super::kind::MazeKind;
use super::lattice::{self, Rooms};
use super::reach::{self, Lengths};
use super::recipe::{Recipe, Skeleton};
use super::steer::{PATIENCE, Steering};
use super::way::Way;
use super::{parted, scatter};
use crate::graph::{CellGraph, cells_from};
use crate::grid::{Bits, MoveKind};
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Cell, Grid, Maze, Moves, Result};

/// The work for which mazes are drawn as usual.
const BLIND_WORK: u64 = 1 << 22;
/// Even the largest maze gets so many.
const FEWEST_TRIES: u64 = 24;
/// The work of a try, of each of its cells, and of each change to a way.
const WORK: (u64, u64, u64) = (16_000, 32, 16);

pub(super) fn maze(recipe: &Recipe, rng: &mut StableRng) -> Result<Maze> {
    let (mut search, mut tries) = (Search { rng, work: 0, excess: 0 }, 0);
    while search.work < PATIENCE || tries < FEWEST_TRIES {
        recipe.budget.check(&stages::MAZES_DRAWN, tries, None)?;
        tries += 1;
        if let Some((ends, lengths)) = reach::ends(recipe, search.rng)? {
            let recipe = Recipe { ends: ends.map(Some), ..recipe.clone() };
            if let Some(maze) = search.attempt(&recipe, ends, lengths)? {
                return Ok(maze);
            }
        }
        search.work += WORK.0 + WORK.1 * (recipe.size.0 * recipe.size.1) as u64;
    }
    Err(recipe.give_up(tries))
}

struct Search<'a> {
    rng: &'a mut StableRng,
    work: u64,
    /// How much longer the last way was than the shortest path of its skeleton, which may cut
    /// corners or go on beyond the rooms.
    excess: isize,
}

impl Search<'_> {
    fn attempt(&mut self, recipe: &Recipe, ends: Ends, all: Lengths) -> Result<Option<Maze>> {
        if recipe.visit_all {
            return self.one_stroke(recipe, ends);
        } else if recipe.wants_no_path() {
            let maze = parted::attempt(recipe, self.rng)?.map(|it| it.with_moves(recipe.moves));
            let route = maze.as_ref().map(|maze| maze.route(&recipe.budget)).transpose()?;
            return Ok(maze.filter(|_| route == Some(None)));
        }
        let (skeleton, way) = match self.work < BLIND_WORK {
            true if recipe.kind == MazeKind::Scatter => {
                (Some(scatter::skeleton(recipe, None, self.rng)?), None)
            }
            true => (lattice::attempt(recipe, &[], self.rng, true)?, None),
            false => self.around_way(recipe, ends, all).map(|(it, len)| (it, Some(len)))?,
        };
        let Some(mut skeleton) = skeleton else { return Ok(None) };
        skeleton.grid.moves = recipe.moves;
        let route = ends::maze(skeleton.grid.clone(), ends).route(&recipe.budget)?;
        let Some(route) = route else { return Ok(None) };
        self.excess = way.map_or(0, |len| len as isize - route.len() as isize);
        if !recipe.length.contains(&route.len())
            || *recipe.length.start() > 2 && !keep(&route, &mut skeleton, recipe)?
        {
            return Ok(None);
        } else if !recipe.counts_paths() {
            skeleton.set_open(0..skeleton.wanted, true);
            return Ok(Some(skeleton.into_maze()));
        }
        let mut steering = Steering::new(recipe, skeleton);
        let is_met = steering.run(self.rng)?;
        self.work += steering.work;
        Ok(is_met.then(|| steering.skeleton.into_maze()))
    }

    /// A skeleton around a way with one of the `lengths`, and the length that the way came to.
    fn around_way(
        &mut self,
        recipe: &Recipe,
        ends: Ends,
        lengths: Lengths,
    ) -> Result<(Option<Skeleton>, usize)> {
        // The far end of a wide range is the hardest to reach, and nobody has asked for it.
        let Lengths { least, most, step } = lengths;
        let spare = (most - least).min(*recipe.length.start());
        let aim = least + self.rng.below(spare / step + 1) * step;
        let rooms = Rooms::new(recipe, recipe.ends);
        let wanted = (aim - 1).saturating_add_signed(self.excess) / rooms.pitch + 1;
        let floor = Grid::open(rooms.size.0, rooms.size.1)?.with_moves(recipe.way_moves());
        let ends = ends.map(|end| rooms.nearest(end).0);
        let is_scatter = recipe.kind == MazeKind::Scatter;
        let mut way = self.way(&floor, ends, is_scatter, wanted, recipe)?;
        let mut len = rooms.pitch * (way.len() - 1) + 1;
        // Diagonals multiply the paths, so where those are counted they are a last resort.
        let is_too_long = len > if recipe.counts_paths() { most } else { aim };
        if !is_scatter {
            return Ok((lattice::attempt(recipe, &way, self.rng, true)?, len));
        } else if recipe.moves.kind == MoveKind::Eight && is_too_long {
            // Only diagonals are short enough, and each needs the two cells beside it.
            let floor = floor.with_moves(Moves::EIGHT_CUT);
            way = self.way(&floor, ends, true, wanted, recipe)?;
            len = way.len();
            let cols = recipe.size.1;
            let corner = |one: usize, other: usize| one - one % cols + other % cols;
            let corners = way.windows(2).map(|it| [corner(it[0], it[1]), corner(it[1], it[0])]);
            let corners = Vec::from_iter(corners.flatten());
            way.extend(corners);
        }
        Ok((Some(scatter::skeleton(recipe, Some(way), self.rng)?), len))
    }

    fn way(
        &mut self,
        floor: &Grid,
        ends: Ends,
        is_walled: bool,
        wanted: usize,
        recipe: &Recipe,
    ) -> Result<Vec<usize>> {
        let mut way = Way::new(floor, ends, is_walled, self.rng, &recipe.budget)?;
        self.work += WORK.2 * way.grow(wanted, self.rng, &recipe.budget)? as u64;
        Ok(way.cells())
    }

    /// A floor that is the cells of one way.
    fn one_stroke(&mut self, recipe: &Recipe, ends: Ends) -> Result<Option<Maze>> {
        let floor = Grid::open(recipe.size.0, recipe.size.1)?.with_moves(recipe.way_moves());
        let (walls, allowed) = recipe.share(floor.len() - 2);
        let way = self.way(&floor, ends, false, floor.len() - walls, recipe)?;
        let mut grid = Grid::from_bits(floor.cols(), Bits::filled(floor.len(), false));
        way.iter().for_each(|&cell| grid.set_open(cell, true));
        Ok((floor.len() - way.len() <= allowed.end() + 1).then(|| ends::maze(grid, ends)))
    }
}

/// Drops the openings that would give a short cut past `route`, a shortest path. Whichever of the
/// others are made, it stays one. Tells whether enough are left.
fn keep(route: &[Cell], skeleton: &mut Skeleton, recipe: &Recipe) -> Result<bool> {
    let (grid, budget) = (&skeleton.grid, &recipe.budget);
    let mut on_route = Bits::filled(grid.len(), false);
    route.iter().for_each(|&cell| on_route.set(grid.index(cell), true));
    let start = vec![skeleton.ends[0] as u32];
    let mut lengths = cells_from(&CellGraph::of_grid(grid, budget)?, start, budget)?;
    // An opening can give a new move to these cells around it.
    let around = [recipe.moves.with_opposites(), Moves::EIGHT.steps().to_vec()].concat();
    let (mut kept, mut pacer) = (0, budget.pacer(&stages::CELLS_SEARCHED));
    for at in 0..skeleton.openings.len() {
        if kept == skeleton.wanted && !recipe.counts_paths() {
            break;
        }
        skeleton.set_open(at..at + 1, true);
        let (grid, place) = (&skeleton.grid, skeleton.openings[at] as usize);
        let cell = if recipe.fenced { place / 2 } else { place };
        let reached = near(cell, grid.size(), &around).chain([cell]).filter(|&it| lengths[it] > 0);
        let (mut queue, mut changed, mut is_short_cut) =
            (VecDeque::from_iter(reached), vec![], false);
        while let Some(cell) = queue.pop_front().filter(|_| !is_short_cut) {
            pacer.advance(4)?;
            for next in grid.neighbours(grid.cell(cell as u32)).map(|next| grid.index(next)) {
                if lengths[next] == 0 || lengths[next] > lengths[cell] + 1 {
                    changed.push((next, lengths[next]));
                    lengths[next] = lengths[cell] + 1;
                    is_short_cut |= on_route.get(next);
                    queue.push_back(next);
                }
            }
        }
        if is_short_cut {
            changed.into_iter().rev().for_each(|(cell, old)| lengths[cell] = old);
            skeleton.set_open(at..at + 1, false);
        } else {
            skeleton.openings.swap(kept, at);
            kept += 1;
        }
    }
    skeleton.set_open(0..kept, false);
    skeleton.openings.truncate(kept);
    let (least, most) = skeleton.allowed.clone().into_inner();
    (skeleton.wanted, skeleton.allowed) = (skeleton.wanted.min(kept), least..=most.min(kept));
    Ok(least <= kept)
}
