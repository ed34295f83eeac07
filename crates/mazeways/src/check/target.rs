//! A maze or a board, as the judge sees both.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::question::Question;
use super::settings::Settings;
use crate::grid::Step;
use crate::{Budget, Cell, Coordinates, GaveUp, Length, Maze, Moves, Paths, Result, Tours};

/// The cells of one walk between two calls of the watcher.
const CELLS_PER_CHECK: usize = 1 << 16;

/// What a walk is held to.
pub(super) struct Target<'a> {
    pub(super) puzzle: Puzzle<'a>,
    coordinates: Coordinates,
    pub(super) budget: Budget,
    shortest: OnceCell<Option<Length>>,
}

pub(super) enum Puzzle<'a> {
    Maze(Paths<'a>),
    Board(Tours<'a>),
}

impl<'a> Target<'a> {
    /// `None` for a question that is answered by numbers.
    pub(super) fn of(question: &Question<'a>, settings: &Settings) -> Result<Option<Self>> {
        let puzzle = match question {
            Question::Paths(paths) => Puzzle::Maze(paths.clone()),
            Question::Route(maze) | Question::LongestRoute(maze) | Question::AnyRoute(maze) => {
                Puzzle::Maze(maze.paths().budget(&settings.budget))
            }
            Question::Tour(tours) | Question::Tours(tours) => {
                tours.require_start_inside()?;
                Puzzle::Board(tours.clone())
            }
            _ => return Ok(None),
        };
        Ok(Some(Self {
            puzzle,
            coordinates: settings.spelling.coordinates,
            budget: settings.budget.clone(),
            shortest: OnceCell::new(),
        }))
    }

    /// Calls the watcher now and then, given how many `cells` of a walk have been dealt with.
    #[inline]
    pub(super) fn watch(&self, cells: usize) -> Result<(), GaveUp> {
        if !(cells + 1).is_multiple_of(CELLS_PER_CHECK) {
            return Ok(());
        }
        self.budget.check("cells judged", cells as u64, None)
    }

    pub(super) fn is_board(&self) -> bool {
        matches!(self.puzzle, Puzzle::Board(_))
    }

    pub(super) fn maze(&self) -> Option<&Maze> {
        match &self.puzzle {
            Puzzle::Maze(paths) => Some(&paths.maze),
            Puzzle::Board(_) => None,
        }
    }

    /// How many paths or tours a whole listing has.
    pub(super) fn count_within(&self, budget: &Budget) -> Result<BigUint> {
        match &self.puzzle {
            Puzzle::Maze(paths) => paths.clone().budget(budget).count(),
            Puzzle::Board(tours) => {
                // A cycle is counted once, but listed in each direction from each start.
                let starts = if tours.start.is_some() { 1 } else { tours.board.squares() };
                Ok(tours.clone().budget(budget).count()?
                    * if tours.closed { 2 * starts } else { 1 })
            }
        }
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.is_board() { "tour" } else { "path" }
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        self.coordinates.name(cell)
    }

    /// As the `cells` style writes it.
    pub(super) fn spell(&self, cells: &[Cell]) -> String {
        let skipped = usize::from(!self.is_board() && cells.len() > 1);
        cells[skipped..].iter().map(|&cell| self.name(cell)).collect()
    }

    pub(super) fn size(&self) -> (usize, usize) {
        match &self.puzzle {
            Puzzle::Maze(paths) => paths.maze.grid().size(),
            Puzzle::Board(tours) => tours.board.size(),
        }
    }

    pub(super) fn area(&self) -> usize {
        self.size().0.saturating_mul(self.size().1)
    }

    pub(super) fn moves(&self) -> Moves {
        match &self.puzzle {
            Puzzle::Maze(paths) => paths.maze.grid().moves(),
            Puzzle::Board(_) => Moves::KNIGHT,
        }
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        match &self.puzzle {
            Puzzle::Maze(paths) => paths.maze.grid().is_open(cell),
            Puzzle::Board(tours) => tours.board.has_square(cell),
        }
    }

    pub(super) fn start(&self) -> Option<Cell> {
        match &self.puzzle {
            Puzzle::Maze(paths) => Some(paths.maze.start()),
            Puzzle::Board(tours) => tours.start,
        }
    }

    /// Where `steps` begin. A tour from any square must reach the first square in reading order.
    pub(super) fn start_of(&self, steps: impl Iterator<Item = Step>) -> Cell {
        let (None, Puzzle::Board(tours)) = (self.start(), &self.puzzle) else {
            return self.start().unwrap_or_default();
        };
        let (mut here, mut first) = ((0isize, 0isize), (0, 0));
        for step in steps {
            here = (here.0 + isize::from(step.down), here.1 + isize::from(step.right));
            first = first.min(here);
        }
        let square = tours.board.cells().next().unwrap_or_default();
        Cell::new(
            square.row.saturating_add_signed(-first.0),
            square.col.saturating_add_signed(-first.1),
        )
    }

    /// The start, if `cells` seem to leave it out.
    pub(super) fn left_out_start(&self, cells: &[Cell]) -> Option<Cell> {
        let start = self.start().filter(|start| cells.first() != Some(start))?;
        match &self.puzzle {
            Puzzle::Board(tours) if tours.closed && cells.last() == Some(&start) => Some(start),
            Puzzle::Board(tours) if cells.len() as u64 >= tours.board.squares() => None,
            _ => Some(start),
        }
    }

    /// Drops the return to the start, which a closed tour may spell out.
    pub(super) fn trim(&self, cells: &mut Vec<Cell>) {
        if let Puzzle::Board(tours) = &self.puzzle
            && tours.closed
            && cells.len() as u64 == tours.board.squares() + 1
            && cells.first() == cells.last()
        {
            cells.pop();
        }
    }

    /// Whether no right walk goes on after `cells`.
    pub(super) fn is_over(&self, cells: &[Cell]) -> bool {
        match &self.puzzle {
            Puzzle::Maze(paths) => {
                cells.len() > self.area()
                    || cells.last().is_some_and(|&cell| paths.maze.is_exit(cell))
            }
            Puzzle::Board(tours) => cells.len() as u64 >= tours.board.squares(),
        }
    }

    /// The length of a shortest path.
    pub(super) fn shortest(&self) -> Result<Option<Length>> {
        if let (None, Puzzle::Maze(paths)) = (self.shortest.get(), &self.puzzle) {
            let length = paths.maze.distances(&[paths.maze.start()], &paths.budget)?[0];
            return Ok(*self.shortest.get_or_init(|| length));
        }
        Ok(self.shortest.get().copied().flatten())
    }
}
