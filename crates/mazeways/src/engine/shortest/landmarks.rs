//! Lower bounds on distances in the core, from the distances to a few far-flung vertices (ALT).

use std::collections::VecDeque;
use std::mem::replace;

use super::contracted::{Contracted, FAR};
use crate::grid::{Cost, STRAIGHT};
use crate::message::stages;
use crate::{Budget, GaveUp};

pub(super) const MOST_LANDMARKS: usize = 16;

/// The costs from the landmarks of a vertex's part, without their lowest bits: one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct LandmarkCosts([i32; MOST_LANDMARKS]);

pub(super) struct Landmarks {
    /// Empty if there are no landmarks.
    costs: Vec<LandmarkCosts>,
    /// How many bits are dropped, so that any cost in the core fits.
    pub(super) shift: u32,
    /// The connected part of each core vertex.
    pub(super) parts: Vec<u32>,
}

impl Landmarks {
    /// In each part, a landmark is far from the nearest earlier one and, to keep it on the rim,
    /// from all of them.
    pub(super) fn new(graph: &Contracted, count: usize, budget: &Budget) -> Result<Self, GaveUp> {
        let core = Vec::from_iter((0..graph.len() as u32).filter(|&at| graph.is_core(at)));
        let mut parts = vec![u32::MAX; graph.len()];
        let mut sources = Vec::new();
        let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
        for &first in &core {
            let (part, mut stack) = (sources.len() as u32, Vec::new());
            if parts[first as usize] == u32::MAX {
                sources.push(first);
                stack.push(first);
            }
            while let Some(vertex) = stack.pop() {
                pacer.advance(1)?;
                let is_new = |&next: &u32| replace(&mut parts[next as usize], part) == u32::MAX;
                stack.extend(graph.links(vertex).map(|link| link.to).filter(is_new));
            }
        }
        let count = if core.is_empty() { 0 } else { count };
        let mut costs = vec![LandmarkCosts::default(); if count > 0 { graph.len() } else { 0 }];
        let mut nearest = vec![FAR; graph.len()];
        let mut totals = vec![0.0f32; graph.len()];
        let shift_for = |widest: Cost| (widest | 1).ilog2().saturating_sub(28);
        let mut shift = shift_for(graph.len() as Cost * STRAIGHT);
        for landmark in 0..count {
            budget.check(&stages::LANDMARKS_PLACED, landmark as u64, Some(count as u64))?;
            let found = search(graph, &sources, budget)?;
            let mut farthest = vec![0.0; sources.len()];
            if landmark == 0 {
                shift = shift_for(core.iter().map(|&at| found[at as usize]).fold(0, Cost::max));
            }
            for vertex in core.iter().map(|&vertex| vertex as usize) {
                pacer.advance(1)?;
                costs[vertex].0[landmark] = (found[vertex] >> shift) as i32;
                nearest[vertex] = nearest[vertex].min(found[vertex]);
                let part = parts[vertex] as usize;
                totals[vertex] += found[vertex] as f32;
                let remoteness = nearest[vertex] as f64 * f64::from(totals[vertex]).powi(4);
                if remoteness > farthest[part] {
                    (farthest[part], sources[part]) = (remoteness, vertex as u32);
                }
            }
        }
        Ok(Self { costs, shift, parts })
    }

    /// No way between two vertices of one part costs less.
    #[inline(always)]
    pub(super) fn bound(&self, one: u32, other: u32) -> Cost {
        let [one, other] = [one, other].map(|vertex| self.costs.get(vertex as usize));
        let (Some(one), Some(other)) = (one, other) else { return 0 };
        let widest = one.0.iter().zip(&other.0).fold(1, |widest, (a, b)| widest.max((a - b).abs()));
        ((widest - 1) as Cost) << self.shift
    }
}

/// Dijkstra's search, in buckets as wide as the cheapest move: within one, order does not matter.
fn search(graph: &Contracted, sources: &[u32], budget: &Budget) -> Result<Vec<Cost>, GaveUp> {
    let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
    let (mut costs, mut done) = (vec![FAR; graph.len()], vec![false; graph.len()]);
    sources.iter().for_each(|&source| costs[source as usize] = 0);
    let (mut buckets, mut passed) = (VecDeque::from([sources.to_vec()]), 0);
    while let Some(bucket) = buckets.pop_front() {
        passed += 1;
        pacer.advance(1 + bucket.len())?;
        for vertex in bucket.into_iter().filter(|&at| !replace(&mut done[at as usize], true)) {
            let here = costs[vertex as usize];
            graph.links(vertex).for_each(|link| {
                if here + link.cost < costs[link.to as usize] {
                    costs[link.to as usize] = here + link.cost;
                    let ahead = ((here + link.cost) / STRAIGHT - passed) as usize;
                    if ahead >= buckets.len() {
                        buckets.resize_with(ahead + 1, Vec::new);
                    }
                    buckets[ahead].push(link.to);
                }
            });
        }
    }
    Ok(costs)
}
