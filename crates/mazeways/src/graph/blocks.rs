//! The *cut cells*, which every path crosses, and the blocks between them.

use super::{CellGraph, Live};
use crate::message::stages;
use crate::{Budget, GaveUp};

const UNSEEN: u32 = u32::MAX;

pub(crate) struct BlockChain {
    /// The start, then each cell that every path crosses, in path order. Exits are not among them.
    pub(crate) cut_cells: Vec<u32>,
    /// For each cut cell, whether there is a choice of ways to the next one, or to an exit.
    pub(crate) forks: Vec<bool>,
    /// For each live cell, the cut cell that its block follows.
    blocks: Vec<u32>,
}

impl BlockChain {
    /// `graph` must be restricted to `live`, and `path` be one of its paths.
    ///
    /// A cell of the path is a cut cell unless a detour from an earlier cell comes back after it.
    pub(crate) fn new(
        graph: &CellGraph,
        live: &Live,
        path: &[u32],
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
        let end = path.len() as u32 - 1;
        let mut places = vec![UNSEEN; live.cells().len()];
        let on_path = (0..).zip(path.iter().filter_map(|&cell| live.place(cell)));
        pacer.each(on_path, |(place, at)| places[at] = place)?;
        let mut chain =
            Self { cut_cells: Vec::new(), forks: Vec::new(), blocks: vec![UNSEEN; places.len()] };
        let mut farthest = 0;
        let mut stack = Vec::new();
        for (place, &cell) in (0..end).zip(path) {
            if farthest <= place {
                chain.cut_cells.push(cell);
                chain.forks.push(false);
            }
            let block = chain.cut_cells.len() - 1;
            if let Some(at) = live.place(cell) {
                chain.blocks[at] = block as u32;
            }
            let along_path = (cell, path[place as usize + 1]);
            stack.push(cell);
            while let Some(from) = stack.pop() {
                pacer.advance(1)?;
                for next in graph.neighbours(from).filter(|&next| (from, next) != along_path) {
                    let rejoins = match live.place(next) {
                        None => end,
                        Some(at) if places[at] != UNSEEN => places[at],
                        Some(at) => {
                            if chain.blocks[at] == UNSEEN {
                                chain.blocks[at] = block as u32;
                                stack.push(next);
                            }
                            continue;
                        }
                    };
                    farthest = farthest.max(rejoins);
                    chain.forks[block] |= rejoins > place;
                }
            }
        }
        Ok(chain)
    }

    /// The cut cell that the block of a live cell follows.
    pub(crate) fn block(&self, live: &Live, cell: u32) -> Option<usize> {
        Some(self.blocks[live.place(cell)?] as usize)
    }
}
