//! A block of a maze as a rectangle of tiles, cut into half rows.

use super::word::{Kind, TerminalEdges, Tile};
use crate::graph::{CellGraph, Live};
use crate::{Budget, Cell, GaveUp};

/// Half a row, with all that its program depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct HalfRow {
    pub(super) right: bool,
    pub(super) tiles: Vec<Tile>,
    /// How many columns the other half has.
    pub(super) other_cols: usize,
    pub(super) started: bool,
    pub(super) before: TerminalEdges,
    pub(super) after: TerminalEdges,
}

pub(super) struct SweepGrid {
    pub(super) cols: usize,
    pub(super) tiles: Vec<Tile>,
}

impl SweepGrid {
    /// The live cells and their exits, in each direction of sweeping that is at most `widest`.
    pub(super) fn all(
        graph: &CellGraph,
        live: &Live,
        widest: usize,
        budget: &Budget,
    ) -> Result<Vec<Self>, GaveUp> {
        let exits = live
            .cells()
            .iter()
            .flat_map(|&cell| graph.neighbours(cell))
            .filter(|&next| graph.is_exit(next));
        let cells =
            budget.pacer("tiles planned").collect(live.cells().iter().copied().chain(exits))?;
        let span = |axis: fn(Cell) -> usize| {
            let places = cells.iter().map(|&cell| axis(graph.cell(cell)));
            places.fold((usize::MAX, 0), |(first, last), at| (first.min(at), last.max(at)))
        };
        let ((top, bottom), (left, right)) = (span(|cell| cell.row), span(|cell| cell.col));
        let laid_out = |(transposed, flipped): (bool, bool)| {
            let turn = |row, col| if transposed { (col, row) } else { (row, col) };
            let (rows, cols) = turn(bottom - top + 1, right - left + 1);
            if !(2..=widest).contains(&cols) {
                return None;
            }
            let place = |cell: u32| {
                let (row, col) = turn(graph.cell(cell).row - top, graph.cell(cell).col - left);
                (if flipped { rows - 1 - row } else { row }) * cols + col
            };
            // No edge ever comes from above the first row, so its tiles may be like all others.
            let mut tiles = vec![Tile::default(); rows * cols];
            for &cell in &cells {
                let at = place(cell);
                tiles[at].kind = if graph.is_exit(cell) { Kind::Exit } else { Kind::Road };
                tiles[at].from_above |= at < cols;
            }
            for &cell in live.cells() {
                for way in crate::grid::ones(live.links(graph, cell)) {
                    let (one, other) = (place(cell), place(graph.target(cell, way)));
                    let tile = &mut tiles[one.max(other)];
                    let is_level = one.abs_diff(other) == 1;
                    tile.from_left |= is_level;
                    tile.from_above |= !is_level;
                }
            }
            tiles[place(cells[0])].kind = Kind::Start;
            Some(Self { cols, tiles })
        };
        let mut pacer = budget.pacer("tiles planned");
        let mut grids = Vec::new();
        for direction in [(false, false), (false, true), (true, false), (true, true)] {
            pacer.advance(cells.len())?;
            grids.extend(laid_out(direction));
        }
        Ok(grids)
    }

    pub(super) fn halves(&self) -> Vec<HalfRow> {
        let last_exit = self.tiles.iter().rposition(|tile| tile.kind == Kind::Exit);
        let (mut started, mut some_exit, mut all_exits) = (false, false, false);
        let (mut inner_start, mut inner_exit) = (false, false);
        let mut halves = Vec::new();
        let mut before = TerminalEdges::default();
        for row in (0..self.tiles.len()).step_by(self.cols) {
            let middle = row + self.cols / 2;
            for (right, places) in [(false, row..middle), (true, middle..row + self.cols)] {
                let started_before = started;
                for at in places.clone() {
                    match self.tiles[at].kind {
                        Kind::Start => (started, inner_start) = (true, !self.is_on_rim(at)),
                        Kind::Exit => {
                            (some_exit, inner_exit) = (true, inner_exit || !self.is_on_rim(at))
                        }
                        _ => {}
                    }
                    all_exits |= Some(at) == last_exit;
                }
                let after = TerminalEdges {
                    fewest: u8::from(started) + u8::from(all_exits),
                    most: u8::from(started) + u8::from(some_exit),
                    most_enclosed: u8::from(inner_start) + u8::from(inner_exit),
                };
                let other_cols = self.cols - places.len();
                let tiles = self.tiles[places].to_vec();
                halves.push(HalfRow {
                    right,
                    tiles,
                    other_cols,
                    started: started_before,
                    before,
                    after,
                });
                before = after;
            }
        }
        halves
    }

    /// Whether only walls lie between a tile and the top, the left or the right.
    fn is_on_rim(&self, at: usize) -> bool {
        let (row, col) = (at - at % self.cols, at % self.cols);
        let is_wall = |at: usize| self.tiles[at].kind == Kind::Wall;
        (row..at).all(is_wall)
            || (at + 1..row + self.cols).all(is_wall)
            || (col..at).step_by(self.cols).all(is_wall)
    }

    /// A bound on the bits of the count. It counts the same edge sets but allows stray loops, for
    /// which the state is just one bit an edge.
    pub(super) fn most_bits(&self, budget: &Budget) -> Result<u64, GaveUp> {
        let mut pacer = budget.pacer("states bounded");
        let mut ways = vec![0.0f64; 2 << self.cols];
        let mut scale = 0;
        ways[0] = 1.0;
        for row in self.tiles.chunks(self.cols) {
            for (at, tile) in row.iter().enumerate() {
                pacer.advance(ways.len())?;
                let (left_open, up_open) =
                    (f64::from(u8::from(tile.from_left)), f64::from(u8::from(tile.from_above)));
                for block in ways.chunks_exact_mut(4 << at) {
                    let (none, rest) = block.split_at_mut(1 << at);
                    let (left, rest) = rest.split_at_mut(1 << at);
                    let (up, both) = rest.split_at_mut(1 << at);
                    for (((none, left), up), both) in none.iter_mut().zip(left).zip(up).zip(both) {
                        let one = *left * left_open + *up * up_open;
                        (*none, *left, *up, *both) = match tile.kind {
                            Kind::Wall => (*none, 0.0, 0.0, 0.0),
                            Kind::Road => (*none + *both * left_open * up_open, one, one, *none),
                            Kind::Start => (one, *none, *none, 0.0),
                            Kind::Exit => (*none + one, *none, *none, 0.0),
                        };
                    }
                }
            }
            let largest =
                ways[..1 << self.cols].iter().fold(1.0, |most: f64, &ways| most.max(ways));
            let shift = largest.log2() as u64;
            // The floor keeps a state that has become too rare for an f64 from being lost.
            let (factor, least) = (0.5f64.powi(shift as i32), 1e-250);
            for state in (0..1 << self.cols).rev() {
                (ways[2 * state], ways[2 * state + 1]) = (ways[state] * factor + least, 0.0);
            }
            scale += shift;
        }
        Ok((scale as f64 + ways[0].log2() + 0.01).max(0.0) as u64 + 1)
    }
}
