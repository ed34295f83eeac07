//! Walls at random, with the ends connected.

use std::collections::VecDeque;

use super::recipe::{Recipe, Skeleton};
use crate::grid::Bits;
use crate::rng::StableRng;
use crate::{Grid, Result};

pub(super) fn grid(recipe: &Recipe, rng: &mut StableRng) -> Result<Grid> {
    let mut grid = strew(recipe, rng)?;
    for cell in cheapest_way(&grid, recipe)? {
        grid.set_open(cell, true);
    }
    Ok(grid)
}

/// A scatter maze without its cycles. The cells that would close one are the first openings, and
/// its walls the others.
pub(super) fn skeleton(recipe: &Recipe, rng: &mut StableRng) -> Result<Skeleton> {
    let strewn = strew(recipe, rng)?;
    let (size, len) = (strewn.size(), strewn.len());
    let mut cells: Vec<u32> = (0..len as u32).collect();
    rng.draw_first(len, &mut cells, &recipe.budget)?;
    let (roads, walls): (Vec<u32>, Vec<u32>) =
        cells.into_iter().partition(|&cell| strewn.open_bits().get(cell as usize));

    let mut grid = Grid::from_bits(size.1, Bits::filled(len, false));
    let (mut trees, mut openings) = (Trees((0..len as u32).collect()), Vec::new());
    let way = cheapest_way(&strewn, recipe)?;
    let mut pacer = recipe.budget.pacer("cells opened");
    for cell in way.into_iter().chain(roads.into_iter().map(|cell| cell as usize)) {
        pacer.advance(4)?;
        if grid.open_bits().get(cell) {
            continue;
        }
        let open = beside(cell, size).filter(|&next| grid.open_bits().get(next));
        let roots: Vec<usize> = open.map(|next| trees.root(next)).collect();
        if (1..roots.len()).any(|at| roots[..at].contains(&roots[at])) {
            openings.push(cell as u32);
        } else {
            roots.into_iter().for_each(|root| trees.0[root] = cell as u32);
            grid.set_open(cell, true);
        }
    }
    openings.extend(walls.into_iter().filter(|&cell| !grid.open_bits().get(cell as usize)));

    let ((walls, allowed), all) = (recipe.share(len - 2), openings.len());
    let leaving = |walls: usize| all.saturating_sub(walls);
    let allowed = leaving(*allowed.end())..=leaving(*allowed.start());
    Ok(Skeleton { grid, openings, wanted: leaving(walls), allowed })
}

/// Exactly the share of walls, on any cells but the ends.
fn strew(recipe: &Recipe, rng: &mut StableRng) -> Result<Grid> {
    let mut pacer = recipe.budget.pacer("walls placed");
    let inner = recipe.size.0 * recipe.size.1 - 2;
    let (mut walls, mut open) = (recipe.share(inner).0, Bits::filled(1, true));
    for left in (1..=inner).rev() {
        pacer.advance(1)?;
        let is_wall = rng.below(left) < walls;
        walls -= usize::from(is_wall);
        open.push(!is_wall);
    }
    open.push(true);
    Ok(Grid::from_bits(recipe.size.1, open))
}

/// A way from corner to corner through the fewest walls. It never touches itself, since a cell is
/// reached from the first of its neighbours to be searched.
fn cheapest_way(grid: &Grid, recipe: &Recipe) -> Result<Vec<usize>> {
    const UNSEEN: u32 = u32::MAX;
    let (mut before, exit) = (vec![UNSEEN; grid.len()], grid.len() - 1);
    let (mut roads, mut walls) = (VecDeque::from([0u32]), VecDeque::new());
    before[0] = 0;
    for searched in 1u64.. {
        if roads.is_empty() {
            std::mem::swap(&mut roads, &mut walls);
        }
        let Some(cell) = roads.pop_front().filter(|_| before[exit] == UNSEEN) else { break };
        for next in beside(cell as usize, grid.size()) {
            if before[next] == UNSEEN {
                before[next] = cell;
                if grid.open_bits().get(next) { &mut roads } else { &mut walls }
                    .push_back(next as u32);
            }
        }
        if searched.is_multiple_of(1 << 18) {
            recipe.budget.check("cells searched", searched, None)?;
        }
    }
    Ok(std::iter::successors(Some(exit), |&cell| (cell > 0).then(|| before[cell] as usize))
        .collect())
}

fn beside(cell: usize, (rows, cols): (usize, usize)) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / cols, cell % cols);
    let inside = [row > 0, col + 1 < cols, row + 1 < rows, col > 0];
    let cells = [cell.wrapping_sub(cols), cell + 1, cell + cols, cell.wrapping_sub(1)];
    (0..4).filter(move |&way| inside[way]).map(move |way| cells[way])
}

/// The parent of each cell, among those that it is connected to.
struct Trees(Vec<u32>);

impl Trees {
    fn root(&mut self, mut cell: usize) -> usize {
        while self.0[cell] as usize != cell {
            self.0[cell] = self.0[self.0[cell] as usize];
            cell = self.0[cell] as usize;
        }
        cell
    }
}
