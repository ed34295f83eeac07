//! Proves that some legs cannot keep apart within a weight, by charging tolls on cells.
//!
//! Let each leg take its cheapest way, tolls included. Legs that share no cell pay each toll at most
//! once, so they weigh no less than those ways cost, less all the tolls (Lagrangian relaxation).
//! Each round raises the tolls where legs meet, and lowers those that none pays. Unlike a flow, this
//! never lets a leg end at the stop of another, but it takes many rounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::engine::shortest::Field;
use crate::graph::Problem;
use crate::grid::ones;
use crate::{Budget, GaveUp};

/// After so many rounds without a better bound the steps are halved, at most so many times.
const STALE_ROUNDS: u32 = 12;
const HALVINGS: u32 = 6;
/// The share of the last round's direction that is kept, which damps zigzags.
const MOMENTUM: f64 = 0.7;

pub(super) struct Leg<'a> {
    pub(super) first: u32,
    /// For each cell, the ways that it may take. It ends where it has none.
    pub(super) ways: Vec<u8>,
    pub(super) to_last: &'a Field,
}

#[derive(Clone, Copy, Default)]
struct Toll {
    amount: u64,
    direction: f64,
    payers: u8,
    is_listed: bool,
}

pub(super) struct Tolls<'a> {
    problem: &'a Problem,
    /// Tolls are whole numbers of this part of a weight, so that the bound is exact.
    scale: u64,
    tolls: Vec<Toll>,
    /// The cells that have a toll or a payer.
    listed: Vec<u32>,
    /// The least cost with which each cell was reached, and from where.
    reached: Vec<(u64, u32)>,
    pub(super) work: u64,
}

impl<'a> Tolls<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        let cells = problem.graph.len();
        let (tolls, reached) = (vec![Toll::default(); cells], vec![(u64::MAX, 0); cells]);
        Self { problem, scale: 1, tolls, listed: Vec::new(), reached, work: 0 }
    }

    /// False only if the `legs` weigh more than `most`, which is to say `step` more at least. It
    /// looks at about so many cells as are `allowed`.
    pub(super) fn may_fit(
        &mut self,
        legs: &[Leg],
        (most, step): (u64, u64),
        allowed: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        self.scale = if most < 1 << 40 { 1 << 10 } else { 1 };
        let limit = i128::from(most * self.scale);
        let (mut best, mut stale, mut halvings) = (i128::MIN, 0, 0);
        while self.work < allowed && halvings <= HALVINGS {
            budget.check("cells searched", self.work, None)?;
            let mut cost = 0;
            for leg in legs {
                let Some(cheapest) = self.travel(leg, budget)? else { return Ok(false) };
                cost += i128::from(cheapest);
            }
            let listed = || self.listed.iter().map(|&cell| self.tolls[cell as usize]);
            let bound = cost - listed().map(|toll| i128::from(toll.amount)).sum::<i128>();
            let paid = listed().map(|toll| i128::from(toll.amount) * i128::from(toll.payers));
            if bound > limit {
                return Ok(false);
            } else if listed().all(|toll| toll.payers < 2) && cost - paid.sum::<i128>() <= limit {
                return Ok(true);
            }
            (best, stale) = if bound > best { (bound, 0) } else { (best, stale + 1) };
            if stale == STALE_ROUNDS {
                (stale, halvings) = (0, halvings + 1);
            }
            let missing = (limit - bound) as f64 + (step * self.scale) as f64;
            self.adjust(missing / f64::from(1 << halvings), most * self.scale);
        }
        Ok(true)
    }

    /// Changes the tolls so that the bound would `gain` so much if the legs kept their ways.
    fn adjust(&mut self, gain: f64, highest: u64) {
        let mut norm = 0.0;
        for &cell in &self.listed {
            let toll = &mut self.tolls[cell as usize];
            toll.direction = MOMENTUM * toll.direction + f64::from(toll.payers) - 1.0;
            if toll.amount == 0 {
                toll.direction = toll.direction.max(0.0);
            }
            norm += toll.direction * toll.direction;
        }
        self.work += self.listed.len() as u64 / 4;
        self.listed.retain(|&cell| {
            let toll = &mut self.tolls[cell as usize];
            let change = (toll.direction * gain / norm.max(1.0)).round() as i64;
            let amount = toll.amount.saturating_add_signed(change).min(highest);
            *toll = if amount == 0 { Toll::default() } else { Toll { amount, payers: 0, ..*toll } };
            toll.is_listed
        });
    }

    /// Finds the cheapest way of `leg` by A*, and counts it among the payers of its cells.
    fn travel(&mut self, leg: &Leg, budget: &Budget) -> Result<Option<u64>, GaveUp> {
        let Problem { graph, weights, .. } = self.problem;
        let mut pacer = budget.pacer("cells searched");
        let mut heap = BinaryHeap::from([Reverse((0, 0, leg.first))]);
        let (mut touched, mut cheapest) = (Vec::new(), None);
        while let Some(Reverse((total, rest, cell))) = heap.pop() {
            pacer.advance(4)?;
            self.work += 1;
            let cost = total - rest;
            if cost > self.reached[cell as usize].0 {
                continue;
            } else if leg.ways[cell as usize] == 0 {
                cheapest = Some(cost);
                self.count_payer(leg.first, self.reached[cell as usize].1);
                break;
            }
            for way in ones(leg.ways[cell as usize]) {
                let next = graph.target(cell, way);
                let fare =
                    weights.of_move(way, next) * self.scale + self.tolls[next as usize].amount;
                let (cost, rest) = (cost.saturating_add(fare), leg.to_last.word(next) * self.scale);
                // A cost that is cut short still gives a lower bound.
                let cost = cost.min(u64::MAX / 2);
                if cost < self.reached[next as usize].0 {
                    self.reached[next as usize] = (cost, cell);
                    touched.push(next);
                    heap.push(Reverse((cost + rest, rest, next)));
                }
            }
        }
        touched.into_iter().for_each(|cell| self.reached[cell as usize].0 = u64::MAX);
        Ok(cheapest)
    }

    /// On the way back from `cell` to the `first`, which is a stop and has no toll.
    fn count_payer(&mut self, first: u32, mut cell: u32) {
        while cell != first {
            let toll = &mut self.tolls[cell as usize];
            toll.payers += 1;
            self.listed.extend((!std::mem::replace(&mut toll.is_listed, true)).then_some(cell));
            cell = self.reached[cell as usize].1;
        }
    }
}
