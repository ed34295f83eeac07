//! A four-way breadth-first search over tiles of 8x8 cells, one word each.
//!
//! A wave crosses a whole tile in a few shifts, and only the asked lengths are kept, so the
//! search touches a few bits per cell where a queue search touches eight bytes.

use hashbrown::HashMap;

use crate::grid::ones;
use crate::message::stages;
use crate::{Budget, Cell, GaveUp, Grid};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// Bit `8 * row + col` stands for a cell.
#[derive(Clone, Copy, Default)]
struct Tile {
    unreached: u64,
    /// The cells of the wave being built.
    arriving: u64,
    asked: u64,
}

/// The wave being built.
struct Front<'a> {
    tiles: &'a mut [Tile],
    /// The first `arrivals` of these are the tiles that it has arrived in.
    arrived: &'a mut [u32],
    arrivals: usize,
}

/// The cells on a shortest path from each start to an exit; 0 where there is none. The moves must
/// be the four ways, without fences.
pub(crate) fn cells_by_tiles(
    grid: &Grid,
    starts: &[Cell],
    exits: &[Cell],
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    budget.afford(grid.len() as u64 + 24 * starts.len() as u64)?;
    let width = grid.cols().div_ceil(8) + 1;
    let mut tiles = tiles_of(grid, width);
    let mut arrived = vec![0; tiles.len()];
    let mut unanswered = 0;
    for &start in starts {
        let (at, bit) = place(width, start);
        let tile = &mut tiles[at];
        unanswered += (tile.unreached & !tile.asked) >> bit & 1;
        tile.asked |= 1 << bit;
    }
    let mut front = Front { tiles: &mut tiles, arrived: &mut arrived, arrivals: 0 };
    for &exit in exits {
        let (at, bit) = place(width, exit);
        front.offer(at, 1 << bit);
    }

    let mut found = HashMap::with_capacity(unanswered as usize);
    let (mut wave, mut length) = (Vec::new(), 0);
    let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
    while front.arrivals > 0 && (found.len() as u64) < unanswered {
        length += 1;
        wave.clear();
        wave.extend(front.arrived[..std::mem::take(&mut front.arrivals)].iter().map(|&at| {
            let tile = &mut front.tiles[at as usize];
            let cells = std::mem::take(&mut tile.arriving);
            for bit in ones(cells & tile.asked) {
                found.insert((at, bit as u8), length);
            }
            (at as usize, cells)
        }));
        front.arrivals = spread(&wave, width, front.tiles, front.arrived);
        pacer.advance(wave.len())?;
    }
    let answer = |&start| {
        let (at, bit) = place(width, start);
        found.get(&(at as u32, bit as u8)).copied().unwrap_or(0)
    };
    Ok(starts.iter().map(answer).collect())
}

/// The open cells, in rows of `width` tiles inside a border of solid ones.
fn tiles_of(grid: &Grid, width: usize) -> Vec<Tile> {
    let (rows, cols) = grid.size();
    let mut tiles = vec![Tile::default(); (rows.div_ceil(8) + 2) * width + 1];
    for row in 0..rows {
        let band = &mut tiles[(row / 8 + 1) * width + 1..][..width - 1];
        for (group, col) in band.chunks_mut(8).zip((0..cols).step_by(64)) {
            for (tile, byte) in group.iter_mut().zip(grid.open_from(row, col).to_le_bytes()) {
                tile.unreached |= u64::from(byte) << (row % 8 * 8);
            }
        }
    }
    tiles
}

/// The tile and bit of a cell.
fn place(width: usize, cell: Cell) -> (usize, usize) {
    ((cell.row / 8 + 1) * width + cell.col / 8 + 1, cell.row % 8 * 8 + cell.col % 8)
}

/// Moves `wave` on by one cell, and returns how many tiles it has arrived in.
#[inline(never)]
fn spread(wave: &[(usize, u64)], width: usize, tiles: &mut [Tile], arrived: &mut [u32]) -> usize {
    let mut front = Front { tiles, arrived, arrivals: 0 };
    for &(at, cells) in wave {
        let sideways = (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1;
        front.offer(at, cells << 8 | cells >> 8 | sideways);
        front.offer(at - width, cells << 56);
        front.offer(at + width, cells >> 56);
        front.offer(at - 1, (cells & LEFT_COLUMN) << 7);
        front.offer(at + 1, (cells & RIGHT_COLUMN) >> 7);
    }
    front.arrivals
}

impl Front<'_> {
    #[inline(always)]
    fn offer(&mut self, at: usize, cells: u64) {
        if cells == 0 {
            return;
        }
        let tile = &mut self.tiles[at];
        let new = cells & tile.unreached;
        self.arrived[self.arrivals] = at as u32;
        self.arrivals += usize::from((new != 0) & (tile.arriving == 0));
        tile.unreached ^= new;
        tile.arriving |= new;
    }
}
