//! Chooses the order in which edges are merged: greedily, then improved by annealed rotations.
//!
//! A seed's samples and the longest route depend on the plan, so it depends on nothing but the
//! network and the measure, and tests pin it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::border::{self, Post};
use super::cost::{Bulk, Model, WIDEST, rough_log};
use super::network::Network;
use super::table::MOST_POSTS;
use super::values::Measure;
use crate::dice::Dice;
use crate::{Budget, GaveUp};

pub(super) const NONE: u32 = u32::MAX;
const PLANNED: &str = "planning steps";
/// Roughly the nanoseconds, per edge, of one sweep of rotations.
const SWEEP_TIME: f64 = 80.0;
/// Planning takes up to this share of the plan's time, and about two seconds at most.
const SHARE: f64 = 0.4;
const MOST_TIME: f64 = 2e9;
/// How readily annealing accepts a loss at first, in doublings of time.
const HEAT: f64 = 0.5;
/// Clusters of so few edges cost too little to be worth rotating.
const SMALL: u32 = 6;

#[derive(Clone)]
struct Cluster {
    children: [u32; 2],
    border: Vec<Post>,
    bulk: Bulk,
    /// Of the join that makes this cluster.
    time: f64,
}

/// A binary tree whose first nodes are the edges, and in which children come before parents.
pub(crate) struct Plan {
    pub(super) children: Vec<[u32; 2]>,
    /// Estimated nanoseconds.
    pub(crate) time: f64,
    /// Estimated bytes of the largest join, and of all tables together.
    pub(super) peak_bytes: f64,
    pub(super) total_bytes: f64,
}

struct Planner<'a> {
    model: Model,
    clusters: Vec<Cluster>,
    leaves: usize,
    scratch: Vec<Post>,
    dice: Dice,
    budget: &'a Budget,
    steps: u64,
}

impl Plan {
    const BYTES_PER_EDGE: u64 = 700;

    /// A plan for a connected network. Planning takes a share of the time that the plan, or a
    /// `rival` method, would.
    pub(crate) fn new(
        network: &Network,
        measure: Measure,
        rival: f64,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let too_many = network.cells.len() >= Post::MOST_VERTICES;
        budget.afford(if too_many {
            u64::MAX
        } else {
            network.edges.len() as u64 * Self::BYTES_PER_EDGE
        })?;
        let leaf = |edge| Cluster {
            children: [NONE; 2],
            border: border::of_edge(network, edge),
            bulk: Bulk { rows: 2.0, edges: 1, moves: edge.moves },
            time: 0.0,
        };
        let mut planner = Planner {
            model: Model::new(network, measure),
            clusters: network.edges.iter().map(leaf).collect(),
            leaves: network.edges.len(),
            scratch: Vec::new(),
            dice: Dice::new(0),
            budget,
            steps: 0,
        };
        if !planner.merge_greedily(network)? {
            budget.afford(u64::MAX)?;
        }
        let (mut best, mut spent, mut sweeps) = (planner.plan(), 0.0, 4);
        loop {
            spent += f64::from(sweeps) * SWEEP_TIME * planner.leaves as f64;
            if spent > MOST_TIME.min(SHARE * best.time.min(rival / 8.0)) {
                return Ok(best);
            }
            planner.anneal(sweeps)?;
            let plan = planner.plan();
            if plan.time < best.time {
                best = plan;
            }
            sweeps *= 2;
        }
    }
}

