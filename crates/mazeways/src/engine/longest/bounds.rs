//! What counting the cells says about the cost of a path.

use super::network::{FIRST_CELL, Network, SINK, SOURCE};

#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// No path costs more.
    pub(super) most: u64,
    /// The remainder by 2 of every path's cost, if that is known.
    parity: Option<u64>,
}

impl Bound {
    /// Every cell, and the dearest exit.
    pub(super) fn of_all_cells(network: &Network) -> Self {
        let cells: u64 = network.vertices.iter().map(|vertex| u64::from(vertex.cost)).sum();
        Self { most: cells + dearest_exit(network), parity: None }
    }

    /// For cells that all cost 1, where each move leads to the other `colour`.
    pub(super) fn of_colours(network: &Network, colour: impl Fn(u32) -> usize) -> Self {
        let colour = |vertex: u32| colour(network.vertices[vertex as usize].cell);
        let mut cells = [0u64; 2];
        (FIRST_CELL..network.len() as u32).for_each(|vertex| cells[colour(vertex)] += 1);
        let colours_beside = |end: u32| {
            let links = network.links(end).iter().filter(|link| link.edge != 0);
            let has = move |&wanted: &usize| links.clone().any(|link| colour(link.to) == wanted);
            [0, 1].into_iter().filter(has)
        };
        let most = |first: usize, last: usize| match first == last {
            true => 2 * (cells[first] - 1).min(cells[1 - first]) + 1,
            false => 2 * cells[0].min(cells[1]),
        };
        let exit = dearest_exit(network);
        let costs: Vec<u64> = colours_beside(SOURCE)
            .flat_map(|first| colours_beside(SINK).map(move |last| most(first, last) + exit))
            .collect();
        let most = costs.iter().copied().max().unwrap_or(0);
        Self { most, parity: costs.iter().all(|cost| cost % 2 == most % 2).then_some(most % 2) }
    }

    /// Takes in that no path costs more than `most`.
    pub(super) fn lower_to(&mut self, most: u64) {
        let is_off = self.parity.is_some_and(|parity| most % 2 != parity);
        self.most = self.most.min(most.saturating_sub(is_off.into()));
    }
}

fn dearest_exit(network: &Network) -> u64 {
    network.links(SINK).iter().map(|link| network.exit_cost(link.to)).max().unwrap_or(0)
}
