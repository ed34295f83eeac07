//! Closes in on the longest path from both sides: a path from below, and a bound from above.

use super::bounds::Bound;
use super::cover::Cover;
use super::crossing::cross;
use super::network::{FIRST_CELL, Network};
use super::posing;
use super::prices::Prices;
use super::relaxation::Relaxation;
use super::rounding::round;
use super::window::{Draft, Manner, Windows};
use crate::graph::Problem;
use crate::grid::Goal;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

/// The work on one cover, in steps, so that a seed repeats.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The steps of the windows, for each vertex.
    pub(super) steps: u64,
    /// How many states a window keeps.
    pub(super) width: usize,
}

/// The iterations of the relaxation in a *round*, between two searches for rows to add.
const ITERATIONS: usize = 200;

/// After any error, the path and the bound so far still hold.
pub(crate) struct LongPath<'a> {
    pub(super) problem: &'a Problem,
    budget: &'a Budget,
    pub(super) network: Network,
    /// The vertices of the best path so far; empty if there is none yet.
    pub(super) best: Vec<u32>,
    pub(super) cost: u64,
    pub(super) bound: Bound,
    relaxation: Option<Relaxation>,
    prices: Prices,
    windows: Windows,
    rng: StableRng,
}

impl<'a> LongPath<'a> {
    /// `problem` must have live cells.
    pub(crate) fn new(problem: &'a Problem, seed: u64, budget: &'a Budget) -> Result<Self, GaveUp> {
        let network = posing::network(problem, budget)?;
        Ok(Self {
            problem,
            budget,
            best: Vec::new(),
            cost: 0,
            bound: posing::first_bound(problem, &network),
            relaxation: None,
            prices: Prices::plain(&network),
            windows: Windows::new(&network),
            rng: StableRng::new(seed),
            network,
        })
    }

    /// By how much the longest path may cost more than the best so far.
    pub(super) fn gap(&self) -> u64 {
        if self.best.is_empty() { u64::MAX } else { self.bound.most - self.cost }
    }

    /// Takes `path` for the best, if it is one of the wanted paths and no worse.
    pub(super) fn offer(&mut self, path: Vec<u32>) {
        let vertices = &self.network.vertices;
        let required = vertices[FIRST_CELL as usize..].iter().filter(|vertex| vertex.is_required);
        let passed = path.iter().filter(|&&vertex| vertices[vertex as usize].is_required);
        let cost = self.network.cost_of(&path);
        // A shorter cycle of the network is no path of the maze.
        let fewest = if self.problem.goal == Goal::Exits { 1 } else { 2 };
        if cost >= self.cost && path.len() >= fewest && passed.count() == required.count() {
            (self.best, self.cost) = (path, cost);
        }
    }

    /// Lowers the bound, and renews the prices. Where that does not fit in memory, both stay.
    pub(super) fn tighten(&mut self, rounds: usize) -> Result<(), GaveUp> {
        let bytes = self.network.edges.len() as u64 * Relaxation::BYTES_PER_EDGE;
        if self.gap() == 0 || self.budget.afford(bytes).is_err() {
            return Ok(());
        }
        let mut relaxation =
            self.relaxation.take().unwrap_or_else(|| Relaxation::new(&self.network));
        for _ in 0..rounds {
            let most = relaxation.tighten(&self.network, ITERATIONS, &mut self.rng, self.budget)?;
            self.bound.lower_to(most);
            if self.gap() == 0 {
                break;
            }
        }
        self.prices = relaxation.prices(&self.network);
        self.relaxation = Some(relaxation);
        Ok(())
    }

    /// Makes a new path from the prices, and crosses it with the best.
    pub(super) fn begin(&mut self, effort: Effort) -> Result<(), GaveUp> {
        if self.gap() == 0 {
            return Ok(());
        }
        let Some(cover) = round(&self.network, &self.prices, self.budget)? else { return Ok(()) };
        let old = self.best.clone();
        let new = self.anneal(cover, effort)?;
        if !old.is_empty() && self.gap() > 0 {
            self.offer(cross(&self.network, new.clone(), &old, self.budget)?);
            self.offer(cross(&self.network, old, &new, self.budget)?);
        }
        Ok(())
    }

    /// Goes on from the best path.
    pub(super) fn resume(&mut self, effort: Effort) -> Result<(), GaveUp> {
        if self.best.is_empty() || self.gap() == 0 {
            return Ok(());
        }
        self.anneal(Cover::of_path(&self.network, &self.best), effort).map(drop)
    }

    /// Solves window after window. Stray cycles cost little at first, so that each can wait for a
    /// cheap way into the path, and then ever more. At last they are dropped. Returns the last path.
    fn anneal(&mut self, mut cover: Cover, effort: Effort) -> Result<Vec<u32>, GaveUp> {
        let (first, steps) = (self.windows.work(), effort.steps * self.network.len() as u64);
        let cells = FIRST_CELL..self.network.len() as u32;
        loop {
            let mut strays = cover.splice(&self.network, self.budget)?;
            let path = cover.main_path();
            self.offer(path.clone());
            let done = self.windows.work() - first;
            if self.gap() == 0 || done >= steps {
                return Ok(path);
            }
            let share = done as f32 / steps as f32;
            if share > 0.85 {
                cover.clear(&std::mem::take(&mut strays));
            }
            let manner = Manner {
                penalty: if share < 0.7 { 2.0 + 8.0 * share } else { 1e3 },
                noise: 0.3 * (1.05 - share),
                width: effort.width,
            };
            let holes: Vec<u32> =
                cells.clone().filter(|&vertex| cover.degree(vertex) == 0).collect();
            for _ in 0..1 + cells.len() / 256 {
                self.budget.check(&stages::LENGTHENING_STEPS, self.windows.work(), None)?;
                let focus = match self.rng.below(10) {
                    0..3 if !strays.is_empty() => strays[self.rng.below(strays.len())],
                    0..8 if !holes.is_empty() => holes[self.rng.below(holes.len())],
                    _ => path[self.rng.below(path.len())],
                };
                let Self { network, prices, windows, rng, .. } = self;
                windows.improve(
                    &mut Draft { network, prices, cover: &mut cover, rng },
                    focus,
                    manner,
                );
                if self.windows.work() - first >= done + steps / 16 {
                    break;
                }
            }
        }
    }
}
