//! Sweeps a block ever more finely, by turns in two directions, until its interval is narrow enough.

use std::sync::Arc;

use super::cutting::Effort;
use super::floor::Floor;
use super::interval::Interval;
use super::population::Population;
use super::room::Room;
use super::run::{Findings, POPULATION, Run};
use super::survey::{LEAST_THRESHOLD, Survey, threshold_in};
use super::tiling::Tiling;
use crate::message::limits;
use crate::rng::StableRng;
use crate::{Budget, GaveUp, parallel};

/// The half-width for which the first thresholds are chosen: 25%.
const USUAL_WIDTH: f64 = 0.223;
/// The finer of the first two thresholds, for 100x100 cells.
const USUAL_THRESHOLD: f64 = 1.4e-6;
const GREATEST_THRESHOLD: f64 = 2e-5;
/// However well the sweeps agree, this part of the aim is allowed for what they have lost.
const LEAST_UNSEEN: f64 = 0.2;
/// Stronger signs of lost branches than the first call for smaller rooms, before finer sweeps. A run
/// with stronger ones than the second has failed.
const LOST_BRANCHES: [f64; 2] = [1.0, 15.0];
/// The first sweep is so much coarser than the second.
const FIRST_STEP: f64 = 32.0;
const FEWEST_POPULATIONS: usize = 8;
/// The populations of a run that only checks another.
const CHECKING_POPULATIONS: usize = 2;
/// More populations than this cost more than a finer sweep.
const MOST_POPULATIONS: usize = 48;
/// After so many failed runs in a row, no finer one is tried.
const MOST_FAILED_RUNS: usize = 4;
/// So many populations in a row may die out before the sampler is given up.
const MOST_TRIES: usize = 64;

/// What is wanted of a block.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// The half-width of the interval, as a natural logarithm.
    pub(crate) width: f64,
    /// If shares are wanted, how many independent paths they should be worth.
    pub(crate) paths_for_shares: Option<f64>,
    /// Whether paths will be drawn, so that a sweep must be kept until a finer one is whole.
    pub(crate) has_samples: bool,
}

pub(crate) struct Ladder {
    floor: Arc<Floor>,
    effort: Effort,
    /// Which of their two ways the rooms were last swept in.
    way: usize,
    aim: Aim,
    rng: StableRng,
    /// The finest so far.
    run: Option<Run>,
    coarser: Option<Findings>,
    /// How many of the last runs have failed.
    failed_runs: usize,
}

impl Ladder {
    pub(crate) fn new(
        block: &Tiling,
        aim: Aim,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Ok(Self::on(Floor::new(block, Effort::Usual, budget)?, aim, seed))
    }

    pub(super) fn on(floor: Floor, aim: Aim, seed: u64) -> Self {
        let (floor, effort, rng) = (floor.into(), Effort::Usual, StableRng::new(seed));
        Self { floor, effort, way: 0, aim, rng, run: None, coarser: None, failed_runs: 0 }
    }

    /// The best estimate so far.
    pub(crate) fn interval(&self) -> Option<Interval> {
        let found = Interval::of(self.findings()?, self.coarser.as_ref())?;
        Some(Interval { unseen: found.unseen.max(LEAST_UNSEEN * self.aim.width), ..found })
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.survey().map_or(0, Survey::bytes)
    }

    /// One coarse sweep, with nothing to check it.
    pub(crate) fn glance(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        let threshold = FIRST_STEP * self.first_threshold(USUAL_WIDTH);
        let seed = self.rng.word();
        self.adopt(self.run(0, threshold, CHECKING_POPULATIONS, seed, budget)?);
        Ok(())
    }

    /// Takes one step towards the aim. False if it has been reached, or cannot be come nearer.
    /// After an error, the best so far is still there. `rough` is told the logarithm of a count
    /// as soon as there is one.
    pub(crate) fn climb(
        &mut self,
        budget: &Budget,
        rough: impl Fn(f64) + Sync,
    ) -> Result<bool, GaveUp> {
        let Some(findings) = self.findings() else {
            return self.begin(budget, rough).map(|()| true);
        };
        let (width, drawn) = (self.aim.width, findings.populations());
        if self.effort == Effort::Usual && findings.lost_branches() > LOST_BRANCHES[0] {
            return self.cut_finer(budget).map(|()| true);
        }
        if self.failed_runs >= MOST_FAILED_RUNS {
            return Ok(false);
        }
        let unseen = self.interval().map_or(f64::INFINITY, |interval| interval.unseen);
        // Noise shrinks with the root of the populations, but faster if it comes from one outlier.
        let excess = findings.noise() / (width - unseen);
        let (fewest, for_count) = (drawn as f64 * excess.powf(1.4), drawn as f64 * excess.powi(2));
        if unseen > 0.75 * width || fewest > MOST_POPULATIONS.max(drawn) as f64 {
            // What is unseen shrinks about as the threshold does.
            let threshold = findings.threshold / (3.0 * unseen / width).clamp(4.0, 16.0);
            let can_be_finer = |room| threshold_in(room, threshold) > LEAST_THRESHOLD;
            if !self.floor.rooms.iter().any(can_be_finer) {
                return Ok(false);
            }
            if let Some(run) = self.run.as_mut().filter(|_| !self.aim.has_samples) {
                run.survey = None;
            }
            self.way = 1 - self.way;
            let (seed, rest) = (self.rng.word(), budget.beside(self.bytes()));
            self.adopt(self.run(self.way, threshold, FEWEST_POPULATIONS, seed, &rest)?);
            return Ok(true);
        }
        let worth = POPULATION as f64 / (1.0 + findings.variance());
        let for_shares = self.aim.paths_for_shares.map_or(0.0, |paths| paths / worth);
        let wanted = for_count.max(for_shares).ceil() as usize;
        let Some(run) = self.run.as_mut().filter(|_| wanted > drawn) else { return Ok(false) };
        run.draw(wanted.clamp(drawn + 2, 2 * drawn), budget).map(|()| true)
    }

