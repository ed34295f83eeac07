//! The cells that every path crosses, and the blocks between them.

use super::{Live, Net};

const UNSEEN: u32 = u32::MAX;

pub(crate) struct Chain {
    /// The start, then each cell that every path crosses, in path order. Exits are not among them.
    pub(crate) gates: Vec<u32>,
    /// For each gate, whether there is a choice of ways to the next one, or to an exit.
    pub(crate) forks: Vec<bool>,
    /// For each live cell, the gate that its block follows.
    blocks: Vec<u32>,
}

impl Chain {
    /// `net` must be restricted to `live`, and `path` be one of its paths.
    ///
    /// A cell of the path is a gate unless a detour from an earlier cell comes back after it.
    pub(crate) fn new(net: &Net, live: &Live, path: &[u32]) -> Self {
        let end = path.len() as u32 - 1;
        let mut places = vec![UNSEEN; live.cells().len()];
        for (place, &cell) in path.iter().enumerate() {
            live.place(cell).into_iter().for_each(|at| places[at] = place as u32);
        }
        let mut chain =
            Self { gates: Vec::new(), forks: Vec::new(), blocks: vec![UNSEEN; places.len()] };
        let (mut farthest, mut stack) = (0, Vec::new());
        for (place, &cell) in (0..end).zip(path) {
            if farthest <= place {
                chain.gates.push(cell);
                chain.forks.push(false);
            }
            let block = chain.gates.len() - 1;
            live.place(cell).into_iter().for_each(|at| chain.blocks[at] = block as u32);
            stack.push(cell);
            while let Some(from) = stack.pop() {
                for next in net
                    .neighbours(from)
                    .filter(|&next| (from, next) != (cell, path[place as usize + 1]))
                {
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
        chain
    }

    /// The gate that the block of a live cell follows.
    pub(crate) fn block(&self, live: &Live, cell: u32) -> Option<usize> {
        Some(self.blocks[live.place(cell)?] as usize)
    }
}
