//! Knight's tours: whether one exists, one in linear time, and all in move order.

mod block;
mod board;
mod construction;
mod existence;
mod squares;

pub use board::Board;
use construction::Construction;
pub use existence::NoTour;
pub use squares::Tour;

use crate::error::invalid;
use crate::hamilton::{Finish, Search};
use crate::{Budget, Cell, Result};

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
    pub(crate) board: &'a Board,
    pub(crate) start: Option<Cell>,
    pub(crate) closed: bool,
    pub(crate) budget: Budget,
}

impl Board {
    /// All tours, from every start.
    pub fn tours(&self) -> Tours<'_> {
        Tours { board: self, start: None, closed: false, budget: Budget::new() }
    }
}

impl<'a> Tours<'a> {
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
        let (size, budget) = (self.board.size(), &self.budget);
        if self.board.is_rectangle()
            && let Some(tour) =
                self.starts().next().and_then(|start| Construction::new(size, start, self.closed))
        {
            return Ok(Ok(Tour::constructed(tour, size, budget)));
        }
        let mut search = self.search()?;
        // A cycle passes every square, so one start decides for all.
        for start in self.starts().take(if self.closed { 1 } else { usize::MAX }) {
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
        let (mut starts, size, budget) = (self.starts(), self.board.size(), self.budget.clone());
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

    pub(crate) fn forbidden(&self) -> Result<Option<NoTour>> {
        self.require_start_inside()?;
        Ok(existence::forbidden(self.board, self.start, self.closed))
    }

    pub(crate) fn require_start_inside(&self) -> Result<()> {
        let (rows, cols) = self.board.size();
        match self.start.filter(|&start| !self.board.contains(start)) {
            Some(start) => invalid(format!("the start {start} is outside the {rows}x{cols} board")),
            None => Ok(()),
        }
    }

    fn search(&self) -> Result<Search> {
        let (rows, cols) = self.board.size();
        self.budget.afford(Search::bytes(rows as u64 * cols as u64, self.board.squares()))?;
        let finish = if self.closed { Finish::Closed } else { Finish::Anywhere };
        Ok(Search::new(self.board.grid()?, finish, "tours listed", &self.budget)?)
    }

    /// The starts that no rule forbids.
    fn starts(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let (board, closed) = (self.board, self.closed);
        let every = self.start.is_none().then(|| board.cells()).into_iter().flatten();
        let allowed =
            move |&start: &Cell| existence::forbidden(board, Some(start), closed).is_none();
        self.start.into_iter().chain(every).filter(allowed)
    }
}
