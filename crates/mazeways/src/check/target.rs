//! A maze or a board, as the judge sees both.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::question::Question;
use super::settings::Settings;
use crate::grid::{Goal, Step};
use crate::message::stages;
use crate::{Budget, Cell, Coordinates, Error, GaveUp, Length, Maze, Moves, Paths, Result, Tours};

/// The cells of one walk between two calls of the watcher.
const CELLS_PER_CHECK: usize = 1 << 16;

/// What a walk is held to.
pub(super) struct Target<'a> {
    pub(super) puzzle: Puzzle<'a>,
    coordinates: Coordinates,
    pub(super) budget: Budget,
    shortest: OnceCell<Option<Length>>,
    route: OnceCell<Option<Vec<Cell>>>,
}

pub(super) enum Puzzle<'a> {
    Maze(Paths<'a>),
    Board(Tours<'a>),
}

impl<'a> Target<'a> {
    /// `None` for a question that is answered by numbers.
    pub(super) fn of(question: &Question<'a>, settings: &Settings) -> Result<Option<Self>> {
        let puzzle = match question {
            Question::Paths(paths)
            | Question::AnyOf(paths)
            | Question::ShortestOf(paths)
            | Question::LongestOf(paths) => Puzzle::Maze(paths.clone()),
            Question::Route(maze) | Question::LongestRoute(maze) => {
                Puzzle::Maze(maze.paths().budget(&settings.budget))
            }
            Question::Tour(tours) | Question::Tours(tours) => {
                tours.require_start_inside()?;
                Puzzle::Board(tours.clone())
            }
            _ => return Ok(None),
        };
        Ok(Some(Self::new(puzzle, settings)))
    }

    pub(super) fn new(puzzle: Puzzle<'a>, settings: &Settings) -> Self {
        Self {
            puzzle,
            coordinates: settings.spelling.coordinates,
            budget: settings.budget.clone(),
            shortest: OnceCell::new(),
            route: OnceCell::new(),
        }
    }

    /// Calls the watcher now and then, given how many `cells` of a walk have been dealt with.
    #[inline]
    pub(super) fn watch(&self, cells: usize) -> Result<(), GaveUp> {
        if !(cells + 1).is_multiple_of(CELLS_PER_CHECK) {
            return Ok(());
        }
        self.budget.check(&stages::CELLS_JUDGED, cells as u64, None)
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
            Puzzle::Maze(paths) => count_listed(&paths.clone().budget(budget)),
            Puzzle::Board(tours) => {
                // A cycle is counted once, but listed in each direction from each start.
                let walks = match (tours.start, tours.end) {
                    _ if !tours.closed => 1,
                    (Some(_), Some(_)) => 1,
                    (None, None) => 2 * tours.board.squares(),
                    _ => 2,
                };
                Ok(tours.clone().budget(budget).count()? * walks)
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
        let skipped = usize::from(!self.is_board() && self.start().is_some() && cells.len() > 1);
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
            Puzzle::Board(tours) => tours.order,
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
            Puzzle::Maze(paths) => fixed_start(&paths.maze),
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

    /// Whether the walks are paths that end elsewhere than at an exit.
    pub(super) fn has_free_end(&self) -> bool {
        self.maze().is_some_and(|maze| maze.course.goal != Goal::Exits)
    }

    /// Whether the walks are cycles of a maze.
    pub(super) fn has_cycles(&self) -> bool {
        self.maze().is_some_and(|maze| maze.course.goal == Goal::Closed)
    }

    /// Whether the question is about cycles or closed tours.
    pub(super) fn is_closed(&self) -> bool {
        self.has_cycles() || matches!(&self.puzzle, Puzzle::Board(tours) if tours.closed)
    }

    /// Drops the return to the start, which a cycle or a closed tour may spell out.
    pub(super) fn trim(&self, cells: &mut Vec<Cell>, is_called_closed: bool) {
        let may_return = match &self.puzzle {
            Puzzle::Maze(_) => self.has_cycles() && cells.len() > 1,
            Puzzle::Board(tours) => {
                (tours.closed || is_called_closed)
                    && cells.len() as u64 == tours.board.squares() + 1
            }
        };
        if may_return && cells.first() == cells.last() {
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

    /// The length of a shortest path of the maze, whatever the filters.
    pub(super) fn shortest(&self) -> Result<Option<Length>> {
        if let (None, Puzzle::Maze(Paths { maze, budget, .. })) =
            (self.shortest.get(), &self.puzzle)
        {
            let length = match is_direct(maze) {
                true => maze.distances(&[maze.start()], budget)?[0],
                false => maze.route(budget)?.map(|route| maze.length_of(&route)),
            };
            return Ok(*self.shortest.get_or_init(|| length));
        }
        Ok(self.shortest.get().copied().flatten())
    }

    /// Whether a distance field knows the shortest of the right paths.
    pub(super) fn has_field(&self) -> bool {
        matches!(&self.puzzle, Puzzle::Maze(paths)
            if is_direct(&paths.maze) && !paths.limits_length() && !paths.visits_all())
    }

    /// The first of the shortest paths that pass the filters.
    pub(super) fn route(&self) -> Result<Option<&[Cell]>> {
        if let (None, Puzzle::Maze(paths)) = (self.route.get(), &self.puzzle) {
            let route = paths.route()?;
            return Ok(self.route.get_or_init(|| route).as_deref());
        }
        Ok(self.route.get().and_then(Option::as_deref))
    }

    /// The length of the shortest paths that pass the filters.
    pub(super) fn least(&self) -> Result<Option<Length>> {
        match self.maze() {
            Some(maze) if !self.has_field() => Ok(self.route()?.map(|route| maze.length_of(route))),
            _ => self.shortest(),
        }
    }

    /// Some right path.
    pub(super) fn example(&self) -> Result<Option<Vec<Cell>>> {
        match (self.route(), &self.puzzle) {
            // Some rules allow paths, but no comparing of their lengths.
            (Err(Error::Invalid(_)), Puzzle::Maze(paths)) => {
                Ok(paths.list().next_path()?.map(<[Cell]>::to_vec))
            }
            (route, _) => Ok(route?.map(<[Cell]>::to_vec)),
        }
    }

    /// Whether there is a right path or tour.
    pub(super) fn exists(&self) -> Result<bool> {
        Ok(match &self.puzzle {
            Puzzle::Maze(_) if self.has_field() => self.shortest()?.is_some(),
            Puzzle::Maze(_) => self.example()?.is_some(),
            Puzzle::Board(tours) => tours.find()?.is_ok(),
        })
    }
}

pub(super) fn fixed_start(maze: &Maze) -> Option<Cell> {
    (!maze.course.any_start).then(|| maze.start())
}

/// Whether paths lead from one start to an exit, by any cells.
pub(super) fn is_direct(maze: &Maze) -> bool {
    maze.has_field() && !maze.course.any_start
}

/// A cycle is counted once, but listed in each way that it can be walked.
fn count_listed(paths: &Paths) -> Result<BigUint> {
    let maze = &*paths.maze;
    if maze.course.goal != Goal::Closed {
        return paths.count();
    } else if !maze.course.any_start && !maze.course.in_order && !maze.grid().is_directed() {
        return Ok(paths.count()? * 2u8);
    }
    let mut listing = paths.list();
    let mut listed = 0u64;
    while listing.next_path()?.is_some() {
        listed += 1;
    }
    Ok(listed.into())
}
