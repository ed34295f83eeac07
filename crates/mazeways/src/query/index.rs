//! The paths of a problem, counted by the engine that suits it, so that any one can be found.

use std::sync::Arc;

use num_bigint::BigUint;

use super::choice::Engine;
use super::paths::Paths;
use crate::engine::acyclic::{PathSums, Slack, StateGraph};
use crate::engine::backtrack::Enumeration;
use crate::engine::tables::{JunctionGraph, Keep, Measure, PathTables, Plan, Planner, sum, survey};
use crate::graph::{Problem, has_cycle};
use crate::grid::Goal;
use crate::share::{Portion, Share};
use crate::{Error, GaveUp, Result};

/// The engines that count where moves form cycles.
const COUNTERS: [Engine; 2] = [Engine::Backtrack, Engine::Tables];
/// The time of a search can be estimated for paths of up to so many moves.
const MOST_MOVES_ESTIMATED: u64 = 64;
/// Where the tables do not fit, a search that is estimated to take more nanoseconds than this, a
/// quarter of an hour, is refused.
const LONGEST_SEARCH: f64 = 1e12;
/// A search that takes fewer nanoseconds than this beats any planning.
const SHORT_SEARCH: f64 = 1e5;
/// What a search gets whose time cannot be estimated, in case it is that lucky.
const BRIEF_SEARCH: f64 = 2e7;
/// What it takes to plan tables at all, without moves that cross and with them.
const NANOSECONDS_PER_LOOP: [f64; 2] = [8e3, 16e3];
const NANOSECONDS_PER_STATE: f64 = 500.0;
const BYTES_PER_STATE: f64 = 250.0;

/// What is to be asked of an index.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) measure: Measure,
    pub(super) keep: Keep,
}

/// A cycle is counted in each direction that it can be walked, and for one start only.
pub(super) enum Index {
    Empty,
    Acyclic(Box<PathSums>),
    Enumerated(Box<Enumeration>),
    Tables(Box<PathTables>),
}

/// Tables that have a plan, but are not built.
struct Planned {
    junctions: JunctionGraph,
    plan: Plan,
    measure: Measure,
}

/// Whether the problem is one for [`Engine::Acyclic`].
pub(super) fn is_acyclic(paths: &Paths, problem: &Problem) -> Result<bool> {
    let rules = paths.rules().narrowed(problem);
    // The others need a move to make.
    let is_allowed =
        paths.choice.allows(Engine::Acyclic, &COUNTERS, rules) || problem.live.cells().is_empty();
    Ok(is_allowed && !has_cycle(&problem.graph, &problem.starts, &paths.budget)?)
}

impl Index {
    /// By whichever engine is expected to be fastest.
    pub(super) fn new(
        paths: &Paths,
        problem: Option<&Arc<Problem>>,
        wanted: Wanted,
    ) -> Result<Self> {
        let Some(problem) = problem else { return Ok(Self::Empty) };
        if is_acyclic(paths, problem)? {
            return Self::acyclic(paths, problem, wanted);
        }
        let rules = paths.rules().narrowed(problem);
        if paths.choice.allows(Engine::Acyclic, &COUNTERS, rules)
            && let Some(sums) = Self::near_shortest(paths, problem, wanted, f64::INFINITY)?
        {
            return Ok(sums);
        }
        if !paths.choice.allows(Engine::Backtrack, &COUNTERS, rules) {
            return Self::tables(paths, problem, Planner::FREE, wanted);
        }
        let mut search = Enumeration::new(problem, &paths.budget)?;
        let estimate =
            (most_moves(problem) <= MOST_MOVES_ESTIMATED).then(|| search.estimate_time());
        let enumerated = |search: Enumeration| {
            Engine::Backtrack.note_use();
            Ok(Self::Enumerated(search.into()))
        };
        let limit = paths.budget.time_limit();
        if !paths.choice.allows(Engine::Tables, &COUNTERS, rules) {
            let time = if estimate.is_some_and(|time| time <= limit) { limit } else { limit / 8.0 };
            let is_done = search.count_for(time)?;
            return if is_done {
                enumerated(search)
            } else {
                Err(paths.budget.out_of_reach().into())
            };
        } else if estimate.is_some_and(|time| time < SHORT_SEARCH)
            && search.count_for(8.0 * SHORT_SEARCH)?
        {
            return enumerated(search);
        }

        // An estimate may be far too low, so the search has a limit even where it is the favourite.
        let rival = estimate.unwrap_or(f64::INFINITY);
        let planned = Planned::new(paths, problem, Planner::Free { rival }, wanted);
        let tables_time = planned.as_ref().map_or(f64::INFINITY, |planned| planned.plan.time);
        let is_in_reach = rival < LONGEST_SEARCH.min(limit);
        let first_try = tables_time.min(16.0 * rival + BRIEF_SEARCH).min(limit / 2.0);
        if is_in_reach && rival < tables_time && search.count_for(first_try)? {
            return enumerated(search);
        }
        match planned.and_then(|planned| planned.build(paths, problem, wanted)) {
            Err(Error::GaveUp(refusal)) if refusal.is_too_large() => {
                let time = match is_in_reach {
                    true => (16.0 * LONGEST_SEARCH).min(limit / 2.0),
                    false => BRIEF_SEARCH.min(limit / 8.0),
                };
                if search.count_for(time)? { enumerated(search) } else { Err(refusal.into()) }
            }
            built => built,
        }
    }

