//! Turns prices into a mended cover: edges are taken greedily, and the loose ends are then paired
//! by trails along which edges are added and removed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cover::Cover;
use super::network::{FIRST_CELL, NONE, Network, SOURCE};
use super::prices::Prices;
use crate::budget::Pacer;
use crate::message::stages;
use crate::{Budget, GaveUp, sort};

/// Costs of trails are whole numbers, with so many to a unit of price.
const SCALE: f32 = 1000.0;
/// An edge whose price is nearer to 0 than this is as good used as unused.
const TIGHT: f32 = 0.15;
/// What a change to an edge costs if the relaxation is wholly against it, besides its price.
const DISSENT: f32 = 0.1;

/// `None` if the source or the sink is left with a loose end.
pub(super) fn round(
    network: &Network,
    prices: &Prices,
    budget: &Budget,
) -> Result<Option<Cover>, GaveUp> {
    let mut pacer = budget.pacer(&stages::CELLS_SEARCHED);
    let mut cover = Cover::new(network);
    let usage = |&edge: &u32| prices.usage[edge as usize];
    let used = (1..network.edges.len() as u32).filter(|edge| usage(edge) > 0.1);
    pacer.each(sort::by_key(used, |edge| !u64::from((usage(edge) * 64.0) as u8)), |edge| {
        let [one, other] = network.edges[edge as usize].ends;
        if cover.degree(one) < 2 && cover.degree(other) < 2 {
            cover.add(one, other);
        }
    })?;
    let labels = vec![Label::UNSEEN; 2 * network.len()];
    let (touched, queue) = (Vec::new(), BinaryHeap::new());
    let mut trails = Trails { network, prices, cover, labels, touched, queue, pacer };
    trails.run(Aim::Fill)?;
    trails.labels.fill(Label::UNSEEN);
    trails.run(Aim::Pair)?;

    let mut cover = trails.cover;
    for mut vertex in 0..network.len() as u32 {
        while let (1, Some(next)) = (cover.degree(vertex), cover.neighbours(vertex).next()) {
            cover.remove(vertex, next);
            vertex = next;
        }
    }
    Ok((cover.degree(SOURCE) == 2).then_some(cover))
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// To give an edge more to two vertices that lack one, at no cost.
    Fill,
    /// To rid two vertices of their loose ends. Vertices may be taken in or given up on the way.
    Pair,
}

/// Of a *state*: twice a vertex, plus 1 if the trail arrives by adding an edge.
#[derive(Clone, Copy)]
struct Label {
    cost: u32,
    parent: u32,
    depth: u32,
    /// An ancestor, chosen so that any other is found in logarithmic time.
    leap: u32,
}

impl Label {
    const UNSEEN: Self = Self { cost: u32::MAX, parent: NONE, depth: NONE, leap: NONE };
}

enum Outcome {
    Found(u32),
    TooFar,
    Exhausted,
}

struct Trails<'a> {
    network: &'a Network,
    prices: &'a Prices,
    cover: Cover,
    labels: Vec<Label>,
    touched: Vec<u32>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    pacer: Pacer<'a>,
}

