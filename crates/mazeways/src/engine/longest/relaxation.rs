//! The linear relaxation: edges and vertices may be used in part. Its best weight bounds all paths.

use super::cuts::Cuts;
use super::network::Network;
use super::prices::Prices;
use super::program::Program;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

pub(super) struct Relaxation {
    program: Program,
    is_begun: bool,
}

impl Relaxation {
    /// For its terms, twice over, and its vectors, with room for the rows that are added.
    pub(super) const BYTES_PER_EDGE: u64 = 300;

    /// At first it says only that a vertex has twice as much of edges as is used of itself.
    pub(super) fn new(network: &Network) -> Self {
        let (edges, vertices) = (&network.edges, &network.vertices);
        let weights = edges.iter().map(|edge| edge.weight).chain(vertices.iter().map(|_| 0));
        let is_fixed = (0..edges.len()).map(|edge| edge == 0);
        let is_fixed = is_fixed.chain(vertices.iter().map(|vertex| vertex.is_required));
        let degree = |vertex: u32| network.links(vertex).len() as f32;
        let even_share =
            edges.iter().map(|edge| 2.0 / degree(edge.ends[0]).max(degree(edge.ends[1])));
        let values = even_share.map(|share| share.min(1.0)).chain(vertices.iter().map(|_| 1.0));
        let least = is_fixed.map(f32::from).collect();
        let mut program = Program::new(weights.collect(), network.unit, least, values.collect());
        for (vertex, cost) in (0..).zip(vertices.iter().map(|vertex| vertex.cost)) {
            let terms = network.links(vertex).iter().map(|link| (link.edge, 1));
            let own = (edges.len() as u32 + vertex, -2);
            program.add_equation(terms.chain([own]), cost as f32 / network.unit);
        }
        Self { program, is_begun: false }
    }

    /// Adds the rows that the last solution breaks, and solves on for so many `iterations`.
    /// Returns a cost that no path exceeds.
    pub(super) fn tighten(
        &mut self,
        network: &Network,
        iterations: usize,
        rng: &mut StableRng,
        budget: &Budget,
    ) -> Result<u64, GaveUp> {
        let pacer = || budget.pacer(&stages::BOUNDING_STEPS);
        if std::mem::replace(&mut self.is_begun, true) {
            self.program.drop_slack_rows();
            let mut cuts = Cuts::new(network, &self.program.values, pacer());
            cuts.loose_ends();
            cuts.stray_cycles(rng)?;
            cuts.odd_sets(&[0.4, 0.3, 0.2, 0.1, 0.03])?;
            cuts.rows.into_iter().for_each(|row| self.program.add(row));
        }
        self.program.iterate(iterations, &mut pacer())?;
        Ok((self.program.bound() / 2).clamp(0, u64::MAX.into()) as u64)
    }

    pub(super) fn prices(&self, network: &Network) -> Prices {
        let Program { terms, values, multipliers, .. } = &self.program;
        let edges = network.edges.len();
        let mut of_edge = self.program.reduced_weights();
        let of_vertex = of_edge.split_off(edges);
        // Each end is credited with what its own rows charge for the edge, and half of the rest.
        let mut first_share: Vec<f32> = (network.edges.iter())
            .map(|edge| {
                let [one, other] = edge.ends.map(|end| multipliers[end as usize]);
                (edge.weight as f32 / network.unit + one - other) / 2.0
            })
            .collect();
        for row in terms.chunk_by(|one, other| one.row == other.row) {
            if let [edge, end] = row
                && end.factor == -1.0
                && let Some(end) = end.variable.checked_sub(edges as u32)
            {
                let is_first = network.edges[edge.variable as usize].ends[0] == end;
                let half = multipliers[edge.row as usize] / 2.0;
                first_share[edge.variable as usize] += if is_first { half } else { -half };
            }
        }
        Prices { usage: values[..edges].to_vec(), of_edge, of_vertex, first_share }
    }
}
