//! Picks the walk that suits the filters, and lends its paths as cells.

use super::bounded::{Bounded, Bounds};
use super::ink::Cells;
use super::walk::Walk;
use crate::hamilton::{Finish, Search};
use crate::paths::Selection;
use crate::{Cell, Paths, Result};

pub(super) enum Source<'a> {
    Nothing,
    /// With the next ending of the walk's batch; 0 if there is no batch.
    All(Box<Walk<'a, Cells>>, usize),
    /// With the last path.
    Bounded(Box<Bounded>, Vec<u32>),
    EveryCell(Box<Search>),
}

impl<'a> Source<'a> {
    /// A source that begins with the path `first`, or else at the beginning.
    pub(super) fn new(paths: &Paths<'a>, first: Option<&[Cell]>) -> Result<Self> {
        let (maze, grid) = (paths.maze, paths.maze.grid());
        if !paths.is_filtered() {
            return Ok(Self::All(Walk::new(maze, Cells, first, &paths.budget)?.into(), 0));
        }
        let start = grid.index(maze.start()) as u32;
        let indices: Option<Vec<u32>> =
            first.map(|path| path.iter().map(|&cell| grid.index(cell) as u32).collect());
        let bounded = |net, bounds| {
            Self::Bounded(Bounded::new(net, bounds, start, indices.as_deref()).into(), Vec::new())
        };
        let region = match paths.select()? {
            Selection::Nothing => return Ok(Self::Nothing),
            Selection::Shortest(net, _) => return Ok(bounded(net, None)),
            Selection::General(region, _) => *region,
        };
        let (all, alternates) = (region.live.cells().len(), grid.moves().alternates());
        let only_exit = maze.open_exits().next().filter(|_| maze.open_exits().count() == 1);
        if let Some(exit) =
            only_exit.filter(|_| region.visit_all && alternates && all + 1 == grid.open_cells())
        {
            let mut search =
                Search::new(grid.clone(), Finish::At(exit), super::LISTED, &paths.budget)?;
            search.begin(first.unwrap_or(&[maze.start()]));
            return Ok(Self::EveryCell(search.into()));
        }
        let moves = match region.moves {
            Some(moves) => *moves.start() as usize..=*moves.end() as usize,
            None if region.visit_all => all..=all,
            None => 0..=all,
        };
        let (fewest, most) = moves.clone().into_inner();
        let may_end = |exit| fewest < most || maze.colour_allows(grid.cell(exit), most);
        let bounds = Bounds::new(&region.net, region.live, moves, may_end);
        Ok(bounded(region.net, Some(bounds)))
    }

    /// Turns `path`, the last path, into the next. Returns how many cells they surely share.
    pub(super) fn advance(&mut self, paths: &Paths, path: &mut Vec<Cell>) -> Result<Option<usize>> {
        match self {
            Self::Nothing => Ok(None),
            Self::All(walk, next_ending) => {
                let same_batch = *next_ending > 0;
                if !same_batch {
                    if !walk.advance() {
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
                path.truncate(shared);
                path.extend(next[shared..].iter().map(|&cell| paths.maze.grid().cell(cell)));
                next.clone_into(last);
                shared
            })),
            Self::EveryCell(search) => Ok(search.next_way(path)?.then_some(0)),
        }
    }
}
