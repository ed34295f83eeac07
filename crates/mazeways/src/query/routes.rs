//! One path of the least length, or of the greatest.

use std::sync::Arc;

use num_bigint::BigUint;

use super::choice::Engine;
use super::filter::Filter;
use super::guided::GuidedSearch;
use super::index::{Index, Wanted, is_acyclic};
use super::least::{least_weight, through_checkpoint, with_caution};
use super::paths::Paths;
use super::remedy::Question;
use super::selection::Selection;
use crate::engine::acyclic::StateGraph;
use crate::engine::longest::LongPath;
use crate::engine::tables::{Keep, Measure, Planner};
use crate::graph::Problem;
use crate::message::solving;
use crate::{Budget, Cell, Error, GaveUp, Maze, Result};

/// What narrowing leaves of the question for the longest path.
pub(super) enum Longest {
    /// There is no path, or all are equally long.
    Known(Option<Vec<Cell>>),
    Open(Arc<Problem>),
}

impl Maze {
    /// The first shortest path in move order, start and exit included; `None` if there is no path.
    pub fn route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        self.paths().budget(budget).route()
    }

    /// A path that is proved to have the greatest length; `None` if there is no path.
    pub fn longest_route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        self.paths().budget(budget).longest_route()
    }
}

impl Paths<'_> {
    /// The first in move order of the shortest paths that pass the filters; `None` if none does.
    ///
    /// ```
    /// use mazeways::{Cell, Grid, Maze};
    ///
    /// let room = Maze::corner_to_corner(Grid::open(3, 3)?).via([Cell::new(0, 2), Cell::new(2, 0)])?;
    /// assert_eq!(room.paths().route()?.map(|route| route.len()), Some(9));
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn route(&self) -> Result<Option<Vec<Cell>>> {
        let maze = &*self.maze;
        let is_unfiltered = !self.limits_length() && !self.filter.visit_all;
        if is_unfiltered && maze.has_field() && !maze.course.any_start {
            let field = maze.field_for(Some(&[maze.start()]), &self.budget)?;
            let route = |_| field.route(maze, maze.start(), &self.budget);
            return Ok(field.at(maze.start()).map(route).transpose()?);
        }
        let mut shortest = with_caution(self);
        let Filter { shortest: is_shortest, visit_all, ref lengths } = self.filter;
        if is_shortest || !visit_all && *lengths.start() == 0 {
            if !visit_all && let Some(route) = self.route_by_flow()? {
                return Ok(route);
            }
            shortest.filter.shortest = true;
            return shortest.walk_past(0);
        }
        let Selection { problem: Some(problem), length, .. } = self.select_with(true)? else {
            return Ok(None);
        };
        if length.is_some() || problem.only_weight().is_some() {
            return self.walk_past(0);
        }
        let Some(least) = least_weight(self, &problem)? else { return Ok(None) };
        self.first_of_weight(&problem, least)
    }

    /// The first shortest path of the maze if its length is allowed, where a flow finds it.
    fn route_by_flow(&self) -> Result<Option<Option<Vec<Cell>>>> {
        // Besides the one, the start and an exit may be checkpoints.
        if self.maze.has_field() || self.maze.checkpoints().len() > 3 {
            return Ok(None);
        } else if self.limits_length() {
            self.maze.require_whole_lengths(solving::length_filter())?;
        }
        let all = Paths { filter: Filter::NONE, ..self.clone() };
        let Some(problem) = all.select_with(true)?.problem else { return Ok(Some(None)) };
        Ok(through_checkpoint(self, &problem)?.map(|lightest| {
            let allowed = lightest.filter(|(weight, _)| self.filter.lengths.contains(weight));
            allowed.map(|(_, path)| self.maze.grid().cells_at(&path))
        }))
    }

    /// One of the longest paths that pass the filters; `None` if none does. Where the tables are out
    /// of reach, it is a path that a short search proves the longest, and which of them that is may
    /// change between releases.
    pub fn longest_route(&self) -> Result<Option<Vec<Cell>>> {
        let problem = match self.longest_question()? {
            Longest::Known(path) => return Ok(path),
            Longest::Open(problem) => problem,
        };
        // The tables come first, since their choice among the longest paths may never change.
        match self.exact_longest(&problem, Planner::Frozen) {
            Err(Error::GaveUp(refusal)) if refusal.is_too_large() => {
                match self.proved_longest(&problem) {
                    Ok(Some(path)) => Ok(Some(self.maze.grid().cells_at(&path))),
                    Err(stopped) if !stopped.is_too_large() => Err(stopped.into()),
                    _ => self.advise(Question::Longest, Err(refusal.into())),
                }
            }
            answer => self.advise(Question::Longest, answer),
        }
    }

    pub(super) fn longest_question(&self) -> Result<Longest> {
        self.maze.require_whole_lengths(solving::longest_path())?;
        let Selection { problem: Some(problem), length, .. } = self.select_with(true)? else {
            return Ok(Longest::Known(None));
        };
        if length.is_some() || problem.only_weight().is_some() && self.is_filtered() {
            return self.walk_past(0).map(Longest::Known);
        }
        Ok(Longest::Open(problem))
    }

    pub(super) fn may_search_for_longest(&self, problem: &Problem) -> bool {
        Engine::Longest.honours(self.rules().narrowed(problem)) && !problem.live.cells().is_empty()
    }

    pub(super) fn search_for_longest<'a>(
        &'a self,
        problem: &'a Problem,
        seed: u64,
    ) -> Result<LongPath<'a>, GaveUp> {
        Engine::Longest.note_use();
        LongPath::new(problem, self.maze.grid().cols(), seed, &self.budget)
    }

    /// A path that meets a bound on all paths, if one is soon found.
    fn proved_longest(&self, problem: &Problem) -> Result<Option<Vec<u32>>, GaveUp> {
        // Past this size even a draft would delay the refusal, and it is proved only in empty rooms.
        const MOST_CELLS_AMONG_WALLS: usize = 100_000;
        let cells = problem.live.cells().len();
        let is_room = cells >= self.maze.grid().len() / 100 * 98;
        if !self.may_search_for_longest(problem) || cells > MOST_CELLS_AMONG_WALLS && !is_room {
            return Ok(None);
        }
        let mut search = self.search_for_longest(problem, 0)?;
        search.draft()?;
        search.try_to_prove()?;
        Ok(search.best().filter(|_| search.is_proved()).map(|(cells, ..)| cells))
    }

    /// By an engine that goes through all paths, in some form.
    pub(super) fn exact_longest(
        &self,
        problem: &Arc<Problem>,
        planner: Planner,
    ) -> Result<Option<Vec<Cell>>> {
        let rules = self.rules().narrowed(problem);
        let path = if !rules.are_plain() && is_acyclic(self, problem)? {
            Engine::Acyclic.note_use();
            let graph = StateGraph::new(problem, false, &self.budget)?;
            graph.extreme(problem, true, &self.budget)?.map(|(_, path)| path)
        } else if problem.lengths.is_some() || !Engine::Tables.honours(rules) {
            let wanted = Wanted { measure: Measure::Lengths { most: u64::MAX }, keep: Keep::Root };
            let totals = Index::new(self, Some(problem), wanted)?.totals()?;
            let Some(&(greatest, _)) = totals.last() else { return Ok(None) };
            return self.first_of_weight(problem, greatest);
        } else {
            let wanted = Wanted { measure: Measure::Longest, keep: Keep::All };
            match Index::tables(self, problem, planner, wanted)? {
                Index::Tables(mut tables) if !tables.totals().is_empty() => {
                    tables.paths(vec![BigUint::ZERO])?.pop()
                }
                _ => None,
            }
        };
        Ok(path.map(|path| self.maze.grid().cells_at(&path)))
    }

    /// The first path of `problem` that weighs so much.
    fn first_of_weight(&self, problem: &Problem, weight: u64) -> Result<Option<Vec<Cell>>> {
        let problem = Problem { lengths: Some(weight..=weight), ..problem.clone() };
        let mut search = GuidedSearch::new(self, problem.into(), None)?;
        Ok(search.advance(self)?.map(|(path, _)| self.maze.grid().cells_at(path)))
    }
}
