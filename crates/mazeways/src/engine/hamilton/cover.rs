//! A cover of a graph by disjoint cycles: two used edges at every vertex.
//!
//! Any two covers differ by *alternating* cycles, of used and unused edges in turn. Flipping such a
//! cycle turns one cover into another. Where every edge joins two colours, it leaves light vertices
//! by unused edges and dark ones by used edges, and a plain search finds it.

use super::blossom::Blossoms;
use super::edges::{Edge, NONE, Rule};
use crate::graph::Incidence;
use crate::message::stages;
use crate::{Budget, GaveUp};

pub(super) struct Cover {
    pub(super) edges: Vec<Edge>,
    light: Vec<bool>,
    incidence: Incidence<u32>,
    /// `None` if every edge joins two colours.
    blossoms: Option<Blossoms>,
    /// Scratch: the edge by which a search reached each vertex, and those vertices.
    via: Vec<u32>,
    queue: Vec<u32>,
}

impl Cover {
    /// Some cover that uses the required edges; `None` if there is none.
    pub(super) fn new(
        light: Vec<bool>,
        edges: Vec<Edge>,
        is_bipartite: bool,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let len = light.len();
        let mut cover = Self {
            incidence: Incidence::new(len, edges.iter().map(|edge| edge.ends), |edge, _| edge),
            blossoms: (!is_bipartite).then(|| Blossoms::new(len, edges.len())),
            edges,
            light,
            via: vec![NONE; len],
            queue: Vec::new(),
        };
        Ok(cover.fill(budget)?.then_some(cover))
    }

    fn fill(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        let mut lacking = vec![2i32; self.len()];
        for edge in &mut self.edges {
            edge.used = edge.rule == Rule::Required;
            edge.ends.iter().for_each(|&end| lacking[end as usize] -= i32::from(edge.used));
        }
        if lacking.iter().any(|&edges| edges < 0) {
            return Ok(false);
        }
        let mut unchecked = 0;
        for vertex in 0..self.len() {
            while (self.light[vertex] || !self.is_bipartite()) && lacking[vertex] > 0 {
                let wants =
                    |cover: &Self, end| !cover.light[end as usize] && lacking[end as usize] > 0;
                let end = match &mut self.blossoms {
                    Some(search) => search.augment(&mut self.edges, &self.incidence, vertex as u32),
                    None => self.flip_path(vertex as u32, wants),
                };
                let Some(end) = end else { return Ok(false) };
                lacking[vertex] -= 1;
                lacking[end as usize] -= 1;
                unchecked += self.blossoms.as_ref().map_or(self.queue.len(), Blossoms::work);
            }
            if unchecked > 1 << 16 {
                unchecked = 0;
                budget.check(&stages::CELLS_PREPARED, vertex as u64, Some(self.len() as u64))?;
            }
        }
        Ok(lacking.iter().all(|&edges| edges == 0))
    }

    pub(super) fn len(&self) -> usize {
        self.light.len()
    }

    pub(super) fn is_bipartite(&self) -> bool {
        self.blossoms.is_none()
    }

    pub(super) fn edges_at(&self, vertex: u32) -> &[u32] {
        self.incidence.at(vertex)
    }

    pub(super) fn across(&self, edge: u32, vertex: u32) -> u32 {
        self.edges[edge as usize].across(vertex)
    }

    /// Whether `edge` is free, and `used` or not.
    pub(super) fn is_free(&self, edge: u32, used: bool) -> bool {
        let edge = &self.edges[edge as usize];
        edge.rule == Rule::Free && edge.used == used
    }

    /// Whether an alternating cycle may leave `vertex` by `edge`, in a bipartite graph.
    pub(super) fn leaves(&self, edge: u32, vertex: u32) -> bool {
        let edge = &self.edges[edge as usize];
        edge.rule == Rule::Free && edge.ends[usize::from(edge.used)] == vertex
    }

    /// Gives a free edge a rule, and mends the cover. False if no cover obeys it.
    pub(super) fn decide(&mut self, index: u32, rule: Rule) -> bool {
        let edge = &mut self.edges[index as usize];
        edge.rule = rule;
        if edge.used == (rule == Rule::Required) {
            return true;
        } else if self.blossoms.is_some() {
            return self.flip_by_blossoms(index).is_some();
        }
        let (tail, head) = (edge.ends[usize::from(edge.used)], edge.ends[usize::from(!edge.used)]);
        let mended = self.flip_path(head, |_, end| end == tail).is_some();
        self.edges[index as usize].used ^= mended;
        mended
    }

    /// Flips an edge that is no longer free, with the rest of an alternating cycle.
    fn flip_by_blossoms(&mut self, index: u32) -> Option<()> {
        let Edge { ends, used, .. } = self.edges[index as usize];
        let mut flipped = vec![index];
        let mut lacking = ends[0];
        if !used {
            // Each end gives up an edge, which the search may take again.
            for end in ends {
                let spare = *self.edges_at(end).iter().find(|&&edge| self.is_free(edge, true))?;
                lacking = self.across(spare, end);
                flipped.push(spare);
            }
        }
        flipped.iter().for_each(|&edge| self.edges[edge as usize].used ^= true);
        let end = self.blossoms.as_mut()?.augment(&mut self.edges, &self.incidence, lacking);
        if end.is_none() {
            flipped.iter().for_each(|&edge| self.edges[edge as usize].used ^= true);
        }
        end.map(drop)
    }

    /// Flips a shortest alternating path from `from` to a vertex that is `wanted`, and returns it.
    fn flip_path(&mut self, from: u32, wanted: impl Fn(&Self, u32) -> bool) -> Option<u32> {
        self.queue.drain(..).for_each(|vertex| self.via[vertex as usize] = NONE);
        self.queue.push(from);
        let mut head = 0;
        let end = 'search: loop {
            let vertex = *self.queue.get(head)?;
            head += 1;
            for &edge in self.incidence.at(vertex) {
                let next = self.across(edge, vertex);
                if self.leaves(edge, vertex) && next != from && self.via[next as usize] == NONE {
                    self.via[next as usize] = edge;
                    self.queue.push(next);
                    if wanted(self, next) {
                        break 'search next;
                    }
                }
            }
        };
        let mut vertex = end;
        while vertex != from {
            let edge = self.via[vertex as usize];
            self.edges[edge as usize].used ^= true;
            vertex = self.across(edge, vertex);
        }
        Some(end)
    }

    /// The cycle through `start`, as each vertex with the edge that leaves it.
    pub(super) fn cycle(&self, start: u32) -> impl Iterator<Item = (u32, u32)> {
        let onward = |vertex, came| {
            let mut edges = self.edges_at(vertex).iter().copied();
            Some((vertex, edges.find(|&edge| edge != came && self.edges[edge as usize].used)?))
        };
        std::iter::successors(onward(start, NONE), move |&(vertex, edge)| {
            let next = self.across(edge, vertex);
            if next == start { None } else { onward(next, edge) }
        })
    }
}