impl Planner<'_> {
    /// Leaves the border in `scratch`.
    #[inline]
    fn try_merge(&mut self, one: u32, other: u32) -> (Bulk, usize, f64) {
        let (one, other) = (&self.clusters[one as usize], &self.clusters[other as usize]);
        let shared = border::merge(&one.border, &other.border, &mut self.scratch);
        let bulk = self.model.merged(one.bulk, other.bulk, &self.scratch);
        (bulk, shared, self.model.time(one.bulk, other.bulk, shared, bulk))
    }

    fn tick(&mut self) -> Result<(), GaveUp> {
        self.steps += 1;
        if self.steps.is_multiple_of(1 << 14) {
            self.budget.check(PLANNED, self.steps, None)
        } else {
            Ok(())
        }
    }

    /// Always merges the small neighbours whose border grows least. False if borders get hopelessly wide.
    fn merge_greedily(&mut self, network: &Network) -> Result<bool, GaveUp> {
        let mut holders: Vec<Vec<u32>> = vec![Vec::new(); network.cells.len()];
        let mut merged = vec![false; 2 * self.leaves];
        let (mut offers, mut neighbours) = (BinaryHeap::new(), Vec::new());
        for new in 0..2 * self.leaves as u32 - 1 {
            self.tick()?;
            if new as usize >= self.leaves {
                let mut offered =
                    std::iter::from_fn(|| offers.pop()).map(|Reverse((_, pair))| pair);
                let Some(children) =
                    offered.find(|pair: &[u32; 2]| pair.iter().all(|&one| !merged[one as usize]))
                else {
                    return Ok(false);
                };
                children.into_iter().for_each(|child| merged[child as usize] = true);
                let (bulk, _, time) = self.try_merge(children[0], children[1]);
                if self.scratch.len() > 2 * WIDEST {
                    return Ok(false);
                }
                self.clusters.push(Cluster { children, border: self.scratch.clone(), bulk, time });
            }
            for post in &self.clusters[new as usize].border {
                let holders = &mut holders[post.vertex() as usize];
                holders.retain(|&holder| !merged[holder as usize]);
                neighbours.extend_from_slice(holders);
                holders.push(new);
            }
            neighbours.sort_unstable();
            neighbours.dedup();
            for other in neighbours.drain(..) {
                let (bulk, _, _) = self.try_merge(other, new);
                let rows = [other, new].map(|part| self.clusters[part as usize].bulk.rows);
                let growth = rough_log(bulk.rows) - rough_log(rows[0] + rows[1])
                    + rough_log(f64::from(bulk.edges));
                offers.push(Reverse(((growth * 256.0) as i32, [other, new])));
            }
        }
        Ok(true)
    }

    fn anneal(&mut self, sweeps: u32) -> Result<(), GaveUp> {
        let mut stack = Vec::new();
        for sweep in 0..sweeps {
            let heat = HEAT * f64::from(sweeps - sweep - 1) / f64::from(sweeps);
            stack.push(self.clusters.len() as u32 - 1);
            while let Some(node) = stack.pop() {
                self.tick()?;
                self.rotate(node as usize, heat);
                let children = self.clusters[node as usize].children;
                stack.extend(
                    children
                        .into_iter()
                        .filter(|&child| self.clusters[child as usize].bulk.edges > SMALL),
                );
            }
        }
        Ok(())
    }

    /// Tries to swap a child of `node` with a grandchild, which changes two joins and one border.
    fn rotate(&mut self, node: usize, heat: f64) {
        let word = self.dice.word();
        let children = self.clusters[node].children;
        let side = (word & 1) as usize;
        let side = if (children[side] as usize) < self.leaves { 1 - side } else { side };
        let (inner, sinking) = (children[side] as usize, children[1 - side]);
        if inner < self.leaves {
            return;
        }
        let (grandchildren, pick) = (self.clusters[inner].children, (word >> 1 & 1) as usize);
        let (rising, staying) = (grandchildren[pick], grandchildren[1 - pick]);
        let (bulk, shared, inner_time) = self.try_merge(staying, sinking);
        let (top, risen) = (&self.clusters[node], &self.clusters[rising as usize]);
        let shared_above = (self.scratch.len() + risen.border.len() - top.border.len()).div_ceil(2);
        let top_time = self.model.time(bulk, risen.bulk, shared_above, top.bulk);
        let loss =
            rough_log(inner_time + top_time) - rough_log(self.clusters[inner].time + top.time);
        let allowed = heat * (32.0 - rough_log((word >> 32) as f64 + 1.0));
        if shared > 0 && loss <= allowed {
            let cluster = &mut self.clusters[inner];
            std::mem::swap(&mut cluster.border, &mut self.scratch);
            (cluster.children, cluster.bulk, cluster.time) = ([staying, sinking], bulk, inner_time);
            (self.clusters[node].children, self.clusters[node].time) =
                ([inner as u32, rising], top_time);
        }
    }

    fn plan(&self) -> Plan {
        let mut plan = Plan {
            children: vec![[NONE; 2]; self.leaves],
            time: 0.0,
            peak_bytes: 0.0,
            total_bytes: 0.0,
        };
        let (mut stack, mut order) = (vec![self.clusters.len() - 1], Vec::new());
        while let Some(node) = stack.pop() {
            if node >= self.leaves {
                order.push(node);
                let mut children = self.clusters[node].children.map(|child| child as usize);
                // The larger child is built first, so that few tables wait for their sibling.
                children.sort_by_key(|&child| Reverse(self.clusters[child].bulk.edges));
                stack.extend(children);
            }
        }
        let mut places: Vec<u32> = (0..self.clusters.len() as u32).collect();
        for &node in order.iter().rev() {
            let cluster = &self.clusters[node];
            places[node] = plan.children.len() as u32;
            plan.children.push(cluster.children.map(|child| places[child as usize]));
            let bytes = if cluster.border.len() > MOST_POSTS {
                f64::INFINITY
            } else {
                self.model.bytes(cluster.bulk)
            };
            let parts =
                cluster.children.map(|child| self.model.bytes(self.clusters[child as usize].bulk));
            plan.time += cluster.time;
            plan.total_bytes += bytes;
            plan.peak_bytes = plan.peak_bytes.max(2.0 * bytes + parts[0] + parts[1]);
        }
        plan
    }
}
