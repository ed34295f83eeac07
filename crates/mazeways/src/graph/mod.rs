//! A maze as the engines see it: numbered cells, the live part, and junctions.

mod chain;
mod junctions;
mod live;

pub(crate) use chain::Chain;
pub(crate) use junctions::{Junctions, follow_corridor};
pub(crate) use live::Live;

use crate::grid::{Bits, MoveKind, ones};
use crate::{Grid, Maze};

/// The legal moves of every cell. Cells are numbered in reading order, and a *way* is a move's
/// place in the move order.
#[derive(Clone)]
pub(crate) struct Net {
    /// Bit `way` is set where that move is legal.
    pub(crate) links: Vec<u8>,
    offsets: [i32; 8],
    /// The way that undoes each way.
    pub(crate) back: [u8; 8],
    exits: Bits,
    planar: bool,
}

impl Net {
    pub(crate) fn new(maze: &Maze) -> Self {
        let mut net = Self::of_grid(maze.grid());
        maze.open_exits().for_each(|exit| net.exits.set(maze.grid().index(exit), true));
        net
    }

    /// A net without exits.
    pub(crate) fn of_grid(grid: &Grid) -> Self {
        let moves = grid.moves();
        let (mut offsets, mut back) = ([0; 8], [0; 8]);
        for (way, step) in moves.steps().iter().enumerate() {
            offsets[way] = i32::from(step.down) * grid.cols() as i32 + i32::from(step.right);
            back[way] = moves.way(step.reversed()) as u8;
        }
        let links = if grid.has_fences() { links_by_cell(grid) } else { links_by_row(grid) };
        Self {
            links,
            offsets,
            back,
            exits: Bits::filled(grid.len(), false),
            planar: moves.kind == MoveKind::Four,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub(crate) fn target(&self, cell: u32, way: usize) -> u32 {
        cell.wrapping_add_signed(self.offsets[way & 7])
    }

    #[inline]
    pub(crate) fn is_exit(&self, cell: u32) -> bool {
        self.exits.get(cell as usize)
    }

    pub(crate) fn set_exit(&mut self, cell: u32, is_exit: bool) {
        self.exits.set(cell as usize, is_exit);
    }

    /// Whether no two moves cross.
    pub(crate) fn is_planar(&self) -> bool {
        self.planar
    }

    /// The legal ways from `cell` that come after the one to `next`.
    pub(crate) fn ways_after(&self, cell: u32, next: u32) -> u8 {
        let later = self.ways(cell).skip_while(|&(_, to)| to != next).skip(1);
        later.fold(0, |ways, (way, _)| ways | 1 << way)
    }

    pub(crate) fn keep_moves(&mut self, keep: impl Fn(u32, u32) -> bool) {
        for cell in 0..self.len() as u32 {
            let kept = self.ways(cell).filter(|&(_, next)| keep(cell, next));
            self.links[cell as usize] = kept.fold(0, |ways, (way, _)| ways | 1 << way);
        }
    }

    /// Each legal way from `cell` with the cell it leads to, in move order.
    #[inline]
    pub(crate) fn ways(&self, cell: u32) -> impl Iterator<Item = (usize, u32)> {
        ones(self.links[cell as usize]).map(move |way| (way, self.target(cell, way)))
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.ways(cell).map(|(_, next)| next)
    }

    /// Cuts off every cell that `live` found to be on no path.
    pub(crate) fn restrict_to(&mut self, live: &Live) {
        let mut links = vec![0; self.len()];
        for &cell in live.cells() {
            links[cell as usize] = live.links(self, cell);
        }
        self.links = links;
    }
}

fn links_by_cell(grid: &Grid) -> Vec<u8> {
    let moves = grid.moves();
    let links = |cell| {
        let legal = moves.steps().iter().map(|&step| grid.step(cell, step).is_some());
        legal.rev().fold(0, |links, legal| links << 1 | u8::from(legal))
    };
    grid.cells().map(links).collect()
}

/// The same as `links_by_cell` where there are no fences, in loops that vectorise.
fn links_by_row(grid: &Grid) -> Vec<u8> {
    let (rows, cols) = grid.size();
    let open: Vec<u8> = (0..grid.len()).map(|at| grid.open_bits().get(at).into()).collect();
    let mut links = vec![0u8; grid.len()];
    let moves = grid.moves();
    for row in 0..rows {
        for (way, step) in moves.steps().iter().enumerate() {
            let to_row = row.checked_add_signed(step.down.into()).filter(|&to| to < rows);
            let width = cols.checked_sub(step.right.unsigned_abs().into());
            let (Some(to_row), Some(width)) = (to_row, width) else { continue };
            let (col, to_col) = ((-step.right).max(0) as usize, step.right.max(0) as usize);
            let run = |row: usize, col: usize| &open[row * cols + col..][..width];
            let (from, to) = (run(row, col), run(to_row, to_col));
            let beside = match moves.kind {
                MoveKind::Eight => (run(row, to_col), run(to_row, col)),
                _ => (from, to),
            };
            for (at, link) in links[row * cols + col..][..width].iter_mut().enumerate() {
                *link |= (from[at] & to[at] & beside.0[at] & beside.1[at]) << way;
            }
        }
    }
    links
}
