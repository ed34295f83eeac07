//! Counts knight's tours, on the same tables as paths.

use num_bigint::BigUint;

use super::tree::{Edge, Keep, Measure, Network, Tree, Use, sum};
use crate::graph::Net;
use crate::{Result, Tours};

impl Tours<'_> {
    /// How many tours [`list`](Self::list) gives. But closed tours are counted as cycles: once
    /// each, whatever their start and direction.
    ///
    /// ```
    /// let board = mazeways::Board::new(5, 5)?;
    /// assert_eq!(board.tours().count()?.to_string(), "1728");
    /// # Ok::<(), mazeways::Error>(())
    /// ```
    pub fn count(&self) -> Result<BigUint> {
        if self.forbidden()?.is_some() {
            return Ok(BigUint::ZERO);
        }
        self.budget.afford(self.board.squares().saturating_mul(4000))?;
        // From here on, every square has two edges and the network is connected.
        if self.find()?.is_err() {
            return Ok(BigUint::ZERO);
        } else if self.board.squares() == 1 {
            return Ok(1u8.into());
        }
        let grid = self.board.grid()?;
        let net = Net::of_grid(&grid);
        let squares: Vec<u32> = self.board.cells().map(|cell| grid.index(cell) as u32).collect();
        let start = match self.closed {
            true => squares.iter().copied().min_by_key(|&square| net.neighbours(square).count()),
            false => self.start.map(|start| grid.index(start) as u32),
        };
        let mut network = Network::new(squares.clone(), true, false);
        for (from, &square) in (0..).zip(&squares) {
            for to in net
                .neighbours(square)
                .filter(|&next| next > square)
                .filter_map(|next| squares.binary_search(&next).ok())
            {
                network.add(Edge { from, to: Some(to as u32), way: 0, moves: 1, rule: Use::Free });
            }
            if Some(square) == start {
                network.add_stub(from, Use::Required);
            } else if !self.closed || net.neighbours(square).any(|next| Some(next) == start) {
                network.add_stub(from, Use::Free);
            }
        }
        let tree = Tree::planned(network, Measure::Count, Keep::Root, &self.budget)?;
        let paths = sum(tree.totals());
        Ok(match start {
            None => paths << 1,
            Some(_) if self.closed => paths >> 1,
            Some(_) => paths,
        })
    }
}
