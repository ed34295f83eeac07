//! Finds inequalities that every path meets, and a fractional solution breaks.
//!
//! The variables are the edges, and after them the vertices.

use super::network::{FIRST_CELL, NONE, Network, SOURCE};
use super::program::Row;
use crate::budget::Pacer;
use crate::graph::UnionFind;
use crate::rng::StableRng;
use crate::{GaveUp, sort};

/// A row is wanted if it is broken by more than this.
const BREACH: f32 = 0.05;
/// Less room than this on an edge is none.
const NO_ROOM: f32 = 0.004;
/// A longer row would slow every iteration, and its limit would not be exact as a float.
const MOST_TERMS: usize = 2000;

pub(super) struct Cuts<'a> {
    network: &'a Network,
    of_edge: &'a [f32],
    of_vertex: &'a [f32],
    pacer: Pacer<'a>,
    pub(super) rows: Vec<Row>,
}

impl<'a> Cuts<'a> {
    pub(super) fn new(network: &'a Network, values: &'a [f32], pacer: Pacer<'a>) -> Self {
        let (of_edge, of_vertex) = values.split_at(network.edges.len());
        Self { network, of_edge, of_vertex, pacer, rows: Vec::new() }
    }

    fn variable(&self, vertex: u32) -> u32 {
        self.of_edge.len() as u32 + vertex
    }

    /// An edge is used no more than its ends are.
    pub(super) fn loose_ends(&mut self) {
        for (edge, ends) in (0..).zip(self.network.edges.iter().map(|edge| edge.ends)) {
            for end in ends {
                if self.of_edge[edge as usize] > self.of_vertex[end as usize] + BREACH {
                    let terms = vec![(edge, 1), (self.variable(end), -1)];
                    self.rows.push(Row { terms, limit: 0 });
                }
            }
        }
    }

    /// Two edges leave any set that has a used vertex and lacks the source.
    ///
    /// So each vertex must be able to send twice its value to the source. It is enough to reach
    /// the vertices of greater value, which have been tried before, and that keeps searches short.
    pub(super) fn stray_cycles(&mut self, rng: &mut StableRng) -> Result<(), GaveUp> {
        let network = self.network;
        let rank = |vertex: u32| {
            let value = (self.of_vertex[vertex as usize] * 50.0).round() as u8;
            (u64::from(value) << 32 | u64::from(rng.word() as u32), vertex)
        };
        let order = sort::distinct((1..network.len() as u32).map(rank));
        let mut flow = Flow::new(network, self.of_edge);
        for (_, vertex) in order.into_iter().rev() {
            let wanted = 2.0 * (self.of_vertex[vertex as usize] - BREACH);
            if flow.falls_short(vertex, wanted, &mut self.pacer)? && flow.reached.len() > 2 {
                let links = flow.reached.iter().flat_map(|&inner| network.links(inner));
                let leaving = links.filter(|link| flow.came_by[link.to as usize] == NONE);
                let mut terms: Vec<_> = leaving.map(|link| (link.edge, -1)).collect();
                let crossing: f32 = terms.iter().map(|term| self.of_edge[term.0 as usize]).sum();
                terms.push((self.variable(vertex), 2));
                if terms.len() <= MOST_TERMS && crossing < wanted {
                    self.rows.push(Row { terms, limit: 0 });
                }
            }
            flow.is_drain[vertex as usize] = true;
        }
        Ok(())
    }

