//! Starts the lister that suits the rules, and lends its paths as cells.

use super::choice::Engine;
use super::paths::Paths;
use super::selection::Selection;
use crate::engine::hamilton::{Finish, OrderedTours};
use crate::engine::list::{Bounded, Bounds, Walk};
use crate::graph::{CellGraph, Region};
use crate::render::{Cells, LISTED, RenderPath};
use crate::{Cell, Grid, Result};

pub(super) enum Lister {
    Nothing,
    /// With the next ending of the walk's batch; 0 if there is no batch.
    Walk(Box<Walk<Cells>>, usize),
    /// With the last path.
    Bounded(Box<Bounded>, Vec<u32>),
    Hamilton(Box<OrderedTours>),
}

impl Paths<'_> {
    /// Whether [`Self::walk`] lists these paths.
    pub(super) fn is_walked(&self) -> bool {
        let engine = self.choice.first(&[Engine::Walk, Engine::Bounded], self.rules());
        matches!(engine, Ok(Engine::Walk))
    }

    /// The walk that begins with the path `first`, or else at the beginning.
    pub(super) fn walk<R: RenderPath>(
        &self,
        renderer: R,
        first: Option<&[Cell]>,
    ) -> Result<Walk<R>> {
        Engine::Walk.note_use();
        let budget = &self.budget;
        budget.afford(Walk::<R>::bytes(self.maze.grid().len(), budget))?;
        let graph = CellGraph::new(&self.maze, budget)?;
        let start = graph.index(self.maze.start());
        let first = first.map(|path| indices(&graph, path));
        let junctions = self.choice.endgame_junctions;
        Ok(Walk::new(graph, start, first.as_deref(), renderer, junctions, budget)?)
    }
}

impl Lister {
    /// A lister that begins with the path `first`, or else at the beginning.
    pub(super) fn new(paths: &Paths, first: Option<&[Cell]>) -> Result<Self> {
        if paths.is_walked() {
            return Ok(Self::Walk(paths.walk(Cells, first)?.into(), 0));
        }
        let selection = paths.select()?;
        let rules = selection.narrow(paths.rules());
        let engine = paths.choice.first(&[Engine::Hamilton, Engine::Bounded], rules)?;
        let (graph, bounds) = match selection {
            Selection::Nothing => return Ok(Self::Nothing),
            Selection::Shortest(graph, _) => (graph, None),
            Selection::General(region, route) if engine == Engine::Hamilton => {
                let exit = region.graph.cell(route[route.len() - 1]);
                return Self::hamilton(paths, &region, exit, first);
            }
            Selection::General(region, _) => {
                let Region { graph, live, moves, visit_all } = *region;
                let all = live.cells().len();
                let (fewest, most) = match moves {
                    Some(moves) => (*moves.start() as usize, *moves.end() as usize),
                    None => (if visit_all { all } else { 0 }, all),
                };
                let may_end =
                    |exit| fewest < most || paths.maze.colour_allows(graph.cell(exit), most);
                let bounds = Bounds::new(&graph, live, fewest..=most, may_end, &paths.budget)?;
                (graph, Some(bounds))
            }
        };
        Engine::Bounded.note_use();
        let start = graph.index(paths.maze.start());
        let first = first.map(|path| indices(&graph, path));
        Ok(Self::Bounded(Bounded::new(graph, bounds, start, first.as_deref()).into(), Vec::new()))
    }

    fn hamilton(
        paths: &Paths,
        region: &Region,
        exit: Cell,
        first: Option<&[Cell]>,
    ) -> Result<Self> {
        Engine::Hamilton.note_use();
        // The cells of the region become the squares of a board.
        let mut board: Grid = paths.maze.grid().clone();
        for cell in (0..board.len() as u32).filter(|&cell| region.live.place(cell).is_none()) {
            board.set_open(cell as usize, region.graph.is_exit(cell));
        }
        let search = OrderedTours::new(board, Finish::At(exit), LISTED, &paths.budget)?;
        let mut search = search.proving_above(paths.choice.few_squares);
        search.begin(first.unwrap_or(&[paths.maze.start()]));
        Ok(Self::Hamilton(search.into()))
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
            Self::Bounded(walk, last) => Ok(walk.next_path(&paths.budget)?.map(|next| {
                let shared = last.iter().zip(next).take_while(|(a, b)| a == b).count();
                let grid = paths.maze.grid();
                path.truncate(shared);
                path.extend(next[shared..].iter().map(|&cell| grid.cell(cell)));
                next.clone_into(last);
                shared
            })),
            Self::Hamilton(search) => Ok(search.next_way(path)?.then_some(0)),
        }
    }
}

fn indices(graph: &CellGraph, path: &[Cell]) -> Vec<u32> {
    path.iter().map(|&cell| graph.index(cell)).collect()
}
