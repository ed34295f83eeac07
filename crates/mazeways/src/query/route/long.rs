//! The longest path where the tables are out of reach: a long one, and a bound on all.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::longest::Longest;
use crate::engine::longest::LongPath;
use crate::engine::tables::Planner;
use crate::graph::Problem;
use crate::message::{displays_message, engines, solving, stages, tasks};
use crate::query::estimate::Estimator;
use crate::query::strategy::{Cost, Engine, Offer};
use crate::{Cell, Error, GaveUp, Length, Maze, Message, Result, Unit};

/// The nanoseconds that the exact engines get before the search, and more for each live cell.
const BRIEF_TRY: f64 = 2e8;
const BRIEF_TRY_PER_CELL: f64 = 1e4;
/// What they get after it, if it has proved nothing.
const LAST_TRY: f64 = 5e9;
/// The calls of its watcher that the search for any path gets, and the cells for each one more.
/// That is enough for many passes over the maze.
const LAST_CALLS: usize = 256;
const CELLS_PER_LAST_CALL: usize = 256;

/// A long path, with a length that no path exceeds. It displays as
/// `length 7440, and none is longer than 7474`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongRoute {
    path: Vec<Cell>,
    length: Length,
    bound: Length,
}

impl LongRoute {
    fn exact(maze: &Maze, path: Vec<Cell>) -> Self {
        let length = maze.length_of(&path);
        Self { path, length, bound: length }
    }

    /// Its cells, start and exit included.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The length of the path.
    pub fn length(&self) -> Length {
        self.length
    }

    /// No path is longer. That is proved, not estimated.
    pub fn bound(&self) -> Length {
        self.bound
    }

    /// Whether the path meets the bound, and so is known to be a longest one.
    pub fn is_exact(&self) -> bool {
        self.length == self.bound
    }

    /// What it displays as.
    pub fn message(&self) -> Message {
        solving::long_route(self.length.to_string(), self.bound.to_string())
    }
}

displays_message!(LongRoute);

/// What comes of giving the exact engines a limited time.
enum Exact {
    /// `None` if there is no path.
    Answer(Option<Vec<Cell>>),
    Nothing,
}

