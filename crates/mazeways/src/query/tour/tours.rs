//! Knight's tours: whether one exists, one in linear time, and all in move order.

use std::num::NonZeroU64;
use std::sync::Arc;

use num_bigint::BigUint;

use super::squares::{Source, Tour};
use crate::engine::hamilton::{Finish, OrderedTours};
use crate::engine::tables::TourTables;
use crate::engine::tour::{Construction, Layout, obstacle};
use crate::error::invalid;
use crate::graph::{CellGraph, cells_from};
use crate::grid::MoveKind;
use crate::message::{engines, limits, solving, stages, tasks};
use crate::query::question::Shared;
use crate::query::strategy::{Cost, Engine, Offer, Strategy};
use crate::{Board, Budget, Cell, Error, GaveUp, Moves, NoTour, Result};

const CONSTRUCTION_PER_SQUARE: Cost = Cost { time: 5.0, bytes: 0 };
/// What counting takes for each square, at the least.
const COUNTING_BYTES_PER_SQUARE: u64 = 4000;
/// No memory would do to count the tours of a board that is so wide.
const HOPELESS_WIDTH: u64 = 12;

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
    pub(crate) end: Option<Cell>,
    pub(crate) closed: bool,
    pub(crate) order: Moves,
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
        let (order, budget) = (Moves::KNIGHT, Budget::new());
        Self { board, start: None, end: None, closed: false, order, budget }
    }

    pub(crate) fn into_owned(self) -> Tours<'static> {
        let Self { board, start, end, closed, order, budget } = self;
        Tours { board: board.into_owned(), start, end, closed, order, budget }
    }

    /// Keeps the tours that begin at `start`.
    #[must_use]
    pub fn starting_at(self, start: Cell) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Keeps the tours whose last square is `end`.
    ///
    /// ```
    /// use mazeways::{Board, Cell, NoTour};
    ///
    /// let board = Board::new(30, 41)?;
    /// let tours = board.tours().starting_at(Cell::new(0, 0));
    /// let tour = tours.clone().ending_at(Cell::new(20, 7)).find()?.expect("the colours differ");
    /// assert_eq!(tour.last(), Some(Cell::new(20, 7)));
    /// assert_eq!(tours.ending_at(Cell::new(5, 5)).find()?.err(), Some(NoTour::EndColour));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    #[must_use]
    pub fn ending_at(self, end: Cell) -> Self {
        Self { end: Some(end), ..self }
    }

    /// Sets the order in which [`list`](Self::list) tries moves: [`Moves::KNIGHT`], or the same
    /// [in another order](Moves::in_order). Every question refuses any other moves.
    #[must_use]
    pub fn move_order(self, order: Moves) -> Self {
        Self { order, ..self }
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
    /// once; a board with holes is searched, and may run out of budget. So are a few pairs of chosen
    /// ends on a rectangle with a side shorter than 6.
    pub fn find(&self) -> Result<Result<Tour, NoTour>> {
        if let Some(rule) = self.forbidden()? {
            return Ok(Err(rule));
        }
        let size = self.board.size();
        let budget = &self.budget;
        let mut search: Option<OrderedTours> = None;
        // A cycle passes every square, so one start decides for all.
        let enough = if self.closed && self.end.is_none() { 1 } else { usize::MAX };
        for (tried, start) in (0..).zip(self.starts().take(enough)) {
            let constructed = || {
                let layout = self.layout(start)?.ok_or(&engines::NOT_CONSTRUCTED)?;
                let source = Source::Constructed(Construction::new(layout, start).into());
                let cost = CONSTRUCTION_PER_SQUARE.times(size.0.saturating_mul(size.1));
                Ok(Offer::new(cost, move |_| Ok(Some(source))))
            };
            let searched = || {
                let search = match &mut search {
                    Some(search) => search,
                    none => none.insert(self.search(Moves::KNIGHT)?),
                };
                budget.check(&stages::STARTS_TRIED, tried, None)?;
                Ok(search.any_from(start)?.map(|squares| Source::Listed(squares.into_iter())))
            };
            let strategy = Strategy::new(&tasks::FIND_TOUR, budget)
                .or(Engine::Construction, constructed)
                .or_run(Engine::Hamilton, self.cost_of_search(), searched);
            if let Some(source) = strategy.run()? {
                return Ok(Ok(Tour::new(source, size, budget)));
            }
            if tried == 0 && self.start.is_none() && !self.is_connected(start)? {
                break;
            }
            // One search from the end spares one from every start.
            if tried == 0
                && let (None, Some(end)) = (self.start, self.end)
                && self.board.tours().starting_at(end).budget(budget).find()?.is_err()
            {
                break;
            }
        }
        Ok(Err(NoTour::Exhausted))
    }

    /// The tours in the order that the textbook search finds them: starts in reading order, moves
    /// in their [order](Self::move_order). A closed tour comes once in each
    /// direction. Nothing follows an error.
    pub fn list(&self) -> Result<impl Iterator<Item = Result<Tour>> + use<'a>> {
        let strategy = Strategy::new(&tasks::LIST_TOURS, &self.budget).or_run(
            Engine::Hamilton,
            self.cost_of_search(),
            || self.search(self.order),
        );
        let mut search = self.forbidden()?.is_none().then(|| strategy.run()).transpose()?;
        let mut starts = self.starts();
        let size = self.board.size();
        let budget = self.budget.clone();
        Ok(std::iter::from_fn(move || {
            let source = loop {
                let mut squares = Vec::new();
                match search.as_mut()?.next_way(&mut squares) {
                    Ok(true) => break Source::Listed(squares.into_iter()),
                    Ok(false) => search.as_mut()?.begin(&[starts.next()?]),
                    Err(why) => return search.take().map(|_| Err(why.into())),
                }
            };
            Some(Ok(Tour::new(source, size, &budget)))
        }))
    }

    /// How many tours [`list`](Self::list) gives. But closed tours are counted as cycles: once
    /// each, whatever their start and direction. If both ends are chosen, the cycles are those that
    /// have the move between them.
    ///
    /// ```
    /// let board = mazeways::Board::new(5, 5)?;
    /// assert_eq!(board.tours().count()?.to_string(), "1728");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn count(&self) -> Result<BigUint> {
        self.count_congruent(None)
    }

    /// The count modulo `modulus`.
    pub fn count_modulo(&self, modulus: NonZeroU64) -> Result<u64> {
        let remainder = self.count_congruent(Some(modulus.get()))? % modulus.get();
        Ok(remainder.iter_u64_digits().next().unwrap_or(0))
    }

    /// The count or, with a `modulus`, a number that is congruent to it.
    fn count_congruent(&self, modulus: Option<u64>) -> Result<BigUint> {
        if self.forbidden()?.is_some() {
            return Ok(BigUint::ZERO);
        }
        let ((rows, cols), squares) = (self.board.size(), self.board.squares());
        let is_wide = squares / (rows as u64 + cols as u64) >= HOPELESS_WIDTH;
        let advise = |why: GaveUp| why.suggesting(&limits::NARROWER_BOARD);
        self.budget
            .afford(squares.saturating_mul(COUNTING_BYTES_PER_SQUARE))
            .map_err(|why| advise(if is_wide { GaveUp::OUT_OF_REACH } else { why }))?;
        // From here on, every square has two edges and the graph is connected.
        if self.find()?.is_err() {
            return Ok(BigUint::ZERO);
        } else if self.board.squares() == 1 {
            return Ok(1u8.into());
        }
        let graph = CellGraph::of_grid(&self.board.grid()?, &self.budget)?;
        let squares = self.board.cells().map(|cell| graph.index(cell)).collect();
        let ends = [self.start, self.end].map(|end| end.map(|end| graph.index(end)));
        let by_tables = || {
            let tables =
                TourTables::plan(&graph, squares, ends, self.closed, modulus, &self.budget)?;
            let cost = Cost { time: tables.plan.time, bytes: tables.plan.bytes(false) as u64 };
            Ok(Offer::new(cost, |_| Ok(tables.count(&self.budget)?)))
        };
        match Strategy::new(&tasks::COUNT_TOURS, &self.budget).or(Engine::Tables, by_tables).run() {
            Err(Error::GaveUp(why)) => Err(advise(why).into()),
            count => count,
        }
    }

    pub(crate) fn forbidden(&self) -> Result<Option<NoTour>> {
        self.require_start_inside()?;
        if self.order.kind != MoveKind::Knight || !self.order.is_complete() {
            return invalid(solving::not_knight_moves(self.order.to_string()));
        }
        Ok(obstacle(&self.board, self.start, self.end, self.closed))
    }

    pub(crate) fn require_start_inside(&self) -> Result<()> {
        let (rows, cols) = self.board.size();
        match [self.start, self.end].map(|end| end.filter(|&cell| !self.board.contains(cell))) {
            [Some(start), _] => invalid(solving::start_off_board(start.to_string(), rows, cols)),
            [_, Some(end)] => invalid(solving::end_off_board(end.to_string(), rows, cols)),
            _ => Ok(()),
        }
    }

    fn layout(&self, start: Cell) -> Result<Option<Layout>, GaveUp> {
        Ok(match self.end {
            _ if !self.board.is_rectangle() => None,
            Some(end) => Layout::between(self.board.size(), start, end, &self.budget)?,
            None => Layout::from_start(self.board.size(), start, self.closed),
        })
    }

    /// Whether a knight can get from `start` to every square.
    fn is_connected(&self, start: Cell) -> Result<bool> {
        let graph = CellGraph::of_grid(&self.board.grid()?, &self.budget)?;
        let lengths = cells_from(&graph, vec![graph.index(start)], &self.budget)?;
        Ok(lengths.iter().filter(|&&length| length > 0).count() as u64 == self.board.squares())
    }

    fn cost_of_search(&self) -> Cost {
        let cells = self.board.rows() as u64 * self.board.cols() as u64;
        let bytes = OrderedTours::bytes(cells, self.board.squares(), MoveKind::Knight);
        Cost { bytes, ..Cost::UNKNOWN }
    }

    fn search(&self, order: Moves) -> Result<OrderedTours> {
        self.budget.afford(self.cost_of_search().bytes)?;
        let finish = match self.end {
            // `starts` leaves a closed tour only those that are a move away.
            Some(end) => Finish::At(end),
            None if self.closed => Finish::Closed,
            None => Finish::Anywhere,
        };
        let grid = self.board.grid()?.with_moves(order);
        Ok(OrderedTours::new(&grid, |_| true, finish, &self.budget)?)
    }

    /// The starts that no rule forbids.
    fn starts(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let Self { board, start, end, closed, .. } = self.clone();
        let near = |cell: Cell, reach: usize| {
            let around = |at: usize, len: usize| at.saturating_sub(reach)..len.min(at + reach + 1);
            (around(cell.row, board.rows()), around(cell.col, board.cols()))
        };
        let (rows, cols) = match (start, end) {
            (Some(start), _) => near(start, 0),
            (None, Some(end)) if closed => near(end, 2),
            _ => (0..board.rows(), 0..board.cols()),
        };
        let allowed = move |&start: &Cell| obstacle(&board, Some(start), end, closed).is_none();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col))).filter(allowed)
    }
}
