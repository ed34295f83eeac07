//! The search itself.
//!
//! A step tests only what takes constant time. A [`Probe`] sees far more, but takes time linear in
//! the maze. So the search probes only when it has backtracked for a while without a find, and
//! spends on that about as many steps as it has wasted. It then backs out to the first cell from
//! which the path was lost.

use std::sync::Arc;

use super::bounds::LowerBounds;
use super::probe::{Prefix, Probe};
use crate::graph::Problem;
use crate::grid::{Goal, ones};
use crate::render::LISTED;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

/// Roughly what a step takes.
pub(crate) const NANOSECONDS_PER_STEP: f64 = 8.0;
/// The depths, frames, bounds and probe.
const BYTES_PER_CELL: u64 = 96;
/// The steps after a find before the first probe, and the cells that it may look at.
const GRACE: u64 = 64;
/// The steps that a cell of a probe counts for.
const STEPS_PER_PROBED_CELL: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Found,
    Exhausted,
    /// The steps that were granted have run out. The search can go on.
    Paused,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    weight: u64,
    /// How many checkpoints are behind, and which, as [`LowerBounds::pass`] has it.
    checkpoints: u32,
    passed: u32,
    untried: u8,
}

pub(crate) struct Backtracker {
    problem: Arc<Problem>,
    checkpoint_numbers: Vec<u32>,
    bounds: Option<LowerBounds>,
    probe: Option<Probe>,
    least: u64,
    most: u64,
    /// Whether a cycle must begin at its first cell in reading order.
    begins_lowest: bool,
    next_start: usize,
    path: Vec<u32>,
    frames: Vec<Frame>,
    /// Each cell's place in `path` plus one; 0 if it is free.
    depths: Vec<u32>,
    /// The weight of `path`, if that is whole and has yet to be handed out.
    pending: Option<u64>,
    /// Of the last find.
    weight: u64,
    /// How many cells have stayed on the path since the last find, and did before that one.
    unchanged: usize,
    shared: usize,
    /// The longest that the path has been since the last find.
    deepest: usize,
    steps: u64,
    /// When the search last found a path or went deeper, and when it is to probe and to check.
    progressed_at: u64,
    probe_at: u64,
    check_at: u64,
    found: u64,
}

impl Backtracker {
    /// With `will_bound`, [`Self::set_most`] may be called.
    pub(crate) fn new(
        problem: Arc<Problem>,
        will_bound: bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        budget.afford(
            problem.graph.len() as u64 * BYTES_PER_CELL / 4
                + problem.live.cells().len() as u64 * BYTES_PER_CELL,
        )?;
        let is_bounded = will_bound || problem.lengths.is_some();
        let (least, most) = problem.allowed().into_inner();
        Ok(Self {
            checkpoint_numbers: problem.checkpoint_numbers(),
            bounds: is_bounded.then(|| LowerBounds::new(&problem, budget)).transpose()?,
            probe: None,
            least,
            most,
            begins_lowest: false,
            next_start: 0,
            path: Vec::new(),
            frames: Vec::new(),
            depths: vec![0; problem.graph.len()],
            pending: None,
            weight: 0,
            unchanged: 0,
            shared: 0,
            deepest: 0,
            steps: 0,
            progressed_at: 0,
            probe_at: GRACE,
            check_at: 0,
            found: 0,
            problem,
        })
    }

    /// Finds a cycle only from its first cell in reading order, if it may begin at any.
    pub(super) fn beginning_lowest(self) -> Self {
        Self { begins_lowest: self.problem.any_start && self.problem.goal == Goal::Closed, ..self }
    }

    /// The last find.
    pub(crate) fn path(&self) -> &[u32] {
        &self.path
    }

    pub(crate) fn weight(&self) -> u64 {
        self.weight
    }