    /// Any index that is no search, if one can be had in about so many nanoseconds.
    pub(super) fn within(
        paths: &Paths,
        problem: &Arc<Problem>,
        wanted: Wanted,
        time: f64,
    ) -> Result<Option<Self>> {
        if is_acyclic(paths, problem)? {
            return Self::acyclic(paths, problem, wanted).map(Some);
        }
        let is_forced = paths.choice.forced == Some(Engine::Acyclic);
        let for_sums = if is_forced { f64::INFINITY } else { time };
        if paths.choice.allows(Engine::Acyclic, &COUNTERS, paths.rules().narrowed(problem))
            && let Some(sums) = Self::near_shortest(paths, problem, wanted, for_sums)?
        {
            return Ok(Some(sums));
        }
        Self::tables_within(paths, problem, wanted, time)
    }

    /// The sums for paths little longer than the shortest, if they fit, take at most so many
    /// nanoseconds and beat the tables.
    fn near_shortest(
        paths: &Paths,
        problem: &Arc<Problem>,
        wanted: Wanted,
        most_time: f64,
    ) -> Result<Option<Self>> {
        let budget = &paths.budget;
        let fits = |states: &f64| {
            budget.afford((states * BYTES_PER_STATE) as u64).is_ok()
                && budget.afford_time(states * NANOSECONDS_PER_STATE).is_ok()
        };
        let Some(slack) = Slack::of(problem, budget)? else { return Ok(None) };
        let time = slack.states * NANOSECONDS_PER_STATE;
        if !fits(&slack.states) || time > most_time {
            return Ok(None);
        }
        if time > BRIEF_SEARCH
            && let Some(tables) = Self::tables_within(paths, problem, wanted, time)?
        {
            return Ok(Some(tables));
        }
        Engine::Acyclic.note_use();
        let sums = StateGraph::with_tails(problem, slack, budget)
            .and_then(|graph| PathSums::new(graph, wanted.keep == Keep::Root, budget));
        match sums {
            Err(refusal) if refusal.is_too_large() => Ok(None),
            sums => Ok(Some(Self::Acyclic(sums?.into()))),
        }
    }

    pub(super) fn acyclic(paths: &Paths, problem: &Problem, wanted: Wanted) -> Result<Self> {
        Engine::Acyclic.note_use();
        let by_length = matches!(wanted.measure, Measure::Lengths { .. });
        let graph = StateGraph::new(problem, by_length, &paths.budget)?;
        Ok(Self::Acyclic(PathSums::new(graph, wanted.keep == Keep::Root, &paths.budget)?.into()))
    }

    pub(super) fn tables(
        paths: &Paths,
        problem: &Arc<Problem>,
        planner: Planner,
        wanted: Wanted,
    ) -> Result<Self> {
        paths.engine("this question", &[Engine::Tables], paths.rules().narrowed(problem))?;
        Planned::new(paths, problem, planner, wanted)?.build(paths, problem, wanted)
    }

    /// A `portion` of the count, by slices of the tables. `None` where another engine may be far
    /// faster, and for cycles with one-way moves, whose count is a difference.
    pub(super) fn share(
        paths: &Paths,
        problem: &Arc<Problem>,
        portion: Portion,
    ) -> Result<Option<Share>> {
        let is_twice = problem.goal == Goal::Closed && !problem.in_order;
        let is_short = problem.lengths.is_some() && most_moves(problem) <= MOST_MOVES_ESTIMATED;
        if !Engine::Tables.honours(paths.rules().narrowed(problem))
            || is_twice && problem.is_directed()
            || is_acyclic(paths, problem)?
            || paths.choice.forced != Some(Engine::Tables)
                && (is_short || Slack::of(problem, &paths.budget)?.is_some())
        {
            return Ok(None);
        }
        let wanted = Wanted { measure: Measure::Count, keep: Keep::Root };
        let mut planned = Planned::new(paths, problem, Planner::FREE, wanted)?;
        let split = planned.plan.keep(portion, &planned.junctions);
        let sum = planned.build(paths, problem, wanted)?.count() >> u8::from(is_twice);
        Ok(Some(Share { sum, split }))
    }

