//! A grid with its ends.

use super::cell::Cell;
use super::length::{Cost, DIAGONAL, STRAIGHT, Unit};
use super::moves::{Moves, Step};
use super::rectangle::Grid;
use crate::error::{Result, invalid};

/// A grid, a start and any number of exits.
///
/// An end may lie on a wall; no path begins or ends there.
///
/// ```
/// use mazeways::{Cell, Grid, Maze};
///
/// let grid = Grid::from_fn(3, 3, |cell| cell != Cell::new(1, 0))?;
/// let maze = Maze::new(grid, Cell::new(0, 0), [Cell::new(2, 2)])?;
/// assert_eq!(maze, "s..\n*..\n..e".parse()?);
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) start: Cell,
    /// Sorted, and each once.
    pub(crate) exits: Vec<Cell>,
    pub(crate) unit: Unit,
}

impl Maze {
    /// Fails if an end is outside the grid.
    pub fn new(grid: Grid, start: Cell, exits: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut exits: Vec<Cell> = exits.into_iter().collect();
        exits.sort_unstable();
        exits.dedup();
        let maze = Self { grid, start, exits, unit: Unit::Cells };
        maze.require_inside(&[start])?;
        maze.require_inside(&maze.exits)?;
        Ok(maze)
    }

    /// The maze that runs from the top left cell of `grid` to the bottom right one.
    pub fn corner_to_corner(grid: Grid) -> Self {
        let exits = vec![Cell::new(grid.rows() - 1, grid.cols() - 1)];
        Self { grid, start: Cell::new(0, 0), exits, unit: Unit::Cells }
    }

    /// Sets what every length given to or by this maze counts. The default is cells.
    #[must_use]
    pub fn with_unit(mut self, unit: Unit) -> Self {
        self.unit = unit;
        self
    }

    /// The walls and moves.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where paths begin.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where paths end, in reading order.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// What lengths count.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    pub(crate) fn with_moves(self, moves: Moves) -> Self {
        Self { grid: self.grid.with_moves(moves), ..self }
    }

    /// Whether some moves cost more than others.
    pub(crate) fn prices_diagonals(&self) -> bool {
        self.unit == Unit::Octile && !self.grid.moves().alternates()
    }

    /// The price of each way.
    pub(crate) fn prices(&self) -> Vec<Cost> {
        let price = |step: &Step| {
            if self.prices_diagonals() && step.is_diagonal() { DIAGONAL } else { STRAIGHT }
        };
        self.grid.moves().steps().iter().map(price).collect()
    }

    /// Refuses a question that needs whole lengths.
    pub(crate) fn require_whole_lengths(&self, question: &str) -> Result<()> {
        match self.prices_diagonals() {
            true => invalid(format!(
                "{question} needs whole lengths, and octile ones are not\nhelp: give --unit cells or --unit moves"
            )),
            false => Ok(()),
        }
    }

    /// False if the colours of a chequered board rule out reaching `cell` in just so many `moves`.
    pub(crate) fn colour_allows(&self, cell: Cell, moves: usize) -> bool {
        !self.grid.moves().alternates()
            || (cell.is_light() == self.start.is_light()) == moves.is_multiple_of(2)
    }

    pub(crate) fn is_exit(&self, cell: Cell) -> bool {
        self.exits.binary_search(&cell).is_ok()
    }

    pub(crate) fn open_exits(&self) -> impl Iterator<Item = Cell> {
        self.exits.iter().copied().filter(|&exit| self.grid.is_open(exit))
    }

    pub(crate) fn require_inside(&self, cells: &[Cell]) -> Result<()> {
        let (rows, cols) = self.grid.size();
        match cells.iter().find(|&&cell| !self.grid.contains(cell)) {
            Some(cell) => invalid(format!("{cell} is outside the {rows}x{cols} grid")),
            None => Ok(()),
        }
    }
}
