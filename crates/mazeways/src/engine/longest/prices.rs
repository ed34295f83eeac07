//! What the relaxation tells the search. Any values are safe: they guide, and prove nothing.

use super::network::Network;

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
    /// Each vertex is worth its cost, and all edges are alike.
    pub(super) fn plain(network: &Network) -> Self {
        let cost = |vertex: u32| network.vertices[vertex as usize].cost as f32 / network.unit;
        let edges = &network.edges;
        Self {
            usage: vec![0.5; edges.len()],
            of_edge: vec![0.0; edges.len()],
            of_vertex: (0..network.len() as u32).map(|vertex| 2.0 * cost(vertex)).collect(),
            first_share: (edges.iter())
                .map(|edge| edge.weight as f32 / network.unit - cost(edge.ends[1]))
                .collect(),
        }
    }
}
