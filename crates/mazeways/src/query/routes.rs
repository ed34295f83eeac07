//! One path of the least length, or of the greatest.

use num_bigint::BigUint;

use super::choice::Engine;
use super::filter::Filter;
use super::guided::GuidedSearch;
use super::index::{Index, Wanted, is_acyclic};
use super::least::least_weight;
use super::paths::Paths;
use super::selection::Selection;
use crate::engine::acyclic::StateGraph;
use crate::engine::tables::{Keep, Measure, Planner};
use crate::graph::Problem;
use crate::{Budget, Cell, Maze, Result};

impl Maze {
    /// The first shortest path in move order, start and exit included; `None` if there is no path.
    pub fn route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        self.paths().budget(budget).route()
    }

    /// A path of the greatest length, proved so by the tables that count; `None` if there is no
    /// path.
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
        if is_unfiltered && maze.has_field() && !maze.any_start {
            let field = maze.field_for(Some(&[maze.start()]), &self.budget)?;
            let route = |_| field.route(maze, maze.start(), &self.budget);
            return Ok(field.at(maze.start()).map(route).transpose()?);
        }
        let mut shortest = self.clone();
        let Filter { shortest: is_shortest, visit_all, ref lengths } = self.filter;
        if is_shortest || !visit_all && *lengths.start() == 0 {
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

    /// One of the longest paths that pass the filters; `None` if none does.
    pub fn longest_route(&self) -> Result<Option<Vec<Cell>>> {
        self.maze.require_whole_lengths("the longest path")?;
        let Selection { problem: Some(problem), length, .. } = self.select_with(true)? else {
            return Ok(None);
        };
        let rules = self.rules().narrowed(&problem);
        if length.is_some() || problem.only_weight().is_some() && self.is_filtered() {
            return self.walk_past(0);
        }
        let path = if !rules.are_plain() && is_acyclic(self, &problem)? {
            Engine::Acyclic.note_use();
            let graph = StateGraph::new(&problem, false, &self.budget)?;
            graph.extreme(&problem, true, &self.budget)?.map(|(_, path)| path)
        } else if problem.lengths.is_some() || !Engine::Tables.honours(rules) {
            let wanted = Wanted { measure: Measure::Lengths { most: u64::MAX }, keep: Keep::Root };
            let totals = Index::new(self, Some(&problem), wanted)?.totals()?;
            let Some(&(greatest, _)) = totals.last() else { return Ok(None) };
            return self.first_of_weight(&problem, greatest);
        } else {
            let wanted = Wanted { measure: Measure::Longest, keep: Keep::All };
            match Index::tables(self, &problem, Planner::Frozen, wanted)? {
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
