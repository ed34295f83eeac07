//! The paths, counted in such a way that any one of them can be found.

use num_bigint::BigUint;

use super::choice::Engine;
use super::paths::Paths;
use super::selection::Selection;
use crate::engine::layers::Layers;
use crate::engine::tables::{Keep, Measure, PathTables, Planner, sum};
use crate::{GaveUp, Result};

pub(super) enum Index {
    Empty,
    Layers(Box<Layers>),
    Tables(Box<PathTables>),
}

impl Index {
    pub(super) fn new(
        paths: &Paths,
        selection: Selection,
        planner: Planner,
        measure: Measure,
        keep: Keep,
    ) -> Result<Self> {
        let rules = selection.narrow(paths.rules());
        let budget = &paths.budget;
        Ok(match selection {
            Selection::Nothing => Self::Empty,
            Selection::Shortest(graph, _) => {
                paths.choice.first(&[Engine::Layers], rules)?.note_use();
                let start = graph.index(paths.maze.start());
                Self::Layers(Layers::new(graph, start, keep == Keep::Root, budget)?.into())
            }
            Selection::General(region, _) => {
                paths.choice.first(&[Engine::Tables], rules)?.note_use();
                Self::Tables(PathTables::new(*region, planner, measure, keep, budget)?.into())
            }
        })
    }

    pub(super) fn count(&self) -> BigUint {
        match self {
            Self::Empty => BigUint::ZERO,
            Self::Layers(layers) => layers.count().clone(),
            Self::Tables(tables) => sum(tables.totals()),
        }
    }

    /// How many paths use each of the grid's `cells`.
    pub(super) fn by_cell(&mut self, cells: usize) -> Result<Vec<BigUint>, GaveUp> {
        match self {
            Self::Empty => Ok(vec![BigUint::ZERO; cells]),
            Self::Layers(layers) => layers.by_cell(),
            Self::Tables(tables) => tables.by_cell(),
        }
    }

    /// A path for each rank, in the engine's own order. The ranks must be below the count.
    pub(super) fn paths(&mut self, ranks: Vec<BigUint>) -> Result<Vec<Vec<u32>>, GaveUp> {
        match self {
            Self::Empty => Ok(Vec::new()),
            Self::Layers(layers) => layers.paths(ranks),
            Self::Tables(tables) => tables.paths(ranks),
        }
    }

    /// The path that has `rank` others before it in move order.
    pub(super) fn nth(&mut self, rank: BigUint) -> Result<Option<Vec<u32>>, GaveUp> {
        match self {
            Self::Tables(tables) => tables.nth(rank),
            _ if rank < self.count() => Ok(self.paths(vec![rank])?.pop()),
            _ => Ok(None),
        }
    }
}
