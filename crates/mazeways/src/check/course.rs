//! A maze or a board, as the judge sees both.

use std::cell::OnceCell;

use super::{Judge, Question};
use crate::grid::Step;
use crate::{Cell, Coordinates, Length, Moves, Paths, Result, Tours};

pub(super) struct Course<'a> {
    pub(super) ground: Ground<'a>,
    coordinates: Coordinates,
    shortest: OnceCell<Option<Length>>,
}

pub(super) enum Ground<'a> {
    Maze(Paths<'a>),
    Board(Tours<'a>),
}

impl<'a> Course<'a> {
    /// `None` for a question that is answered by numbers.
    pub(super) fn of(question: &Question<'a>, judge: &Judge) -> Result<Option<Self>> {
        let ground = match question {
            Question::Paths(paths) => Ground::Maze(paths.clone()),
            Question::Route(maze) | Question::LongestRoute(maze) => {
                Ground::Maze(maze.paths().budget(&judge.budget))
            }
            Question::Tour(tours) | Question::Tours(tours) => {
                tours.require_start_inside()?;
                Ground::Board(tours.clone())
            }
            _ => return Ok(None),
        };
        Ok(Some(Self {
            ground,
            coordinates: judge.spelling.coordinates,
            shortest: OnceCell::new(),
        }))
    }

    pub(super) fn is_board(&self) -> bool {
        matches!(self.ground, Ground::Board(_))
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
        match &self.ground {
            Ground::Maze(paths) => paths.maze.grid().size(),
            Ground::Board(tours) => tours.board.size(),
        }
    }

    pub(super) fn area(&self) -> usize {
        self.size().0.saturating_mul(self.size().1)
    }

    pub(super) fn moves(&self) -> Moves {
        match &self.ground {
            Ground::Maze(paths) => paths.maze.grid().moves(),
            Ground::Board(_) => Moves::KNIGHT,
        }
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        match &self.ground {
            Ground::Maze(paths) => paths.maze.grid().is_open(cell),
            Ground::Board(tours) => tours.board.has_square(cell),
        }
    }

    pub(super) fn start(&self) -> Option<Cell> {
        match &self.ground {
            Ground::Maze(paths) => Some(paths.maze.start()),
            Ground::Board(tours) => tours.start,
        }
    }

    /// Where `steps` begin. A tour from any square must reach the first square in reading order.
    pub(super) fn start_of(&self, steps: impl Iterator<Item = Step>) -> Cell {
        let (None, Ground::Board(tours)) = (self.start(), &self.ground) else {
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
        match &self.ground {
            Ground::Board(tours) if tours.closed && cells.last() == Some(&start) => Some(start),
            Ground::Board(tours) if cells.len() as u64 >= tours.board.squares() => None,
            _ => Some(start),
        }
    }

    /// Drops the return to the start, which a closed tour may spell out.
    pub(super) fn trim(&self, cells: &mut Vec<Cell>) {
        if let Ground::Board(tours) = &self.ground
            && tours.closed
            && cells.len() as u64 == tours.board.squares() + 1
            && cells.first() == cells.last()
        {
            cells.pop();
        }
    }

    /// Whether no right walk goes on after `cells`.
    pub(super) fn is_over(&self, cells: &[Cell]) -> bool {
        match &self.ground {
            Ground::Maze(paths) => {
                cells.len() > self.area()
                    || cells.last().is_some_and(|&cell| paths.maze.is_exit(cell))
            }
            Ground::Board(tours) => cells.len() as u64 >= tours.board.squares(),
        }
    }

    /// The length of a shortest path.
    pub(super) fn shortest(&self) -> Result<Option<Length>> {
        if let (None, Ground::Maze(paths)) = (self.shortest.get(), &self.ground) {
            let length = paths.maze.distances(&[paths.maze.start()], &paths.budget)?[0];
            return Ok(*self.shortest.get_or_init(|| length));
        }
        Ok(self.shortest.get().copied().flatten())
    }
}
