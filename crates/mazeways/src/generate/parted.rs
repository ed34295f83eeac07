//! Mazes without a path: the one path of a skeleton is cut, and no opening may mend it.

use super::cells::near;
use super::kind::MazeKind;
use super::recipe::{Recipe, Skeleton};
use super::{ends, steer};
use crate::graph::UnionFind;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Maze, Result};

/// Random ends may be neighbours, which no cell can part.
const MOST_TRIES: u64 = 100;

pub(super) fn maze(recipe: &Recipe, rng: &mut StableRng) -> Result<Maze> {
    let tries = if recipe.ends.contains(&None) { MOST_TRIES } else { 1 };
    for _ in 0..tries {
        if let Some(maze) = attempt(recipe, rng)? {
            return Ok(maze);
        }
    }
    Err(recipe.give_up(tries))
}

pub(super) fn attempt(recipe: &Recipe, rng: &mut StableRng) -> Result<Option<Maze>> {
    let mut skeleton = steer::skeleton(recipe, rng)?;
    if !cut(&mut skeleton, recipe, rng)? {
        return Ok(None);
    }
    open_apart(&mut skeleton, recipe)?;
    Ok(Some(skeleton.into_maze()))
}

/// Puts a wall across the path, and tells whether there was a place for one.
fn cut(skeleton: &mut Skeleton, recipe: &Recipe, rng: &mut StableRng) -> Result<bool> {
    let maze = ends::maze(skeleton.grid.clone(), skeleton.ends);
    let path = maze.route(&recipe.budget)?.expect("a skeleton has a path");
    if recipe.fenced {
        let at = rng.below(path.len() - 1);
        skeleton.grid.fence(path[at], path[at + 1]);
        return Ok(true);
    }
    let mut places = path[1..path.len() - 1].to_vec();
    if recipe.kind != MazeKind::Scatter && places.len() > 1 {
        // A closed door looks like any other wall, and a filled room would not.
        places.retain(|cell| !cell.is_light());
    }
    if !places.is_empty() {
        skeleton.grid.set_open(maze.grid.index(places[rng.below(places.len())]), false);
    }
    Ok(!places.is_empty())
}

/// Makes the openings that are wanted, passing over those that would connect the ends.
fn open_apart(skeleton: &mut Skeleton, recipe: &Recipe) -> Result<()> {
    let mut pacer = recipe.budget.pacer(&stages::CELLS_MADE);
    let grid = &skeleton.grid;
    let mut trees = UnionFind::new(grid.len());
    for cell in grid.cells() {
        pacer.advance(4)?;
        for next in grid.neighbours(cell) {
            trees.join(grid.index(next), grid.index(cell));
        }
    }
    let (mut left, touches) = (skeleton.wanted, grid.moves().with_opposites());
    for at in 0..skeleton.openings.len() {
        pacer.advance(4)?;
        let (grid, place) = (&skeleton.grid, skeleton.openings[at] as usize);
        let joined: Vec<usize> = if recipe.fenced {
            vec![place / 2, place / 2 + [1, grid.cols()][place % 2]]
        } else {
            let open = near(place, grid.size(), &touches).filter(|&next| grid.open.get(next));
            open.chain([place]).collect()
        };
        let mut meets = |end| joined.iter().any(|&cell| trees.root(cell) == trees.root(end));
        if left > 0 && !(meets(skeleton.ends[0]) && meets(skeleton.ends[1])) {
            for &cell in &joined {
                trees.join(cell, joined[0]);
            }
            skeleton.set_open(at..at + 1, true);
            left -= 1;
        }
    }
    Ok(())
}