    /// The tables, if they can be had in about so many nanoseconds.
    pub(super) fn tables_within(
        paths: &Paths,
        problem: &Arc<Problem>,
        wanted: Wanted,
        time: f64,
    ) -> Result<Option<Self>> {
        if !paths.choice.allows(Engine::Tables, &COUNTERS, paths.rules().narrowed(problem)) {
            return Ok(None);
        }
        let is_forced = paths.choice.forced == Some(Engine::Tables);
        let per_loop = NANOSECONDS_PER_LOOP[usize::from(!problem.graph.is_planar())];
        if !is_forced && problem.loops() as f64 * per_loop > time {
            return Ok(None);
        }
        let limit = if is_forced { f64::INFINITY } else { time };
        let paths = &paths.clone().budget(&paths.budget.clone().within(limit));
        let built = Planned::new(paths, problem, Planner::Free { rival: 2.0 * time }, wanted)
            .and_then(|planned| planned.build(paths, problem, wanted));
        match built {
            Err(Error::GaveUp(refusal)) if refusal.is_too_large() => Ok(None),
            built => built.map(Some),
        }
    }

    pub(super) fn count(&self) -> BigUint {
        match self {
            Self::Empty => BigUint::ZERO,
            Self::Acyclic(sums) => sums.count(),
            Self::Enumerated(search) => sum(search.totals()),
            Self::Tables(tables) => sum(tables.totals()),
        }
    }

    /// Each weight that paths have, ascending, with how many. Lengths must have been measured.
    pub(super) fn totals(&self) -> Result<Vec<(u64, BigUint)>, GaveUp> {
        match self {
            Self::Empty => Ok(Vec::new()),
            Self::Acyclic(sums) => sums.by_length(),
            Self::Enumerated(search) => Ok(search.totals()),
            Self::Tables(tables) => Ok(tables.totals()),
        }
    }

    /// How many paths use each of the grid's `cells`.
    pub(super) fn by_cell(&mut self, cells: usize) -> Result<Vec<BigUint>, GaveUp> {
        match self {
            Self::Empty => Ok(vec![BigUint::ZERO; cells]),
            Self::Acyclic(sums) => sums.by_cell(cells),
            Self::Enumerated(search) => search.by_cell(),
            Self::Tables(tables) => tables.by_cell(),
        }
    }

    /// The paths with these ranks in move order, which ascend, as far as there are any.
    pub(super) fn in_move_order(&mut self, ranks: &[BigUint]) -> Result<Vec<Vec<u32>>, GaveUp> {
        match self {
            Self::Empty => Ok(Vec::new()),
            Self::Acyclic(sums) => {
                let count = sums.count();
                sums.paths(ranks.iter().filter(|&rank| *rank < count).cloned().collect())
            }
            Self::Enumerated(search) => search.paths(ranks),
            Self::Tables(tables) => {
                ranks.iter().map_while(|rank| tables.nth(rank).transpose()).collect()
            }
        }
    }

    /// The path that has `rank` others before it in move order.
    pub(super) fn nth(&mut self, rank: &BigUint) -> Result<Option<Vec<u32>>, GaveUp> {
        Ok(self.in_move_order(std::slice::from_ref(rank))?.pop())
    }
}

impl Planned {
    fn new(paths: &Paths, problem: &Problem, planner: Planner, wanted: Wanted) -> Result<Self> {
        survey(problem.undirected(), &problem.live, &paths.budget)?;
        let junctions = JunctionGraph::of(problem, &paths.budget)?;
        let measure = wanted.measure.within(problem, &junctions);
        Ok(Self { plan: planner.plan(&junctions, measure, &paths.budget)?, junctions, measure })
    }

    fn build(self, paths: &Paths, problem: &Arc<Problem>, wanted: Wanted) -> Result<Index> {
        Engine::Tables.note_use();
        let Self { junctions, plan, measure } = self;
        let tables = PathTables::new(
            Arc::clone(problem),
            junctions,
            plan,
            measure,
            wanted.keep,
            &paths.budget,
        )?;
        Ok(Index::Tables(tables.into()))
    }
}

/// No path of the problem has more moves.
fn most_moves(problem: &Problem) -> u64 {
    let cells = problem.live.cells();
    let lightest = cells.iter().map(|&cell| problem.weights.cost(cell)).min().unwrap_or(1);
    let allowed = problem.allowed().end().checked_div(lightest * problem.weights.least_price());
    allowed.unwrap_or(u64::MAX).min(cells.len() as u64)
}