    /// How many cells the last find shares with the one before, at least.
    pub(crate) fn shared(&self) -> usize {
        self.shared
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// No path weighs less.
    pub(crate) fn lower_bound(&self) -> u64 {
        let from = |&start: &u32| {
            let weight = self.problem.weights.of_start(start);
            let passed = self.frame_at(Frame::default(), start, weight).map(|frame| frame.passed);
            let rest =
                self.bounds.as_ref().zip(passed).map(|(all, passed)| all.rest(start, passed));
            weight.saturating_add(rest.unwrap_or(0))
        };
        self.problem.starts.iter().map(from).min().unwrap_or(0).max(self.least)
    }

    /// From now on, finds only paths of at most this weight.
    pub(crate) fn set_most(&mut self, weight: u64) {
        self.most = weight;
    }

    /// Goes back to the beginning.
    pub(crate) fn restart(&mut self) {
        self.back_out_to(0);
        self.next_start = 0;
        self.pending = None;
    }

    /// Makes `path`, which must be a wanted one, the next find.
    pub(crate) fn jump_to(&mut self, path: &[u32]) {
        self.restart();
        let problem = Arc::clone(&self.problem);
        self.next_start = problem.starts.partition_point(|&start| start <= path[0]);
        self.enter(Frame::default(), path[0], problem.weights.of_start(path[0]));
        for (depth, (&from, &to)) in path.iter().zip(&path[1..]).enumerate() {
            self.frames[depth].untried = problem.graph.ways_after(from, to);
            if let Some((way, _)) = problem.graph.ways(from).find(|&(_, next)| next == to) {
                self.follow(&problem, way);
            }
        }
    }

    /// Searches on for at most so many `steps`. After an error it can go on, and loses no path.
    pub(crate) fn advance(&mut self, steps: u64, budget: &Budget) -> Result<Outcome, GaveUp> {
        let problem = Arc::clone(&self.problem);
        self.run(&problem, steps, budget, |_| false)
    }

    /// The same, but shows each find to `goes_on`, and returns it only if that is false.
    #[inline]
    pub(super) fn run(
        &mut self,
        problem: &Problem,
        steps: u64,
        budget: &Budget,
        mut goes_on: impl FnMut(&Self) -> bool,
    ) -> Result<Outcome, GaveUp> {
        let last_step = self.steps.saturating_add(steps);
        loop {
            if let Some(weight) = self.pending.take() {
                self.weight = weight;
                self.shared = std::mem::replace(&mut self.unchanged, self.path.len());
                self.deepest = self.path.len();
                self.progressed_at = self.steps;
                self.probe_at = self.steps + GRACE;
                self.found += 1;
                if !goes_on(self) {
                    return Ok(Outcome::Found);
                }
            }
            self.steps += 1;
            if self.steps >= self.check_at {
                self.check_at = self.steps + (1 << 16);
                budget.check(LISTED, self.found, None)?;
            }
            if self.steps > last_step {
                return Ok(Outcome::Paused);
            }
            let Some(frame) = self.frames.last_mut() else {
                let Some(&start) = problem.starts.get(self.next_start) else {
                    return Ok(Outcome::Exhausted);
                };
                self.next_start += 1;
                self.enter(Frame::default(), start, problem.weights.of_start(start));
                continue;
            };
            if let Some(way) = ones(frame.untried).next() {
                frame.untried &= frame.untried - 1;
                self.follow(problem, way);
            } else {
                self.back_out_to(self.path.len() - 1);
                if self.steps >= self.probe_at {
                    self.back_out_of_dead_end(budget)?;
                }
            }
        }
    }

    /// Makes the move `way` from the head, if the rules allow it.
    #[inline]
    fn follow(&mut self, problem: &Problem, way: usize) {
        let depth = self.path.len() - 1;
        let (frame, next) = (self.frames[depth], problem.graph.target(self.path[depth], way));
        if self.depths[next as usize] == 0 && !(self.begins_lowest && next < self.path[0]) {
            self.enter(frame, next, problem.weights.of_move(way, next));
        }
    }

    /// The frame of `cell`, entered by a move of this `weight`, unless the rules forbid that.
    #[inline]
    fn frame_at(&self, mut frame: Frame, cell: u32, weight: u64) -> Option<Frame> {
        frame.weight += weight;
        frame.untried = self.problem.graph.links[cell as usize];
        if let Some(&number @ 1..) = self.checkpoint_numbers.get(cell as usize) {
            frame.checkpoints += 1;
            if self.problem.in_order && number != frame.checkpoints {
                return None;
            }
            frame.passed = LowerBounds::pass(self.problem.in_order, frame.passed, number);
        }
        let rest = self.bounds.as_ref().map_or(0, |bounds| bounds.rest(cell, frame.passed));
        (rest < u64::MAX && frame.weight + rest <= self.most).then_some(frame)
    }

    #[inline]
    fn enter(&mut self, before: Frame, cell: u32, weight: u64) {
        let Some(frame) = self.frame_at(before, cell, weight) else { return };
        self.path.push(cell);
        self.frames.push(frame);
        self.depths[cell as usize] = self.path.len() as u32;
        if self.path.len() > self.deepest {
            (self.deepest, self.progressed_at) = (self.path.len(), self.steps);
        }
        let len = self.path.len();
        self.pending = match self.problem.goal {
            Goal::Exits if self.problem.graph.is_exit(cell) => {
                self.if_whole(frame, len - 1, frame.weight)
            }
            Goal::Anywhere if len > 1 => self.if_whole(frame, len, frame.weight),
            Goal::Closed if len > 2 => {
                let Problem { graph, weights, .. } = &*self.problem;
                let closing = graph.ways(cell).find(|&(_, next)| next == self.path[0]);
                let weight = closing.map(|(way, start)| frame.weight + weights.of_move(way, start));
                weight.and_then(|weight| self.if_whole(frame, len, weight))
            }
            _ => None,
        };
    }

    /// The `weight` of a path that ends with `frame` and has so many live `cells`, if it is wanted.
    #[inline]
    fn if_whole(&self, frame: Frame, cells: usize, weight: u64) -> Option<u64> {
        let is_whole = (self.least..=self.most).contains(&weight)
            && frame.checkpoints as usize == self.problem.checkpoints.len()
            && (!self.problem.visit_all || cells == self.problem.live.cells().len());
        is_whole.then_some(weight)
    }

    #[inline]
    fn back_out_to(&mut self, len: usize) {
        self.path.drain(len..).for_each(|cell| self.depths[cell as usize] = 0);
        self.frames.truncate(len);
        self.unchanged = self.unchanged.min(len);
    }

    /// If no path goes on from here, backs out of the first cell of which that can be shown.
    #[cold]
    fn back_out_of_dead_end(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        let allowed = GRACE.max(self.steps - self.progressed_at);
        let probe = self.probe.get_or_insert_with(|| Probe::new(&self.problem));
        let work = probe.work;
        let mut is_dead = |len: usize| {
            let (cells, weight) = (&self.path[..len], self.frames[len - 1].weight);
            let prefix =
                Prefix { cells, depths: &self.depths, weight, least: self.least, most: self.most };
            probe.is_dead(&self.problem, self.bounds.as_ref(), &prefix, allowed, budget)
        };
        // Gallops up the path, since most dead ends are shallow, and then bisects.
        let (mut alive, mut dead) = (0, self.path.len() + 1);
        let mut stride = 1;
        while dead - alive > 1 {
            let len = dead.saturating_sub(stride).max((alive + dead) / 2);
            match is_dead(len)? {
                true => (dead, stride) = (len, 2 * stride),
                false => alive = len,
            }
        }
        let spent = probe.work - work;
        self.back_out_to(dead - 1);
        self.steps += STEPS_PER_PROBED_CELL * spent;
        self.probe_at = self.steps + spent.max(GRACE / 4);
        Ok(())
    }

    /// Knuth's estimate of the steps of the whole search, from random descents. It is fair where
    /// paths are short, and otherwise far too low. The search must not have begun.
    pub(super) fn estimate_steps(&mut self, descents: usize) -> f64 {
        let problem = Arc::clone(&self.problem);
        let mut rng = StableRng::new(0);
        let mut steps = 0.0;
        for _ in 0..descents {
            let start = problem.starts[rng.below(problem.starts.len())];
            let mut alike = problem.starts.len() as f64;
            self.enter(Frame::default(), start, problem.weights.of_start(start));
            while let Some(&head) = self.path.last() {
                let len = self.path.len();
                let mut onward = Vec::new();
                for (way, _) in problem.graph.ways(head) {
                    self.follow(&problem, way);
                    onward.extend((self.path.len() > len).then_some(way));
                    self.back_out_to(len);
                    steps += alike;
                }
                if onward.is_empty() {
                    break;
                }
                alike *= onward.len() as f64;
                self.follow(&problem, onward[rng.below(onward.len())]);
            }
            self.restart();
        }
        steps / descents as f64
    }
}