impl Estimator<'_> {
    /// The longest path that a search finds, in a few seconds for 100x100; `None` if there is no
    /// path. If the watcher says stop before any is found, that is an error, except
    /// [`until_stopped`](Self::until_stopped).
    ///
    /// ```
    /// use mazeways::{Grid, Maze};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(40, 40)?);
    /// let route = room.paths().estimator().longest_route()?.expect("there is a way");
    /// assert!(route.is_exact());
    /// assert_eq!(route.to_string(), "length 1599, and none is longer than 1599");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn longest_route(&self) -> Result<Option<LongRoute>> {
        match self.search() {
            Err(Error::GaveUp(why)) if self.until_stopped => self.any_route().or(Err(why.into())),
            found => found,
        }
    }

    /// Any path, with all open cells as its bound. It takes about linear time, and goes on though
    /// the watcher says stop.
    fn any_route(&self) -> Result<Option<LongRoute>> {
        let (maze, grid) = (&*self.paths.maze, self.paths.maze.grid());
        let (calls, most) = (AtomicUsize::new(0), LAST_CALLS + grid.len() / CELLS_PER_LAST_CALL);
        let budget = self.paths.budget.clone().watch(move |_| {
            match calls.fetch_add(1, Ordering::Relaxed) < most {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        let paths = self.paths.clone().budget(&budget);
        let walks = Engine::Walk.honours(paths.rules());
        let path = if walks { paths.walk_past(0) } else { paths.route() }?;
        let open = || grid.cells().filter(|&cell| grid.is_open(cell));
        let costs = || open().map(|cell| u64::from(grid.cost(cell)));
        let skips_start = maze.unit() != Unit::Cells && !maze.is_closed();
        let most = costs().sum::<u64>() - costs().min().filter(|_| skips_start).unwrap_or(0);
        let bound = Length::of_parts(most.min(*paths.filter.lengths.end()), 0, maze.unit());
        Ok(path.map(|path| LongRoute { bound, ..LongRoute::exact(maze, path) }))
    }

    fn search(&self) -> Result<Option<LongRoute>> {
        let paths = &self.paths;
        let exact = |path: Option<Vec<Cell>>| path.map(|path| LongRoute::exact(&paths.maze, path));
        let problem = match paths.longest_question()? {
            Longest::Known(path) => return Ok(exact(path)),
            Longest::Open(problem) => problem,
        };
        let rules = paths.rules().narrowed(&problem);
        let search = || {
            let offer = Offer::new(Cost::UNKNOWN, |_| self.search_locally(&problem));
            Ok(Offer { is_binding: true, ..offer })
        };
        let count = || paths.exact_longest(&problem, Planner::FREE).run().map(exact);
        let strategy = paths
            .strategy(&tasks::LONG, rules)
            .or(Engine::Longest, search)
            .unless(problem.live.cells().is_empty(), &engines::NO_MOVES)
            .or_run(Engine::Counting, Cost::UNKNOWN, count);
        paths.blame_rules(strategy.run(), Engine::Longest, rules)
    }

    fn search_locally(&self, problem: &Arc<Problem>) -> Result<Option<LongRoute>> {
        let paths = &self.paths;
        let mut search = LongPath::new(problem, self.seed, &paths.budget)?;
        match self.close_in(problem, &mut search) {
            Ok(Some(path)) => return Ok(Some(LongRoute::exact(&paths.maze, path))),
            Ok(None) => {}
            Err(Error::GaveUp(GaveUp::Stopped(_))) if search.has_path() => {}
            Err(error) => return Err(error),
        }
        let length = |weight: u64| problem.weights.length(weight.into());
        Ok(search.best().map(|(cells, weight, bound)| LongRoute {
            path: paths.maze.grid().cells_at(&cells),
            length: length(weight),
            bound: length(bound),
        }))
    }

    /// Returns the path of an exact engine, if one gets there first. Otherwise `search` has the
    /// answer, or there is no path.
    fn close_in(&self, problem: &Arc<Problem>, search: &mut LongPath) -> Result<Option<Vec<Cell>>> {
        let paths = &self.paths;
        // The walk finds some path in linear time, so that an early stop has an answer.
        let walks = Engine::Walk.honours(paths.rules().narrowed(problem));
        if walks && !self.offer_first(problem, search)? {
            return Ok(None);
        }
        search.draft()?;
        let brief = BRIEF_TRY + BRIEF_TRY_PER_CELL * problem.live.cells().len() as f64;
        if let Exact::Answer(answer) = self.try_exact(problem, search, brief)? {
            return Ok(answer);
        }
        search.improve()?;
        let last = self.exact_time.unwrap_or(LAST_TRY);
        if let Exact::Answer(answer) = self.try_exact(problem, search, last)? {
            return Ok(answer);
        }
        if !search.has_path() {
            if !self.offer_first(problem, search)? {
                return Ok(None);
            }
            search.refine(0)?;
        }
        let mut passes = 0;
        while self.until_stopped && !search.is_proved() {
            paths.budget.check(&stages::FURTHER_PASSES, passes as u64, None)?;
            search.refine(passes)?;
            passes += 1;
        }
        Ok(None)
    }

    /// Gives `search` the first path in move order. False if there is none.
    fn offer_first(&self, problem: &Problem, search: &mut LongPath) -> Result<bool> {
        let Some(first) = self.paths.walk_past(0)? else { return Ok(false) };
        search.adopt(&problem.graph.indices(&first));
        Ok(true)
    }

    /// The exact answer, unless it would take longer than so many nanoseconds, or `search` has it.
    fn try_exact(&self, problem: &Arc<Problem>, search: &LongPath, time: f64) -> Result<Exact> {
        if search.is_proved() {
            return Ok(Exact::Nothing);
        }
        let nanoseconds = self.exact_time.map_or(time, |most| most.min(time));
        let paths = self.paths.clone().budget(&self.paths.budget.clone().within(nanoseconds));
        let answer = paths.exact_longest(problem, Planner::FREE).attempt()?;
        Ok(answer.map_or(Exact::Nothing, Exact::Answer))
    }
}
