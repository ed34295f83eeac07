//! The least weight of a problem's paths, where no distance field knows it.

use std::sync::Arc;

use super::choice::Engine;
use super::index::{Index, Wanted, is_acyclic};
use super::paths::Paths;
use crate::Result;
use crate::engine::acyclic::StateGraph;
use crate::engine::backtrack::{Backtracker, NANOSECONDS_PER_STEP, Outcome, least_by_legs};
use crate::engine::shortest::first_shortest_via;
use crate::engine::tables::{Keep, Measure};
use crate::graph::Problem;
use crate::message::limits;

/// A path after its weight, if there is any.
type Lightest = Option<(u64, Vec<u32>)>;

/// The first of the lightest paths, where a flow finds it.
pub(super) fn through_checkpoint(paths: &Paths, problem: &Problem) -> Result<Option<Lightest>> {
    let others = [Engine::Backtrack, Engine::Tables, Engine::Acyclic];
    if !paths.choice.allows(Engine::Flow, &others, paths.rules().narrowed(problem)) {
        return Ok(None);
    }
    Engine::Flow.note_use();
    match first_shortest_via(problem, &paths.budget) {
        // A search may need less memory.
        Err(refusal) if refusal.is_too_large() => Ok(None),
        found => Ok(Some(found?)),
    }
}

/// The same paths, with a word for whoever waits on a search that has no bound on its time.
pub(super) fn with_caution<'a>(paths: &Paths<'a>) -> Paths<'a> {
    let rules = paths.rules();
    let is_hard = rules.directed || rules.priced && rules.costs;
    match rules.checkpoints > usize::from(!is_hard) {
        true => paths.clone().budget(&paths.budget.cautioning(&limits::NO_FAST_METHOD)),
        false => paths.clone(),
    }
}

/// This is NP-hard in general. A search is often done at once and the tables are never far wrong,
/// so the two take turns, each with as much time as the other has had.
pub(super) fn least_weight(paths: &Paths, problem: &Arc<Problem>) -> Result<Option<u64>> {
    if let Some(lightest) = through_checkpoint(paths, problem)? {
        return Ok(lightest.map(|(weight, _)| weight));
    }
    let paths = &with_caution(paths);
    let budget = &paths.budget;
    if is_acyclic(paths, problem)? {
        Engine::Acyclic.note_use();
        let lightest = StateGraph::new(problem, false, budget)?.extreme(problem, false, budget)?;
        return Ok(lightest.map(|(weight, _)| weight));
    }
    let search = Backtracker::new(Arc::clone(problem), true, budget)?;
    let mut search = Deepening::new(search.wary_above(paths.choice.cheap_probe), problem);
    let mut patience = paths.choice.patience;
    if let Some(least) = search.run(patience / 8, paths)? {
        return Ok(least);
    }
    search.raise_floor(least_by_legs(problem, search.floor, search.ceiling, budget)?);
    loop {
        if let Some(least) = search.run(patience, paths)? {
            return Ok(least);
        }
        let wanted = Wanted { measure: Measure::Shortest, keep: Keep::Root };
        let time = search.search.steps() as f64 * 4.0 * NANOSECONDS_PER_STEP;
        if let Some(tables) = Index::tables_within(paths, problem, wanted, time)? {
            return Ok(tables.totals()?.first().map(|total| total.0));
        }
        budget.afford_time(4.0 * time)?;
        patience = patience.saturating_mul(4);
    }
}

/// Searches under a bound that grows until a path is found, and then shrinks with each find.
struct Deepening {
    search: Backtracker,
    /// No path weighs less than the one, and none that is wanted more than the other.
    floor: u64,
    ceiling: u64,
    slack: u64,
    best: Option<u64>,
}

impl Deepening {
    fn new(mut search: Backtracker, problem: &Problem) -> Self {
        let cells = problem.live.cells().iter().copied();
        let all: u64 = cells.map(|cell| problem.weights.most_into(cell)).sum();
        let exits = problem.exits().chain(problem.starts.iter().copied());
        let exit = exits.map(|cell| problem.weights.most_into(cell)).max().unwrap_or(0);
        let ceiling = (all + exit).min(*problem.allowed().end());
        let floor = search.lower_bound();
        search.set_most(floor.min(ceiling));
        Self { search, floor, ceiling, slack: 0, best: None }
    }

    /// Begins again from `floor`, if that is higher than its own.
    fn raise_floor(&mut self, floor: u64) {
        if floor > self.floor {
            self.ceiling = self.best.take().unwrap_or(self.ceiling);
            (self.floor, self.slack) = (floor, 0);
            self.search.restart();
            self.search.set_most(floor);
        }
    }

    /// The least weight, if there is any path; `None` if so many `steps` do not tell.
    fn run(&mut self, steps: u64, paths: &Paths) -> Result<Option<Option<u64>>> {
        let last_step = self.search.steps().saturating_add(steps);
        while self.floor <= self.ceiling && self.best != Some(self.floor) {
            match self
                .search
                .advance(last_step.saturating_sub(self.search.steps()), &paths.budget)?
            {
                Outcome::Paused => return Ok(None),
                Outcome::Found => {
                    self.best = Some(self.search.weight());
                    self.search.set_most(self.search.weight().saturating_sub(1));
                }
                Outcome::Exhausted if self.best.is_some() => break,
                Outcome::Exhausted => {
                    self.floor += self.slack + 1;
                    self.slack += self.slack / 2 + 1;
                    self.search.restart();
                    self.search.set_most(self.ceiling.min(self.floor + self.slack));
                }
            }
        }
        Ok(Some(self.best))
    }
}
