//! A choice of edges in which no vertex has more than two.

use super::network::{FIRST_CELL, NONE, Network, SINK, SOURCE};
use crate::graph::UnionFind;
use crate::message::stages;
use crate::{Budget, GaveUp};

/// It is *mended* if no vertex has just one edge. Then it is the *main* cycle, which has the
/// source, and some *stray* ones.
#[derive(Clone)]
pub(super) struct Cover {
    /// The neighbours of each vertex. A `NONE` comes last.
    neighbours: Vec<[u32; 2]>,
}

impl Cover {
    /// Only the fixed edge.
    pub(super) fn new(network: &Network) -> Self {
        let mut cover = Self { neighbours: vec![[NONE; 2]; network.len()] };
        cover.add(SOURCE, SINK);
        cover
    }

    /// The cycle from the source over `path` to the sink.
    pub(super) fn of_path(network: &Network, path: &[u32]) -> Self {
        let mut cover = Self::new(network);
        let mut last = SOURCE;
        for &vertex in path.iter().chain(&[SINK]) {
            cover.add(last, vertex);
            last = vertex;
        }
        cover
    }

    #[inline]
    pub(super) fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> + use<> {
        self.neighbours[vertex as usize].into_iter().filter(|&next| next != NONE)
    }

    #[inline]
    pub(super) fn degree(&self, vertex: u32) -> usize {
        self.neighbours(vertex).count()
    }

    #[inline]
    pub(super) fn has(&self, one: u32, other: u32) -> bool {
        self.neighbours[one as usize].contains(&other)
    }

    /// The neighbour of `vertex` other than `before`.
    #[inline]
    pub(super) fn after(&self, before: u32, vertex: u32) -> u32 {
        let [one, other] = self.neighbours[vertex as usize];
        one ^ other ^ before
    }

    pub(super) fn add(&mut self, one: u32, other: u32) {
        for (from, to) in [(one, other), (other, one)] {
            let pair = &mut self.neighbours[from as usize];
            debug_assert_eq!(pair[1], NONE);
            *pair = [to, pair[0]];
        }
    }

    pub(super) fn remove(&mut self, one: u32, other: u32) {
        debug_assert!(self.has(one, other));
        for (from, to) in [(one, other), (other, one)] {
            self.neighbours[from as usize] = [self.after(to, from), NONE];
        }
    }

    /// Removes those of `edges` that are used, and adds the others.
    pub(super) fn flip(&mut self, edges: &[[u32; 2]]) {
        let (used, unused): (Vec<_>, Vec<_>) =
            edges.iter().partition(|&&[one, other]| self.has(one, other));
        used.into_iter().for_each(|[one, other]: [u32; 2]| self.remove(one, other));
        unused.into_iter().for_each(|[one, other]| self.add(one, other));
    }

    /// The vertices between the source and the sink, in a mended cover.
    pub(super) fn main_path(&self) -> Vec<u32> {
        self.cycle(SINK, SOURCE).skip(1).take_while(|&vertex| vertex != SINK).collect()
    }

    /// Once round from `first`, away from its neighbour `last`.
    fn cycle(&self, last: u32, first: u32) -> impl Iterator<Item = u32> {
        let step = move |&(before, vertex): &(u32, u32)| {
            (vertex != last).then(|| (vertex, self.after(before, vertex)))
        };
        std::iter::successors(Some((last, first)), step).map(|(_, vertex)| vertex)
    }

    /// Joins two cycles wherever an edge of each can give way to two edges between them. Returns the
    /// vertices of the cycles that are still stray.
    pub(super) fn splice(
        &mut self,
        network: &Network,
        budget: &Budget,
    ) -> Result<Vec<u32>, GaveUp> {
        let mut pacer = budget.pacer(&stages::LENGTHENING_STEPS);
        let mut cycles = UnionFind::new(network.len());
        let mut is_seen = vec![false; network.len()];
        let mut strays = Vec::new();
        for first in 0..network.len() as u32 {
            let Some(last) = self.neighbours(first).next() else { continue };
            if is_seen[first as usize] {
                continue;
            }
            for vertex in self.cycle(last, first) {
                pacer.advance(1)?;
                is_seen[vertex as usize] = true;
                cycles.join(first as usize, vertex as usize);
                if first != SOURCE {
                    strays.push(vertex);
                }
            }
        }
        loop {
            let mut has_joined = false;
            for &vertex in &strays {
                pacer.advance(8)?;
                has_joined |= self.splice_at(network, vertex, &mut cycles);
            }
            strays.retain(|&vertex| cycles.root(vertex as usize) != SOURCE as usize);
            if !has_joined {
                return Ok(strays);
            }
        }
    }

    fn splice_at(&mut self, network: &Network, vertex: u32, cycles: &mut UnionFind) -> bool {
        for across in network.links(vertex).iter().map(|link| link.to) {
            if across < FIRST_CELL || cycles.root(across as usize) == cycles.root(vertex as usize) {
                continue;
            }
            for next in self.neighbours(vertex) {
                let closes =
                    |&beyond: &u32| beyond != SINK && network.edge_between(next, beyond).is_some();
                if let Some(beyond) = self.neighbours(across).find(closes) {
                    self.remove(vertex, next);
                    self.remove(across, beyond);
                    self.add(vertex, across);
                    self.add(next, beyond);
                    cycles.join(vertex as usize, across as usize);
                    return true;
                }
            }
        }
        false
    }

    /// Drops every edge of these vertices.
    pub(super) fn clear(&mut self, vertices: &[u32]) {
        for &vertex in vertices {
            self.neighbours(vertex).for_each(|next| self.remove(vertex, next));
        }
    }
}
