//! One path of the greatest length.

use std::sync::Arc;

use num_bigint::BigUint;

use super::least::extreme_by_sums;
use crate::engine::longest::LongPath;
use crate::engine::tables::{Keep, Measure, Planner};
use crate::graph::Problem;
use crate::message::{engines, solving, tasks};
use crate::query::count::Wanted;
use crate::query::question::{Paths, Selection};
use crate::query::strategy::{Bid, Cost, Engine, NoOffer, Offer, Strategy, Verb};
use crate::{Budget, Cell, GaveUp, Maze, Result};

/// Past this size even a draft would delay the refusal, and it is proved only in empty rooms.
const MOST_CELLS_AMONG_WALLS: usize = 100_000;

/// What narrowing leaves of the question for the longest path.
pub(super) enum Longest {
    /// There is no path, or all are equally long.
    Known(Option<Vec<Cell>>),
    Open(Arc<Problem>),
}

impl Maze {
    /// A path that is proved to have the greatest length; `None` if there is no path.
    pub fn longest_route(&self, budget: &Budget) -> Result<Option<Vec<Cell>>> {
        self.paths().budget(budget).longest_route()
    }
}

impl Paths<'_> {
    /// One of the longest paths that pass the filters; `None` if none does. Where the tables are out
    /// of reach, it is a path that a short search proves the longest, and which of them that is may
    /// change between releases.
    pub fn longest_route(&self) -> Result<Option<Vec<Cell>>> {
        let problem = match self.longest_question()? {
            Longest::Known(path) => return Ok(path),
            Longest::Open(problem) => problem,
        };
        // The tables come first, since their choice among the longest paths may never change.
        let exact = self.exact_longest(&problem, Planner::Frozen);
        self.advise(Verb::Longest, exact.or(Engine::Longest, || self.proof(&problem)).run())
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

    /// The engines that go through all paths, in some form.
    pub(super) fn exact_longest<'a>(
        &'a self,
        problem: &'a Arc<Problem>,
        planner: Planner,
    ) -> Strategy<'a, Option<Vec<Cell>>> {
        let rules = self.rules().narrowed(problem);
        let cells = |path: Vec<u32>| self.maze.grid().cells_at(&path);
        let by_sums =
            move || extreme_by_sums(problem, true, &self.budget, move |it| Some(cells(it?.1)));
        let by_lengths = || match self.index(problem, Wanted::LENGTHS).fastest()?.totals()?.last() {
            Some(&(greatest, _)) => self.first_of_weight(problem, greatest),
            None => Ok(None),
        };
        let by_tables = move || {
            let wanted = Wanted { measure: Measure::Longest, keep: Keep::All };
            let planned = self.index(problem, wanted).plan(planner, self.budget.clone())?;
            Ok(Offer::new(planned.cost(), move |_| {
                let mut tables = planned.build()?;
                let first =
                    (!tables.totals().is_empty()).then(|| tables.paths(vec![BigUint::ZERO]));
                Ok(first.transpose()?.and_then(|mut paths| paths.pop()).map(cells))
            }))
        };
        let strategy = self.strategy(&tasks::LONGEST, rules).or(Engine::Sums, by_sums);
        let strategy = strategy.unless(rules.are_plain(), &engines::HAS_CYCLES);
        match problem.lengths.is_none() && Engine::Tables.honours(rules) {
            true => strategy.or(Engine::Tables, by_tables),
            false => strategy.or_run(Engine::Lengths, Cost::UNKNOWN, by_lengths),
        }
    }

    /// Offers a path that meets a bound on all paths, if one is soon found.
    fn proof<'a>(&'a self, problem: &'a Problem) -> Bid<'a, Option<Vec<Cell>>> {
        let (grid, cells) = (self.maze.grid(), problem.live.cells().len());
        if cells == 0 {
            return Err(NoOffer::Declined(&engines::NO_MOVES));
        } else if cells > MOST_CELLS_AMONG_WALLS && cells < grid.len() / 100 * 98 {
            return Err(NoOffer::Declined(&engines::TOO_LARGE));
        }
        let work = move |_| {
            let mut search = LongPath::new(problem, 0, &self.budget)?;
            search.draft()?;
            search.try_to_prove()?;
            let (path, ..) =
                search.best().filter(|_| search.is_proved()).ok_or(GaveUp::TOO_SLOW)?;
            Ok(Some(grid.cells_at(&path)))
        };
        Ok(Offer { is_try: true, ..Offer::new(Cost::UNKNOWN, work) })
    }
}
