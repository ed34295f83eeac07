//! A block of a maze as a rectangle of tiles, turned so that it is swept from top to bottom.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::Cell;
use crate::graph::Problem;

// The bits of `Tile::allows`: the sides that a path may cross, and what it may do in the tile.
pub(super) const UP: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 4;
pub(super) const LEFT: u8 = 8;
pub(super) const SKIP: u8 = 16;
pub(super) const PASS: u8 = 32;
pub(super) const END: u8 = 64;
const ALL_SIDES: u8 = UP | RIGHT | DOWN | LEFT;
pub(super) const SIDES: [u8; 4] = [UP, RIGHT, DOWN, LEFT];

/// Room for two leads side by side.
const MARGIN: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tile {
    pub(super) allows: u8,
    /// `None` for a vacant tile, and for one of a lead.
    pub(super) cell: Option<u32>,
}

impl Tile {
    pub(super) const VACANT: Self = Self { allows: SKIP, cell: None };
}

#[derive(Clone)]
pub(crate) struct Tiling {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) tiles: Vec<Tile>,
    pub(super) start: usize,
}

pub(super) fn opposite(side: u8) -> u8 {
    (side << 2 | side >> 2) & ALL_SIDES
}

impl Tiling {
    /// The live cells of `problem` and its exits. Its moves must be four-way and two-way.
    /// `None` if they span more than `most_cells`.
    pub(crate) fn of(problem: &Problem, most_cells: usize) -> Option<Self> {
        let (graph, live) = (&problem.graph, &problem.live);
        let moves = || {
            let from = |&cell| graph.neighbours(cell).map(move |next| (cell, next));
            let moves = live.cells().iter().flat_map(from);
            moves.filter(|&(_, next)| live.place(next).is_some() || graph.is_exit(next))
        };
        let cells = || moves().flat_map(|(from, to)| [from, to]).map(|cell| graph.cell(cell));
        let span = |of: fn(Cell) -> usize| {
            let least = cells().map(of).min().unwrap_or(0);
            (least, cells().map(of).max().unwrap_or(0) + 1 - least)
        };
        let ((top, rows), (left, cols)) = (span(|cell| cell.row), span(|cell| cell.col));
        if rows * cols > most_cells {
            return None;
        }
        let place = |cell: u32| (graph.cell(cell).row - top) * cols + graph.cell(cell).col - left;
        let tiles = vec![Tile::VACANT; rows * cols];
        let mut tiling = Self { rows, cols, tiles, start: place(problem.starts[0]) };
        let exits = || moves().map(|(_, next)| next).filter(|&next| graph.is_exit(next));
        let exit_role = if exits().min() == exits().max() { END } else { END | SKIP };
        for (from, to) in moves().flat_map(|(from, to)| [(from, to), (to, from)]) {
            let leads_there = |&side: &u8| tiling.beside(place(from), side) == Some(place(to));
            let side = SIDES.into_iter().find(leads_there).unwrap_or(0);
            let role = match from {
                _ if from == problem.starts[0] => END,
                _ if graph.is_exit(from) => exit_role,
                _ => SKIP | PASS,
            };
            let tile = &mut tiling.tiles[place(from)];
            *tile = Tile { allows: tile.allows & ALL_SIDES | side | role, cell: Some(from) };
        }
        Some(tiling)
    }

    /// The cells that a path may use.
    pub(crate) fn cells(&self) -> impl Iterator<Item = u32> {
        self.tiles.iter().filter_map(|tile| tile.cell)
    }

    pub(super) fn row(&self, row: usize) -> &[Tile] {
        &self.tiles[row * self.cols..][..self.cols]
    }

    pub(super) fn beside(&self, tile: usize, side: u8) -> Option<usize> {
        let (row, col) = (tile / self.cols, tile % self.cols);
        match side {
            UP => (row > 0).then(|| tile - self.cols),
            RIGHT => (col + 1 < self.cols).then_some(tile + 1),
            DOWN => (row + 1 < self.rows).then_some(tile + self.cols),
            _ => (col > 0).then(|| tile - 1),
        }
    }

