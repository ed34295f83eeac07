//! A cover of a two-coloured graph by disjoint cycles: two used edges at every vertex.
//!
//! Any two covers differ by *alternating* cycles, which leave light vertices by unused edges and
//! dark ones by used edges. Flipping such a cycle turns one cover into another.

use crate::{Budget, GaveUp};

pub(super) const NONE: u32 = u32::MAX;

/// What has been decided about an edge.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Free,
    Required,
    Banned,
}

pub(super) struct Edge {
    /// The light end, then the dark one.
    pub(super) ends: [u32; 2],
    pub(super) rule: Rule,
    pub(super) used: bool,
}

pub(super) struct Cover {
    pub(super) edges: Vec<Edge>,
    light: Vec<bool>,
    /// The edges of vertex `v` are `incident[first[v]..first[v + 1]]`.
    first: Vec<u32>,
    incident: Vec<u32>,
    /// Scratch: the edge by which a search reached each vertex, and those vertices.
    via: Vec<u32>,
    queue: Vec<u32>,
}

impl Cover {
    /// Some cover that uses the required edges; `None` if there is none.
    pub(super) fn new(
        light: Vec<bool>,
        edges: Vec<Edge>,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let len = light.len();
        let mut first = vec![0; len + 1];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| first[end as usize] += 1);
        (1..=len).for_each(|vertex| first[vertex] += first[vertex - 1]);
        let mut incident = vec![0; 2 * edges.len()];
        for (index, edge) in edges.iter().enumerate().rev() {
            for end in edge.ends {
                first[end as usize] -= 1;
                incident[first[end as usize] as usize] = index as u32;
            }
        }
        let mut cover =
            Self { edges, light, first, incident, via: vec![NONE; len], queue: Vec::new() };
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
            while self.light[vertex] && lacking[vertex] > 0 {
                let wants = |cover: &Self, end: u32| {
                    !cover.light[end as usize] && lacking[end as usize] > 0
                };
                let Some(end) = self.flip_path(vertex as u32, wants) else { return Ok(false) };
                lacking[vertex] -= 1;
                lacking[end as usize] -= 1;
                unchecked += self.queue.len();
            }
            if unchecked > 1 << 16 {
                unchecked = 0;
                budget.check("squares paired", vertex as u64, Some(self.len() as u64))?;
            }
        }
        Ok(lacking.iter().all(|&edges| edges == 0))
    }

    pub(super) fn len(&self) -> usize {
        self.light.len()
    }

    pub(super) fn edges_at(&self, vertex: u32) -> &[u32] {
        &self.incident
            [self.first[vertex as usize] as usize..self.first[vertex as usize + 1] as usize]
    }

    pub(super) fn across(&self, edge: u32, vertex: u32) -> u32 {
        let [light, dark] = self.edges[edge as usize].ends;
        light ^ dark ^ vertex
    }

    /// Whether an alternating cycle may leave `vertex` by `edge`.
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
        }
        let (tail, head) = (edge.ends[usize::from(edge.used)], edge.ends[usize::from(!edge.used)]);
        let mended = self.flip_path(head, |_, end| end == tail).is_some();
        self.edges[index as usize].used ^= mended;
        mended
    }

    /// Flips a shortest alternating path from `from` to a vertex that is `wanted`, and returns it.
    fn flip_path(&mut self, from: u32, wanted: impl Fn(&Self, u32) -> bool) -> Option<u32> {
        self.queue.drain(..).for_each(|vertex| self.via[vertex as usize] = NONE);
        self.queue.push(from);
        let mut head = 0;
        let end = 'search: loop {
            let vertex = *self.queue.get(head)?;
            head += 1;
            for slot in self.first[vertex as usize]..self.first[vertex as usize + 1] {
                let edge = self.incident[slot as usize];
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
            Some(self.across(edge, vertex))
                .filter(|&next| next != start)
                .and_then(|next| onward(next, edge))
        })
    }
}