impl Trails<'_> {
    /// Short and cheap trails go first.
    fn run(&mut self, aim: Aim) -> Result<(), GaveUp> {
        let vertices = 0..self.network.len() as u32;
        let mut waiting: Vec<u32> = vertices.filter(|&vertex| self.is_end(vertex, aim)).collect();
        let (mut most_states, mut most_cost) = (32usize, SCALE as u32 / 4);
        while !waiting.is_empty() {
            for vertex in std::mem::take(&mut waiting) {
                while self.is_end(vertex, aim) {
                    let outcome = self.search(vertex, aim, most_states, most_cost)?;
                    match outcome {
                        Outcome::Found(state) => self.flip(state),
                        Outcome::TooFar => waiting.push(vertex),
                        Outcome::Exhausted => {}
                    }
                    // What one filling has searched in vain, no other need search.
                    let is_dead = aim == Aim::Fill && matches!(outcome, Outcome::Exhausted);
                    let label = Label { cost: if is_dead { 0 } else { u32::MAX }, ..Label::UNSEEN };
                    self.touched.drain(..).for_each(|state| self.labels[state as usize] = label);
                    if !matches!(outcome, Outcome::Found(_)) {
                        break;
                    }
                }
            }
            most_states = most_states.saturating_mul(4);
            most_cost = most_cost.saturating_mul(2);
        }
        Ok(())
    }

    fn is_end(&self, vertex: u32, aim: Aim) -> bool {
        match self.cover.degree(vertex) {
            0 => aim == Aim::Fill && self.price_of(vertex) > TIGHT,
            degree => degree == 1,
        }
    }

    fn price_of(&self, vertex: u32) -> f32 {
        let is_required = self.network.vertices[vertex as usize].is_required;
        if is_required { 1e3 } else { self.prices.of_vertex[vertex as usize] }
    }

    /// The cost of ending up with `vertex` used, or unused.
    fn cost_of(&self, vertex: u32, is_used: bool) -> f32 {
        (if is_used { -self.price_of(vertex) } else { self.price_of(vertex) }).max(0.0)
    }

    /// Dijkstra's search, for a trail that passes no vertex twice.
    fn search(
        &mut self,
        first: u32,
        aim: Aim,
        most_states: usize,
        most_cost: u32,
    ) -> Result<Outcome, GaveUp> {
        let root = 2 * first;
        self.labels[root as usize] = Label { cost: 0, parent: NONE, depth: 0, leap: root };
        self.touched.push(root);
        self.queue.clear();
        self.queue.push(Reverse((0, root)));
        while let Some(Reverse((cost, state))) = self.queue.pop() {
            self.pacer.advance(8)?;
            let (vertex, came_adding) = (state / 2, state % 2 == 1);
            if cost > self.labels[state as usize].cost {
                continue;
            } else if cost > most_cost {
                return Ok(Outcome::TooFar);
            } else if state != root && self.is_end(vertex, aim) {
                return Ok(Outcome::Found(state));
            } else if self.touched.len() > most_states {
                return Ok(Outcome::TooFar);
            }
            let is_hole = self.cover.degree(vertex) == 0;
            for link in self.network.links(vertex).iter().filter(|link| link.edge != 0) {
                let adds = !self.cover.has(vertex, link.to);
                let passing = match (came_adding, adds) {
                    (true, true) if !is_hole => continue,
                    (true, true) => self.cost_of(vertex, true),
                    (false, false) if aim == Aim::Fill || vertex < FIRST_CELL => continue,
                    (false, false) => self.cost_of(vertex, false),
                    (false, true) if state == root => self.cost_of(vertex, true),
                    _ => 0.0,
                };
                let edge = link.edge as usize;
                let (price, usage) = (self.prices.of_edge[edge], self.prices.usage[edge]);
                let (loss, dissent) = if adds { (-price, 1.0 - usage) } else { (price, usage) };
                let ends = self.is_end(link.to, aim);
                let is_barred = match aim {
                    Aim::Fill => {
                        loss > TIGHT || ends != (self.cover.degree(link.to) < 2) || ends && !adds
                    }
                    Aim::Pair => ends && !adds && link.to < FIRST_CELL,
                };
                if !is_barred {
                    let ending = if ends { self.cost_of(link.to, adds) } else { 0.0 };
                    let step =
                        passing + ending + loss.max(0.0) + DISSENT * dissent * dissent * dissent;
                    let cost = cost.saturating_add(1 + (step * SCALE) as u32).min(u32::MAX - 1);
                    self.reach(state, 2 * link.to + u32::from(adds), cost);
                }
            }
        }
        Ok(Outcome::Exhausted)
    }

    fn reach(&mut self, parent: u32, state: u32, cost: u32) {
        let label = |state: u32| self.labels[state as usize];
        if cost >= label(state).cost || self.is_ancestor(state ^ 1, parent) {
            return;
        }
        let Label { depth, leap, .. } = label(parent);
        let farther = label(leap).leap;
        let is_even = depth - label(leap).depth == label(leap).depth - label(farther).depth;
        let leap = if is_even { farther } else { parent };
        self.labels[state as usize] = Label { cost, parent, depth: depth + 1, leap };
        self.touched.push(state);
        self.queue.push(Reverse((cost, state)));
    }

    fn is_ancestor(&self, ancestor: u32, mut state: u32) -> bool {
        let label = |state: u32| self.labels[state as usize];
        let depth = label(ancestor).depth;
        while label(state).depth > depth {
            let Label { parent, leap, .. } = label(state);
            state = if label(leap).depth >= depth { leap } else { parent };
        }
        state == ancestor
    }

    /// Makes the changes of the trail to `last`: removals first, so that there is room.
    fn flip(&mut self, last: u32) {
        for adding in [0, 1] {
            let mut state = last;
            for _ in 0..self.labels[last as usize].depth {
                let parent = self.labels[state as usize].parent;
                match state % 2 {
                    0 if adding == 0 => self.cover.remove(state / 2, parent / 2),
                    1 if adding == 1 => self.cover.add(state / 2, parent / 2),
                    _ => {}
                }
                state = parent;
            }
        }
    }
}
