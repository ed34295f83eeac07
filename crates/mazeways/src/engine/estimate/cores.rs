//! Finds the open middle of each room of a block: what lies far from all long walls.
//!
//! The work is done on the *points* where four tiles meet. Two points belong to one wall if no move
//! passes between them, so walls of cells and thin walls are alike.

use super::flood::parts;
use super::tiling::{DOWN, RIGHT, Tiling};
use crate::graph::Window;
use crate::sort;

/// What tells a room from the ways between rooms.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// A wall that spans no more cells than this is a pillar, and parts no rooms.
    pub(super) pillar: usize,
    /// A core keeps so far from the long walls. It ends at any gap that is narrower than twice that.
    pub(super) depth: usize,
}

/// A smaller core is left to the exact join.
const FEWEST_TILES: usize = 9;

/// The tiles of each core, the largest core first.
pub(super) fn cores(block: &Tiling, scale: Scale) -> Vec<Vec<usize>> {
    let (rows, cols) = (block.rows + 1, block.cols + 1);
    let tile = |row: usize, col: usize| {
        (row < block.rows && col < block.cols).then(|| row * block.cols + col)
    };
    let is_open =
        |row, col, side| tile(row, col).is_some_and(|at| block.tiles[at].allows & side != 0);
    let along_walls = |point: usize| {
        let (row, col) = (point / cols, point % cols);
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let ways = [
            (up, col, is_open(up, left, RIGHT)),
            (row + 1, col, is_open(row, left, RIGHT)),
            (row, left, is_open(up, left, DOWN)),
            (row, col + 1, is_open(up, col, DOWN)),
        ];
        let is_wall = move |&(row, col, is_crossed): &(usize, usize, bool)| {
            row < rows && col < cols && !is_crossed
        };
        ways.into_iter().filter(is_wall).map(|(row, col, _)| row * cols + col)
    };
    let within = |point: usize, reach: usize| {
        let span = move |at: usize, len: usize| at.saturating_sub(reach)..(at + reach + 1).min(len);
        span(point / cols, rows)
            .flat_map(move |row| span(point % cols, cols).map(move |col| row * cols + col))
    };
    let mut is_deep = vec![true; rows * cols];
    for wall in parts(rows * cols, |_| true, along_walls) {
        let window = Window::around(wall.iter().copied(), cols);
        // The first point is on the outside.
        if wall[0] == 0 || window.rows.max(window.cols) > scale.pillar + 1 {
            let near = wall.iter().flat_map(|&point| within(point, scale.depth - 1));
            near.for_each(|point| is_deep[point] = false);
        }
    }
    let tiles_of = |points: Vec<usize>| {
        let corners = points.into_iter().flat_map(|point| {
            let (row, col) = (point / cols, point % cols);
            [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)]
        });
        let tiles = corners.filter_map(|(row, col)| tile(row, col));
        sort::distinct(tiles.filter(|&at| block.tiles[at].cell.is_some()))
    };
    let cores = parts(rows * cols, |point| is_deep[point], |point| within(point, 1));
    let cores = cores.into_iter().map(tiles_of).filter(|core| core.len() >= FEWEST_TILES);
    sort::by_key(cores, |core| !(core.len() as u64))
}
