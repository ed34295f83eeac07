//! Knight's tours: whether one exists, one in linear time, and all in move order.

use std::sync::Arc;

use num_bigint::BigUint;

use super::shared::Shared;
use super::tour::Tour;
use crate::engine::hamilton::{Finish, OrderedTours};
use crate::engine::tables::count_tours;
use crate::engine::tour::{Construction, obstacle};
use crate::error::invalid;
use crate::graph::CellGraph;
use crate::{Board, Budget, Cell, NoTour, Result};

/// What counting takes for each square, at the least.
const COUNTING_BYTES_PER_SQUARE: u64 = 4000;

/// The knight's tours of a board. Nothing is computed until a method asks for it.
///
/// ```
/// use mazeways::{Board, Cell, NoTour};
///
/// let board = Board::new(1001, 1001)?;
/// let tour = board.tours().starting_at(Cell::new(500, 2)).find()?.expect("the colour is right");
/// assert_eq!(tour.count(), 1001 * 1001);
///
/// let none = board.tours().starting_at(Cell::new(0, 1)).find()?;
/// assert_eq!(none.err(), Some(NoTour::StartColour));
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tours<'a> {
    pub(crate) board: Shared<'a, Board>,
    pub(crate) start: Option<Cell>,
    pub(crate) closed: bool,
    pub(crate) budget: Budget,
}

impl Board {
    /// All tours, from every start.
    pub fn tours(&self) -> Tours<'_> {
        Tours::all(Shared::Borrowed(self))
    }
}

impl Tours<'static> {
    /// The same as [`Board::tours`], but the tours own their board.
    pub fn of(board: impl Into<Arc<Board>>) -> Self {
        Self::all(Shared::Owned(board.into()))
    }
}

impl<'a> Tours<'a> {
    fn all(board: Shared<'a, Board>) -> Self {
        Self { board, start: None, closed: false, budget: Budget::new() }
    }

    pub(crate) fn into_owned(self) -> Tours<'static> {
        let Self { board, start, closed, budget } = self;
        Tours { board: board.into_owned(), start, closed, budget }
    }

    /// Keeps the tours that begin at `start`.
    #[must_use]
    pub fn starting_at(self, start: Cell) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Keeps the tours that end a move away from their start.
    #[must_use]
    pub fn closed(self) -> Self {
        Self { closed: true, ..self }
    }

    /// Sets the limits for all work on these tours.
    #[must_use]
    pub fn budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// One tour, always the same, or the reason that there is none. A rectangle is answered at
    /// once; a board with holes is searched, and may run out of budget.
    pub fn find(&self) -> Result<Result<Tour, NoTour>> {
        if let Some(rule) = self.forbidden()? {
            return Ok(Err(rule));
        }
        let size = self.board.size();
        let budget = &self.budget;
        if self.board.is_rectangle()
            && let Some(tour) =
                self.starts().next().and_then(|start| Construction::new(size, start, self.closed))
        {
            return Ok(Ok(Tour::constructed(tour, size, budget)));
        }
        let mut search = self.search()?;
        // A cycle passes every square, so one start decides for all.
        let starts = self.starts().take(if self.closed { 1 } else { usize::MAX });
        for (tried, start) in (0..).zip(starts) {
            budget.check("starts tried", tried, None)?;
            if let Some(squares) = search.any_from(start)? {
                return Ok(Ok(Tour::listed(squares, size, budget)));
            }
        }
        Ok(Err(NoTour::Exhausted))
    }

    /// The tours in the order that the textbook search finds them: starts in reading order, moves
    /// in the order of [`Moves::KNIGHT`](crate::Moves::KNIGHT). A closed tour comes once in each
    /// direction. Nothing follows an error.
    pub fn list(&self) -> Result<impl Iterator<Item = Result<Tour>> + use<'a>> {
        let mut search = self.forbidden()?.is_none().then(|| self.search()).transpose()?;
        let mut starts = self.starts();
        let size = self.board.size();
        let budget = self.budget.clone();
        Ok(std::iter::from_fn(move || {
            loop {
                let mut squares = Vec::new();
                match search.as_mut()?.next_way(&mut squares) {
                    Ok(true) => return Some(Ok(Tour::listed(squares, size, &budget))),
                    Ok(false) => search.as_mut()?.begin(&[starts.next()?]),
                    Err(why) => return search.take().map(|_| Err(why.into())),
                }
            }
        }))
    }

    /// How many tours [`list`](Self::list) gives. But closed tours are counted as cycles: once
    /// each, whatever their start and direction.
    ///
    /// ```
    /// let board = mazeways::Board::new(5, 5)?;
    /// assert_eq!(board.tours().count()?.to_string(), "1728");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn count(&self) -> Result<BigUint> {
        if self.forbidden()?.is_some() {
            return Ok(BigUint::ZERO);
        }
        self.budget.afford(self.board.squares().saturating_mul(COUNTING_BYTES_PER_SQUARE))?;
        // From here on, every square has two edges and the graph is connected.
        if self.find()?.is_err() {
            return Ok(BigUint::ZERO);
        } else if self.board.squares() == 1 {
            return Ok(1u8.into());
        }
        let graph = CellGraph::of_grid(&self.board.grid()?, &self.budget)?;
        let squares = self.board.cells().map(|cell| graph.index(cell)).collect();
        let start = self.start.map(|start| graph.index(start));
        Ok(count_tours(&graph, squares, start, self.closed, &self.budget)?)
    }

    pub(crate) fn forbidden(&self) -> Result<Option<NoTour>> {
        self.require_start_inside()?;
        Ok(obstacle(&self.board, self.start, self.closed))
    }

    pub(crate) fn require_start_inside(&self) -> Result<()> {
        let (rows, cols) = self.board.size();
        match self.start.filter(|&start| !self.board.contains(start)) {
            Some(start) => invalid(format!("the start {start} is outside the {rows}x{cols} board")),
            None => Ok(()),
        }
    }

    fn search(&self) -> Result<OrderedTours> {
        let (rows, cols) = self.board.size();
        self.budget.afford(OrderedTours::bytes(rows as u64 * cols as u64, self.board.squares()))?;
        let finish = if self.closed { Finish::Closed } else { Finish::Anywhere };
        Ok(OrderedTours::new(self.board.grid()?, finish, "tours listed", &self.budget)?)
    }

    /// The starts that no rule forbids.
    fn starts(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let Self { board, start, closed, budget: _ } = self.clone();
        let (rows, cols) = if start.is_none() { board.size() } else { (0, 0) };
        let every = (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)));
        let allowed = move |&start: &Cell| obstacle(&board, Some(start), closed).is_none();
        start.into_iter().chain(every).filter(allowed)
    }
}
