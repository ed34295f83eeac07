//! Perfect mazes, laid out on a lattice of rooms.

use super::cells::near;
use super::kind::MazeKind;
use super::recipe::{Recipe, Skeleton};
use super::{ends, spanning};
use crate::error::invalid;
use crate::grid::Bits;
use crate::message::{making, stages};
use crate::rng::StableRng;
use crate::{Grid, Moves, Result};

/// How many mazes are drawn in search of one that has a place for the chosen ends.
const MOST_DRAWN: usize = 2000;

/// Where the rooms are among the cells. In a scatter maze or with fences, every cell is one.
pub(super) struct Rooms {
    pub(super) size: (usize, usize),
    /// The cells from one room to the next.
    pub(super) pitch: usize,
    /// The row and the column of the first.
    inset: usize,
    cols: usize,
}

impl Rooms {
    pub(super) fn new(recipe: &Recipe, ends: [Option<usize>; 2]) -> Self {
        let (rows, cols) = recipe.size;
        let pitch = if recipe.fenced || recipe.kind == MazeKind::Scatter { 1 } else { 2 };
        // Ends that would both lie between four rooms move the lattice, so that they are rooms.
        let is_odd =
            |end: &Option<usize>| end.is_some_and(|end| end / cols % 2 == 1 && end % cols % 2 == 1);
        let inset = usize::from(pitch == 2 && ends.iter().all(is_odd));
        let size = ((rows - inset).div_ceil(pitch), (cols - inset).div_ceil(pitch));
        Self { size, pitch, inset, cols }
    }

    fn cell(&self, row: usize, col: usize) -> usize {
        self.pitch * (row * self.cols + col) + self.inset * (self.cols + 1)
    }

    /// Whether this row or column has no rooms.
    pub(super) fn is_wall_line(&self, line: usize) -> bool {
        !(line - self.inset).is_multiple_of(self.pitch)
    }

    /// The room that `end` is, or lies right of or below, and the moves between the two.
    pub(super) fn nearest(&self, end: usize) -> (usize, usize) {
        let [row, col] = [end / self.cols, end % self.cols].map(|it| it - self.inset);
        (row / self.pitch * self.size.1 + col / self.pitch, row % self.pitch + col % self.pitch)
    }
}

/// A perfect maze with the walls that would give it loops: `all` of them, or just those wanted.
pub(super) fn skeleton(recipe: &Recipe, rng: &mut StableRng, all: bool) -> Result<Skeleton> {
    // Drawing again, where a maze might be mended, keeps those that are left equally likely.
    for drawn in 0..MOST_DRAWN {
        recipe.budget.check(&stages::MAZES_DRAWN, drawn as u64, None)?;
        if let Some(skeleton) = attempt(recipe, &[], rng, all)? {
            return Ok(skeleton);
        }
    }
    invalid(making::ends_on_needed_walls())
}

/// One such maze around any `way` through the rooms, unless it has no place for the ends.
pub(super) fn attempt(
    recipe: &Recipe,
    way: &[usize],
    rng: &mut StableRng,
    all: bool,
) -> Result<Option<Skeleton>> {
    let cells = recipe.size.0 * recipe.size.1;
    let mut chosen: Vec<usize> = recipe.ends.into_iter().flatten().collect();
    chosen.sort_unstable();
    let (mut grid, mut openings) = lay_out(recipe, way, rng)?;
    if !chosen.iter().all(|&end| attach(&mut grid, end)) {
        return Ok(None);
    } else if cells <= 4 && grid.open_cells() == 1 {
        attach(&mut grid, cells - 1);
    }
    let ends = ends::draw(recipe.ends, cells, |cell| grid.open_bits().get(cell), rng);
    let (wanted, allowed) = recipe.share(openings.len());
    let drawn = if all { openings.len() } else { wanted };
    rng.draw_first(drawn, &mut openings, &recipe.budget)?;
    Ok(Some(Skeleton { grid, ends, openings, wanted, allowed }))
}

/// Opens `end` as a dead end, if it is a wall. Tells whether it is now open.
fn attach(grid: &mut Grid, end: usize) -> bool {
    let ways = near(end, grid.size(), Moves::FOUR.steps())
        .filter(|&next| grid.open_bits().get(next))
        .count();
    if ways == 0 && end + 1 == grid.len() {
        // Where both sides are even, the last corner is two cells from a room.
        return attach(grid, end - grid.cols()) && attach(grid, end);
    } else if ways != 1 {
        return grid.open_bits().get(end);
    }
    grid.set_open(end, true);
    true
}

/// The rooms and their doors, and the walls between rooms.
fn lay_out(recipe: &Recipe, way: &[usize], rng: &mut StableRng) -> Result<(Grid, Vec<u32>)> {
    let ((rows, cols), lattice) = (recipe.size, Rooms::new(recipe, recipe.ends));
    let rooms = lattice.size;
    let doors = match recipe.kind {
        // A depth-first search would fill each side of the way from a single door.
        _ if !way.is_empty() => spanning::uniform(rooms, way, rng, &recipe.budget)?,
        MazeKind::Uniform => spanning::uniform(rooms, &[0], rng, &recipe.budget)?,
        _ => {
            // The first room gets one door, so with other ends than the corners it is any room.
            let is_usual = recipe.ends == [Some(0), Some(rows * cols - 1)];
            let first = if is_usual { 0 } else { rng.below(rooms.0 * rooms.1) };
            spanning::depth_first(rooms, first, rng, &recipe.budget)?
        }
    };

    let mut grid = Grid::from_bits(cols, Bits::filled(rows * cols, recipe.fenced));
    let mut openings = Vec::new();
    let mut pacer = recipe.budget.pacer(&stages::CELLS_MADE);
    for (row, col) in (0..rooms.0).flat_map(|row| (0..rooms.1).map(move |col| (row, col))) {
        pacer.advance(2)?;
        let (room, cell) = (row * rooms.1 + col, lattice.cell(row, col));
        grid.set_open(cell, true);
        for below in [false, true] {
            if if below { row + 1 == rooms.0 } else { col + 1 == rooms.1 } {
                continue;
            }
            let side = 2 * room + usize::from(below);
            let (between, is_door) = (cell + if below { cols } else { 1 }, doors.get(side));
            if !recipe.fenced {
                grid.set_open(between, is_door);
            } else if !is_door {
                grid.set_fence(side, true);
            }
            if !is_door {
                openings.push(if recipe.fenced { side } else { between } as u32);
            }
        }
    }
    Ok((grid, openings))
}
