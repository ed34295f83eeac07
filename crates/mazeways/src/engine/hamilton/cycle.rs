//! Finds a cycle or path through every vertex of a graph, or proves there is none.
//!
//! A cover by cycles is easy to find, by matching. Neighbouring cycles are spliced where two edges
//! can be swapped. If several remain, an edge of the tightest one is first banned, then required.

use super::cover::Cover;
use super::edges::{Edge, Rule};
use super::pruning::{is_biconnected, settle_edges};
use crate::graph::UnionFind;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

/// The search is strongest where every edge joins a light vertex to a dark one.
#[derive(Default)]
pub(crate) struct ColouredGraph {
    light: Vec<bool>,
    joins_like_colours: bool,
    edges: Vec<Edge>,
}

enum Attempt {
    Found,
    Impossible,
    Unfinished,
}

impl ColouredGraph {
    /// What a search holds for each square: eight half edges and its share of the stacks.
    pub(crate) const BYTES_PER_SQUARE: u64 = 250;

    pub(crate) fn add_vertex(&mut self, light: bool) -> u32 {
        self.light.push(light);
        self.light.len() as u32 - 1
    }

    pub(crate) fn add_edge(&mut self, a: u32, b: u32, required: bool) {
        self.joins_like_colours |= self.light[a as usize] == self.light[b as usize];
        let ends = if self.light[a as usize] { [a, b] } else { [b, a] };
        let rule = if required { Rule::Required } else { Rule::Free };
        self.edges.push(Edge { ends, rule, used: false });
    }

    /// A path through all vertices from `start` to one that `may_end` it.
    pub(crate) fn path(
        mut self,
        start: u32,
        may_end: impl Fn(u32) -> bool,
        budget: &Budget,
    ) -> Result<Option<Vec<u32>>, GaveUp> {
        let len = self.light.len() as u32;
        if len == 1 {
            return Ok(may_end(start).then(|| vec![start]));
        }
        // A tail of one or two more vertices closes the path, and keeps the colours alternating.
        let mut tail = start;
        for _ in 0..2 - len % 2 {
            let next = self.add_vertex(!self.light[tail as usize]);
            self.add_edge(tail, next, true);
            tail = next;
        }
        for end in (0..len).filter(|&end| end != start && may_end(end)) {
            if self.joins_like_colours || self.light[end as usize] != self.light[tail as usize] {
                self.add_edge(tail, end, false);
            }
        }
        Ok(self.cycle(start, budget)?.map(|mut cycle| {
            if cycle[1] >= len {
                cycle[1..].reverse();
            }
            cycle.truncate(len as usize);
            cycle
        }))
    }

    /// A cycle through all vertices, from `start`.
    pub(crate) fn cycle(self, start: u32, budget: &Budget) -> Result<Option<Vec<u32>>, GaveUp> {
        let cover = Cover::new(self.light, self.edges, !self.joins_like_colours, budget)?;
        let Some(cover) = cover else { return Ok(None) };
        let mut search =
            CycleSearch { cover, rng: StableRng::new(0), settled: Vec::new(), branches: 0, budget };
        // A search that goes wrong early rarely recovers, so it restarts with growing patience.
        let mut patience = 8;
        loop {
            match search.attempt(patience)? {
                Attempt::Found => break,
                Attempt::Impossible => return Ok(None),
                Attempt::Unfinished => patience += patience / 4,
            }
        }
        Ok(Some(search.cover.cycle(start).map(|step| step.0).collect()))
    }
}

struct CycleSearch<'a> {
    cover: Cover,
    rng: StableRng,
    /// The edges that are no longer free, in the order they were settled.
    settled: Vec<u32>,
    branches: u64,
    budget: &'a Budget,
}

