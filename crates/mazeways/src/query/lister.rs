//! Starts the lister that suits the rules, and lends its paths as cells.

use num_bigint::BigUint;

use super::choice::Engine;
use super::guided::GuidedSearch;
use super::paths::Paths;
use crate::engine::hamilton::{Finish, OrderedTours};
use crate::engine::list::Walk;
use crate::graph::{CellGraph, Problem};
use crate::grid::Goal;
use crate::message::stages;
use crate::render::{Cells, RenderPath};
use crate::{Cell, Result};

/// The path that a listing begins with, after its rank.
pub(super) type First = (BigUint, Vec<Cell>);

pub(super) enum Lister {
    Nothing,
    /// With the next ending of the walk's batch; 0 if there is no batch.
    Walk(Box<Walk<Cells>>, usize),
    Search(Box<GuidedSearch>),
    /// With the starts that are left.
    Hamilton(Box<OrderedTours>, std::vec::IntoIter<Cell>),
}

impl Paths<'_> {
    /// Whether [`Self::walk`] lists these paths.
    pub(super) fn is_walked(&self) -> bool {
        self.choice.allows(Engine::Walk, &[Engine::Backtrack], self.rules())
    }

    /// The walk that begins with the path `first`, or else at the beginning.
    pub(super) fn walk<R: RenderPath>(
        &self,
        renderer: R,
        first: Option<&First>,
    ) -> Result<Walk<R>> {
        Engine::Walk.note_use();
        let budget = &self.budget;
        budget.afford(Walk::<R>::bytes(self.maze.grid().len(), budget))?;
        let graph = CellGraph::new(&self.maze, budget)?;
        let start = graph.index(self.maze.start());
        let first = first.map(|(_, path)| indices(&graph, path));
        let junctions = self.choice.endgame_junctions;
        Ok(Walk::new(graph, start, first.as_deref(), renderer, junctions, budget)?)
    }
}

impl Lister {
    /// A lister that begins with the path `first`, or else at the beginning.
    pub(super) fn new(paths: &Paths, first: Option<&First>) -> Result<Self> {
        if paths.is_walked() {
            return Ok(Self::Walk(paths.walk(Cells, first)?.into(), 0));
        }
        let Some(problem) = paths.select()?.problem else { return Ok(Self::Nothing) };
        let rules = paths.rules().narrowed(&problem);
        // A path of one cell is no tour.
        let has_moves = !problem.live.cells().is_empty();
        if has_moves && paths.choice.allows(Engine::Hamilton, &[Engine::Backtrack], rules) {
            return Self::hamilton(paths, &problem, first.map(|(_, path)| &path[..]));
        }
        let first = first.map(|(rank, path)| (rank.clone(), indices(&problem.graph, path)));
        Ok(Self::Search(GuidedSearch::new(paths, problem, first)?.into()))
    }

    fn hamilton(paths: &Paths, problem: &Problem, first: Option<&[Cell]>) -> Result<Self> {
        Engine::Hamilton.note_use();
        let graph = &problem.graph;
        let is_square = |cell: u32| problem.live.place(cell).is_some() || graph.is_exit(cell);
        let finish = match (problem.goal, problem.exits().next()) {
            (Goal::Exits, Some(exit)) => Finish::At(graph.cell(exit)),
            (Goal::Exits, None) => return Ok(Self::Nothing),
            (Goal::Anywhere, _) => Finish::Anywhere,
            (Goal::Closed, _) => Finish::Closed,
        };
        let search = OrderedTours::new(
            paths.maze.grid().clone(),
            is_square,
            finish,
            &stages::PATHS_LISTED,
            &paths.budget,
        )?;
        let mut search = search.proving_after(paths.choice.retreats_per_square);
        search.begin(first.unwrap_or_default());
        let starts = problem.starts.iter().filter(|&&start| !graph.is_exit(start));
        let starts = starts.map(|&start| graph.cell(start));
        let later: Vec<Cell> =
            starts.filter(|&start| first.is_none_or(|path| start > path[0])).collect();
        Ok(Self::Hamilton(search.into(), later.into_iter()))
    }

    /// Turns `path`, the last of so many `listed`, into the next. Returns how many cells they
    /// surely share.
    pub(super) fn advance(
        &mut self,
        paths: &Paths,
        listed: u64,
        path: &mut Vec<Cell>,
    ) -> Result<Option<usize>> {
        match self {
            Self::Nothing => Ok(None),
            Self::Walk(walk, next_ending) => {
                let same_batch = *next_ending > 0;
                if !same_batch {
                    if !walk.advance(listed)? {
                        return Ok(None);
                    }
                    path.clear();
                    path.extend_from_slice(walk.batch().prefix);
                }
                let batch = walk.batch();
                path.truncate(batch.prefix.len());
                path.extend_from_slice(batch.ending(*next_ending));
                *next_ending = if *next_ending + 1 == batch.len() { 0 } else { *next_ending + 1 };
                Ok(Some(if same_batch { batch.prefix.len() } else { 0 }))
            }
            Self::Search(search) => Ok(search.advance(paths)?.map(|(next, shared)| {
                let grid = paths.maze.grid();
                path.truncate(shared);
                path.extend(next[shared..].iter().map(|&cell| grid.cell(cell)));
                shared
            })),
            Self::Hamilton(search, starts) => {
                while !search.next_way(path)? {
                    let Some(start) = starts.next() else { return Ok(None) };
                    search.begin(&[start]);
                }
                Ok(Some(0))
            }
        }
    }
}

fn indices(graph: &CellGraph, path: &[Cell]) -> Vec<u32> {
    path.iter().map(|&cell| graph.index(cell)).collect()
}
