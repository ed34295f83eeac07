//! What the relaxation tells the search. Any values are safe: they guide, and prove nothing.

use super::network::{Network, SINK, SOURCE};

/// All are in units of the mean cost of a cell, on the scale of edge weights: a cell is worth 2.
pub(super) struct Prices {
    /// How much of each edge the relaxation uses, from 0 to 1.
    pub(super) usage: Vec<f32>,
    /// The reduced weight of each edge. It is lost by leaving the edge out, or, if negative, by
    /// using it.
    pub(super) of_edge: Vec<f32>,
    /// The same for each vertex.
    pub(super) of_vertex: Vec<f32>,
    /// The part of each edge's weight that is credited to its first end.
    pub(super) first_share: Vec<f32>,
}

impl Prices {
    /// Each vertex is worth its cost, and all edges are alike but for short cuts.
    pub(super) fn plain(network: &Network) -> Self {
        let cost = |vertex: u32| network.vertices[vertex as usize].cost as f32 / network.unit;
        let edges = &network.edges;
        let mut prices = Self {
            usage: vec![0.5; edges.len()],
            of_edge: vec![0.0; edges.len()],
            of_vertex: (0..network.len() as u32).map(|vertex| 2.0 * cost(vertex)).collect(),
            first_share: (edges.iter())
                .map(|edge| edge.weight as f32 / network.unit - cost(edge.ends[1]))
                .collect(),
        };
        for edge in short_cuts(network) {
            (prices.usage[edge as usize], prices.of_edge[edge as usize]) = (0.0, -100.0);
        }
        prices
    }
}

/// The edges that lead from a single start straight to the sink, or by a cell with no other edge.
/// With those, a cover would have all other cells in stray cycles.
fn short_cuts(network: &Network) -> Vec<u32> {
    let [_, first] = network.links(SOURCE) else { return Vec::new() };
    let mut edges = Vec::new();
    for link in network.links(first.to) {
        match network.links(link.to) {
            _ if link.to == SINK => edges.push(link.edge),
            [last, _] if last.to == SINK && link.to != SOURCE => {
                edges.extend([link.edge, last.edge])
            }
            _ => {}
        }
    }
    edges
}