    fn exits(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|&at| self.tiles[at].allows & END != 0 && at != self.start)
    }

    /// For each row, how many ends of a path can lie in it or above it.
    pub(super) fn ends_by_row(&self) -> Vec<RangeInclusive<usize>> {
        let (first, last) = (self.exits().next().unwrap_or(0), self.exits().last().unwrap_or(0));
        let passed = |tile: usize, row: usize| usize::from(tile / self.cols <= row);
        let ends = |exit, row| passed(self.start, row) + passed(exit, row);
        (0..self.rows).map(|row| ends(last, row)..=ends(first, row)).collect()
    }

    /// Two sweeps that go different ways, so that they lose different paths: the cheapest two.
    pub(super) fn two_ways(&self) -> [Self; 2] {
        let quarter = self.turned();
        let half = quarter.turned();
        let mut ways = [self, &half, &quarter, &half.turned()].map(|way| way.with_leads());
        // Costs that are nearly equal tie, and then opposite ways come first.
        let least = ways.iter().map(Self::relative_cost).fold(f64::INFINITY, f64::min);
        ways.sort_by_cached_key(|way| (way.relative_cost() / least).log(1.25) as u32);
        let [first, second, ..] = ways;
        [first, second]
    }

    /// Each bar in a word multiplies the work, and a long word needs larger matrices.
    fn relative_cost(&self) -> f64 {
        let of_row = |ends: &RangeInclusive<usize>| [1.0, 3.0, 6.0][*ends.end()];
        let rows: f64 = self.ends_by_row()[..self.rows - 1].iter().map(of_row).sum();
        (rows + 1.0) * (self.cols as f64).powf(1.5)
    }

    /// Turned clockwise by a quarter.
    fn turned(&self) -> Self {
        let place = |at: usize| at % self.cols * self.rows + (self.rows - 1 - at / self.cols);
        let mut tiles = self.tiles.clone();
        for (at, tile) in self.tiles.iter().enumerate() {
            let sides = (tile.allows << 1 | (tile.allows & LEFT) >> 3) & ALL_SIDES;
            tiles[place(at)] = Tile { allows: tile.allows & !ALL_SIDES | sides, ..*tile };
        }
        Self { rows: self.cols, cols: self.rows, tiles, start: place(self.start) }
    }

    /// Moves each single end that lies on the outside to the last row, by a *lead*: a corridor that
    /// every path must take. The paths stay the same, and the words need no bar for that end.
    fn with_leads(&self) -> Self {
        let (rows, cols) = (self.rows + MARGIN, self.cols + 2 * MARGIN);
        let place = |at: usize| (at / self.cols + MARGIN) * cols + at % self.cols + MARGIN;
        let tiles = vec![Tile::VACANT; rows * cols];
        let mut wide = Self { rows, cols, tiles, start: place(self.start) };
        for (at, &tile) in self.tiles.iter().enumerate() {
            wide.tiles[place(at)] = tile;
        }
        // The lower end goes first, so that the other's lead can pass outside its own.
        for at in (0..wide.tiles.len()).rev() {
            let is_single_end = wide.tiles[at].allows & (END | SKIP) == END;
            if is_single_end && let Some(lead) = wide.way_down(at) {
                wide.dig(at, &lead);
            }
        }
        wide.trimmed()
    }

    /// The sides that a shortest walk crosses from `from` over vacant tiles to the last row.
    fn way_down(&self, from: usize) -> Option<Vec<u8>> {
        let mut entered_by = vec![0; self.tiles.len()];
        let mut queue = VecDeque::from([from]);
        while let Some(mut at) = queue.pop_front() {
            if at / self.cols + 1 == self.rows {
                let mut sides = Vec::new();
                while at != from {
                    sides.push(entered_by[at]);
                    at = self.beside(at, opposite(entered_by[at]))?;
                }
                sides.reverse();
                return Some(sides);
            }
            for side in [DOWN, LEFT, RIGHT, UP] {
                let is_new =
                    |&next: &usize| self.tiles[next] == Tile::VACANT && entered_by[next] == 0;
                if let Some(next) = self.beside(at, side).filter(is_new) {
                    entered_by[next] = side;
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn dig(&mut self, mut end: usize, sides: &[u8]) {
        for &side in sides {
            let Some(next) = self.beside(end, side) else { return };
            self.tiles[end].allows = self.tiles[end].allows & ALL_SIDES | side | PASS;
            self.tiles[next].allows = opposite(side) | END;
            if self.start == end {
                self.start = next;
            }
            end = next;
        }
    }

    /// Without the rows and columns that are all vacant.
    fn trimmed(&self) -> Self {
        let used = || (0..self.tiles.len()).filter(|&at| self.tiles[at] != Tile::VACANT);
        let top = used().next().unwrap_or(0) / self.cols;
        let left = used().map(|at| at % self.cols).min().unwrap_or(0);
        let cols = used().map(|at| at % self.cols + 1).max().unwrap_or(0) - left;
        let tiles = (top..self.rows).flat_map(|row| &self.row(row)[left..][..cols]).copied();
        let start = (self.start / self.cols - top) * cols + self.start % self.cols - left;
        Self { rows: self.rows - top, cols, tiles: tiles.collect(), start }
    }

    /// The cells of the path that crosses these `sides` of each tile, from the start.
    pub(super) fn trace(&self, sides: &[u8]) -> Vec<u32> {
        let onward = |&(at, entered): &(usize, u8)| {
            let side = Some(sides[at] & !entered).filter(|&side| side != 0)?;
            Some((self.beside(at, side)?, opposite(side)))
        };
        let tiles = std::iter::successors(Some((self.start, 0)), onward);
        tiles.filter_map(|(at, _)| self.tiles[at].cell).collect()
    }
}
