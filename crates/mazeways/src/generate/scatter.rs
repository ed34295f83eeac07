//! Walls at random, with the ends connected.

use std::collections::VecDeque;

use super::cells::near;
use super::ends::{self, Ends};
use super::recipe::{Recipe, Skeleton};
use crate::graph::UnionFind;
use crate::grid::Bits;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Grid, Maze, Result};

pub(super) fn maze(recipe: &Recipe, rng: &mut StableRng) -> Result<Maze> {
    let (mut grid, ends) = strew(recipe, rng)?;
    for cell in cheapest_way(&grid, ends, recipe)? {
        grid.set_open(cell, true);
    }
    Ok(ends::maze(grid, ends))
}

/// A scatter maze without its cycles. The cells that would close one are the first openings, and
/// its walls the others. Its path is any `way` that is given, or else the cheapest.
pub(super) fn skeleton(
    recipe: &Recipe,
    way: Option<Vec<usize>>,
    rng: &mut StableRng,
) -> Result<Skeleton> {
    let (strewn, ends) = strew(recipe, rng)?;
    let (size, len) = (strewn.size(), strewn.len());
    let mut cells: Vec<u32> = (0..len as u32).collect();
    rng.draw_first(len, &mut cells, &recipe.budget)?;
    let (roads, walls): (Vec<u32>, Vec<u32>) =
        cells.into_iter().partition(|&cell| strewn.open_bits().get(cell as usize));

    let mut grid = Grid::from_bits(size.1, Bits::filled(len, false)).with_moves(recipe.way_moves());
    let (mut trees, mut openings) = (UnionFind::new(len), Vec::new());
    let way = way.map_or_else(|| cheapest_way(&strewn, ends, recipe), Ok)?;
    let (on_way, touches) = (way.len(), grid.moves().with_opposites());
    let mut pacer = recipe.budget.pacer(&stages::CELLS_MADE);
    for (at, cell) in way.into_iter().chain(roads.into_iter().map(|it| it as usize)).enumerate() {
        pacer.advance(4)?;
        if grid.open_bits().get(cell) {
            continue;
        }
        let open = near(cell, size, &touches).filter(|&next| grid.open_bits().get(next));
        let roots: Vec<usize> = open.map(|next| trees.root(next)).collect();
        if at >= on_way && (1..roots.len()).any(|at| roots[..at].contains(&roots[at])) {
            openings.push(cell as u32);
        } else {
            roots.into_iter().for_each(|root| trees.join(root, cell));
            grid.set_open(cell, true);
        }
    }
    openings.extend(walls.into_iter().filter(|&cell| !grid.open_bits().get(cell as usize)));

    let ((walls, allowed), all) = (recipe.share(len - 2), openings.len());
    let leaving = |walls: usize| all.saturating_sub(walls);
    let allowed = leaving(*allowed.end())..=leaving(*allowed.start());
    Ok(Skeleton { grid, ends, openings, wanted: leaving(walls), allowed })
}

/// Exactly the share of walls, on any cells but the ends.
pub(super) fn strew(recipe: &Recipe, rng: &mut StableRng) -> Result<(Grid, Ends)> {
    let mut pacer = recipe.budget.pacer(&stages::CELLS_MADE);
    let cells = recipe.size.0 * recipe.size.1;
    let ends = ends::draw(recipe.ends, cells, |_| true, rng);
    let (mut left, mut walls, mut open) = (cells - 2, recipe.share(cells - 2).0, Bits::default());
    for cell in 0..cells {
        pacer.advance(1)?;
        let is_inner = !ends.contains(&cell);
        let is_wall = is_inner && rng.below(left) < walls;
        left -= usize::from(is_inner);
        walls -= usize::from(is_wall);
        open.push(!is_wall);
    }
    Ok((Grid::from_bits(recipe.size.1, open), ends))
}

/// A way from the exit to the start through the fewest walls. It never touches itself, since a cell is
/// reached from the first of its neighbours to be searched.
pub(super) fn cheapest_way(
    grid: &Grid,
    [start, exit]: Ends,
    recipe: &Recipe,
) -> Result<Vec<usize>> {
    const UNSEEN: u32 = u32::MAX;
    let (mut before, moves) = (vec![UNSEEN; grid.len()], recipe.way_moves());
    let (mut roads, mut walls) = (VecDeque::from([start as u32]), VecDeque::new());
    before[start] = start as u32;
    let mut pacer = recipe.budget.pacer(&stages::CELLS_SEARCHED);
    loop {
        pacer.advance(1)?;
        if roads.is_empty() {
            std::mem::swap(&mut roads, &mut walls);
        }
        let Some(cell) = roads.pop_front().filter(|_| before[exit] == UNSEEN) else { break };
        for next in near(cell as usize, grid.size(), moves.steps()) {
            if before[next] == UNSEEN {
                before[next] = cell;
                if grid.open_bits().get(next) { &mut roads } else { &mut walls }
                    .push_back(next as u32);
            }
        }
    }
    Ok(std::iter::successors(Some(exit), |&cell| (cell != start).then(|| before[cell] as usize))
        .collect())
}