    /// An even number of edges leave any set. So of an odd choice among them one is unused, or one
    /// of the others is used. The sets that are tried hang together by edges that are `undecided`
    /// by at least so much.
    pub(super) fn odd_sets(&mut self, undecided: &[f32]) -> Result<(), GaveUp> {
        let network = self.network;
        let doubt = |edge: usize| self.of_edge[edge].min(1.0 - self.of_edge[edge]);
        let mut sets = UnionFind::new(network.len());
        let mut has_row = vec![false; network.len()];
        for &least in undecided {
            self.pacer.advance(4 * network.edges.len())?;
            for (edge, &[one, other]) in network.edges.iter().map(|edge| &edge.ends).enumerate() {
                if doubt(edge) >= least && one >= FIRST_CELL {
                    sets.join(one as usize, other as usize);
                }
            }
            // For each set, whether an odd number of its edges are nearer to used, and their doubt.
            let mut borders = vec![(false, 0.0f32); network.len()];
            let mut crossings = Vec::new();
            for (edge, ends) in network.edges.iter().map(|edge| edge.ends).enumerate() {
                let ends = ends.map(|end| sets.root(end as usize) as u32);
                for set in ends.into_iter().filter(|_| ends[0] != ends[1]) {
                    borders[set as usize].0 ^= self.of_edge[edge] > 0.5;
                    borders[set as usize].1 += doubt(edge);
                    crossings.push((set, edge as u32));
                }
            }
            crossings.retain(|&(set, _)| {
                let (is_odd, doubt) = borders[set as usize];
                is_odd && doubt < 1.0 - 4.0 * BREACH && !has_row[set as usize]
            });
            crossings.sort_unstable();
            for border in crossings.chunk_by(|one, other| one.0 == other.0) {
                let term = |&(_, edge): &(u32, u32)| {
                    (edge, if self.of_edge[edge as usize] > 0.5 { 1 } else { -1 })
                };
                let terms: Vec<(u32, i8)> = border.iter().map(term).collect();
                let limit = terms.iter().filter(|term| term.1 == 1).count() as i32 - 1;
                has_row[border[0].0 as usize] = true;
                if terms.len() <= MOST_TERMS {
                    self.rows.push(Row { terms, limit });
                }
            }
        }
        Ok(())
    }
}

/// A flow from one vertex to the *drains*, by shortest augmenting paths.
struct Flow<'a> {
    network: &'a Network,
    capacities: &'a [f32],
    is_drain: Vec<bool>,
    /// Along each edge from its first end.
    sent: Vec<f32>,
    loaded: Vec<u32>,
    /// The vertices of the last search, and for each vertex the edge to it, or `NONE`.
    reached: Vec<u32>,
    came_by: Vec<u32>,
}

impl<'a> Flow<'a> {
    fn new(network: &'a Network, capacities: &'a [f32]) -> Self {
        let is_drain = (0..network.len() as u32).map(|vertex| vertex == SOURCE).collect();
        let (sent, came_by) = (vec![0.0; capacities.len()], vec![NONE; network.len()]);
        let (loaded, reached) = Default::default();
        Self { network, capacities, is_drain, sent, loaded, reached, came_by }
    }

    /// If less than `wanted` can be sent, the vertices that were reached lie behind a least cut.
    fn falls_short(
        &mut self,
        from: u32,
        mut wanted: f32,
        pacer: &mut Pacer,
    ) -> Result<bool, GaveUp> {
        self.loaded.drain(..).for_each(|edge| self.sent[edge as usize] = 0.0);
        while wanted > 0.0 {
            let drain = self.search(from);
            pacer.advance(4 * self.reached.len())?;
            let Some(drain) = drain else { return Ok(true) };
            let first = self.loaded.len();
            let (mut vertex, mut amount) = (drain, wanted);
            while vertex != from {
                let (edge, before) = self.step_back(vertex);
                amount = amount.min(self.room(edge, before, vertex));
                self.loaded.push(edge);
                vertex = before;
            }
            vertex = drain;
            for _ in first..self.loaded.len() {
                let (edge, before) = self.step_back(vertex);
                self.sent[edge as usize] += if before < vertex { amount } else { -amount };
                vertex = before;
            }
            wanted -= amount;
        }
        Ok(false)
    }

    fn step_back(&self, vertex: u32) -> (u32, u32) {
        let edge = self.came_by[vertex as usize];
        let [one, other] = self.network.edges[edge as usize].ends;
        (edge, one ^ other ^ vertex)
    }

    fn room(&self, edge: u32, from: u32, to: u32) -> f32 {
        let sent = self.sent[edge as usize];
        self.capacities[edge as usize] - if from < to { sent } else { -sent }
    }

    fn search(&mut self, from: u32) -> Option<u32> {
        self.reached.drain(..).for_each(|vertex| self.came_by[vertex as usize] = NONE);
        self.reached.push(from);
        self.came_by[from as usize] = 0;
        let mut at = 0;
        while let Some(&vertex) = self.reached.get(at) {
            at += 1;
            for link in self.network.links(vertex) {
                if self.came_by[link.to as usize] == NONE
                    && self.room(link.edge, vertex, link.to) > NO_ROOM
                {
                    self.came_by[link.to as usize] = link.edge;
                    self.reached.push(link.to);
                    if self.is_drain[link.to as usize] {
                        return Some(link.to);
                    }
                }
            }
        }
        None
    }
}