    /// Begins anew with smaller rooms, if there are any.
    fn cut_finer(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        let floor = Floor::new(&self.floor.block, Effort::Utmost, budget)?;
        if floor.rooms != self.floor.rooms {
            *self = Self::on(floor, self.aim, self.rng.word());
        }
        self.effort = Effort::Utmost;
        Ok(())
    }

    /// The first two sweeps, side by side.
    fn begin(&mut self, budget: &Budget, rough: impl Fn(f64) + Sync) -> Result<(), GaveUp> {
        // However narrow the aim, these are quick, so that there is soon an answer to stop with.
        let fine = self.first_threshold(self.aim.width.clamp(USUAL_WIDTH, 4.0 * USUAL_WIDTH));
        let third = budget.memory_limit() / 3;
        let both = vec![
            (1, FIRST_STEP * fine, CHECKING_POPULATIONS, self.rng.word(), third),
            (0, fine, FEWEST_POPULATIONS, self.rng.word(), 2 * third),
        ];
        let run = |(way, threshold, populations, seed, memory)| {
            let run = self.run(way, threshold, populations, seed, &budget.clone().memory(memory));
            let sound = run.iter().filter(|run| run.findings.lost_branches() < LOST_BRANCHES[1]);
            sound.for_each(|run| rough(run.findings.log_count()));
            Ok(run)
        };
        let runs: Result<Vec<Result<Run, GaveUp>>, GaveUp> = parallel::try_map(both, true, run);
        for run in runs? {
            if let Err(GaveUp::Memory { needed, limit, .. }) = run {
                // In terms of the whole, of which it had a part.
                budget
                    .afford((needed as f64 / limit as f64 * budget.memory_limit() as f64) as u64)?;
            }
            self.adopt(run?);
        }
        Ok(())
    }

    /// Errors add up over the cells, and grow a little faster than their number.
    fn first_threshold(&self, width: f64) -> f64 {
        let area = |room: &Room| room.tiles.len().max(room.ways[0].tiles.len() / 2);
        let cells = self.floor.rooms.iter().map(area).sum::<usize>() as f64;
        let threshold = USUAL_THRESHOLD * (1e4 / cells).powf(1.25);
        threshold.min(GREATEST_THRESHOLD) * width / USUAL_WIDTH
    }

    fn run(
        &self,
        way: usize,
        threshold: f64,
        populations: usize,
        seed: u64,
        budget: &Budget,
    ) -> Result<Run, GaveUp> {
        let survey = Survey::new(Arc::clone(&self.floor), way, threshold, budget)?;
        let mut run = Run::new(survey, threshold, seed);
        run.draw(populations, budget)?;
        Ok(run)
    }

    fn adopt(&mut self, run: Run) {
        self.failed_runs =
            if run.findings.lost_branches() < LOST_BRANCHES[1] { 0 } else { self.failed_runs + 1 };
        self.coarser = self.run.replace(run).map(|coarser| coarser.findings);
    }

    fn findings(&self) -> Option<&Findings> {
        self.run.as_ref().map(|run| &run.findings)
    }

    fn survey(&self) -> Option<&Survey> {
        self.run.as_ref()?.survey.as_ref()
    }

    /// Each cell with its share of the paths.
    pub(crate) fn shares(&self) -> impl Iterator<Item = (u32, f64)> {
        let shares = self.floor.block.tiles.iter().zip(self.run.iter().flat_map(Run::shares));
        shares.filter_map(|(tile, share)| Some((tile.cell?, share)))
    }

    /// How far off a share may be, at 95%. One of a half is the least sure.
    pub(crate) fn share_error(&self) -> f64 {
        self.findings().map_or(1.0, |findings| {
            ((1.0 + findings.variance()) / (findings.populations() * POPULATION) as f64).sqrt()
        })
    }

    /// How many paths are drawn together for each sample.
    fn rivals(&self) -> usize {
        let variance = self.findings().map_or(0.0, Findings::variance);
        ((2.0 * variance / self.aim.width.powi(2)).ceil() as usize).clamp(4, 8 * POPULATION)
    }

    /// About how far a sample may be from uniform, in total variation. A path that is picked from a
    /// population is off by at most half the mean relative error of that population's count.
    pub(crate) fn sample_error(&self) -> f64 {
        let variance = self.findings().map_or(0.0, Findings::variance);
        let unseen = self.interval().map_or(1.0, |interval| -(-interval.unseen).exp_m1());
        0.5 * (variance / self.rivals() as f64).sqrt() + unseen
    }

    /// A path for each of the `rngs`, from a population of its own.
    pub(crate) fn samples(
        &self,
        rngs: &mut [StableRng],
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, GaveUp> {
        let mut paths = vec![Vec::new(); rngs.len()];
        for survey in self.survey().into_iter().cycle().take(MOST_TRIES) {
            let lacking = Vec::from_iter((0..paths.len()).filter(|&at| paths[at].is_empty()));
            if lacking.is_empty() {
                return Ok(paths);
            }
            let theirs = lacking.iter().map(|&at| rngs[at].clone()).collect();
            let drawn = Population::draw_many(survey, theirs, self.rivals(), budget)?;
            for (at, drawn) in lacking.into_iter().zip(drawn) {
                let mut population = drawn?;
                paths[at] = population.pick().map_or(Vec::new(), |it| self.floor.block.trace(it));
                rngs[at] = population.rng;
            }
        }
        Err(GaveUp::NoEstimate { reason: &limits::SAMPLES_DIED })
    }
}