impl CycleSearch<'_> {
    /// Searches until it has met `patience` dead ends.
    fn attempt(&mut self, mut patience: u64) -> Result<Attempt, GaveUp> {
        // Each banned edge that has yet to be tried as required, with its place in `settled`.
        let mut choices: Vec<(u32, usize)> = Vec::new();
        let mut alive = true;
        loop {
            if alive {
                let cycles = self.splice();
                if cycles.len() == 1 {
                    return Ok(Attempt::Found);
                }
                self.branches += 1;
                self.budget.check(&stages::BRANCHES_SEARCHED, self.branches, None)?;
                settle_edges(&mut self.cover, &mut self.settled);
                if is_biconnected(&self.cover)
                    && let Some(edge) = self.choose(&cycles)
                {
                    choices.push((edge, self.settled.len()));
                    self.settled.push(edge);
                    alive = self.cover.decide(edge, Rule::Banned);
                    continue;
                }
            }
            let Some(&(_, first)) = choices.first() else { return Ok(Attempt::Impossible) };
            patience -= 1;
            let Some((edge, place)) = choices.pop().filter(|_| patience > 0) else {
                self.free_from(first);
                return Ok(Attempt::Unfinished);
            };
            self.free_from(place + 1);
            alive = self.cover.decide(edge, Rule::Required);
        }
    }

    fn free_from(&mut self, place: usize) {
        let edges = &mut self.cover.edges;
        self.settled.drain(place..).for_each(|edge| edges[edge as usize].rule = Rule::Free);
    }

    /// A free edge of the cycle that has fewest; `None` if one has none and so can never open.
    fn choose(&mut self, cycles: &[u32]) -> Option<u32> {
        let cover = &self.cover;
        let is_free = |&edge: &u32| cover.edges[edge as usize].rule == Rule::Free;
        let free_edges = |vertex| cover.cycle(vertex).map(|step| step.1).filter(is_free);
        let (count, tightest) =
            cycles.iter().map(|&vertex| (free_edges(vertex).count(), vertex)).min()?;
        free_edges(tightest).nth(self.rng.below(count.max(1)))
    }

    /// Splices cycles while that is possible, and returns a vertex of each that is left.
    fn splice(&mut self) -> Vec<u32> {
        let (mut joined, mut cycles) = (UnionFind::new(self.cover.len()), Vec::new());
        for vertex in 0..self.cover.len() {
            if joined.root(vertex) == vertex {
                self.cover
                    .cycle(vertex as u32)
                    .for_each(|step| joined.join(vertex, step.0 as usize));
                cycles.push(vertex as u32);
            }
        }
        let mut before = usize::MAX;
        while (2..before).contains(&cycles.len()) {
            before = cycles.len();
            for edge in 0..self.cover.edges.len() {
                let [one, other] = self.cover.edges[edge].ends.map(|end| joined.root(end as usize));
                if one != other
                    && let Some(square) = self.square_through(edge as u32)
                {
                    square.iter().for_each(|&edge| self.cover.edges[edge as usize].used ^= true);
                    joined.join(one, other);
                }
            }
            cycles.retain(|&vertex| joined.root(vertex as usize) == vertex as usize);
        }
        cycles
    }

    /// An alternating cycle of four edges that begins with an unused one.
    fn square_through(&self, edge: u32) -> Option<[u32; 4]> {
        let cover = &self.cover;
        let [light, dark] = cover.edges[edge as usize].ends;
        let onward = |vertex: u32, used: bool| {
            let edges =
                cover.edges_at(vertex).iter().filter(move |&&edge| cover.is_free(edge, used));
            edges.map(move |&edge| (edge, cover.across(edge, vertex)))
        };
        // The vertex that closes a path meets half of all others: scanning it would be quadratic.
        let is_small = |vertex| cover.edges_at(vertex).len() <= 16;
        if !cover.is_free(edge, false) || !is_small(dark) {
            return None;
        }
        onward(dark, true).filter(|&(_, next)| is_small(next)).find_map(|(second, next)| {
            onward(next, false).filter(|&(_, last)| is_small(last)).find_map(|(third, last)| {
                let (fourth, _) = onward(last, true).find(|&(_, end)| end == light)?;
                Some([edge, second, third, fourth])
            })
        })
    }
}
